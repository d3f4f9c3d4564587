-- Starts a level again, when the pause menu asks or after the last life is lost to a boss. The points, the lives
-- and the energy go back to what they were as it began, so a retry gains nothing but the chance.
local energy = require("ability.energy")

local BOSS_LIVES = { easy = 5, normal = 3, hard = 3 } -- A boss is fought again with at least this many.
local ONLY_FOR_PEOPLE = -1000 -- Bots never pick a choice that is worth this.

game.event("retry_level", { description = "In the campaign, emit it to start the level again." })

---@param ctx Ctx
local function remember_start(ctx)
  local scores, cells = {}, {}
  for seat, standing in ipairs(ctx:seats()) do
    ctx:act_for(seat)
    scores[seat], cells[seat] = standing.own_score, energy.of(ctx)
  end
  ctx.level_state.start = { scores = scores, cells = cells, lives = ctx.lives }
end

---@param ctx Ctx
local function retry(ctx)
  -- It is nil if an edit added this rule in the middle of the level.
  local start = ctx.level_state.start or { scores = {}, lives = ctx.lives }
  for seat, score in ipairs(start.scores) do
    ctx:add_score(score - ctx:seats()[seat].own_score, seat)
    ctx:act_for(seat)
    ctx:emit("add_energy", { amount = start.cells[seat] - energy.of(ctx) })
  end
  local least = ctx.lives == 0 and BOSS_LIVES[ctx:setting("difficulty")] or 1
  ctx:add_lives(math.max(start.lives, least) - ctx.lives)
  ctx:restart_level()
end

---@param ctx Ctx
---@return Actor?
local function find_boss(ctx)
  for _, actor in ipairs(ctx:all_actors()) do
    if (ctx:definition(actor.kind).data or {}).boss then
      return actor
    end
  end
end

---@param ctx Ctx
---@return Screen
local function offer(ctx)
  local boss, items = find_boss(ctx), {}
  local definition = boss and ctx:definition(boss.kind)
  if boss and definition then
    local health = (boss.hits_left or 1) / (definition.hits or 1)
    local figure = ctx:text("retry-health.figure", { percent = math.ceil(100 * health) })
    items[1] = { picture = boss.kind, size = 190 }
    items[2] = { gauge = health, text = ctx:text("retry-health"), figure = figure }
    items[3] = { text = definition.description }
  end
  items[#items + 1] = { text = ctx:text("retry-terms"), color = "#8e9cbe", size = 15 }
  return {
    title = ctx:text("retry-title", { boss = definition and definition.name or ctx.level_name }),
    color = definition and definition.color,
    items = items,
    footer = {
      { button = ctx:text("retry-fight"), value = true, selected = true, worth = ONLY_FOR_PEOPLE },
      { button = ctx:text("retry-give-up") },
    },
  }
end

game.rule("retry", {
  modes = { "campaign" },
  priority = -20, -- This runs last, since another rule may give the life back.
  screens = { offer = offer },
  on = {
    level_started = remember_start,
    retry_level = retry,
    life_lost = function(ctx)
      if ctx.lives == 0 and ctx.level_data.boss == true then
        ctx:screen("offer")
      end
    end,
    card_chosen = function(ctx, event)
      if event.value then
        ctx:emit("retry_level")
      end
    end,
  },
})
