local bots = require("ability.bots")
local hold = require("ability.hold")
local seats = require("shared.seats")

local COLOR = "#5cf2a5"
local BOUNCE_COST = 1 -- cells
local WALL = {
  { height = 5, glow = true, fill = 0, fill_to = 0.5, blur = 10 },
  { corner = 3, fill = 1.5 },
}

require("ability.paddle").declare("bulwark", {
  name = "Bulwark",
  description = "Hold to shut the floor. A ball that bounces off it costs a cell. The paddle is a tenth wider.",
  glyph = "⊞",
  color = COLOR,
  modifiers = { pull_strength = { mul = 0 }, paddle_width = { mul = 1.1 } },
  paddle_art = {
    { x = 0.42, y = 0.1, width = 0.13, height = 1.4, corner = 3, fill = 0.5, fill_to = 0.15, rim = 1.6, mirror = true },
    { shape = "triangle", y = 0.15, width = 0.17, height = 1.2, angle = 180, fill = 1.4, rim = 1.6, stroke = 1 },
  },
  bot = bots.holding(bots.to_save),
  on = {
    hold_began = function(ctx)
      local name = seats.key(ctx, "wall")
      ctx.level_state[name] = true
      ctx:set_modifier("floor", { add = 1 }, "level", "all")
      if not ctx:outline() then -- An outline draws its own shut goals.
        local width = ctx.width
        ctx:draw(name, { art = WALL, x = width / 2, y = ctx.height - 3, width = width, height = 5, color = COLOR })
      end
      ctx:sound("shield_up", { x = ctx:paddle().x })
    end,
    holding = function(ctx)
      hold.hum(ctx, "bulwark_hum")
    end,
    wall_hit = function(ctx, event)
      if ctx.level_state[seats.key(ctx, "wall")] and (event.goal or event.side == "floor" and not ctx:outline()) then
        ctx:emit("add_energy", { amount = -BOUNCE_COST / math.max(ctx:stat("hold_power"), 0.25) })
        ctx:ring(event.x, event.y, 90, COLOR)
        event.sparks, event.shake = 30, 4
      end
    end,
    hold_ended = function(ctx)
      local name = seats.key(ctx, "wall")
      ctx.level_state[name] = nil
      ctx:set_modifier("floor", nil, "level", "all")
      ctx:erase(name)
    end,
  },
})
