-- The number of seats that each arena is for, by its level's full id. A pack adds its own with a patch.
local arenas = {}
for seats, folder in pairs({ [2] = "two", [3] = "three", [4] = "four" }) do
  for _, name in ipairs({ "court", "carousel", "pinball", "castles", "windmill" }) do
    arenas["base:duel/" .. folder .. "/" .. name] = seats
  end
end

game.rule("duel_arenas", { modes = { "duel" }, data = arenas })
