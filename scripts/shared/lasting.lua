-- Helpers for power-ups whose effect lasts for a while.
local BOSS_HITS = 10 -- A required actor with at least this many hits counts as a boss.
local MIN_SLOPE = 20 -- degrees from horizontal

local effects = {}

--- Starts one of the effect's repeating timers, unless an earlier capsule of the same kind has already started it.
---@param ctx Ctx
---@param seconds number
---@param timer string
function effects.ensure_timer(ctx, seconds, timer)
  local state = ctx:state_for(ctx.this)
  state[timer] = state[timer] or ctx:every(seconds, timer, nil, ctx.this)
end

--- Lists the actors of this kind that belong to the running seat.
---@param ctx Ctx
---@param kind string
---@return Actor[]
function effects.own_actors(ctx, kind)
  local own = {}
  for _, actor in ipairs(ctx:all_actors(kind)) do
    if (ctx:seat_of(actor.id) or ctx.seat) == ctx.seat then
      own[#own + 1] = actor
    end
  end
  return own
end

--- Spawns an actor of this kind unless the seat has one. An effect can outlast a level but an actor cannot, so an
--- effect may need to call this again on the next level.
---@param ctx Ctx
---@param kind string
---@param with ActorChanges
function effects.ensure_actor(ctx, kind, with)
  if #effects.own_actors(ctx, kind) == 0 then
    ctx:spawn_actor(kind, with)
  end
end

--- Removes the seat's actors of this kind, with a burst of sparks.
---@param ctx Ctx
---@param kind string
---@param color string
function effects.remove_actors(ctx, kind, color)
  for _, actor in ipairs(effects.own_actors(ctx, kind)) do
    ctx:sparks({ x = actor.x, y = actor.y, count = 14, speed = 160, color = color })
    ctx:remove(actor.id)
  end
end

---@param ctx Ctx
---@param actor Actor
---@return boolean
function effects.is_boss(ctx, actor)
  local kind = ctx:definition(actor.kind)
  return actor.required and kind.hits >= BOSS_HITS or kind.data ~= nil and kind.data.boss_part == true
end

--- Shortens the running effect if this hit hurt a boss, so that no power-up can win a boss fight by itself.
---@param ctx Ctx
---@param event ActorHitEvent
---@param seconds number
function effects.shorten_on_boss_hit(ctx, event, seconds)
  local actor = ctx:actor(event.actor)
  if actor and actor.hits_left and not actor.shielded and effects.is_boss(ctx, actor) then
    ctx:extend(ctx.this, -seconds)
  end
end

--- Fires a shot, and marks it so that `effects.shorten_on_boss_shot` can recognise it.
---@param ctx Ctx
---@param shot ShotOptions
function effects.fire(ctx, shot)
  ctx:state_for(ctx:fire(shot)).own = true
end

--- Shortens the running effect if this hit hurt a boss and came from a shot that `effects.fire` fired.
---@param ctx Ctx
---@param event ActorHitEvent
---@param seconds number
function effects.shorten_on_boss_shot(ctx, event, seconds)
  if event.shot and ctx:state_for(event.shot).own then
    effects.shorten_on_boss_hit(ctx, event, seconds)
  end
end

--- Returns true and restarts the effect's cooldown, or returns false if the cooldown is still running.
---@param ctx Ctx
---@param seconds number
---@return boolean
function effects.try_cooldown(ctx, seconds)
  local state = ctx:state_for(ctx.this)
  if ctx.time < (state.ready_at or 0) then
    return false
  end
  state.ready_at = ctx.time + seconds
  return true
end

--- Whether a ball at this angle is so close to horizontal that it would take a long time to come down.
---@param angle number from -180 to 180, or a little beyond
---@return boolean
function effects.is_nearly_horizontal(angle)
  return math.abs(90 - math.abs(angle)) < MIN_SLOPE
end

return effects
