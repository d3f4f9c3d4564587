gauntlet-hud-coins = Coins
gauntlet-coins-gained = { $coins ->
    [one] +1 coin
   *[other] +{ $coins } coins
}

rank = Rank
    .description = Rules add up. Win a Gauntlet to open the next rank.
    .note-1 = { rank-open_road }: { rank-open_road-rule }
    .note-2 = { rank-thick_walls }: { rank-thick_walls-rule }
    .note-3 = { rank-hunted }: { rank-hunted-rule }
    .note-4 = { rank-fuse }: { rank-fuse-rule }
    .note-5 = { rank-tyrants }: { rank-tyrants-rule }
    .note-6 = { rank-regrowth }: { rank-regrowth-rule }
    .note-7 = { rank-bedrock }: { rank-bedrock-rule }
    .note-8 = { rank-inflation }: { rank-inflation-rule }
    .note-9 = { rank-tightrope }: { rank-tightrope-rule }
    .note-10 = { rank-short_fuse }: { rank-short_fuse-rule }
rank-open_road = Open Road
rank-open_road-rule = Beating a boss gives a life back, if you have fewer than three.
rank-thick_walls = Thick Walls
rank-thick_walls-rule = Every other row of bricks takes one more hit.
rank-hunted = Hunted
rank-hunted-rule = Enemies come twice as often.
rank-fuse = The Fuse
rank-fuse-rule = A fuse burns while the ball flies. If it runs out, you lose a life.
rank-inflation = Inflation
rank-inflation-rule = Wares and rerolls cost 30% more.
rank-tyrants = Tyrants
rank-tyrants-rule = Bosses have 40% more health.
rank-regrowth = Regrowth
rank-regrowth-rule = Broken bricks grow back, and a boss that is left alone heals.
rank-bedrock = Bedrock
rank-bedrock-rule = No smash or fireball ploughs through a brick of four hits or more.
rank-tightrope = Tightrope
rank-tightrope-rule = The paddle is 15% narrower.
rank-short_fuse = Short Fuse
rank-short_fuse-rule = The fuse is 20% shorter.

twist-giants = Giants
twist-giants-rule = Balls are huge and hit twice as hard, but bricks take one more hit.
twist-downpour = Downpour
twist-downpour-rule = Capsules pour down, good and bad alike.
twist-all_in = All In
twist-all_in-rule = You start with two lives fewer, and choose four perks.
twist-powder = Powder Day
twist-powder-rule = You start with Minelayer and Volatile, but bricks are tougher.
twist-bonanza = Bonanza
twist-bonanza-rule = You earn 150% more coins, but each hand has one card fewer.
twist-blitz = Blitz
twist-blitz-rule = Balls are 15% faster, and breaks score double.
twist-twins = Twins
twist-twins-rule = You serve two balls, from a paddle that is 15% narrower.
twist-high_stakes = High Stakes
twist-high_stakes-rule = Every hand is rare or better, but bosses have 60% more health.
twist-black_storm = Black Storm
twist-black_storm-rule = You start with forked lightning, and play in the dark.
twist-drought = Drought
twist-drought-rule = Plain bricks drop nothing, but each hand has one more card and a free reroll.
twist-countdown = Countdown
twist-countdown-rule = You start with two perks, but each level has a fuse that costs a life.
twist-infestation = Infestation
twist-infestation-rule = Enemies come three times as often, and you earn 50% more coins.
twist-overgrowth = Overgrowth
twist-overgrowth-rule = Broken bricks grow back, and half of a combo outlasts the paddle.

gauntlet-hud-rank = Rank
gauntlet-hud-twist = Twist
gauntlet-hud-fuse = Fuse
gauntlet-rank = Rank { $rank }
gauntlet-pause = Route and rules
gauntlet-fuse-out = Out of time
gauntlet-offer-rare = Choose a rare perk
gauntlet-offer-epic = Choose an epic perk
gauntlet-reroll = Reroll
gauntlet-reroll-free = Reroll for free
gauntlet-skip = Skip for { $coins } coins

route-title = Choose your road
route-levels = This road takes you from level { $first } to { $last }. You have { $lives ->
    [one] 1 life
   *[other] { $lives } lives
}.
route-boss = Boss:
route-needs-a-life = You have no life to spare.
stop-shop = Shop
stop-shop-rule = Spend your coins on perks, a life and more.
stop-rest = Rest
stop-rest-rule = Gain a life.
stop-peril = Peril
stop-peril-rule = Tougher levels and a faster ball, but only rare and epic perks.
stop-mine = Gold Mine
stop-mine-rule = You earn twice the coins, but half as many capsules fall.
stop-altar = Altar
stop-altar-rule = Give up a life, and choose an epic perk.

shop-lives = { $lives ->
    [one] 1 life
   *[other] { $lives } lives
}
shop-sold = Bought
shop-sale = Sale
shop-cannot-take = You cannot take this perk now.
shop-leave = Move on
service-life = Spare life
service-life-rule = One more life. The next one will cost more.
service-supplies = Supplies
service-supplies-rule = Two good capsules fall as each of the next three levels starts.
service-charm = Lucky charm
service-charm-rule = The hand after your next level is epic.

rush-won = Every boss beaten!
rush-rule = You start with two perks. Bosses give no life, and a shop follows every second one.
endless = Endless
endless-question = How far can this build go?
endless-rule = Each level is tougher, with a shorter fuse. If that runs out, you lose a life.
endless-no-risk = The win is yours whatever happens. Go on, and you start with an epic perk.
endless-finish = Finish the run
endless-go-on = Go on for ever
endless-reached = Endless: you reached level { $level }.
