-- The families of computed shapes. Each describes one half of a level, which is mirrored, so every level is
-- symmetric.
--
-- A painter is given `x`, from 0 in the middle column to 6 at the edge, and `y`, from 1 at the top to 11. It returns
-- one of these marks:
--   a b c d  a brick in one of the palette's four tones
--   *        a focal point, for one of the world's own bricks
--   #        steel
--   S G      a switch, and a gate that it opens
--   . or nil nothing

---@alias Painter fun(x: integer, y: integer): string?

---@class Shape
---@field id string the message `gauntlet-shape-<id>` is the first word of the level's name
---@field width? integer the width of a cell
---@field half? integer columns each side of the middle one, if not 6
---@field design fun(rng: Rng): Painter

local TONES = "abcd"

---@param marks string
---@param place integer from 0
---@return string mark an empty string if `place` is beyond either end
local function at(marks, place)
  return place >= 0 and marks:sub(place + 1, place + 1) or ""
end

---@param place integer from 0; it wraps
---@return string
local function tone(place)
  return at(TONES, place % #TONES)
end

---@param value number
---@return integer
local function round(value)
  return math.floor(value + 0.5)
end

---@type Shape[]
local shapes = {}

shapes[#shapes + 1] = {
  id = "rings",
  width = 46,
  design = function(rng)
    local form = rng:pick({ "diamond", "round", "box" })
    local bands = rng:pick(({
      diamond = { "*a.b.cd", "*a.bc.d", "a*.b.cd", "*ab..cd" },
      round = { "*a.b..c", "*a..b.d", "*.a.b.c", "*ab...d" },
      box = { ".*a.b.d", ".*.a.c", ".*a..c", ".*.b..d" },
    })[form])
    return function(x, y)
      local down = math.abs(y - 6)
      local far = form == "diamond" and x + down
        or form == "round" and round(math.sqrt(x * x + 1.5 * down * down))
        or math.max(x, down + 1, x + down - 3)
      local mark = at(bands, far)
      return down == 0 and far >= 5 and mark:match("%l") and "*" or mark
    end
  end,
}

shapes[#shapes + 1] = {
  id = "towers",
  design = function(rng)
    local plan = rng:pick({ "11.22.3", "1.22.33", "11.2.33", "11..222", ".11.222" })
    local tall = rng:flip()
    local tops = { tall and 2 or rng:roll(5, 7), rng:roll(4, 6), tall and rng:roll(5, 7) or 2 }
    local footed = rng:flip()
    return function(x, y)
      local tower = tonumber(at(plan, x))
      if not tower then
        return y == 9 and "d" or nil
      end
      local below = y - tops[tower]
      local spire = x == 0 or at(plan, x - 1) == "." and at(plan, x + 2) ~= at(plan, x)
        or at(plan, x - 1) == at(plan, x + 1)
      if below == -1 then
        return spire and "*" or nil
      elseif y == 10 then
        return footed and x == 6 and "#" or nil
      end
      return below >= 0 and y < 10 and (y == 9 and "d" or tone(math.min(below // 2, 2))) or nil
    end
  end,
}

shapes[#shapes + 1] = {
  id = "waves",
  design = function(rng)
    local swell = rng:pick({ "0012210", "2210012", "0011222", "2211000", "0012332", "3321001" })
    local bands = rng:pick({ "ab..cd", "ab..c..d", "a..bc..d", "abc..d", "a..bcd" })
    return function(x, y)
      local lift = tonumber(at(swell, x)) --[[@as integer]]
      local band = y - 1 - lift
      return band == 0 and lift == 0 and at(swell, x - 1) ~= "0" and "*" or at(bands, band)
    end
  end,
}

shapes[#shapes + 1] = {
  id = "chevrons",
  design = function(rng)
    local bands = rng:pick({ "ab.cd", "a.bc.d", "abc.d", "a.b.cd", "ab..cd" })
    local fold, upturned = rng:pick({ 6, 6, 4 }), rng:flip()
    return function(x, y)
      local slope = x <= fold and x or 2 * fold - x
      local band = y - 1 - (upturned and fold - slope or slope)
      if band >= #bands or y > 10 and fold == 6 then
        return nil
      end
      return (x == 0 or x == fold) and band == 0 and "*" or at(bands, band)
    end
  end,
}

shapes[#shapes + 1] = {
  id = "lattice",
  width = 44,
  design = function(rng)
    local pitch = rng:pick({ 4, 6 })
    local shift, rows = rng:pick({ 0, pitch // 2 }), pitch == 4 and 9 or 7
    return function(x, y)
      local rising, falling = (x + shift + y - 1) % pitch, (x + shift - y + 1) % pitch
      if y > rows then
        return pitch == 6 and y == 9 and x % 3 ~= 0 and "c" or nil
      elseif rising == 0 and falling == 0 then
        return y == (rows + 1) // 2 and "*" or "d"
      elseif rising == 0 or falling == 0 then
        return tone(math.abs(y - (rows + 1) // 2) // 2)
      end
      return rising == pitch // 2 and falling == pitch // 2 and "c" or nil
    end
  end,
}

shapes[#shapes + 1] = {
  id = "pyramid",
  design = function(rng)
    local inverted, layers = rng:flip(), rng:pick({ "aabbccd", "abc.dd*", "ab.cd.*", "abcdcb*" })
    return function(x, y)
      local row = inverted and 10 - y or y - 1
      if row == 9 and not inverted then
        return x % 3 == 0 and x > 0 and "#" or nil
      elseif row < 0 or row > 7 then
        return inverted and row == 9 and x % 2 == 0 and "d" or nil
      elseif x == 5 and row == 1 or x == 0 and row == 0 then
        return "*"
      end
      return at(layers, math.min(row - x, 6))
    end
  end,
}

shapes[#shapes + 1] = {
  id = "hourglass",
  width = 50,
  design = function(rng)
    local flanked, layers = rng:flip(), rng:pick({ "abbcc", "ab.cc", "abcbc" })
    return function(x, y)
      local down = math.abs(y - 6)
      if down == 5 then
        return x <= 4 and "d" or x == 5 and "#" or nil
      elseif x == 0 and down == 0 or x == 5 and down == 0 and flanked then
        return "*"
      elseif x > down then
        return flanked and math.abs(x - 5) + down == 1 and "c" or nil
      end
      return at(layers, down - x)
    end
  end,
}

shapes[#shapes + 1] = {
  id = "arches",
  design = function(rng)
    local spans = rng:pick({ { 4, 2 }, { 6, 0 }, { 6, 3 } })
    local pitch, shift, foot = spans[1], spans[2], rng:roll(8, 9)
    local deck = rng:roll(3, 4)
    return function(x, y)
      local from_pier = math.min((x + shift) % pitch, -(x + shift) % pitch)
      if y == 1 then
        return from_pier == 0 and "*" or nil
      elseif y < deck then
        return y == 2 and "a" or x % 2 == shift % 2 and "d" or nil
      elseif y <= foot then
        local reach = pitch // 2 - (y - deck)
        return from_pier == 0 and y > deck and "c" or from_pier <= reach and "b" or nil
      end
      return y == foot + 1 and from_pier == 0 and (x == 0 and "d" or "#") or nil
    end
  end,
}

shapes[#shapes + 1] = {
  id = "star",
  width = 44,
  design = function(rng)
    local core, spread = rng:pick({ "*ab", "a*b", "*aab" }), rng:flip()
    return function(x, y)
      local down = math.abs(y - 6)
      if x + down < #core then
        return at(core, x + down)
      elseif x == 0 or down == 0 then
        return x == 6 and "*" or "c"
      elseif spread and (x == 1 and down <= 3 or down == 1 and x <= 4) then
        return "b"
      end
      return (x == down or x == down + 1) and down >= 2 and down <= 4 and "d" or nil
    end
  end,
}

shapes[#shapes + 1] = {
  id = "isles",
  design = function(rng)
    local isles = rng:pick({ -- x, y and radius
      { { 0, 4, 3 }, { 5, 2, 1 }, { 4, 8, 2 } },
      { { 0, 8, 2 }, { 4, 3, 2 }, { 0, 2, 1 }, { 5, 8, 1 } },
      { { 0, 3, 2 }, { 4, 6, 2 }, { 0, 9, 1 }, { 5, 2, 1 } },
      { { 0, 6, 3 }, { 4, 2, 1 }, { 6, 6, 0 }, { 4, 10, 1 } },
    })
    local turn = rng:roll(0, 3)
    return function(x, y)
      for number, isle in ipairs(isles) do
        local far = math.abs(x - isle[1]) + math.abs(y - isle[2])
        if far <= isle[3] then
          return far == 0 and isle[3] > 1 and "*" or tone(turn + number + far)
        end
      end
    end
  end,
}

shapes[#shapes + 1] = {
  id = "banners",
  width = 50,
  design = function(rng)
    local lengths, forked = { rng:roll(6, 9), rng:roll(5, 8) }, rng:flip()
    return function(x, y)
      local banner, off = x <= 1 and 1 or x >= 4 and 2 or nil, math.abs(x <= 1 and x or x - 5)
      if not banner then
        return y == 1 and "d" or nil
      elseif y == 1 then
        return banner == 2 and off == 0 and "#" or "d"
      elseif y > lengths[banner] or y == lengths[banner] and (off == 0) == forked then
        return nil
      elseif off == 0 and y == 3 then
        return "*"
      end
      return (y + off) % 4 == 2 and y > 3 and "c" or tone(banner - 1)
    end
  end,
}

return shapes
