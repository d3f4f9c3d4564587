//! The studio's unsaved work, from one visit to the next, as a browser keeps it.

use std::fs;

use egui::{Key, PointerButton, vec2};
use rebote::pack::Source;
use rebote::studio::Draft;

use crate::support::assert_contains;
use crate::support::studio::{LEVEL, SCRIPT, TestStudio};

/// Starts on the usual pack, saves these files into it, and restores the drafts.
fn next_visit(saved: &[(&str, &str)], drafts: &[Draft]) -> TestStudio {
    let mut studio = TestStudio::new();
    for (name, text) in saved {
        fs::write(studio.cli.path("t").join(name), text).unwrap();
    }
    let packs = [Source::Embedded, Source::Folder(studio.cli.path("t"))].map(|source| source.read().unwrap());
    studio.live.restore_work(&packs, drafts, &mut studio.renderer);
    studio.send([]);
    studio
}

fn draft(name: &str, text: &str) -> Draft {
    Draft { pack: "t".to_owned(), name: name.to_owned(), path: None, bytes: text.into() }
}

fn contents(drafts: &[Draft]) -> Vec<(String, String)> {
    let text_of = |draft: &Draft| (draft.name.clone(), String::from_utf8(draft.bytes.clone()).unwrap());
    let mut contents: Vec<_> = drafts.iter().map(text_of).collect();
    contents.sort();
    contents
}

#[test]
fn a_slider_a_painted_level_and_half_typed_text_all_come_back() {
    let mut first = TestStudio::new();
    let slider = first.find("girth") + vec2(150.0, 0.0);
    first.drag(PointerButton::Primary, &[slider, slider + vec2(40.0, 0.0), slider + vec2(170.0, 0.0)]);
    first.click("Level");
    first.drag(PointerButton::Primary, &[first.cell(1, 2)]);
    first.open_by_name("t/levels/two");
    first.type_in("name = ");
    let drafts = first.live.drafts().unwrap();
    assert_eq!(drafts.len(), 3);

    let mut second = next_visit(&[], &drafts);
    assert_eq!(contents(&second.live.drafts().unwrap()), contents(&drafts));
    assert_eq!(second.width_of_paddle(), 400.0);
    assert!(second.live.problems().is_empty());
    second.click("Back to 100");
    assert_eq!(second.width_of_paddle(), 100.0);
    second.click("Level •");
    assert_contains(&second.text(), "13 bricks");
    second.click("Undo");
    assert_contains(&second.text(), "12 bricks");
    second.click("Script •");
    assert_eq!(second.code().text, "name = bricks = '22'");
}

#[test]
fn drafts_that_the_level_editor_cannot_take_or_whose_files_are_gone_come_back_as_text() {
    let drafts = [
        draft("levels/gone.toml", "bricks = '1'\n"),
        draft("levels/one.toml", &LEVEL.replace("# Ours", "# Ours  ")),
        draft("levels/two.toml", "bricks = '?'"),
        draft("scripts/deep/gone.lua", "-- née\n"),
    ];
    let mut studio = next_visit(&[], &drafts);
    assert_eq!(contents(&studio.live.drafts().unwrap()), contents(&drafts));
    assert_contains(&studio.text(), "levels/two.toml:1");
    studio.click("Script •");
    assert_contains(&studio.text(), "has been deleted");
    studio.ctrl(Key::S);
    assert_eq!(studio.read("scripts/deep/gone.lua"), "-- née\n");
}

#[test]
fn a_saved_file_that_needs_an_unsaved_one_is_not_started_from_and_comes_back_with_it() {
    let level = "bricks = 'gg'\nlegend = { g = 'glass' }\n";
    let mut first = TestStudio::new();
    first.open_by_name("t/scripts/init");
    first.type_in("game.brick('glass', {}) ");
    first.ctrl(Key::Enter);
    first.write("levels/two.toml", "bricks = '222'");
    assert!(first.live.loads_without_drafts());
    first.write("levels/two.toml", level);
    assert!(first.live.problems().is_empty() && !first.live.loads_without_drafts());

    let mut second = next_visit(&[("levels/two.toml", level)], &first.live.drafts().unwrap());
    assert!(second.live.problems().is_empty() && !second.live.loads_without_drafts());
    second.click("Script •/Save");
    second.notice_the_files();
    assert!(second.live.loads_without_drafts());
}

#[test]
fn a_saved_file_that_does_not_load_is_still_reported_beside_a_draft() {
    let drafts = [draft("scripts/init.lua", &format!("-- Mine\n{SCRIPT}"))];
    let studio = next_visit(&[("levels/two.toml", "bricks = ")], &drafts);
    assert_contains(&studio.text(), "levels/two.toml:1");
    assert_eq!(contents(&studio.live.drafts().unwrap()), contents(&drafts));
}
