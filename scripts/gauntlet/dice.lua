-- Random numbers that follow from a seed and a number alone (SplitMix64), unlike `ctx:random`, whose stream
-- moves on as the game is played.

---@class Dice
---@field state integer
local Dice = {}
Dice.__index = Dice

---@param bits integer
---@return integer
local function mix(bits)
  bits = (bits ~ (bits >> 30)) * 0xbf58476d1ce4e5b9
  bits = (bits ~ (bits >> 27)) * 0x94d049bb133111eb
  return bits ~ (bits >> 31)
end

---@param seed integer
---@param stream integer
---@return Dice
function Dice.new(seed, stream)
  return setmetatable({ state = mix(mix(seed) + stream) }, Dice)
end

---@param from integer
---@param to integer included
---@return integer
function Dice:roll(from, to)
  self.state = self.state + 0x9e3779b97f4a7c15
  return from + (mix(self.state) >> 1) % (to - from + 1)
end

---@return boolean
function Dice:flip()
  return self:roll(0, 1) == 1
end

---@generic T
---@param list T[]
---@return T
function Dice:pick(list)
  return list[self:roll(1, #list)]
end

---@generic T
---@param list T[]
---@return T[] copy
function Dice:shuffled(list)
  local copy = { table.unpack(list) }
  for last = #copy, 2, -1 do
    local other = self:roll(1, last)
    copy[last], copy[other] = copy[other], copy[last]
  end
  return copy
end

return Dice
