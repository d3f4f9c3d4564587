-- A brick's colour follows its number. It is the next of these at 4, 9, 16, 25 and so on.
local PALETTE = {
  "#5ee6a8", "#4fd8e8", "#58a6ff", "#7f84ff", "#b07bff", "#ee72ee", "#ff6fa5", "#ff6258", "#ff9040", "#e8c93c",
}
local colors = {}
for hits = 1, #PALETTE * #PALETTE do
  colors[hits] = PALETTE[math.floor(math.sqrt(hits))]
end

game.brick("block", {
  colors = colors,
  hit_points = 1,
  show_hits = false,
  art = { { text = "{hits}", size = 0.42, width = 0.8 } },
})

game.brick("wedge", {
  extends = "block",
  collider = { shape = "polygon", points = { { -30, -30 }, { 30, 30 }, { -30, 30 } } },
  art = { { text = "{hits}", size = 0.3, width = 0.5, x = -0.19, y = 0.21, upright = true } },
})

game.brick("giant", {
  color = "#ffcf4f",
  hit_points = 1,
  show_hits = false,
  break_sound = "boss_death",
  style = "none",
  art = {
    { corner = 12, fill = 0.22, fill_to = 0.08, rim = 1.3, stroke = 4 },
    { shape = "round", x = 0.17, y = -0.16, size = 0.15, fill = 1.4, pulse = 0.5, mirror = true },
    { shape = "line", x = 0.08, y = -0.25, to = { 0.27, -0.35 }, stroke = 5, fill = 1.2, mirror = true },
    { text = "{hits}", y = 0.19, size = 0.4 },
  },
  on = {
    brick_broken = function(ctx, event)
      event.sparks, event.shake = 300, 14
      for _, brick in ipairs(ctx:all_bricks()) do
        ctx:break_brick(brick.id)
      end
      ctx:emit("coins_earned", 5)
      ctx:clear_level()
    end,
  },
})
