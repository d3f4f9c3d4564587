-- Switches and gates. The gates of a pair open permanently once all of its switches are gone.
local looks = require("shared.bricks.looks")

local locks = {}

-- Seconds until the first gate opens, between one gate and the next, and at most until the last.
local DELAY, STAGGER, LATEST = 0.2, 0.04, 0.9
local WATCH_EVERY = 0.5 -- Gates check this often, in seconds, because a script can remove a switch without any event.

---@class Lock
---@field switch string
---@field gate string
---@field color string
---@field symbol ArtPart

---@type table<string, Lock>
local PAIRS = {
  a = {
    switch = "switch_a",
    gate = "gate_a",
    color = "#ffd23f",
    symbol = { shape = "triangle", size = 0.54, fill = 1.7 },
  },
  b = {
    switch = "switch_b",
    gate = "gate_b",
    color = "#4fe0ff",
    symbol = { shape = "diamond", size = 0.66, fill = 1.7 },
  },
}

---@param ctx Ctx
---@param lock Lock
---@param from { x: number, y: number }?
local function open_if_unlocked(ctx, lock, from)
  local gates = #ctx:all_bricks(lock.switch) == 0 and ctx:all_bricks(lock.gate) or {}
  for index, gate in ipairs(gates) do
    ctx:after(from and math.min(DELAY + index * STAGGER, LATEST) or LATEST, "open", gate.id, gate.id)
    if from then
      local color = gate.color or lock.color
      ctx:beam({ x = from.x, y = from.y, to_x = gate.x, to_y = gate.y, width = 2, seconds = 0.7, color = color })
    end
  end
  if from and #gates > 0 then
    ctx:sound("brick_gate", { x = gates[1].x })
    ctx:shake(4)
  end
end

---@param ctx Ctx
---@param handle integer
local function open(ctx, handle)
  local gate = ctx:brick(handle)
  if gate then
    local color = gate.color or ctx:definition(gate.kind).color
    ctx:remove(handle)
    ctx:ring(gate.x, gate.y, 30, color)
    ctx:sparks({ x = gate.x, y = gate.y, count = 10, speed = 150, color = color })
  end
end

---@param ctx Ctx
local function start_watching(ctx)
  ctx.level_state.watch = ctx.level_state.watch or ctx:every(WATCH_EVERY, "watch", nil, "level")
end

---@param pair "a"|"b"
---@param text { name: string, description: string }
function locks.switch(pair, text)
  local lock = PAIRS[pair]
  game.brick(lock.switch, {
    name = text.name,
    description = text.description,
    points = 50,
    color = lock.color,
    style = "none",
    art = looks.tile({
      { shape = "round", size = 1.3, glow = true, fill = 0.35, blur = 9, pulse = 1 },
      { shape = "round", width = 0.84, height = 0.14, fill = 1.2, pulse = 1 },
      { shape = "round", size = 1.12, fill = 0.03, rim = 1.8, stroke = 1.8 },
      lock.symbol,
    }),
    timers = { open = open },
    on = {
      brick_broken = function(ctx, event)
        for _, other in ipairs(ctx:all_bricks(lock.switch)) do -- Highlight the switches that are left.
          ctx:ring(other.x, other.y, 44, other.color or lock.color)
        end
        open_if_unlocked(ctx, lock, event)
      end,
    },
  })
end

---@param pair "a"|"b"
---@param text { name: string, description: string }
function locks.gate(pair, text)
  local lock = PAIRS[pair]
  game.brick(lock.gate, {
    name = text.name,
    description = text.description,
    unbreakable = true,
    color = lock.color,
    style = "none",
    hit_sound = "clank",
    art = {
      { corner = 1.5, color = looks.STEEL, fill = 0.1, fill_to = 0.03, rim = 0.6, stroke = 1.3 },
      { x = 0.39, width = 0.055, height = 0.86, fill = 0.75, mirror = true },
      { x = 0.26, width = 0.055, height = 0.86, fill = 0.75, mirror = true },
      lock.symbol,
    },
    timers = {
      open = open,
      watch = function(ctx)
        open_if_unlocked(ctx, lock)
      end,
    },
    on = { level_started = start_watching, level_edited = start_watching },
  })
end

return locks
