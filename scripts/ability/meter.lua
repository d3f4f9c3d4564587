-- Draws a seat's energy as a row of cells just behind its paddle, where the player is looking.
local seats = require("shared.seats")

local CELL_WIDTH, CELL_HEIGHT, GAP = 26, 6, 4
local BEHIND = 19 -- from the paddle's centre
local STEPS = 10 -- A cell is drawn again only when it has changed by one of this many steps.
local FILLING_COLOR = "#7f93c9"

local meter = { COLOR = "#ffe66b" }

--- The parts of one cell. Lengths are shares of the whole meter's width.
---@param parts ArtPart[]
---@param left number
---@param width number
---@param share number how full it is
local function add_cell(parts, left, width, share)
  local x = left + width / 2
  parts[#parts + 1] = { x = x, width = width, corner = 3, color = FILLING_COLOR, fill = 0.05, rim = 0.45, stroke = 1 }
  if share >= 1 then
    parts[#parts + 1] = { x = x, width = width, corner = 3, fill = 1.5, fill_to = 0.9 }
  elseif share > 0 then
    parts[#parts + 1] = { x = left + width * share / 2, width = width * share, corner = 2, fill = 0.32 }
  end
end

---@param ctx Ctx
---@param cells number
function meter.show(ctx, cells)
  local count, steps = math.ceil(ctx:stat("energy_max")), math.floor(cells * STEPS)
  local key, picture = seats.key(ctx, "meter"), count * 1000 + steps
  if ctx.level_state[key] == picture then
    return
  end
  ctx.level_state[key] = picture
  local width, parts = count * (CELL_WIDTH + GAP) - GAP, {}
  for cell = 0, count - 1 do
    add_cell(parts, cell * (CELL_WIDTH + GAP) / width - 0.5, CELL_WIDTH / width, steps / STEPS - cell)
  end
  ctx:draw("meter", {
    on = "paddle",
    y = BEHIND,
    width = width,
    height = CELL_HEIGHT,
    color = meter.COLOR,
    art = parts,
    layer = "actors",
  })
end

--- Makes the meter swell for a moment.
---@param ctx Ctx
function meter.flash(ctx)
  ctx:draw("meter", { on = "paddle", scale = 1.3 })
  ctx:tween("meter", { on = "paddle", scale = 1, seconds = 0.25, ease = "out" })
end

return meter
