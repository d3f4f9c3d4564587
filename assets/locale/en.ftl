hud-combo = Combo
banner-level = Level { $number }
banner-cleared = Cleared
banner-flawless = Flawless!
hud-best = Best
hud-spare-balls = Spare balls
ending-play-again = Play again? Y for yes  ·  T for the title  ·  Q to quit
