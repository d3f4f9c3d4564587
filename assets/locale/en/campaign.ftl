## Another try at a boss

retry-title = { $boss } wins this round
retry-health = Health left
    .figure = { $percent }%
retry-terms = Fight again with fresh lives and the points that you arrived with. Your score is then marked with ↻.
retry-fight = Fight again
retry-give-up = End the game
