classics = Classics
    .description = Four small games, each played by its own rules.
ui-medals-won = { $won } of { $all } medals
ui-up-to-players = Up to { $value } players at once
guide-paddles = Paddles
