hud-best = Best
hud-spare-balls = Spare balls
ending-play-again = Play again? Y for yes
combo-level-1 = Bare
combo-level-2 = Plated
combo-level-3 = Armoured
