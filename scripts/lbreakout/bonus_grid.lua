-- What each character of a set's bonus grid stands for.
local bonuses = {}

---@type table<string, string>
bonuses.BY_SYMBOL = {
  ["0"] = "lb_points_200",
  ["1"] = "lb_points_500",
  ["2"] = "lb_points_1000",
  ["3"] = "lb_points_2000",
  ["4"] = "lb_points_5000",
  ["5"] = "lb_points_10000",
  g = "lb_gold_shower",
  ["+"] = "lb_wider",
  ["-"] = "lb_narrower",
  l = "lb_life",
  b = "lb_ball",
  s = "lb_sticky",
  m = "lb_energy",
  ["*"] = "lb_explosive_balls",
  W = "lb_weak",
  w = "lb_floor",
  p = "lb_gun",
  ["<"] = "lb_slow",
  [">"] = "lb_fast",
  f = "lb_frozen",
  d = "lb_darkness",
  c = "lb_chaos",
  ["~"] = "lb_ghost",
  ["}"] = "lb_good_magnet",
  ["{"] = "lb_bad_magnet",
  ["&"] = "lb_more_time",
  ["!"] = "lb_time_up",
  j = "lb_joker",
  ["?"] = "lb_random",
}

bonuses.SYMBOLS = ""
for symbol in pairs(bonuses.BY_SYMBOL) do
  bonuses.SYMBOLS = bonuses.SYMBOLS .. symbol
end

return bonuses
