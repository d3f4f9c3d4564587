//! The studio's Script tab.

use std::fs;

use egui::{Event, Key, Modifiers, PointerButton, vec2};

use crate::support::assert_contains;
use crate::support::studio::{LEVEL, SCRIPT, TestStudio};

const INIT: &str = "scripts/init.lua";

impl TestStudio {
    pub fn type_in(&mut self, text: &str) {
        self.send([Event::Text(text.to_owned())]);
    }

    fn plain_key(&mut self, key: Key) {
        self.key(Modifiers::NONE, key);
    }

    pub fn ctrl(&mut self, key: Key) {
        self.key(Modifiers::COMMAND, key);
    }

    pub fn open_by_name(&mut self, query: &str) {
        self.ctrl(Key::P);
        self.type_in(query);
        self.plain_key(Key::Enter);
    }

    /// Finds the next `old` in the open file, and types over it.
    pub fn type_over(&mut self, old: &str, new: &str) {
        self.ctrl(Key::F);
        self.type_in(old);
        self.plain_key(Key::Escape);
        self.type_in(new);
    }

    /// The text in the editor. It is the only text whose lines have a height of their own.
    pub fn code(&self) -> &egui::text::LayoutJob {
        let is_code = |job: &&std::sync::Arc<egui::text::LayoutJob>| {
            job.keep_trailing_whitespace && job.sections[0].format.line_height == Some(16.0)
        };
        self.layouts.iter().rfind(is_code).unwrap_or_else(|| panic!("no code in:\n{}", self.text()))
    }

    pub fn width_of_paddle(&self) -> f32 {
        self.live.stage.session.world().paddle.size.x
    }
}

fn with_init_open() -> TestStudio {
    let mut studio = TestStudio::new();
    studio.open_by_name("t/scripts/init");
    studio
}

fn with_girth(girth: &str) -> String {
    SCRIPT.replace(", 100 ,", &format!(", {girth} ,"))
}

#[test]
fn the_built_in_laser_is_found_changed_and_tried_and_typing_stays_out_of_the_game() {
    let mut studio = TestStudio::new();
    let narrow = studio.live.studio.as_ref().unwrap().viewport.x;
    studio.pass(0.1);
    studio.open_by_name("laser");
    assert_contains(&studio.code().text, "game.powerup(\"laser\"");
    assert!(studio.live.studio.as_ref().unwrap().viewport.x < narrow);
    let tick = studio.tick();
    studio.plain_key(Key::Comma);
    assert!(studio.tick() == tick && studio.deck().playing);
    assert!(!studio.live.studio.as_ref().unwrap().lends_keys);

    studio.type_over("duration = 8", "duration = 77");
    assert_contains(&studio.text(), "laser.lua •");
    studio.ctrl(Key::Enter);
    assert_contains(&studio.text(), "In the game, and not saved");
    studio.click("Grant laser");
    assert!(studio.live.studio.as_ref().unwrap().lends_keys);
    studio.click("Console");
    assert_eq!(studio.live.studio.as_ref().unwrap().viewport.x, narrow);
    studio.type_in("ctx:definition('base:laser').duration + 1000 * #ctx:effects()");
    studio.plain_key(Key::Enter);
    assert_contains(&studio.text(), "1077");
}

