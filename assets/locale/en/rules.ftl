hud-combo = Combo
hud-world = World
hud-clock = Swift
hud-goal = Star
banner-level = Level { $number }
banner-cleared = Cleared
popup-life = +1 life
world-shallows = Shallows
world-foundry = Foundry
world-grove = Grove
world-clockwork = Clockwork
world-rift = Rift

difficulty = Difficulty
    .description = Changes the ball's speed, the paddle's width and the lives.
    .easy = Easy
    .normal = Normal
    .hard = Hard
