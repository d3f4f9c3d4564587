-- Each level has three medals. The level's `data` sets the targets: `par` in seconds, and `goal` in points.
local cards = require("campaign.medal_cards")
local medal_art = require("campaign.medal_art")
local panels = require("campaign.panels")

local MODES = { "campaign" }
local TEAM_PAR = 0.8 -- Two players clear a level sooner than one, so they get this share of its `par`.
local FLAWLESS, SWIFT, STAR = table.unpack(medal_art.ALL)

---@param medal MedalLook
---@param name string
---@param description string
local function declare(medal, name, description)
  game.medal(medal.id, {
    name = name,
    description = description,
    glyph = medal.glyph,
    art = require("icons.medals")[medal.id],
    color = medal.color,
    modes = MODES,
    pops_up = false,
  })
end

declare(FLAWLESS, "Flawless", "Clear the level without losing a life.")
declare(SWIFT, "Swift", "Clear the level within its target time.")
declare(STAR, "Star", "Reach the level's goal in points.")

--- The clock counts up, as a stopwatch does. One that runs out would look as if it cost a life.
---@param ctx Ctx
local function show(ctx)
  local level = ctx.level_state
  if level.par and level.seconds < level.par then
    local clock = panels.clock(level.seconds) .. " / " .. panels.clock(level.par)
    ctx:hud(ctx:text("hud-clock"), clock, SWIFT.color)
  elseif level.par then
    ctx:hud(ctx:text("hud-clock"), ctx:text("hud-missed"), medal_art.MISSED)
  end
  if level.goal then
    local share = math.max(math.min((ctx.score - level.score_before) / level.goal, 1), 0)
    ctx:hud(ctx:text("hud-goal"), math.floor(100 * share) .. "%", share == 1 and STAR.color or medal_art.MISSED, share)
  end
end

---@param value any
---@return integer?
local function as_target(value)
  return type(value) == "number" and value >= 1 and math.floor(value) or nil
end

---@param ctx Ctx
local function read_targets(ctx)
  local level, data = ctx.level_state, ctx.level_data
  level.par, level.goal = as_target(data.par), as_target(data.goal)
  if level.par and ctx.seat_count > 1 then
    level.par = math.ceil(TEAM_PAR * level.par)
  end
  ctx:hud(ctx:text("hud-clock"), nil)
  ctx:hud(ctx:text("hud-goal"), nil)
end

--- Says what each medal takes. A level with no targets is not worth the room.
---@param ctx Ctx
local function explain(ctx)
  local level, lines = ctx.level_state, { { medal = FLAWLESS, text = ctx:text("medal-flawless.terms") } }
  if level.par then
    lines[#lines + 1] = { medal = SWIFT, text = ctx:text("medal-swift.terms", { par = panels.clock(level.par) }) }
  end
  if level.goal then
    lines[#lines + 1] = { medal = STAR, text = ctx:text("medal-star.terms", { goal = level.goal }) }
  end
  cards.show_terms(ctx, #lines > 1 and lines or {})
end

--- How the player did at each of the level's medals.
---@param ctx Ctx
---@return MedalLine[]
local function judge(ctx)
  local level, lines = ctx.level_state, {}
  ---@param medal MedalLook
  ---@param is_won boolean
  ---@param figures table<string, string|number>
  local function add(medal, is_won, figures)
    -- Leaving by the exit wins no medals. Otherwise one lucky capsule would replace the skill that they reward.
    local text = ctx:text(level.walked_out and "medal-walked-out" or "medal-" .. medal.id .. ".result", figures)
    lines[#lines + 1] = { medal = medal, is_won = is_won and not level.walked_out, text = text }
  end

  add(FLAWLESS, not level.lives_lost, { lost = level.lives_lost or 0 })
  if level.par then
    add(SWIFT, level.seconds < level.par, { time = panels.clock(level.seconds), par = panels.clock(level.par) })
  end
  if level.goal then
    local points = ctx.score - level.score_before
    add(STAR, points >= level.goal, { points = points, goal = level.goal })
  end
  return lines
end

game.rule("medals", {
  modes = MODES,
  priority = -10, -- This runs late, so that its HUD items come after the combo.
  state = { offered = {}, won = {} }, -- how many of each medal the levels cleared in this game had, and gave
  timers = {
    land = cards.land,
    count = function(ctx)
      ctx.level_state.seconds = ctx.level_state.seconds + 1
      show(ctx)
    end,
  },
  on = {
    level_started = function(ctx)
      ctx.level_state.seconds, ctx.level_state.score_before = 0, ctx.score
      read_targets(ctx)
      explain(ctx)
    end,
    level_edited = function(ctx)
      if ctx.level_state.seconds then -- It is nil if an edit added this rule in the middle of the level.
        read_targets(ctx)
        show(ctx)
        if not ctx.level_state.clock then
          explain(ctx)
        end
      end
    end,
    ball_served = show,
    ball_launched = function(ctx) -- The clock starts at the first launch.
      local level = ctx.level_state
      if level.seconds and not level.clock then
        level.clock = ctx:every(1, "count", nil, "level")
        cards.hide_terms(ctx)
      end
    end,
    life_lost = function(ctx)
      ctx.level_state.lives_lost = (ctx.level_state.lives_lost or 0) + 1
    end,
    actor_touched = function(ctx, event)
      if event.kind == "base:exit_door" then
        ctx.level_state.walked_out = true
      end
    end,
    level_cleared = function(ctx)
      if ctx.level_state.clock then
        ctx:remove(ctx.level_state.clock)
      end
      show(ctx)
      local lines, state = judge(ctx), ctx.state
      for _, line in ipairs(lines) do
        local id = line.medal.id
        state.offered[id] = (state.offered[id] or 0) + 1
        if line.is_won then
          state.won[id] = (state.won[id] or 0) + 1
          ctx:award(id)
        end
      end
      cards.show_results(ctx, lines)
    end,
    game_over = function(ctx)
      ctx:erase()
    end,
  },
})
