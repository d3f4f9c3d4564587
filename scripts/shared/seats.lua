-- Helpers for definitions that several seats use at once.
local seats = {}

--- A key for `ctx.state` or `ctx.level_state` that is the running seat's own. The first seat's is the name itself.
---@param ctx Ctx
---@param name string
---@return string
function seats.key(ctx, name)
  return ctx.seat == 1 and name or name .. "_" .. ctx.seat
end

--- Whether several seats are playing, with one set of lives between them.
---@param ctx Ctx
---@return boolean
function seats.share_lives(ctx)
  return ctx.seat_count > 1 and ctx:definition(ctx.mode).shared_lives
end

--- The running seat, or "all" if it shares its lives with the others.
---@param ctx Ctx
---@return integer|"all"
function seats.team(ctx)
  return seats.share_lives(ctx) and "all" or ctx.seat
end

return seats
