//! The studio's level editor.

use std::fs;

use egui::{Key, Modifiers, PointerButton};
use glam::Vec2;
use rebote::pack::{Cells, SourceText, cells_of, decode, encode_like};
use rebote::script::Scripts;
use rebote::sim::{Color, LevelPlan, Rng};

use crate::support::studio::{LEVEL, TestStudio};
use crate::support::{assert_contains, base};

const FILE: &str = "levels/one.toml";

fn editing() -> TestStudio {
    let mut studio = TestStudio::new();
    studio.click("Level/Ice");
    studio
}

fn stroke(studio: &mut TestStudio, cells: &[(i32, i32)]) {
    let path: Vec<_> = cells.iter().map(|&(row, column)| studio.cell(row, column)).collect();
    studio.drag(PointerButton::Primary, &path);
}

/// Saves, and checks that the file differs from the first only in having these rows.
#[track_caller]
fn assert_saves(studio: &mut TestStudio, rows: &str) {
    studio.key(Modifiers::COMMAND, Key::S);
    studio.notice_the_files();
    assert_eq!(studio.read(FILE), LEVEL.replace("11111111\n  1i....i1", &rows.replace(' ', "\n  ")));
}

#[test]
fn each_tool_does_its_job_and_can_be_undone_and_redone() {
    let mut studio = editing();
    let steps: [(_, &[_], _); 8] = [
        ("Paint", &[(2, 1), (2, 6)], "11111111 1i....i1 .iiiiii."),
        ("Pick", &[(0, 0)], "11111111 1i....i1 .iiiiii."),
        ("Fill", &[(1, 3)], "11111111 1i1111i1 .iiiiii."),
        ("Erase", &[(0, 0), (0, 2)], "...11111 1i1111i1 .iiiiii."),
        ("Mirror", &[], "...11... 1i1111i1 .iiiiii."),
        ("Select", &[(1, 0), (2, 1)], "...11... 1i1111i1 .iiiiii."),
        ("Select", &[(1, 0), (4, 3), (2, 0)], "...11... ..1111i1 1iiiiii. .i......"),
        ("Flip ↔", &[], "...11... ..1111i1 i1iiiii. i......."),
    ];
    for (button, cells, rows) in steps {
        studio.click(button);
        if !cells.is_empty() {
            stroke(&mut studio, cells);
        }
        assert_saves(&mut studio, rows);
    }
    (0..6).for_each(|_| studio.key(Modifiers::COMMAND, Key::Z));
    assert_saves(&mut studio, "11111111 1i....i1");
    studio.click("Redo/Both sides/Erase");
    stroke(&mut studio, &[(0, 1)]);
    assert_saves(&mut studio, "1.1111.1 1i....i1 .iiiiii.");
    assert_eq!(studio.live.stage.session.world().bricks.all().len(), 16);
}

#[test]
fn an_unsaved_level_can_be_played_and_the_file_is_left_alone() {
    let mut studio = editing();
    stroke(&mut studio, &[(-1, -2)]);
    studio.click("Play from here");
    let places = |studio: &TestStudio| {
        let world = studio.live.stage.session.world();
        world
            .bricks
            .all()
            .iter()
            .take(2)
            .map(|brick| world.bricks.rect(brick).min.to_array())
            .collect::<Vec<_>>()
    };
    assert_eq!((places(&studio), studio.read(FILE)), (vec![[114.0, 40.0], [210.0, 64.0]], LEVEL.to_owned()));
    assert!(studio.deck().playing && studio.text().contains("Level •"));
    studio.click("Level •/t:one/t:two/Drop them");
    assert_eq!(places(&studio)[0], [210.0, 64.0]);
}

#[test]
fn an_edit_made_outside_is_followed_and_never_overwritten_unasked() {
    let mut studio = editing();
    studio.write(FILE, LEVEL.replace("11111111", "22222222"));
    stroke(&mut studio, &[(1, 2)]);
    assert_saves(&mut studio, "22222222 1ii...i1");

    stroke(&mut studio, &[(1, 3)]);
    let theirs = LEVEL.replace("11111111", "33333333");
    studio.write(FILE, &theirs);
    assert_contains(&studio.text(), "edited elsewhere");
    assert_saves(&mut studio, "33333333 1i....i1");
    studio.click("Load the file");
    stroke(&mut studio, &[(1, 4)]);

    // The editor is never told of a file that does not load, but it must still not overwrite it.
    fs::write(studio.cli.path("t").join(FILE), "half a thought").unwrap();
    studio.key(Modifiers::COMMAND, Key::S);
    assert_eq!(studio.read(FILE), "half a thought");
    studio.click("Save mine over it");
    assert_saves(&mut studio, "33333333 1i..i.i1");
}

