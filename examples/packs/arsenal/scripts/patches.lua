-- Appending, unlike replacing the list, leaves room for other packs' levels.
game.patch("base:campaign", { levels = { append = { "arsenal:powder_room" } } })

-- `[optional]` in pack.toml makes Frost load first if it is there at all.
if game.has_pack("frost") then
  game.patch("frost:chill", { modes = { append = { "base:campaign" } } })
end
