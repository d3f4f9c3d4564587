-- Clearing a level gives a lost life back, so that one bad level does not doom a whole world.
local UP_TO = { easy = 5, normal = 3, hard = 1 } -- lives

game.rule("recovery", {
  modes = { "campaign" },
  priority = -5, -- after the bonus for the lives that were kept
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
