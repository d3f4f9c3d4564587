-- Keeps a level with an outline of its own fair: sets its pace, and stops a ball from creeping round a round wall.
local worlds = require("shared.worlds")

-- A ball that left a round wall at a shallower angle could reach the goal behind the paddle's track.
local MIN_LIFT = 38 -- degrees

---@param ctx Ctx
local function set_pace(ctx)
  local pace = ctx.level_data.pace
  ctx:set_modifier("ball_speed", type(pace) == "number" and { mul = math.max(0.5, math.min(pace, 2)) } or nil, "level")
end

game.rule("arenas", {
  modes = worlds.MODES,
  on = {
    level_started = set_pace,
    level_edited = set_pace,
    wall_hit = function(ctx, event)
      local ball = ctx:paddle().track == "arc" and ctx:ball(event.ball)
      local slant = ball and (ball.angle - event.normal + 180) % 360 - 180 or 0
      if ball and math.abs(slant) > 90 - MIN_LIFT then
        ctx:set_ball(ball.id, { angle = event.normal + (slant > 0 and 90 - MIN_LIFT or MIN_LIFT - 90) })
      end
    end,
  },
})
