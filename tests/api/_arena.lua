-- A quiet game with no ball and a shut floor, for trying one thing at a time.
return function(rows)
  local play = start({
    layout = { bricks = rows or "1", left = 0, top = 0, cell = { 50, 20 }, gap = 0 },
    without = { "drops", "pace", "no_flat_rallies", "combo_scoring", "level_bonus", "fresh_start" },
  })
  play:set_modifier("ball_speed", { add = 10 }) -- 400 in all
  play:set_modifier("floor", { add = 1 })
  play:set_modifier("auto_serve", { mul = 0 })
  play:remove(play:all_balls()[1].id)
  return play
end
