-- The right wall opens beside the paddle. The level is cleared once half the paddle is through.
local REACH = 200 -- how far past the wall the paddle can go, which is more than its greatest width
local BONUS = 200 -- This is about what a whole level scores, because going for the exit risks losing the ball.
local SIGN_INSET = 14

game.powerup("turtle_exit", {
  name = "Exit",
  description = "Opens a way out on the right.",
  modes = { "turtle_plus" },
  glyph = "→",
  color = "#f0f6ff",
  weight = 1,
  fall_speed = 110,
  duration = "level",
  modifiers = { exit_right = { add = REACH } },
  on = {
    collected = function(ctx)
      if #ctx:all_actors("turtle_exit_sign") == 0 then
        local paddle = ctx:paddle()
        ctx:spawn_actor("turtle_exit_sign", { x = ctx.width - SIGN_INSET, y = paddle.y + paddle.height / 2 })
      end
    end,
    tick = function(ctx)
      if ctx:paddle().x >= ctx.width then
        ctx:add_score(BONUS)
        ctx:clear_level()
      end
    end,
  },
})
