local styles = require("scenery.styles")

---@param layer NewLayer
return function(layer)
  local bursts = { { 122, 12, "#ffc94f" }, { 86, 10, "#5fd8ff" }, { 86, 10, "#ff78b8" }, { 70, 8, "#8fef6f" },
    { 70, 8, "#b88cff" } }
  for number, burst in ipairs(bursts) do
    local art, radius, rays, color = layer("burst_" .. number), table.unpack(burst)
    art:halo(0, 0, 1.5 * radius, color, 0.04)
    local trail = { color = color, fill = 0.2, fill_to = 0, copies = 2 * rays }
    art:box(0, -0.6 * radius, 1.4, 1.1 * radius, styles.WIRE, trail)
  end
  for rocket = 1, 2 do
    local flame = { color = "#ff9448", fill = 0, fill_to = 0.6, angle = 180, pulse = 2.5 }
    layer("rocket_" .. rocket):spike(0, 86, 14, 62, styles.WIRE, flame)
  end
end
