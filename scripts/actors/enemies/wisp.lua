local balls = require("shared.balls")
local drops = require("shared.drops")
local enemies = require("shared.enemies")

local COLOR, LILAC = "#7fe8ff", "#e0b0ff"
local LINGER, WARNING = 2.2, 0.7 -- seconds that it stays in a place, and that it signals its next jump
local DRIFT = 14 -- units a second
local LEAP, MARGIN = 220, 50
local CLEARANCE = 70 -- it never appears nearer than this to a ball
local STAY = 28 -- seconds until it leaves

---@param ctx Ctx
local function linger(ctx)
  ctx:set_actor(ctx.this, { vx = ctx:random(-DRIFT, DRIFT), vy = DRIFT, opacity = 1, pose = "" })
  ctx:after(LINGER, "choose")
end

---@param ctx Ctx
---@param place Point
---@return boolean
local function is_clear(ctx, place)
  for _, ball in ipairs(balls.flying(ctx)) do
    if (ball.x - place.x) ^ 2 + (ball.y - place.y) ^ 2 < CLEARANCE ^ 2 then
      return false
    end
  end
  return true
end

game.actor("wisp", {
  name = "Wisp",
  description = "Blinks from place to place and dims the bricks, but always carries a good capsule.",
  shape = "none",
  width = 30,
  height = 30,
  collider = { shape = "circle" },
  color = COLOR,
  points = 200,
  break_sound = "wisp_fades",
  data = { enemy = true },
  modifiers = { darkness = { add = 0.28 } },
  art = { -- Its centre is dark, so that it is never mistaken for a ball.
    enemies.SHADOW,
    { shape = "round", size = 1.5, color = "#8a6cff", glow = true, fill = 0.22, blur = 20, pulse = 0.8 },
    { shape = "round", width = 1.5, height = 0.6, color = LILAC, fill = 0, rim = 1, stroke = 1, spin = 50 },
    { shape = "round", width = 1.5, height = 0.6, angle = 90, fill = 0, rim = 0.8, stroke = 1, spin = -35 },
    { shape = "diamond", y = -0.8, size = 0.22, color = LILAC, fill = 1.9, copies = 3, orbit = 110, pulse = 1.2 },
    { shape = "round", size = 0.88, color = "#5a3cff", fill = 0.03, fill_to = 0.3 },
    { shape = "round", size = 0.88, fill = 0, rim = 1.5 },
    { shape = "round", x = 0.15, y = -0.03, width = 0.13, height = 0.28, angle = 14, fill = 1.9, mirror = true,
      pose = "" },
    { shape = "line", x = 0.08, to = { 0.25, -0.04 }, fill = 1.9, mirror = true, pose = "blink" },
  },
  timers = {
    leave = enemies.leave,
    choose = function(ctx)
      local wisp = assert(ctx:actor())
      local left, right = math.max(wisp.x - LEAP, MARGIN), math.min(wisp.x + LEAP, ctx.width - MARGIN)
      local depth = enemies.lowest(ctx) - DRIFT * LINGER - MARGIN
      local to = { x = left + ctx:random() * (right - left), y = MARGIN + math.sqrt(ctx:random()) * depth }
      ctx:set_actor(wisp.id, { vx = 0, vy = 0, opacity = 0.7, pose = "blink" })
      ctx:ring(to.x, to.y, 40, COLOR)
      ctx:after(WARNING / 2, "mark", to)
      ctx:after(WARNING, "blink", to)
    end,
    mark = function(ctx, to)
      ctx:ring(to.x, to.y, 28, COLOR)
    end,
    blink = function(ctx, to)
      local wisp = assert(ctx:actor())
      if not is_clear(ctx, to) then
        ctx:after(WARNING / 2, "choose")
        return
      end
      ctx:beam({ x = wisp.x, y = wisp.y, to_x = to.x, to_y = to.y, width = 1.2, color = COLOR })
      ctx:sparks({ x = wisp.x, y = wisp.y, count = 10, speed = 100, color = COLOR })
      ctx:sound("wisp_blinks", { x = to.x })
      ctx:set_actor(wisp.id, to)
      linger(ctx)
    end,
  },
  on = {
    actor_spawned = function(ctx)
      linger(ctx)
      ctx:after(STAY, "leave")
    end,
    actor_destroyed = function(ctx, event)
      drops.random(ctx, event.x, event.y, true)
    end,
  },
})
