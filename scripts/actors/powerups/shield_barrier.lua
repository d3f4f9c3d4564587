local CELLS = 40

---@type ArtPart[]
local art = {
  { y = -0.3, height = 1.8, glow = true, fill = 0, fill_to = 0.35, blur = 6, pulse = 0.6 },
  { y = 0.3, height = 0.2, fill = 1.5 },
}
for cell = 1, CELLS do
  art[#art + 1] = { shape = "diamond", x = (cell - 0.5) / CELLS - 0.5, y = -0.2, size = 1.1, fill = 0.12, rim = 1.3 }
end

game.actor("shield_barrier", {
  name = "Barrier",
  shape = "none",
  height = 10,
  color = "#5cf2e6",
  unbreakable = true,
  contact = "ignore",
  art = art,
})
