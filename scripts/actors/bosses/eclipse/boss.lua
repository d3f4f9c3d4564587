-- The boss of the rift. It jumps among three places, then leaves decoys in the other two, then puts out the light.
local fight = require("shared.boss.fight")
local parts = require("shared.boss.parts")

local COLOR, BEAM_COLOR = "#c88cff", "#ff5468"
local HEALTH = 27
local PLACES = { 0.22, 0.5, 0.78 } -- shares of the field's width
local STAYS = { 7, 6.5, 5.5 } -- seconds in one place, by phase
local GATE_SECONDS = 1.2 -- for which a gate shows where it may go
local NIGHTS = { 0, 0.3, 0.8 } -- how dark the sky is, by phase
local DARKNESS = 0.85 -- of the bricks, in the last phase
local SWEEP, SWEEP_SECONDS = 320, 1.8

---@param ctx Ctx
---@param own Fight
---@param seconds number
local function plan_jump(ctx, own, seconds)
  if own.jump then
    ctx:remove(own.jump)
  end
  own.jump = ctx:after(seconds, "open_gates", nil, own.id)
end

---@param ctx Ctx
local function dismiss_decoys(ctx)
  for _, decoy in ipairs(ctx:all_actors("eclipse_decoy")) do
    ctx:remove(decoy.id)
  end
end

---@param ctx Ctx
---@param own Fight
local function draw_beam(ctx, own)
  local scorch = own.scorch and ctx:actor(own.scorch)
  if scorch then
    local eye_y = own.y - 14
    ctx:beam({ x = own.x, y = eye_y, to_x = scorch.x, to_y = scorch.y, width = 5, seconds = 0.2, color = BEAM_COLOR })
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
  enter = function(ctx, own)
    own.place, own.night = 2, 0
    ctx:set_actor(own.behind[1], { x = ctx.width / 2, y = ctx.height / 2, width = ctx.width, height = ctx.height })
  end,
  move = function(ctx, own)
    own.x, own.y = own.home_x, own.home_y + 8 * math.sin(1.1 * own.age)
    for _, decoy in ipairs(own.decoys or {}) do
      fight.steer(ctx, decoy.id, decoy.x, own.y)
    end
    if own.night < NIGHTS[own.phase] then
      own.night = own.night + 0.015
      ctx:set_actor(own.behind[1], { opacity = own.night })
    end
    draw_beam(ctx, own)
  end,
  begin_phase = function(ctx, own)
    plan_jump(ctx, own, own.phase == 1 and STAYS[1] or 0.1)
    if own.phase == 3 then
      ctx:set_modifier("darkness", { add = DARKNESS }, own.id)
    end
  end,
  timers = {
    open_gates = function(ctx)
      local own = ctx.level_state
      if own.busy then
        plan_jump(ctx, own, 0.3)
        return
      end
      dismiss_decoys(ctx)
      own.away, own.place = true, (own.place + ctx:random(0, 1)) % #PLACES + 1
      for place, share in ipairs(PLACES) do
        local x = share * ctx.width
        if place == own.place or own.phase > 1 and math.abs(x - own.x) > 1 then
          fight.spawn(ctx, "eclipse_gate", { x = x, y = own.home_y }, GATE_SECONDS)
        end
      end
      ctx:after(GATE_SECONDS, "jump", nil, own.id)
    end,
    jump = function(ctx)
      local own = ctx.level_state
      ctx:ring(own.x, own.y, 130, COLOR)
      own.home_x, own.away, own.decoys = PLACES[own.place] * ctx.width, false, {}
      own.x = own.home_x
      ctx:set_actor(own.id, { x = own.x, vx = 0 })
      ctx:ring(own.x, own.y, 170, COLOR)
      ctx:sound("boss_warp", { x = own.x })
      for place, share in ipairs(PLACES) do
        if own.phase > 1 and place ~= own.place then
          local like = { x = share * ctx.width, y = own.y, pose = "decoy", hits_left = ctx:actor(own.id).hits_left }
          own.decoys[#own.decoys + 1] = { id = fight.spawn(ctx, "eclipse_decoy", like), x = like.x }
        end
      end
      plan_jump(ctx, own, STAYS[own.phase])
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
      strike = function(ctx, own, x)
        return parts.throw(ctx, "eclipse_star", { x = own.x, y = own.y + 60 }, x, 1.1)
      end,
    },
    {
      phase = 2,
      sound = "boss_beam",
      width = SWEEP + 40,
      gap = SWEEP_SECONDS - 0.5,
      aim = function(ctx)
        return { ctx:paddle().x < ctx.width / 2 and SWEEP / 2 + 20 or ctx.width - SWEEP / 2 - 20 }
      end,
      strike = function(ctx, own, x)
        local way = x < ctx.width / 2 and 1 or -1 -- from the wall inwards, so that nobody is cornered
        local start = { x = x - way * SWEEP / 2, y = ctx:paddle().y + 14, vx = way * SWEEP / SWEEP_SECONDS }
        own.scorch = fight.spawn(ctx, "eclipse_scorch", start, SWEEP_SECONDS)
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
