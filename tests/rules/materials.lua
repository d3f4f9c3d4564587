local worlds = require("base:shared.worlds")

test("each world has its own bricks and paddle, which the first level shows", function()
  local seen = {}
  for _, world in ipairs(worlds.all) do
    local material = require("base:materials." .. world.id)
    assert(not seen[material.bricks] and not seen[material.paddle], world.id)
    seen[material.bricks], seen[material.paddle] = true, true
    for _, part in ipairs(material.bricks) do
      assert(not (part.spin or part.orbit or part.pulse), world.id .. "'s bricks could not be cached")
    end
  end
  local look = start({ mode = "campaign" }):shown().look
  expect({ look.bricks.art, look.unbreakable_bricks.art, look.paddle.art }, { true, true, true })
end)
