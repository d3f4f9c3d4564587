-- Dims a level by its `data.darkness`, from 0 to 1. The darkness fades in, so that the player sees the layout first.
local worlds = require("shared.worlds")

local DELAY, FADE = 2, 3 -- seconds of full light, and then seconds of fading
local STEPS = 60

---@param ctx Ctx
---@return number?
local function read_darkness(ctx)
  local darkness = ctx.level_data.darkness
  if darkness ~= nil and (type(darkness) ~= "number" or darkness < 0 or darkness > 1) then
    local message = "level %q: `darkness` must be a number from 0 to 1, not %q"
    error(message:format(ctx.level_id or ctx.level_name, tostring(darkness)))
  end
  ctx.level_state.darkness = darkness
  return darkness --[[@as number?]]
end

game.rule("dark_levels", {
  modes = worlds.MODES,
  timers = {
    dim = function(ctx, step)
      local share, darkness = step / STEPS, ctx.level_state.darkness or 0
      ctx:set_modifier("darkness", { add = darkness * share * share * (3 - 2 * share) }, "level")
      if step < STEPS then
        ctx:after(FADE / STEPS, "dim", step + 1, "level")
      end
    end,
  },
  on = {
    level_started = function(ctx)
      if read_darkness(ctx) then
        ctx:after(DELAY, "dim", 1, "level")
      end
    end,
    level_edited = function(ctx)
      local before = ctx.level_state.darkness
      if read_darkness(ctx) ~= before then
        ctx:after(0, "dim", STEPS, "level")
      end
    end,
  },
})
