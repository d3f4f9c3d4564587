game.actor("escort_drone", {
  name = "Drone",
  shape = "none",
  width = 30,
  height = 24,
  color = "#ffd27a",
  unbreakable = true,
  contact = "ignore",
  edges = "stop",
  art = {
    { shape = "triangle", y = 0.68, width = 0.22, height = 0.55, angle = 180, color = "#7fd8ff", fill = 1.4,
      pulse = 3 },
    { shape = "triangle", y = 0.12, height = 0.55, fill = 0.1, rim = 1.4 },
    { shape = "line", x = 0.48, y = 0.42, to = { 0.48, -0.1 }, fill = 1.5, stroke = 2, mirror = true },
    { shape = "round", width = 0.28, fill = 0.3, fill_to = 0.08, rim = 1.6 },
    { shape = "round", y = -0.12, width = 0.12, height = 0.3, color = "#7fd8ff", fill = 1.6 },
  },
})
