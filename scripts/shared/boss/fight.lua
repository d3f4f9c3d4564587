-- What the bosses have in common: the entrance, health, phases and the rhythm of their attacks.
-- `fight.define(id, boss)` declares the actor `id`, its wreck, and the brick `<id>_lair` that a level places.
-- A level's `data.toughness` is a factor on its health. A level can have one boss of each kind.
local Sketch = require("shared.boss.sketch")
local drops = require("shared.drops")
local wreck = require("shared.boss.wreck")

local STEP = 1 / 15 -- seconds between corrections of course
local WATCH_EVERY = 0.25 -- seconds
local ENTRANCE = 1.8 -- seconds
local RECOVERY = 0.6 -- seconds after a hit in which no other counts
local CHANGE = 1.8 -- seconds of shield between phases
local WIND_UP, FOLLOW_THROUGH = 1.1, 0.6 -- seconds
local RESTS = { 4, 3.4, 2.8 } -- seconds between attacks, by phase
local PACES = { 1, 1.2, 1.45 } -- of its movement, by phase
local MOST_PER_HIT = 2
local HIT_POINTS, PHASE_POINTS = 50, 500
local HIGHEST, LOWEST = 140, 170 -- for its centre: there is room to get above it, and time to meet a rebound
local WARNING_Y = 30 -- above the bottom of the field
local SCALE = 3 * Sketch.PHASE_HITS

---@class Attack
---@field phase integer the first that has it
---@field sound string of the strike
---@field width number of each warning
---@field gap number? seconds from one strike to the next
---@field aim fun(ctx: Ctx, own: Fight): number[] the x of each place that it will strike
---@field strike fun(ctx: Ctx, own: Fight, x: number): number returns how long its warning must stay

---@class Boss
---@field name string
---@field description string
---@field color string
---@field wreck_color string? if it ends in another
---@field health integer hits, at a toughness of 1
---@field picture Sketch
---@field attacks Attack[]
---@field beat number? seconds. Its wind-ups are drawn out so that it strikes on one
---@field behind string[]? actors that are drawn under it. Their handles are in `own.behind`
---@field move fun(ctx: Ctx, own: Fight) sets `own.x` and `own.y`, and steers its parts
---@field begin_phase fun(ctx: Ctx, own: Fight)
---@field enter fun(ctx: Ctx, own: Fight)?
---@field weakness (fun(ctx: Ctx, own: Fight, event: ActorHitEvent): boolean)? whether a hit counts once more
---@field on table?
---@field timers table?

---A boss's `ctx.level_state`, to which its own script adds.
---@class Fight
---@field id integer the actor
---@field x number where it is about to be
---@field y number
---@field home_x number
---@field home_y number
---@field clock number runs faster in each phase, and stops during an attack
---@field phase integer
---@field busy boolean whether it is attacking or changing phase
---@field guards table<string, boolean> the reasons why it cannot be hurt
---@field [string] any

local fight = { STEP = STEP }

