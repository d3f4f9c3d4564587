local Sketch = require("shared.boss.sketch")

local VIOLET, ROSE, GOLD, ICE, VOID, RED = "#c88cff", "#ff70c8", "#ffd890", "#9fe8ff", "#020008", "#ff5468"
local DARK = { color = VOID, fill = 1 }
local BOTH, ANGRY = { mirror = true }, { poses = { "windup", "attack" } }
local EYE_Y = -14

local art = Sketch.round(170)

-- The corona, which grows hotter and longer with each phase.
for phase, colors in ipairs({ { VIOLET, ICE }, { ROSE, VIOLET }, { "#ff7040", GOLD } }) do
  local now, reach = { phases = { phase, phase }, glow = true }, 6 * phase
  art:halo(0, 0, 220, colors[1], 0.4, now, { pulse = 0.3 })
  art:spike(0, -92, 30, 46 + reach, now, { color = colors[1], fill = 0.1, fill_to = 0.8, copies = 12, orbit = 7 })
  art:spike(0, -88, 11, 34 + reach, now, { color = colors[2], fill = 0.2, fill_to = 0.9, copies = 16, orbit = -11 })
  art:disc(0, 0, 162, now, { color = colors[2], fill = 1.6, blur = 8 })
end
art:spike(76, -76, 22, 54, { color = GOLD, fill = 1.2, fill_to = 0.3, rim = 1.4, stroke = 1, angle = 45, copies = 4 })
art:spike(0, -108, 7, 70, { color = RED, fill = 0.5, fill_to = 1.8, glow = true, copies = 16, orbit = 60 }, ANGRY)
art:disc(0, 0, 154, DARK)

-- A crescent for a grin.
art:disc(0, 8, 112, { color = GOLD, fill = 0, fill_to = 1.2 })
art:disc(0, 12, 114, { color = RED, fill = 0.2, fill_to = 1.7 }, ANGRY)
art:disc(0, -10, 130, DARK)
for tooth = -4, 4 do
  local x, y = Sketch.polar(63, 180 + 12 * tooth)
  art:spike(x, y - 4, 10, 14, DARK, { angle = 180 + 12 * tooth })
end
art:disc(0, 0, 144, { color = VIOLET, fill = 0, rim = 0.1, stroke = 1 })

-- The eye. A decoy's never opens.
local OPEN = { poses = { "", "windup", "attack" } }
art:halo(0, EYE_Y, 84, VIOLET, 0.3, OPEN)
art:disc(0, EYE_Y, 52, { color = GOLD, fill = 0.4, fill_to = 1.3, rim = 1.7, stroke = 2, pose = "" })
art:disc(0, EYE_Y, 54, { color = RED, fill = 0.9, fill_to = 2, rim = 2.2 }, ANGRY)
art:disc(0, EYE_Y, 36, { color = ROSE, fill = 0.25, fill_to = 0.8, pose = "" })
art:pill(0, EYE_Y, 13, 42, DARK, { pose = "" })
art:pill(0, EYE_Y, 6, 46, DARK, ANGRY)
art:disc(9, EYE_Y - 9, 7, { color = "#ffffff", fill = 1, pose = "" })
local LID = { color = VIOLET, fill = 1.6, mirror = true }
art:path(Sketch.arc(0, EYE_Y + 45, 72, 0, 51, 5), 4.5, 2, LID, OPEN)
art:path(Sketch.arc(0, EYE_Y - 45, 72, 180, 129, 5), 3, 2, LID)
for lash = 0, 2 do
  local x, y = Sketch.polar(83 - lash, 18 * lash)
  art:spike(x, EYE_Y + 45 + y, 6, 17 - 2 * lash, LID, OPEN, { angle = 18 * lash, fill = 1.1 })
  art:spike(x, EYE_Y - 45 - y, 6, 14, LID, { angle = 180 - 18 * lash, fill = 1.1, poses = { "decoy", "shielded" } })
end
for _, angle in ipairs({ 45, -45 }) do
  art:pill(0, EYE_Y, 48, 6, { color = GOLD, fill = 1.8, angle = angle, pose = "dying" })
end

local CRACK = { color = GOLD, fill = 1.7 }
art:path({ -56, -52, -48, -44, -52, -34, -42, -36 }, 3, 1, CRACK, { phases = { 2, 3 } })
art:path({ 76, 6, 64, 10, 60, 2, 48, 12 }, 3, 1, CRACK, { phases = { 2, 3 } })
art:path({ -76, 12, -62, 6, -56, 16, -44, 14 }, 3, 1, CRACK, { phases = { 3, 3 } })
art:path({ 44, -63, 42, -50, 52, -44, 48, -34 }, 3, 1, CRACK, { phases = { 3, 3 } })
art:diamond(0, -124, 8, { color = ICE, fill = 1.2, copies = 3, orbit = 24 }, BOTH)
art:shield(VIOLET)

return art
