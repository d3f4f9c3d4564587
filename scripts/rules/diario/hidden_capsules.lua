-- Hides capsules in bricks as the level starts. Each brick is more likely to get one than the brick before it. A
-- capsule falls when its brick breaks.
local CHANCE_PER_BRICK = 0.01 -- A brick's chance is this times the number of bricks before it.
local MAX_GOOD, MAX_BAD = 5, 3 -- in a level

--- Hides the capsules that have not fallen yet. After an edit to the level, they are all hidden afresh.
---@param ctx Ctx
local function hide(ctx)
  local level = ctx.level_state
  local good, bad, before = level.good_fallen or 0, level.bad_fallen or 0, 0
  level.hidden = {}
  for _, brick in ipairs(ctx:all_bricks()) do
    -- A run of letters is one brick, whose first cell holds the capsule.
    if brick.kind ~= "base:diario_run_rest" then
      local chance = CHANCE_PER_BRICK * before
      before = before + 1
      if good < MAX_GOOD and ctx:random() < chance then
        good = good + 1
        level.hidden[brick.id] = { powerup = ctx:random_powerup("good"), counter = "good_fallen" }
      elseif bad < MAX_BAD and ctx:random() < chance then
        bad = bad + 1
        level.hidden[brick.id] = { powerup = ctx:random_powerup("bad"), counter = "bad_fallen" }
      end
    end
  end
end

game.rule("diario_hidden_capsules", {
  modes = { "diario" },
  on = {
    level_started = hide,
    level_edited = hide,
    brick_broken = function(ctx, event)
      local level = ctx.level_state
      local capsule = level.hidden and level.hidden[event.brick]
      if capsule and capsule.powerup then
        level[capsule.counter] = (level[capsule.counter] or 0) + 1
        ctx:drop(capsule.powerup, event.x, event.y)
      end
    end,
  },
})
