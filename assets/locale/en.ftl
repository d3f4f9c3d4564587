hud-combo = Combo
banner-level = Level { $number }
banner-cleared = Cleared
banner-flawless = Flawless!
