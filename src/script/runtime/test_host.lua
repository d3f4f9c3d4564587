-- The part of the test API that is simplest in Lua. `native` reaches the game, which runs in a Lua
-- state of its own.
local native, globals = ...
local tests = {}

function globals.test(name, body)
  if type(name) ~= "string" or type(body) ~= "function" then
    error("test takes a name and a function", 2)
  end
  tests[#tests + 1] = { name = name, body = body }
end

--- Calls a method that was written with a dot, so that its first argument is lost. Old tests may pass that way, so it
--- is an error only if the call fails.
local function call_without_colon(handle, member, ...)
  local advice = ("write `play:%s(...)` with a colon, or its first argument is lost"):format(member)
  local ok, result = globals.pcall(native.call, handle, member, ...)
  if not ok then
    error(("%s (%s)"):format(advice, result), 0)
  end
  native.warn(advice)
  return result
end

function globals.start(options)
  local handle = native.start(options)
  return setmetatable({}, {
    __index = function(_, member)
      if native.is_property(member) then
        return native.call(handle, member)
      end
      return function(game, ...)
        -- A game has a metatable, as does a test's own wrapper for one. No argument can have one.
        if game ~= nil and (type(game) ~= "table" or getmetatable(game) == nil) then
          return call_without_colon(handle, member, ...)
        end
        return native.call(handle, member, ...)
      end
    end,
    __newindex = function(_, member)
      error(native.cannot_set(member), 2)
    end,
  })
end

local function show(value, depth)
  if type(value) ~= "table" then
    return type(value) == "string" and ("%q"):format(native.readable(value)) or globals.tostring(value)
  elseif depth == 0 then
    return "{...}"
  end
  local parts = {}
  for key, inner in globals.pairs(value) do
    parts[#parts + 1] = (key == #parts + 1 and "" or globals.tostring(key) .. " = ") .. show(inner, depth - 1)
  end
  return "{ " .. globals.table.concat(parts, ", ") .. " }"
end

local function equal(a, b, tolerance)
  if type(a) == "number" and type(b) == "number" then
    return a == b or math.abs(a + 0.0 - b) <= tolerance
  elseif type(a) == "string" and type(b) == "string" then
    -- A reference to a message equals its English.
    return a == b or native.readable(a) == b or a == native.readable(b)
  elseif type(a) ~= "table" or type(b) ~= "table" then
    return a == b
  end
  for key, value in next, a do
    if not equal(value, b[key], tolerance) then
      return false
    end
  end
  for key in next, b do
    if a[key] == nil then
      return false
    end
  end
  return true
end

function globals.expect(actual, ...)
  local expected, tolerance = ...
  if not equal(actual, expected, tolerance or 0.001) then
    local advice = select("#", ...) == 0 and "; `expect` compares two values, and `assert` tests one" or ""
    error(("expected %s, but got %s%s"):format(show(expected, 3), show(actual, 3), advice), 0)
  end
end

return tests
