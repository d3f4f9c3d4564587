-- The boss of the Carnival. Each phase is an act, with props that circle him: juggling balls, a burning hoop, and then
-- what is left of the hoop with fireworks in its gaps.
local Sketch = require("shared.boss.sketch")
local fight = require("shared.boss.fight")
local floor = require("shared.boss.floor")
local parts = require("shared.boss.parts")

local COLOR, GOLD, DANGER = "#ff78b8", "#ffd27a", "#ff5468"
local HEALTH = 39
local ORBIT = require("actors.bosses.ringmaster.parts").HOOP_RADIUS
local STROLL, ROUND_STROLL = 190, 50 -- how far he walks to each side, in a plain field and in a round one
local RESTOCK = 9 -- seconds between his replacing the props that are gone
local KNIFE_SECONDS, CRACK_SECONDS, FOUNTAIN_SECONDS = 1.1, 0.25, 0.7
local HAND_X, HAND_Y = 98, 78 -- where a glove is as he attacks
local BALL_COLORS = { "#5fe8ff", "#ffd84f", "#9dff7a", "#ff78b8", "#c88cff" }

local BALL, HOOP, FIREWORK = "ringmaster_ball", "ringmaster_hoop", "ringmaster_firework"
-- For each phase, the degrees a second at which the props circle, and each prop's kind and angle.
local ACTS = {
  { spin = 50, props = { { BALL, 0 }, { BALL, 72 }, { BALL, 144 }, { BALL, 216 }, { BALL, 288 } } },
  { spin = -32, props = { { HOOP, 0 }, { HOOP, 120 }, { HOOP, 240 } } },
  {
    spin = 44,
    props = { { HOOP, 0 }, { FIREWORK, 68 }, { FIREWORK, 112 }, { HOOP, 180 }, { FIREWORK, 248 }, { FIREWORK, 292 } },
  },
}

---@param state Fight
---@param index integer
---@return ActorChanges
local function prop_place(state, index)
  local angle = state.turn + ACTS[state.act].props[index][2]
  local x, y = Sketch.polar(ORBIT, angle)
  return { x = state.x + x, y = state.y + y, angle = (angle + 180) % 360 - 180 }
end

---@param ctx Ctx
---@param state Fight
local function restock(ctx, state)
  for index, prop in ipairs(ACTS[state.act].props) do
    if not (state.props[index] and ctx:exists(state.props[index])) then
      local place = prop_place(state, index)
      place.color = prop[1] == BALL and BALL_COLORS[index] or nil
      state.props[index] = fight.spawn(ctx, prop[1], place)
      ctx:ring(place.x, place.y, 44, GOLD)
    end
  end
end

--- Fills the empty places in the level's group `audience`, if it has one, but gives no prize twice.
---@param ctx Ctx
local function seat_audience(ctx)
  local group = ctx:group("audience")
  if not group then
    return
  end
  for _, seat in ipairs(ctx:drawn_group_bricks(group.id)) do
    local is_empty = #ctx:bricks_in({ x = group.x + seat.local_x, y = group.y + seat.local_y, radius = 1 }) == 0
    if is_empty and seat.kind ~= "base:prize" then
      ctx:spawn_brick(seat.kind, seat)
    end
  end
end

--- The glove that is nearer to a point.
---@param state Fight
---@param point { x: number }
---@return Point
local function hand_towards(state, point)
  return { x = state.x + (point.x < state.x and -HAND_X or HAND_X), y = state.y + HAND_Y }
end

fight.define("ringmaster", {
  name = "Ringmaster",
  description = "Steal the balls that he juggles, shoot through his hoop, and turn his fireworks on him.",
  color = COLOR,
  health = HEALTH,
  picture = require("actors.bosses.ringmaster.picture"),
  behind = { "ringmaster_stage" },
  enter = function(ctx, state)
    state.turn, state.props, state.stroll = 0, {}, ctx:outline() and ROUND_STROLL or STROLL
  end,
  move = function(ctx, state)
    local middle = ctx.width / 2
    state.x = middle + (state.home_x - middle) / (1 + state.clock) + state.stroll * math.sin(0.4 * state.clock)
    state.y, state.lean = state.home_y + 5 * math.sin(2.2 * state.clock), 5 * math.sin(1.1 * state.clock)
    fight.steer(ctx, state.behind[1], state.x, state.y, { opacity = state.opacity })
    if state.act then
      state.turn = state.turn + ACTS[state.act].spin * fight.STEP
      for index, prop in ipairs(state.props) do
        local place = prop_place(state, index)
        fight.steer(ctx, prop, place.x, place.y, { angle = place.angle })
      end
    end
  end,
  begin_phase = function(ctx, state)
    for _, prop in ipairs(state.props) do
      ctx:remove(prop)
    end
    if state.restocking then
      ctx:remove(state.restocking)
    end
    state.act, state.props, state.restocking = state.phase, {}, ctx:every(RESTOCK, "restock", nil, state.id)
    restock(ctx, state)
    if state.phase > 1 then
      seat_audience(ctx)
    end
    ctx:sound("ringmaster_fanfare", { x = state.x, pitch = 2 * (state.phase - 1) })
  end,
  timers = {
    restock = function(ctx)
      restock(ctx, ctx.level_state)
    end,
  },
  attacks = {
    {
      phase = 1,
      sound = "boss_throw",
      width = 44,
      gap = 0.2,
      aim = function(ctx)
        return parts.row(ctx, 4, 190)
      end,
      strike = function(ctx, state, place)
        local hand = hand_towards(state, floor.point(ctx, place))
        return parts.throw(ctx, "ringmaster_knife", hand, place, KNIFE_SECONDS)
      end,
    },
    {
      phase = 2,
      sound = "ringmaster_whip",
      width = 64,
      gap = 0.3,
      aim = function(ctx)
        return parts.from_wall(ctx, 4, 70)
      end,
      strike = function(ctx, state, place)
        local at = floor.point(ctx, place)
        local hand = hand_towards(state, at)
        ctx:beam({ x = hand.x, y = hand.y, to_x = at.x, to_y = at.y, width = 4, jagged = true, color = DANGER })
        ctx:sparks({ x = at.x, y = at.y, count = 20, speed = 320, color = GOLD })
        ctx:shake(4)
        fight.spawn(ctx, "ringmaster_crack", { x = at.x, y = at.y }, CRACK_SECONDS)
        return CRACK_SECONDS
      end,
    },
    {
      phase = 3,
      sound = "firework_burst",
      width = 52,
      gap = 0.15,
      aim = function(ctx)
        return parts.row(ctx, 4, 205)
      end,
      strike = function(ctx, _, place)
        local height = ctx:definition("ringmaster_fountain").height
        local top, at = floor.point(ctx, place, height), floor.point(ctx, place, height / 2)
        fight.spawn(ctx, "ringmaster_fountain", { x = at.x, y = at.y, angle = at.angle }, FOUNTAIN_SECONDS)
        ctx:sparks({ x = top.x, y = top.y, count = 30, speed = 300, color = GOLD })
        return FOUNTAIN_SECONDS
      end,
    },
  },
})
