local POINTS = 5
local PAID_HITS = 20 -- Each bumper scores only this many times, so that points cannot be farmed.
local NOTES = { 0, 2, 4, 7, 9 }
local COLOR = "#ff7fb0"

game.brick("bumper", {
  name = "Bumper",
  description = "Never breaks, and kicks the ball off at a wild angle for a few points.",
  unbreakable = true,
  scatter = 35,
  collider = { shape = "box", corner = 4096 }, -- A corner is at most half the height, so both ends are round.
  color = COLOR,
  style = "none",
  hit_sound = "brick_bumper",
  art = {
    { shape = "round", fill = 0.5, fill_to = 0.25, rim = 1.7, stroke = 2 },
    { shape = "round", width = 0.82, height = 0.62, fill = 0.03 },
    { shape = "round", size = 1.14, fill = 0.04, rim = 1.8, stroke = 2.2 },
    { shape = "round", size = 0.62, fill = 0.1, rim = 1.1 },
    { shape = "round", size = 0.22, fill = 1.5, pulse = 0.8 },
  },
  on = {
    brick_hit = function(ctx, event)
      local brick = event.ball and ctx:brick(event.brick)
      if brick then
        local state = ctx:state_for(brick.id)
        state.hits = (state.hits or 0) + 1
        event.points = event.points + (state.hits <= PAID_HITS and POINTS or 0)
        event.pitch = NOTES[state.hits % #NOTES + 1]
        ctx:ring(brick.x, brick.y, 42, brick.color or COLOR)
      end
    end,
  },
})
