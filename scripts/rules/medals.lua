-- Each level has three medals. The level's `data` sets the targets: `par` in seconds, and `goal` in points.
local MODES = { "campaign" }
local TEAM_PAR = 0.8 -- Two players clear a level sooner than one, so they get this share of its `par`.
local SWIFT, STAR, MISSED = "#7fd8ff", "#ffd84f", "#8e9cbe"

game.medal("flawless", {
  name = "Flawless",
  description = "Clear the level without losing a life.",
  glyph = "♥",
  art = require("icons.medals").flawless,
  color = "#ff8fd8",
  modes = MODES,
})
game.medal("swift", {
  name = "Swift",
  description = "Clear the level before its clock runs out.",
  glyph = "»",
  art = require("icons.medals").swift,
  color = SWIFT,
  modes = MODES,
})
game.medal("star", {
  name = "Star",
  description = "Reach the level's goal in points.",
  glyph = "★",
  art = require("icons.medals").star,
  color = STAR,
  modes = MODES,
})

---@param ctx Ctx
local function show(ctx)
  local level = ctx.level_state
  if level.par then
    local left = math.max(level.par - level.seconds, 0)
    local clock = ("%d:%02d"):format(left // 60, left % 60)
    ctx:hud(ctx:text("hud-clock"), clock, left > 0 and SWIFT or MISSED, left / level.par)
  end
  if level.goal then
    local share = math.max(math.min((ctx.score - level.score_before) / level.goal, 1), 0)
    ctx:hud(ctx:text("hud-goal"), math.floor(100 * share) .. "%", share == 1 and STAR or MISSED, share)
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

game.rule("medals", {
  modes = MODES,
  priority = -10, -- This runs late, so that its HUD items come after the combo.
  timers = {
    count = function(ctx)
      ctx.level_state.seconds = ctx.level_state.seconds + 1
      show(ctx)
    end,
  },
  on = {
    level_started = function(ctx)
      ctx.level_state.seconds, ctx.level_state.score_before = 0, ctx.score
      read_targets(ctx)
    end,
    level_edited = function(ctx)
      if ctx.level_state.seconds then -- It is nil if an edit added this rule in the middle of the level.
        read_targets(ctx)
        show(ctx)
      end
    end,
    ball_served = show,
    ball_launched = function(ctx) -- The clock starts at the first launch.
      local level = ctx.level_state
      level.clock = level.clock or level.seconds and ctx:every(1, "count", nil, "level")
    end,
    life_lost = function(ctx)
      ctx.level_state.flawed = true
    end,
    actor_touched = function(ctx, event)
      if event.kind == "base:exit_door" then
        ctx.level_state.walked_out = true
      end
    end,
    level_cleared = function(ctx)
      local level = ctx.level_state
      if level.clock then
        ctx:remove(level.clock)
      end
      -- Leaving by the exit wins no medals. Otherwise one lucky capsule would replace the skill that they reward.
      if level.walked_out then
        return
      end
      show(ctx)
      if not level.flawed then
        ctx:award("flawless")
      end
      if level.par and level.seconds < level.par then
        ctx:award("swift")
      end
      if level.goal and ctx.score - level.score_before >= level.goal then
        ctx:award("star")
      end
    end,
  },
})
