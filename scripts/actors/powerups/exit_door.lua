local COLOR = "#8fffc8"
local BONUS, PER_BRICK = 500, 20 -- The points for each brick make up for the bricks that the player leaves unbroken.

game.actor("exit_door", {
  name = "Door",
  shape = "none",
  width = 20,
  height = 60,
  color = COLOR,
  unbreakable = true,
  contact = "ignore",
  art = { -- This is drawn for the right wall. A door in the left wall is rotated by 180 degrees.
    { shape = "round", x = -0.4, width = 2.4, glow = true, fill = 0.25, blur = 26, pulse = 1 },
    { corner = 6, fill = 0.03, rim = 1.8, stroke = 2.2 },
    { shape = "round", x = 0.1, width = 0.3, height = 0.72, fill = 1.5, pulse = 1 },
    { shape = "triangle", x = -1.3, size = 0.8, angle = 90, fill = 1.6, pulse = 1 },
    { shape = "triangle", x = -2.3, size = 0.65, angle = 90, fill = 0.9, pulse = 1 },
    { shape = "triangle", x = -3.2, size = 0.5, angle = 90, fill = 0.5, pulse = 1 },
  },
  timers = {
    beckon = function(ctx)
      local door = assert(ctx:actor())
      ctx:ring(door.x, door.y, 80, COLOR)
    end,
  },
  on = {
    actor_spawned = function(ctx, event)
      ctx:ring(event.x, event.y, 200, COLOR)
      ctx:every(1, "beckon")
    end,
    actor_touched = function(ctx, event)
      local bonus = BONUS + PER_BRICK * ctx.required_left
      event.points = event.points + bonus
      local text = ctx:text("popup-points", { points = bonus })
      ctx:popup(text, event.x + (event.x < ctx.width / 2 and 50 or -50), event.y - 50, COLOR)
      ctx:sparks({ x = event.x, y = event.y, count = 70, speed = 480, color = COLOR })
      ctx:clear_level()
    end,
  },
})
