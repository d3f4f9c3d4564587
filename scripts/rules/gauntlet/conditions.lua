-- Applies the run's conditions to its start, its stats and its bricks. The generator and the rules `gauntlet_fuse` and
-- `gauntlet_regrowth` apply the rest.
local conditions = require("gauntlet.conditions")
local plain = require("gauntlet.plain")
local ranks = require("gauntlet.ranks")
local schedule = require("gauntlet.schedule")

local notes = {}
for rank, condition in ipairs(ranks.all) do
  notes[rank] = condition.id -- The player reads the message `rank.note-<rank>`.
end

game.setting("rank", {
  modes = { "gauntlet" },
  ranked = true,
  default = 1,
  min = 1,
  max = #ranks.all,
  open_to = { definition = "career", key = "rank" },
  notes = notes,
})

---@param ctx Ctx
---@param modifiers table<string, Modifier>
local function set_modifiers(ctx, modifiers)
  for stat in pairs(ctx.state.modified) do
    ctx:set_modifier(stat, nil, "run", "all")
  end
  ctx.state.modified = {}
  for stat, modifier in pairs(modifiers) do
    ctx:set_modifier(stat, modifier, "run", "all")
    ctx.state.modified[stat] = true
  end
end

game.rule("gauntlet_conditions", {
  modes = schedule.MODES,
  priority = 8, -- The bricks are toughened before any perk changes them.
  state = { modified = {} },
  on = {
    game_started = function(ctx)
      local all = conditions.of(ctx, 1)
      set_modifiers(ctx, all.modifiers)
      ctx:add_lives(math.max(all.lives or 0, 1 - ctx.lives))
      for _, perk in ipairs(all.perks) do
        ctx:grant(perk)
      end
    end,
    level_started = function(ctx, event)
      local all = conditions.of(ctx, event.level)
      set_modifiers(ctx, all.modifiers)
      for _, brick in ipairs(all.extra_hits > 0 and ctx:all_bricks(nil, plain.MAX_BRICKS) or {}) do
        plain.toughen(ctx, brick, all)
      end
    end,
  },
})
