-- Counts what happens in a Gauntlet, a daily run or a boss rush, and opens the next rank.
local build = require("gauntlet.build")
local count = require("career.count")
local paddles = require("career.paddles")
local ranks = require("gauntlet.ranks")
local schedule = require("gauntlet.schedule")

local QUICK_WIN = 5 * 60 -- seconds. The message `figure-quick_wins` has it too.

---@param ctx Ctx
---@param id string a power-up that has been granted
local function note_perk(ctx, id)
  if not (ctx:definition(id).data or {}).perk then
    return
  end
  local own, fusions = build.of(ctx), 0
  local perk = own.by_id[id]
  count.note(ctx, "perks", id)
  if perk and #perk.fuses > 0 and count.note(ctx, "fusions", id) then
    table.insert(ctx.state.discovered, id)
  end
  for _, taken in ipairs(own.taken) do
    fusions = fusions + (#taken.fuses > 0 and 1 or 0)
  end
  count.best(ctx, "run_fusions", fusions)
  count.best(ctx, "family", perk and own.families[perk.family or ""] or 0)
end

--- A rank that only `--unlocked` had opened leads to no other.
---@param ctx Ctx
local function win_rank(ctx)
  local rank, open = ranks.of(ctx), ctx.profile.rank
  if rank <= open then
    count.best(ctx, "rank_won", rank)
  end
  if rank == open and rank < #ranks.all then
    ctx.profile.rank, ctx.state.opened_rank = rank + 1, rank + 1
  end
end

---@param ctx Ctx
local function note_feats(ctx)
  local tally = ctx.state.tally
  for _, feat in ipairs({
    { "clean_wins", not tally.lives_lost },
    { "close_wins", ctx.lives == 1 },
    { "quick_wins", ctx.time < QUICK_WIN },
    { "bare_wins", not (tally.smashes or tally.holds) },
  }) do
    if feat[2] then
      count.add(ctx, feat[1])
    end
  end
end

---@param ctx Ctx
local function win(ctx)
  if ctx.state.began_late then
    return
  elseif schedule.is_rush(ctx) then
    return count.add(ctx, "rush_wins")
  end
  count.add(ctx, "wins")
  if not ctx:definition(ctx.mode).daily then
    win_rank(ctx)
    for seat = 1, ctx.seat_count do
      count.note(ctx, "paddles_won", paddles.of(ctx, seat))
    end
  end
  -- A run from an older save has levels that nobody watched.
  if ctx.state.results[1] then
    note_feats(ctx)
  end
end

return {
  game_started = function(ctx)
    -- A run from an older save gets this event when it takes today's rules, which is after its first tick.
    ctx.state.began_late = ctx.tick == 0 and ctx.level > 0
  end,
  collected = function(ctx, event)
    if not event.caught then
      note_perk(ctx, event.powerup)
    end
  end,
  coins_changed = function(ctx, event)
    count.add(ctx, "coins", math.max(count.from(event, "amount"), 0))
    count.best(ctx, "purse", count.from(event, "total"))
  end,
  perk_bought = function(ctx)
    count.add(ctx, "purchases")
  end,
  boss_beaten = function(ctx)
    count.add(ctx, "run_bosses")
  end,
  level_cleared = function(ctx, event)
    if event.level <= schedule.length(ctx) then
      ctx.state.results[event.level] = ctx.state.is_flawed and "flawed" or "clean"
    end
    count.add(ctx, "levels")
    if not (ctx.state.began_late or schedule.is_rush(ctx)) then
      count.best(ctx, "furthest", event.level)
    end
  end,
  run_won = win,
  day_played = function(ctx, event)
    count.add(ctx, "days")
    count.best(ctx, "streak", count.from(event, "streak"))
  end,
  game_over = function(ctx)
    count.add(ctx, "runs")
    count.best(ctx, "score", ctx.score)
  end,
}
