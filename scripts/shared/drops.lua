local drops = {}

--- Drops a random power-up of the mode, chosen by weight from those that the stat `drop_tier` allows.
---@param ctx Ctx
---@param x number
---@param y number
---@param only_good boolean?
function drops.random(ctx, x, y, only_good)
  local tier, allowed, total = ctx:stat("base:drop_tier"), {}, 0
  only_good = only_good or ctx:stat("base:bad_drops") == 0
  for _, powerup in ipairs(ctx:all_powerups("weighted")) do
    if (powerup.data.tier or 1) <= tier and not (only_good and powerup.bad) then
      total = total + powerup.weight * (powerup.data.life and ctx:stat("base:life_drops") or 1)
      allowed[#allowed + 1] = { id = powerup.id, below = total }
    end
  end
  local roll = ctx:random() * total
  for _, powerup in ipairs(allowed) do
    if roll < powerup.below then
      ctx:drop(powerup.id, x, y)
      return
    end
  end
end

return drops
