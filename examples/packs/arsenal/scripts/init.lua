-- A power-up that names no `modes` joins the drops of every open mode, the campaign included.
game.require_all("bricks")
game.require_all("powerups")
game.require_all("perks")
game.require_all("rules")
require("actions")
require("sounds")
require("patches")
