-- Each rule runs away in another manner, and scores until it is stopped. So the hash shows where that was.
-- They are in several modes, since too many failures in one game switch the whole pack off.
for _, mode in ipairs({ "work", "depth", "time" }) do
  game.mode(mode, { closed = true, levels = { "row" } })
end

local function runaway(mode, id, tick, step)
  game.rule(id, {
    modes = { mode },
    on = {
      tick = function(ctx)
        local count = 0
        while ctx.tick == tick do
          count = count + 1
          step(count, ctx)
          ctx:add_score(1)
        end
      end,
    },
  })
end

local function recurse()
  return 1 + recurse()
end

local function nest_in_c()
  return (string.gsub("a", "a", nest_in_c))
end

local function nest_coroutines()
  return coroutine.wrap(nest_coroutines)()
end

runaway("work", "loop", 10, function() end)
runaway("work", "strings", 20, function(count)
  return ("x"):rep(count % 700) .. count
end)
runaway("work", "tables", 30, function(count)
  local list = { count % 7, count % 5, count % 3, [{}] = 1, key = ("%5.2f"):format(math.sin(count) ^ 2) }
  table.sort(list)
  for _ in pairs(list) do
    list[1] = #tostring(list[1] / 3)
  end
end)
runaway("depth", "lua_stack", 40, function()
  pcall(recurse)
end)
runaway("depth", "c_stack", 50, function()
  pcall(nest_in_c)
end)
runaway("depth", "coroutines", 60, function()
  pcall(nest_coroutines)
end)
runaway("depth", "parser", 70, function()
  load("return " .. ("("):rep(300) .. "1" .. (")"):rep(300))
end)
runaway("depth", "patterns", 80, function()
  pcall(string.find, ("a"):rep(300), ("a?"):rep(300) .. "b")
end)
runaway("work", "huge_arguments", 90, function(_, ctx)
  -- In 32 bits this would be 1.
  local text, far = "abc", (1 << 32) + 1
  ctx:add_score(#text:sub(far) + #text:sub(far - 1, far) + (text:byte(far, 3) or 0))
  ctx:add_score((text:find("b", far) or 0) + (text:match("()b", far) or 0) + (text:gmatch("()b", far)() or 0))
  ctx:add_score(pcall(string.unpack, "B", text, far) and 1 or 0)
  ctx:add_score(#ctx:all_balls(math.maxinteger))
  pcall(table.unpack, {}, 1 << 32, (1 << 32) + 2)
end)
runaway("work", "long_string", 100, function(count)
  return ("x"):rep((1 << 20) - 20 + count)
end)

-- Comparing these is one instruction, so only the clock can stop it.
local long, longer = ("x"):rep(1000000), ("x"):rep(1000001)
runaway("time", "comparing", 10, function()
  return long < longer
end)
