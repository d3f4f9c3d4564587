-- Bonuses that act on the paddle. The two width bonuses do nothing here: the rule `lb_paddle` applies them.
local common = require("lbreakout.common")

local RELOAD = 0.15 -- seconds
local GUN_COLOR = "#ff7ad9"
local GHOST_REST = 24 -- ticks without moving, after which the paddle stops being solid
local GHOST_STEP = 1 / 60 -- seconds

common.bonus("lb_wider", {
  name = "Wider",
  description = "The paddle grows a step, until the ball is lost or the level ends.",
  glyph = "↔",
  color = "#5cf2a5",
})

common.bonus("lb_narrower", {
  name = "Narrower",
  description = "The paddle shrinks a step, until the ball is lost or the level ends.",
  glyph = "›‹",
  color = "#ff6680",
  bad = true,
})

common.bonus("lb_frozen", {
  name = "Frozen",
  description = "The paddle cannot move for a second.",
  glyph = "❄",
  color = "#9fd0ff",
  bad = true,
  duration = 1,
  stacking = "refresh",
  modifiers = { paddle_speed = { mul = 0 }, pointer_speed = { mul = 0 } },
  paddle_art = { { width = 1.1, height = 1.6, corner = 2, fill = 0.35, rim = 1.6 } },
})

common.bonus("lb_sticky", {
  name = "Sticky paddle",
  description = "Holds each ball until you launch it or the time runs out.",
  glyph = "U",
  color = "#b6f25c",
  duration = 20,
  modifiers = { ball_sticky = { add = 1 } },
  paddle_art = { { shape = "round", y = -0.45, width = 0.9, height = 0.4, fill = 1.1, fill_to = 0.5 } },
  on = {
    paddle_hit = function(ctx, event)
      if ctx:exists(event.ball) then
        ctx:state_for(event.ball).caught = true
        ctx:sound("ball_caught", { x = event.x })
      end
    end,
    expired = function(ctx)
      for _, ball in ipairs(ctx:all_balls()) do
        -- A newly served ball was not caught, so it still waits for the player.
        if ball.held and ctx:state_for(ball.id).caught then
          ctx:set_ball(ball.id, { held = false })
        end
      end
    end,
  },
})

common.bonus("lb_gun", {
  name = "Gun",
  description = "The paddle fires a stream of shots from its middle.",
  glyph = "↑↑",
  color = GUN_COLOR,
  duration = 5,
  paddle_art = {
    { shape = "triangle", y = -0.8, size = 1, fill = 0.3, rim = 1.7 },
    { shape = "round", size = 0.4, fill = 2, pulse = 1.4 },
  },
  timers = {
    shoot = function(ctx)
      local paddle = ctx:paddle()
      ctx:fire({ x = paddle.x, y = paddle.y - 10, speed = 600, color = GUN_COLOR })
      ctx:sound("laser_shot", { x = paddle.x, volume = 0.6 })
    end,
  },
  on = { collected = common.repeating(RELOAD, "shoot") },
})

common.bonus("lb_ghost", {
  name = "Ghost paddle",
  description = "Balls and bonuses fall through the paddle unless it keeps moving.",
  glyph = "◇",
  color = "#c0b0e0",
  bad = true,
  duration = 20,
  timers = {
    watch = function(ctx)
      local state, x = ctx:state_for(ctx.this), ctx:paddle().x
      if x ~= state.x then
        state.x, state.moved_at = x, ctx.tick
      end
      local faded = ctx.tick - state.moved_at >= GHOST_REST
      if faded ~= state.faded then
        state.faded = faded
        ctx:set_modifier("paddle_solid", faded and { mul = 0 } or nil)
      end
    end,
  },
  on = { collected = common.repeating(GHOST_STEP, "watch") },
})
