# A game that `rebote export` has made from a pack.

ui-another-game = New game
ui-game-options = Game options
ui-about-game = About
ui-made-with = Made with Rebote
    .description = Rebote is a free Breakout whose rules anyone can change. Its licences came with this game.
ui-not-for-this-game = { $value } opens only its own replays and exported files.
