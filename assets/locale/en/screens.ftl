# The game's own screens.

## General

ui-language-name = English
ui-thousands = ,
ui-decimal = .
pack-description = The game that ships with Rebote.
ui-back = Back
ui-on = On
ui-off = Off
ui-none = None
ui-points = { $value } points
ui-level = Level { $value }
ui-labelled-level = { $label } { $value }
ui-labelled-score = { $label }: { $value }
ui-player = Player { $value }

## In play

ui-score = Score
ui-lives = Lives
ui-press-to-launch = { $value } to launch
ui-tap-to-launch = Tap to launch
ui-drag-to-move = Drag anywhere to move
ui-drag-here = Drag here to move
ui-too-dear = You cannot afford this.
ui-screen-by-keys = Arrows and Enter, or click
ui-screen-by-numbers = Arrows and Enter, a number, or click
ui-screen-by-pad = Stick or D-pad, and A
ui-screen-by-half = { $keys } and { $take }
ui-screen-by-mouse = Click to choose
ui-screen-by-touch = Tap to choose
ui-tap-again = Tap again to choose
ui-choose-by-keys = ← → and Enter, a number, or click
ui-choose-by-pad = ← → and A
ui-choose-by-half = { $left } { $right } and { $take }, or a number
ui-choose-by-mouse = Click a card
ui-choose-by-touch = Tap a card

## The title, and choosing a game

ui-play = Play
ui-continue = Continue
ui-new-game = Choose a game
ui-saves = Saved games
ui-scores = High scores
ui-guide = Guide
ui-packs = Packs
ui-settings = Settings
ui-quit = Quit
ui-best = Best: { $value }
ui-start = Start
ui-players = Players
    .description = Up to four take turns, a life at a time, each on their own copy of the same game.
ui-players-in-turns = { $value }, in turns
ui-players-together = Together
    .description = Together, you share one field, each with a paddle of your own. A bot can take any seat.
ui-so-many-together = { $value } together
ui-locked = Get further in the game to start from here.
ui-locked-short = Locked
ui-so-many-players = { $value } players
ui-pack-missing = Pack missing
ui-save-needs = This save is kept, but needs: { $value }
ui-last-game = Last game
ui-last-game-needs = Needs { $value }
ui-rules-updated = The game goes on under the updated rules.
ui-rules-kept = The installed packs no longer fit this game, so it keeps the rules that it was saved with.
ui-save-split = Another window has changed this save, so your game goes on as a new one.
ui-save-changed = Another window has played on from this save, so it is kept.
ui-delete = Delete it
ui-delete-surely = Delete it for good?
ui-sets = Level sets
    .description = The sets of LBreakout2 and LBreakoutHD on this machine, and levels that you have added.
ui-so-many-levels = { $value ->
    [one] One level
   *[other] { $value } levels
}
ui-add-sets = Add a set, a level or a picture.
    .description = They are kept in { $value }
ui-set-added = { $value } is now among the level sets

## Seats

ui-take-your-seats = Take your seats
ui-change-seats = Change seats
ui-seats-how-to-join = To join: { $left }, { $right }, a click, or A on a gamepad
ui-seats-how-to-join-by-touch = Tap a seat to take it, or press A on a gamepad.
ui-seats-how-to-leave = To leave a seat: Esc, a right click, or B
ui-seats-replace-pad = Plug it in again, or give the seat to another device or a bot.
ui-seats-lacking = { $value ->
    [one] Needs one more player
   *[other] Needs { $value } more players
}
ui-seats-not-ready = A person or a bot must take another seat first.
ui-pad-of-player-lost = Player { $value }'s gamepad is gone
ui-seat-empty = Free
ui-seat-unplugged = Unplugged
ui-seat-free-advice = Press a button to take it, or choose a bot.
ui-seat-free-advice-by-touch = Tap to take it, or choose a bot.
ui-seat-bot-advice = A game with a bot earns no high score or medal.
ui-seat-won = Winner
ui-seat-out = Out
# It follows the number of times that a seat's paddle has hit the ball.
ui-returns = { $value ->
    [one] return
   *[other] returns
}
ui-won-together = You win!
ui-chooser = Player { $value } chooses
ui-team-score = Team score
ui-bot = Bot { $value }
ui-bot-expert = Expert bot
ui-bot-casual = Casual bot
ui-bot-idle = Idle bot
ui-left_keys = Left keys
ui-right_keys = Right keys
ui-mouse = Mouse
ui-touch = Touch screen
ui-gamepad = Gamepad { $value }
ui-stick = Stick
ui-move = Move

