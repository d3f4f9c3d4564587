-- A flood fill that says whether a ball from below can get at every brick of a plan.
-- The marks that block a ball: steel, bumpers, sliding shields and portals.
local SOLID = { ["#"] = true, o = true, m = true, P = true }
local STEPS = { { 0, -1 }, { 0, 1 }, { -1, 0 }, { 1, 0 } }

---@param plan string[][] marks, by row and then by column
---@param gates_open boolean
---@return table<integer, boolean>[] reached whether each cell was reached, by row and then by column
local function flood(plan, gates_open)
  local rows, columns, reached = #plan, #plan[1], {}
  -- The fill includes a border of one cell, because a ball always has room to go round the plan.
  for row = 0, rows + 1 do
    reached[row] = {}
  end
  local queue = { { 0, rows + 1 } }
  for _, cell in ipairs(queue) do
    for _, step in ipairs(STEPS) do
      local column, row = cell[1] + step[1], cell[2] + step[2]
      if reached[row] and column >= 0 and column <= columns + 1 and not reached[row][column] then
        local mark = plan[row] and plan[row][column] or "."
        reached[row][column] = true
        if not (SOLID[mark] or mark == "S" or mark == "G" and not gates_open) then
          queue[#queue + 1] = { column, row }
        end
      end
    end
  end
  return reached
end

---@param plan string[][]
---@return boolean
return function(plan)
  local shut, open = flood(plan, false), flood(plan, true)
  local has_switch, has_gate = false, false
  for row, marks in ipairs(plan) do
    for column, mark in ipairs(marks) do
      has_switch, has_gate = has_switch or mark == "S", has_gate or mark == "G"
      if mark == "S" and not shut[row][column] or not (SOLID[mark] or mark == "." or open[row][column]) then
        return false
      end
    end
  end
  return has_switch or not has_gate
end
