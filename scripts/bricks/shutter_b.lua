require("shared.bricks.shutters").declare("shutter_b", {
  name = "Tock shutter",
  description = "Never breaks, but opens whenever the tick shutters shut.",
  color = "#86c4e8",
  starts_open = true,
  slats = {
    { width = 0.12, height = 0.72 },
    { x = 0.18, width = 0.12, height = 0.72, mirror = true },
    { x = 0.36, width = 0.12, height = 0.72, mirror = true },
  },
})
