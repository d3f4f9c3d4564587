-- A circle with no radius fits its brick, so a level can make pegs of any size. It can also give one another shape.
local ROUND = { shape = "circle" }
local BOUNCE = 0.8 -- The ball leaves with this share of its speed towards the peg.

game.brick("peg", { symbol = "o", collider = ROUND, bounce = BOUNCE, color = "#4f9dff", points = 10, required = false })
game.brick("target", { symbol = "x", collider = ROUND, bounce = BOUNCE, color = "#ff8a2e", points = 50 })
