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

function globals.start(options)
  local handle = native.start(options)
  return setmetatable({}, {
    __index = function(_, member)
      if native.is_property(member) then
        return native.call(handle, member)
      end
      return function(_, ...)
        return native.call(handle, member, ...)
      end
    end,
    __newindex = function(_, member)
      error(("`%s` cannot be set; use a verb"):format(member), 2)
    end,
  })
end

local function show(value, depth)
  if type(value) ~= "table" then
    return type(value) == "string" and ("%q"):format(value) or globals.tostring(value)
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

function globals.expect(actual, expected, tolerance)
  if not equal(actual, expected, tolerance or 0.001) then
    error(("expected %s, but got %s"):format(show(expected, 3), show(actual, 3)), 0)
  end
end

return tests
