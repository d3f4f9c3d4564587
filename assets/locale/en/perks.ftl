perk-family-combo = Combo
perk-family-blast = Blast
perk-family-storm = Storm
perk-family-swarm = Swarm
perk-family-guard = Guard
perk-family-trade = Pact
perk-family-power = Power
perk-family-aim = Aim
perk-family-wall = Wall
perk-family-capsule = Capsule
perk-family-coin = Coin
perk-family-fire = Fire

perk-rarity-common = Common
perk-rarity-rare = Rare
perk-rarity-epic = Epic
perk-rarity-fusion = Fusion

# Perks' names follow these three.
perk-works-with = Works with your
perk-fuses-with = Fuses with your
perk-opens = Opens

# A family's name goes between these two.
perk-more-before = Draws more
perk-more-after = {" "}perks

perk-fuses-with-family = Fuses with { $family ->
        [combo] a Combo
        [blast] a Blast
        [storm] a Storm
        [swarm] a Swarm
        [guard] a Guard
        [trade] a Pact
        [power] a Power
        [aim] an Aim
        [wall] a Wall
        [capsule] a Capsule
        [coin] a Coin
        [fire] a Fire
       *[other] another
    } perk

perk-fused = Fusion!
perk-build = Your build
perk-build-seat = Player { $seat }
perk-build-paddle = Paddle
perk-build-empty = No perks yet. Clear a level to choose one.
