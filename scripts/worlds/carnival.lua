---@type World
return {
  id = "carnival",
  background = "#260a20",
  accent = "#ff78b8",
  levels = {
    "carnival/big_top",
    "carnival/ferris_wheel",
    "carnival/shooting_gallery",
    "carnival/carousel",
    "carnival/balloon_darts",
    "carnival/peg_board",
    "carnival/roller_coaster",
    "carnival/roulette",
    "carnival/fireworks",
    "carnival/ringmaster",
  },
}
