require("shared.bricks.portals").declare("portal_a", {
  name = "Ring portal",
  description = "A ball that enters comes out of the next ring portal, flying the same way.",
  color = "#4fd8ff",
  pattern = {
    { shape = "round", size = 0.62, fill = 0, rim = 1.2, pulse = 0.7 },
    { shape = "round", size = 0.28, fill = 0, rim = 0.9 },
    { shape = "round", y = -0.58, size = 0.09, fill = 1.5, copies = 8, orbit = 50 },
  },
})
