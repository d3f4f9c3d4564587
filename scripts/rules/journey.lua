-- Sets up each world of the campaign: its look and music, which capsules can drop, and which levels are unlocked.
local worlds = require("shared.worlds")

local MIN_LIVES = 3 -- Beating a boss gives one life, or enough to reach this many.
local GENTLE_LEVELS = 2 -- The first world drops no bad capsule on this many levels.

---@param ctx Ctx
---@param event LevelStartedEvent
local function enter_world(ctx, event)
  local number, stage = worlds.current_place(ctx)
  ctx:set_modifier("drop_tier", number and { add = number - worlds.USUAL_TIER })
  ctx:set_modifier("bad_drops", number == 1 and stage <= GENTLE_LEVELS and { mul = 0 } or nil)
  if not number then -- The level is in no world, as when it was given with --levels.
    ctx:hud(ctx:text("hud-world"), nil)
    return
  end
  local world = worlds.all[number]
  local is_last = event.id == "base:" .. world.levels[#world.levels]
  worlds.apply_theme(ctx, world, is_last or ctx.level_data.boss == true)
  ctx:hud(ctx:text("hud-world"), ctx:text("world-" .. world.id), { prominence = "minor" })
  ctx:unlock(world.levels[1])
  ctx:unlock(event.id)
end

--- Unlocks the level after the one that was just cleared, so that it is open even if the player leaves now.
---@param ctx Ctx
---@param event LevelClearedEvent
local function unlock_next(ctx, event)
  local levels = ctx:definition(ctx.mode).levels or {}
  if event.id and levels[ctx.level] == event.id and levels[ctx.level + 1] then
    ctx:unlock(levels[ctx.level + 1])
  end
end

game.rule("journey", {
  modes = { "campaign" },
  -- This runs first, so that the world's name is at the top of the HUD, and other rules see the world already set up.
  priority = 10,
  on = {
    level_started = enter_world,
    level_cleared = function(ctx, event)
      unlock_next(ctx, event)
      local number, stage = worlds.place_of(event.id)
      local levels = number and worlds.all[number].levels or {}
      if stage == #levels then
        ctx:add_lives(math.max(1, MIN_LIVES - ctx.lives))
        for _, level in ipairs(levels) do -- Unlock the whole world, so that the player can come back for medals.
          ctx:unlock(level)
        end
      end
    end,
  },
})
