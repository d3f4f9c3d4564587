-- The beams that perks cut with. Unlike a shot, a beam hits everything along its line, even behind steel.
local darts = require("gauntlet.darts")
local areas = require("shared.areas")

local beams = {}

---@param ctx Ctx
---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@param beam { width: number, hits: integer, color: string, jagged: boolean? }
function beams.cut(ctx, from, to, beam)
  local x, y = (from.x + to.x) / 2, (from.y + to.y) / 2
  local length = math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2)
  areas.hit_all(ctx, { x = x, y = y, width = beam.width, height = length, angle = darts.angle(from, to) }, beam.hits)
  local line = { x = from.x, y = from.y, to_x = to.x, to_y = to.y, jagged = beam.jagged }
  line.width, line.color, line.seconds = beam.width, beam.color, 0.35
  ctx:beam(line)
  ctx:sound("perk_beam", { x = x, pitch = 6 - math.min(beam.width, 18) })
  ctx:shake(beam.width / 4)
end

return beams
