local clock = require("duel.clock")

--- Picks an arena at random from those that have been played least, until a seat has won.
---@param ctx Ctx
---@return string? level
local function next_level(ctx)
  if ctx:state_of("duel_rounds").is_decided then
    return nil
  end
  local played, fewest, choices = ctx.state.played, math.huge, {}
  for level, seats in pairs(ctx:definition("duel_arenas").data) do
    if seats == ctx.seat_count then
      local times = played[level] or 0
      if times < fewest then
        fewest, choices = times, {}
      end
      choices[#choices + 1] = times == fewest and level or nil
    end
  end
  assert(#choices > 0, "`duel_arenas` has no arena for this many seats")
  table.sort(choices)
  local level = choices[ctx:random(#choices)]
  played[level] = fewest + 1
  return level
end

game.mode("duel", {
  name = "Duel",
  description = "For two to four. Guard the goal behind your wall, and break through the others'. Best of three.",
  art = require("pictures.modes.duel"),
  order = -9,
  closed = true,
  seats = { min = 2, max = 4 },
  lives = 3,
  ends_when = "script",
  auto_unlock = false,
  level_label = "Round",
  score_label = "Wins",
  field = { width = 960, height = 720 },
  backdrop = "duel",
  background = "#101c3c",
  accent = "#9db8f0",
  stats = {
    auto_serve = 0,
    auto_clear = 0,
    ball_speed = game.tunable("ball speed", 350, { min = 100, max = 800 }),
    ball_radius = 8,
    paddle_width = game.tunable("paddle width", 92, { min = 40, max = 200 }),
    paddle_gap = 72,
    paddle_speed = 620,
    pointer_speed = 1100, -- If it were faster, whoever has the mouse would outrun the keys.
    paddle_angle = 55,
    launch_spread = 30,
    rebound_jitter = 2,
    level_delay = clock.RESULT,
  },
  include = { "wide", "shield", "catch", "fireball", "laser", "blasts" },
  guide = { "duel_wall", "duel_prize", "duel_glass", "bumper", "unbreakable", "narrow", "duel_frozen", "duel_respite" },
  data = { rounds_to_win = 2 },
  state = { played = {} },
  next_level = next_level,
  on = {
    level_started = function(ctx)
      local data = ctx.level_data --[[@as table<string, string>]]
      ctx:set_look({ life_icon = "♥", accent = data.accent, background = data.background })
      ctx:music(data.music or "duel")
    end,
  },
})
