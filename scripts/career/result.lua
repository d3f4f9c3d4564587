-- How a run went, level by level, and the text of that to share.
local dates = require("gauntlet.dates")
local schedule = require("gauntlet.schedule")
local streak = require("career.streak")
local twists = require("gauntlet.twists")

local result = {}

local SQUARES = { clean = "🟩", flawed = "🟨", lost = "🟥", unplayed = "⬛" }
local SQUARES_A_GROUP = 5

--- Says how each of the run's levels went. The endless continuation is left out.
---@param ctx Ctx
---@return ("clean"|"flawed"|"lost"|"unplayed")[]
function result.levels(ctx)
  local cleared, levels = ctx:state_of("base:career").results, {}
  for level = 1, schedule.length(ctx) do
    levels[level] = cleared[level] or level == ctx.level and "lost" or "unplayed"
  end
  return levels
end

--- The daily run's result in a few lines, which give away none of its levels or perks.
---@param ctx Ctx
---@param has_won boolean
---@return string
function result.text(ctx, has_won)
  local squares, try = "", ctx:state_of("base:daily_streak").try
  for level, how in ipairs(result.levels(ctx)) do
    squares = squares .. (level > 1 and level % SQUARES_A_GROUP == 1 and " " or "") .. SQUARES[how]
  end
  local day, twist = dates.text(ctx.seed) or tostring(ctx.seed), twists.name(ctx, assert(twists.of(ctx)))
  local ending = not has_won and "lost" or ctx.level > schedule.length(ctx) and "endless" or "won"
  local difficulty = ctx:text("difficulty." .. ctx:setting("difficulty"))
  return table.concat({
    ctx:text("daily-result", { day = day, twist = twist }),
    squares,
    ctx:text("daily-result." .. ending, { level = ctx.level, score = ctx.score }) .. " · " .. difficulty,
    ctx:text(try and "daily-result.streak" or "daily-result.practice", { count = streak.length(ctx), try = try }),
  }, "\n")
end

return result
