-- The ball curves towards the last few targets, so that a level does not drag on.
local LAST_FEW, HOMING = 3, 50 -- targets, and degrees a second

---@param ctx Ctx
local function count_targets(ctx)
  ctx:set_modifier("ball_homing", { add = ctx.required_left <= LAST_FEW and HOMING or 0 })
  ctx:hud(ctx:text("hud-targets"), ctx.required_left, "#ff8a2e")
end

game.mode("arcade", {
  closed = true,
  include = { "classic_stalls" }, -- This one rule of base's frees a ball that is trapped.
  lives = 5,
  -- At this speed and gravity, a ball that goes straight up just reaches the ceiling.
  stats = { ball_speed = 620, ball_gravity = 340, paddle_width = 140, paddle_angle = 42 },
  levels = { "shower", "carousel", "bowl" },
  background = "#1a1238",
  accent = "#ffb86b",
  on = {
    level_started = function(ctx, event)
      ctx:banner(event.name)
      count_targets(ctx)
    end,
    brick_broken = count_targets,
    -- Gravity and `bounce` change the ball's own speed, so the paddle gives back what the pegs took.
    paddle_hit = function(ctx, event)
      ctx:set_ball(event.ball, { speed = 1 })
    end,
  },
})
