-- The boss of the clockwork. Its shields, its pendulum and its attacks all keep to one beat.
local fight = require("shared.boss.fight")
local parts = require("shared.boss.parts")

local HEALTH = 21
local BEAT = 8 * fight.STEP
local SHIELDS = { 2, 3, 4 } -- pairs, by phase
local NOTCHES = { 15, -15, 22.5 } -- degrees that the shields turn on each beat, by phase
local PAIR_ANGLE, ORBIT_X, ORBIT_Y = 15, 146, 122
local LINKS, FIRST_LINK = 4, 90
local BOB_Y, SWING, SWING_BEATS = 325, 52, 8 -- its lowest, its degrees to each side, and its period
local SHOT_SECONDS = 2 * BEAT

---@param own Fight
---@param index integer
---@return number x
---@return number y
local function shield_place(own, index)
  local angle = math.rad(own.turn + 720 / own.shield_count * ((index - 1) // 2) + PAIR_ANGLE * (index % 2))
  return own.x + ORBIT_X * math.sin(angle), own.y - ORBIT_Y * math.cos(angle)
end

---@param ctx Ctx
---@param own Fight
local function swing(ctx, own)
  local angle = math.rad(SWING) * math.sin(2 * math.pi * own.age / (SWING_BEATS * BEAT))
  local length = BOB_Y - own.lair_y
  for index, piece in ipairs(own.pendulum) do
    local along = index > LINKS and length or FIRST_LINK + (length - 30 - FIRST_LINK) * (index - 1) / (LINKS - 1)
    local look = { angle = -math.deg(angle), opacity = own.opacity }
    fight.steer(ctx, piece, own.x + along * math.sin(angle), own.y + along * math.cos(angle), look)
  end
end

fight.define("regulator", {
  name = "Regulator",
  description = "A clock whose shields, pendulum and shots all keep to its beat.",
  color = "#ffd27a",
  health = HEALTH,
  beat = BEAT,
  picture = require("actors.bosses.regulator.picture"),
  enter = function(ctx, own)
    own.turn, own.notch, own.shields, own.pendulum = 0, 0, {}, {}
    for index = 1, LINKS + 1 do
      local kind = index > LINKS and "regulator_bob" or "regulator_link"
      own.pendulum[index] = fight.spawn(ctx, kind, { x = own.x, y = own.y + 100, opacity = 0 })
    end
    ctx:every(BEAT, "beat", nil, own.id)
  end,
  move = function(ctx, own)
    own.x = ctx.width / 2 + (own.home_x - ctx.width / 2) / (1 + own.clock) + 90 * math.sin(0.3 * own.clock)
    own.y, own.lean = own.home_y, own.pose == "windup" and 3 * math.sin(20 * own.age) or 0
    own.turn = own.turn + 0.5 * (own.notch - own.turn)
    for index, shield in ipairs(own.shields) do
      fight.steer(ctx, shield, shield_place(own, index))
    end
    swing(ctx, own)
  end,
  begin_phase = function(ctx, own)
    own.shield_count = 2 * SHIELDS[own.phase]
    for index = 1, own.shield_count do
      local x, y = shield_place(own, index)
      if own.shields[index] then
        ctx:remove(own.shields[index])
      end
      own.shields[index] = fight.spawn(ctx, "regulator_shield", { x = x, y = y })
    end
  end,
  timers = {
    beat = function(ctx)
      local own = ctx.level_state
      own.notch, own.tock = own.notch + NOTCHES[own.phase], not own.tock
      if own.busy then -- it counts the player in; all the time, it would fight the music
        ctx:sound("boss_tick", { x = own.x, pitch = own.tock and -5 or 0 })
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
      strike = function(ctx, own, x)
        local across, down = x - own.x, ctx:paddle().y - own.y - 44
        local angle, distance = math.deg(math.atan(across, -down)), math.sqrt(across * across + down * down)
        local speed = distance / SHOT_SECONDS
        ctx:fire({ x = own.x, y = own.y + 44, angle = angle, speed = speed, radius = 6, hostile = true })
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
      strike = function(ctx, own, x)
        local bell = { x = own.x + (x < own.x and -58 or 58), y = own.y - 59 }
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
        return parts.march(ctx, 4, 90)
      end,
      strike = function(ctx, _, x)
        return parts.throw(ctx, "regulator_weight", { x = x, y = -28 }, x, 2 * BEAT)
      end,
    },
  },
})
