game.require_all("bricks")
game.require_all("rules")
game.require_all("modes")
