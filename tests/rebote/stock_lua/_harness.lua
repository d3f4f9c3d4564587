-- Runs the snippet in `case.lua` and prints what it returned or raised. Both interpreters run this same file.
local format, gsub, byte, concat, sort = string.format, string.gsub, string.byte, table.concat, table.sort

local function escape(character)
  return format("\\%d", byte(character))
end

local function show(value, depth)
  local kind = math.type(value) or type(value)
  if kind == "string" then
    return '"' .. gsub(value, "[^ -~]", escape) .. '"'
  elseif kind == "float" then
    return value ~= value and "nan" or format("%#.13g", value)
  elseif kind == "table" and depth < 4 then
    local entries = {}
    for key, inner in next, value do
      entries[#entries + 1] = show(key, depth + 1) .. "=" .. show(inner, depth + 1)
    end
    sort(entries)
    return "{" .. concat(entries, ",") .. "}"
  end
  return (kind == "integer" or kind == "boolean") and tostring(value) or kind
end

local function report(body)
  local outcome = table.pack(pcall(body))
  local shown = { outcome[1] and "returns" or "raises" }
  for index = 2, outcome.n do
    shown[index] = show(outcome[index], 0)
  end
  print(concat(shown, " "))
end

report((require("case")))

-- A snippet can define a function `later`, which in a pack runs as a handler.
local function run_later()
  local later = rawget(_G, "later")
  return later and report(later)
end

if rawget(_G, "game") then
  game.brick("plain", { symbol = "1" })
  game.mode("campaign", {
    next_level = function()
      run_later()
      return { bricks = "1" }
    end,
  })
else
  run_later()
end
