-- This runs each time the pack is loaded. It runs every script in `definitions/`.
game.require_all("definitions")
