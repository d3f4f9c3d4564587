local Sketch = require("shared.boss.sketch")
local fireworks = require("shared.fireworks")
local parts = require("shared.boss.parts")

local RED, GOLD, CREAM, PINK, FLAME, DANGER = "#ff3f68", "#ffd27a", "#fff0dc", "#ff78b8", "#ff9a40", "#ff5468"
local MAX_BALLS = 3 -- A juggling ball comes into play only while there are fewer than this.

local LIGHT = { glow = true }
local HOOP = { radius = 134, thickness = 9, span = 62 }

-- The sunburst behind him.
local stage = Sketch.round(200)
stage:halo(0, 0, 250, PINK, 0.1)
stage:spike(0, -100, 36, 150, LIGHT, { color = RED, fill = 0.16, fill_to = 0, angle = 180, copies = 12, orbit = 9 })
stage:disc(0, -114, 4, LIGHT, { color = GOLD, fill = 0.9, copies = 24, orbit = -9, pulse = 0.7 })
parts.define("ringmaster_stage", stage, { behind = true })

local ball = Sketch.round(30)
ball:halo(0, 0, 38, CREAM, 0.1)
ball:disc(0, 0, 30, { fill = 0.55, fill_to = 0.2, rim = 1.6 })
ball:spike(0, -5.5, 6.5, 11, { color = CREAM, fill = 1.2, copies = 5, orbit = 200 })
parts.define("ringmaster_ball", ball, {
  unbreakable = false,
  contact = "bounce",
  points = 50,
  break_sound = "brick_gift",
  on = {
    actor_destroyed = function(ctx, event)
      if ctx.balls > 0 and ctx.balls < MAX_BALLS then
        ctx:spawn_ball({ x = event.x, y = event.y, angle = ctx:random(-50, 50) })
        ctx:ring(event.x, event.y, 50, CREAM)
      end
    end,
  },
})

-- A length of the burning hoop. The middle of the whole hoop is `HOOP.radius` below it.
local hoop = Sketch.new(140, 30)
hoop.collider = Sketch.merge({ shape = "arc" }, HOOP)
for flame = -4, 4 do
  local angle, height = flame * HOOP.span / 8.4, flame % 2 == 0 and 24 or 15
  local x, y = Sketch.polar(HOOP.radius + height / 2, angle)
  local style = { color = FLAME, fill = 0.3, fill_to = 1.4, glow = true, pulse = 2 + 0.2 * (flame % 3) }
  hoop:spike(x, y + HOOP.radius, 14, height, style, { angle = angle })
end
local band = Sketch.arc(0, HOOP.radius, HOOP.radius, -HOOP.span / 2, HOOP.span / 2, 8)
hoop:path(band, HOOP.thickness, HOOP.thickness, { color = GOLD, fill = 1.2 })
hoop:path(band, 3, 3, { color = "#401008", fill = 1 })
parts.define("ringmaster_hoop", hoop, {
  color = FLAME,
  contact = "bounce",
  hit_sound = "clank",
  data = { steel = true },
})

local rocket = Sketch.round(32)
rocket.parts = fireworks.ART
parts.define("ringmaster_firework", rocket, {
  color = GOLD,
  unbreakable = false,
  contact = "bounce",
  points = 50,
  timers = fireworks.TIMERS,
  on = { actor_destroyed = fireworks.light },
})

local knife = Sketch.round(22)
knife:spike(0, -44, 14, 70, { color = DANGER, fill = 0, fill_to = 0.7, glow = true })
knife:spike(0, -2, 13, 32, { color = DANGER, fill = 1.2, rim = 2, stroke = 1, angle = 180 })
knife:pill(0, -19, 22, 4, { color = GOLD, fill = 1.5 })
knife:pill(0, -27, 6, 15, { color = CREAM, fill = 0.8 })
parts.hazard("ringmaster_knife", knife)

local crack = Sketch.round(54)
crack:halo(0, 0, 80, DANGER, 0.7)
crack:spike(0, -20, 9, 36, { color = GOLD, fill = 0.5, fill_to = 1.7, glow = true, copies = 9, orbit = 240 })
parts.hazard("ringmaster_crack", crack)

local fountain = Sketch.new(40, 150, 20)
fountain:pill(0, 0, 46, 160, { color = DANGER, fill = 0.05, fill_to = 0.7, glow = true, blur = 16 })
for jet = -2, 2 do
  local height = 150 - 24 * math.abs(jet)
  local x, y = Sketch.polar(height / 2, 5 * jet)
  local style = { color = jet % 2 == 0 and GOLD or PINK, fill = 0.1, fill_to = 1.5, glow = true, pulse = 3 }
  fountain:spike(x + 3 * jet, 75 + y, 10, height, style, { angle = 5 * jet })
  fountain:diamond(2 * x + 3 * jet, 75 + 2 * y, 9, style, { fill = 1.8, spin = 300 })
end
parts.hazard("ringmaster_fountain", fountain, { color = GOLD })

return { HOOP_RADIUS = HOOP.radius }
