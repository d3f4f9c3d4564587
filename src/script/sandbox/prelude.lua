-- Builds the standard library that packs see: only what is safe, repeatable and charged for.
local native = ...
local charge = native.charge
local raw_next = next
local loading = true

local function shallow_copy(source)
  local copy = {}
  for key, value in raw_next, source do
    copy[key] = value
  end
  return copy
end

local function expect_table(value, name)
  if type(value) ~= "table" then
    error(("bad argument #1 to '%s' (table expected, got %s)"):format(name, type(value)), 3)
  end
end

local function length(text)
  return type(text) == "string" and #text or 0
end

local safe = {
  assert = assert,
  error = error,
  getmetatable = getmetatable,
  ipairs = ipairs,
  rawequal = rawequal,
  rawget = rawget,
  rawset = rawset,
  select = select,
  type = type,
  _VERSION = _VERSION,
}

function safe.rawlen(value)
  return type(value) == "table" and native.length(value, true) or rawlen(value)
end

local function caught(ok, ...)
  if ok then
    return true, ...
  end
  charge(10000) -- an error costs far more than the instructions around it
  return false, native.message((...)) or (...) -- an error from Rust arrives as userdata
end

function safe.pcall(body, ...)
  charge(20)
  return caught(pcall(body, ...))
end

-- Lua's own `xpcall` would run the handler while the budget's hook is off.
function safe.xpcall(body, handler, ...)
  local function finish(ok, ...)
    if ok then
      return true, ...
    end
    return false, select(2, pcall(handler, ...))
  end
  return finish(safe.pcall(body, ...))
end

function safe.setmetatable(value, metatable)
  if type(metatable) == "table" and (rawget(metatable, "__gc") ~= nil or rawget(metatable, "__mode") ~= nil) then
    error("`__gc` and `__mode` are not available: they depend on when the collector runs", 2)
  end
  return setmetatable(value, metatable)
end

-- For each table that `next` is walking in this call, the key after each key.
local walks, walks_call = {}, nil

function safe.next(source, key)
  expect_table(source, "next")
  if walks_call ~= native.call_number() then
    walks, walks_call = {}, native.call_number()
  end
  if key == nil then
    walks[source] = nil
  elseif not walks[source] then
    local keys, after = native.sorted_keys(source), {}
    for index, each in ipairs(keys) do
      after[each] = keys[index + 1]
    end
    walks[source] = after
  end
  local following = key ~= nil and walks[source][key] or nil
  if following == nil or rawget(source, following) == nil then
    following = native.next_key(source, key)
  end
  if following == nil then
    return nil
  end
  return following, rawget(source, following)
end

function safe.pairs(source)
  expect_table(source, "pairs")
  local metatable = getmetatable(source)
  if type(metatable) == "table" and rawget(metatable, "__pairs") then
    return pairs(source)
  end
  local keys, index = native.sorted_keys(source), 0
  return function()
    while true do
      index = index + 1
      local key = keys[index]
      if key == nil then
        return nil
      end
      local value = rawget(source, key)
      if value ~= nil then
        return key, value
      end
    end
  end,
    source
end

-- An address differs from run to run, and the sign of NaN from platform to platform.
function safe.tostring(value)
  charge(20)
  local kind, text = type(value), tostring(value)
  if kind == "table" or kind == "function" then
    return string.find(string.sub(text, -20), ": [%xx]%x?x?%x%x%x%x%x%x+$") and kind or text
  end
  return value ~= value and "nan" or text
end

function safe.tonumber(...)
  charge(length((...)))
  return tonumber(...)
end

