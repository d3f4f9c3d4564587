## Versions of a pack. Each follows its name, as in "Stars 2 or later".

ui-install-or-later = { $version } or later
ui-install-or-later-in = { $version } or a later { $series }.x
ui-install-or-earlier = { $version } or earlier
ui-install-later-than = later than { $version }
ui-install-earlier-than = earlier than { $version }
ui-install-both = { $first } and { $second }

## The clauses of a sentence that explains a conflict. `$versions` is a pack's name with its versions.

ui-install-sentence = { $clauses }.
ui-install-and = { $first }, and { $second }
ui-install-but = { $first }, but { $second }
ui-install-yours = { $pack }, which you have,
ui-install-needs = { $pack } needs { $versions }
ui-install-works-only-with = { $pack } works with { $other } only if it is { $versions }
ui-install-conflicts = { $pack } does not work with { $versions }
ui-install-for-later-game = { $pack } is made for a later Rebote
ui-install-for-earlier-game = { $pack } is made for an earlier Rebote
ui-install-you-have = you have { $pack }
ui-install-is-folder = { $pack } is a folder that was put in by hand, which is never replaced
ui-install-not-listed = no catalogue here has { $pack }
ui-install-only-version = there is only { $pack } { $version }
ui-install-no-such-version = there is no such version (the newest is { $version })

## What to do about a conflict

ui-install-remove-first = Remove { $pack } first.
ui-install-move-folder = Move it out of your packs folder first.
ui-install-add-catalogue = Add a catalogue that has the right { $pack }, or install that from a file.
ui-install-update-game = Update the game first.

## Planning

ui-install-unknown-pack = No catalogue here has a pack called { $pack }.
ui-install-unknown-version = No catalogue here has { $versions }. The versions are { $listed }.
ui-install-too-complex = These packs depend on each other in too many ways to work out.
ui-install-too-much = That is too much at once. The limits are { $packs } packs and { $limit } MB.

## Catalogues

ui-install-bad-address = “{ $value }” is not a catalogue's address, such as https://example.org/packs.
ui-install-no-folder = There is no folder “{ $value }”. A catalogue's address looks like https://example.org/packs.
ui-install-no-catalogue = There is no catalogue at { $value }
ui-install-page-for-index = { $value } sent a web page in place of a catalogue. Check the address, and whether your network wants you to sign in.
ui-install-bad-index = The catalogue at { $value } is damaged, or needs a later Rebote.
ui-install-index-too-large = The catalogue at { $value } has an index of over { $limit } MB, which is the limit.

## Downloads. All but the first are reasons.

ui-install-cannot-fetch = Could not get { $file }: { $reason }.
ui-install-unreachable = it cannot be reached
ui-install-untrusted = a secure connection could not be made
ui-install-missing = there is no such file
ui-install-forbidden = the host does not allow it
ui-install-refused = the host reported an error
ui-install-timed-out = the host took too long to answer
ui-install-too-slow = it was coming too slowly
ui-install-too-large = it is larger than the catalogue says
ui-install-cut = the connection was cut
ui-install-too-many-redirects = it is redirected too many times
ui-install-unsafe-redirect = it is redirected to an address that is not secure

## Checking and storing

ui-install-page-for-zip = { $value } is a web page, and not a pack.
ui-install-too-short = { $value } is smaller than the catalogue says.
ui-install-wrong-hash = { $value } is damaged, or has changed since it was listed: its SHA-256 is not the catalogue's.
ui-install-bad-zip = { $value } cannot be opened as a pack.
ui-install-wrong-pack = { $value } is not the pack that the catalogue says.
ui-install-changed = Your copy of { $value } changed meanwhile. Try again.
ui-install-does-not-load = What was downloaded does not load, so nothing was installed.
ui-install-clashes = { $value } does not load beside the packs that you have, so nothing was installed.
ui-install-would-break = { $value }, which you have, would stop working, so nothing was installed.
ui-install-cannot-store = The packs could not be stored, so nothing was installed.
