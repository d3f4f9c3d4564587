arcade = Pegs
    .description = The ball falls. Bat it up through the pegs, and hit everything that is orange.
peg = Peg
    .description = Worth a few points, but need not be hit.
target = Target
    .description = Hit them all to clear the level.
kicker = Kicker
    .description = Throws the ball off faster than it came.
rail = Rail
    .description = Never breaks.
run = Run
    .description = Each peg in one flight is worth more, and one that the ball lands on top of counts double.

level-shower = Shower
level-carousel = Carousel
level-bowl = Bowl

hud-targets = Targets
hud-run = Run
popup-on-top = On top!