function safe.print(...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    parts[index] = safe.tostring(parts[index])
  end
  native.print(table.concat(parts, "\t"))
end

safe.math = shallow_copy(math)
for name, portable in raw_next, native.math do
  safe.math[name] = portable
end
for _, name in ipairs({ "cosh", "sinh", "tanh", "pow", "log10", "frexp", "ldexp", "atan2" }) do
  safe.math[name] = nil
end

function safe.math.random()
  error("use `ctx:random()`, which saves and replays can repeat", 2)
end
safe.math.randomseed = safe.math.random

-- Wraps a library function so that each call is first charged `cost(arguments)`.
local function priced(original, cost)
  return function(...)
    charge(cost(...))
    -- Through pcall, a complaint about an argument names the function rather than this variable.
    return select(2, assert(pcall(original, ...)))
  end
end

local function span(first, last)
  return (tonumber(last) or 0) + 0.0 - (tonumber(first) or 1) + 1
end

local size = native.length

local concat = priced(table.concat, function(_, _, first, last)
  return 4 * span(first, last)
end)
local unpack = priced(table.unpack, function(_, first, last)
  return span(first, last)
end)
local move = priced(table.move, function(_, first, last)
  return 2 * span(first, last)
end)

-- Each of these works out a list's length itself, since Lua's own way is not repeatable.
safe.table = { pack = table.pack, move = move }

function safe.table.concat(list, separator, first, last)
  expect_table(list, "concat")
  return concat(list, separator, first, last or size(list))
end

function safe.table.unpack(list, first, last)
  expect_table(list, "unpack")
  return unpack(list, first, last or size(list))
end

local function expect_position(position, last, name)
  if not math.tointeger(position) or position < 1 or position > last then
    error(("bad argument #2 to '%s' (position out of bounds)"):format(name), 3)
  end
end

function safe.table.insert(list, ...)
  expect_table(list, "insert")
  local count, given = size(list), select("#", ...)
  if given == 1 then
    list[count + 1] = ...
  elseif given == 2 then
    local position, value = ...
    expect_position(position, count + 1, "insert")
    move(list, position, count, position + 1)
    list[position] = value
  else
    error("wrong number of arguments to 'insert'", 2)
  end
end

function safe.table.remove(list, position)
  expect_table(list, "remove")
  local count = size(list)
  position = position or count
  if position ~= count then
    expect_position(position, count + 1, "remove")
  end
  local removed = list[position]
  if position < count then
    move(list, position + 1, count, position)
  end
  list[math.max(position, count)] = nil
  return removed
end

local function ascending(a, b)
  return a < b
end

-- A stable merge sort. Lua's own sort picks its pivots by the clock.
function safe.table.sort(list, before)
  expect_table(list, "sort")
  before = before or ascending
  local count, from, to, width = size(list), list, {}, 1
  while width < count do
    for start = 1, count, 2 * width do
      local middle, stop = math.min(start + width, count + 1), math.min(start + 2 * width, count + 1)
      local left, right = start, middle
      for index = start, stop - 1 do
        if left < middle and (right >= stop or not before(from[right], from[left])) then
          to[index], left = from[left], left + 1
        else
          to[index], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  if from ~= list then
    table.move(from, 1, count, 1, list)
  end
end

local function by_length(text)
  return length(text) / 4
end

local function by_range(text, first, last)
  first, last = tonumber(first) or 1, tonumber(last)
  if not last then
    return 1
  end
  return (first < 0 or last < 0) and length(text) or math.min(span(first, last), length(text))
end

local function is_text(value)
  return type(value) == "string" or type(value) == "number"
end

local function charge_search(text, pattern, init, every, anchors)
  if is_text(text) and is_text(pattern) then
    local bytes, start = #tostring(text), math.tointeger(tonumber(init) or 1) or 1
    start = start < 0 and math.max(bytes + start, 0) or math.max(start - 1, 0)
    native.charge_pattern(text, pattern, math.min(start, bytes + 1), every, anchors)
  end
  return length(pattern) / 4
end

local strings = {
  len = string.len,
  sub = string.sub,
  char = string.char,
  byte = priced(string.byte, by_range),
  lower = priced(string.lower, by_length),
  upper = priced(string.upper, by_length),
  reverse = priced(string.reverse, by_length),
  rep = priced(string.rep, function(text, count, separator)
    return (tonumber(count) or 0) * (1 + (#tostring(text) + #tostring(separator or "")) / 8)
  end),
  find = priced(string.find, function(text, pattern, init, plain)
    if plain then
      return (length(text) + 1) * (1 + length(pattern) / 32)
    end
    -- Without special characters Lua compares bytes, whatever the pattern would have meant.
    if type(pattern) == "string" and not string.find(pattern, "[%^$*+?.(%[%%-]") then
      pattern = string.gsub(pattern, "%)", "%%)")
    end
    return charge_search(text, pattern, init, false, true)
  end),
  match = priced(string.match, function(text, pattern, init)
    return charge_search(text, pattern, init, false, true)
  end),
}

function strings.gmatch(text, pattern, init)
  charge(charge_search(text, pattern, init, true, false))
  local iterator, done = string.gmatch(text, pattern, init), false
  -- The search was paid for once, and the real iterator would repeat its last, failed stretch.
  local function finish(...)
    done = ... == nil
    return ...
  end
  return function()
    if not done then
      return finish(iterator())
    end
  end
end

function strings.gsub(text, pattern, replacement, limit)
  charge(charge_search(text, pattern, 1, true, true))
  if length(replacement) > 8 then
    charge(select(2, string.gsub(text, pattern, "", limit)) * #replacement / 4)
  end
  return string.gsub(text, pattern, replacement, limit)
end

function strings.format(format, ...)
  local values = table.pack(...)
  local cost = 50 * values.n + length(format)
  for index = 1, values.n do
    local kind = type(values[index])
    if kind == "table" or kind == "function" or kind == "userdata" then
      values[index] = safe.tostring(values[index])
    elseif values[index] ~= values[index] then
      values[index] = math.abs(values[index])
    end
    cost = cost + length(values[index])
  end
  charge(cost)
  if type(format) == "string" and string.find(string.gsub(format, "%%%%", ""), "%%%-?%d?%d?p") then
    error("`%p` is not available: an address differs from run to run", 2)
  end
  return string.format(format, table.unpack(values, 1, values.n))
end

safe.string = strings

safe.utf8 = {
  char = utf8.char,
  charpattern = utf8.charpattern,
  codepoint = priced(utf8.codepoint, by_range),
  codes = priced(utf8.codes, by_length),
  len = priced(utf8.len, by_length),
  offset = priced(utf8.offset, by_length),
}

local string_metatable = getmetatable("")
string_metatable.__index = strings
string_metatable.__metatable = false

local WITHHELD = {}
for name in ("collectgarbage coroutine debug dofile io load loadfile os package"):gmatch("%a+") do
  WITHHELD[name] = true
end

local function describe(name)
  return string.sub(safe.tostring(name), 1, 80)
end

local strict = {
  __metatable = false,
  __index = function(globals, name)
    if WITHHELD[name] then
      error(string.format("`%s` is not available to packs", name), 2)
    end
    name = describe(name)
    error(string.format("undefined global `%s`%s", name, native.suggest(name, globals)), 2)
  end,
  __newindex = function(globals, name, value)
    if not loading then
      error(string.format("new global `%s`; use `local`, or keep it in `ctx.state`", describe(name)), 2)
    end
    rawset(globals, name, value)
  end,
}

local exponent = {
  __metatable = false,
  __pow = function(base, boxed)
    if not (tonumber(base) and tonumber(boxed[1])) then
      error("attempt to perform arithmetic on a " .. type(tonumber(base) and boxed[1] or base) .. " value", 2)
    end
    return native.power(base, boxed[1])
  end,
}

local prelude = {}

-- The metatable of booleans: `false^x` stands for `#x`, and `a^true^b` for `a^b`.
prelude.operators = {
  __metatable = false,
  __pow = function(is_power, value)
    if is_power then
      return setmetatable({ value }, exponent)
    end
    return native.length(value)
  end,
}

---@return table globals
function prelude.environment()
  local globals = {}
  for name, value in raw_next, safe do
    globals[name] = type(value) == "table" and shallow_copy(value) or value
  end
  globals._G = globals
  return setmetatable(globals, strict)
end

function prelude.finish_loading()
  loading = false
end

---@param value any
---@param copies? table<table, table>
---@return any
function prelude.deep_copy(value, copies)
  if type(value) ~= "table" then
    return value
  end
  copies = copies or {}
  if not copies[value] then
    local copy = {}
    copies[value] = copy
    for key, inner in raw_next, value do
      copy[key] = type(inner) == "table" and prelude.deep_copy(inner, copies) or inner
    end
  end
  return copies[value]
end

return prelude
