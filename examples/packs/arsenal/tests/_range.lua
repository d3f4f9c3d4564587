-- The campaign on a given layout, with no stray capsules.
return function(bricks)
  return start({ layout = { bricks = bricks }, without = { "drops" } })
end
