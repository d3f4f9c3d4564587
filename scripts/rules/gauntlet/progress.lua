-- Sets the world for each level of a run, shows the progress on the HUD, and gives a life after a boss.
local dates = require("gauntlet.dates")
local schedule = require("gauntlet.schedule")
local worlds = require("shared.worlds")

local DIM_COLOR = "#8e9cbe"

game.event("run_won", { description = "The run's last level is cleared. An endless continuation can follow." })
game.event("boss_beaten", { description = "A run's boss level is cleared. Its data has the actor's id as `boss`." })

game.rule("gauntlet_progress", {
  modes = schedule.MODES,
  -- This runs first, so that its items are at the top of the HUD, and other rules see the world already set up.
  priority = 10,
  on = {
    level_started = function(ctx, event)
      local number, world = schedule.world_of(event.level)
      worlds.apply_theme(ctx, world, ctx.level_data.boss == true)
      ctx:set_modifier("drop_tier", { add = number - worlds.USUAL_TIER })
      local place = ("%d / %d"):format(event.level, schedule.LEVELS)
      ctx:hud(ctx:text("gauntlet-hud-run"), place, nil, math.min(event.level / schedule.LEVELS, 1))
      local date = ctx.mode == "base:daily" and dates.text(ctx.seed)
      ctx:hud(ctx:text(date and "gauntlet-hud-date" or "gauntlet-hud-seed"), date or tostring(ctx.seed), DIM_COLOR)
    end,
    actor_spawned = function(ctx, event)
      local level = ctx.level_state
      level.boss = level.boss or ctx:definition(event.kind).data.boss and event.kind or nil
    end,
    level_cleared = function(ctx, event)
      if ctx.level_state.boss then
        ctx:emit("boss_beaten", { boss = ctx.level_state.boss })
      end
      if event.level >= schedule.LEVELS then
        ctx:emit("run_won")
        ctx:set_ending({ title = ctx:text("gauntlet-won") })
      elseif schedule.has_boss(event.level) then
        ctx:add_lives(1)
        ctx:popup("+1 ♥", ctx:paddle().x, ctx:paddle().y - 30, "#ff8fd8")
      end
    end,
  },
})
