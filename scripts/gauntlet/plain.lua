-- The plain bricks, which differ only in their hits.
local plain = { MAX_BRICKS = 1000 } -- A level made from a picture can have more than a script's budget lets it read.

plain.KINDS = { "one_hit", "two_hit", "three_hit" }

--- Each one's hits, by its full id.
---@type table<string, integer>
plain.HITS = {}
for hits, kind in ipairs(plain.KINDS) do
  plain.HITS["base:" .. kind] = hits
end

--- Gives a plain brick its extra hits. A fraction goes to that share of the rows, so that the level stays symmetric.
---@param ctx Ctx
---@param brick Brick
---@param all Condition
function plain.toughen(ctx, brick, all)
  local extra = all.extra_hits or 0
  local more = math.floor(extra * brick.row) - math.floor(extra * (brick.row - 1))
  if not plain.HITS[brick.kind] or more == 0 then
    return
  end
  local hits = plain.HITS[brick.kind] + more
  local kind = plain.KINDS[hits] or all.bedrock and "bedrock" or plain.KINDS[#plain.KINDS]
  ctx:set_brick(brick.id, { kind = kind, color = brick.color, hits = not plain.KINDS[hits] and hits or nil })
end

return plain
