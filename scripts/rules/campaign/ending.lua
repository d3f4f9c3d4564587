-- Celebrates the end of the campaign's last level, and sums the journey up. A journey can take many games, so its
-- figures are in the profile.
local combos = require("shared.combos")
local medal_art = require("campaign.medal_art")
local themes = require("gauntlet.themes")
local worlds = require("shared.worlds")

local FIREWORKS, FIREWORK_EVERY = 14, 0.16 -- They fill the pause after the last level.
local GOLD = "#ffd84f"
local NEXT_MODES = {
  { id = "gauntlet", color = "#ff9a6b" },
  { id = "daily", color = "#7dffb0" },
  { id = "storm", color = "#b9a0ff" },
}

---@type ArtPart[]
local TROPHY = {
  { shape = "round", size = 0.8, color = GOLD, fill = 0.16, glow = true, blur = 40, pulse = 0.5 },
  { shape = "diamond", y = -0.46, width = 0.03, height = 0.1, color = GOLD, fill = 0.7, copies = 16, orbit = 10 },
  { shape = "round", x = 0.21, y = -0.12, size = 0.22, color = GOLD, fill = 0, rim = 0.7, stroke = 5, mirror = true },
  { y = 0.15, width = 0.07, height = 0.2, color = GOLD, fill = 0.4, fill_to = 0.7 },
  { y = 0.27, width = 0.32, height = 0.08, corner = 3, color = GOLD, fill = 0.85, fill_to = 0.4 },
  { shape = "round", y = -0.1, size = 0.38, color = GOLD, fill = 0.85, fill_to = 0.35 },
  { y = -0.2, width = 0.38, height = 0.19, color = GOLD, fill = 0.9, fill_to = 0.6 },
  { y = -0.3, width = 0.44, height = 0.045, corner = 3, color = GOLD, fill = 1.2 },
  { text = "★", y = -0.12, size = 0.22, color = "#ffffff", fill = 1.3 },
}

--- Whether this is the last of the campaign's levels, to which other packs can add.
---@param ctx Ctx
---@return boolean
local function is_last_level(ctx)
  if ctx.mode ~= "base:campaign" or ctx.level ~= ctx.level_count or not ctx.level_id then
    return false
  end
  return ctx:definition(ctx.mode).levels[ctx.level] == ctx.level_id
end

---@param ctx Ctx
---@param name string
---@param amount number?
local function count(ctx, name, amount)
  ctx.profile[name] = ctx.profile[name] + (amount or 1)
end

--- Adds the time that has been played since it was last added.
---@param ctx Ctx
local function count_time(ctx)
  local now = math.floor(ctx.level_time)
  count(ctx, "seconds", now - (ctx.level_state.counted or 0))
  ctx.level_state.counted = now
end

---@param ctx Ctx
---@param number integer
---@return string
local function figure(ctx, number)
  return ctx:text("ending-figure", { value = number })
end

---@param ctx Ctx
---@return ScreenItem
local function journey_panel(ctx)
  local profile = ctx.profile
  local minutes = profile.seconds // 60
  local time = ctx:text("ending-time.figure", { hours = minutes // 60, minutes = minutes % 60 })
  local column = { { heading = ctx:text("ending-journey") }, { text = ctx:text("ending-time"), figure = time } }
  for _, name in ipairs({ "bricks", "smashes", "combo", "lives" }) do
    column[#column + 1] = { text = ctx:text("ending-" .. name), figure = figure(ctx, profile[name]) }
  end
  return { column = column, panel = true }
end

---@param ctx Ctx
---@return ScreenItem
local function game_panel(ctx)
  local medals, shelf = ctx:state_of("medals"), {}
  for _, medal in ipairs(medal_art.ALL) do
    local won, offered = medals.won[medal.id] or 0, medals.offered[medal.id]
    if offered then
      local picture = { art = medal_art.of(medal, won > 0), size = 72 }
      shelf[#shelf + 1] = { column = { picture, { text = won .. " / " .. offered, color = medal.color } } }
    end
  end
  local score = { text = ctx:text("ui-score"), figure = figure(ctx, ctx.score) }
  return { column = { { heading = ctx:text("ending-game") }, score, { grid = shelf, columns = 3 } }, panel = true }
end

---@param ctx Ctx
---@return Screen
local function celebration(ctx)
  local bosses = {}
  for number, world in ipairs(worlds.all) do
    local boss = themes[world.id].boss
    bosses[number] = { picture = boss, size = 96, tooltip = ctx:definition(boss).name }
  end
  return {
    title = ctx:text("ending-title"),
    text = ctx:text("ending-text", { levels = ctx.level }),
    color = GOLD,
    items = { { art = TROPHY, size = 230 }, { row = bosses } },
    footer = { { button = ctx:text("ending-onward"), value = "summary" } },
  }
end

---@param ctx Ctx
---@return Screen
local function summary(ctx)
  local modes = {}
  for number, mode in ipairs(NEXT_MODES) do
    local name = { heading = ctx:definition(mode.id).name, color = mode.color, size = 19 }
    modes[number] = { column = { name, { text = ctx:text("ending-next." .. mode.id), size = 15 } }, panel = true }
  end
  return {
    title = ctx:text("ending-summary"),
    color = GOLD,
    items = {
      { grid = { journey_panel(ctx), game_panel(ctx) }, columns = 2 },
      { heading = ctx:text("ending-next") },
      { grid = modes, columns = 3 },
      { text = ctx:text("ending-next.medals"), size = 15 },
    },
  }
end

game.rule("ending", {
  modes = { "campaign" },
  profile = { seconds = 0, bricks = 0, smashes = 0, lives = 0, combo = 0 },
  profile_merge = { combo = "max" },
  screens = { celebration = celebration, summary = summary },
  timers = {
    firework = function(ctx, number)
      local x, y = ctx.width * (0.1 + 0.8 * ctx:random()), ctx.height * (0.1 + 0.6 * ctx:random())
      local color = worlds.all[number % #worlds.all + 1].accent
      ctx:sparks({ x = x, y = y, count = 70, speed = 420, color = color })
      ctx:ring(x, y, 130, color)
      ctx:sound("firework", { x = x, pitch = ctx:random(-4, 4) })
    end,
  },
  on = {
    bricks_broken = function(ctx)
      ctx.profile.combo = math.max(ctx.profile.combo, combos.length(ctx))
    end,
    brick_broken = function(ctx)
      count(ctx, "bricks")
    end,
    smashed = function(ctx)
      count(ctx, "smashes")
    end,
    life_lost = function(ctx)
      count(ctx, "lives")
      count_time(ctx)
    end,
    retry_level = count_time,
    level_cleared = function(ctx)
      count_time(ctx)
      for number = 1, is_last_level(ctx) and FIREWORKS or 0 do
        ctx:after(number * FIREWORK_EVERY, "firework", number, "level")
      end
    end,
    game_over = function(ctx, event)
      if event.won and is_last_level(ctx) then
        ctx:set_ending({ title = ctx:text("ending-title") })
        ctx:screen("celebration")
      end
    end,
    card_chosen = function(ctx, event)
      if event.value == "summary" then
        ctx:screen("summary")
      end
    end,
  },
})
