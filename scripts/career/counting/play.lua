-- Counts what happens in a rally, in the campaign and in runs alike.
local combos = require("shared.combos")
local count = require("career.count")

--- Makes a handler that adds 1 to a total.
---@param name string
---@return fun(ctx: Ctx)
local function adding(name)
  return function(ctx)
    count.add(ctx, name)
  end
end

---@param ctx Ctx
local function count_time(ctx)
  count.add(ctx, "seconds", math.floor(ctx.time) - (ctx.state.tally.seconds or 0))
end

return {
  bricks_broken = function(ctx, event)
    count.add(ctx, "bricks", event.count)
    count.best(ctx, "combo", combos.length(ctx))
  end,
  pass = function(ctx, event)
    count.best(ctx, "passes", count.from(event, "passes"))
  end,
  smashed = function(ctx, event)
    local state, is_perfect = ctx.state, type(event.data) == "table" and event.data.perfect
    count.add(ctx, "smashes")
    state.perfects_in_a_row = is_perfect and state.perfects_in_a_row + 1 or 0
    if is_perfect then
      count.add(ctx, "perfects")
      count.best(ctx, "perfect_streak", state.perfects_in_a_row)
    end
  end,
  hold_began = adding("holds"),
  blast = adding("blasts"),
  bolt = adding("bolts"),
  collected = function(ctx, event)
    if event.caught then
      count.add(ctx, "capsules")
    end
  end,
  life_lost = function(ctx)
    ctx.state.is_flawed = true
    count.add(ctx, "lives_lost")
    count_time(ctx)
  end,
  level_started = function(ctx, event)
    -- A level that is started again keeps its flaw.
    if event.level ~= ctx.state.level then
      ctx.state.level, ctx.state.is_flawed = event.level, false
    end
  end,
  level_cleared = count_time,
  game_over = count_time,
}
