//! The button under the level editor that lets the bots play the level.

use std::fs;

use egui::{Event, Key, Modifiers, PointerButton, vec2};
use serde_json::Value;

use crate::support::studio::TestStudio;
use crate::support::{Cli, assert_contains, eventually, pack, write_files};

/// Its games are short: the third brick of the top row goes at half a second, and two more clear the level.
const SCRIPT: &str = "game.level_key('record', { holds = 'number', target = 'time' })
game.mode('m', { name = 'Mine', closed = true, levels = { 'zero', 'one' }, lives = 2, stats = {
  ball_speed = 800, serve_delay = 0, paddle_width = game.tunable('girth', 60, { min = 40, max = 400 }),
}, on = { tick = function(ctx)
  if ctx.tick == 60 then ctx:remove(ctx:brick_at(3, 1).id) end
  if ctx.bricks_left <= 5 then ctx:clear_level() end
end } })
";
const LEVEL: &str = "name = 'One'\nbricks = '11111111'\n[data]\nrecord = 1000\n";

/// Opens the editor on the level `t:one`, with five games chosen.
fn editing(more_script: &str) -> TestStudio {
    let (cli, script) = (Cli::new(), format!("{SCRIPT}{more_script}"));
    let files = [
        ("scripts/init.lua", script.as_str()),
        ("levels/zero.toml", "bricks = '1'"),
        ("levels/one.toml", LEVEL),
        ("levels/spare.toml", "bricks = '1111.1111'"),
    ];
    write_files(&cli.path("t"), &pack("t", &files));
    let mut studio = TestStudio::with_seats(cli, "m", None);
    studio.key(Modifiers::NONE, Key::F6);
    studio.click("t:zero/t:one/20 games/5 games");
    studio
}

/// Presses the shortcut, and returns what the panels say once the games are over.
fn let_bots_play(studio: &mut TestStudio) -> String {
    studio.key(Modifiers::COMMAND, Key::B);
    eventually("the bots' games", || {
        studio.send([]);
        Some(studio.text()).filter(|text| text.contains("Let the bots play"))
    })
}

/// Checks a row of the table against what `rebote balance` finds in five games with these options.
#[track_caller]
fn assert_agrees_with_balance(text: &str, row: &str, cli: &Cli, options: &str) {
    let line = format!("balance --pack t --mode m --games 5 --trials 0 --count 1 --json {options}");
    let found = cli.json(0, &line).remove(0);
    let number = |value: &Value| value.as_f64().unwrap_or_else(|| panic!("{found}"));
    let cells: Vec<_> = text.lines().skip_while(|line| *line != format!("{row}: 5 casual games")).collect();
    let [rate, low, high] =
        [&found["clear_rate"], &found["clear_rate_interval"][0], &found["clear_rate_interval"][1]]
            .map(|share| (100.0 * number(share)).round());
    assert_eq!(cells.get(1), Some(&format!("{rate}% ({low}–{high})").as_str()), "{text}");
    let seconds = number(&found["median_seconds"]);
    let seconds = if seconds < 9.95 { format!("{seconds:.1} s") } else { format!("{} s", seconds.round()) };
    assert_eq!(cells[2], seconds);
    assert!(cells[4].starts_with(&format!("{:.2} (", number(&found["mean_lives_lost"]))), "{text}\n{found}");
    assert_eq!(cells[6], number(&found["median_score"]).round().to_string());
}

#[test]
fn the_figures_are_those_of_balance_for_the_unsaved_level_and_go_out_of_date_with_it() {
    let mut studio = editing("");
    let text = let_bots_play(&mut studio);
    assert_agrees_with_balance(&text, "Now", &studio.cli, "--level 2");
    assert_contains(&text, "As level 2 of Mine");
    assert_contains(&text, "Its record of 1,000 s was met in");
    studio.send([Event::PointerMoved(studio.cell(0, 2))]);
    assert_contains(&studio.text(), "This one went in 5 of 5, at 0.5 s on average");

    studio.drag(PointerButton::Secondary, &[studio.cell(0, 0)]);
    assert_contains(&studio.text(), "Out of date");
    studio.key(Modifiers::COMMAND, Key::Z);
    assert!(!studio.text().contains("Out of date"));
    studio.key(Modifiers::COMMAND, Key::Y);
    studio.click("Tune");
    let slider = studio.find("girth") + vec2(150.0, 0.0);
    studio.drag(PointerButton::Primary, &[slider, slider + vec2(170.0, 0.0)]);
    studio.key(Modifiers::NONE, Key::F6);
    let text = let_bots_play(&mut studio);
    assert_contains(&text, "Telling a change from chance takes 6 games");
    assert_agrees_with_balance(&text, "Before", &studio.cli, "--level 2");
    studio.key(Modifiers::COMMAND, Key::S);
    studio.click("Tune/Keep");
    assert_contains(&studio.read("scripts/init.lua"), "'girth', 400");
    assert_agrees_with_balance(&text, "Now", &studio.cli, "--level 2");
    studio.notice_the_files();
    studio.key(Modifiers::NONE, Key::F6);
    assert!(!studio.text().contains("Now: "));
    studio.click("t:zero/t:one");
    assert!(studio.text().contains("Now: 5") && !studio.text().contains("Out of date"), "{}", studio.text());

    studio.write("scripts/init.lua", SCRIPT.replace("800", "700"));
    assert_contains(&studio.text(), "Out of date");
}

#[test]
fn with_no_spare_thread_an_unlisted_level_is_played_between_frames_and_can_be_stopped() {
    // Each game's points depend on a local, which must not pass from one game to the next.
    let leak = "local broken = 0
    game.rule('leak', { modes = { 'm' }, on = { brick_broken = function(_, event)
      broken = broken + 1
      event.points = broken
    end } })";
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| {
        let mut studio = editing(leak);
        studio.click("t:one/t:spare");
        let text = let_bots_play(&mut studio);
        assert_contains(&text, "In Mine, which does not list it");
        fs::copy(studio.cli.path("t/levels/spare.toml"), studio.cli.path("spare.toml")).unwrap();
        assert_agrees_with_balance(&text, "Now", &studio.cli, "--levels spare.toml");

        studio.click("5 games/200 games/Let the bots play");
        assert_contains(&studio.text(), " of 200 played");
        studio.click("Stop");
        let stopped = studio.text();
        studio.send([]);
        assert!(studio.text() == stopped && stopped.contains("Let the bots play"), "{stopped}");
    });
}

#[test]
fn a_game_in_which_a_script_fails_is_reported_and_left_out() {
    let mut studio = editing(
        "game.rule('r', { modes = { 'm' }, on = { tick = function(ctx)
          if ctx.seed >= 4 then error('boom') elseif ctx.tick == 9 then ctx:clear_level() end
        end } })",
    );
    let text = let_bots_play(&mut studio);
    assert_contains(&text, "Now: 3 casual games");
    assert_contains(&text, "An error ended 2 games, the first with seed 4");
    assert_contains(&text, "init.lua:9: boom");
    studio.send([Event::PointerMoved(studio.cell(0, 2))]);
    assert_contains(&studio.text(), "This one never went in 3 games");
}
