-- Every key that these scripts read from a level's `data`. `rebote check` holds levels to this list.
local worlds = require("shared.worlds")

local world_ids = {}
for number, world in ipairs(worlds.all) do
  world_ids[number] = world.id
end

-- The campaign and the Gauntlet.
game.level_key("par", {
  description = "Seconds for the Swift medal. With none, the level has no such medal.",
  holds = "number",
  min = 1,
  target = "time",
})
game.level_key("goal", {
  description = "Points for the Star medal. With none, the level has no such medal.",
  holds = "number",
  min = 1,
  target = "score",
})
game.level_key("darkness", {
  description = "How far bricks fade away from the balls.",
  holds = "number",
  min = 0,
  max = 1,
})
game.level_key("pace", { description = "A factor on the ball's speed.", holds = "number", min = 0.5, max = 2 })
game.level_key("scenery", {
  description = "A Carnival level's frames, wires and lamps.",
  holds = "string",
  choices = require("scenery.all").names,
})
game.level_key("enemy", {
  description = "The enemy that comes in at the far wall. Several take turns.",
  holds = "actor",
  marked = "enemy",
  count = "one_or_list",
})
game.level_key("enemy_every", { description = "Seconds between enemies, 10 unless given.", holds = "number", min = 1 })
game.level_key("enemy_most", { description = "Enemies at once, 3 unless given.", holds = "number", min = 1 })

-- Bricks and bosses.
game.level_key("speed", {
  description = "A factor on the speed of sliding and circling bricks.",
  holds = "number",
  min = -4,
  max = 4,
})
game.level_key("beat", {
  description = "Seconds for which a shutter stays open, and then shut; 3.5 unless given.",
  holds = "number",
  min = 1.5,
})
game.level_key("boss", {
  description = "Rules out Overcharge and leaving by the exit, and holds the fountain to fewer balls.",
  holds = "boolean",
})
game.level_key("toughness", { description = "A factor on a boss's health.", holds = "number", min = 0, max = 10 })

-- LBreakout.
game.level_key("world", {
  description = "In LBreakout, the world whose look and music it has.",
  holds = "string",
  choices = world_ids,
})

-- The Storm. The Duel reads the first three too.
game.level_key("accent", { description = "In the Storm and the Duel, the colour of the walls.", holds = "color" })
game.level_key("background", {
  description = "In the Storm and the Duel, the colour behind the bricks.",
  holds = "color",
})
game.level_key("music", { description = "In the Storm and the Duel, its track.", holds = "track" })
game.level_key("swarm", { description = "In the Storm, the colours of the balls.", holds = "color", count = "list" })
game.level_key("gates", {
  description = "In the Storm, the x of each gap that Spray aims at.",
  holds = "string",
  count = "list",
})

-- The Duel.
game.level_key("duel_pace", {
  description = "In the Duel, a factor on the ball's speed.",
  holds = "number",
  min = 0.5,
  max = 2,
})
