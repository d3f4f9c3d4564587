-- The paddles that a run can be played with.
local paddles = {}

paddles.NAMES = { "striker", "gunner", "prism", "dynamo", "pendulum", "bulwark" }
paddles.FIRST = "base:striker"

--- Lists the mode's paddles: those of `base` in the order that they unlock, and then other packs'.
---@param ctx Ctx
---@return string[] ids
function paddles.all(ctx)
  local others, ids = {}, {}
  for _, powerup in ipairs(ctx:all_powerups()) do
    others[powerup.id] = powerup.data.paddle or nil
  end
  for _, name in ipairs(paddles.NAMES) do
    ids[#ids + 1] = others["base:" .. name] and "base:" .. name or nil
    others["base:" .. name] = nil
  end
  for id in pairs(others) do
    ids[#ids + 1] = id
  end
  return ids
end

---@param ctx Ctx
---@param seat integer
---@return string id
function paddles.of(ctx, seat)
  for _, id in ipairs(paddles.all(ctx)) do
    if ctx:effects(id, seat)[1] then
      return id
    end
  end
  return paddles.FIRST
end

return paddles
