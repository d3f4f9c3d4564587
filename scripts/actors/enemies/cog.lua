local balls = require("shared.balls")
local enemies = require("shared.enemies")
local paddles = require("shared.paddles")

local STRIDE, MOVE, REST = 56, 0.4, 0.35 -- the length of a step, the seconds that it takes, and the pause after it
local STEPS = 6 -- steps between one shot and the next
local AIM = 1 -- seconds of warning
local SHOT_SPEED = 170
local STAY = 30 -- seconds until it leaves
local RED = "#ff5468"

--- Takes a step or starts to aim. Every other step goes down, until the cog is as low as it may go. The rest go
--- towards the nearest paddle.
---@param ctx Ctx
local function step(ctx)
  local cog, state = assert(ctx:actor()), ctx:state_for(ctx.this)
  state.steps = (state.steps or 0) + 1
  if state.steps % (STEPS + 1) == 0 and #balls.flying(ctx) > 0 then
    ctx:set_actor(cog.id, { pose = "aim" })
    ctx:beam({ x = cog.x, y = cog.y, to_x = cog.x, to_y = ctx.height, width = 0.8, seconds = AIM, color = RED })
    ctx:sound("cog_winds", { x = cog.x })
    ctx:after(AIM, "shoot")
    return
  end
  local down = state.steps % 2 == 1 and cog.y + STRIDE <= enemies.lowest(ctx) - STRIDE
  local side = paddles.nearest(ctx:paddles("all"), cog).x < cog.x and -1 or 1
  ctx:set_actor(cog.id, down and { vy = STRIDE / MOVE } or { vx = side * STRIDE / MOVE })
  ctx:after(MOVE, "rest")
end

---@param ctx Ctx
local function rest(ctx)
  ctx:set_actor(ctx.this, { vx = 0, vy = 0, pose = "" })
  ctx:after(REST, "step")
end

game.actor("cog", {
  name = "Cog",
  description = "Ticks along after the paddle and drops a slow shot, and takes two hits.",
  shape = "none",
  width = 34,
  height = 34,
  collider = { shape = "circle" },
  color = "#ffb85c",
  hits = 2,
  points = 150,
  hit_sound = "clank",
  break_sound = "cog_springs",
  data = { enemy = true },
  art = {
    enemies.SHADOW,
    { shape = "round", size = 1.2, glow = true, fill = 0.08, blur = 14 },
    { y = -0.45, width = 0.17, height = 0.22, corner = 1, fill = 0.6, rim = 1.5, stroke = 1, copies = 10, orbit = 70,
      hits = { 2, 2 } },
    { y = -0.45, width = 0.17, height = 0.22, corner = 1, fill = 0.6, rim = 1.5, stroke = 1, copies = 5, orbit = 190,
      hits = { 1, 1 } },
    { shape = "round", size = 0.82, fill = 0.14, fill_to = 0.04, rim = 1.5 },
    { shape = "line", y = -0.18, to = { 0, -0.37 }, fill = 0.9, stroke = 2, copies = 5, orbit = 70, hits = { 2, 2 } },
    { shape = "line", y = -0.18, to = { 0.14, -0.36 }, fill = 1.4, copies = 2, orbit = 190, hits = { 1, 1 } },
    { shape = "round", size = 0.42, fill = 0.02, rim = 1.3, stroke = 1.2 },
    { shape = "round", size = 0.18, color = "#7fd8ff", fill = 1.5, pulse = 0.7, pose = "" },
    { shape = "round", size = 0.3, color = RED, fill = 2.4, pulse = 2.5, pose = "aim" },
    { shape = "triangle", y = 0.82, size = 0.34, angle = 180, color = RED, fill = 2, pose = "aim" },
  },
  timers = {
    step = step,
    rest = rest,
    leave = enemies.leave,
    shoot = function(ctx)
      local cog = assert(ctx:actor())
      ctx:fire({ x = cog.x, y = cog.y + cog.height / 2, angle = 180, speed = SHOT_SPEED, radius = 5, hostile = true })
      ctx:sound("cog_shot", { x = cog.x })
      rest(ctx)
    end,
  },
  on = {
    actor_spawned = function(ctx)
      step(ctx)
      ctx:after(STAY, "leave")
    end,
  },
})
