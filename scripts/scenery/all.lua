-- The sceneries that a level can name. Each is a function that adds its shapes to new layers.

--- Starts a layer. It rides the level's group of that name and is measured from its centre, or else from the field's
--- top left corner.
---@alias NewLayer fun(group: string?): Sketch

local all = {
  names = {
    "big_top", "ferris_wheel", "shooting_gallery", "carousel", "balloon_darts", "peg_board", "roller_coaster",
    "roulette", "fireworks", "ringmaster",
  },
  ---@type table<string, fun(layer: NewLayer, ctx: Ctx)>
  by_name = {},
}

for _, name in ipairs(all.names) do
  all.by_name[name] = require("scenery." .. name)
end

return all
