-- Spawns the insects in the level's `wave` grid, then moves its moths and beetles together as a formation.
local attacks = require("attacks")

local KINDS = { m = "moth", b = "beetle", w = "wasp", Q = "queen" }
local COLUMNS = 11
local PITCH_X, PITCH_Y, TOP = 54, 44, 50
local SPEED, LAST_SPEED = 36, 130 -- units a second: the speed rises from the first to the second as insects die
local SINK = 5 -- units a second
local STING_EVERY, STING_SPEED = 1.5, 200 -- seconds in the first wave; units a second
local MARGIN = 36 -- the distance from a wall at which the formation turns
local STEER_EVERY = 0.1 -- seconds; the engine moves them in between

---@param ctx Ctx
---@return Actor[]
local function formation_insects(ctx)
  local insects = ctx:all_actors("moth")
  for _, beetle in ipairs(ctx:all_actors("beetle")) do
    insects[#insects + 1] = beetle
  end
  return insects
end

---@param ctx Ctx
local function steer(ctx)
  local wave, insects = ctx.level_state, formation_insects(ctx)
  local landing = ctx:paddle().y
  for _, insect in ipairs(insects) do
    if insect.x < MARGIN then
      wave.heading = 1
    elseif insect.x > ctx.width - MARGIN then
      wave.heading = -1
    end
    for _, brick in ipairs(ctx:bricks_in({ x = insect.x, y = insect.y, radius = insect.height / 2 })) do
      ctx:break_brick(brick.id)
    end
    if insect.y > landing then
      ctx:set_ending({ title = ctx:text("ending-landed") })
      ctx:end_game("lost")
    end
  end
  for _, insect in ipairs(insects) do
    local speed = LAST_SPEED + (SPEED - LAST_SPEED) * #insects / wave.size
    ctx:set_actor(insect.id, { vx = wave.heading * speed, vy = SINK })
  end
end

---@param ctx Ctx
---@return string
local function drawn_wave(ctx)
  return table.concat(ctx:grid("wave") or {}, "\n")
end

---@param ctx Ctx
local function spawn_wave(ctx)
  for row, symbols in ipairs(ctx:grid("wave") or {}) do
    for column = 1, COLUMNS do
      local kind = KINDS[symbols:sub(column, column)]
      if kind then
        local x = ctx.width / 2 + PITCH_X * (column - (COLUMNS + 1) / 2)
        ctx:spawn_actor(kind, { x = x, y = TOP + PITCH_Y * (row - 1) })
      end
    end
  end
  ctx.level_state.heading, ctx.level_state.size = 1, math.max(#formation_insects(ctx), 1)
  ctx.level_state.drawn = drawn_wave(ctx)
end

game.rule("formation", {
  modes = { "invasion" },
  timers = {
    steer = steer,
    sting = function(ctx)
      local insects = formation_insects(ctx)
      if #insects > 0 then
        local insect = insects[ctx:random(#insects)]
        attacks.sting(ctx, insect, insect.kind == "swarm:beetle" and attacks.aim(ctx, insect) or 180, STING_SPEED)
      end
    end,
  },
  on = {
    level_started = function(ctx, event)
      spawn_wave(ctx)
      ctx:every(STEER_EVERY, "steer", nil, "level")
      ctx:every(STING_EVERY / (0.7 + 0.3 * event.level), "sting", nil, "level")
    end,
    -- Saving the level's file with another wave in it starts that wave.
    level_edited = function(ctx)
      if drawn_wave(ctx) ~= ctx.level_state.drawn then
        for _, kind in pairs(KINDS) do
          for _, insect in ipairs(ctx:all_actors(kind)) do
            ctx:remove(insect.id)
          end
        end
        spawn_wave(ctx)
      end
    end,
  },
})
