//! The studio's panels, apart from the level editor.

use std::fs;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};

use crate::support::studio::{SCRIPT, TestStudio};
use crate::support::{assert_contains, first_problem, scripted};

/// A drag from the middle of the slider to well past its right end.
fn full_stroke(studio: &TestStudio) -> [Pos2; 3] {
    let start = studio.find("girth") + vec2(150.0, 0.0);
    [start, start + vec2(40.0, 0.0), start + vec2(170.0, 0.0)]
}

fn paddle_width(studio: &TestStudio) -> f32 {
    studio.live.stage.session.world().paddle.size.x
}

#[test]
fn a_slider_acts_at_once_and_keep_changes_only_its_value_however_the_file_was_saved() {
    let mut studio = TestStudio::new();
    let savings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', " \r\n").trim_end()).into(),
        |text| text.chars().map(|c| c as u8).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for save in savings {
        studio.write("scripts/init.lua", save(SCRIPT));
        assert_eq!(paddle_width(&studio), 100.0);
        studio.drag(PointerButton::Primary, &full_stroke(&studio));
        let on_disk = |studio: &TestStudio| fs::read(studio.cli.path("t/scripts/init.lua")).unwrap();
        assert_eq!((paddle_width(&studio), on_disk(&studio)), (400.0, save(SCRIPT)));
        studio.click("Keep");
        studio.notice_the_files();
        assert_eq!(
            (paddle_width(&studio), on_disk(&studio)),
            (400.0, save(&SCRIPT.replace(", 100 ,", ", 400 ,")))
        );
        assert!(!studio.text().contains("Back to"));
    }
}

#[test]
fn a_tried_value_outlasts_other_edits_and_gives_way_to_the_file() {
    let mut studio = TestStudio::new();
    studio.drag(PointerButton::Primary, &full_stroke(&studio));
    studio.write("scripts/init.lua", format!("\n\n{SCRIPT}"));
    assert_eq!(paddle_width(&studio), 400.0);
    studio.click("Back to 100");
    assert_eq!(paddle_width(&studio), 100.0);

    studio.drag(PointerButton::Primary, &full_stroke(&studio));
    let by_hand = SCRIPT.replace(", 100 ,", ", 70 ,");
    fs::write(studio.cli.path("t/scripts/init.lua"), &by_hand).unwrap();
    studio.click("Keep");
    assert_contains(&studio.live.problems()[0].message, "is no longer 100 here");
    studio.notice_the_files();
    assert_eq!((paddle_width(&studio), studio.read("scripts/init.lua")), (70.0, by_hand));
}

#[test]
fn a_colour_is_tuned_and_kept() {
    let mut studio = TestStudio::new();
    let swatch = studio.find("#bbeeff") - vec2(50.0, 0.0);
    studio.drag(PointerButton::Primary, &[swatch]);
    studio.drag(PointerButton::Primary, &[swatch + vec2(0.0, 180.0)]);
    studio.key(Modifiers::NONE, Key::Escape);
    let color =
        studio.live.stage.session.game().rules.brick("t:ice").unwrap().breakable.color_at(None).to_string();
    assert_ne!(color, "#bbeeff");
    studio.click("Keep");
    assert_eq!(studio.read("scripts/init.lua"), SCRIPT.replace("#bbeeff", &color));
    studio.notice_the_files();
    let remarks = studio.live.frame(glam::uvec2(1280, 720)).layers.pop().unwrap().labels;
    assert_contains(&remarks[0].text, "Kept ");
}

#[test]
fn a_mistake_in_a_tunable_is_named() {
    for (call, message) in [
        ("'a', 1", "a number needs a range"),
        ("'a', 1, { min = 3, max = 2 }", "`min` must be below `max`"),
        ("'a', 1, { min = 0, mx = 2 }", "did you mean `max`"),
        ("'a', 'red'", "must be a colour"),
        ("'a', '#fff') game.tunable('a', '#000'", "has a `a` too"),
    ] {
        let problem = first_problem(&scripted(&format!("\ngame.tunable({call})")), "arena");
        assert_contains(&problem.message, message);
        assert_eq!(problem.line, Some(2));
    }
}

