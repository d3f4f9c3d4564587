-- The Gauntlet's ten ranks. Each adds one rule to those of the ranks below it.
local ranks = {}

--- The messages `rank-<id>` and `rank-<id>-rule` are each one's name and rule.
---@type Condition[]
ranks.all = {
  { id = "open_road" },
  { id = "thick_walls", extra_hits = 0.5 },
  { id = "hunted", enemy_rate = 2 },
  { id = "fuse", fuse = 1 },
  { id = "tyrants", boss_health = 1.4 },
  { id = "regrowth", regrowth = 1 },
  { id = "bedrock", bedrock = true },
  { id = "inflation", modifiers = { shop_prices = { mul = 1.3 } } },
  { id = "tightrope", modifiers = { paddle_width = { mul = 0.85 } } },
  { id = "short_fuse", fuse = 0.8 },
}

--- Returns the rank of this run, from 1 to 10. A daily run is the same for everyone, so it is always at rank 1.
---@param ctx Ctx
---@return integer
function ranks.of(ctx)
  return ctx:definition(ctx.mode).daily and 1 or math.floor(ctx:setting("base:rank"))
end

---@param ctx Ctx
---@param rank integer
---@return string text
function ranks.name(ctx, rank)
  return ctx:text("rank-" .. ranks.all[rank].id)
end

--- Returns a sentence that says what a rank adds.
---@param ctx Ctx
---@param rank integer
---@return string text
function ranks.rule(ctx, rank)
  return ctx:text("rank-" .. ranks.all[rank].id .. "-rule")
end

return ranks
