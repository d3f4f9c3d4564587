local enemies = require("shared.enemies")

local BEAT = 0.2 -- seconds in half a wingbeat
local SPEED, DIVE, FLUTTER = 65, 210, 45 -- units a second
local CHASE_RANGE, STEAL_RANGE = 220, 34 -- distances from a capsule
local STAY = 26 -- seconds until it leaves
local EYE = "#ffd27a"

---@type ArtPart[]
local art = { enemies.SHADOW, { shape = "round", size = 1.3, glow = true, fill = 0.1, blur = 16 } }
for pose, open in pairs({ [""] = 1, folded = 0.68 }) do
  local wings = {
    { shape = "round", x = 0.19 * open, y = 0.2, width = 0.3 * open, height = 0.52, angle = -28, fill = 0.08,
      rim = 1.2, stroke = 1.2 },
    { shape = "round", x = 0.29 * open, y = -0.17, width = 0.58 * open, height = 0.44, angle = -42 + 16 * open,
      fill = 0.24, fill_to = 0.06, rim = 1.5, stroke = 1.3 },
    { shape = "round", x = 0.37 * open, y = -0.22, size = 0.2 * open, color = EYE, fill = 0.08, rim = 1.6 },
  }
  for _, part in ipairs(wings) do
    part.pose, part.mirror = pose, true
    art[#art + 1] = part
  end
end
art[#art + 1] = { shape = "round", y = 0.02, width = 0.15, height = 0.7, fill = 0.9, fill_to = 0.3, rim = 1.4 }
art[#art + 1] = { shape = "line", x = 0.02, y = -0.32, to = { 0.14, -0.62 }, fill = 1.4, stroke = 1.1, mirror = true }

---@param ctx Ctx
---@param moth Actor
---@return Capsule? capsule the nearest good capsule that the moth can see
---@return number distance
local function nearest_capsule(ctx, moth)
  local nearest, least = nil, CHASE_RANGE
  for _, capsule in ipairs(ctx:capsules()) do
    local distance = math.sqrt((capsule.x - moth.x) ^ 2 + (capsule.y - moth.y) ^ 2)
    if not capsule.bad and capsule.y < enemies.lowest(ctx) and distance < least then
      nearest, least = capsule, distance
    end
  end
  return nearest, least
end

---@param ctx Ctx
local function beat(ctx)
  local moth, state = assert(ctx:actor()), ctx:state_for(ctx.this)
  local light = ctx:all_balls(1)[1] or { x = ctx.width / 2, y = ctx.height / 2 }
  local goal, speed = { x = light.x, y = light.y }, SPEED
  local capsule, distance = nearest_capsule(ctx, moth)
  if capsule and not state.loot and distance < STEAL_RANGE then
    state.loot = capsule.powerup
    ctx:remove(capsule.id)
    ctx:set_actor(moth.id, { color = ctx:definition(state.loot).color })
    ctx:popup(ctx:text("moth-stolen"), moth.x, moth.y - 24, EYE)
    ctx:sound("moth_steals", { x = moth.x })
    ctx:every(1, "glint")
  elseif capsule and not state.loot then
    goal, speed = { x = capsule.x, y = capsule.y + STEAL_RANGE }, DIVE
  end
  local heading = math.atan(goal.y - moth.y, goal.x - moth.x)
  local vx = (moth.vx + speed * math.cos(heading)) / 2 + ctx:random(-FLUTTER, FLUTTER)
  local vy = (moth.vy + speed * math.sin(heading)) / 2 + ctx:random(-FLUTTER, FLUTTER)
  vy = math.min(vy, (enemies.lowest(ctx) - moth.y) / BEAT)
  local spin = (vx / 8 - moth.angle) / BEAT -- It banks into its flight.
  ctx:set_actor(moth.id, { vx = vx, vy = vy, spin = spin, pose = moth.pose == "" and "folded" or "" })
end

game.actor("moth", {
  name = "Moth",
  description = "Flutters after the ball's light, and steals a capsule, which a hit wins back.",
  shape = "none",
  width = 36,
  height = 30,
  collider = { shape = "box", corner = 12 },
  color = "#d8e8ff",
  points = 100,
  break_sound = "moth_dust",
  data = { enemy = true },
  art = art,
  timers = {
    beat = beat,
    leave = enemies.leave,
    glint = function(ctx)
      local moth = assert(ctx:actor())
      ctx:ring(moth.x, moth.y, 40, EYE)
    end,
  },
  on = {
    actor_spawned = function(ctx)
      ctx:every(BEAT, "beat")
      ctx:after(STAY, "leave")
    end,
    actor_destroyed = function(ctx, event)
      local loot = ctx:state_for(event.actor).loot
      if loot then
        ctx:drop(loot, event.x, event.y)
      end
    end,
  },
})