#[test]
fn the_timeline_pauses_steps_scrubs_and_hands_the_paddle_over() {
    let mut studio = TestStudio::new();
    studio.click("Expert bot");
    studio.pass(20.0);
    studio.click("Pause");
    studio.pass(1.0);
    let end = studio.tick();
    assert!((2399..=2400).contains(&end));
    studio.click("+1/+1/−1/−1 s");
    assert_eq!(studio.tick(), end + 1 - 120);
    studio.drag(PointerButton::Primary, &[studio.on_timeline(0.9), studio.on_timeline(0.25)]);
    let there = studio.tick();
    assert!(there.abs_diff(600) < 6, "{there}");

    studio.click("×1/×4/Play");
    studio.pass(1.0);
    assert!(studio.tick().abs_diff(there + 480) <= 1 && studio.deck().timeline.end() == end + 2);
    studio.click("Take over");
    let from = studio.live.stage.session.world().paddle.center.x;
    studio.live.press("left", glam::UVec2::ONE);
    studio.pass(0.2);
    assert!(studio.live.stage.session.world().paddle.center.x < from - 20.0);
    assert_eq!(studio.tick(), studio.deck().timeline.end());
    studio.click("Save replay");
    studio.cli.expect(0, "replay home/shared/studio-1.replay --verify");
    studio.live.close().unwrap();
    assert!(!studio.cli.path("home/saves").exists());
}

#[test]
fn a_stretch_loops_and_an_edit_runs_it_again_with_the_difference_in_score() {
    let mut studio = TestStudio::new();
    studio.click("Expert bot");
    studio.pass(20.0);
    studio.drag(PointerButton::Secondary, &[studio.on_timeline(0.1), studio.on_timeline(0.6)]);
    let looped = studio.deck().looped.clone().unwrap();
    studio.live.set_focused(false);
    studio.pass(25.0);
    assert!(studio.deck().playing && looped.contains(&studio.tick()));
    let scores =
        [looped.start, looped.end].map(|tick| studio.deck().timeline.trace().at(tick).unwrap().score);
    assert!(scores[1] > scores[0]);

    studio.write("scripts/init.lua", SCRIPT.replace("event.points = 10", "event.points = 30"));
    assert_eq!(studio.tick(), looped.start);
    assert_contains(&studio.text(), &format!("was {}, ♥ 9", scores[1]));
    assert_contains(&studio.text(), &format!("\n+{}\n", 2 * (scores[1] - scores[0])));
}

#[test]
fn the_inspector_explains_the_game_and_interferes_with_it() {
    let mut studio = TestStudio::new();
    studio.click("Expert bot/Inspect");
    studio.pass(4.0);
    studio.click("Grant");
    for part in [
        "ball_speed\n800",
        "400 from the default",
        "×2 from t:zest, by pack t",
        "100 from the mode, by pack t",
        "t:count\n{ hits = ",
        "t:count\nbrick_broken",
    ] {
        assert_contains(&studio.text(), part);
    }
    studio.click("Log");
    assert_contains(&studio.text(), "brick_broken t:ice +10");
    assert_contains(&studio.text(), "granted t:zest");
    studio.click("broke\t1");
    assert_eq!(studio.live.stage.session.world().score, 10);
    studio.click("Inspect/1  One/2  two/Jump to level");
    assert_eq!(studio.live.stage.session.world().plan.name, "two");
}

#[test]
fn a_patched_modifier_is_put_down_to_the_pack_that_patched_it() {
    let mut session =
        crate::support::arena("game.patch('wide', { modifiers = { paddle_width = { mul = 3 } } })");
    session.grant("wide").unwrap();
    session.grant("slow").unwrap();
    let stories = session.game().stat_breakdowns();
    let packs = ["paddle_width", "ball_speed"]
        .map(|id| stories.iter().find(|story| &*story.id == id).unwrap().parts[0].pack.clone());
    assert_eq!(packs, ["t", "base"]);
}

