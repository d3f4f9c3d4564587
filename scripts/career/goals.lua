-- What each locked paddle and perk takes, roughly in the order that a player gets there. The message `figure-<name>`
-- puts a goal into words. The target is the least value of that figure.
local GOALS = {
  { "cash_out", "levels", 3 },
  { "gunner", "levels", 8 },
  { "split_shot", "smashes", 50 },
  { "friction", "furthest", 10 },
  { "wormhole", "wins", 1 },
  { "prism", "run_bosses", 4 },
  { "payday_loan", "purchases", 6 },
  { "recycler", "capsules", 100 },
  { "parry", "runs", 2 },
  { "dynamo", "fusions", 4 },
  { "deadline", "days", 1 },
  { "shaped_charge", "blasts", 500 },
  { "icicles", "perks", 35 },
  { "time_warp", "holds", 130 },
  { "pendulum", "rank_won", 2 },
  { "perfectionist", "perfects", 150 },
  { "marksman", "combo", 70 },
  { "war_chest", "coins", 1200 },
  { "overflow", "smashes", 450 },
  { "scorched_earth", "perks", 55 },
  { "front_line", "levels", 90 },
  { "switch_hitter", "bolts", 800 },
  { "gluttony", "capsules", 400 },
  { "bulwark", "rank_won", 4 },
  { "connoisseur", "purchases", 30 },
  { "flamethrower", "holds", 350 },
  { "tether", "family", 7 },
  { "backstab", "bricks", 7500 },
  { "railgun", "paddles_won", 3 },
  { "overclock", "perfects", 400 },
  { "kickers", "runs", 15 },
  { "ascetic", "levels", 180 },
  { "tunnel_vision", "fusions", 10 },
  { "insurance", "coins", 3500 },
  { "all_or_nothing", "run_bosses", 45 },
}

---@type Milestone[]
local goals = {}
for place, goal in ipairs(GOALS) do
  goals[place] = { id = goal[1], reward = "base:" .. goal[1], figure = goal[2], target = goal[3] }
end

return goals
