-- Decides what packs can see of the standard library, and catches mistakes with globals.
local print_line, suggest, unordered_next = ...
local loading = true

local function shallow_copy(source)
  local copy = {}
  for key, value in unordered_next, source do
    copy[key] = value
  end
  return copy
end

local function set_of(names)
  local set = {}
  for name in string.gmatch(names, "%S+") do
    set[name] = true
  end
  return set
end

-- Each pack also gets a `load` and a `getmetatable` of its own, which are made in Rust.
local OFFERED = set_of([[
  assert error ipairs next pairs pcall rawequal rawget rawlen rawset select setmetatable tonumber
  tostring type warn xpcall _VERSION coroutine math string table utf8
]])

-- Libraries test these names to learn where they are running, so they read as nil and are not taken for typos.
local PROBED = set_of([[
  debug dofile io loadfile os
  arg bit bit32 ffi gcinfo getfenv jit loadstring module newproxy setfenv unpack
  class_commons common common_class love lovr ngx vim _DEBUG _TEST
]])

-- Libraries often keep a function from one of these in a local, for a feature that a game never uses.
local WITHHELD_LIBRARIES = set_of("debug io os")

-- luacheck: push ignore 122 142
string.dump = nil

function math.random()
  error("use `ctx:random()`, which saves and replays can repeat", 2)
end
math.randomseed = math.random

local library = {}
for name in unordered_next, OFFERED do
  library[name] = type(_G[name]) == "table" and shallow_copy(_G[name]) or _G[name]
end

-- Lua searches its own tables for a function's name in an order that varies, and this is also `math.atan`.
math.atan2 = nil
-- luacheck: pop

-- When the collector runs, and how much it finds, differ in a restored game.
function library.collectgarbage()
  return 0
end

function library.print(...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    parts[index] = tostring(parts[index])
  end
  print_line(table.concat(parts, "\t")) -- It also reads `parts` and the arguments, from this frame.
end

local function describe(name)
  return string.sub(tostring(name), 1, 80)
end

local function names_in(globals)
  local names = {}
  for name in unordered_next, globals do
    if type(name) == "string" then
      names[#names + 1] = name
    end
  end
  table.sort(names)
  return table.move(names, 1, math.min(#names, 2000), 1, {})
end

-- The metatable of a pack's globals. A global that has been assigned to stays known, even while it is nil.
local function strict(caller)
  local assigned = {}
  return {
    __metatable = false,
    __index = function(globals, name)
      if loading and WITHHELD_LIBRARIES[name] and caller.only_reads_field(name) then
        return {}
      elseif assigned[name] or PROBED[name] then
        return nil
      elseif loading and type(name) == "string" and caller.gives_default(name) then
        return nil
      end
      name = describe(name)
      error(string.format("undefined global `%s`%s", name, suggest(name, names_in(globals))), 2)
    end,
    __newindex = function(globals, name, value)
      if not loading then
        error(string.format("new global `%s`; use `local`, or keep it in `ctx.state`", describe(name)), 2)
      end
      rawset(globals, name, value)
      assigned[name] = true
    end,
  }
end

local string_metatable = getmetatable("")
local prelude = {}

---@param caller table<string, fun(name: string): boolean> The questions in probes.rs.
---@return table globals
---@return table string_metatable
function prelude.environment(caller)
  local globals = {}
  for name, value in unordered_next, library do
    globals[name] = type(value) == "table" and shallow_copy(value) or value
  end
  globals._G = globals
  local own_string_metatable = shallow_copy(string_metatable)
  own_string_metatable.__index = globals.string
  return setmetatable(globals, strict(caller)), own_string_metatable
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
    for key, inner in unordered_next, value do
      copy[key] = type(inner) == "table" and prelude.deep_copy(inner, copies) or inner
    end
  end
  return copies[value]
end

return prelude
