local KEGS = 3

game.powerup("sapper", {
  name = "Sapper",
  description = "Three bricks in every level become powder kegs.",
  glyph = "×",
  color = "#ff4a2e",
  weight = 0,
  duration = "run",
  stacking = "stack",
  on = {
    level_started = function(ctx)
      local bricks = {}
      for _, brick in ipairs(ctx:all_bricks()) do
        if brick.required and brick.kind ~= "arsenal:keg" then
          bricks[#bricks + 1] = brick.id
        end
      end
      for _ = 1, math.min(KEGS, #bricks) do
        ctx:set_brick(table.remove(bricks, ctx:random(#bricks)), { kind = "keg" })
      end
    end,
  },
})
