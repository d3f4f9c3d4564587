## The page that `rebote catalogue` writes

ui-site-title = Rebote packs
ui-site-lead = { $value ->
    [one] A pack for Rebote. Play it in your browser, or install it in your own game.
   *[other] { $value } packs for Rebote. Play them in your browser, or install them in your own game.
}
ui-site-lead-without-play = { $value ->
    [one] A pack for Rebote, to install in your game.
   *[other] { $value } packs for Rebote, to install in your game.
}
ui-site-no-build = There are no Play links, because this catalogue was made without Rebote's browser build.
ui-site-no-adapter = Some packs have no picture, because this catalogue was made on a computer with no graphics adapter.
ui-site-play = Play in the browser
ui-site-play-short = Play
ui-site-download = Download
ui-site-authors = By
ui-site-modes = Modes
ui-site-changes = Adds to
ui-site-depends = Needs
ui-site-optional = Works with
ui-site-conflicts = Not with
ui-site-licence = Licence
ui-site-missing = Get these elsewhere first, as they are not in this catalogue:
ui-site-too-large = With all that it needs, it is too large to play from a link. Install it instead.
ui-site-install = How to install
    .menu = In the game, choose { ui-packs } → { ui-get-packs } → { ui-add-catalogue }, and then this pack.
    .address = Show the catalogue's address
    .command = Or in a terminal:
ui-site-versions = { $value ->
    [one] One other version
   *[other] { $value } other versions
}
ui-site-add = Add this catalogue to your game
    .description = Choose { ui-packs } → { ui-get-packs } → { ui-add-catalogue }, and give it this address. You can then install these packs with all that they need, and see when they have updates.
ui-site-address = THIS-PAGE-ADDRESS
ui-site-index = is the index that the game reads, with each zip's SHA-256.
ui-site-copy = Copy
ui-site-copied = Copied
