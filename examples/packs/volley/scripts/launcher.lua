-- The launcher is a hidden paddle on a small arc that faces outwards. So the mouse, the keys, a stick and a finger all
-- aim it, and the engine launches the first ball. The rest of the volley follows that one.
local field = require("field")

local Y, RADIUS, MARGIN = field.LAUNCHER_Y, 20, 40
local FIRST_BALLS, BALLS_A_STAGE = 4, 10 -- the fewest that a stage starts with
local HURRY_AFTER, RECALL_AFTER = 3, 14 -- seconds
local RING = { { shape = "round", fill = 0.15, rim = 1.2, stroke = 2 } }

game.action("recall", { name = "Recall", keys = { "r", "mouse_right" }, modes = { "volley" } })

local function volley_size(ctx)
  return ctx.state.balls + math.floor(ctx:stat("bonus_balls"))
end

local function show_count(ctx, count)
  ctx:draw("count", { text = "×" .. count, visible = count > 0 })
end

--- Draws the way that the waiting ball would go. It stops short after the last rebound that the player can see.
local function draw_aim(ctx, ball)
  local last = { x = ball.x, y = ball.y, rebound = ctx:paddle().angle }
  local points = { { last.x, last.y } }
  local sight = math.floor(ctx:stat("sight"))
  for _, hit in ipairs(field.trace(ctx, { x = last.x, y = last.y, angle = last.rebound }, sight)) do
    points[#points + 1], last = { hit.x, hit.y }, hit
  end
  local onward = ctx:cast({ x = last.x, y = last.y, angle = last.rebound, distance = 90 })
  points[#points + 1] = { field.towards(last.x, last.y, last.rebound, onward and onward.distance or 90) }
  ctx:draw("aim", { points = points, stroke = 5, gap = 11, opacity = 0.7, layer = "bricks" })
end

local function end_turn(ctx)
  for _, ball in ipairs(ctx:all_balls()) do
    ctx:remove(ball.id)
  end
  ctx.level_state.volley = nil
  ctx:set_modifier("ball_speed", nil, "level")
  ctx:erase("landing")
  ctx:tween("base", { x = ctx.state.x, seconds = 0.25, ease = "out" })
  show_count(ctx, 0)
  ctx:emit("turn_ended")
end

--- Fires the balls that are due, speeds up a turn that drags, and ends one that is over or stuck.
local function fly(ctx, volley)
  local seconds = ctx.time - volley.started
  if volley.fired < volley.size and seconds >= volley.fired * math.min(0.07, 2.5 / volley.size) then
    volley.fired = volley.fired + 1
    local share = ctx:stat("heavy_share")
    local heavy = math.floor(volley.fired * share) > math.floor((volley.fired - 1) * share)
    ctx:spawn_ball({
      x = volley.x, y = volley.y, angle = volley.angle, damage = heavy and 2 or 1, color = heavy and "#ffa447" or nil,
    })
    ctx:sound("ball_launched", { x = volley.x })
    show_count(ctx, volley.size - volley.fired)
  end
  if seconds > HURRY_AFTER then
    ctx:set_modifier("ball_speed", { mul = math.min(1 + (seconds - HURRY_AFTER) / 2, 3) }, "level")
  end
  if seconds > RECALL_AFTER or (ctx.balls == 0 and volley.fired == volley.size) then
    end_turn(ctx)
  end
end

game.rule("launcher", {
  modes = { "volley" },
  state = { x = field.WIDTH / 2, balls = 0 },
  on = {
    level_started = function(ctx)
      ctx.state.balls = math.max(ctx.state.balls, FIRST_BALLS + BALLS_A_STAGE * (ctx.level - 1))
      ctx:draw("base", { art = RING, x = ctx.state.x, y = Y, width = 40, height = 40, layer = "back" })
      ctx:draw("count", { x = ctx.state.x, y = Y, size = 16, width = 32 })
    end,
    turn_started = function(ctx)
      local center, aim = { ctx.state.x, Y }, field.WIDEST_AIM + 6 -- the paddle's own half width is 6 degrees
      ctx:set_paddles({ { track = "arc", center = center, radius = RADIUS, from = -aim, to = aim, facing = "out" } })
      ctx:move_paddle(ctx.state.x, 0)
      ctx.level_state.loaded = ctx:serve()
      ctx:draw("count", { x = ctx.state.x })
      show_count(ctx, volley_size(ctx))
    end,
    ball_launched = function(ctx, event)
      local angle = ctx:paddle().angle
      ctx:set_ball(event.ball, { angle = angle })
      ctx.level_state.loaded = nil
      ctx.level_state.volley =
        { x = event.x, y = event.y, angle = angle, size = volley_size(ctx), fired = 1, started = ctx.time }
      ctx:erase("aim")
      ctx:set_look({ prompts = false }) -- The player knows how by now.
    end,
    tick = function(ctx)
      local ball = ctx.level_state.loaded and ctx:ball(ctx.level_state.loaded)
      if ball then
        draw_aim(ctx, ball)
      elseif ctx.level_state.volley then
        fly(ctx, ctx.level_state.volley)
      end
    end,
    -- The next turn starts from where the first ball comes down.
    ball_lost = function(ctx, event)
      event.sparks, event.shake = 3, 0
      local volley = ctx.level_state.volley
      if volley and not volley.landed then
        volley.landed = true
        ctx.state.x = math.max(MARGIN, math.min(event.x, field.WIDTH - MARGIN))
        ctx:draw("landing", { art = RING, x = ctx.state.x, y = Y, width = 14, height = 14 })
      end
    end,
    action_pressed = function(ctx, event)
      if event.action == "volley:recall" and ctx.level_state.volley then
        end_turn(ctx)
      end
    end,
    ball_gained = function(ctx)
      ctx.state.balls = ctx.state.balls + 1
    end,
    level_cleared = function(ctx)
      ctx.level_state.volley = nil
    end,
  },
})
