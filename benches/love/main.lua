-- The scenes of docs/performance.md, written as a competent LÖVE user would write them, for comparison with Rebote.
--   xvfb-run -a love . SCENE COUNT      prints one line of JSON
local ffi = require("ffi")

local WIDTH, HEIGHT, CELL, ROWS = 1280, 720, 8, 45
local COLUMNS = WIDTH / CELL
local RADIUS, SPEED, DT = 2, 400, 1 / 120
local floor, min, max = math.floor, math.min, math.max

local function is_brick(column, row)
  return row < ROWS and column % 8 < 4 and row % 5 < 2
end

local function random_ball()
  local angle = math.random() * 2 * math.pi
  return 8 + math.random() * (WIDTH - 16), 368 + math.random() * 344, SPEED * math.cos(angle), SPEED * math.sin(angle)
end

local function median_seconds(step, warm_up, runs)
  for _ = 1, warm_up do step() end
  local times = {}
  for i = 1, runs do
    local start = love.timer.getTime()
    step()
    times[i] = love.timer.getTime() - start
  end
  table.sort(times)
  return times[math.ceil(runs / 2)]
end

local scenes = {}

-- Collisions on a uniform grid, with sub-steps no longer than the radius and one probe for each axis. This is quick,
-- but inexact at corners.
function scenes.grid(count)
  local solid = ffi.new("uint8_t[?]", COLUMNS * HEIGHT / CELL)
  for row = 0, ROWS - 1 do
    for column = 0, COLUMNS - 1 do solid[row * COLUMNS + column] = is_brick(column, row) and 1 or 0 end
  end
  local balls = ffi.new("struct { double x, y, vx, vy; }[?]", count)
  for i = 0, count - 1 do
    local b = balls[i]
    b.x, b.y, b.vx, b.vy = random_ball()
  end
  local function blocked(x, y)
    return x < 0 or x >= WIDTH or y < 0 or y >= HEIGHT or solid[floor(y / CELL) * COLUMNS + floor(x / CELL)] == 1
  end
  local steps = math.ceil(SPEED * DT / RADIUS)
  local dt = DT / steps
  local function tick()
    for _ = 1, steps do
      for i = 0, count - 1 do
        local b = balls[i]
        local x, y = b.x + b.vx * dt, b.y + b.vy * dt
        if blocked(x + max(-RADIUS, min(RADIUS, b.vx * 1e9)), b.y) then b.vx = -b.vx else b.x = x end
        if blocked(b.x, y + max(-RADIUS, min(RADIUS, b.vy * 1e9))) then b.vy = -b.vy else b.y = y end
      end
    end
  end
  return { ns_per_ball_tick = median_seconds(tick, 360, 120) * 1e9 / count }
end

-- Box2D, which sweeps dynamic bodies against static ones; balls ignore each other.
function scenes.box2d(count)
  local physics = love.physics
  local world = physics.newWorld(0, 0, false)
  local ground = physics.newBody(world)
  local function add(body, shape)
    local fixture = physics.newFixture(body, shape, 1)
    fixture:setRestitution(1)
    fixture:setFriction(0)
    return fixture
  end
  add(ground, physics.newChainShape(true, 0, 0, 0, HEIGHT, WIDTH, HEIGHT, WIDTH, 0))
  for row = 0, ROWS - 1 do
    for column = 0, COLUMNS - 1 do
      if is_brick(column, row) then
        add(ground, physics.newRectangleShape((column + 0.5) * CELL, (row + 0.5) * CELL, CELL, CELL))
      end
    end
  end
  for _ = 1, count do
    local x, y, vx, vy = random_ball()
    local body = physics.newBody(world, x, y, "dynamic")
    add(body, physics.newCircleShape(RADIUS)):setGroupIndex(-1)
    body:setLinearVelocity(vx, vy)
  end
  return { ns_per_ball_tick = median_seconds(function() world:update(DT) end, 360, 120) * 1e9 / count }
end

-- Times `draw` into an off-screen canvas; reading one pixel back waits for the device to finish.
local function time_frames(draw)
  local graphics = love.graphics
  local canvas = graphics.newCanvas(WIDTH, HEIGHT)
  local function frame()
    graphics.setCanvas(canvas)
    graphics.clear()
    draw()
    graphics.setCanvas()
    canvas:newImageData(1, 1, 0, 0, 1, 1):release()
  end
  return { ms_per_frame = median_seconds(frame, 5, 30) * 1e3 }
end

local function open_window_with_dot()
  love.window.setMode(WIDTH, HEIGHT, { vsync = 0 })
  local dot = love.image.newImageData(4, 4)
  dot:mapPixel(function(x, y) return 1, 1, 1, (x % 3 == 0 and y % 3 == 0) and 0.3 or 1 end)
  return love.graphics.newImage(dot)
end

-- Moving 4 px balls through one streamed SpriteBatch.
function scenes.quads(count)
  local batch = love.graphics.newSpriteBatch(open_window_with_dot(), count, "stream")
  local balls = ffi.new("struct { double x, y, vx, vy; }[?]", count)
  for i = 0, count - 1 do
    local b = balls[i]
    b.x, b.y, b.vx, b.vy = random_ball()
  end
  return time_frames(function()
    batch:clear()
    for i = 0, count - 1 do
      local b = balls[i]
      b.x, b.y = (b.x + b.vx / 60) % WIDTH, (b.y + b.vy / 60) % HEIGHT
      batch:add(b.x, b.y)
    end
    love.graphics.draw(batch)
  end)
end

-- Live 4 px sparks with gravity, drag and fade, added onto the frame.
function scenes.particles(count)
  local sparks = love.graphics.newParticleSystem(open_window_with_dot(), count)
  sparks:setParticleLifetime(1000)
  sparks:setEmissionArea("uniform", WIDTH / 2, HEIGHT / 3)
  sparks:setSpread(2 * math.pi)
  sparks:setSpeed(40, 120)
  sparks:setLinearAcceleration(0, 420)
  sparks:setLinearDamping(1.5)
  sparks:setColors(1, 0.6, 0.2, 1, 1, 1, 1, 0)
  sparks:emit(count)
  love.graphics.setBlendMode("add")
  return time_frames(function()
    sparks:update(1 / 60)
    love.graphics.draw(sparks, WIDTH / 2, HEIGHT / 2)
  end)
end

function love.errorhandler(message)
  io.stderr:write(tostring(message), "\n")
  os.exit(1)
end

function love.load(args)
  local scene, count = scenes[args[1]], tonumber(args[2])
  assert(scene and count, "usage: love . grid|box2d|quads|particles COUNT")
  math.randomseed(1)
  local unit, value = next(scene(count))
  print(string.format('{"scene": "%s", "count": %d, "%s": %.3f}', args[1], count, unit, value))
  love.event.quit()
end
