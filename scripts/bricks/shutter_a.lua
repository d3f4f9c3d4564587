require("shared.bricks.shutters").declare("shutter_a", {
  name = "Tick shutter",
  description = "Never breaks, but opens and shuts on a slow beat.",
  color = "#e8c078",
  starts_open = false,
  slats = {
    { y = -0.26, width = 0.86, height = 0.17 },
    { width = 0.86, height = 0.17 },
    { y = 0.26, width = 0.86, height = 0.17 },
  },
})
