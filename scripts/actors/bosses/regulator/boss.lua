-- The boss of the Clockwork world. Its shields, its pendulum and its attacks all move in time with one beat.
local fight = require("shared.boss.fight")
local parts = require("shared.boss.parts")

local HEALTH = 21
local BEAT = 8 * fight.STEP
local SHIELDS = { 2, 3, 4 } -- the number of pairs of shields, by phase
local TURN_PER_BEAT = { 15, -15, 22.5 } -- degrees that the shields turn on each beat, by phase
local PAIR_ANGLE, ORBIT_X, ORBIT_Y = 15, 146, 122
local LINKS, FIRST_LINK = 4, 90
-- The pendulum: the y of its lowest point, the degrees that it swings to each side, and its period in beats.
local BOB_Y, SWING, SWING_BEATS = 325, 52, 8
local SHOT_SECONDS = 2 * BEAT
-- The centres of its bells and its large gears, as shares of its size.
local CORNERS = { { -0.34, -0.35 }, { 0.34, -0.35 }, { -0.36, 0.36 }, { 0.36, 0.36 } }

---@param ctx Ctx
---@param state Fight
---@param index integer
---@return number x
---@return number y
local function corner_place(ctx, state, index)
  local boss = assert(ctx:actor(state.id))
  return state.x + CORNERS[index][1] * boss.width, state.y + CORNERS[index][2] * boss.height
end

---@param state Fight
---@param index integer
---@return number x
---@return number y
local function shield_place(state, index)
  local angle = math.rad(state.turn + 720 / state.shield_count * ((index - 1) // 2) + PAIR_ANGLE * (index % 2))
  return state.x + ORBIT_X * math.sin(angle), state.y - ORBIT_Y * math.cos(angle)
end

---@param ctx Ctx
---@param state Fight
local function swing(ctx, state)
  local angle = math.rad(SWING) * math.sin(2 * math.pi * state.age / (SWING_BEATS * BEAT))
  local length = BOB_Y - state.lair_y
  for index, piece in ipairs(state.pendulum) do
    local along = index > LINKS and length or FIRST_LINK + (length - 30 - FIRST_LINK) * (index - 1) / (LINKS - 1)
    local look = { angle = -math.deg(angle), opacity = state.opacity }
    fight.steer(ctx, piece, state.x + along * math.sin(angle), state.y + along * math.cos(angle), look)
  end
end

fight.define("regulator", {
  name = "Regulator",
  description = "A clock whose shields, pendulum and shots all keep to its beat.",
  color = "#ffd27a",
  health = HEALTH,
  beat = BEAT,
  picture = require("actors.bosses.regulator.picture"),
  enter = function(ctx, state)
    state.turn, state.notch, state.shields, state.pendulum, state.corners = 0, 0, {}, {}, {}
    for index = 1, #CORNERS do
      local x, y = corner_place(ctx, state, index)
      state.corners[index] = fight.spawn(ctx, "regulator_corner", { x = x, y = y })
    end
    for index = 1, LINKS + 1 do
      local kind = index > LINKS and "regulator_bob" or "regulator_link"
      state.pendulum[index] = fight.spawn(ctx, kind, { x = state.x, y = state.y + 100, opacity = 0 })
    end
    ctx:every(BEAT, "beat", nil, state.id)
  end,
  move = function(ctx, state)
    state.x = ctx.width / 2 + (state.home_x - ctx.width / 2) / (1 + state.clock) + 90 * math.sin(0.3 * state.clock)
    state.y, state.lean = state.home_y, state.pose == "windup" and 3 * math.sin(20 * state.age) or 0
    state.turn = state.turn + 0.5 * (state.notch - state.turn)
    for index, shield in ipairs(state.shields) do
      fight.steer(ctx, shield, shield_place(state, index))
    end
    for index, corner in ipairs(state.corners) do
      local x, y = corner_place(ctx, state, index)
      fight.steer(ctx, corner, x, y, { shielded = next(state.guards) ~= nil })
    end
    swing(ctx, state)
  end,
  begin_phase = function(ctx, state)
    state.shield_count = 2 * SHIELDS[state.phase]
    for index = 1, state.shield_count do
      local x, y = shield_place(state, index)
      if state.shields[index] then
        ctx:remove(state.shields[index])
      end
      state.shields[index] = fight.spawn(ctx, "regulator_shield", { x = x, y = y })
    end
  end,
  timers = {
    beat = function(ctx)
      local state = ctx.level_state
      state.notch, state.tock = state.notch + TURN_PER_BEAT[state.phase], not state.tock
      -- The tick is heard only while the boss is busy, to help the player time an attack. A constant tick would clash
      -- with the music.
      if state.busy then
        ctx:sound("boss_tick", { x = state.x, pitch = state.tock and -5 or 0 })
      end
    end,
  },
  attacks = {
    {
      phase = 1,
      sound = "boss_throw",
      width = 44,
      gap = BEAT,
      aim = function(ctx)
        return parts.row(ctx, 4, 190)
      end,
      strike = function(ctx, state, x)
        local across, down = x - state.x, ctx:paddle().y - state.y - 44
        local angle, distance = math.deg(math.atan(across, -down)), math.sqrt(across * across + down * down)
        local speed = distance / SHOT_SECONDS
        ctx:fire({ x = state.x, y = state.y + 44, angle = angle, speed = speed, radius = 6, hostile = true })
        return SHOT_SECONDS
      end,
    },
    {
      phase = 2,
      sound = "boss_chime",
      width = 44,
      aim = function(ctx)
        return parts.row(ctx, 4, 200)
      end,
      strike = function(ctx, state, x)
        local bell = { x = state.x + (x < state.x and -58 or 58), y = state.y - 59 }
        ctx:ring(bell.x, bell.y, 120)
        return parts.throw(ctx, "regulator_cog", bell, x, 3 * BEAT)
      end,
    },
    {
      phase = 3,
      sound = "boss_chime",
      width = 70,
      gap = BEAT,
      aim = function(ctx)
        return parts.from_wall(ctx, 4, 90)
      end,
      strike = function(ctx, _, x)
        return parts.throw(ctx, "regulator_weight", { x = x, y = -28 }, x, 2 * BEAT)
      end,
    },
  },
})
