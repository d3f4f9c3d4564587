## Levels that are passed around as text

ui-paste-code = Paste a level's code
    .description = Copy a level's code or link, and choose this to add the level.
ui-code-none = That is no level's code. Copy a code, which starts with REBOTE, or a link with one in it.
ui-code-cut = This level's code is cut short. Copy the whole of it, and paste again.
ui-code-damaged = This level's code is damaged: some of it has been changed or lost. Ask for it again.
ui-code-newer = This level's code is from a newer version of Rebote. Update the game to play it.
ui-code-too-large = This code's level is too large to be read.
ui-code-not-playable = This game cannot play the code's level, which may need a newer version: { $value }
