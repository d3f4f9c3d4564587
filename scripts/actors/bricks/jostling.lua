-- Reverses sliding bricks that meet in a row, because the engine lets actors pass through each other. Their speeds
-- are constant, so this checks again only when one has turned or been destroyed, or when the next two are due to
-- meet. `actor_met` would not do: it comes once they overlap, and in a crowded row the overlaps add up.
local SLIDERS = { ["base:moving_brick"] = true, ["base:moving_shield"] = true }
local NEAR = 1 -- the distance, in field units, at which two of them count as touching

---@param ctx Ctx
local function check_meetings(ctx)
  local sliders, soonest = {}, math.huge
  for _, actor in ipairs(ctx:all_actors()) do
    if SLIDERS[actor.kind] then
      sliders[#sliders + 1] = actor
    end
  end
  table.sort(sliders, function(a, b)
    return a.y < b.y or a.y == b.y and a.x < b.x
  end)
  for index = 2, #sliders do
    local left, right = sliders[index - 1], sliders[index]
    if left.y == right.y and left.vx > right.vx then
      local room = right.x - left.x - (left.width + right.width) / 2
      if room <= NEAR then
        left.vx, right.vx = right.vx, left.vx
        ctx:set_actor(left.id, { vx = left.vx })
        ctx:set_actor(right.id, { vx = right.vx })
        soonest = 0
      else
        soonest = math.min(soonest, room / (left.vx - right.vx))
      end
    end
  end
  local level = ctx.level_state
  if level.timer then
    ctx:remove(level.timer)
  end
  level.due, level.timer = false, soonest < 60 and ctx:after(soonest, "look", nil, "level")
end

---@param ctx Ctx
---@param event ActorTurnedEvent|ActorDestroyedEvent
local function check_soon(ctx, event)
  if SLIDERS[event.kind] and not ctx.level_state.due then
    ctx.level_state.due = true
    ctx:after(0, "look", nil, "level")
  end
end

game.rule("jostling", {
  timers = { look = check_meetings },
  on = { actor_turned = check_soon, actor_destroyed = check_soon },
})
