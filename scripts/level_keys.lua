-- Every key that these scripts read from a level's `data`. `rebote check` holds levels to this list.
local worlds = require("shared.worlds")

local world_ids = {}
for number, world in ipairs(worlds.all) do
  world_ids[number] = world.id
end

-- The campaign and the Gauntlet.
game.level_key("par", { holds = "number", min = 1, target = "time" })
game.level_key("goal", { holds = "number", min = 1, target = "score" })
game.level_key("darkness", { holds = "number", min = 0, max = 1 })
game.level_key("pace", { holds = "number", min = 0.5, max = 2 })
game.level_key("scenery", { holds = "string", choices = require("scenery.all").names })
game.level_key("enemy", { holds = "actor", marked = "enemy", count = "one_or_list" })
game.level_key("enemy_every", { holds = "number", min = 1 })
game.level_key("enemy_most", { holds = "number", min = 1 })

-- Bricks and bosses.
game.level_key("speed", { holds = "number", min = -4, max = 4 })
game.level_key("beat", { holds = "number", min = 1.5 })
game.level_key("boss", { holds = "boolean" })
game.level_key("toughness", { holds = "number", min = 0, max = 10 })

-- LBreakout.
game.level_key("world", { holds = "string", choices = world_ids })

-- The Storm. The Duel reads the first three too.
game.level_key("accent", { holds = "color" })
game.level_key("background", { holds = "color" })
game.level_key("music", { holds = "track" })
game.level_key("swarm", { holds = "color", count = "list" })
game.level_key("gates", { holds = "string", count = "list" })

-- The Duel.
game.level_key("duel_pace", { holds = "number", min = 0.5, max = 2 })
