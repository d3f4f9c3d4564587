volley = Volley
    .description = Turn by turn, fire a stream of balls at numbered bricks. Break five giants to win.
    .level_label = Stage
recall = Recall
    .description = Ends the turn at once.

block = Block
    .description = Its number is the hits that it has left. It costs a life if it crosses the red line.
wedge = Wedge
    .description = Its slope sends the balls sideways.
giant = Giant
    .description = Break it to clear the stage. If it crosses the red line, it costs a life and is knocked back.
spare = Spare ball
    .description = One more ball for the rest of the run.
coin = Coin
    .description = Spend it in the shop. The bank gets one too, for the workshop.
row_laser = Row laser
    .description = For one turn, each ball that crosses it hits its whole row.
column_laser = Column laser
    .description = For one turn, each ball that crosses it hits its whole column.

pouch = Pouch
    .description = Three more balls in every volley.
heavy = Heavy balls
    .description = One more ball in five hits twice as hard.
lens = Lens
    .description = Lasers deal one more hit.
scope = Scope
    .description = The aim line shows one more rebound.
shrapnel = Shrapnel
    .description = Broken bricks damage their neighbours.
heart = Heart
    .description = One more life.

stage-1 = The Shore
stage-2 = The Thicket
stage-3 = The Furnace
stage-4 = The Tower
stage-5 = The Void
banner-goal = Keep the bricks above the red line
hud-coins = Coins
hud-giant = Giant in
popup-sweep = Clean sweep! +1 coin

shop-title = Shop
shop-text = What you buy here lasts for this run.
shop-owned = You have { $count }
shop-sold-out = Sold out
shop-leave = Next stage

workshop-title = Workshop
workshop-text = The bank matches every coin that you earn. What you buy here lasts for every run.
workshop-complete = Complete
workshop-start = Start the run

recap-won = The last giant has fallen
recap-lost = The bricks broke through
recap-giants = Giants broken
recap-turns = Turns
recap-best-turn = Most hits in a turn
recap-coins = Coins earned
recap-all-runs = All runs
recap-wins = Wins
recap-bank = Coins in the bank
