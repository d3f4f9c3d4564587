-- A helmet cannot be broken by a ball from below. It has many hits, and they are restored after each such hit. It is
-- not marked `unbreakable`, because blasts and lightning would then ignore it.
local looks = require("shared.bricks.looks")

local HITS = 12
-- A hit is from below if its normal is within this many degrees of the helmet's own down. On a plain helmet that is the
-- whole underside with its corners. One with another shape needs a narrower angle, to leave it sides.
local PLAIN_UNDERSIDE, SHAPED_UNDERSIDE = 89, 45

---@param brick Brick
---@param event BrickHitEvent
---@return boolean
local function is_from_below(brick, event)
  local from_down = math.abs((event.normal - (brick.angle or 0)) % 360 - 180)
  return from_down <= (brick.shape and SHAPED_UNDERSIDE or PLAIN_UNDERSIDE)
end

game.brick("helmet", {
  name = "Helmet",
  description = "A ball from below only rings on it, so strike it from above or from the side.",
  hits = HITS,
  show_hits = false,
  points = 40,
  color = "#ffb86b",
  style = "none",
  hit_sound = "clank",
  art = {
    { y = -0.06, width = 0.92, height = 0.88, corner = 9, fill = 0.5, fill_to = 0.1, rim = 1.6, stroke = 1.3 },
    { shape = "triangle", y = -0.16, width = 0.24, height = 0.32, angle = 180, fill = 1.9 },
    { y = 0.29, height = 0.42, corner = 1.5, color = looks.STEEL, fill = 0.5, fill_to = 0.16, rim = 0.9, stroke = 1 },
    { shape = "round", x = 0.34, y = 0.29, size = 0.17, color = looks.DARK, mirror = true },
    { shape = "round", x = 0.115, y = 0.29, size = 0.17, color = looks.DARK, mirror = true },
  },
  on = {
    brick_hit = function(ctx, event)
      local brick = ctx:brick(event.brick)
      if not brick then
        return
      elseif event.ball and is_from_below(brick, event) then
        ctx:set_brick(brick.id, { hits_left = brick.hits or HITS })
      else
        event.pitch = 12
        ctx:break_brick(brick.id)
      end
    end,
  },
})
