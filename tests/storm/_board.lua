--- Starts a Storm level of 100 tiles over a short wall, with the ball still on the paddle. `without` lists rules to
--- leave out.
---@param without string[]?
---@return Play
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
