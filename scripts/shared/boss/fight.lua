-- The code that all bosses share: the entrance, health, phases and the timing of attacks.
-- `fight.define(id, boss)` declares the actor `id`, its wreck, and the brick `<id>_lair`, which a level uses to place
-- the boss. A level's `data.toughness` multiplies the boss's health. A level can have one boss of each kind.
local Sketch = require("shared.boss.sketch")
local drops = require("shared.drops")
local floor = require("shared.boss.floor")
local placed = require("shared.bricks.placed")
local wreck = require("shared.boss.wreck")

local STEP = 1 / 15 -- seconds between updates of the boss's velocity
local CHECK_EVERY = 0.25 -- seconds between checks that the boss still exists
local ENTRANCE = 1.8 -- seconds
local HIT_COOLDOWN = 0.6 -- seconds for which the boss is invulnerable after a hit
local PHASE_CHANGE = 1.8 -- seconds for which the boss is shielded between phases
local WIND_UP, FOLLOW_THROUGH = 1.1, 0.6 -- seconds before and after an attack strikes
local RESTS = { 4, 3.4, 2.8 } -- seconds between attacks, by phase
local PACES = { 1, 1.2, 1.45 } -- multipliers on the speed of its movement, by phase
local MAX_PER_HIT = 2
local HIT_POINTS, PHASE_POINTS = 50, 500
-- The range of y for the boss's centre. It leaves room for a ball to get above the boss, and time for the player to
-- reach a rebound.
local HIGHEST, LOWEST = 140, 170
local WARNING_Y = 30 -- the height of a warning above the bottom of the field
local HEAL_COLOR = "#96f06e"
local SCALE = 3 * Sketch.PHASE_HITS

---@class Attack
---@field phase integer the first phase in which the boss uses this attack
---@field sound string the sound that plays on each strike
---@field width number|fun(state: Fight): number the width of each warning
---@field gap number? seconds from one strike to the next
---@field aim fun(ctx: Ctx, state: Fight): number[] each place on the floor that it will strike
---@field strike fun(ctx: Ctx, state: Fight, x: number): number returns the seconds for which its warning must stay

---@class Boss
---@field name string
---@field description string
---@field color string
---@field wreck_color string? the colour of its wreck, if that differs from `color`
---@field health integer the hits that it takes at a toughness of 1
---@field picture Sketch
---@field attacks Attack[]
---@field beat number? a period in seconds. Wind-ups are lengthened so that attacks strike on a multiple of it
---@field behind string[]? kinds of actor that are drawn under the boss. Their handles are in `state.behind`
---@field move fun(ctx: Ctx, state: Fight) sets `state.x` and `state.y`, and steers its parts
---@field begin_phase fun(ctx: Ctx, state: Fight)
---@field enter fun(ctx: Ctx, state: Fight)?
---@field weakness (fun(ctx: Ctx, state: Fight, event: ActorHitEvent): boolean)? whether a hit does 1 extra damage
---@field on table?
---@field timers table?

--- A boss's `ctx.level_state`. Each boss's script adds fields of its own.
---@class Fight
---@field id integer the handle of the boss's actor
---@field x number where the boss will be at the next step
---@field y number
---@field home_x number
---@field home_y number
---@field clock number the time that drives movement. It runs faster in each phase, and stops during an attack
---@field phase integer
---@field busy boolean whether it is attacking or changing phase
---@field guards table<string, boolean> the reasons why it cannot be hurt
---@field [string] any

local fight = { STEP = STEP }

game.event("heal_boss", { description = "Gives each boss one point of health back, but never a phase." })

