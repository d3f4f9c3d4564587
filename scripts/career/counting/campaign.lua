-- Counts feats on the campaign's own levels.
local count = require("career.count")
local worlds = require("shared.worlds")

local MEDALS = 3

--- How many medals the level that has just been cleared gave.
---@param ctx Ctx
---@return integer
local function new_medals(ctx)
  local before, total = ctx.state.medals, 0
  for _, won in pairs(ctx:state_of("medals").won or {}) do
    total = total + won
  end
  ctx.state.medals = total
  return total - before
end

return {
  retry_level = function(ctx)
    ctx.state.is_flawed = true
  end,
  level_cleared = function(ctx, event)
    local state, medals = ctx.state, new_medals(ctx)
    local number, stage = worlds.place_of(event.id)
    if not number then
      return
    end
    state.clean_in_a_row = state.is_flawed and 0 or state.clean_in_a_row + 1
    count.best(ctx, "clean_streak", state.clean_in_a_row)
    if medals >= MEDALS then
      count.note(ctx, "triples", event.id)
    end
    local world = worlds.all[number]
    if stage == #world.levels then
      count.note(ctx, "worlds", world.id)
      if not state.is_flawed then
        count.note(ctx, "clean_bosses", world.id)
      end
      if ctx:setting("difficulty") == "hard" then
        count.note(ctx, "hard_worlds", world.id)
      end
    end
  end,
}
