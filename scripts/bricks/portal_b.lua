require("shared.bricks.portals").declare("portal_b", {
  name = "Diamond portal",
  description = "A ball that enters comes out of the next diamond portal, flying the same way.",
  color = "#ffa040",
  pattern = {
    { shape = "diamond", size = 0.78, fill = 0, rim = 1.3, spin = -40 },
    { shape = "diamond", size = 0.36, fill = 0.15, rim = 1, spin = -40 },
    { shape = "diamond", y = -0.6, size = 0.19, fill = 1.5, copies = 4, orbit = -40 },
  },
})
