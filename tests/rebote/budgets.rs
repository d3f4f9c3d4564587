//! Ordinary loops over a few thousand items fit in one handler's budget.

use rebote::sim::Input;

use crate::support::{arena, rule};

/// What each loop can use. `N` is the number of items.
const DATA: &str = "local N = 4000
    local function filled(item) local list = {} for i = 1, N do list[i] = item(i) end return list end
    local function set_of(list) local set = {} for _, item in ipairs(list) do set[item] = true end return set end
    local function copy(list) return table.move(list, 1, #list, 1, {}) end
    local numbers = filled(function(i) return i * 7919 % N end)
    local words = filled(function(i) return 'word' .. numbers[i] end)
    local objects = filled(function(i) return { rank = numbers[i] } end)
    local lines = filled(function(i) return '  ' .. words[i] .. ' = some value of an ordinary length ' .. i end)
    local csv, text, accents = table.concat(words, ','), table.concat(lines, '\\n'), ('añ€'):rep(N // 3)";

const LOOPS: &[&str] = &[
    "local at = 1 while at do at = csv:find(',', at, true) at = at and at + 1 end",
    "local at = 1 while at do at = select(2, csv:find('%w+,', at)) at = at and at + 1 end",
    "local page = csv:sub(1, 3000) for i = 1, N do page:find(words[i], 1, true) end",
    "local page = csv:sub(1, 3000) for _ = 1, N do page:find('absent') end",
    "for i = 1, N do csv:match('^%w+', i) end",
    "for _ = 1, N do csv:gmatch('[^,]+')() end",
    "for _ = 1, 100 do csv:gsub(',', ';', 1) end",
    "for line in text:gmatch('[^\\n]+') do line:match('^%s*(.-)%s*=%s*(.-)%s*$') line:gsub('%s+', ' ') end",
    "text:gsub('%w+', function(word) return word:upper() end)",
    "local rest = csv while rest:find(',') do rest = rest:sub(rest:find(',') + 1) end",
    "local joined = '' for i = 1, N do joined = joined .. words[i] .. ', ' .. words[i] .. '\\n' end",
    "local joined = '' for i = 1, N do joined = string.format('%s%s, ', joined, words[i]) end",
    "for i = 1, N do csv:byte(i) csv:byte(-i) csv:byte(i, i + 1) csv:byte(-2, -1) csv:sub(i, i) end",
    "for i = 1, N do string.format('%s %5d %.2f %q %s', words[i], i, i / 3, words[i], objects[i]) end",
    "for i = 1, N do tonumber(tostring(i / 7)) lines[i]:upper():reverse() string.rep('-', 80) end",
    "for i = 1, N - 3 do utf8.codepoint(accents, utf8.offset(accents, i)) end",
    "for at in utf8.codes(accents) do utf8.len(accents, at, at) end",
    "local blob = '' for i = 1, N do blob = blob .. string.pack('<i4', i) end for i = 1, N do string.unpack('<i4', blob, 4 * i - 3) end",
    "local queue = copy(numbers) while #queue > 0 do table.remove(queue, 1) end",
    "local list = {} for i = 1, N do table.insert(list, 1, i) end",
    "for _ = 1, 10 do table.concat(words, ' ') select('#', table.unpack(numbers)) end",
    "table.sort(copy(numbers)) table.sort(copy(words)) table.sort(copy(objects), function(a, b) return a.rank < b.rank end)",
    "local set = set_of(words) for _ = 1, 20 do for _ in pairs(set) do end end",
    "local set = set_of(words) for _ = 1, 5 do for _ in next, set do end end",
    "local set = set_of(words) for _ = 1, N do assert(next(set) ~= nil) end",
    "local set = set_of(words) while next(set) do set[next(set)] = nil end",
    "local set = set_of(objects) while next(set) do set[next(set)] = nil end",
    "local set = {} for i = 1, N do set[words[i]] = next(set) == nil end",
    "local set = set_of(words) for i = 1, N do set[next(set)], set[i] = nil, true end",
    "local set = set_of(objects) for _ = 1, N do set[next(set)], set[{}] = nil, true end",
    "local set = set_of(words) for _ = 1, N do for key in pairs(set) do set[key] = nil break end end",
    "local set = {} for i = 1, N do set[words[i]] = true for _ in pairs(set) do break end end",
    "local set = set_of(words) for i = 1, N do for key in pairs(set) do set[key] = nil break end set[i] = true end",
    "local set = set_of(objects) for key in next, set do for _ in next, key do end end",
    "local joined = '' for i = 1, N do joined = joined .. lines[i] end",
    "for i = 1, N do for _ in pairs({ x = 1, y = 2, name = words[i], rank = i }) do end end",
    "for i = 1, N do pcall(error, i) xpcall(error, tostring, i) end",
    "for _ = 1, N do pcall(ctx.add_score, ctx, 'many') end",
    "for i = 1, N do print(i, words[i]) end",
    "for i = 1, N do load('return ' .. i)() end",
    "for i = 1, N do coroutine.wrap(function() coroutine.yield(i) end)() end",
    "for _ = 1, N do require('math') end",
];

#[test]
fn no_ordinary_loop_runs_over_the_budget() {
    let failures = LOOPS.iter().filter_map(|body| {
        // The first tick has the larger budget of a level's start.
        let handler = format!("tick = function(ctx) if ctx.tick == 3 then {body} ctx:add_score(1) end end");
        let mut session = arena(&format!("{DATA}\n{}", rule(&handler)));
        rebote::script::capture_prints(|| (0..3).for_each(|_| session.step(&Input::NONE)));
        (session.world().score != 1).then(|| format!("{body}\n  {:?}", session.report().errors))
    });
    let failures: Vec<_> = failures.collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
