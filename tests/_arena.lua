local RULES = { "drops", "pace", "no_flat_rallies", "combo_scoring", "level_bonus", "fresh_start", "finale", "stalls" }

--- Starts a game with no ball, a closed floor and the rules above turned off, for testing one thing at a time. Cells
--- are 50 by 20 and start at the top left, and a ball flies at 400 units a second. `options` can have `legend`,
--- `groups`, `data`, `top`, `mode`, `seats`, and `with`, which is a set of the rules to leave on.
---@param rows (string|string[])?
---@param options table?
---@return Play
return function(rows, options)
  options = options or {}
  local without = {}
  for _, rule in ipairs(RULES) do
    if not (options.with and options.with[rule]) then
      without[#without + 1] = rule
    end
  end
  local layout = { bricks = rows or "1", left = 0, top = options.top or 0, cell = { 50, 20 }, gap = 0 }
  layout.legend, layout.data, layout.groups = options.legend, options.data, options.groups
  local play = start({ mode = options.mode, seats = options.seats, layout = layout, without = without })
  play:set_modifier("ball_speed", { add = 400 - play:stat("ball_speed") })
  play:set_modifier("floor", { add = 1 })
  play:set_modifier("auto_serve", { mul = 0 })
  play:remove(play:all_balls()[1].id)
  return play
end
