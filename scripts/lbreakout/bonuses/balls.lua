-- Bonuses that act on every ball. The two speed bonuses do nothing here: the rule `lb_pace` checks for them.
local common = require("lbreakout.common")

local MAX_BALLS = 50
local SPREAD = 40 -- the most degrees from straight up at which an extra ball starts

---@type ArtPart[]
local ENERGY_ART = {
  { shape = "round", size = 2.4, glow = true, fill = 0.5, blur = 10 },
  { shape = "diamond", y = -1, size = 0.5, fill = 1.8, copies = 3, orbit = 400 },
}

common.bonus("lb_ball", {
  name = "Extra ball",
  description = "One more ball sets off from the paddle.",
  glyph = "+●",
  color = "#e8f0ff",
  on = {
    collected = function(ctx)
      if ctx.balls < MAX_BALLS then
        ctx:spawn_ball({ angle = ctx:random(-SPREAD, SPREAD) })
      end
    end,
  },
})

common.bonus("lb_energy", {
  name = "Energy balls",
  description = "Balls fly straight through everything but walls, metal included.",
  glyph = "ϟ",
  color = "#6fe4ff",
  duration = 5,
  group = "lb_charge",
  sound = "ignite",
  modifiers = { ball_pierce = { add = 1 } },
  ball_color = "#6fe4ff",
  ball_art = ENERGY_ART,
})

common.bonus("lb_rescue", {
  name = "Rescue",
  description = "Energy balls that last longer. It falls when you have broken nothing for a while.",
  glyph = "ϟϟ",
  color = "#6fe4ff",
  fall_speed = 70,
  duration = 10,
  stacking = "refresh",
  group = "lb_charge",
  sound = "overcharge",
  modifiers = { ball_pierce = { add = 1 } },
  ball_color = "#6fe4ff",
  ball_art = ENERGY_ART,
})

common.bonus("lb_explosive_balls", {
  name = "Explosive balls",
  description = "Any brick that a ball can break goes at once, and explodes.",
  glyph = "☀",
  color = "#ffb347",
  duration = 10,
  group = "lb_charge",
  sound = "ignite",
  modifiers = { ball_damage = { add = 99 } },
  ball_color = "#ffb347",
  ball_art = { { shape = "triangle", y = -0.8, size = 0.55, fill = 1.6, copies = 6, orbit = 200 } },
  timers = { explode = common.explode },
  on = {
    brick_broken = function(ctx, event)
      if event.ball and common.is_required(event.kind) and event.kind ~= "base:lb_explosive" then
        common.schedule_blast(ctx, event)
      end
    end,
  },
})

common.bonus("lb_weak", {
  name = "Weak balls",
  description = "Two hits in five do no damage.",
  glyph = "Ø",
  color = "#d98080",
  bad = true,
  duration = 10,
  group = "lb_charge",
  modifiers = { dud_chance = { add = 0.4 } },
  ball_color = "#9a94a8",
  ball_art = { { shape = "round", y = -0.62, size = 0.75, color = "#9a94a8", fill = 0.25, rim = 0.8, copies = 6 } },
})

common.bonus("lb_slow", {
  name = "Slow balls",
  description = "Balls fly at the difficulty's lowest speed.",
  glyph = "S",
  color = "#7fb8ff",
  duration = 20,
  group = "lb_speed",
})

common.bonus("lb_fast", {
  name = "Fast balls",
  description = "Balls fly at the difficulty's highest speed.",
  glyph = "⋙",
  color = "#ff7a5c",
  bad = true,
  duration = 20,
  group = "lb_speed",
})

common.bonus("lb_chaos", {
  name = "Chaos",
  description = "Balls leave bricks and walls in any direction.",
  glyph = "≈",
  color = "#ff5cc0",
  bad = true,
  duration = 10,
  modifiers = { rebound_jitter = { add = 180 } },
  ball_art = { { shape = "round", x = 0.3, size = 1.7, fill = 0, rim = 1.2, stroke = 1, copies = 2, orbit = 500 } },
  on = {
    -- `rebound_jitter` also applies at the paddle. Undo it there, so that the player can still aim.
    paddle_hit = function(ctx, event)
      ctx:set_ball(event.ball, { angle = event.offset * ctx:stat("paddle_angle") })
    end,
  },
})
