# A message with the same id as a definition gives that definition's name.
winter = Winter
    .description = Four nights of snow. Cracked ice freezes over again.
snow = Snow
    .description = Breaks at a touch.
ice = Ice
    .description = Takes two hits, and heals if the second is late.
chill = Chill
    .description = A slower, harder ball that breaks ice at once.
streak = Snowball
    .description = Keep breaking bricks, and they are worth more.
weather = Weather
    .description = How soon cracked ice freezes over.

level-first_snow = First Snow
level-icicles = Icicles
level-snowflake = Snowflake
level-igloo = Igloo

# Scripts refer to these with ctx:text.
hud-streak = Snowball
banner-night = Night { $number }
ending-won = Spring is here
ending-lost = Snowed under
