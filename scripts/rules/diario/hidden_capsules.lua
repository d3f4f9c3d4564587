-- Hides capsules in bricks as the level starts. Each brick is more likely to get one than the brick before it. A
-- capsule falls when its brick breaks.
local CHANCE_PER_BRICK = 0.01 -- A brick's chance is this times the number of bricks before it.
local MAX_GOOD, MAX_BAD = 5, 3 -- in a level

---@param ctx Ctx
local function hide(ctx)
  local good, bad = 0, 0
  for index, brick in ipairs(ctx:all_bricks()) do
    local chance = CHANCE_PER_BRICK * (index - 1)
    if good < MAX_GOOD and ctx:random() < chance then
      good = good + 1
      ctx:state_for(brick.id).powerup = ctx:random_powerup("good")
    elseif bad < MAX_BAD and ctx:random() < chance then
      bad = bad + 1
      ctx:state_for(brick.id).powerup = ctx:random_powerup("bad")
    end
  end
end

game.rule("diario_hidden_capsules", {
  modes = { "diario" },
  on = {
    level_started = hide,
    brick_broken = function(ctx, event)
      local powerup = ctx:state_for(event.brick).powerup
      if powerup then
        ctx:drop(powerup, event.x, event.y)
      end
    end,
  },
})