--- Spawns an actor that is removed when the boss dies.
---@param ctx Ctx
---@param kind string
---@param with ActorChanges
---@param seconds number? how long it stays
---@return integer
function fight.spawn(ctx, kind, with, seconds)
  local state, actor = ctx.level_state, ctx:spawn_actor(kind, with)
  local alive = { actor }
  for _, other in ipairs(state.spawned) do
    alive[#alive + 1] = ctx:exists(other) and other or nil
  end
  state.spawned = alive
  if seconds then
    ctx:after(seconds, "remove", actor, state.id)
  end
  return actor
end

--- Sets an actor's velocity and spin so that it reaches a point, and any `changes.angle`, by the next step. Setting
--- them directly would look jerky, and would skip the collision test against balls on the way.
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
    if changes.angle then
      changes.spin, changes.angle = ((changes.angle - actor.angle + 180) % 360 - 180) / STEP, nil
    end
    ctx:set_actor(handle, changes)
  end
end

--- Turns on or off one reason for the boss to be invulnerable. It can be hurt only while all of them are off.
---@param ctx Ctx
---@param reason string
---@param up boolean
function fight.guard(ctx, reason, up)
  local state = ctx.level_state
  state.guards[reason] = up or nil
  ctx:set_actor(state.id, { shielded = next(state.guards) ~= nil })
end

---@param ctx Ctx
---@param pose string
local function set_pose(ctx, pose)
  ctx.level_state.pose = pose
  ctx:set_actor(ctx.level_state.id, { pose = pose })
end

--- Converts the boss's health to its actor's `hits_left`. The actor has thousands of hits so that the engine never
--- destroys it in one heavy blow, and `take_hit` can decide the real damage.
---@param state Fight
---@return integer
local function actor_hits(state)
  return (SCALE * state.health + state.full - 1) // state.full
end

---@param ctx Ctx
---@param boss Boss
local function show_health(ctx, boss)
  local state = ctx.level_state
  local share = state.health / state.full
  ctx:set_actor(state.id, { hits_left = actor_hits(state) })
  local name = ctx:definition(assert(ctx:actor(state.id)).kind).name
  local style = { color = boss.color, prominence = "bar", title = name, segments = #RESTS }
  ctx:hud(ctx:text("hud-boss"), math.ceil(100 * share) .. "%", style, share)
end

--- Schedules the boss's next action, and cancels the one that was scheduled before.
---@param ctx Ctx
---@param seconds number
---@param name string
local function schedule(ctx, seconds, name)
  local state = ctx.level_state
  if state.plan then
    ctx:remove(state.plan)
  end
  state.plan = ctx:after(seconds, name, nil, state.id)
end

--- Removes the boss's hazards, warnings and hostile shots. Each warning owns the timer of its strike, so removing it
--- cancels the strike too.
---@param ctx Ctx
local function cancel_attacks(ctx)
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
  local state = ctx.level_state
  state.phase, state.busy, state.last_attack = state.phase + 1, true, nil
  cancel_attacks(ctx)
  fight.guard(ctx, "change", true)
  set_pose(ctx, "shielded")
  ctx:add_score(PHASE_POINTS)
  ctx:ring(state.x, state.y, 340, boss.color)
  ctx:sparks({ x = state.x, y = state.y, count = 70, speed = 520, color = boss.color })
  ctx:shake(12)
  ctx:sound("boss_roar", { x = state.x, pitch = 2 * (state.phase - 1) })
  ctx:popup(ctx:text("boss-phase-" .. state.phase), state.x, state.y + boss.picture.height / 2 + 90, "#ffffff")
  drops.random(ctx, state.x, state.y + boss.picture.height / 2, true)
  schedule(ctx, PHASE_CHANGE, "begin_phase")
end

---@param ctx Ctx
---@param boss Boss
---@param event ActorHitEvent
local function take_hit(ctx, boss, event)
  local state = ctx.level_state
  if not ctx:exists(event.actor) or event.actor ~= state.id then
    return
  end
  local dealt = actor_hits(state) - event.hits_left
  if dealt > 0 and not next(state.guards) then
    dealt = math.min(dealt, MAX_PER_HIT) + (boss.weakness and boss.weakness(ctx, state, event) and 1 or 0)
    state.health = math.max(state.health - dealt, 0)
    event.points, event.sparks, event.shake = event.points + HIT_POINTS * dealt, 22, 4
    ctx:sound("boss_hurt", { x = event.x })
    if state.health == 0 then
      ctx:destroy_actor(state.id)
      return
    end
    fight.guard(ctx, "recovery", true)
    ctx:after(HIT_COOLDOWN, "recover", nil, state.id)
    if 3 * state.health <= (3 - state.phase) * state.full then
      change_phase(ctx, boss)
    end
  end
  show_health(ctx, boss)
end

--- Returns the index of the next attack. Each phase opens with its new attack, then cycles through all the attacks
--- available so far.
---@param state Fight
---@param boss Boss
---@return integer
local function next_attack(state, boss)
  local known = 0
  for index, attack in ipairs(boss.attacks) do
    known = attack.phase <= state.phase and index or known
  end
  return state.last_attack and state.last_attack % known + 1 or known
end

--- Aims an attack. With several players, each attack goes for them in turn.
---@param ctx Ctx
---@param state Fight
---@param attack Attack
---@return number[]
local function aim(ctx, state, attack)
  if ctx.seat_count > 1 then
    local key = "target_of_" .. state.last_attack
    state[key] = (state[key] or state.last_attack) % ctx.seat_count + 1
    ctx:act_for(state[key])
  end
  local places = attack.aim(ctx, state)
  ctx:act_for(nil) -- What the boss throws belongs to no player.
  return places
end

---@param ctx Ctx
---@param boss Boss
local function wind_up(ctx, boss)
  local state, ball = ctx.level_state, ctx:all_balls(1)[1]
  -- The boss does not attack while it is teleporting, or while the ball is waiting to be launched.
  if state.away or ball and ball.held then
    schedule(ctx, 1, "wind_up")
    return
  end
  state.last_attack, state.busy = next_attack(state, boss), true
  local attack = boss.attacks[state.last_attack]
  local wait = WIND_UP + (boss.beat and -(state.age + WIND_UP) % boss.beat or 0)
  for index, x in ipairs(aim(ctx, state, attack)) do
    local width = type(attack.width) == "function" and attack.width(state) or attack.width
    ---@cast width number
    local at = floor.point(ctx, x, WARNING_Y)
    local warning = fight.spawn(ctx, "boss_warning", { x = at.x, y = at.y, angle = at.angle, width = width })
    ctx:after(wait + (index - 1) * (attack.gap or 0), "strike", { x = x, warning = warning }, warning)
  end
  set_pose(ctx, "windup")
  ctx:sound("boss_wind_up", { x = state.x })
  schedule(ctx, wait + FOLLOW_THROUGH, "rest")
end

--- Clears away the parts and the state of a boss that was removed without dying, as an edit to its level can do.
---@param ctx Ctx
local function forget_fight(ctx)
  local state = ctx.level_state
  if state.id and state.health > 0 then
    for _, handle in ipairs(state.spawned) do
      ctx:remove(handle)
    end
    for key in pairs(state) do
      state[key] = nil
    end
  end
end

---@param boss Boss
---@return table
local function timers_of(boss)
  return {
    step = function(ctx)
      local state = ctx.level_state
      state.age = state.age + STEP
      state.pace = state.pace + 0.2 * ((state.busy and 0 or PACES[state.phase]) - state.pace)
      state.clock = state.clock + state.pace * STEP
      local to_go = math.max(1 - state.age / ENTRANCE, 0)
      state.home_y, state.opacity = state.lair_y - 70 * to_go * to_go, 1 - to_go
      boss.move(ctx, state)
      fight.steer(ctx, state.id, state.x, state.y, { angle = state.lean, opacity = state.opacity })
    end,
    arrive = function(ctx)
      local state = ctx.level_state
      ctx:ring(state.x, state.y, 300, boss.color)
      ctx:shake(9)
      ctx:sound("boss_roar", { x = state.x })
      set_pose(ctx, "attack")
      schedule(ctx, FOLLOW_THROUGH, "begin_phase")
    end,
    begin_phase = function(ctx)
      fight.guard(ctx, "change", false)
      boss.begin_phase(ctx, ctx.level_state)
      schedule(ctx, 0, "rest")
    end,
    rest = function(ctx)
      local state = ctx.level_state
      state.busy = false
      set_pose(ctx, "")
      schedule(ctx, state.last_attack and RESTS[state.phase] or 2, "wind_up")
    end,
    wind_up = function(ctx)
      wind_up(ctx, boss)
    end,
    strike = function(ctx, at)
      local state = ctx.level_state
      local attack = boss.attacks[state.last_attack]
      ctx:after(attack.strike(ctx, state, at.x), "remove", at.warning, state.id)
      ctx:sound(attack.sound, { x = at.x })
      set_pose(ctx, "attack")
      schedule(ctx, FOLLOW_THROUGH + (attack.gap or 0), "rest")
    end,
    -- Clears the health bar once the boss is gone. Skipping a level removes the boss without any event, so the run
    -- owns this timer and not the level.
    watch = function(ctx, kind)
      if #ctx:all_actors(kind) > 0 then
        ctx:after(CHECK_EVERY, "watch", kind, "run")
      else
        forget_fight(ctx)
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
      local state, toughness = ctx.level_state, ctx.level_data.toughness
      if state.id and ctx:exists(state.id) then
        ctx:remove(event.actor)
        return
      end
      forget_fight(ctx)
      toughness = type(toughness) == "number" and math.min(math.max(toughness, 0), 10) or 1
      -- With at least 9 health, no single hit can skip a phase.
      state.full = math.max(math.floor(boss.health * toughness + 0.5), 9)
      state.id, state.health, state.phase, state.busy = event.actor, state.full, 1, true
      state.x, state.y, state.home_x, state.lair_y = event.x, event.y - 70, event.x, event.y
      state.age, state.clock, state.pace = 0, 0, 0
      state.guards, state.spawned, state.behind = {}, {}, {}
      for index, kind in ipairs(boss.behind or {}) do
        -- A boss that has no lair comes without these parts.
        if #ctx:all_actors(kind) == 0 then
          ctx:spawn_actor(kind, { x = event.x, y = event.y, opacity = 0 })
        end
        for _, actor in ipairs(ctx:all_actors(kind)) do
          state.behind[index], state.spawned[#state.spawned + 1] = actor.id, actor.id
        end
      end
      ctx:set_actor(state.id, { y = state.y, opacity = 0 })
      fight.guard(ctx, "change", true)
      show_health(ctx, boss)
      ctx:sound("boss_entrance")
      ctx:every(STEP, "step", nil, state.id)
      ctx:after(CHECK_EVERY, "watch", id, "run")
      schedule(ctx, ENTRANCE, "arrive")
      if boss.enter then
        boss.enter(ctx, state)
      end
    end,
    actor_hit = function(ctx, event)
      take_hit(ctx, boss, event)
    end,
    heal_boss = function(ctx)
      local state = ctx.level_state
      if state.id and not state.guards.change and 3 * (state.health + 1) <= (4 - state.phase) * state.full then
        state.health = state.health + 1
        ctx:popup("+", state.x, state.y, HEAL_COLOR)
        ctx:ring(state.x, state.y, 110, HEAL_COLOR)
        show_health(ctx, boss)
      end
    end,
    actor_destroyed = function(ctx, event)
      if event.actor ~= ctx.level_state.id then
        return
      end
      cancel_attacks(ctx)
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
---@return table
local function lair_handlers(id, boss)
  local lair_kind = id .. "_lair"

  ---@param ctx Ctx
  local function summon(ctx)
    for _, lair in ipairs(ctx:all_bricks(lair_kind)) do
      placed.take(ctx, lair)
      if #ctx:all_actors(id) == 0 then
        local x, y = lair.x, math.min(math.max(lair.y, HIGHEST), LOWEST)
        for _, kind in ipairs(boss.behind or {}) do
          ctx:spawn_actor(kind, { x = x, y = y, opacity = 0 })
        end
        placed.remember(ctx, ctx:spawn_actor(id, { x = x, y = y }), lair)
        ctx.level_state.x, ctx.level_state.y, ctx.level_state.toughness = lair.x, lair.y, ctx.level_data.toughness
      end
    end
  end

  return {
    level_started = summon,
    -- The fight starts again only if the edit has changed the boss's place or its toughness.
    level_edited = function(ctx, event)
      local level = ctx.level_state
      placed.put_back(ctx, event, lair_kind, id, function(_, column, row)
        local at = column and ctx:cell_center(column, row)
        local has_moved = at and (not placed.drawn(ctx, lair_kind, column, row) or at.x ~= level.x or at.y ~= level.y)
        return not has_moved and ctx.level_data.toughness == level.toughness
      end)
      summon(ctx)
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
    collider = boss.picture.collider,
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
  game.brick(id .. "_lair", { style = "none", on = lair_handlers(id, boss) })
end

return fight
