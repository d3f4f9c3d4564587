# shellcheck shell=bash disable=SC2034,SC2154
# What the checks of a real window share. They source this in a scratch folder, where it writes the pack `probe`.
# Logs and screenshots go in the folder $out, and are named after the step $run.

mkdir -p probe/scripts
printf 'id = "probe"\nversion = "1.0.0"\napi = 1\n' > probe/pack.toml
cat > probe/scripts/init.lua <<'LUA'
game.brick("magenta", { color = "#ff00ff", hits = 99 })
game.mode("wall", { closed = true, stats = { floor = 1 }, levels = { "wall" } })
game.rule("witness", { modes = { "wall" }, on = {
  ball_launched = function() print("probe: launched") end,
  tick = function(ctx)
    if ctx.tick % 30 == 0 then print(ctx:paddle().x < 250 and "probe: left" or "probe: running") end
  end,
} })
LUA
magenta='r > 0.5 && b > 0.5 && g < 0.35'
mkdir probe/levels
printf 'bricks = """\nmmmmmmmmmm\nmmmmmmmmmm\nmmmmmmmmmm\n"""\n[legend]\nm = "magenta"\n' > probe/levels/wall.toml

run=start
fail() { echo "$0: $run: $*. See $out" >&2; exit 1; }
# Usage: await WHAT COMMAND...
# Retries the command until it succeeds. The time limit is only there to stop a check that has hung.
await() {
  local deadline=$((SECONDS + 180))
  until "${@:2}"; do
    [ $SECONDS -lt $deadline ] || fail "gave up waiting for $1"
    sleep 0.5
  done
}
logged() { grep -qs "$1" "$out/$run.log"; }

# Usage: screenshot_has THOUSANDTHS TEST
# Succeeds if more than THOUSANDTHS of the step's screenshot pass TEST, an ImageMagick expression.
screenshot_has() {
  [ "$(convert "$out/$run.png" -alpha off -sample 160x90 -fx "$2" -format '%[fx:round(1000*mean)]' info:)" -gt "$1" ]
}

# Writes the display's number to the file `display`, and sets $xvfb to its process.
start_xvfb() {
  Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset > display 2> "$out/xvfb.log" &
  xvfb=$!
  await Xvfb test -s display
}
