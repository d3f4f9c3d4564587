retro = Retro
    .description = An arcade cabinet of 1976. Two walls make 896 points.
red = Red
    .description = The ball leaves it at full speed.
orange = Orange
    .description = The ball leaves it at full speed.
green = Green
    .description = The second band.
yellow = Yellow
    .description = The first band.
balls = Balls
    .description = How many balls a coin buys.
    .three = Three
    .five = Five
level-wall = The Wall

points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
ending-won = Both walls are down
ending-lost = Insert coin
