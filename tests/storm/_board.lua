-- A board of 100 tiles over a short wall, with its ball still on the paddle. `without` lists rules to leave out.
return function(without)
  local row = ("t"):rep(20)
  local layout = {
    bricks = { row, row, row, row, row, ".........##" },
    cell = { 4, 4 },
    gap = 0,
    top = 600,
    legend = { t = "storm_tile", ["#"] = "storm_wall" },
    data = { swarm = { "#ff4820" }, gates = { "200", "900" } },
  }
  return start({ mode = "storm", layout = layout, without = without or { "storm_supply" } })
end
