-- Appending, unlike replacing the list, leaves room for other packs' levels.
game.patch("base:campaign", { levels = { append = { "arsenal:powder_room" } } })

-- pack.toml lists Frost under `[optional]`, so if Frost is present it has loaded before this pack.
if game.has_pack("frost") then
  game.patch("frost:chill", { modes = { append = { "base:campaign" } } })
end
