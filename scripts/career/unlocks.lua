-- Says which perks and paddles the player may use. These functions only read, so a screen's function can call them.
local figures = require("career.figures")
local milestones = require("career.milestones")

local unlocks = {}

--- Whether a perk or a paddle can be chosen. The daily run has them all, so that it is the same for everyone.
---@param ctx Ctx
---@param id string
---@return boolean
function unlocks.is_open(ctx, id)
  local goal = not ctx.unlocked and milestones.goal_of(id)
  return not goal or milestones.is_reached(figures.of(ctx), goal) or ctx:definition(ctx.mode).daily
end

--- Whether the player has ever made this fusion.
---@param ctx Ctx
---@param fusion_id string
---@return boolean
function unlocks.is_discovered(ctx, fusion_id)
  return figures.has(figures.of(ctx), "fusions", fusion_id:find(":") and fusion_id or "base:" .. fusion_id)
end

return unlocks
