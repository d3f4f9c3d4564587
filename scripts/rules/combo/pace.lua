-- Each new ball starts at its level's speed, and speeds up with every brick that it breaks.
local PER_LEVEL = 30 -- units a second
local PER_BRICK = 4
local FASTEST = 640

---@param ctx Ctx
---@param extra number units a second above the mode's own speed
local function set_extra(ctx, extra)
  ctx.state.extra = extra
  ctx:set_modifier("ball_speed", { add = extra })
end

game.rule("combo_pace", {
  modes = { "combo" },
  state = { extra = 0 },
  on = {
    ball_served = function(ctx)
      set_extra(ctx, PER_LEVEL * ctx.level)
    end,
    brick_broken = function(ctx)
      set_extra(ctx, ctx.state.extra + math.min(PER_BRICK, FASTEST - ctx:stat("ball_speed")))
    end,
  },
})
