local Sketch = require("shared.boss.sketch")

local LAMP, DARK = "#ffe2a0", "#140810"
local LIT = { hits = { 2, 2 } }

local art = Sketch.round(42)
art:halo(0, 0, 50, LAMP, 0.12, LIT)
art:disc(0, 0, 42, { fill = 0.62, fill_to = 0.22, rim = 1.6, stroke = 1.6 })
art:box(0, -3, 31, 15, { color = DARK, fill = 1, corner = 6 })
art:box(0, -3, 29, 13, { color = LAMP, fill = 0.6, fill_to = 1.1, corner = 5 }, LIT)
art:disc(7, -3.5, 6, { color = DARK, fill = 1, mirror = true }, LIT)
art:pill(7, 2, 10, 5, { color = DARK, fill = 1, mirror = true }, LIT)
art:box(0, -3, 1.6, 15, { fill = 0.5 })
art:diamond(0, 12, 7, { color = LAMP, fill = 1.3 })
art:diamond(9, 10.5, 4.5, { color = LAMP, fill = 1.1, mirror = true })

game.brick("cabin", {
  name = "Cabin",
  description = "Takes two hits. The first puts its light out.",
  hits = 2,
  points = 50,
  color = "#5fd8ff",
  style = "none",
  collider = art.collider,
  break_sound = "fair_bell",
  art = art.parts,
})
