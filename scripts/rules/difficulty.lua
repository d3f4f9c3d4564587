local seats = require("shared.seats")

local LEVELS = {
  easy = { ball_speed = 0.8, paddle_width = 1.2, lives = 2 },
  normal = { ball_speed = 1, paddle_width = 1, lives = 0 },
  hard = { ball_speed = 1.2, paddle_width = 0.85, lives = 0 },
}

game.setting("difficulty", {
  ranked = true,
  default = "normal",
  choices = { "easy", "normal", "hard" },
})

---@param ctx Ctx
local function apply(ctx)
  local chosen = LEVELS[ctx:setting("difficulty")]
  ctx:set_modifier("ball_speed", { mul = chosen.ball_speed }, nil, "all")
  ctx:set_modifier("paddle_width", { mul = chosen.paddle_width }, nil, "all")
end

game.rule("difficulty", {
  on = {
    game_started = function(ctx)
      for seat = 1, seats.share_lives(ctx) and 1 or ctx.seat_count do
        ctx:add_lives(LEVELS[ctx:setting("difficulty")].lives, seat)
      end
    end,
    ball_served = apply,
  },
})
