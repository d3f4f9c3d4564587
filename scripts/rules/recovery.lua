-- Clearing a level gives a lost life back, so that one bad level does not ruin a whole world.
local UP_TO = { easy = 5, normal = 3, hard = 1 } -- A life is given only if the player has fewer than this.

game.rule("recovery", {
  modes = { "campaign" },
  priority = -5, -- This runs after `level_bonus`, so that the new life earns no points.
  on = {
    level_cleared = function(ctx)
      if ctx.lives < UP_TO[ctx:setting("difficulty")] then
        local paddle = ctx:paddle()
        ctx:add_lives(1)
        ctx:popup(ctx:text("popup-life"), paddle.x, paddle.y - 20, "#ff8fd8")
      end
    end,
  },
})
