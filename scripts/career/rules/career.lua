-- Keeps the lifetime figures. The files of career/counting/ say what counts.
local campaign = require("career.counting.campaign")
local play = require("career.counting.play")
local runs = require("career.counting.runs")
local worlds = require("shared.worlds")

game.event("milestone_reached", { description = "A goal or an achievement was reached. Its data has its `id`." })

--- Makes the rule's one handler for an event, from those that the files have for it.
---@param name string
---@return fun(ctx: Ctx, event: table)
local function handler_of(name)
  local always, in_campaign, in_run = play[name], campaign[name], runs[name]
  if not (in_campaign or in_run) then
    return always
  end
  return function(ctx, event)
    if always then
      always(ctx, event)
    end
    -- Only the campaign has a list of levels.
    local is_campaign = ctx:definition(ctx.mode).levels ~= nil
    if in_campaign and is_campaign then
      in_campaign(ctx, event)
    elseif in_run and not is_campaign then
      in_run(ctx, event)
    end
  end
end

local on = {}
for _, handlers in ipairs({ play, campaign, runs }) do
  for name in pairs(handlers) do
    on[name] = handler_of(name)
  end
end

game.rule("career", {
  modes = worlds.MODES,
  priority = -30, -- The medals have been judged by now.
  profile = { totals = {}, bests = {}, sets = {}, rank = 1 },
  profile_merge = { bests = "max", rank = "max" },
  state = {
    tally = {}, -- this game's part of each total, and its own bests
    results = {}, -- "clean" or "flawed" for each level of a run that has been cleared
    reached = {}, -- the ids of the milestones that this game has reached
    discovered = {}, -- the fusions that it was the first to make
    perfects_in_a_row = 0,
    clean_in_a_row = 0,
    medals = 0,
  },
  on = on,
})
