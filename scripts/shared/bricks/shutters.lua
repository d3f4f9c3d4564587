-- A shutter is a brick while it is shut, and an outline that balls ignore while it is open.
local placed = require("shared.bricks.placed")

local shutters = {}

local BEAT = 3.5 -- Seconds spent open, and also seconds spent shut. A level's `data.beat` overrides it.
local SHORTEST_BEAT = 1.5
local WARNING = 0.9

---@class Shutter
---@field name string
---@field description string
---@field color string
---@field starts_open boolean
---@field slats ArtPart[]

---@param shutter Shutter
---@return ArtPart[] shut
---@return ArtPart[] open
local function draw(shutter)
  local shut = { { corner = 1.5, fill = 0.05, fill_to = 0.02, rim = 0.9, stroke = 1.3 } }
  local open = {
    { corner = 1.5, fill = 0, rim = 0.14, stroke = 1 },
    { x = 0.47, width = 0.05, height = 0.5, fill = 0.5, mirror = true },
    { corner = 1.5, glow = true, fill = 0.06, rim = 1.3, pulse = 2.2, pose = "warning" },
  }
  for _, slat in ipairs(shutter.slats) do
    local solid, faint = { fill = 0.7, fill_to = 0.2 }, { fill = 0.16, glow = true, pulse = 2.2, pose = "warning" }
    for key, value in pairs(slat) do
      solid[key], faint[key] = value, value
    end
    shut[#shut + 1], open[#open + 1] = solid, faint
  end
  return shut, open
end

---Declares a kind of shutter: the brick `id`, and the actor `<id>_outline`.
---@param id string
---@param shutter Shutter
function shutters.declare(id, shutter)
  local outline = id .. "_outline"
  local shut_art, open_art = draw(shutter)

  ---@param ctx Ctx
  ---@return number seconds
  local function beat(ctx)
    local seconds = ctx.level_data.beat
    return type(seconds) == "number" and math.max(seconds, SHORTEST_BEAT) or BEAT
  end

  ---@param ctx Ctx
  local function open(ctx)
    for _, brick in ipairs(ctx:all_bricks(id)) do
      local place = { x = brick.x, y = brick.y, width = brick.width, height = brick.height, color = brick.color }
      local actor = ctx:spawn_actor(outline, place)
      placed.take(ctx, brick)
      placed.remember(ctx, actor, brick)
      placed.copy_shape(ctx, actor, brick)
      placed.ride(ctx, actor, brick)
      ctx:state_for(actor).color = brick.color
    end
    local warning = ctx:after(beat(ctx) - WARNING, "warn", nil, "level")
    ctx.level_state.timers = { warning, ctx:after(beat(ctx), "shut", nil, "level") }
  end

  ---@param ctx Ctx
  local function warn(ctx)
    for _, actor in ipairs(ctx:all_actors(outline)) do
      ctx:set_actor(actor.id, { pose = "warning" })
    end
  end

  ---@param ctx Ctx
  local function shut(ctx)
    local x
    for _, actor in ipairs(ctx:all_actors(outline)) do
      local cell = ctx:state_for(actor.id)
      local added = cell.template and ctx:spawn_brick(id, cell.template)
      if added or cell.column and ctx:add_brick(id, cell.column, cell.row, cell.color) then
        x = actor.x
        ctx:remove(actor.id)
      else -- Something has taken its cell, so it stays open until the next beat.
        ctx:set_actor(actor.id, { pose = "" })
      end
    end
    if x then
      ctx:sound("brick_shutter", { x = x, pitch = shutter.starts_open and -5 or 0 })
    end
    ctx.level_state.timers = { ctx:after(beat(ctx), "open", nil, "level") }
  end

  --- Starts the beat. An edit starts it again for both kinds of shutter, so that they still take turns.
  ---@param ctx Ctx
  local function start(ctx)
    for _, timer in ipairs(ctx.level_state.timers or {}) do
      ctx:remove(timer)
    end
    local first_step = shutter.starts_open and open or shut
    first_step(ctx)
  end

  game.brick(id, {
    name = shutter.name,
    description = shutter.description,
    unbreakable = true,
    color = shutter.color,
    style = "none",
    art = shut_art,
    hit_sound = "clank",
    timers = { open = open, warn = warn, shut = shut, follow = placed.follow },
    on = placed.handlers(id, outline, start),
  })
  game.actor(outline, { unbreakable = true, contact = "ignore", color = shutter.color, shape = "none", art = open_art })
end

return shutters
