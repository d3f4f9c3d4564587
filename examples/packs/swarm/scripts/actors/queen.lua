-- The boss. She changes her attack as she weakens.
local attacks = require("attacks")

local HITS = 120
local STING_SPEED = 220 -- units a second
local FAN_STEP = 17 -- degrees between stings
local PHASES = { -- A phase starts when her health is down to `hits`. `every` is the seconds between attacks.
  { hits = HITS, speed = 70, every = 1.1, fan = 1 },
  { hits = 80, speed = 105, every = 1.5, fan = 3, wasps = 2 },
  { hits = 40, speed = 150, every = 1.3, fan = 5, wasps = 4, sprite = "queen_angry" },
}

---@param ctx Ctx
---@param queen Actor
---@param number integer
local function enter_phase(ctx, queen, number)
  local state, phase = ctx:state_for(queen.id), PHASES[number]
  if state.timer then
    ctx:remove(state.timer)
    ctx:shake(10)
    ctx:sound("buzz", { pitch = -12 })
  end
  state.phase, state.timer = number, ctx:every(phase.every, "attack", phase.fan)
  ctx:set_actor(queen.id, { vx = queen.vx < 0 and -phase.speed or phase.speed, sprite = phase.sprite })
  for index = 1, phase.wasps or 0 do
    ctx:spawn_actor("wasp", { x = ctx.width * index / (phase.wasps + 1), y = 40 })
  end
end

---@param ctx Ctx
---@param hits_left integer
local function show_health(ctx, hits_left)
  ctx:hud(ctx:text("hud-queen"), hits_left > 0 and math.ceil(100 * hits_left / HITS) .. "%" or nil, "#ff6f91")
end

game.actor("queen", {
  name = "Queen",
  sprite = "queen",
  color = "#ff6f91",
  width = 150,
  height = 102,
  collider = { shape = "box", corner = 40 },
  hits = HITS,
  hit_points = 5,
  points = 3000,
  required = true,
  break_sound = "blast",
  timers = {
    hide_health_if_gone = function(ctx)
      if #ctx:all_actors("queen") == 0 then
        show_health(ctx, 0)
      end
    end,
    attack = function(ctx, fan)
      local queen = assert(ctx:actor())
      for index = 1, fan do
        attacks.sting(ctx, queen, attacks.aim(ctx, queen) + FAN_STEP * (index - (fan + 1) / 2), STING_SPEED)
      end
    end,
  },
  on = {
    actor_spawned = function(ctx)
      enter_phase(ctx, assert(ctx:actor()), 1)
      show_health(ctx, HITS)
    end,
    actor_hit = function(ctx, event)
      show_health(ctx, event.hits_left)
      local queen = ctx:actor() -- nil after the last hit
      local number = ctx:state_for(event.actor).phase + 1
      if queen and PHASES[number] and event.hits_left <= PHASES[number].hits then
        enter_phase(ctx, queen, number)
      end
    end,
    level_edited = function(ctx)
      ctx:after(0, "hide_health_if_gone", nil, "level") -- The formation may be about to remove her.
    end,
    actor_destroyed = function(ctx, event)
      event.sparks, event.shake = 600, 20
      ctx:clear_level() -- The level ends even if her wasps are still alive.
    end,
  },
})
