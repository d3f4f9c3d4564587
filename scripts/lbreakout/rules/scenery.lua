-- Gives each level the look and music of one of the campaign's worlds, and shows the level's name and author.
local common = require("lbreakout.common")
local worlds = require("shared.worlds")

local LEVELS_A_WORLD = 4
local BANNER = 2.2 -- seconds
local PICTURE = 3 -- extra seconds in which to look at a level that has nothing to break

---@param ctx Ctx
---@return World
local function world_of(ctx)
  local wanted = ctx.level_data.world
  for _, world in ipairs(worlds.all) do
    if world.id == wanted then
      return world
    end
  end
  return worlds.all[(ctx.level - 1) // LEVELS_A_WORLD % #worlds.all + 1]
end

game.rule("lb_scenery", {
  modes = common.MODES,
  on = {
    level_started = function(ctx, event)
      worlds.apply_theme(ctx, world_of(ctx))
      local author = ctx.level_author or ""
      local title = event.name:find("%S") and event.name or ctx:text("banner-level", { number = event.level })
      local line = author:find("%S") and ctx:text("lb-author", { author = author }) or ctx.level_description
      ctx:banner(title, line, BANNER, ctx.required_left > 0)
      if ctx.required_left == 0 then
        ctx:set_modifier("level_delay", { add = PICTURE }, "level")
      end
    end,
    level_edited = function(ctx)
      worlds.apply_theme(ctx, world_of(ctx))
    end,
  },
})
