-- The campaign's six worlds, in order.
local looks = require("shared.bricks.looks")

---@class World
---@field id string it is also the name of the world's backdrop and track, and of its message `world-<id>`
---@field background string
---@field accent string
---@field levels string[] the level ids in order. The last is the boss's level

--- What a world's plain bricks and its paddle are made of. `materials/<id>.lua` returns one.
---@class Material
---@field bricks ArtPart[]
---@field paddle ArtPart[]

local worlds = {}

---@type World[]
worlds.all = {
  (require("worlds.shallows")),
  (require("worlds.foundry")),
  (require("worlds.grove")),
  (require("worlds.clockwork")),
  (require("worlds.rift")),
  (require("worlds.carnival")),
}

---The modes that are played with the campaign's rules.
worlds.MODES = { "campaign", "gauntlet", "daily" }

---The default of the stat `drop_tier`. A world sets that to its own number, by adding the difference.
worlds.USUAL_TIER = 5

local places = {}
---@type table<string, Material>
local materials = {}
for number, world in ipairs(worlds.all) do
  materials[world.id] = require("materials." .. world.id)
  for stage, level in ipairs(world.levels) do
    places["base:" .. level] = { number, stage }
  end
end

---@param level string? a full id
---@return integer? world the world's number, or nil for a level that is in no world
---@return integer? stage the level's number within that world
function worlds.place_of(level)
  local place = level and places[level] or {}
  return place[1], place[2]
end

---Like `place_of` for the level that is being played. A level that has been added to the mode's list is in the world
---that the map shows it in: that of the level before it, or else the first.
---@param ctx Ctx
---@return integer? world nil for a level that the mode does not list
---@return integer? stage
function worlds.current_place(ctx)
  local id = ctx.level_id
  if not id or places[id] then
    return worlds.place_of(id)
  end
  local levels = ctx:definition(ctx.mode).levels or {}
  if levels[ctx.level] ~= id then
    return nil, nil
  end
  for earlier = ctx.level - 1, 1, -1 do
    local number, stage = worlds.place_of(levels[earlier])
    if number then
      return number, stage + ctx.level - earlier
    end
  end
  return 1, ctx.level
end

---Gives the game a world's colours, backdrop, material and music.
---@param ctx Ctx
---@param world World
---@param boss boolean?
function worlds.apply_theme(ctx, world, boss)
  local material = materials[world.id]
  ctx:set_look({
    backdrop = world.id,
    background = world.background,
    accent = world.accent,
    bricks = { art = material.bricks },
    unbreakable_bricks = { art = looks.ARMOUR },
    paddle = { art = material.paddle },
  })
  ctx:music(boss and "boss" or world.id)
end

return worlds
