-- Sets the world for each level of a run, gives a life after a boss, and tells other scripts how the run goes.
local route = require("gauntlet.route")
local schedule = require("gauntlet.schedule")
local worlds = require("shared.worlds")

local FULL_LIVES = 3 -- A boss gives a life to a player who has fewer than this.
local TIERS = worlds.USUAL_TIER -- The run brings in the tiers of capsules one by one.

game.event("run_won", { description = "The run's last level is cleared. An endless continuation can follow." })
game.event("boss_beaten", { description = "A run's boss level is cleared. Its data has the actor's id as `boss`." })

game.rule("gauntlet_progress", {
  modes = schedule.MODES,
  priority = 10, -- This runs first, so that other rules see the world already set up.
  on = {
    level_started = function(ctx, event)
      worlds.apply_theme(ctx, route.road(ctx, event.level).world, ctx.level_data.boss == true)
      local tier = math.min((event.level - 1) * TIERS // schedule.length(ctx) + 1, TIERS)
      ctx:set_modifier("drop_tier", { add = tier - TIERS })
    end,
    actor_spawned = function(ctx, event)
      local level = ctx.level_state
      level.boss = level.boss or ctx:definition(event.kind).data.boss and event.kind or nil
    end,
    level_cleared = function(ctx, event)
      if ctx.level_state.boss then
        ctx:emit("boss_beaten", { boss = ctx.level_state.boss })
      end
      if event.level == schedule.length(ctx) then
        ctx:emit("run_won")
        ctx:set_ending({ title = ctx:text(schedule.is_rush(ctx) and "rush-won" or "gauntlet-won") })
      elseif ctx.level_data.boss and ctx.lives < FULL_LIVES and not schedule.is_rush(ctx) then
        ctx:add_lives(1)
        ctx:popup("+1 ♥", ctx:paddle().x, ctx:paddle().y - 30, "#ff8fd8")
      end
    end,
  },
})
