local perk = require("gauntlet.perk")
local areas = require("shared.areas")

local PULSES, PAUSE, RADIUS = 3, 0.6, 58

---@type ArtPart[]
local VORTEX = {
  { shape = "round", glow = true, fill = 0.3, blur = 24 },
  { shape = "line", y = -0.2, to = { 0.32, -0.36 }, fill = 1.6, stroke = 2.5, copies = 7, orbit = -320 },
  { shape = "round", size = 0.4, fill = 0.01, rim = 2.2, stroke = 2.5 },
}

perk.declare("black_hole", "wall", {
  name = "Black Hole",
  description = "Each trip through the wormhole opens a vortex, which hits all around it 3 times.",
  glyph = "⊗",
  worth = 8,
  data = { fuses = { "wormhole", "homing_instinct" } },
  timers = {
    grind = function(ctx, at)
      areas.hit_all(ctx, { x = at.x, y = at.y, radius = RADIUS }, 1)
      ctx:ring(at.x, at.y, 1.4 * RADIUS, perk.COLORS.wall)
      ctx:sound("perk_boom", { x = at.x, pitch = -4, volume = 0.5 })
    end,
  },
  on = {
    warped = function(ctx, event)
      local at, name, size = event.data, "vortex " .. ctx.seat, 2 * RADIUS
      ctx:draw(name, { x = at.x, y = at.y, width = size, height = size, art = VORTEX, color = perk.COLORS.wall })
      ctx:draw(name, { layer = "actors", scale = 0 })
      ctx:tween(name, { scale = 1, ease = "back" })
      ctx:tween(name, { scale = 0, delay = PULSES * PAUSE, ease = "in", erase = true })
      for pulse = 1, PULSES do
        ctx:after(pulse * PAUSE, "grind", at, "level")
      end
    end,
  },
})
