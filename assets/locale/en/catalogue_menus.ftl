## The Packs page

ui-get-packs = Get more packs
    .description = Install packs from a catalogue, and see which of yours have updates.
ui-update = Update
    .description = A catalogue has a newer version. Your saves, scores and profile stay.
ui-update-all = Update all
    .description = { $value ->
        [one] One of your packs has an update.
       *[other] { $value } of your packs have updates.
    }

## The list of catalogues

ui-catalogues = Catalogues
ui-all-catalogues = All catalogues
    .description = Opens every catalogue, to list all their packs and updates together.
ui-site-catalogue = This site's packs
    .description = The catalogue of the site that you are playing on.
ui-game-catalogue = The game's site
    .description = The catalogue of the site that your settings name.
ui-example-catalogue = Example packs
    .description = These came with the game, and need no network.
ui-opening-contacts = Opening it contacts { $value }
ui-add-catalogue = Add a catalogue
    .description = Anyone can host one. The game contacts it only when you open it.
ui-catalogue-address = Catalogue's address
    .description = Type or paste its address, such as example.org/packs.
ui-paste-key = Paste
ui-too-many-catalogues = You can have { $value } catalogues at most. Remove one first.
ui-remove-catalogue = Remove it
    .description = Takes this catalogue off the list. The packs that came from it stay.
ui-remove-catalogue-surely = Remove this catalogue?

## A catalogue's packs

ui-fetching = Connecting…
ui-catalogue-not-opened = Not opened
ui-install-blocked = either it cannot be reached, or its site does not let a game on another site read it. The site must send the header Access-Control-Allow-Origin (CORS), and must use https if the game does
ui-try-again = Try again
ui-change-address = Change the address
ui-packs-listed = { $value ->
    [0] No packs
    [one] 1 pack
   *[other] { $value } packs
}
ui-list-page = Page
ui-page-of = { $page } of { $pages }
ui-search-packs = Search
    .description = Look for words in the names, descriptions and authors.
ui-all-packs = Show all
ui-is-installed = Installed
ui-you-have = You have { $value }
ui-update-to = Update { $value }
ui-needs-newer-game = Needs a newer Rebote
ui-installing-so-far = Installing… { $value }%

## An installation

ui-install = Install
ui-also-installs = Also installs { $value }.
ui-also-updates = Also updates { $value }.
ui-will-update = Updates { $value }.
ui-and-more = { $first } and { $more } more
ui-comes-from = From { $value }
ui-held-back = Version { $version } is held back: { $reason }
ui-up-to-date = You have the newest version.
ui-cannot-install = This cannot be installed.
ui-try-all-catalogues = If another of your catalogues has what it needs, install it from “All catalogues”.
ui-downloading-pack = Downloading { $value }
ui-checking-packs = Checking the download
ui-so-much-of = { $part } of { $all }
ui-in-background = Go on in the background
ui-cancel-install = Cancel
ui-one-at-a-time = Another installation is still under way.
ui-not-installed = Not installed
ui-packs-untouched = Your packs are as they were.
ui-nothing-installed = Nothing was installed.
ui-switch-on = Switch it on