#[test]
fn the_console_runs_lua_and_remembers_it() {
    let mut studio = TestStudio::new();
    studio.click("Console");
    for line in ["ctx:add_lives(2) print('hi')", "ctx.lives", "nope()"] {
        studio.send([Event::Text(line.to_owned())]);
        studio.key(Modifiers::NONE, Key::Enter);
    }
    assert_contains(&studio.text(), "hi\nnil\n> ctx.lives\n11\n> nope()\nconsole:1: undefined global `nope`");
    assert!(!studio.live.studio.as_ref().unwrap().lends_keys);
    [Key::ArrowUp, Key::ArrowUp, Key::ArrowUp, Key::Enter]
        .into_iter()
        .for_each(|key| studio.key(Modifiers::NONE, key));
    assert_eq!(studio.live.stage.session.world().lives, 13);
}

#[test]
#[cfg(target_os = "linux")]
fn a_slider_and_a_paint_and_save_work_in_the_real_window() {
    use crate::support::desktop::Desktop;
    use crate::support::eventually;
    use crate::support::studio::{LEVEL, write_pack};

    // The positions to click come from a copy of the panels that has no window.
    let (mut twin, mut desktop) = (TestStudio::new(), Desktop::new());
    write_pack(&desktop.cli);
    desktop.launch(desktop.command("dev t --record game.replay"));
    let read = |file: &str| fs::read_to_string(desktop.cli.path("t").join(file)).unwrap();
    // egui must see each step of a gesture in a frame of its own.
    let step = |line: &str| {
        desktop.xdotool(line);
        desktop.wait_for_new_frame();
    };
    let point = |at: Pos2| step(&format!("mousemove --window {} {:.0} {:.0}", desktop.window, at.x, at.y));
    let click = |at: Pos2| {
        point(at);
        step("click 1");
    };
    // egui takes a press that lasts through a very slow frame for a hold, so clicks are repeated until they have worked.
    let until_file_is = |file: &str, text: String, clicks: &dyn Fn()| {
        eventually(file, || {
            clicks();
            (read(file) == text).then_some(())
        });
    };

    let stroke = full_stroke(&twin);
    twin.drag(PointerButton::Primary, &stroke);
    point(stroke[0]);
    step("mousedown 1");
    stroke[1..].iter().for_each(|&at| point(at));
    step("mouseup 1");
    until_file_is("scripts/init.lua", SCRIPT.replace(", 100 ,", ", 400 ,"), &|| click(twin.find("Keep")));

    twin.click("Level");
    until_file_is("levels/one.toml", LEVEL.replace("1i....i1", "1i.i..i1"), &|| {
        [twin.find("Level"), twin.find("Ice"), twin.cell(1, 3)].into_iter().for_each(click);
        ["keydown ctrl", "key s", "keyup ctrl"].into_iter().for_each(step);
    });
    desktop.terminate();
    desktop.wait_for_exit();
    desktop.cli.expect(0, "replay game.replay --verify");
}

#[test]
fn the_mode_s_own_sliders_come_first_and_one_that_was_not_kept_is_asked_about_before_quitting() {
    let mut studio = TestStudio::new();
    assert!(studio.find("girth").y < studio.find("ball speed").y);
    assert_contains(&studio.text(), "(not in this mode)");
    studio.drag(PointerButton::Primary, &full_stroke(&studio));
    studio.live.ask_to_quit();
    studio.send([]);
    assert!(!studio.live.quitting && studio.text().contains("scripts/init.lua has unsaved changes."));
    studio.click("Drop them");
    assert!(studio.live.quitting);
}

#[test]
fn an_open_list_keeps_the_keys_and_a_paused_game_stores_no_launch() {
    let mut studio = TestStudio::new();
    studio.click("Pause");
    studio.live.press("space", glam::UVec2::new(900, 600));
    studio.live.release("space");
    studio.click("Play");
    studio.pass(0.5);
    assert!(studio.live.stage.session.world().balls.get(0).held.is_some());
    studio.click("×1");
    assert!(!studio.live.studio.as_ref().unwrap().lends_keys);
}
