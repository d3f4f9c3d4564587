-- The field of `rebote bench numbers`: 500 numbered bricks. Ten of the numbers change in every tick. In the modes
-- that step, every brick also moves to another row in every frame, which is two ticks.
local COLUMNS, ROWS = 25, 20

game.brick("art", { hits = 999, art = { { text = "{hits}" } } })
game.brick("drawn", { hits = 999 })

local function numbers(kind, steps)
  game.mode(kind .. (steps and "_stepping" or "_still"), {
    closed = true,
    field = { width = 1000, height = 720 },
    stats = { auto_serve = 0 },
    state = { bricks = {} },
    next_level = function()
      local bricks = (("n"):rep(COLUMNS) .. "\n"):rep(ROWS)
      return { cell = { 40, 30 }, gap = 2, left = 0, top = 0, bricks = bricks, legend = { n = kind } }
    end,
    on = {
      level_started = function(ctx)
        for index, brick in ipairs(ctx:all_bricks()) do
          ctx.state.bricks[index] = brick.id
          ctx:set_brick(brick.id, { hits = index + 100 })
          if kind == "drawn" then
            ctx:draw("number", { on = brick.id, text = "{hits}" })
          end
        end
      end,
      tick = function(ctx)
        local bricks = ctx.state.bricks
        for _ = 1, 10 do
          ctx:set_brick(bricks[ctx:random(#bricks)], { hits = ctx:random(2, 999) })
        end
        if steps and ctx.tick % 2 == 0 then
          ctx:shift_bricks(0, ctx.tick % 4 == 2 and 1 or -1)
        end
      end,
    },
  })
end

for _, kind in ipairs({ "art", "drawn" }) do
  numbers(kind, false)
  numbers(kind, true)
end
