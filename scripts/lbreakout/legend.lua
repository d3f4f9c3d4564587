-- What each character of a set's brick grid stands for.
local PLAIN = {
  d = "#ff4f5e",
  e = "#ff9a3c",
  f = "#5fdc6a",
  g = "#4f9bff",
  h = "#ffdf4f",
  i = "#e865e0",
  j = "#e4ebf5",
  k = "#69728a",
}

---@type table<string, string|LegendEntry>
local legend = {
  E = "lb_wall",
  ["#"] = "lb_metal",
  ["@"] = "lb_chaos_brick",
  a = "lb_strong_1",
  b = "lb_strong_2",
  c = "lb_strong_3",
  v = "lb_invisible",
  x = "lb_regenerating_1",
  y = "lb_regenerating_2",
  z = "lb_regenerating_3",
  ["*"] = "lb_explosive",
  ["!"] = "lb_growing",
}
for symbol, color in pairs(PLAIN) do
  legend[symbol] = { brick = "lb_plain", color = color }
  if symbol >= "f" then
    legend[symbol:upper()] = { brick = "lb_grown", color = color }
  end
end

return legend
