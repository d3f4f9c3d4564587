local BEAM = { color = "#ffb0d8", fill = 0.04, fill_to = 0, glow = true, blur = 14 }

---@param layer NewLayer
return function(layer)
  local art = layer()
  for _, side in ipairs({ -1, 1 }) do -- Two spotlights cross on the ring.
    art:spike(400 + 90 * side, 280, 190, 440, BEAM, { angle = 24 * side })
  end
end
