## Another try at a boss

retry-title = { $boss } wins this round
retry-health = Its health
    .figure = { $percent }%
retry-terms = Fight again with fresh lives and the points that you arrived with. Your score is then marked with ↻.
retry-fight = Fight again
retry-give-up = End the game

## Lessons

lesson-move = { $device ->
    [keyboard] Move the paddle with { $move_keys } or the mouse
    [mouse] Move the paddle with the mouse
    [pad] Move the paddle with the stick
    [touch] Drag to move the paddle
   *[other] Move the paddle: { $move_keys }
}
lesson-launch = { $device ->
    [mouse] Now click to launch, and keep the ball up
    [touch] Now tap to launch, and keep the ball up
   *[other] Now launch with { $launch_key }, and keep the ball up
}
lesson-smash = { $device ->
    [mouse] Smash: click just as the ball lands
    [touch] Smash: tap Ability just as the ball lands
   *[other] Smash: tap { $launch_key } just as the ball lands
}
    .detail = It takes one cell of energy. Broken bricks refill it.
lesson-pull = { $device ->
    [mouse] Pull: hold the mouse button down
    [touch] Pull: hold Ability down
   *[other] Pull: hold { $launch_key } down
}
    .detail = Its beam draws in the ball and capsules. Move to steer them.

## Medals

hud-missed = Missed
medal-flawless = Flawless medal
    .short = Flawless
    .terms = Lose no life
    .result = { $lost ->
        [0] No life lost
        [one] One life lost
       *[other] { $lost } lives lost
    }
medal-swift = Swift medal
    .short = Swift
    .terms = Clear it within { $par }
    .result = { $time } / { $par }
medal-star = Star medal
    .short = Star
    .terms = Earn { $goal } points
    .result = { $points } / { $goal }
medal-walked-out = Left by the exit

## The ending

ending-title = Campaign complete
ending-text = All { $levels } levels are behind you, and every boss has fallen. Thank you for playing.
ending-onward = See your journey
ending-summary = Your journey
ending-journey = The whole way
ending-time = Time played
    .figure = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
ending-bricks = Bricks broken
ending-smashes = Smashes
ending-combo = Longest combo
ending-lives = Lives lost
ending-figure = { $value }
ending-game = This game
ending-next = What next?
    .gauntlet = Build a paddle out of perks, and climb ten ranks.
    .daily = The same levels for everyone, with a new twist each day.
    .storm = One ball becomes thousands.
    .medals = Or go back for the medals that you missed. Every level stays open.
