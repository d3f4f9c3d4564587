-- Sets the world for each level of a run, shows the progress on the HUD, and gives a life after a boss.
local schedule = require("gauntlet.schedule")
local worlds = require("shared.worlds")

local DIM_COLOR = "#8e9cbe"

---@param seed integer
---@return string? date nil unless the seed reads as one, like 20261225
local function as_date(seed)
  local year, month, day = seed // 10000, seed // 100 % 100, seed % 100
  if year >= 2000 and year <= 2999 and month >= 1 and month <= 12 and day >= 1 and day <= 31 then
    return ("%d-%02d-%02d"):format(year, month, day)
  end
end

game.rule("gauntlet_progress", {
  modes = schedule.MODES,
  -- This runs first, so that its items are at the top of the HUD, and other rules see the world already set up.
  priority = 10,
  on = {
    level_started = function(ctx, event)
      local number, world = schedule.world_of(event.level)
      worlds.apply_theme(ctx, world, ctx.level_data.boss == true)
      ctx:set_modifier("drop_tier", { add = number - #worlds.all })
      local place = ("%d / %d"):format(event.level, schedule.LEVELS)
      ctx:hud(ctx:text("gauntlet-hud-run"), place, nil, math.min(event.level / schedule.LEVELS, 1))
      local date = ctx.mode == "base:daily" and as_date(ctx.seed)
      ctx:hud(ctx:text(date and "gauntlet-hud-date" or "gauntlet-hud-seed"), date or tostring(ctx.seed), DIM_COLOR)
    end,
    level_cleared = function(ctx, event)
      if event.level >= schedule.LEVELS then
        ctx:set_ending({ title = ctx:text("gauntlet-won") })
      elseif schedule.has_boss(event.level) then
        ctx:add_lives(1)
        ctx:popup("+1 ♥", ctx:paddle().x, ctx:paddle().y - 30, "#ff8fd8")
      end
    end,
  },
})
