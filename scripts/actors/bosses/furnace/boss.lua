-- The boss of the foundry. It can be hurt only while its doors are open: they open by turns, and at any blast.
local fight = require("shared.boss.fight")
local parts = require("shared.boss.parts")

local COLOR = "#ff9450"
local HEALTH = 21
local SHUT_FOR = { 4, 4.5, 5 } -- seconds, by phase
local OPEN_FOR, BLOWN_OPEN_FOR = 6, 9
local STRAIN = 1 -- seconds for which the doors glow before they move
local DOOR_SHUT, DOOR_OPEN, DOOR_Y = 27, 80, 41
local KEG_FROM_WALL, KEG_Y = 150, 290
local TRAVEL = { 60, 110, 140 } -- to each side, by phase

---@param ctx Ctx
---@param open boolean
---@param seconds number
local function set_doors(ctx, open, seconds)
  local own = ctx.level_state
  if own.door_timer then
    ctx:remove(own.door_timer)
  end
  if own.open ~= open then
    ctx:sound("boss_creak", { x = own.x, pitch = open and 5 or 0 })
  end
  own.open, own.doors_move_at, own.door_timer = open, own.age + seconds, ctx:after(seconds, "doors", nil, own.id)
  fight.guard(ctx, "doors", not open)
end

---@param ctx Ctx
---@param own Fight
local function shut(ctx, own)
  set_doors(ctx, false, SHUT_FOR[own.phase])
  for side, x in ipairs({ KEG_FROM_WALL, ctx.width - KEG_FROM_WALL }) do
    if not (own.kegs[side] and ctx:exists(own.kegs[side])) then
      own.kegs[side] = fight.spawn(ctx, "furnace_keg", { x = x, y = KEG_Y })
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
  enter = function(ctx, own)
    own.kegs, own.doors, own.door_x, own.travel = {}, {}, DOOR_SHUT, 0
    for side = 1, 2 do
      own.doors[side] = fight.spawn(ctx, "furnace_door", { x = own.x, y = own.y, opacity = 0 })
    end
  end,
  move = function(ctx, own)
    own.travel = own.travel + 0.02 * (TRAVEL[own.phase] - own.travel)
    own.x = ctx.width / 2 + (own.home_x - ctx.width / 2) / (1 + own.clock) + own.travel * math.sin(0.4 * own.clock)
    own.y = own.home_y + (own.pose == "windup" and 2 * math.sin(24 * own.age) or 2 * math.sin(2 * own.age))
    own.door_x = own.door_x + 0.45 * ((own.open and DOOR_OPEN or DOOR_SHUT) - own.door_x)
    local pose = own.doors_move_at and own.doors_move_at - own.age < STRAIN and "straining" or ""
    for side, door in ipairs(own.doors) do
      local x = own.x + (2 * side - 3) * own.door_x
      fight.steer(ctx, door, x, own.y + DOOR_Y, { opacity = own.opacity, pose = pose })
    end
  end,
  begin_phase = shut,
  on = {
    blast = function(ctx, event)
      local own = ctx.level_state
      if own.doors_move_at then
        if not own.open then
          ctx:beam({ x = event.data.x, y = event.data.y, to_x = own.x, to_y = own.y + DOOR_Y, jagged = true })
          ctx:popup(ctx:text("boss-blown-open"), own.x, own.y + 120, COLOR)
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
      aim = function(ctx, own)
        return parts.row(ctx, math.min(own.phase, 2), 300)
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
      strike = function(ctx, own, x)
        return parts.throw(ctx, "furnace_coal", { x = own.x + (x < own.x and -76 or 76), y = own.y - 80 }, x, 1.7)
      end,
    },
    {
      phase = 3,
      sound = "boss_gush",
      width = 66,
      gap = 0.22,
      aim = function(ctx)
        return parts.march(ctx, 4, 76)
      end,
      strike = flame,
    },
  },
})
