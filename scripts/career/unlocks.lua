-- Says which perks and paddles the player may use. These functions only read, so a screen's function can call them.
local unlocks = {}

--- Whether a perk or a paddle can be chosen. One that no goal locks always can.
---@param _ctx Ctx
---@param _id string
---@return boolean
function unlocks.is_open(_ctx, _id)
  return true
end

--- Whether the player has ever made this fusion.
---@param ctx Ctx
---@param fusion_id string
---@return boolean
function unlocks.is_discovered(ctx, fusion_id)
  return ctx:profile_of("fusions_found").found[fusion_id:find(":") and fusion_id or "base:" .. fusion_id] == true
end

return unlocks
