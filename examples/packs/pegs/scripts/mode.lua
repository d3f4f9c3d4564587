local cannon = require("cannon")

local BALLS_A_LEVEL = 8 -- on top of those that are left
local TWINS = 2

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
    level_cleared = function(ctx)
      ctx:add_lives(BALLS_A_LEVEL)
    end,
  },
})
