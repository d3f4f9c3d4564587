local coop = require("shared.coop")
local worlds = require("shared.worlds")

local levels, chapters = {}, {}
for _, world in ipairs(worlds.all) do
  table.move(world.levels, 1, #world.levels, #levels + 1, levels)
  local pictures = require("pictures.worlds." .. world.id)
  chapters[#chapters + 1] = {
    name = "world-" .. world.id,
    levels = world.levels,
    bosses = { world.levels[#world.levels] },
    background = world.background,
    accent = world.accent,
    art = pictures.art,
    scenery = pictures.scenery,
  }
end

game.mode("campaign", coop.mode({
  name = "Campaign",
  description = "Six worlds of ten levels, each with a boss at its end.",
  art = require("pictures.modes.campaign"),
  order = -30,
  lives = 3,
  auto_unlock = false, -- The rule `journey` unlocks levels instead.
  -- Release 1 ended with Eclipse, and unlocked it only for those who had beaten it.
  earlier_unlocks = { ["rift/eclipse"] = "carnival/big_top" },
  restart_event = "retry_level",
  field = { width = 800, height = 600 },
  stats = {
    ball_speed = game.tunable("ball speed", 390, { min = 100, max = 900 }),
    ball_radius = game.tunable("ball radius", 7, { min = 2, max = 24 }),
    paddle_width = game.tunable("paddle width", 108, { min = 30, max = 400 }),
    level_delay = 2.4,
  },
  levels = levels,
  chapters = chapters,
  imports = { picture = { legend = { ["1"] = "one_hit" } } },
}))
