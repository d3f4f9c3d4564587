-- The levels give each rail its shape. They tilt or spin it, so that the ball cannot come to rest on top.
game.brick("rail", { unbreakable = true, bounce = 0.9, color = "#a9b8d6", hit_sound = "clank" })
