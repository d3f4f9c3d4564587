-- Every script in these folders is loaded, so a new file is all that a new definition needs.
game.require_all("bricks")
game.require_all("powerups")
game.require_all("actors")
game.require_all("actions")
game.require_all("rules")
game.require_all("modes")
game.require_all("sounds")
game.require_all("music")
