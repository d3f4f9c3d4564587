for _, band in ipairs(require("bands")) do
  game.brick(band.id, {
    symbol = band.symbol,
    color = band.color,
    points = band.points,
    style = "none",
    art = { { fill = 1 } },
    data = { is_fast = band.is_fast },
  })
end
