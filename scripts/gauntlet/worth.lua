-- Says how much a bot wants a perk for the build that it has. A poor perk is worth about 2, and the best about 10.
local build = require("gauntlet.build")
local schedule = require("gauntlet.schedule")

local USUAL = 5 -- the worth of a perk that names none
local PER_ALLY, MAX_ALLIES = 0.6, 4 -- for each held perk that feeds this one, or that this one feeds
local PER_RELATIVE, MAX_RELATIVES = 0.1, 4 -- for each held perk of its family
local LAST_PART, FIRST_PART = 0.25, 0.04 -- shares of a fusion's worth that go to a part of it
local PER_COPY = 0.9 -- a factor for each copy that is already held
local SAFE_LIVES, PER_LIFE = 4, 1.2 -- Each life short of this many makes a life worth more.

---@param ctx Ctx
---@param own Build
---@param perk Perk
---@return number
return function(ctx, own, perk)
  local definition = ctx:definition(perk.id)
  local allies = math.max(#build.allies(own, perk) - #perk.needs, 0) -- What it needs is in its worth already.
  local worth = (definition.worth or USUAL) * PER_COPY ^ (own.held[perk.id] or 0)
    + PER_ALLY * math.min(allies, MAX_ALLIES)
    + PER_RELATIVE * math.min(own.families[perk.family or ""] or 0, MAX_RELATIVES)
  for _, lead in ipairs(build.fusions_by_part(own)[perk.id] or {}) do
    worth = worth + (lead.is_last and LAST_PART or FIRST_PART) * (ctx:definition(lead.fusion.id).worth or USUAL)
  end
  local danger = PER_LIFE * math.max(SAFE_LIVES - ctx.lives, 0)
  worth = worth + (definition.data.saves and danger or 0) - (perk.lives > 0 and danger or 0)
  if definition.data.pays_later then
    worth = worth * math.max(1 - ctx.level / schedule.length(ctx), 0)
  end
  return worth
end
