-- The boss of the Foundry. It can be hurt only while its doors are open. They open and shut on a timer, and any blast
-- also opens them.
local fight = require("shared.boss.fight")
local parts = require("shared.boss.parts")

local COLOR = "#ff9450"
local HEALTH = 21
local SHUT_FOR = { 4, 4.5, 5 } -- seconds, by phase
local OPEN_FOR, BLOWN_OPEN_FOR = 6, 9
local DOOR_WARNING = 1 -- seconds for which the doors glow before they move
local DOOR_SHUT, DOOR_OPEN, DOOR_Y = 27, 80, 41
local KEG_FROM_WALL, KEG_Y = 150, 290
local TRAVEL = { 60, 110, 140 } -- how far the boss moves to each side, by phase

---@param ctx Ctx
---@param open boolean
---@param seconds number
local function set_doors(ctx, open, seconds)
  local state = ctx.level_state
  if state.door_timer then
    ctx:remove(state.door_timer)
  end
  if state.open ~= open then
    ctx:sound("boss_creak", { x = state.x, pitch = open and 5 or 0 })
  end
  state.open, state.doors_move_at = open, state.age + seconds
  state.door_timer = ctx:after(seconds, "doors", nil, state.id)
  fight.guard(ctx, "doors", not open)
end

---@param ctx Ctx
---@param state Fight
local function shut(ctx, state)
  set_doors(ctx, false, SHUT_FOR[state.phase])
  for side, x in ipairs({ KEG_FROM_WALL, ctx.width - KEG_FROM_WALL }) do
    if not (state.kegs[side] and ctx:exists(state.kegs[side])) then
      state.kegs[side] = fight.spawn(ctx, "furnace_keg", { x = x, y = KEG_Y })
    end
  end
end

---@param ctx Ctx
---@param _ Fight
---@param x number
---@return number
local function flame(ctx, _, x)
  return parts.erupt(ctx, "furnace_flame", x)
end

fight.define("furnace", {
  name = "Furnace",
  description = "Can be hurt only while its doors are open, and any explosion throws them wide.",
  color = COLOR,
  health = HEALTH,
  picture = require("actors.bosses.furnace.picture"),
  enter = function(ctx, state)
    state.kegs, state.doors, state.door_x, state.travel = {}, {}, DOOR_SHUT, 0
    for side = 1, 2 do
      state.doors[side] = fight.spawn(ctx, "furnace_door", { x = state.x, y = state.y, opacity = 0 })
    end
  end,
  move = function(ctx, state)
    state.travel = state.travel + 0.02 * (TRAVEL[state.phase] - state.travel)
    local middle = ctx.width / 2 + (state.home_x - ctx.width / 2) / (1 + state.clock)
    state.x = middle + state.travel * math.sin(0.4 * state.clock)
    state.y = state.home_y + (state.pose == "windup" and 2 * math.sin(24 * state.age) or 2 * math.sin(2 * state.age))
    state.door_x = state.door_x + 0.45 * ((state.open and DOOR_OPEN or DOOR_SHUT) - state.door_x)
    local pose = state.doors_move_at and state.doors_move_at - state.age < DOOR_WARNING and "straining" or ""
    for side, door in ipairs(state.doors) do
      local x = state.x + (2 * side - 3) * state.door_x
      fight.steer(ctx, door, x, state.y + DOOR_Y, { opacity = state.opacity, pose = pose })
    end
  end,
  begin_phase = shut,
  on = {
    blast = function(ctx, event)
      local state = ctx.level_state
      if state.doors_move_at then
        if not state.open then
          ctx:beam({ x = event.data.x, y = event.data.y, to_x = state.x, to_y = state.y + DOOR_Y, jagged = true })
          ctx:popup(ctx:text("boss-blown-open"), state.x, state.y + 120, COLOR)
        end
        set_doors(ctx, true, BLOWN_OPEN_FOR)
      end
    end,
  },
  timers = {
    doors = function(ctx)
      if ctx.level_state.open then
        shut(ctx, ctx.level_state)
      else
        set_doors(ctx, true, OPEN_FOR)
      end
    end,
  },
  attacks = {
    {
      phase = 1,
      sound = "boss_gush",
      width = 66,
      aim = function(ctx, state)
        return parts.row(ctx, math.min(state.phase, 2), 300)
      end,
      strike = flame,
    },
    {
      phase = 2,
      sound = "boss_throw",
      width = 44,
      gap = 0.2,
      aim = function(ctx)
        return parts.row(ctx, 4, 200)
      end,
      strike = function(ctx, state, x)
        return parts.throw(ctx, "furnace_coal", { x = state.x + (x < state.x and -76 or 76), y = state.y - 80 }, x, 1.7)
      end,
    },
    {
      phase = 3,
      sound = "boss_gush",
      width = 66,
      gap = 0.22,
      aim = function(ctx)
        return parts.from_wall(ctx, 4, 76)
      end,
      strike = flame,
    },
  },
})
