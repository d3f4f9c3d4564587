-- The items that show a run's route: a card for each road that can be taken, and the map.
local map = require("gauntlet.map")
local route = require("gauntlet.route")
local schedule = require("gauntlet.schedule")
local stops = require("gauntlet.stops")
local themes = require("gauntlet.themes")

local roads = {}

local ICON_SIZE = 36

---@param ctx Ctx
---@param leg integer
---@param road Road
---@return string? name nil if the leg has no boss
local function boss_name(ctx, leg, road)
  local _, last = schedule.levels_of(leg)
  return schedule.has_boss(last) and ctx:definition(themes[road.world.id].boss).name or nil
end

--- Says where a road goes, as in "Foundry · Boss: Furnace".
---@param ctx Ctx
---@param leg integer
---@param road Road
---@return string
local function destination(ctx, leg, road)
  local world, boss = ctx:text("world-" .. road.world.id), boss_name(ctx, leg, road)
  return boss and world .. " · " .. ctx:text("route-boss") .. " " .. boss or world
end

--- Makes an item a choice of this road.
---@param ctx Ctx
---@param item ScreenItem
---@param lane integer
---@param stop Stop
---@return ScreenItem
local function as_choice(ctx, item, lane, stop)
  item.value, item.worth = lane, stop.worth(ctx)
  item.disabled = ctx.lives < (stop.least_lives or 0) and ctx:text("route-needs-a-life") or nil
  return item
end

---@param ctx Ctx
---@param leg integer
---@return integer
local function lane_of(ctx, leg)
  return route.chosen(ctx, leg) or map.MIDDLE
end

--- Returns a card for each road of a leg that the player can reach.
---@param ctx Ctx
---@param leg integer
---@return ScreenItem[]
function roads.cards(ctx, leg)
  local cards = {}
  for lane, road in ipairs(map.roads(ctx.seed, leg)) do
    local stop, theme = road.stop, themes[road.world.id]
    if stop and map.leads(lane_of(ctx, leg - 1), lane) then
      cards[#cards + 1] = as_choice(ctx, {
        card = ctx:text("stop-" .. stop.id),
        tag = destination(ctx, leg, road),
        text = ctx:text("stop-" .. stop.id .. "-rule"),
        color = stop.color,
        picture = boss_name(ctx, leg, road) and theme.boss or theme.enemy,
      }, lane, stop)
    end
  end
  return cards
end

---@param ctx Ctx
---@param leg integer
---@param lane integer
---@param road Road
---@return ScreenItem
local function icon(ctx, leg, lane, road)
  local stop, boss, links = road.stop, boss_name(ctx, leg, road), {}
  for onward = 1, leg % schedule.LEGS == 0 and 0 or map.LANES do
    links[#links + 1] = map.leads(lane, onward) and ("%d.%d"):format(leg + 1, onward) or nil
  end
  return {
    icon = boss and "☠ " .. boss or ctx:text("world-" .. road.world.id),
    art = stop and stop.art or stops.START_ART,
    color = stop and stop.color or road.world.accent,
    size = ICON_SIZE,
    id = ("%d.%d"):format(leg, lane),
    links = links,
    tooltip = stop and ctx:text("stop-" .. stop.id) .. ": " .. ctx:text("stop-" .. stop.id .. "-rule"),
  }
end

--- Returns the rows of the map, from the leg that the player is on to the end of its lap.
---@param ctx Ctx
---@param current integer that leg
---@param is_choosing boolean whether the next leg's roads can be picked
---@return ScreenItem[]
function roads.map(ctx, current, is_choosing)
  local lane_now, rows = lane_of(ctx, current), {}
  for leg = current, schedule.lap_start(current) + schedule.LEGS - 1 do
    local row, leg_roads = {}, map.roads(ctx.seed, leg)
    for lane = 1, map.LANES do
      local road = leg_roads[lane]
      if road then
        local item = icon(ctx, leg, lane, road)
        if math.abs(lane - lane_now) > leg - current then
          item.disabled, item.links = true, nil
        elseif leg == current + 1 and is_choosing then
          as_choice(ctx, item, lane, road.stop --[[@as Stop]])
        else
          item.read_only, item.marked = true, leg == current or nil
        end
        row[#row + 1] = item
      end
    end
    rows[#rows + 1] = { row = row }
  end
  return rows
end

return roads
