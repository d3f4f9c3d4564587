local bonuses = require("lbreakout.bonus_grid")
local legend = require("lbreakout.legend")

-- Any set can be played, so the guide has every brick of the format.
local bricks = {}
for _, entry in pairs(legend) do
  bricks[#bricks + 1] = type(entry) == "table" and entry.brick or entry
end

game.mode("lbreakout", {
  name = "LBreakout",
  description = "Plays the level sets of LBreakout2 and LBreakoutHD by their own rules.",
  art = require("pictures.modes.lbreakout"),
  order = -5,
  closed = true,
  include = { "no_flat_rallies" },
  lives = 5,
  field = { width = 560, height = 460 },
  stats = { -- These are the values for Medium. The rules `lb_pace` and `lb_paddle` adjust the first two.
    ball_speed = 270,
    paddle_width = 54,
    ball_radius = 6,
    paddle_height = 12,
    paddle_gap = 40,
    paddle_speed = 560,
    launch_spread = 30,
  },
  levels = { "lbreakout/lighthouse", "lbreakout/vault", "lbreakout/orchard", "lbreakout/night_flight" },
  guide = bricks,
  imports = {
    lbreakout = { cell = { 40, 20 }, gap = 2, left = 1, top = 1, legend = legend, grids = { bonus = bonuses.SYMBOLS } },
  },
})
