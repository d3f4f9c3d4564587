-- Draws the cannon, and dots along the way that its ball will go.
local cannon = require("cannon")
local flight = require("flight")

local LAST_FEW = 3 -- With this many targets left, the dots go on past the first peg.

local CANNON = {
  { y = -0.27, width = 0.22, height = 0.42, corner = 4, fill = 0.45, fill_to = 0.1, rim = 1.1 },
  { y = -0.47, width = 0.28, height = 0.07, corner = 3, fill = 1 },
  { shape = "round", size = 0.44, fill = 0.35, fill_to = 0.08, rim = 1.2, stroke = 2.5 },
}

---@param ctx Ctx
---@param loaded Ball
---@param angle number
---@return [number, number][]
local function guide(ctx, loaded, angle)
  local ball = flight.new(ctx, loaded.x, loaded.y, angle)
  local points = flight.advance(ctx, ball)
  if ctx.required_left <= LAST_FEW and ball.y < ctx.height then
    local rebound = flight.advance(ctx, ball)
    table.move(rebound, 2, #rebound, #points + 1, points)
  end
  return points
end

game.rule("aiming", {
  modes = { "pegs" },
  on = {
    game_started = function(ctx)
      ctx:draw("cannon", { x = cannon.X, y = cannon.Y, art = CANNON, width = 96, height = 96, color = "#ffb86b" })
      ctx:draw("balls", { x = cannon.X, y = cannon.Y, size = 20, order = 1 })
    end,
    tick = function(ctx)
      local loaded, angle = cannon.loaded_ball(ctx), ctx:paddle().angle or 180
      ctx:draw("cannon", { angle = angle % 360 })
      ctx:draw("balls", { text = ctx.lives })
      ctx:hud(ctx:text("targets"), ctx.required_left, "#ff8a2e")
      if loaded then
        ctx:draw("guide", { points = guide(ctx, loaded, angle), stroke = 4, gap = 12, opacity = 0.7, layer = "back" })
      else
        ctx:erase("guide")
      end
    end,
    ball_launched = function(ctx)
      ctx:set_look({ prompts = false }) -- The player knows how to fire by now.
      ctx:draw("cannon", { scale = 0.85 })
      ctx:tween("cannon", { scale = 1, seconds = 0.3, ease = "back" })
    end,
  },
})
