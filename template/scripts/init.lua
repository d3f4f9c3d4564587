-- This runs once for each load. Every script in `definitions/` declares one thing.
game.require_all("definitions")
