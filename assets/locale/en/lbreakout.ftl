lb-author = by { $author }
lb-hud-warp = Warp
lb-warp-left = { $count } to go
lb-warp-key = Press { $key }
lb-warp-prompt = Warp open: { $key } skips the level

lbreakout_difficulty = LBreakout difficulty
    .description = Changes the ball's speed, the paddle's width, the lives and the points.
    .kids = Kids
    .very_easy = Very easy
    .easy = Easy
    .medium = Medium
    .hard = Hard
