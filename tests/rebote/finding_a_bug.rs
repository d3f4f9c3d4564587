//! A designer finds and fixes a bug without leaving the studio, in the real window.
#![cfg(target_os = "linux")]

use std::fs;

use egui::Pos2;

use crate::support::desktop::Desktop;
use crate::support::studio::TestStudio;
use crate::support::{Cli, assert_contains, eventually, pack, write_files};

const PRIZES: &str = "local prizes = { { points = 10 }, { points = 20 }, { points = 50 } }
function prizes.worth(rank)
  return prizes[rank].points
end
return prizes
";

const SCRIPT: &str = "local prizes = require('prizes')
game.rule('award', { modes = { 'm' }, on = { tick = function(ctx)
  if ctx.tick == 30 then
    local rank = 4
    ctx:add_score(prizes.worth(rank))
  end
end } })
game.rule('clock', { modes = { 'm' }, on = { tick = function(ctx)
  if ctx.tick == 31 then print('played on') end
end } })
game.mode('m', { closed = true, next_level = function() return { bricks = '1' } end })
";

fn write_pack(cli: &Cli) {
    write_files(&cli.path("t"), &pack("t", &[("scripts/init.lua", SCRIPT), ("scripts/prizes.lua", PRIZES)]));
}

/// egui must see each step of a gesture in a frame of its own.
fn step(desktop: &Desktop, line: &str) {
    desktop.xdotool(line);
    desktop.wait_for_new_frame();
}

/// Clicks a button in both studios. In the window, it waits for the pixels to change where the twin then shows `result`.
fn click(desktop: &Desktop, twin: &mut TestStudio, label: &str, result: &str) {
    let button = twin.find(label);
    twin.click(label);
    let Pos2 { x, y } = twin.find(result);
    let pixels = || desktop.row(y as usize)[x as usize - 20..][..40].to_vec();
    step(desktop, &format!("mousemove --window {} {:.0} {:.0}", desktop.window, button.x, button.y));
    let before = pixels();
    // egui takes a press that lasts through a very slow frame for a hold, so the click is repeated until it has worked.
    eventually(result, || {
        step(desktop, "click 1");
        (pixels() != before).then_some(())
    });
}

#[test]
fn an_error_is_traced_to_its_cause_and_fixed_in_the_real_window() {
    // The positions to click come from a copy of the panels that has no window.
    let (cli, mut desktop) = (Cli::new(), Desktop::new());
    write_pack(&cli);
    write_pack(&desktop.cli);
    desktop.launch(desktop.command("dev t --mode m --record game.replay"));
    let mut twin = TestStudio::with_seats(cli, "m", None);
    twin.pass(0.5);

    desktop.wait_for_log("init.lua:5: in", 1);
    for part in
        ["attempt to index a nil value", "the event `tick`, at tick 30", "prizes.lua:3: in prizes.worth"]
    {
        assert_contains(&desktop.log(), part);
    }
    desktop.wait_for_new_frame();
    click(&desktop, &mut twin, "Go to the tick before", "It has not happened yet");
    click(&desktop, &mut twin, "Trace the call", "Into ▸");
    assert_contains(&twin.text(), "rank = 4");

    // The trace opens in the helper. The cause is out in its caller and a line back, and the edit lands only there.
    for keys in ["shift+Up", "Up", "e", "End", "BackSpace", "3"] {
        step(&desktop, &format!("key {keys}"));
    }
    assert!(!desktop.log().contains("played on"), "the error has paused the game");
    ["keydown ctrl", "key s", "keyup ctrl"].into_iter().for_each(|line| step(&desktop, line));
    desktop.wait_for_log("Reloaded", 1);
    let saved = fs::read_to_string(desktop.cli.path("t/scripts/init.lua")).unwrap();
    assert_eq!(saved, SCRIPT.replace("rank = 4", "rank = 3"));

    // The game pauses once more where the recorded inputs end.
    step(&desktop, "key F4");
    eventually("the game to play on", || {
        step(&desktop, "key p");
        desktop.log().contains("played on").then_some(())
    });
    desktop.terminate();
    desktop.wait_for_exit();
    let game = &desktop.cli.json(0, "replay game.replay --verify --json")[0];
    assert_eq!((&game["score"], &game["errors"]), (&50.into(), &serde_json::json!([])), "{game}");
}
