-- Takes the player through the campaign's worlds: their looks, their capsules and the way back in.
local worlds = require("shared.worlds")

local LEAST_LIVES = 3 -- after a boss, who also pays one

---@param ctx Ctx
---@param event LevelStartedEvent
local function arrive(ctx, event)
  local number, stage = worlds.place_of(event.id)
  ctx:set_modifier("drop_tier", number and { add = number - #worlds.all })
  if not number then -- another pack's level
    ctx:hud(ctx:text("hud-world"), nil)
    return
  end
  local world = worlds.all[number]
  worlds.dress(ctx, world, stage == #world.levels)
  ctx:hud(ctx:text("hud-world"), ctx:text("world-" .. world.id))
  ctx:unlock(world.levels[1])
end

game.rule("journey", {
  modes = { "campaign" },
  priority = 10, -- so that the world heads the HUD, and the level's other rules find it dressed
  on = {
    level_started = arrive,
    level_cleared = function(ctx, event)
      local number, stage = worlds.place_of(event.id)
      local levels = number and worlds.all[number].levels or {}
      if stage == #levels then
        ctx:add_lives(math.max(1, LEAST_LIVES - ctx.lives))
        for _, level in ipairs(levels) do -- to come back for their medals
          ctx:unlock(level)
        end
      end
    end,
  },
})
