local perk = require("gauntlet.perk")

local SECONDS = 1 -- between two checks that something is marked
local AMONG = 6 -- The mark goes on one of this many things nearest to the paddle, which a ball can usually reach.
local RADIUS, HITS, SIZE = 75, 2, 40

---@type ArtPart[]
local SIGHT = {
  { shape = "round", size = 0.8, fill = 0, rim = 1.9, stroke = 2, pulse = 1.2 },
  { shape = "line", y = -0.25, to = { 0, -0.62 }, fill = 1.9, stroke = 2, copies = 4, orbit = 45 },
}

---@param ctx Ctx
---@param event BrickHitEvent|ActorHitEvent
---@param struck integer
local function strike(ctx, event, struck)
  local level = perk.for_level(ctx)
  if event.ball and level.mark == struck then
    ctx:erase("sight " .. ctx.this, level.mark)
    level.mark = nil
    perk.blast(ctx, event, RADIUS, HITS)
    perk.announce(ctx, "marksman", event.x, event.y)
  end
end

perk.declare("marksman", "aim", {
  name = "Marksman",
  description = "One brick is always marked. Hit it with a ball for a great blast, worth 2 hits.",
  glyph = "✜",
  worth = 5.5,
  data = { rarity = "rare", gives = { "blasts" }, changes_play = true },
  timers = {
    mark = function(ctx)
      local level = perk.for_level(ctx)
      local near = not (level.mark and ctx:exists(level.mark)) and perk.nearest(ctx, ctx:paddle(), AMONG) or {}
      if #near > 0 then
        level.mark = near[ctx:random(#near)].id
        local name, color = "sight " .. ctx.this, perk.COLORS.aim
        ctx:draw(name, { on = level.mark, art = SIGHT, color = color, width = SIZE, height = SIZE, scale = 2.5 })
        ctx:tween(name, { on = level.mark, scale = 1, ease = "out" })
      end
    end,
  },
  on = {
    collected = perk.repeating(SECONDS, "mark"),
    brick_hit = function(ctx, event)
      strike(ctx, event, event.brick)
    end,
    actor_hit = function(ctx, event)
      strike(ctx, event, event.actor)
    end,
  },
})