#[test]
fn saving_changes_only_what_was_typed_however_the_file_was_saved() {
    let savings: [fn(&str) -> Vec<u8>; 6] = [
        |text| format!("\u{feff}{}", text.replace('\n', " \r\n").trim_end()).into(),
        |text| text.replacen('\n', "\r\n", 3).into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.chars().map(|c| c as u8).collect(),
        |text| ["-- ★\n".as_bytes(), &text.chars().map(|c| c as u8).collect::<Vec<_>>()].concat(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let mut studio = TestStudio::new();
    let path = studio.cli.path("t/scripts/spare.lua");
    for save in savings {
        studio.write("scripts/spare.lua", save(SCRIPT));
        studio.open_by_name("t/scripts/spare:1");
        studio.type_over("née", "bébé");
        studio.ctrl(Key::S);
        assert_eq!(fs::read(&path).unwrap(), save(&SCRIPT.replace("née", "bébé")));
    }
}

#[test]
fn a_saved_file_that_does_not_load_stays_reported_until_a_try_takes_its_place() {
    let mut studio = with_init_open();
    studio.write("levels/two.toml", "bricks = 7");
    studio.type_over("lives = 9", "lives = 8");
    studio.ctrl(Key::Enter);
    assert_contains(&studio.text(), "In the game, and not saved");
    assert!(studio.live.problems()[0].file.ends_with("two.toml"));

    studio.open_by_name("t/levels/two");
    studio.type_over("7", "'22'");
    studio.ctrl(Key::Enter);
    assert!(studio.live.problems().is_empty());
}

#[test]
fn a_file_that_is_not_text_or_is_too_long_is_left_alone() {
    let mut studio = TestStudio::new();
    fs::write(studio.cli.path("t/scripts/long.lua"), "\n".repeat(10_001)).unwrap();
    studio.write("scripts/binary.lua", b"abc\0\0\xff");
    studio.open_by_name("binary.lua");
    studio.type_in("x");
    studio.ctrl(Key::S);
    assert_contains(&studio.text(), "is not text");
    assert_eq!(fs::read(studio.cli.path("t/scripts/binary.lua")).unwrap(), b"abc\0\0\xff");
    studio.open_by_name("t/scripts/long.lua");
    assert_contains(&studio.text(), "up to 512 KB and 10,000 lines");
    studio.open_by_name("t/scripts/init");
    studio.send([Event::Paste("\n".repeat(10_000))]);
    assert_eq!(studio.code().text, SCRIPT);
}

#[test]
fn a_slider_and_the_open_script_are_one_text() {
    let mut studio = with_init_open();
    studio.type_in("unfinished(");
    studio.click("Tune");
    let slider = studio.find("girth") + vec2(150.0, 0.0);
    studio.drag(PointerButton::Primary, &[slider, slider + vec2(40.0, 0.0), slider + vec2(170.0, 0.0)]);
    assert_eq!(studio.width_of_paddle(), 400.0);
    studio.click("Keep");
    assert_eq!(studio.read(INIT), with_girth("400"));
    studio.click("girth");
    assert_eq!(studio.code().text, format!("unfinished({}", with_girth("400")));
    assert_contains(&studio.text(), "line 10\n");
    studio.ctrl(Key::Z);
    studio.ctrl(Key::Z);
    assert_eq!(studio.code().text, SCRIPT);
    studio.click("Tune");
    assert_contains(&studio.text(), "Back to 400");
    studio.click("Inspect/Grant/from t:zest");
    assert_contains(&studio.text(), "line 3\n");
}

#[test]
fn a_mistake_is_shown_as_it_is_typed_and_a_refusal_leads_to_its_line_from_any_tab() {
    let mut studio = with_init_open();
    studio.type_over("event.points = 10", "event.points = = 10");
    studio.send([]);
    assert_contains(&studio.text(), "Line 6: unexpected symbol near '='");
    studio.ctrl(Key::Enter);
    studio.open_by_name("t/levels/one");
    studio.click("Inspect/init.lua:6: unexpected symbol");
    assert_contains(&studio.code().text, "= = 10");
    assert_contains(&studio.text(), "line 6\n");

    // The text that was refused does not hold up edits to other files.
    studio.write("levels/two.toml", "bricks = '222'");
    assert!(studio.live.problems().is_empty());

    // A new file that does not load is never among the packs' files.
    fs::write(studio.cli.path("t/levels/three.toml"), "\nbricks = ").unwrap();
    studio.notice_the_files();
    studio.click("three.toml:2");
    assert_eq!(studio.code().text, "\nbricks = ");
}

#[test]
fn outside_edits_are_followed_even_if_they_do_not_load_and_a_conflict_is_asked_about() {
    let mut studio = TestStudio::new();
    studio.open_by_name("t/scripts/init:6");
    let broken = format!("oops(\n\n{SCRIPT}oops(");
    studio.write(INIT, &broken);
    assert_eq!(studio.code().text, broken);
    assert_contains(&studio.text(), "line 8\n");

    studio.type_in("-- mine ");
    studio.write(INIT, with_girth("70"));
    studio.ctrl(Key::S);
    assert_eq!((studio.read(INIT), studio.width_of_paddle()), (with_girth("70"), 70.0));
    studio.click("Load the file, and drop mine");
    assert_eq!(studio.code().text, with_girth("70"));

    studio.open_by_name(":1");
    studio.type_in("-- mine ");
    studio.write(INIT, SCRIPT);
    studio.click("Save mine over it");
    assert_eq!(studio.read(INIT), format!("-- mine {}", with_girth("70")));
}

#[test]
fn a_new_script_is_made_and_followed_when_it_is_renamed_and_deleted() {
    let mut studio = with_init_open();
    studio.click("New…");
    studio.type_in("../out");
    assert_contains(&studio.text(), "Give it a name");
    studio.ctrl(Key::A);
    studio.type_in("extra/fresh");
    studio.plain_key(Key::Enter);
    let first_line = studio.read("scripts/extra/fresh.lua");
    assert_contains(&first_line, "game.require_all(\"extra\")");
    assert_eq!(studio.code().text, first_line);
    studio.notice_the_files();

    studio.type_in("--");
    let [old, new] = ["fresh", "moved"].map(|name| studio.cli.path(&format!("t/scripts/extra/{name}.lua")));
    fs::rename(old, &new).unwrap();
    studio.notice_the_files();
    assert_contains(&studio.text(), "moved.lua •");
    fs::remove_dir_all(new.parent().unwrap()).unwrap();
    studio.notice_the_files();
    assert_contains(&studio.text(), "has been deleted");
    studio.ctrl(Key::S);
    assert_eq!(fs::read_to_string(new).unwrap(), format!("--{first_line}"));
}

#[test]
fn code_is_indented_and_commented_and_each_file_has_its_own_undo() {
    let mut studio = TestStudio::new();
    studio.open_by_name("t/scripts/init:6");
    studio.plain_key(Key::End);
    studio.plain_key(Key::Enter);
    studio.plain_key(Key::Tab);
    studio.type_in("é()");
    assert_contains(&studio.code().text, "= 10\n    é()\n");
    studio.key(Modifiers::SHIFT, Key::ArrowUp);
    studio.key(Modifiers::SHIFT, Key::Tab);
    studio.ctrl(Key::Slash);
    studio.plain_key(Key::Tab);
    assert_contains(&studio.code().text, "\n  -- event.points = 10\n  --   é()\n");

    studio.open_by_name("t/levels/two");
    studio.type_in("# ");
    studio.click("init.lua •");
    (0..3).for_each(|_| studio.ctrl(Key::Z));
    assert_contains(&studio.code().text, "\n  event.points = 10\n    é()\n");
    studio.ctrl(Key::Y);
    assert_contains(&studio.code().text, "\nevent.points = 10\n  é()\n");
    studio.click("two.toml •");
    assert_eq!(studio.code().text, "# bricks = '22'");
}

#[test]
fn text_is_found_in_every_pack_and_a_far_line_is_scrolled_to() {
    let mut studio = TestStudio::new();
    studio.write("scripts/long.lua", format!("{}-- Needle\n", "x = 1\n".repeat(2_999)));
    studio.key(Modifiers::COMMAND | Modifiers::SHIFT, Key::F);
    studio.type_in("-- needle");
    studio.plain_key(Key::Enter);
    assert_contains(&studio.text(), "line 3000\n");
    assert!((100.0..690.0).contains(&studio.find("3000").y));
    studio.ctrl(Key::F);
    studio.type_in("X =");
    assert_contains(&studio.text(), "1 of 2999");
    studio.key(Modifiers::SHIFT, Key::Enter);
    assert_contains(&studio.text(), "2999 of 2999");
}

#[test]
fn unsaved_scripts_are_asked_about_and_rescued_when_nobody_can_be_asked() {
    let mut studio = with_init_open();
    studio.type_over(", 100 ,", ", 55 ,");
    studio.ctrl(Key::Enter);
    assert_eq!((studio.width_of_paddle(), studio.read(INIT)), (55.0, SCRIPT.to_owned()));
    studio.live.close().unwrap();
    assert_eq!(studio.read("scripts/init.unsaved-1.lua~"), with_girth("55"));
    studio.click("×/Drop them");
    assert_eq!(studio.width_of_paddle(), 100.0);

    studio.open_by_name("t/scripts/init");
    studio.type_in("--");
    studio.live.ask_to_quit();
    studio.send([]);
    studio.click("Go back");
    assert!(!studio.live.quitting);
    studio.live.ask_to_quit();
    studio.send([]);
    studio.click("Save them");
    assert!(studio.live.quitting);
    assert_eq!(studio.read(INIT), format!("--{SCRIPT}"));
}

#[test]
fn typing_while_matches_are_marked_moves_them() {
    let mut studio = TestStudio::new();
    studio.write("scripts/spare.lua", "-- née");
    studio.open_by_name("t/scripts/spare");
    studio.ctrl(Key::F);
    studio.type_in("é");
    studio.click("spare.lua");
    studio.plain_key(Key::Home);
    studio.type_in("-");
    assert_eq!(studio.code().text, "--- née");
    assert_contains(&studio.text(), "1 found");
}

#[test]
fn lines_between_two_edits_keep_their_own_endings() {
    let mut studio = TestStudio::new();
    studio.write("scripts/spare.lua", b"-- one\n--\r\n--\n-- \xe9\r--\r\n-- two\r\n--\n");
    studio.open_by_name("t/scripts/spare");
    studio.type_over("one", "1");
    studio.type_over("two", "2\n-- 3");
    studio.ctrl(Key::S);
    let path = studio.cli.path("t/scripts/spare.lua");
    assert_eq!(fs::read(path).unwrap(), b"-- 1\n--\r\n--\n-- \xe9\r--\r\n-- 2\r\n-- 3\r\n--\n");
    studio.type_in("★");
    studio.ctrl(Key::S);
    assert_eq!(studio.read("scripts/spare.lua"), "-- 1\n--\r\n--\n-- é\r--\r\n-- 2\r\n-- 3★\r\n--\n");
}

#[test]
fn a_level_has_unsaved_changes_in_one_tab_at_a_time() {
    let mut studio = TestStudio::new();
    let paint = |studio: &mut TestStudio| studio.drag(PointerButton::Primary, &[studio.cell(1, 2)]);
    studio.open_by_name("t/levels/one");
    studio.type_in("# Typed\n");
    studio.click("Level");
    assert_contains(&studio.text(), "unsaved changes in the Script tab");
    paint(&mut studio);
    assert_eq!(studio.live.drafts().unwrap().len(), 1);

    studio.click("Script •/Save/Level");
    studio.notice_the_files();
    paint(&mut studio);
    studio.click("Script");
    assert_contains(&studio.text(), "unsaved changes in the Level tab");
    studio.type_in("# Lost\n");
    studio.ctrl(Key::Z);
    assert_eq!(studio.code().text, format!("# Typed\n{LEVEL}"));

    studio.click("Level •/Save/Script");
    studio.notice_the_files();
    studio.open_by_name(":1");
    studio.type_in("#");
    assert_eq!(studio.code().text, format!("#{}", studio.read("levels/one.toml")));
    assert!(studio.code().text.starts_with("## Typed") && !studio.code().text.contains("1i....i1"));
}

#[test]
fn lua_is_coloured_as_lua_reads_it() {
    let source = "plain() --[==[ one ]] two\nthree ]==] if \"a\\\\\" then é = [=[ b ]] -- c\nd ]=] .. 0xA.8p-1 + 3e-2\n\
        x = t[u[1]] .. 'e\\z\n  f\\'g' .. \"open\nend --[ h\nwhile --[[ never closed\nreturn";
    let mut studio = TestStudio::new();
    studio.write("scripts/spare.lua", source);
    studio.open_by_name("t/scripts/spare");
    let code = studio.code();
    let pieces_like = |example: &str| {
        let piece = |section: &egui::text::LayoutSection| {
            (&code.text[section.byte_range.start.0..section.byte_range.end.0], section.format.color)
        };
        let pieces: Vec<_> = code.sections.iter().map(piece).collect();
        let color =
            pieces.iter().find(|(text, _)| *text == example).unwrap_or_else(|| panic!("{pieces:?}")).1;
        pieces.into_iter().filter(|piece| piece.1 == color).map(|(text, _)| text).collect::<Vec<_>>()
    };
    assert_eq!(pieces_like("if"), ["if", "then", "end", "while"]);
    assert_eq!(pieces_like("1"), ["0xA.8p-1", "3e-2", "1"]);
    assert_eq!(pieces_like("\"open"), ["\"a\\\\\"", "[=[ b ]] -- c\nd ]=]", "'e\\z\n  f\\'g'", "\"open"]);
    let comments = ["--[==[ one ]] two\nthree ]==]", "--[ h\n", "--[[ never closed\nreturn"];
    assert_eq!(pieces_like("--[ h\n"), comments);
}
