-- A portal is placed as a brick, and turns into an actor that balls can enter.
local looks = require("shared.bricks.looks")
local placed = require("shared.bricks.placed")

local portals = {}

local SIZE = 40
-- After this many trips in quick succession, a ball passes through a portal once, which breaks any loop.
local MAX_IN_A_ROW = 4
local TRIP_WINDOW = 2 -- seconds within which two trips count as successive

---@type ArtPart[]
local BASE_ART = {
  { shape = "round", size = 1.15, glow = true, fill = 0.3, blur = 10, pulse = 0.5 },
  { shape = "round", size = 1, color = looks.DARK },
  { shape = "round", size = 1, fill = 0, rim = 1.8, stroke = 2 },
}

---@param ctx Ctx
---@param event ActorHitEvent
local function teleport(ctx, event)
  local mouths = ctx:all_actors(event.kind)
  if not event.ball or not ctx:exists(event.ball) or #mouths < 2 then
    return
  end
  local trips = ctx:state_for(event.ball)
  trips.count = trips.time and ctx.time - trips.time < TRIP_WINDOW and trips.count + 1 or 1
  trips.time = ctx.time
  if trips.count > MAX_IN_A_ROW then
    trips.count = 0
    return
  end
  for index, from in ipairs(mouths) do
    if from.id == event.actor then
      local to, color = mouths[index % #mouths + 1], ctx:definition(event.kind).color
      -- A ball that starts inside an actor leaves it without a hit, so it is not sent straight back.
      ctx:set_ball(event.ball, { x = to.x, y = to.y })
      ctx:beam({ x = from.x, y = from.y, to_x = to.x, to_y = to.y, width = 2, seconds = 0.35, color = color })
      ctx:ring(to.x, to.y, 52, color)
    end
  end
end

---Declares a kind of portal: the brick `id`, and the actor `<id>_mouth`.
---@param id string
---@param portal { name: string, description: string, color: string, pattern: ArtPart[] }
function portals.declare(id, portal)
  local mouth, art = id .. "_mouth", looks.join(BASE_ART, portal.pattern)
  game.brick(id, {
    name = portal.name,
    description = portal.description,
    unbreakable = true,
    color = portal.color,
    style = "none",
    collider = { shape = "circle" },
    art = art,
    timers = { follow = placed.follow },
    on = placed.handlers(id, mouth, function(ctx)
      for _, brick in ipairs(ctx:all_bricks(id)) do
        placed.take(ctx, brick)
        local actor = ctx:spawn_actor(mouth, { x = brick.x, y = brick.y, color = brick.color })
        placed.remember(ctx, actor, brick)
        placed.ride(ctx, actor, brick)
      end
    end),
  })
  game.actor(mouth, {
    unbreakable = true,
    contact = "pass",
    width = SIZE,
    height = SIZE,
    collider = { shape = "circle" },
    color = portal.color,
    shape = "none",
    art = art,
    hit_sound = "brick_portal",
    on = { actor_hit = teleport },
  })
end

return portals
