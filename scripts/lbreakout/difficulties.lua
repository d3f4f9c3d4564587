-- LBreakoutHD's five difficulties.

---@class LbDifficulty
---@field points number a multiplier on points
---@field lives integer
---@field most_lives integer
---@field width number the paddle's width at the start
---@field widths [number, number] the paddle's least and greatest width
---@field speeds [number, number] the ball's lowest and highest speed
---@field time number a multiplier on bonus durations, and on a regenerating brick's wait after a hit
---@field harmless boolean? if true, no harmful bonus falls

---@type table<string, LbDifficulty>
local ALL = {
  kids = {
    points = 0.5, lives = 9, most_lives = 12, width = 180, widths = { 108, 324 }, speeds = { 100, 200 }, time = 4,
    harmless = true,
  },
  very_easy = {
    points = 0.5, lives = 6, most_lives = 9, width = 108, widths = { 72, 216 }, speeds = { 150, 300 }, time = 1,
  },
  easy = { points = 0.8, lives = 6, most_lives = 9, width = 72, widths = { 36, 180 }, speeds = { 240, 400 }, time = 1 },
  medium = { points = 1, lives = 5, most_lives = 7, width = 54, widths = { 36, 144 }, speeds = { 270, 430 }, time = 1 },
  hard = { points = 1.3, lives = 4, most_lives = 5, width = 54, widths = { 36, 108 }, speeds = { 300, 450 }, time = 1 },
}

game.setting("lbreakout_difficulty", {
  name = "LBreakout difficulty",
  description = "Changes the ball's speed, the paddle's width, the lives and the points.",
  modes = { "lbreakout" },
  ranked = true,
  default = "medium",
  choices = { "kids", "very_easy", "easy", "medium", "hard" },
})

local difficulties = { MEDIUM = ALL.medium }

---@param ctx Ctx
---@return LbDifficulty
function difficulties.chosen(ctx)
  return ALL[ctx:setting("lbreakout_difficulty")]
end

---@param ctx Ctx
---@param points number the points on Medium
---@return integer
function difficulties.scale(ctx, points)
  return math.floor(points * difficulties.chosen(ctx).points + 0.5)
end

return difficulties
