-- Spawns enemies at the far wall. A level's `data.enemy` names one kind, or a list of kinds that take turns.
-- The level can also set `enemy_every` and `enemy_most`. Any actor whose own `data.enemy` is true can be named.
local arena = require("shared.arena")
local balls = require("shared.balls")
local worlds = require("shared.worlds")

local EVERY, MAX_AT_ONCE = 10, 3 -- the default seconds between enemies, and the most at once
local MAX_IN_LEVEL = 24 -- The limit for one level, so that the player cannot farm points by delaying its end.
local WARNING = 0.9 -- seconds
local ENTRY_Y, MARGIN = 22, 70

---@param ctx Ctx
---@param message string
local function level_error(ctx, message)
  error(("level %q: %s"):format(ctx.level_id or ctx.level_name, message), 2)
end

---@param ctx Ctx
---@return string[]
local function read_kinds(ctx)
  local named = ctx.level_data.enemy
  local kinds = type(named) == "table" and named or { named }
  for _, kind in ipairs(kinds) do
    local found, definition = pcall(ctx.definition, ctx, kind)
    if not (found and definition.data and definition.data.enemy == true) then
      local message = "`enemy` names %q, which is no enemy; try jelly, cinder, moth, cog, wisp or dodgem"
      level_error(ctx, message:format(tostring(kind)))
    end
  end
  return kinds
end

---@param ctx Ctx
---@param key string
---@param default number
---@return number
local function read_number(ctx, key, default)
  local value = ctx.level_data[key] or default
  if type(value) ~= "number" or value < 1 then
    level_error(ctx, ("`%s` must be a number from 1 up, not %q"):format(key, tostring(value)))
  end
  return value --[[@as number]]
end

---@param ctx Ctx
local function schedule_enemy(ctx)
  local level, present = ctx.level_state, {}
  for _, handle in ipairs(level.present) do
    present[#present + 1] = ctx:exists(handle) and handle or nil
  end
  level.present = present
  if #present + 1 > level.most or level.called >= MAX_IN_LEVEL or #balls.flying(ctx) == 0 then
    return
  end
  local entry = { kind = level.kinds[level.called % #level.kinds + 1] }
  local outline, share = ctx:outline(), ctx:random()
  if outline then
    local place = arena.far_wall(ctx, outline, 2 * share - 1, ENTRY_Y)
    entry.x, entry.y = place.x, place.y
  else
    entry.x = MARGIN + share * (ctx.width - 2 * MARGIN)
  end
  level.called = level.called + 1
  for third = 0, 2 do
    ctx:after(WARNING * third / 3, "warn", entry, "level")
  end
  ctx:after(WARNING, "enter", entry, "level")
  ctx:sound("enemy_warning", { x = entry.x })
end

---@param ctx Ctx
local function read_level(ctx)
  local level, kinds = ctx.level_state, read_kinds(ctx)
  level.kinds, level.every = nil, nil
  if #kinds > 0 then
    level.every, level.most = read_number(ctx, "enemy_every", EVERY), read_number(ctx, "enemy_most", MAX_AT_ONCE)
    level.kinds, level.present, level.called = kinds, level.present or {}, level.called or 0
  end
end

---@param ctx Ctx
local function start_calling(ctx)
  local level = ctx.level_state
  level.timer = level.timer or level.kinds and ctx:every(level.every, "call_one", nil, "level")
end

game.rule("enemies", {
  modes = worlds.MODES,
  timers = {
    call_one = schedule_enemy,
    warn = function(ctx, entry)
      ctx:ring(entry.x, entry.y or ENTRY_Y, 44, ctx:definition(entry.kind).color)
    end,
    enter = function(ctx, entry)
      if ctx.balls > 0 then -- If there are no balls, the life or the level is already over.
        table.insert(ctx.level_state.present, ctx:spawn_actor(entry.kind, { x = entry.x, y = entry.y or ENTRY_Y }))
      end
    end,
  },
  on = {
    level_started = read_level,
    ball_launched = start_calling,
    level_edited = function(ctx)
      local level, every = ctx.level_state, ctx.level_state.every
      read_level(ctx)
      if level.timer and level.every ~= every then
        ctx:remove(level.timer)
        level.timer = nil
      end
      if #balls.flying(ctx) > 0 then
        start_calling(ctx)
      end
    end,
  },
})
