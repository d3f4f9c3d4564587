local bots = require("ability.bots")
local hold = require("ability.hold")

local COLOR = "#ffd27a"
local SLOWING = 1.4 -- The balls' speed is divided by 1 and this.
local DIAL = {
  { shape = "round", fill = 0.04, rim = 0.7, glow = true },
  { shape = "line", y = -0.42, to = { 0, -0.48 }, fill = 1, copies = 12, glow = true },
  { shape = "line", to = { 0, -0.38 }, fill = 1.2, stroke = 2, orbit = 90, glow = true },
}

require("ability.paddle").declare("pendulum", {
  name = "Pendulum",
  description = "Hold to slow the balls to a crawl. A smash is easier to time, and ploughs one brick further.",
  glyph = "☸",
  color = COLOR,
  modifiers = {
    pull_strength = { mul = 0 },
    hold_cost = { mul = 0.6 },
    smash_window = { mul = 1.5 },
    smash_bricks = { add = 1 },
  },
  paddle_art = {
    { shape = "round", size = 1.5, fill = 0.1, rim = 1.8 },
    { shape = "line", to = { 0, -0.5 }, fill = 2, stroke = 1.5 },
    { shape = "line", to = { 0.045, 0.15 }, fill = 2, stroke = 1.5 },
    { shape = "round", x = 0.33, size = 0.35, fill = 1.5, mirror = true },
  },
  bot = bots.holding(bots.to_save),
  on = {
    hold_began = function(ctx)
      ctx:set_modifier("ball_speed", { mul = 1 / (1 + SLOWING * ctx:stat("hold_power")) }, "level", "all")
      hold.draw(ctx, "dial", { art = DIAL, width = 220, height = 220, color = COLOR, layer = "back" })
    end,
    holding = function(ctx)
      hold.hum(ctx, "pendulum_tick")
    end,
    hold_ended = function(ctx)
      ctx:set_modifier("ball_speed", nil, "level", "all")
      hold.erase(ctx, "dial")
    end,
  },
})
