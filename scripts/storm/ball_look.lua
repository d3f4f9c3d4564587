-- Keeps the Storm's balls easy to see. They are tiny, so that a swarm can flow through gaps, and the fewer there are
-- the larger they are drawn. None of this affects play.
local LONE_RADIUS = 7.5 -- the radius at which a single ball is drawn
local TRUE_RADIUS, TRUE_FROM = 1.6, 12000 -- From this many balls on, they are drawn no larger than they are.
local RINGED = 3 -- With up to this many balls, each has a ring round it.
local RING_SECONDS = 0.25 -- A ring goes unless it is drawn again within this time.

-- The dark disc sets the ball apart from a bright picture.
local RING = {
  { shape = "round", size = 1.25, color = "#000000", fill = 0.01, blur = 16 },
  { shape = "round", size = 0.86, color = "#ffffff", fill = 0, rim = 0.9, stroke = 1.6, pulse = 1.5 },
}

local ball_look = {}

---Call it about ten times a second.
---@param ctx Ctx
function ball_look.update(ctx)
  local crowding = math.min(math.log(math.max(ctx.balls, 1)) / math.log(TRUE_FROM), 1)
  local radius = LONE_RADIUS + (TRUE_RADIUS - LONE_RADIUS) * crowding
  ctx:set_look({ ball = { scale = math.max(1, math.min(radius / ctx:stat("ball_radius"), 8)) } })
  if ctx.balls <= RINGED then
    for _, ball in ipairs(ctx:all_balls(RINGED)) do
      ctx:draw("ring", { on = ball.id, art = RING, width = 32, height = 32, layer = "actors", seconds = RING_SECONDS })
    end
  end
end

return ball_look
