local cannon = require("cannon")

local BALLS_A_LEVEL = 10 -- on top of those that are left
local TWINS = 2
local GROWTH, LARGEST = 1.25, 110 -- The last target grows with each shot, so that none can hide for ever.

game.level_key("targets", { holds = "number", min = 1, max = 200 })

--- Turns some of the pegs into another kind, at random, so that a level is never the same twice.
---@param ctx Ctx
---@param kind string
---@param count integer
local function turn_pegs_into(ctx, kind, count)
  local pegs = ctx:all_bricks("peg")
  for _ = 1, math.min(count, #pegs) do
    ctx:set_brick(table.remove(pegs, ctx:random(#pegs)).id, { kind = kind })
  end
end

game.mode("pegs", {
  closed = true,
  lives = 16,
  stats = {
    ball_speed = 430,
    ball_gravity = 520,
    launch_spread = 0,
    serve_delay = 0.3,
    level_delay = 2,
    paddle_width = 4,
    paddle_height = 2,
    paddle_speed = 50,
    paddle_solid = 0,
  },
  paddles = { cannon.TRACK },
  levels = { "shower", "smile", "carousel", "windmill", "galaxy", "pinball" },
  guide = { "target", "twin", "bucket" },
  background = "#1a1238",
  accent = "#ffb86b",
  look = { paddle = false, tracks = false, aim_guide = false, lives = { label = "Balls" } },
  bot = require("bot"),
  on = {
    level_started = function(ctx, event)
      ctx:banner(event.name)
      turn_pegs_into(ctx, "target", math.floor(tonumber(ctx.level_data.targets) or 15))
      turn_pegs_into(ctx, "twin", TWINS)
      ctx:spawn_actor("bucket", { x = 400, y = 584 })
    end,
    ball_served = function(ctx)
      local last = ctx.required_left == 1 and ctx:all_bricks("target")[1]
      if last and last.width < LARGEST then
        ctx:set_brick(last.id, { width = last.width * GROWTH, height = last.height * GROWTH })
        ctx:ring(last.x, last.y, 80, "#ff8a2e")
      end
    end,
    level_cleared = function(ctx)
      ctx:add_lives(BALLS_A_LEVEL)
    end,
  },
})
