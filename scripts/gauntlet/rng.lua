-- A random number generator (SplitMix64) whose output depends only on a seed and a stream number. Levels cannot use
-- `ctx:random`, because its stream advances as the game is played.

---@class Rng
---@field state integer
local Rng = {}
Rng.__index = Rng

---@param bits integer
---@return integer
local function mix(bits)
  bits = (bits ~ (bits >> 30)) * 0xbf58476d1ce4e5b9
  bits = (bits ~ (bits >> 27)) * 0x94d049bb133111eb
  return bits ~ (bits >> 31)
end

---@param seed integer
---@param stream integer
---@return Rng
function Rng.new(seed, stream)
  return setmetatable({ state = mix(mix(seed) + stream) }, Rng)
end

---@param from integer
---@param to integer the highest possible result
---@return integer
function Rng:roll(from, to)
  self.state = self.state + 0x9e3779b97f4a7c15
  return from + (mix(self.state) >> 1) % (to - from + 1)
end

---@return boolean
function Rng:flip()
  return self:roll(0, 1) == 1
end

---@generic T
---@param list T[]
---@return T
function Rng:pick(list)
  return list[self:roll(1, #list)]
end

---@generic T
---@param list T[]
---@return T[] copy
function Rng:shuffled(list)
  local copy = { table.unpack(list) }
  for last = #copy, 2, -1 do
    local other = self:roll(1, last)
    copy[last], copy[other] = copy[other], copy[last]
  end
  return copy
end

return Rng
