-- The achievements, in the order that they are listed. The message `achievement-<id>` is each one's name, and
-- `figure-<name>` says what it takes. Its badge is one of the icons' motifs, in the colour of its grade.
local BRONZE, SILVER, GOLD = "#f0a060", "#a8dcff", "#ffd84f"

local ACHIEVEMENTS = {
  { "first_crack", "worlds", 1, "broken", BRONZE },
  { "halfway", "worlds", 3, "broken", SILVER },
  { "roads_end", "worlds", 6, "broken", GOLD },
  { "the_hard_way", "hard_worlds", 6, "flame", GOLD },
  { "untouched", "clean_bosses", 3, "shield", SILVER },
  { "sure_footed", "clean_streak", 10, "heart", SILVER },
  { "decorated", "triples", 10, "star", BRONZE },
  { "full_cabinet", "triples", 60, "star", GOLD },

  { "heavy_hitter", "smashes", 250, "comet", BRONZE },
  { "thunder_arm", "smashes", 2500, "comet", GOLD },
  { "metronome", "perfect_streak", 5, "sights", SILVER },
  { "hands_off", "bare_wins", 1, "cell", GOLD },
  { "chain_reaction", "combo", 100, "bars", SILVER },
  { "demolition", "bricks", 25000, "bomb", GOLD },
  { "in_step", "passes", 10, "two", SILVER },
  { "deep_pockets", "purse", 200, "coin", SILVER },

  { "champion", "wins", 1, "chevron", BRONZE },
  { "veteran", "rank_won", 5, "chevron", SILVER },
  { "legend", "rank_won", 10, "chevron", GOLD },
  { "not_a_scratch", "clean_wins", 1, "heart", GOLD },
  { "by_a_thread", "close_wins", 1, "hourglass", BRONZE },
  { "express", "quick_wins", 1, "clock", SILVER },
  { "all_rounder", "paddles_won", 6, "dome", GOLD },
  { "giant_killer", "rush_wins", 1, "bolt", SILVER },

  { "overtime", "furthest", 20, "moon", SILVER },
  { "no_end_in_sight", "furthest", 30, "moon", GOLD },
  { "alchemist", "run_fusions", 4, "burst", SILVER },
  { "grand_unifier", "fusions", 14, "burst", GOLD },
  { "specialist", "family", 9, "card", SILVER },
  { "collector", "perks", 100, "card", GOLD },
  { "regular", "streak", 7, "spark", SILVER },
  { "devoted", "streak", 30, "spark", GOLD },
}

---@type Milestone[]
local achievements = {}
for place, row in ipairs(ACHIEVEMENTS) do
  achievements[place] = { id = row[1], figure = row[2], target = row[3], motif = row[4], color = row[5] }
end

return achievements
