-- The player's lifetime figures, which are the profile of the rule `career`. A figure is a total, a best, or the size
-- of a set. None ever falls, so goals and achievements follow from them and are not stored.
local figures = {}

---@class Career
---@field totals table<string, integer>
---@field bests table<string, integer>
---@field sets table<string, table<string, true>>
---@field rank integer the highest rank that is open

---@param ctx Ctx
---@return Career
function figures.of(ctx)
  return ctx:profile_of("base:career") --[[@as Career]]
end

---@param career Career
---@param name string
---@return integer
function figures.value(career, name)
  local size = 0
  for _ in pairs(career.sets[name] or {}) do
    size = size + 1
  end
  return career.totals[name] or career.bests[name] or size
end

--- Whether a set has this member.
---@param career Career
---@param name string
---@param member string
---@return boolean
function figures.has(career, name, member)
  return career.sets[name] ~= nil and career.sets[name][member] == true
end

return figures
