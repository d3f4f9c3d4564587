-- Patrols above the formation, then dives at where the ship is.
local attacks = require("attacks")

local PATROL_SPEED = 130 -- units a second
local DIVE_SPEED = 270
local MIN_WAIT, MAX_WAIT = 3, 9 -- seconds

game.actor("wasp", {
  name = "Wasp",
  sprite = "wasp",
  color = "#ffd84f",
  width = 33,
  height = 33,
  collider = { shape = "circle" },
  points = 80,
  required = true,
  break_sound = "splat",
  timers = {
    dive = function(ctx)
      local wasp = assert(ctx:actor())
      local angle = attacks.aim(ctx, wasp)
      local vx, vy = DIVE_SPEED * math.sin(math.rad(angle)), -DIVE_SPEED * math.cos(math.rad(angle))
      ctx:set_actor(wasp.id, { vx = vx, vy = vy, angle = angle - 180 })
      ctx:sound("buzz", { x = wasp.x })
    end,
  },
  on = {
    actor_spawned = function(ctx, event)
      ctx:set_actor(event.actor, { vx = event.x < ctx.width / 2 and PATROL_SPEED or -PATROL_SPEED })
      -- The wasp owns this timer, so it is cancelled if the wasp dies.
      ctx:after(ctx:random(MIN_WAIT, MAX_WAIT), "dive")
    end,
    actor_touched = attacks.ram,
  },
})
