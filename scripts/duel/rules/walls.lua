-- Gives each wall brick to the seat whose goal is nearest, and breaks and mends the walls. Other bricks grow back.
local seats = require("duel.seats")

local WALL = "base:duel_wall"
local REGROW = game.tunable("seconds to grow back", 9, { min = 1, max = 60 })
local COLLAPSE_STEP = 0.05 -- seconds between the bricks of a seat that is out

game.event("duel_mend_wall", { description = "Emit it to put `count` bricks back in the wall of `seat`." })
game.event("duel_break_wall", { description = "Emit it to break `count` bricks in the wall of `seat`." })

---@class Slot a place in a wall
---@field id integer the handle of the brick that is there, or that last was
---@field template BrickChanges

--- Picks some of a wall's places at random.
---@param ctx Ctx
---@param order { seat: integer, count: integer }
---@param is_standing boolean whether to pick from those that have a brick, or from the gaps
---@return Slot[]
local function pick(ctx, order, is_standing)
  local slots = {}
  for _, slot in ipairs(ctx.level_state.walls[order.seat] or {}) do
    slots[#slots + 1] = ctx:exists(slot.id) == is_standing and slot or nil
  end
  while #slots > math.max(order.count, 0) do
    table.remove(slots, ctx:random(#slots))
  end
  return slots
end

---@param ctx Ctx
---@param template BrickChanges
---@return integer? brick
local function rebuild(ctx, template)
  local id = ctx:spawn_brick(template.kind, template) --[[@as integer|false]]
  local brick = id and ctx:brick(id)
  if brick then
    ctx:ring(brick.x, brick.y, 30, brick.color)
  end
  return id or nil
end

---@param ctx Ctx
local function take_stock(ctx)
  local all, goals, walls, others = ctx:seats(), seats.goals(ctx), {}, {}
  for seat = 1, ctx.seat_count do
    walls[seat] = {}
  end
  for _, brick in ipairs(ctx:all_bricks()) do
    local goal = brick.kind == WALL and seats.nearest_goal(goals, brick)
    local owner = goal and all[goal.seat]
    if owner then
      ctx:set_brick(brick.id, { color = owner.color })
      table.insert(walls[owner.seat], { id = brick.id, template = ctx:brick_template(brick.id) })
    elseif brick.kind ~= WALL and brick.hits_left then
      others[brick.id] = ctx:brick_template(brick.id)
    end
  end
  ctx.level_state.walls, ctx.level_state.others = walls, others
end

game.rule("duel_walls", {
  modes = { "duel" },
  timers = {
    regrow = function(ctx, template)
      local id = rebuild(ctx, template)
      if id then
        ctx.level_state.others[id] = template
      end
    end,
    collapse = function(ctx, brick)
      ctx:break_brick(brick)
    end,
  },
  on = {
    level_started = take_stock,
    brick_broken = function(ctx, event)
      local others = ctx.level_state.others
      if others[event.brick] then
        ctx:after(REGROW, "regrow", others[event.brick], "level")
        others[event.brick] = nil
      end
    end,
    duel_mend_wall = function(ctx, event)
      for _, slot in ipairs(pick(ctx, event.data, false)) do
        slot.id = rebuild(ctx, slot.template) or slot.id
      end
      ctx:sound("brick_heal")
    end,
    duel_break_wall = function(ctx, event)
      for _, slot in ipairs(pick(ctx, event.data, true)) do
        ctx:break_brick(slot.id)
      end
    end,
    seat_out = function(ctx, event)
      for index, slot in ipairs(pick(ctx, { seat = event.seat, count = math.maxinteger }, true)) do
        ctx:after(index * COLLAPSE_STEP, "collapse", slot.id, slot.id)
      end
    end,
  },
})
