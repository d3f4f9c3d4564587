-- How many sparks fly for each event. A broken brick's shake is in `combo_chain`.
local LOST_LIFE_SHAKE = 14

---@param count integer
---@return fun(ctx: Ctx, event: table)
local function sparks(count)
  return function(_, event)
    event.sparks = count
  end
end

game.rule("combo_sparks", {
  modes = { "combo" },
  on = {
    brick_broken = sparks(22),
    brick_hit = sparks(8),
    paddle_hit = sparks(6),
    wall_hit = sparks(0),
    ball_lost = sparks(0), -- These would otherwise add to the sparks of `life_lost`.
    life_lost = function(_, event)
      event.sparks, event.shake = 40, LOST_LIFE_SHAKE
    end,
    level_cleared = function(_, event)
      event.sparks, event.shake = 0, 0 -- These would otherwise add to those of the last brick.
    end,
  },
})
