paddle = Paddle
    .description = The paddle for a Gauntlet or a boss rush. If you name one that you have unlocked, you are not asked.
    .ask = Ask each time
    .striker = Striker
    .gunner = Gunner
    .prism = Prism
    .dynamo = Dynamo
    .pendulum = Pendulum
    .bulwark = Bulwark
career-choose-paddle = Choose your paddle
career-paddle-open = No win yet
career-paddle-won = ★ Has won
career-locked = Locked
career-progress = { $value } / { $target }
career-number = { $value }
career-goal-paddle = { $name } paddle
career-goal-perk = { $name } perk
career-goal-achievement = “{ $name }”
career-new-paddle = Paddle unlocked
career-new-perk = Gauntlet perk unlocked
career-new-achievement = Achievement

career-recap-won = Victory!
career-recap-endless = Victory, and on to level { $level }!
career-recap-lost = The run ends at level { $level }
career-news = New in this run
career-run-score = Score
career-new-best = New best!
career-run-time = Time
career-run-streak = Streak

career-records = Records
career-achievements = Achievements
    .count = { $value } of { $target } achievements
career-goals = Goals
    .count = { $value } of { $target } paddles and perks unlocked
career-collection = Perks
    .count = { $value } of { $target } perks taken
career-figures = Figures
    .count = From the campaign and all your runs
career-undiscovered = Not discovered yet. One of its two parts is { $name }.
career-in-runs = Runs
career-in-play = Play
career-in-all = Progress
career-runs = Runs played
career-wins = Runs won
career-rush_wins = Boss rushes won
career-rank_won = Highest rank won
career-furthest = Most levels in a run
career-score = Best score
career-levels = Levels cleared
career-run_bosses = Bosses beaten
career-seconds = Time played
career-bricks = Bricks broken
career-combo = Longest combo
career-smashes = Smashes
career-perfects = Perfect smashes
career-holds = Holds
career-capsules = Capsules caught
career-lives_lost = Lives lost
career-perks = Different perks
career-fusions = Fusions discovered
career-coins = Coins earned
career-purchases = Perks bought
career-days = Daily runs
career-streak = Longest streak
career-worlds = Worlds finished
career-triples = Triple medals

daily-twist = Twist
daily-paddle = Paddle
daily-copy = Copy result
daily-streak = Streak
    .days = { $count ->
        [one] 1 day
       *[other] { $count } days
    }
    .to-play = { $count ->
        [0] Play today to start a streak.
       *[other] Play today to keep it going.
    }
    .played = Today has counted. Come back tomorrow.
    .other-day = This is not today's run, so it does not count.
daily-result = Rebote daily { $day } · { $twist }
    .won = Won with { $score } points
    .endless = Won, and on to level { $level }, with { $score } points
    .lost = Level { $level }, with { $score } points
    .streak = Try { $try } · { $count }-day streak
    .practice = Played on another day

# What a goal or an achievement takes, for each lifetime figure.
figure-levels = Clear { $count } levels in runs
figure-furthest = Clear level { $count } of a run
figure-runs = Play { $count } runs to their end
figure-run_bosses = Beat { $count } bosses in runs
figure-wins = Win a Gauntlet or a daily run
figure-rank_won = Win the Gauntlet at rank { $count }
figure-paddles_won = Win the Gauntlet with { $count } different paddles
figure-rush_wins = Win a boss rush
figure-clean_wins = Win a run of 15 levels without losing a life
figure-close_wins = Win a run of 15 levels on your last life
figure-quick_wins = Win a run of 15 levels in under 5 minutes
figure-bare_wins = Win a run of 15 levels without using the ability
figure-perks = Take { $count } different perks
figure-family = Hold { $count } perks of one family
figure-fusions = { $count ->
        [one] Discover a fusion
       *[other] Discover { $count } fusions
    }
figure-run_fusions = Make { $count } fusions in one run
figure-coins = Earn { $count } coins
figure-purse = Hold { $count } coins at once
figure-purchases = Buy { $count } perks in shops
figure-days = Play a daily run
figure-streak = Play the daily run { $count } days in a row
figure-bricks = Break { $count } bricks
figure-combo = Make a combo of { $count } breaks
figure-blasts = Set off { $count } blasts
figure-bolts = Throw { $count } bolts with perks
figure-capsules = Catch { $count } capsules
figure-smashes = Smash the ball { $count } times
figure-perfects = Make { $count } perfect smashes
figure-perfect_streak = Make { $count } perfect smashes in a row
figure-holds = Use your paddle's hold { $count } times
figure-passes = Make { $count } passes in a row in co-op
figure-worlds = { $count ->
        [one] Beat a boss of the campaign
       *[other] Beat { $count } different bosses of the campaign
    }
figure-hard_worlds = Beat all { $count } bosses of the campaign on hard
figure-clean_bosses = Beat { $count } different bosses of the campaign without losing a life to them
figure-clean_streak = Clear { $count } levels of the campaign in a row without losing a life
figure-triples = Win all three medals at once on { $count } levels of the campaign

achievement-first_crack = First Crack
achievement-halfway = Halfway There
achievement-roads_end = Road's End
achievement-the_hard_way = The Hard Way
achievement-untouched = Untouched
achievement-sure_footed = Sure-Footed
achievement-decorated = Decorated
achievement-full_cabinet = Full Cabinet
achievement-heavy_hitter = Heavy Hitter
achievement-thunder_arm = Thunder Arm
achievement-metronome = Metronome
achievement-hands_off = Old School
achievement-chain_reaction = Chain Reaction
achievement-demolition = Demolition
achievement-in_step = In Step
achievement-deep_pockets = Deep Pockets
achievement-champion = Champion
achievement-veteran = Veteran
achievement-legend = Legend
achievement-not_a_scratch = Not a Scratch
achievement-by_a_thread = By a Thread
achievement-express = Express
achievement-all_rounder = All-Rounder
achievement-giant_killer = Giant Killer
achievement-overtime = Overtime
achievement-no_end_in_sight = No End in Sight
achievement-alchemist = Alchemist
achievement-grand_unifier = Grand Unifier
achievement-specialist = Specialist
achievement-collector = Collector
achievement-regular = Regular
achievement-devoted = Devoted