## Pause and results

ui-paused = Paused
ui-go-on = Play on
ui-turn-of = Player { $value }'s turn
ui-so-many-lives = { $value ->
    [one] One life
   *[other] { $value } lives
}
ui-finished = Finished
ui-winner = Player { $value } wins!
ui-draw = A draw
ui-restart = Restart
ui-restart-level = Retry this level
    .description = A retry marks your score with ↻.
ui-restart-game = Start a new game
ui-restart-game-from = New game from level { $value }
ui-restart-keeps = A new game leaves this one saved.
ui-restart-drops = A new game replaces this one.
ui-save-and-title = Save and go to the title
ui-save-and-quit = Save and quit
ui-won = You win!
ui-lost = Game over
ui-place = No. { $value }
ui-sign = Sign your score
ui-sign-as = { $value }: sign
ui-go-on-from = Go on from level { $level }, { $name }
ui-again = Play again
ui-title = Go to the title
ui-your-name = Your name
ui-erase = Erase
ui-done = Done
ui-type-seed = Seed
    .description = The same seed gives the same levels. Scores and unlocks count as usual.
ui-any-seed = Random
ui-open-to = So far you have opened up to { $value }.
ui-copied = Copied to the clipboard
ui-not-copied = The clipboard cannot be used

## Scores and replays

ui-mode = Mode
ui-day = Day
ui-seed = Seed { $value }
ui-no-scores = No scores yet
ui-nameless = Anonymous
ui-levels-played = Levels { $first } to { $last }
ui-levels-won = { $value }, won
ui-mark-unlocked = With everything unlocked
ui-mark-assisted = With a slower game or the aim guide
ui-mark-retried = With a level retried
ui-mark-edited = With edited or updated rules
ui-mark-packs = With other packs
ui-watch = Watch the replay
ui-verify = Verify
ui-export = Copy to a file for a friend
ui-exported = Written to { $value }. Your friend can open it from Friends' replays.
ui-replays = Friends' replays
    .description = Those in { $value } are listed here.
ui-add-replays = Watch a replay that a friend has sent you.
ui-check-running = Verifying…
ui-check-verified = ✓ Verified
ui-check-other-rules = ✓ Verified, under other rules
ui-check-other-version = Unverified: another version
ui-check-differs = ✗ Does not verify
ui-replay-play = ▶ Play
ui-replay-hold = ❚❚ Pause

## The guide

ui-chapter = Chapter
ui-guide-bricks = Bricks
ui-guide-powerups = Power-ups
ui-guide-perks = Perks
ui-guide-actors = Enemies
ui-unbreakable-fact = Unbreakable
ui-hits = { $value ->
    [one] One hit
   *[other] { $value } hits
}
ui-only-in = Only in { $value }
ui-harmful = Harmful
ui-lasts = { $value } s

## Packs

ui-always-on = Always on
ui-damaged = Damaged
ui-pack-by = By { $value }
ui-pack-changes = Changes: { $value }
ui-reset-profile = Reset its profile
    .description = Forgets all that this pack keeps from run to run, such as coins and unlocks. Scores, medals and saves stay.
ui-reset-profile-surely = Reset it for good?
ui-profile-reset = The pack's profile has been reset.
ui-profile-not-migrated = A pack could not update your profile ({ $value }). Nothing is lost: it will be added back once the pack is fixed.
ui-remove-pack = Remove it
    .description = Deletes this pack. Its scores, saves and profile stay, for if you add it again.
