-- The plain bricks, which differ only in their hits.
local plain = { MAX_BRICKS = 1000 } -- A level made from a picture can have more than a script's budget lets it read.

plain.KINDS = { "one_hit", "two_hit", "three_hit" }

--- Each one's hits, by its full id.
---@type table<string, integer>
plain.HITS = {}
for hits, kind in ipairs(plain.KINDS) do
  plain.HITS["base:" .. kind] = hits
end

--- Makes a brick the plain one that takes this many hits, or the toughest with more hits than it usually has.
---@param ctx Ctx
---@param brick { id: integer, color: string? }
---@param hits integer
function plain.set_hits(ctx, brick, hits)
  local kind = plain.KINDS[math.min(hits, #plain.KINDS)]
  ctx:set_brick(brick.id, { kind = kind, color = brick.color, hits = hits > #plain.KINDS and hits or nil })
end

return plain
