-- The daily run's twists. They take turns, one a day.
local dates = require("gauntlet.dates")

local twists = {}

--- The messages `twist-<id>` and `twist-<id>-rule` are each one's name and rule.
---@type Condition[]
twists.all = {
  { id = "giants", extra_hits = 1, modifiers = { ball_radius = { mul = 1.7 }, ball_damage = { add = 1 } } },
  { id = "downpour", modifiers = { drop_chance = { mul = 2.5 } } },
  { id = "all_in", lives = -2, opening_hands = 4 },
  { id = "powder", extra_hits = 0.5, perks = { "minelayer", "volatile" } },
  { id = "bonanza", modifiers = { coin_gain = { mul = 2.5 }, hand_size = { add = -1 } } },
  { id = "blitz", modifiers = { ball_speed = { mul = 1.15 }, score_factor = { mul = 2 } } },
  { id = "twins", perks = { "twin_serve" }, modifiers = { paddle_width = { mul = 0.85 } } },
  { id = "high_stakes", rarity = "rare", boss_health = 1.6 },
  { id = "black_storm", perks = { "static_charge", "forked_bolts" }, modifiers = { darkness = { add = 0.7 } } },
  { id = "drought", modifiers = { drop_chance = { mul = 0 }, hand_size = { add = 1 }, free_rerolls = { add = 1 } } },
  { id = "countdown", fuse = 1.15, opening_hands = 2 },
  { id = "infestation", enemy_rate = 3, modifiers = { coin_gain = { mul = 1.5 } } },
  { id = "overgrowth", regrowth = 1, modifiers = { combo_kept = { add = 0.5 } } },
}

--- Returns the twist of this run's day, or nil if it is not a daily run.
---@param ctx Ctx
---@return Condition?
function twists.of(ctx)
  if ctx:definition(ctx.mode).daily then
    return twists.all[(dates.day_number(ctx.seed) or ctx.seed) % #twists.all + 1]
  end
end

---@param ctx Ctx
---@param twist Condition
---@return string text
function twists.name(ctx, twist)
  return ctx:text("twist-" .. twist.id)
end

--- Returns a sentence that says what a twist changes.
---@param ctx Ctx
---@param twist Condition
---@return string text
function twists.rule(ctx, twist)
  return ctx:text("twist-" .. twist.id .. "-rule")
end

return twists
