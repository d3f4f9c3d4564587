-- The actor that replaces a beaten boss and explodes. It is `required`, so the level lasts until the explosion ends.
local BURSTS, PAUSE = 12, 0.17
local POINTS = 2000

local wreck = {}

---@param ctx Ctx
---@param me Actor
---@return boolean
local function is_last_boss(ctx, me)
  for _, actor in ipairs(ctx:all_actors()) do
    if actor.id ~= me.id and actor.required and ctx:definition(actor.kind).data.boss then
      return false
    end
  end
  return true
end

---@param ctx Ctx
---@param me Actor
---@param color string
---@param count integer
local function burst(ctx, me, color, count)
  local x, y = me.x + me.width * (ctx:random() - 0.5), me.y + me.height * (ctx:random() - 0.5)
  local ray = math.rad(137.5 * count)
  local to_x, to_y = me.x + 420 * math.sin(ray), me.y + 420 * math.cos(ray)
  ctx:beam({ x = me.x, y = me.y, to_x = to_x, to_y = to_y, width = 4, seconds = 0.7, color = color })
  ctx:ring(x, y, 50 + 5 * count, color)
  ctx:sparks({ x = x, y = y, count = 30, speed = 380, color = color })
  ctx:shake(4 + count / 2)
  ctx:sound("boss_burst", { x = x, pitch = count - 5 })
  local side = count % 2 * 2 - 1
  ctx:set_actor(me.id, { vx = 30 * side, vy = 14, angle = side * count / 3 })
  if is_last_boss(ctx, me) then -- The last boss's explosion breaks the level's bricks in a growing circle.
    for _, brick in ipairs(ctx:bricks_in({ x = me.x, y = me.y, radius = 50 * count })) do
      ctx:break_brick(brick.id)
    end
  end
end

---@param ctx Ctx
---@param me Actor
---@param color string
local function blow_apart(ctx, me, color)
  ctx:ring(me.x, me.y, 620, color)
  ctx:sparks({ x = me.x, y = me.y, count = 220, speed = 760, color = color })
  ctx:shake(18)
  ctx:add_score(POINTS)
  ctx:popup(ctx:text("popup-points", { points = POINTS }), me.x, me.y, color)
  ctx:destroy_actor(me.id)
  if is_last_boss(ctx, me) then
    ctx:clear_level()
  end
end

---@param id string
---@param boss Boss
function wreck.define(id, boss)
  game.actor(id, {
    color = boss.wreck_color or boss.color,
    width = boss.picture.width,
    height = boss.picture.height,
    art = boss.picture.parts,
    shape = "none",
    unbreakable = true,
    required = true,
    contact = "ignore",
    break_sound = "boss_death",
    data = { boss = true },
    -- The floor is closed and nothing drops, so the player can safely watch.
    modifiers = { floor = { add = 1 }, drop_chance = { mul = 0 } },
    on = {
      actor_spawned = function(ctx, event)
        ctx:focus({ x = event.x, y = event.y, zoom = 1.15, speed = 0.5, seconds = 0.7 })
        ctx:sound("boss_roar", { x = event.x, pitch = -5 })
        ctx:after(PAUSE, "burst", { id = event.actor, count = 1 }, event.actor)
      end,
    },
    timers = {
      burst = function(ctx, step)
        local me = ctx:actor(step.id) --[[@as Actor]]
        if step.count == BURSTS then
          blow_apart(ctx, me, boss.color)
        else
          burst(ctx, me, boss.color, step.count)
          ctx:after(PAUSE, "burst", { id = me.id, count = step.count + 1 }, me.id)
        end
      end,
    },
  })
end

return wreck
