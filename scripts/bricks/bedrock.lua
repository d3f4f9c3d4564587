local DARK, GRAIN = "#0d0f16", "#c9d4ea"

game.brick("bedrock", {
  name = "Bedrock",
  description = "Takes many hits, and no smash or fireball ploughs through it.",
  hits = 4,
  show_hits = false,
  points = 50,
  color = "#9fb4d8",
  pierceable = false,
  style = "none",
  hit_sound = "clank",
  art = {
    { corner = 1, fill = 0.3, fill_to = 0.1, rim = 1.2, stroke = 1.4 },
    { shape = "diamond", x = 0.36, width = 0.16, height = 0.62, color = GRAIN, fill = 0.5, mirror = true },
    { width = 0.46, height = 0.72, corner = 2, color = DARK, fill = 1 },
    { text = "{hits}", width = 0.42, size = 0.72 },
  },
})
