# Turns lines of ROUND SCENE.KEY NUMBER into a Markdown table of figures and targets.

{ figures[$1, $2] = $3 }

# The median over the rounds of `top`, divided by `bottom` if there is one. Empty if it was never measured.
function median(top, bottom,    round, count, value, place, sorted) {
  for (round = 1; round <= rounds; round++) {
    if (!((round, top) in figures) || (bottom != "" && !((round, bottom) in figures))) continue
    value = figures[round, top] / (bottom == "" ? 1 : figures[round, bottom])
    for (place = ++count; place > 1 && sorted[place - 1] > value; place--) sorted[place] = sorted[place - 1]
    sorted[place] = value
  }
  return count ? (sorted[int((count + 1) / 2)] + sorted[int(count / 2) + 1]) / 2 : ""
}

function shown(value, unit) {
  return value == "" ? "none" : sprintf(value >= 100 ? "%.0f%s" : "%.3g%s", value, unit)
}

function line(name, figure, from, target, verdict) {
  printf "| %-43s | %-9s | %-25s | %-15s | %-7s |\n", name, figure, from, target, verdict
}

# `bound` is "at least", "at most" or "under".
function judge(name, value, unit, from, bound, target,    met) {
  met = bound == "at least" ? value >= target : bound == "at most" ? value <= target : value < target
  line(name, shown(value, unit), from, bound " " target unit, value == "" ? "NOT RUN" : met ? "met" : "MISSED")
}

function ratio(name, top, bottom, unit, bound, target) {
  judge(name, median(top, bottom), "x", shown(median(top), unit) " / " shown(median(bottom), unit), bound, target)
}

END {
  ns = ".ns_per_ball_tick"
  ms = ".ms_per_frame"
  memory = median("storm1000000.kilobytes")
  line("scene", "figure", "from", "target", "")
  line("---", "---", "---", "---", "---")
  ratio("storm 1,000: speed against Box2D", "love_box2d1000" ns, "storm1000" ns, " ns", "at least", 100)
  ratio("storm 100,000: speed against grid", "love_grid100000" ns, "storm100000" ns, " ns", "at least", 3)
  ratio("storm 1,000,000: speed against grid", "love_grid1000000" ns, "storm1000000" ns, " ns", "at least", 3)
  ratio("storm 1,000,000: a ball's cost over 100,000", "storm1000000" ns, "storm100000" ns, " ns", "at most", 1.5)
  judge("storm 1,000,000: peak memory", memory == "" ? "" : memory * 1024 / 1e6, " MB", "", "under", 128)
  judge("bricks: a ball's cost among 100x as many", median("bricks.ratio"), "x",
    shown(median("bricks.ns_many"), " ns") " / " shown(median("bricks.ns_few"), " ns"), "at most", 1.5)
  line("pegs 100,000: a ball's tick", shown(median("pegs" ns), " ns"), "", "", "")
  judge("actors: balls among boxes, over each alone", median("actors1000.box_ratio"), "x", "", "under", 4)
  judge("actors: the same among circles", median("actors1000.circle_ratio"), "x", "", "under", 4)
  ratio("quads 100,000: speed against SpriteBatch", "love_quads100000" ms, "quads100000" ms, " ms", "at least", 1.5)
  ratio("particles 100,000: against ParticleSystem", "love_particles100000" ms, "particles100000" ms, " ms", "at least", 4)
  line("particles 1,000,000: a frame", shown(median("particles1000000" ms), " ms"),
    shown(median("particles1000000.cpu_ms"), " ms") " of it on the CPU", "", "")
  judge("frame: CPU", median("frame.cpu_ms"), " ms", "ticks: " shown(median("frame.ticks_ms"), " ms") " more", "under", 0.5)
  ratio("frame: the low tier's cost over the high", "frame.low_ms", "frame.high_ms", " ms", "at most", 0.5)
  judge("frame: the low tier, for 60 a second", median("frame.low_ms"), " ms", "", "under", 16.7)
  judge("rules: times real time", median("rules.times_real_time"), "x", "", "at least", 2000)
  judge("reload", median("reload.ms"), " ms", "", "under", 150)
}
