-- Co-op: two players share their lives and their score, and each guards half of the floor.
local coop = {}

local MIDDLE = 400 -- The halves meet here, so the paddles can touch but never overlap.

coop.MODES = { "campaign", "gauntlet" }

--- Lets two play a mode together. A game of one is not changed.
---@param definition ModeDefinition
---@return ModeDefinition
function coop.mode(definition)
  definition.seats = { min = 1, max = 2 }
  definition.shared_lives, definition.shared_score = true, true
  definition.first_serve = "one"
  definition.paddles = {
    { track = "bottom", seat = 1, seat_count = 2, to = MIDDLE },
    { track = "bottom", seat = 2, seat_count = 2, from = MIDDLE },
  }
  return definition
end

return coop
