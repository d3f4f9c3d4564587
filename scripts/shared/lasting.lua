-- What power-ups that last a while have in common.
local BOSS_HITS = 10 -- a required actor with so many is a boss
local LEAST_CLIMB = 20 -- degrees from level

local lasting = {}

---Starts one of the effect's timers, unless an earlier capsule of the same kind has.
---@param ctx Ctx
---@param seconds number
---@param timer string
function lasting.every(ctx, seconds, timer)
  local own = ctx:state_for(ctx.this)
  own[timer] = own[timer] or ctx:every(seconds, timer, nil, ctx.this)
end

---Gives the effect an actor, unless it has one. An actor goes with its level, which an effect can outlast.
---@param ctx Ctx
---@param kind string
---@param with ActorChanges
function lasting.show(ctx, kind, with)
  if #ctx:all_actors(kind) == 0 then
    ctx:spawn_actor(kind, with)
  end
end

---@param ctx Ctx
---@param kind string
---@param color string
function lasting.hide(ctx, kind, color)
  for _, actor in ipairs(ctx:all_actors(kind)) do
    ctx:sparks({ x = actor.x, y = actor.y, count = 14, speed = 160, color = color })
    ctx:remove(actor.id)
  end
end

---@param ctx Ctx
---@param actor Actor
---@return boolean
function lasting.is_boss(ctx, actor)
  return actor.required and ctx:definition(actor.kind).hits >= BOSS_HITS
end

---Takes time from the effect if this hit hurt a boss, so that no weapon wins a fight by itself.
---@param ctx Ctx
---@param event ActorHitEvent
---@param seconds number
function lasting.wear(ctx, event, seconds)
  local actor = ctx:actor(event.actor)
  if actor and actor.hits_left and not actor.shielded and lasting.is_boss(ctx, actor) then
    ctx:extend(ctx.this, -seconds)
  end
end

---Fires a shot that `lasting.wear_by_shot` will know.
---@param ctx Ctx
---@param shot ShotOptions
function lasting.fire(ctx, shot)
  ctx:state_for(ctx:fire(shot)).own = true
end

---@param ctx Ctx
---@param event ActorHitEvent
---@param seconds number
function lasting.wear_by_shot(ctx, event, seconds)
  if event.shot and ctx:state_for(event.shot).own then
    lasting.wear(ctx, event, seconds)
  end
end

---Whether so long has passed since this last said yes.
---@param ctx Ctx
---@param seconds number
---@return boolean
function lasting.is_ready(ctx, seconds)
  local own = ctx:state_for(ctx.this)
  if ctx.time < (own.ready_at or 0) then
    return false
  end
  own.ready_at = ctx.time + seconds
  return true
end

---Whether a ball at this angle would take an age to come down.
---@param angle number from -180 to 180, or a little beyond
---@return boolean
function lasting.is_flat(angle)
  return math.abs(90 - math.abs(angle)) < LEAST_CLIMB
end

return lasting
