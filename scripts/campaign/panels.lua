-- What the campaign's drawings over the field have in common.
local panels = {}

--- The dark box behind some words.
---@param corner number
---@return ArtPart[]
function panels.box(corner)
  return { { corner = corner, color = "#0a1020", fill = 0.8 }, { corner = corner, fill = 0, rim = 0.45, stroke = 1.2 } }
end

--- Fades one of the running definition's drawings out, and erases it.
---@param ctx Ctx
---@param name string
---@param delay number? seconds
function panels.fade_out(ctx, name, delay)
  ctx:tween(name, { opacity = 0, seconds = 0.35, delay = delay, erase = true })
end

--- Writes a time as minutes and seconds.
---@param seconds number
---@return string
function panels.clock(seconds)
  return ("%d:%02d"):format(seconds // 60, seconds // 1 % 60)
end

return panels