ui-remove-pack-surely = Remove it for good?
ui-removed = Removed { $value }
ui-add-packs = Add a pack from its zip.
    .description = Packs are kept in { $value }
ui-open-studio = Open the studio
    .description = Change the game's rules and levels, and download your work as a pack.
ui-free-text = Change this under [options] in settings.toml.
ui-installed = Installed { $value }
ui-changed-game = Playing a changed copy of Rebote until you close the game
ui-reloaded = Reloaded
ui-storage-full = The browser's storage is full, so some new files are not being kept. Delete a save or a pack, or export your files.
ui-storage-blocked = The browser does not let this page store anything, so your games and scores will be gone when you close it. Export your files to keep them.
ui-file-too-large = { $value } is too large: the limit is 256 MB, in 10,000 files
ui-file-not-read = { $value } cannot be read
ui-files-gone = { $value } has been moved or removed; it stays loaded until you quit
ui-edit-refused = The old rules are still running. Fix it and save, or hide this with F1.
ui-game-goes-on = The game goes on. Fix it and save, or hide this with F1.
ui-tap-to-hide = Tap to hide this.
ui-more-problems-unseen = { $value } more not shown.
ui-more-problems = { $value } more in the terminal.

## Settings

ui-language = Language
ui-language-auto = The system's
ui-key-is-needed = That is this device's only way to launch or to pause. Give those another first.
ui-key-is-reserved = { $value } always hides errors, so it can do nothing else.
ui-key-swapped = { $key } was set for “{ $other }”, which now has { $left }.
ui-key-taken = { $key } was set for “{ $other }”, which now has nothing on this device.
ui-key-shared = { $key } is set for both “{ $one }” and “{ $other }”.
ui-settings-file = All settings are also in { $value }
ui-display = Display
    .description = Full screen, frame rate and quality.
ui-display-full_screen = Full screen
    .description = Fills the screen, in place of a window.
ui-display-vsync = Vsync
    .description = Keeps in step with the screen, so that the picture never tears.
ui-display-frame_cap = Frame cap
    .description = The most frames a second. The game plays the same at any rate.
ui-display-quality = Quality
    .description = Medium has still backgrounds. Low also has a simpler glow, and fewer sparks.
    .auto = Automatic
    .high = High
    .medium = Medium
    .low = Low
ui-display-show_fps = Show FPS
    .description = Shows the frames a second in a corner.
ui-sound = Sound
    .description = The volume of the music and the effects.
ui-sound-master = Overall
    .description = The volume of everything.
ui-sound-music = Music
    .description = The volume of the music.
ui-sound-effects = Effects
    .description = The volume of hits, capsules and menus.
ui-sound-muted = Mute
    .description = Nothing in the game is told by sound alone.
ui-sound-on = Sound on
ui-sound-off = Sound off
ui-accessibility = Accessibility
    .description = Speed, aim, colours, motion and the size of text.
ui-accessibility-game_speed = Game speed
    .description = Slows everything down. Scores made so are marked.
ui-accessibility-aim_guide = Aim guide
    .description = Shows where the ball is going, and where the paddle will send it. Scores made so are marked.
ui-accessibility-palette = Colours
    .description = Moves apart the colours that a kind of colour blindness confuses.
    .standard = Standard
    .protan = Protanopia
    .deutan = Deuteranopia
    .tritan = Tritanopia
ui-accessibility-shake = Shake
    .description = How far the picture shakes and zooms. At 0%, a camera cuts and does not glide.
ui-accessibility-glow = Glow
    .description = How much light spills from bright things.
ui-accessibility-no_flashes = No flashes
    .description = Nothing flashes or throbs when it is hit, and sparks and lightning are dim.
ui-accessibility-no_screen_effects = No screen effects
    .description = Turns off what packs lay over the whole picture, such as scan lines.
ui-accessibility-text_size = Text size
    .description = In the menus and beside the field.
ui-controls = Controls
    .description = Keys, buttons, sensitivity and rumble.
