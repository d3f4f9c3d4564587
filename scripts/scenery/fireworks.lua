local styles = require("scenery.styles")

local BURSTS = {
  { radius = 122, rays = 12, color = "#ffc94f" },
  { radius = 86, rays = 10, color = "#5fd8ff" },
  { radius = 86, rays = 10, color = "#ff78b8" },
  { radius = 70, rays = 8, color = "#8fef6f" },
  { radius = 70, rays = 8, color = "#b88cff" },
}

---@param layer NewLayer
return function(layer)
  for number, burst in ipairs(BURSTS) do
    local art, radius, rays, color = layer("burst_" .. number), burst.radius, burst.rays, burst.color
    art:halo(0, 0, 1.5 * radius, color, 0.04)
    local trail = { color = color, fill = 0.2, fill_to = 0, copies = 2 * rays }
    art:box(0, -0.6 * radius, 1.4, 1.1 * radius, styles.WIRE, trail)
  end
  for rocket = 1, 2 do
    local flame = { color = "#ff9448", fill = 0, fill_to = 0.6, angle = 180, pulse = 2.5 }
    layer("rocket_" .. rocket):spike(0, 86, 14, 62, styles.WIRE, flame)
  end
end
