-- The boss of the Rift. It teleports among three places. From phase 2 it leaves decoys in the other two, and in phase
-- 3 it darkens the bricks.
local fight = require("shared.boss.fight")
local parts = require("shared.boss.parts")

local COLOR, BEAM_COLOR = "#c88cff", "#ff5468"
local HEALTH = 27
local PLACES = { 0.22, 0.5, 0.78 } -- shares of the field's width
local STAY_SECONDS = { 7, 6.5, 5.5 } -- seconds in one place, by phase
local GATE_SECONDS = 1.2 -- how long a gate marks a place where the boss may appear
local SKY_DARKNESS = { 0, 0.3, 0.8 } -- how dark the sky is, by phase
local DARKNESS = 0.85 -- how much the bricks are darkened in the last phase
local SWEEP, SWEEP_SECONDS = 320, 1.8

---@param ctx Ctx
---@param state Fight
---@param seconds number
local function plan_jump(ctx, state, seconds)
  if state.jump then
    ctx:remove(state.jump)
  end
  state.jump = ctx:after(seconds, "open_gates", nil, state.id)
end

---@param ctx Ctx
local function dismiss_decoys(ctx)
  for _, decoy in ipairs(ctx:all_actors("eclipse_decoy")) do
    ctx:remove(decoy.id)
  end
end

---@param ctx Ctx
---@param state Fight
local function draw_beam(ctx, state)
  local scorch = state.scorch and ctx:actor(state.scorch)
  if scorch then
    local eye_y = state.y - 14
    ctx:beam({ x = state.x, y = eye_y, to_x = scorch.x, to_y = scorch.y, width = 5, seconds = 0.2, color = BEAM_COLOR })
    ctx:sparks({ x = scorch.x, y = scorch.y, count = 3, color = BEAM_COLOR })
  end
end

fight.define("eclipse", {
  name = "Eclipse",
  description = "Jumps from place to place among decoys; only the true one opens its eye.",
  color = COLOR,
  health = HEALTH,
  picture = require("actors.bosses.eclipse.picture"),
  behind = { "eclipse_night" },
  enter = function(ctx, state)
    state.place, state.night = 2, 0
    ctx:set_actor(state.behind[1], { x = ctx.width / 2, y = ctx.height / 2, width = ctx.width, height = ctx.height })
  end,
  move = function(ctx, state)
    state.x, state.y = state.home_x, state.home_y + 8 * math.sin(1.1 * state.age)
    for _, decoy in ipairs(state.decoys or {}) do
      fight.steer(ctx, decoy.id, decoy.x, state.y)
    end
    if state.night < SKY_DARKNESS[state.phase] then
      state.night = state.night + 0.015
      ctx:set_actor(state.behind[1], { opacity = state.night })
    end
    draw_beam(ctx, state)
  end,
  begin_phase = function(ctx, state)
    plan_jump(ctx, state, state.phase == 1 and STAY_SECONDS[1] or 0.1)
    if state.phase == 3 then
      ctx:set_modifier("darkness", { add = DARKNESS }, state.id)
    end
  end,
  timers = {
    open_gates = function(ctx)
      local state = ctx.level_state
      if state.busy then
        plan_jump(ctx, state, 0.3)
        return
      end
      dismiss_decoys(ctx)
      state.away, state.place = true, (state.place + ctx:random(0, 1)) % #PLACES + 1
      for place, share in ipairs(PLACES) do
        local x = share * ctx.width
        if place == state.place or state.phase > 1 and math.abs(x - state.x) > 1 then
          fight.spawn(ctx, "eclipse_gate", { x = x, y = state.home_y }, GATE_SECONDS)
        end
      end
      ctx:after(GATE_SECONDS, "jump", nil, state.id)
    end,
    jump = function(ctx)
      local state = ctx.level_state
      ctx:ring(state.x, state.y, 130, COLOR)
      state.home_x, state.away, state.decoys = PLACES[state.place] * ctx.width, false, {}
      state.x = state.home_x
      ctx:set_actor(state.id, { x = state.x, vx = 0 })
      ctx:ring(state.x, state.y, 170, COLOR)
      ctx:sound("boss_warp", { x = state.x })
      for place, share in ipairs(PLACES) do
        if state.phase > 1 and place ~= state.place then
          local hits_left = ctx:actor(state.id).hits_left
          local decoy = { x = share * ctx.width, y = state.y, pose = "decoy", hits_left = hits_left }
          state.decoys[#state.decoys + 1] = { id = fight.spawn(ctx, "eclipse_decoy", decoy), x = decoy.x }
        end
      end
      plan_jump(ctx, state, STAY_SECONDS[state.phase])
    end,
  },
  attacks = {
    {
      phase = 1,
      sound = "boss_throw",
      width = 44,
      gap = 0.15,
      aim = function(ctx)
        return parts.row(ctx, 4, 200)
      end,
      strike = function(ctx, state, x)
        return parts.throw(ctx, "eclipse_star", { x = state.x, y = state.y + 60 }, x, 1.1)
      end,
    },
    {
      phase = 2,
      sound = "boss_beam",
      width = function(state)
        return (state.short_sweep or SWEEP) + 40
      end,
      gap = SWEEP_SECONDS - 0.5,
      aim = function(ctx, state)
        local sweep = math.min(math.max(parts.reach(ctx) - 40, 40), SWEEP)
        state.short_sweep = sweep < SWEEP and sweep or nil
        return { ctx:paddle().x < ctx.width / 2 and sweep / 2 + 20 or ctx.width - sweep / 2 - 20 }
      end,
      strike = function(ctx, state, x)
        -- The beam sweeps from the wall inwards, so that it cannot trap the paddle in a corner.
        local direction, sweep = x < ctx.width / 2 and 1 or -1, state.short_sweep or SWEEP
        local start = { x = x - direction * sweep / 2, y = ctx:paddle().y + 14, vx = direction * sweep / SWEEP_SECONDS }
        state.scorch = fight.spawn(ctx, "eclipse_scorch", start, SWEEP_SECONDS)
        return SWEEP_SECONDS
      end,
    },
    {
      phase = 3,
      sound = "boss_gush",
      width = 60,
      gap = 0.12,
      aim = function(ctx)
        return parts.row(ctx, 3, 240)
      end,
      strike = function(ctx, _, x)
        return parts.erupt(ctx, "eclipse_flare", x)
      end,
    },
  },
})
