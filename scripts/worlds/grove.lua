---@type World
return {
  id = "grove",
  background = "#0a2214",
  accent = "#96f06e",
  levels = {
    "grove/clover",
    "grove/dandelion",
    "grove/toadstools",
    "grove/night_owl",
    "grove/luna_moth",
    "grove/snail",
    "grove/three_firs",
    "grove/fox",
    "grove/great_stag",
    "grove/heartwood",
  },
}
