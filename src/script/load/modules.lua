-- `require` and `package` for one pack. They are in Lua so that a module's error reaches `pcall` as it was raised.
local native, globals = ...
local loaded, preload, libraries = {}, {}, {}
local package = {
  loaded = loaded,
  preload = preload,
  path = "?.lua;?/init.lua",
  cpath = "",
  config = "/\n;\n?\n!\n-\n",
}

-- What each file returned, by its path, so that a file runs once under whatever name it is required.
local results = {}

-- Gives the name under which a module is looked up. Only a pack that borrows has to ask which file is requiring it.
local full_name = tostring

local function name_for_caller(name)
  name = tostring(name)
  local lent, exists = native.in_lender(name, package.path)
  local is_own = not exists and (preload[name] or libraries[name])
  return not is_own and lent or name
end

-- A module that returns nothing has the value that it put in `package.loaded`, or else `true`.
local function call_module(loader, name, origin)
  local result = loader(name, origin)
  if result == nil then
    result = loaded[name]
  end
  return result == nil or result
end

local function run(path, name)
  if results[path] == nil then
    local chunk, file, is_borrowed = native.start(path)
    if is_borrowed then
      full_name = name_for_caller
    end
    -- This is in Rust because Lua code would hide the place at which a script ran over its budget.
    local _ <close> = setmetatable({ path = path }, { __close = native.finish })
    results[path] = call_module(chunk, name, file)
  end
  return results[path]
end

local function require(...)
  local name = ...
  if type(name) ~= "string" and type(name) ~= "number" then
    local given = select("#", ...) == 0 and "no value" or type(name)
    error(string.format("bad argument #1 to 'require' (string expected, got %s)", given), 3)
  end
  name = full_name(name)
  if loaded[name] then
    return loaded[name]
  elseif not native.is_loading() then
    -- A handler only looks a file's result up, since a restored game would not have any change that it made.
    return run(native.find(name, package.path), name)
  elseif type(preload[name]) == "function" then
    loaded[name] = call_module(preload[name], name, ":preload:")
  else
    loaded[name] = run(native.find(name, package.path), name)
  end
  return loaded[name]
end

globals.package, globals.require = package, native.as_builtin(require)
for _, name in ipairs({ "_G", "coroutine", "math", "package", "string", "table", "utf8" }) do
  -- A pack's own `math.lua` comes before the library of that name.
  if not native.exists(name, package.path) then
    loaded[name], libraries[name] = globals[name], true
  end
end

return run
