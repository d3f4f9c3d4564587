local effects = require("shared.lasting")
local seats = require("shared.seats")

local COLOR = "#4fb8ff"
local ANGLES = { -36, 18, -9, 36, -22 } -- one for each ball
local PAUSE = 0.4 -- seconds
local MAX_BALLS, MAX_AT_A_BOSS = 12, 3

game.powerup("fountain", {
  name = "Fountain",
  description = "Five more balls spring from the paddle, or two against a boss.",
  glyph = "+5",
  art = require("icons.capsules").fountain,
  color = COLOR,
  weight = 1.5,
  points = 25,
  duration = (#ANGLES + 0.5) * PAUSE,
  stacking = "extend",
  data = { tier = 3 },
  state = { turn = 0 },
  paddle_art = {
    { shape = "round", y = -1.2, width = 0.3, height = 2.2, glow = true, fill = 0.5, blur = 12, pulse = 2.5 },
    { shape = "line", y = -0.5, to = { 0, -2.3 }, fill = 1.8, fill_to = 0.4, stroke = 2.5 },
    { shape = "line", x = 0.03, y = -0.5, to = { 0.14, -1.8 }, fill = 1.8, fill_to = 0.4, stroke = 2, mirror = true },
    { y = -0.5, width = 0.2, height = 0.5, corner = 3, fill = 0.15, rim = 1.7 },
  },
  timers = {
    spout = function(ctx)
      local most = ctx.level_data.boss and MAX_AT_A_BOSS or MAX_BALLS
      if ctx.balls > 0 and ctx.balls < most then -- If there are no balls, the life or the level is already over.
        local paddle, key = ctx:paddle(), seats.key(ctx, "turn")
        ctx.state[key] = (ctx.state[key] or 0) % #ANGLES + 1
        ctx:spawn_ball({ angle = (paddle.angle or 0) + ANGLES[ctx.state[key]] })
        ctx:sparks({ x = paddle.x, y = paddle.y, count = 12, speed = 200, color = COLOR })
        ctx:sound("ball_launched", { x = paddle.x, pitch = 12 })
      end
    end,
  },
  on = {
    collected = function(ctx)
      effects.ensure_timer(ctx, PAUSE, "spout")
    end,
  },
})
