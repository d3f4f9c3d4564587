-- The four strips of cellophane, from the top. Each covers two rows of bricks.
return {
  { id = "red", symbol = "r", color = "#e02818", points = 7, is_fast = true },
  { id = "orange", symbol = "o", color = "#f08a10", points = 5, is_fast = true },
  { id = "green", symbol = "g", color = "#18b040", points = 3 },
  { id = "yellow", symbol = "y", color = "#e8dc28", points = 1 },
}
