-- Draws what a level's `data.scenery` names: the frames, wires and lamps around its bricks. Nothing can hit them.
local Sketch = require("shared.boss.sketch")
local all = require("scenery.all")
local wall_lamps = require("scenery.wall_lamps")
local worlds = require("shared.worlds")

local SIZE = 100 -- Art can reach 20 times its own size from its centre, so this covers any field of `base`.

---@param ctx Ctx
local function draw_scenery(ctx)
  ctx:erase()
  local draw = all.by_name[ctx.level_data.scenery or ""]
  if not draw then
    return
  end
  local layers = {}
  ---@type NewLayer
  local function layer(group)
    layers[#layers + 1] = { sketch = Sketch.new(SIZE, SIZE), group = group }
    return layers[#layers].sketch
  end
  draw(layer, ctx)
  wall_lamps(layer(), ctx:outline())
  for number, each in ipairs(layers) do
    local group = each.group and ctx:group(each.group)
    if group or not each.group then
      local on = group and group.id or "field"
      ctx:draw("layer_" .. number, { on = on, art = each.sketch.parts, width = SIZE, height = SIZE, layer = "back" })
    end
  end
end

game.rule("scenery", { modes = worlds.MODES, on = { level_started = draw_scenery, level_edited = draw_scenery } })
