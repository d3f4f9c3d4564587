-- The styles that sceneries share. They only add a little light, so that nothing in them looks solid.
return {
  IRON = { color = "#ff9fd0", fill = 0.1, glow = true },
  WIRE = { color = "#ffe6c8", fill = 0.09, glow = true },
  BRASS = { color = "#ffc94f", fill = 0.13, glow = true },
  HOLLOW = { fill = 0, rim = 0.12, stroke = 1.5 },
}
