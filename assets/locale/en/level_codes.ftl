## Levels that are passed around as text

ui-paste-code = Paste a level's code
    .description = Copy a level's code or link, and choose this to add the level.