ui-controls-mouse_speed = Mouse speed
    .description = At 100% the paddle stays under the pointer.
ui-controls-touch_speed = Touch speed
    .description = How far the paddle goes for a drag of a finger.
ui-controls-key_speed = Key speed
    .description = How fast keys and the D-pad move the paddle.
ui-controls-stick_speed = Stick speed
    .description = How fast a stick moves the paddle at full tilt.
ui-controls-rumble = Rumble
    .description = How strongly a gamepad rumbles.
ui-keys-left = Move left
ui-keys-right = Move right
ui-keys-launch = Launch
ui-keys-pause = Pause
ui-keys-mute = Mute
ui-keys-full_screen = Full screen
ui-half = Half of the keyboard
    .description = When several play together, each half of the keyboard is one player's.
ui-half-left = left
ui-half-right = right
ui-half-up = up
ui-half-down = down
ui-half-launch = launch
ui-half-action_1 = action 1
ui-half-action_2 = action 2
ui-half-action_3 = action 3
ui-half-action_4 = action 4
ui-key-not-on-keyboard = That must be a key on the keyboard.
ui-rebind = Choose this, then press a key or a button. It takes the place of the others on the same device.
ui-press-a-key = Press one… { $value }
ui-reset-keys = Reset all keys
ui-key-space = Space
ui-key-enter = Enter
ui-key-shift = Shift
ui-key-mouse_left = Click
ui-key-mouse_right = Right click
ui-key-mouse_middle = Middle click
ui-key-mouse_back = Mouse back
ui-key-mouse_forward = Mouse forward
ui-key-pad = Pad { $value }
ui-pad-connected = Gamepad connected
ui-pad-lost = Gamepad disconnected

## Stored files

ui-set-aside = { $file } was damaged. It has been set aside as { $aside }.
ui-newer-file = A newer Rebote wrote { $value }, so this one leaves it alone.
ui-unreadable = { $file } cannot be read: { $cause }
ui-unwritable = { $file } cannot be saved: { $cause }
ui-bad-line = { $file }: { $text } is not TOML, and is passed over.
ui-unknown-setting = { $file }: there is no setting `{ $key }`.
ui-bad-setting = { $file }: `{ $key }` must be { $expected }, so its default is used.

## Opening, exporting and importing files

ui-open-file = Open a file…
ui-no-file-dialog = No file dialog can be shown. Install xdg-desktop-portal or zenity, or open the file with Rebote from your file manager.
ui-downloading = Downloading { $value }
ui-export-files = Export my files
    .description = Makes one zip of your settings, scores, progress, saves, packs and levels, to keep or to take to another device.
    .folder = It goes in { $value }
ui-files-exported = Written to { $value }
ui-not-exported = The zip of your files cannot be made: { $value }
ui-import-files = Import files…
    .description = Adds what is in an exported zip. Nothing that you have here is lost.
ui-imported = Imported { $value }.
ui-imported-nothing = There was nothing new to import.
ui-imported-scores = { $value ->
    [one] one score
   *[other] { $value } scores
}
ui-imported-replays = { $value ->
    [one] one replay
   *[other] { $value } replays
}
ui-imported-saves = { $value ->
    [one] one saved game
   *[other] { $value } saved games
}
ui-imported-progress = your progress
ui-imported-packs = { $value ->
    [one] one pack
   *[other] { $value } packs
}
ui-imported-sets = { $value ->
    [one] one level set
   *[other] { $value } level sets
}
ui-imported-settings = { $value ->
    [one] one setting
   *[other] { $value } settings
}
ui-imported-profiles = { $value ->
    [one] one pack's profile
   *[other] { $value } packs' profiles
}
ui-left-out = Left out { $value }
ui-left-out-damaged = Left out { $value }, which is damaged.
ui-left-out-newer = Left out { $value }, which a newer Rebote wrote.
ui-left-out-profile = Kept your own profile for { $value }. To combine the two, add that pack's newest version and import again.
