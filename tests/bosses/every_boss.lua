local helpers = require("bosses._helpers")

-- Each boss, its world, and the actor that each phase's first attack spawns. `shots` means hostile shots.
local BOSSES = {
  { "nautilus", "shallows", { "nautilus_bubble", "nautilus_spout", "nautilus_spine" } },
  { "furnace", "foundry", { "furnace_flame", "furnace_coal", "furnace_flame" } },
  { "heartwood", "grove", { "heartwood_seed", "heartwood_root", "heartwood_root" } },
  { "regulator", "clockwork", { "shots", "regulator_cog", "regulator_weight" } },
  { "eclipse", "rift", { "eclipse_star", "eclipse_scorch", "eclipse_flare" } },
  { "ringmaster", "carnival", { "ringmaster_knife", "ringmaster_crack", "ringmaster_fountain" } },
}

local function count(play, kind)
  return #(kind == "shots" and play:all_shots() or play:all_actors(kind))
end

local function next_warning(play)
  helpers.wait_until(play, "a warning", function()
    return count(play, "boss_warning") > 0
  end)
  return play:all_actors("boss_warning")
end

local function safe_place(play, warnings)
  local half = play:paddle().width / 2
  for x = half, play.width - half, 2 do
    local room = math.huge
    for _, warning in ipairs(warnings) do
      room = math.min(room, math.abs(warning.x - x) - warning.width / 2 - half)
    end
    if room >= 14 then
      return x
    end
  end
  error("nowhere is safe")
end

local function level_number(level)
  for number, other in ipairs(start():definition("campaign").levels) do
    if other:gsub("^base:", "") == level then
      return number
    end
  end
end

for _, entry in ipairs(BOSSES) do
  local id, world, attacks = table.unpack(entry)

  test(id .. " takes the place of its lair, and has a gauge", function()
    local play = helpers.enter(id)
    expect(#play:all_bricks(), 0)
    expect(play.required_left, 1)
    expect(helpers.health(play), 100)
  end)

  test(id .. " changes phase twice, behind a shield and with a gift", function()
    local play = helpers.enter(id)
    for phase = 2, 3 do
      helpers.reach_phase(play, id, phase)
      local capsules = play:capsules()
      expect(capsules[#capsules].bad, false)
      play:remove(capsules[#capsules].id)
      expect(helpers.health(play), 100 * (4 - phase) / 3, 4)
      play:wait(1.5)
      expect({ helpers.boss(play, id).pose, helpers.boss(play, id).shielded }, { "shielded", true })
      expect(count(play, "boss_warning"), 0)
    end
  end)

  for phase, kind in ipairs(attacks) do
    local function before_the_attack()
      local play = helpers.enter(id)
      helpers.reach_phase(play, id, phase)
      for _, capsule in ipairs(play:capsules()) do
        play:remove(capsule.id)
      end
      for _, effect in ipairs(play:effects()) do
        play:remove(effect.id)
      end
      return play, next_warning(play)
    end

    test(("%s warns of attack %d, which dazes a paddle that stays"):format(id, phase), function()
      local play, warnings = before_the_attack()
      local lives, stay = play.lives, { pointer = warnings[1].x }
      play:wait(0.8, stay)
      expect(helpers.boss(play, id).pose, "windup")
      expect(count(play, kind) + #play:effects("dazed"), 0)
      helpers.wait_until(play, kind, function()
        return count(play, kind) > 0
      end, stay)
      expect(helpers.boss(play, id).pose, "attack")
      play:wait(2.4, stay)
      expect({ #play:effects("dazed"), play.lives }, { 1, lives })
    end)

    test(("%s misses with attack %d if its warnings are heeded"):format(id, phase), function()
      local play, warnings = before_the_attack()
      play:wait(4, { pointer = safe_place(play, warnings) })
      expect(#play:effects("dazed"), 0)
    end)
  end

  test(id .. " blows apart before the level clears, and leaves nothing", function()
    local play = helpers.enter(id)
    while helpers.boss(play, id) do
      helpers.hit(play, id, 2)
    end
    expect(#play:all_actors(), 1)
    expect(helpers.health(play), nil)
    play:wait(1.8)
    expect(#play:events("level_cleared"), 0)
    play:wait_for("level_cleared", 0.5)
    expect(#play:all_actors(), 0)
  end)

  test(id .. " is beaten by the expert bot", function()
    local play = start({ level = level_number(world .. "/" .. id) })
    for _ = 1, 60 do
      if #play:events("level_cleared") == 0 then
        play:bot(4)
      end
    end
    expect(play:events("level_cleared")[1].id, ("base:%s/%s"):format(world, id))
  end)
end
