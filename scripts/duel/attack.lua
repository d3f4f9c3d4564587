local seats = require("duel.seats")

local COLOR = "#ffe14d"

---@param ctx Ctx
---@param event CollectedEvent
---@param strike fun(ctx: Ctx, rival: integer)
local function strike_rivals(ctx, event, strike)
  for _, rival in ipairs(seats.alive(ctx)) do
    if rival.seat ~= ctx.seat then
      local to = ctx:paddle(rival.seat, 1)
      ctx:beam({ x = event.x, y = event.y, to_x = to.x, to_y = to.y, jagged = true, seconds = 0.5, color = COLOR })
      strike(ctx, rival.seat)
    end
  end
end

--- Declares a power-up that troubles the rivals. They all have one colour, so that a player can tell them at a glance.
---@param id string
---@param definition table a power-up's fields
---@param strike (fun(ctx: Ctx, rival: integer))? what it does to each rival that is still in the round
return function(id, definition, strike)
  definition.modes, definition.color, definition.sound = { "duel" }, COLOR, "duel_attack"
  if strike then
    definition.on = { collected = function(ctx, event) strike_rivals(ctx, event, strike) end }
  end
  game.powerup(id, definition)
end