---Adds an actor that goes when the boss does.
---@param ctx Ctx
---@param kind string
---@param with ActorChanges
---@param seconds number? how long it stays
---@return integer
function fight.spawn(ctx, kind, with, seconds)
  local own, actor = ctx.level_state, ctx:spawn_actor(kind, with)
  local alive = { actor }
  for _, other in ipairs(own.spawned) do
    alive[#alive + 1] = ctx:exists(other) and other or nil
  end
  own.spawned = alive
  if seconds then
    ctx:after(seconds, "remove", actor, own.id)
  end
  return actor
end

---Sends an actor to be at a place by the next step. A velocity, unlike a jump, is smooth and is swept against balls.
---@param ctx Ctx
---@param handle integer
---@param x number
---@param y number
---@param changes ActorChanges?
function fight.steer(ctx, handle, x, y, changes)
  local actor = ctx:actor(handle)
  if actor then
    changes = changes or {}
    changes.vx, changes.vy = (x - actor.x) / STEP, (y - actor.y) / STEP
    ctx:set_actor(handle, changes)
  end
end

---Raises or lowers one of its guards. It can be hurt only while all are down.
---@param ctx Ctx
---@param reason string
---@param up boolean
function fight.guard(ctx, reason, up)
  local own = ctx.level_state
  own.guards[reason] = up or nil
  ctx:set_actor(own.id, { shielded = next(own.guards) ~= nil })
end

---@param ctx Ctx
---@param pose string
local function strike_pose(ctx, pose)
  ctx.level_state.pose = pose
  ctx:set_actor(ctx.level_state.id, { pose = pose })
end

---Its health on the actor's scale, which is so large that a heavy blow leaves `take_hit` to weigh it.
---@param own Fight
---@return integer
local function hits_of(own)
  return (SCALE * own.health + own.full - 1) // own.full
end

---@param ctx Ctx
---@param boss Boss
local function show_health(ctx, boss)
  local own = ctx.level_state
  local share = own.health / own.full
  ctx:set_actor(own.id, { hits_left = hits_of(own) })
  ctx:hud(ctx:text("hud-boss"), math.ceil(100 * share) .. "%", boss.color, share)
end

---Starts the next step of its routine, in place of any that was due.
---@param ctx Ctx
---@param seconds number
---@param name string
local function plan(ctx, seconds, name)
  local own = ctx.level_state
  if own.plan then
    ctx:remove(own.plan)
  end
  own.plan = ctx:after(seconds, name, nil, own.id)
end

---A warning owns the timer of its strike, so that goes too.
---@param ctx Ctx
local function call_off_attacks(ctx)
  for _, handle in ipairs(ctx.level_state.spawned) do
    local actor = ctx:actor(handle)
    if actor and ctx:definition(actor.kind).bad then
      ctx:remove(handle)
    end
  end
  for _, shot in ipairs(ctx:all_shots()) do
    if shot.hostile then
      ctx:remove(shot.id)
    end
  end
end

---@param ctx Ctx
---@param boss Boss
local function change_phase(ctx, boss)
  local own = ctx.level_state
  own.phase, own.busy, own.last_attack = own.phase + 1, true, nil
  call_off_attacks(ctx)
  fight.guard(ctx, "change", true)
  strike_pose(ctx, "shielded")
  ctx:add_score(PHASE_POINTS)
  ctx:ring(own.x, own.y, 340, boss.color)
  ctx:sparks({ x = own.x, y = own.y, count = 70, speed = 520, color = boss.color })
  ctx:shake(12)
  ctx:sound("boss_roar", { x = own.x, pitch = 2 * (own.phase - 1) })
  ctx:popup(ctx:text("boss-phase-" .. own.phase), own.x, own.y + boss.picture.height / 2 + 90, "#ffffff")
  drops.random(ctx, own.x, own.y + boss.picture.height / 2, true)
  plan(ctx, CHANGE, "begin_phase")
end

---@param ctx Ctx
---@param boss Boss
---@param event ActorHitEvent
local function take_hit(ctx, boss, event)
  local own = ctx.level_state
  if not ctx:exists(event.actor) or event.actor ~= own.id then
    return
  end
  local dealt = hits_of(own) - event.hits_left
  if dealt > 0 and not next(own.guards) then
    dealt = math.min(dealt, MOST_PER_HIT) + (boss.weakness and boss.weakness(ctx, own, event) and 1 or 0)
    own.health = math.max(own.health - dealt, 0)
    event.points, event.sparks, event.shake = event.points + HIT_POINTS * dealt, 22, 4
    ctx:sound("boss_hurt", { x = event.x })
    if own.health == 0 then
      ctx:destroy_actor(own.id)
      return
    end
    fight.guard(ctx, "recovery", true)
    ctx:after(RECOVERY, "recover", nil, own.id)
    if 3 * own.health <= (3 - own.phase) * own.full then
      change_phase(ctx, boss)
    end
  end
  show_health(ctx, boss)
end

---Each phase opens with its new attack, and then goes round all that it has.
---@param own Fight
---@param boss Boss
---@return integer
local function next_attack(own, boss)
  local known = 0
  for index, attack in ipairs(boss.attacks) do
    known = attack.phase <= own.phase and index or known
  end
  return own.last_attack and own.last_attack % known + 1 or known
end

---@param ctx Ctx
---@param boss Boss
local function wind_up(ctx, boss)
  local own, ball = ctx.level_state, ctx:all_balls(1)[1]
  if own.away or ball and ball.held then -- it waits for the player
    plan(ctx, 1, "wind_up")
    return
  end
  own.last_attack, own.busy = next_attack(own, boss), true
  local attack = boss.attacks[own.last_attack]
  local wait = WIND_UP + (boss.beat and -(own.age + WIND_UP) % boss.beat or 0)
  for index, x in ipairs(attack.aim(ctx, own)) do
    local warning = fight.spawn(ctx, "boss_warning", { x = x, y = ctx.height - WARNING_Y, width = attack.width })
    ctx:after(wait + (index - 1) * (attack.gap or 0), "strike", { x = x, warning = warning }, warning)
  end
  strike_pose(ctx, "windup")
  ctx:sound("boss_wind_up", { x = own.x })
  plan(ctx, wait + FOLLOW_THROUGH, "rest")
end

---@param boss Boss
---@return table
local function timers_of(boss)
  return {
    step = function(ctx)
      local own = ctx.level_state
      own.age = own.age + STEP
      own.pace = own.pace + 0.2 * ((own.busy and 0 or PACES[own.phase]) - own.pace)
      own.clock = own.clock + own.pace * STEP
      local to_go = math.max(1 - own.age / ENTRANCE, 0)
      own.home_y, own.opacity = own.lair_y - 70 * to_go * to_go, 1 - to_go
      boss.move(ctx, own)
      fight.steer(ctx, own.id, own.x, own.y, { angle = own.lean, opacity = own.opacity })
    end,
    arrive = function(ctx)
      local own = ctx.level_state
      ctx:ring(own.x, own.y, 300, boss.color)
      ctx:shake(9)
      ctx:sound("boss_roar", { x = own.x })
      strike_pose(ctx, "attack")
      plan(ctx, FOLLOW_THROUGH, "begin_phase")
    end,
    begin_phase = function(ctx)
      fight.guard(ctx, "change", false)
      boss.begin_phase(ctx, ctx.level_state)
      plan(ctx, 0, "rest")
    end,
    rest = function(ctx)
      local own = ctx.level_state
      own.busy = false
      strike_pose(ctx, "")
      plan(ctx, own.last_attack and RESTS[own.phase] or 2, "wind_up")
    end,
    wind_up = function(ctx)
      wind_up(ctx, boss)
    end,
    strike = function(ctx, at)
      local own = ctx.level_state
      local attack = boss.attacks[own.last_attack]
      ctx:after(attack.strike(ctx, own, at.x), "remove", at.warning, own.id)
      ctx:sound(attack.sound, { x = at.x })
      strike_pose(ctx, "attack")
      plan(ctx, FOLLOW_THROUGH + (attack.gap or 0), "rest")
    end,
    -- A skipped level takes its boss away with no event, so this timer belongs to the run.
    watch = function(ctx, kind)
      if #ctx:all_actors(kind) > 0 then
        ctx:after(WATCH_EVERY, "watch", kind, "run")
      else
        ctx:hud(ctx:text("hud-boss"), nil)
      end
    end,
    recover = function(ctx)
      fight.guard(ctx, "recovery", false)
    end,
    remove = function(ctx, handle)
      ctx:remove(handle)
    end,
  }
end

---@param id string
---@param boss Boss
---@return table
local function handlers_of(id, boss)
  return {
    actor_spawned = function(ctx, event)
      local own, toughness = ctx.level_state, ctx.level_data.toughness
      if own.id and ctx:exists(own.id) then
        ctx:remove(event.actor)
        return
      end
      toughness = type(toughness) == "number" and math.min(math.max(toughness, 0), 10) or 1
      own.full = math.max(math.floor(boss.health * toughness + 0.5), 9) -- no hit can then skip a phase
      own.id, own.health, own.phase, own.busy = event.actor, own.full, 1, true
      own.x, own.y, own.home_x, own.lair_y = event.x, event.y - 70, event.x, event.y
      own.age, own.clock, own.pace = 0, 0, 0
      own.guards, own.spawned, own.behind = {}, {}, {}
      for index, kind in ipairs(boss.behind or {}) do
        for _, actor in ipairs(ctx:all_actors(kind)) do
          own.behind[index], own.spawned[#own.spawned + 1] = actor.id, actor.id
        end
      end
      ctx:set_actor(own.id, { y = own.y, opacity = 0 })
      fight.guard(ctx, "change", true)
      show_health(ctx, boss)
      ctx:sound("boss_entrance")
      ctx:every(STEP, "step", nil, own.id)
      ctx:after(WATCH_EVERY, "watch", id, "run")
      plan(ctx, ENTRANCE, "arrive")
      if boss.enter then
        boss.enter(ctx, own)
      end
    end,
    actor_hit = function(ctx, event)
      take_hit(ctx, boss, event)
    end,
    actor_destroyed = function(ctx, event)
      if event.actor ~= ctx.level_state.id then
        return
      end
      call_off_attacks(ctx)
      for _, handle in ipairs(ctx.level_state.spawned) do
        local actor = ctx:actor(handle)
        if actor then
          ctx:sparks({ x = actor.x, y = actor.y, count = 8, color = boss.color })
          ctx:remove(handle)
        end
      end
      ctx:hud(ctx:text("hud-boss"), nil)
      ctx:spawn_actor(id .. "_wreck", { x = event.x, y = event.y, pose = "dying" })
    end,
    level_cleared = function(ctx)
      ctx:hud(ctx:text("hud-boss"), nil)
    end,
  }
end

---@param id string
---@param boss Boss
function fight.define(id, boss)
  game.actor(id, {
    name = boss.name,
    description = boss.description,
    color = boss.color,
    width = boss.picture.width,
    height = boss.picture.height,
    art = boss.picture.parts,
    shape = "none",
    hits = SCALE,
    show_hits = false,
    bar = false,
    required = true,
    edges = "leave",
    hit_sound = "clank",
    data = { boss = true },
    on = Sketch.merge(handlers_of(id, boss), boss.on),
    timers = Sketch.merge(timers_of(boss), boss.timers),
  })
  wreck.define(id .. "_wreck", boss)
  game.brick(id .. "_lair", {
    style = "none",
    on = {
      level_started = function(ctx)
        for index, lair in ipairs(ctx:all_bricks(id .. "_lair")) do
          ctx:remove(lair.id)
          if index == 1 then
            local x, y = lair.x, math.min(math.max(lair.y, HIGHEST), LOWEST)
            for _, kind in ipairs(boss.behind or {}) do
              ctx:spawn_actor(kind, { x = x, y = y, opacity = 0 })
            end
            ctx:spawn_actor(id, { x = x, y = y })
          end
        end
      end,
    },
  })
end

return fight
