//! The studio's watches, their plots, and running until a condition holds.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};

use crate::support::studio::TestStudio;
use crate::support::{Cli, assert_contains, eventually, pack, write_files};

/// The ball is never launched, so nothing happens but what the rules do.
const SCRIPT: &str =
    "game.rule('clock', { modes = { 'm' }, state = { spike = 0 }, on = { tick = function(ctx)
  ctx.state.spike = ctx.tick == 101 and 50 or 0
  ctx.state.luck = ctx:random(1000)
  ctx.level_state.beat = ctx.tick // 100
  ctx:add_score(1)
  if ctx.tick == 1500 then error('boom') end
end } })
game.mode('m', { closed = true, levels = { 'one' }, stats = { auto_serve = 0 }, on = { tick = function(ctx)
  if ctx.tick == 1600 then ctx:end_game('lost') end
end } })
";

fn watching() -> TestStudio {
    let cli = Cli::new();
    let files = [("scripts/init.lua", SCRIPT), ("levels/one.toml", "bricks = '1'")];
    write_files(&cli.path("t"), &pack("t", &files));
    let mut studio = TestStudio::with_seats(cli, "m", None);
    studio.key(Modifiers::NONE, Key::F7);
    studio
}

/// Replaces the text of the box at a place, and presses Enter.
fn enter(studio: &mut TestStudio, place: Pos2, code: &str) {
    studio.drag(PointerButton::Primary, &[place]);
    studio.key(Modifiers::COMMAND, Key::A);
    studio.send([Event::Text(code.to_owned())]);
    studio.key(Modifiers::NONE, Key::Enter);
}

fn add(studio: &mut TestStudio, code: &str) {
    let place = studio.find("Add a watch");
    enter(studio, place, code);
}

/// Returns what the panels say once the plots and any search are done.
fn settled(studio: &mut TestStudio) -> String {
    eventually("the watches' work", || {
        studio.send([]);
        Some(studio.text()).filter(|text| !text.contains("Plotting") && !text.contains("Cancel\n"))
    })
}

fn run_until(studio: &mut TestStudio, condition: &str) -> String {
    let place = studio.find("Look back") - egui::vec2(0.0, 25.0);
    enter(studio, place, condition);
    settled(studio)
}

/// The place of a tick in the lane that has this title. The bar shows twenty seconds of a short game.
fn in_lane(studio: &TestStudio, title: &str, tick: u64) -> Pos2 {
    pos2(studio.on_timeline(tick as f32 / 2400.0).x, studio.find(title).y)
}

#[test]
fn a_late_watch_is_plotted_over_the_past_keeps_its_spike_and_follows_a_what_if() {
    let mut studio = watching();
    studio.pass(2.0);
    studio.click("Pause/Add a watch");
    studio.send([Event::Text("spik".to_owned())]);
    studio.click("state.clock.spike");
    add(&mut studio, "level_state.clock");
    let text = settled(&mut studio);
    assert_contains(&text, "{ beat = 2 }\n");
    assert_contains(&text, "0 to 50\n");

    // The pointer is two points beside the spike.
    studio.drag(PointerButton::Primary, &[in_lane(&studio, "state.clock.spike  ", 106)]);
    assert_eq!(studio.tick(), 101);
    assert_contains(&studio.text(), "state.clock.spike  50\n");

    studio.drag(PointerButton::Primary, &[in_lane(&studio, "state.clock.spike  ", 30)]);
    studio.write("scripts/init.lua", SCRIPT.replace("and 50", "and 70"));
    assert_contains(&settled(&mut studio), "0 to 70\n");
    studio.send([Event::PointerMoved(in_lane(&studio, "state.clock.spike  ", 101))]);
    studio.send([]);
    assert_contains(&studio.text(), "state.clock.spike = 70, was 50\nlevel_state.clock = { beat = 1 }\n");

    studio.click("New game/Pause");
    assert!(!settled(&mut studio).contains("0 to 70"));
}

