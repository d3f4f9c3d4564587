-- Helpers that declare a boss's extra actors, and that aim and launch its attacks.
local Sketch = require("shared.boss.sketch")
local fight = require("shared.boss.fight")
local floor = require("shared.boss.floor")

local MARGIN = 40 -- the least distance from a wall to a place that is struck
local MIN_GAP = 80 -- the least distance between two strikes, on top of the paddle's width
local SHELTER = 24 -- the room that an attack from a wall leaves on a short track, on top of the paddle's width
local STRIKE_REACH = 35 -- from the middle of the widest strike to its edge

local parts = {}

--- Declares an actor that is only drawn and collides with nothing, unless `fields` say otherwise.
---@param id string
---@param picture Sketch
---@param fields table?
function parts.define(id, picture, fields)
  local look = { width = picture.width, height = picture.height, art = picture.parts, shape = "none", bar = false }
  local body = { collider = picture.collider, unbreakable = true, contact = "ignore", edges = "leave" }
  game.actor(id, Sketch.merge(look, body, fields))
end

---Declares an actor that dazes the paddle.
---@param id string
---@param picture Sketch
---@param fields table?
function parts.hazard(id, picture, fields)
  local on = {
    actor_touched = function(ctx)
      ctx:grant("dazed")
    end,
  }
  parts.define(id, picture, Sketch.merge({ bad = true, on = on }, fields))
end

--- Returns evenly spaced places on the floor, one of which is the paddle's. The paddle always fits between two of them.
---@param ctx Ctx
---@param count integer
---@param spacing number
---@return number[]
function parts.row(ctx, count, spacing)
  spacing = math.max(spacing, ctx:paddle().width + MIN_GAP)
  local left, right = floor.ends(ctx)
  local at, places = math.min(math.max(floor.place_of(ctx, ctx:paddle()), left + MARGIN), right - MARGIN), {}
  local before = math.max(count // 2, count - 1 - (right - MARGIN - at) // spacing)
  local first = at - spacing * math.min(before, (at - left - MARGIN) // spacing)
  for index = 1, count do
    local x = first + (index - 1) * spacing
    places[#places + 1] = x <= right - MARGIN + 1 and x or nil
  end
  return places
end

--- How far from its wall an attack can reach, and still leave room for a paddle that has only a part of the floor.
---@param ctx Ctx
---@return number
function parts.reach(ctx)
  if ctx.seat_count == 1 then
    return ctx.width
  end
  local left, right = table.unpack(ctx:track_ends())
  return floor.place_of(ctx, right) - floor.place_of(ctx, left) - ctx:paddle().width - SHELTER
end

--- Returns places that run inwards from the wall nearer to the paddle, which always has somewhere safe to go.
---@param ctx Ctx
---@param count integer
---@param spacing number
---@return number[]
function parts.from_wall(ctx, count, spacing)
  local from_left, reach, places = ctx:paddle().x < ctx.width / 2, parts.reach(ctx), {}
  local left, right = floor.ends(ctx)
  for index = 1, count do
    local along = MARGIN + (index - 1) * spacing
    if index == 1 or along + STRIKE_REACH <= reach then
      places[index] = from_left and left + along or right - along
    end
  end
  return places
end

---Throws an actor so that it comes down to the paddle's track at the place `x`.
---@param ctx Ctx
---@param kind string
---@param from Point
---@param x number
---@param seconds number
---@return number seconds
function parts.throw(ctx, kind, from, x, seconds)
  local gravity, to = ctx:definition(kind).gravity, floor.point(ctx, x)
  local vx, vy = (to.x - from.x) / seconds, (to.y - from.y) / seconds - gravity * seconds / 2
  local angle = gravity == 0 and -math.deg(math.atan(vx, vy)) or 0
  fight.spawn(ctx, kind, { x = from.x, y = from.y, vx = vx, vy = vy, angle = angle }, seconds + 0.5)
  return seconds
end

--- Launches an actor up through the floor. It rises by its own height and falls back, in a time set by its gravity.
---@param ctx Ctx
---@param kind string
---@param x number
---@return number seconds
function parts.erupt(ctx, kind, x)
  local column = ctx:definition(kind)
  local speed = math.sqrt(2 * column.gravity * column.height)
  fight.spawn(ctx, kind, { x = x, y = ctx.height + column.height / 2, vy = -speed })
  ctx:sparks({ x = x, y = ctx.height - 10, count = 18, speed = 380, color = column.color })
  ctx:shake(4)
  return speed / column.gravity
end

return parts
