local schedule = require("gauntlet.schedule")
local generator = require("gauntlet.generator")

--- Adds the fields that the Gauntlet and the daily run share to a mode's definition.
---@param definition ModeDefinition
---@return ModeDefinition
return function(definition)
  definition.lives = 3
  definition.stats = { ball_speed = 360, ball_radius = 7, paddle_width = 108, level_delay = 2.4 }
  definition.stats.life_drops = 0.2 -- Lives are scarce, so that a rest and the shop are worth their price.
  definition.guide = generator.contents()
  definition.next_level = function(ctx, cleared)
    local goes_on = cleared < schedule.length(ctx) or ctx:state_of("gauntlet_endless").going_on
    return goes_on and generator.level(ctx, cleared + 1) or nil
  end
  return definition
end
