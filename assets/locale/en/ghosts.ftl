# Racing the ghost of a replay.

ui-ghost = Ghost
ui-race = Race
ui-race-score = Race its ghost
ui-race-best = Race your best
    .description = Play the same seed against the ghost of your best game.
ui-race-again = Race again
ui-race-you = You
# In the HUD, while neither is ahead.
ui-race-level = even
ui-race-ends-with = Ends with { $value }
ui-race-won = You win by { $value }
ui-race-lost = { $name } wins by { $value }
ui-race-tied = A dead heat
ui-race-against = A race against { $value }
ui-race-other-rules = This race is under the replay's rules, which differ from yours.
ui-race-not-kept = In a race you have the ghost's unlocks, and new achievements and unlocks are not kept.
    .short = Achievements are not kept
ui-race-no-single-score = This replay cannot be raced, because each of its players has a score of their own.