#[test]
fn a_file_that_has_become_huge_is_neither_read_whole_nor_overwritten_unasked() {
    let mut studio = editing();
    stroke(&mut studio, &[(1, 2)]);
    let path = studio.cli.path("t").join(FILE);
    fs::File::create(&path).unwrap().set_len(1 << 30).unwrap();
    let used = allocation_counter::measure(|| studio.key(Modifiers::COMMAND, Key::S)).bytes_max;
    assert!(used < 32 << 20, "it took {used} bytes");
    assert_eq!(fs::metadata(&path).unwrap().len(), 1 << 30);
    assert_contains(&studio.text(), "edited elsewhere");
}

#[test]
fn unsaved_work_is_asked_about_and_rescued_when_nobody_can_be_asked() {
    let mut studio = editing();
    stroke(&mut studio, &[(1, 2)]);
    studio.live.ask_to_quit();
    studio.send([]);
    studio.click("Go back");
    assert!(!studio.live.quitting);
    studio.live.close().unwrap();
    assert_eq!(studio.read("levels/one.unsaved-1.toml~"), LEVEL.replace("1i....", "1ii..."));
    studio.live.ask_to_quit();
    studio.send([]);
    studio.click("Save them");
    assert!(studio.live.quitting);
    assert_saves(&mut studio, "11111111 1ii...i1");
}

#[test]
fn any_bricks_are_written_into_any_level_where_they_were_drawn_and_its_comments_stay() {
    let (rules, field) = (Scripts::load(&[base()]).ok().unwrap().0.rules, Vec2::new(800.0, 600.0));
    let odd = [
        "# a\nbricks = [ # b\n  '1 1', # c\n  \"\",\n  '22',\n] # d\nleft = 300 # e\ntop = 200\n",
        "bricks = '121' # a\ntop = 200\nlegend = { a = 'pearl' } # b\n[grids] # c\nbonus = '''\n.x\n'''\n",
        "top = 200\nbricks = \"\"\"\n\t 1\n\n\t1 1\n\t\"\"\"\n",
    ];
    let odd = odd.map(|text| {
        rules
            .read_level(&"base:odd".into(), SourceText { file: String::new(), text: text.to_owned() })
            .unwrap()
    });
    let places = |plan: &LevelPlan, cells: &Cells| {
        let at =
            |&(row, column): &(i32, i32)| (plan.layout(field).rect(column, row).min * 8.0).round().to_array();
        cells.iter().map(|(cell, paint)| (at(cell), paint.clone())).collect::<Vec<_>>()
    };
    let mut rng = Rng::new(1, "editor");
    for level in rules.levels.values().chain(&odd).chain(&odd) {
        let (before, mut cells) = (level.to_toml(), cells_of(&level.plan));
        assert_eq!(rules.redraw_level(level, &cells, field).unwrap(), before);
        for turn in 0..12 {
            let cell = (rng.integer(-2, 14) as i32, rng.integer(-2, 16) as i32);
            let paint =
                [("base:one_hit", None), ("base:pearl", None), ("base:one_hit", Some(Color([turn, 0, 0])))]
                    [turn as usize % 3];
            cells.insert(cell, (paint.0.into(), paint.1));
            cells
                .pop_last()
                .filter(|_| turn % 4 > 0)
                .into_iter()
                .for_each(|(cell, paint)| drop(cells.insert(cell, paint)));
        }
        let text = rules.redraw_level(level, &cells, field).unwrap();
        let source = SourceText { file: String::new(), text: text.clone() };
        let after = rules.read_level(level.plan.id.as_ref().unwrap(), source).unwrap().plan;
        assert_eq!(places(&after, &cells_of(&after)), places(&level.plan, &cells), "{text}");
        assert!(
            before
                .lines()
                .filter_map(|line| line.split_once("# "))
                .all(|(_, comment)| text.contains(&format!("# {comment}"))),
            "{text}"
        );
        let marks = |plan: &LevelPlan| {
            let rows = plan.grids.values().flat_map(|rows| (0..).zip(rows));
            let cells = rows.flat_map(|(row, text)| {
                (0..)
                    .zip(text.chars())
                    .filter(|(_, symbol)| *symbol != '.')
                    .map(move |(column, _)| (row, column))
            });
            places(plan, &cells.map(|cell| (cell, ("".into(), None))).collect())
        };
        assert_eq!(marks(&after), marks(&level.plan));
    }
}

#[test]
fn a_file_is_written_back_as_it_was_saved() {
    let text = "name = 'Café'\nbricks = '1'\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [text.into(), format!("\u{feff}{text}").into(), text.chars().map(|c| c as u8).collect(), utf16]
    {
        assert_eq!(encode_like(&decode(&bytes), &bytes), bytes);
    }
}

#[test]
fn a_drawing_that_was_tried_and_undone_leaves_the_game() {
    let mut studio = editing();
    stroke(&mut studio, &[(1, 2)]);
    studio.click("Play from here/Level •");
    assert_eq!(studio.live.stage.session.world().plan.bricks.len(), 13);
    studio.key(Modifiers::COMMAND, Key::Z);
    studio.click("Tune");
    assert_eq!(studio.live.stage.session.world().plan.bricks.len(), 12);
}
