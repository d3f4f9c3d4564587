local enemies = require("shared.enemies")

-- It falls in a zigzag. These are its speeds down and sideways in units a second, and the seconds that each leg
-- lasts.
local SINK, SWAY, LEG_SECONDS = 34, 75, 1.3
local FLARE = 1.1 -- seconds of warning before it falls
local RADIUS, HITS = 52, 1
local HOT = "#ffd86a"

---@param ctx Ctx
local function zigzag(ctx)
  local cinder = assert(ctx:actor())
  local room = enemies.lowest(ctx) - cinder.y
  if room < 1 then
    ctx:set_actor(cinder.id, { vx = 0, vy = 0, angle = 0, pose = "flare" })
    ctx:ring(cinder.x, cinder.y, 60, HOT)
    ctx:sound("cinder_flare", { x = cinder.x })
    ctx:after(FLARE, "fall")
    return
  end
  local side = (cinder.vx > 0 or cinder.vx == 0 and ctx:random(2) == 1) and -1 or 1
  local vx = side * SWAY * (0.5 + ctx:random())
  ctx:set_actor(cinder.id, { vx = vx, vy = math.min(SINK, room / LEG_SECONDS), angle = -12 * side })
  ctx:sparks({ x = cinder.x, y = cinder.y, count = 5, speed = 70, color = HOT })
  ctx:after(LEG_SECONDS, "tack")
end

game.actor("cinder", {
  name = "Cinder",
  description = "Explodes when it is hit, and if it is not, burns down to an ember that dazes the paddle.",
  shape = "none",
  width = 30,
  height = 30,
  collider = { shape = "circle" },
  color = "#ff6a2e",
  points = 80,
  data = { enemy = true },
  art = {
    enemies.SHADOW,
    { shape = "round", y = -0.15, size = 1.3, glow = true, fill = 0.22, blur = 18, pulse = 1.3 },
    { shape = "triangle", y = -0.8, size = 0.3, color = HOT, fill = 1.6, copies = 8, orbit = 120, pose = "flare" },
    { shape = "triangle", y = -0.62, width = 0.6, height = 0.95, fill = 0.5, fill_to = 1.5, pulse = 2.1 },
    { shape = "triangle", x = 0.32, y = -0.45, width = 0.36, height = 0.62, angle = 18, fill = 0.5, fill_to = 1.4,
      pulse = 2.9, mirror = true },
    { shape = "triangle", y = -0.55, width = 0.3, height = 0.55, color = HOT, fill = 1.4, pulse = 1.7 },
    { y = 0.05, size = 0.8, corner = 5, angle = 45, fill = 0.03, rim = 1.5 },
    { y = 0.05, size = 0.82, corner = 6, fill = 0.025, fill_to = 0.1, rim = 1.5 },
    { shape = "line", x = 0.26, y = -0.1, to = { 0.1, 0 }, color = HOT, fill = 2, stroke = 3, mirror = true },
    { shape = "line", x = 0.22, y = 0.22, to = { 0.1, 0.29 }, fill = 1.8, stroke = 1.3, mirror = true },
    { shape = "line", x = 0.1, y = 0.29, to = { 0, 0.21 }, fill = 1.8, stroke = 1.3, mirror = true },
  },
  timers = {
    tack = zigzag,
    fall = function(ctx)
      local cinder = assert(ctx:actor())
      ctx:spawn_actor("cinder_ember", { x = cinder.x, y = cinder.y })
      enemies.leave(ctx)
    end,
  },
  on = {
    actor_spawned = zigzag,
    actor_destroyed = function(ctx, event)
      ctx:emit("blast", { x = event.x, y = event.y, radius = RADIUS, hits = HITS })
    end,
  },
})
