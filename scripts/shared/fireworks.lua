-- What a firework looks like and does, whether it is a brick or an actor.
local fireworks = {}

local FUSE = 0.2 -- seconds before the burst, so that a chain of them visibly spreads
local STARS, STAR_SPEED, STAR_SECONDS = 10, 380, 0.45
local COLORS = { "#ff78b8", "#ffd84f", "#5fe8ff", "#9dff7a", "#c88cff" }

---@type ArtPart[]
fireworks.ART = {
  { shape = "round", size = 1.3, glow = true, fill = 0.22, blur = 12, pulse = 1.2 },
  { shape = "round", color = "#0a0410", fill = 1 },
  { shape = "round", fill = 0, rim = 1.6, stroke = 1.6 },
  { shape = "triangle", y = -0.22, width = 0.2, height = 0.4, color = "#ff78b8", fill = 1.8, copies = 5, orbit = 70 },
  { shape = "triangle", y = 0.25, width = 0.12, height = 0.3, angle = 180, color = "#5fe8ff", fill = 1.6, copies = 5,
    orbit = 70 },
  { shape = "round", size = 0.2, fill = 1.8 },
  { shape = "diamond", y = -0.66, size = 0.16, fill = 1.5, copies = 6, orbit = -50, pulse = 1.2 },
}

--- The timers that a definition needs in order to call `fireworks.light`.
fireworks.TIMERS = {
  burst = function(ctx, at)
    local color, turn, stars = COLORS[ctx:random(#COLORS)], 360 * ctx:random(), {}
    for index = 1, STARS do
      local angle = turn + 360 * index / STARS
      stars[index] = ctx:fire({ x = at.x, y = at.y, angle = angle, speed = STAR_SPEED, radius = 4, color = color })
    end
    ctx:after(STAR_SECONDS, "fade", { stars = stars, color = color }, "level")
    ctx:ring(at.x, at.y, 110, color)
    ctx:sparks({ x = at.x, y = at.y, count = 60, speed = 480, color = color })
    ctx:shake(5)
    ctx:sound("firework_burst", { x = at.x })
  end,
  fade = function(ctx, burst)
    for _, handle in ipairs(burst.stars) do
      local star = ctx:shot(handle)
      if star then
        ctx:sparks({ x = star.x, y = star.y, count = 8, speed = 110, color = burst.color })
        ctx:remove_shot(handle)
      end
    end
  end,
}

--- Sets off a firework.
---@param ctx Ctx
---@param at { x: number, y: number }
function fireworks.light(ctx, at)
  ctx:ring(at.x, at.y, 20, "#ffffff")
  ctx:sound("firework_fuse", { x = at.x })
  ctx:after(FUSE, "burst", { x = at.x, y = at.y }, "level")
end

return fireworks
