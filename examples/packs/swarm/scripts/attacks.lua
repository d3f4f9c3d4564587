-- The attacks that the insects share.
local attacks = {}

---Throws a sting from an actor's tail.
---@param ctx Ctx
---@param from Actor
---@param angle number degrees clockwise from straight up
---@param speed number units a second
function attacks.sting(ctx, from, angle, speed)
  local turn = math.rad(angle)
  local vx, vy = speed * math.sin(turn), -speed * math.cos(turn)
  ctx:spawn_actor("sting", { x = from.x, y = from.y + from.height / 2, vx = vx, vy = vy, angle = angle })
end

---The angle from an actor's tail to the ship.
---@param ctx Ctx
---@param from Actor
---@return number degrees clockwise from straight up
function attacks.aim(ctx, from)
  local ship = ctx:paddle()
  return math.deg(math.atan(ship.x - from.x, from.y + from.height / 2 - ship.y))
end

--- An `actor_touched` handler that damages the ship and removes the attacker.
---@param ctx Ctx
function attacks.ram(ctx)
  ctx:emit("ship_struck")
  ctx:remove(ctx.this)
end

return attacks