#[test]
fn no_watch_changes_the_game_and_a_wrong_one_says_why() {
    let mut studio = watching();
    add(&mut studio, "ctx:random(9) + ctx:random_powerup():len()");
    add(&mut studio, "{ ctx.state, ctx.level_state, ctx.profile, state_for('clock', 99) }");
    add(&mut studio, "ctx.score");
    let (place, hash) = (studio.find("ctx.score"), studio.live.stage.session.hash());
    for (code, message) in [
        ("ctx:add_lives(1)", "ctx:add_lives changes the game, and a watch can only read it"),
        ("state.clock.spike = 9 return 1", "a watch cannot change the game's state"),
        ("math.kept = 1 return 1", "a watch can only assign to its own `local` variables"),
        ("while true do end return 1", "too much work or memory for a watch"),
        ("score", "undefined global `score`; did you mean `ctx.score`?"),
        ("state.clok.spike", "did you mean `t:clock`"),
        ("ctx.score != 1", "Lua writes `!=` as `~=`"),
        ("ctx.score +", "the expression is unfinished"),
    ] {
        enter(&mut studio, place, code);
        assert_contains(&studio.text(), message);
    }
    assert_eq!(studio.live.stage.session.hash(), hash);

    for _ in 0..3 {
        studio.pass(0.2);
    }
    let packs = [crate::support::base(), rebote::pack::Source::Folder(studio.cli.path("t")).read().unwrap()];
    let mut unwatched = rebote::session::Session::start(&packs, studio.live.stage.session.options()).unwrap();
    let recorded = studio.tick();
    let timeline = &mut studio.live.studio.as_mut().unwrap().deck.timeline;
    assert!(recorded > 60 && (0..recorded).all(|_| timeline.step(&mut unwatched)));
    assert_eq!(unwatched.hash(), studio.live.stage.session.hash());
}

#[test]
fn running_stops_on_the_exact_tick_or_says_what_came_first() {
    let mut studio = watching();
    studio.pass(0.5);
    assert_contains(
        &run_until(&mut studio, "state.clock.spike > 0"),
        "It became true at 0:00.84 (tick 101).",
    );
    assert_eq!(studio.tick(), 101);
    assert_contains(&run_until(&mut studio, "ctx.scor > 1"), "did you mean `score`");
    assert_contains(&run_until(&mut studio, "state.vanilla.scoops > 1"), "`vanilla`");
    assert_eq!(studio.tick(), 101);

    studio.click("at most 10 min/10 s");
    assert_contains(&run_until(&mut studio, "ctx.lives == 0"), "It did not become true within the limit.");
    assert_eq!(studio.tick(), 1301);

    run_until(&mut studio, "ctx.tick % 1000 == 110 or ctx.tick == 1302");
    studio.click("Look back");
    settled(&mut studio);
    assert_eq!(studio.tick(), 1110);
    studio.click("Look back");
    settled(&mut studio);
    assert_eq!(studio.tick(), 110);
    studio.click("Look back");
    assert_contains(&settled(&mut studio), "It did not become true at any earlier tick.");

    add(&mut studio, "level_state.clock.beat");
    studio.click("▸");
    assert_contains(&settled(&mut studio), "It changed from 1 to 2 at 0:01.66 (tick 200).");
    assert_eq!(studio.deck().timeline.end(), 1302);

    studio.click("End");
    assert_contains(&run_until(&mut studio, "false"), "Stopped by a script's error at 0:12.50 (tick 1500).");
    assert_contains(&run_until(&mut studio, "false"), "It did not become true before the game ended.");
    assert_eq!(studio.tick(), 1600);
}

#[test]
fn a_run_leaves_the_window_working_and_can_be_cancelled() {
    let mut studio = watching();
    studio.write("scripts/init.lua", SCRIPT.replace("== 1500", "< 0").replace("== 1600", "< 0"));
    let place = studio.find("Look back") - egui::vec2(0.0, 25.0);
    enter(&mut studio, place, "for _ = 1, 50000 do end return false");
    assert_contains(&studio.text(), "Has run for");
    studio.click("Cancel");
    let tick = studio.tick();
    studio.pass(0.2);
    assert!(tick > 0 && studio.tick() == tick && studio.text().contains("Cancelled."));
}

#[test]
fn a_key_that_is_typed_in_the_same_frame_as_enter_does_not_move_the_game() {
    let mut studio = watching();
    let place = studio.find("Look back") - egui::vec2(0.0, 25.0);
    studio.drag(PointerButton::Primary, &[place]);
    let press = |key| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    studio.send([press(Key::Period), Event::Text("ctx.tick == 90".to_owned()), press(Key::Enter)]);
    assert_contains(&settled(&mut studio), "(tick 90).");
}
