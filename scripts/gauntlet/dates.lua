-- Reads a seed such as 20261225 as a date.
local dates = {}

---@param seed integer
---@return integer? year nil unless the seed reads as a date
---@return integer month
---@return integer day
local function split(seed)
  local year, month, day = seed // 10000, seed // 100 % 100, seed % 100
  local is_date = year >= 2000 and year <= 2999 and month >= 1 and month <= 12 and day >= 1 and day <= 31
  return is_date and year or nil, month, day
end

---@param seed integer
---@return string? date such as "2026-12-25", or nil if the seed is no date
function dates.text(seed)
  local year, month, day = split(seed)
  return year and ("%d-%02d-%02d"):format(year, month, day)
end

---@param seed integer
---@return integer? number one more for each day, or nil if the seed is no date
function dates.day_number(seed)
  local year, month, day = split(seed)
  if year then
    -- Years are counted from March, which puts a leap day at a year's end.
    year, month = month < 3 and year - 1 or year, (month + 9) % 12
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day
  end
end

return dates
