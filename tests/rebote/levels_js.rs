//! The forms that a `levels.js` comes in.

use std::fs;

use rebote::session::{Options, Session, Skill};
use rebote::sim::{Color, LevelPlan};

use crate::level_sets::{Reader, loose};
use crate::support::{Cli, assert_contains, base, bot_plays};

const PURPLE: Color = Color([0xaa, 0x66, 0xff]);
const RED: Color = Color([0xff, 0, 0]);

fn bricks(plan: &LevelPlan) -> Vec<(i32, i32, Option<Color>)> {
    plan.bricks.iter().map(|brick| (brick.column, brick.row, brick.color)).collect()
}

#[test]
fn the_same_levels_are_found_however_the_file_is_written() {
    let mut reader = Reader::new();
    let expected = reader.read(loose("levels.js", "[{ bricks: ['', '012'] }, { bricks: ['3'] }]"));
    assert_eq!(expected.0.len(), 2);
    for form in [
        "export default [ONE, TWO];",
        "```json\n[ONE,\u{a0}TWO]\n```",
        "'use strict';\nconst levels = [ONE, TWO]\nmodule.exports = { levels };",
        "export const LEVELS = Object.freeze([Object.freeze(ONE), TWO]);",
        "(function (game) { var sizes = [[1, 2]], r = /[(']/;\n game.levels = [ONE, TWO]; })(window);",
        "define(['a'], function () { return [ONE, TWO]; });",
        "var Game = { start: function () { this.levels = [ONE, TWO]; } };",
        "class Game { constructor() { this.speeds = [{ x: 1 }]; this.levels = [ONE, TWO]; } }",
        "{ \"title\": \"Mine\", \"levels\": [ONE, TWO] }",
        "const a = ONE, b = TWO;\nconst Levels = [a, b];",
        "var Levels = [];\nLevels.push(ONE);\nLevels[1] = TWO;",
        "Levels = { first: ONE, second: TWO };",
        "const row = '012', bricks = ['', row];\nLevels = [{ bricks }, TWO];",
        "Levels = [['', '012'], ['3']];",
        "Levels = [{ bricks: [[], [0, 1, 2]] }, { bricks: [['3']] }];",
        "Levels = [{ bricks: `\n\n    012\n  ` }, { bricks: [`3`] }];",
    ] {
        let text = form.replace("ONE", "{ bricks: ['', '012'] }").replace("TWO", "{ \"bricks\": [\"3\"] }");
        assert_eq!(reader.read(loose("levels.js", text)), expected, "{form}");
    }
}

#[test]
fn a_run_of_one_letter_is_one_brick_in_its_palettes_colour() {
    let mut reader = Reader::new();
    for (before, colors) in [
        ("", "{ a: '#aa66ff', r: '#f00' }"),
        ("", "{ 'A': 'rgb(170, 102, 255)', r: 'red' }"),
        ("Game.Palettes = { dawn: { a: '#000' }, dusk: PALETTE, };", "Game.Palettes.dusk"),
        ("var Game = { run: function () {}, Palettes: { dusk: PALETTE } };", "Game.Palettes['dusk']"),
        ("const dusk = PALETTE; window.Game = {}; Game.Palettes = { dusk };", "Game.Palettes.dusk"),
        ("const PURPLE = 0xaa66ff, all = [{ a: PURPLE, r: 'RED' }];", "all[0]"),
    ] {
        let before = before.replace("PALETTE", "{ a: '#aa66ff', r: '#ff0000' }");
        let text = format!("{before}\nLevels = [{{ colors: {colors}, bricks: [' aaAA ', 'rrraR'] }}];");
        let (plans, problems) = reader.read(loose("levels.js", &text));
        assert!(problems.is_empty(), "{text}: {problems:?}");
        let [purple, red] = [PURPLE, RED].map(Some);
        assert_eq!(
            bricks(&plans[0]),
            [(1, 0, purple), (3, 0, purple), (0, 1, red), (3, 1, purple), (4, 1, red)]
        );
        assert_eq!(plans[0].grids["runs"], ["..-.-.", ".--.."]);
    }
}

#[test]
fn what_cannot_be_read_is_named_and_costs_no_more_than_its_level() {
    let mut reader = Reader::new();
    for (level, loads, problem) in [
        (
            "{ colors: Game.Palettes.dusk, bricks: ['ab'] }",
            true,
            "2:11 warning `Game.Palettes.dusk` is not written out",
        ),
        (
            "{ colors: Game.Palettes.dusk, bricks: ['11'] }",
            true,
            "2 warning a palette is for bricks that are letters",
        ),
        ("{ colors: { a: 'red' }, bricks: ['ab'] }", true, "2 warning `colors` has no colour for 'b'"),
        ("{ onStart: function (a, b) { go([a]); }, bricks: ['1'] }", true, "2:1 warning `onStart` cannot be"),
        (
            "{ bricks: ['1o1'] }",
            false,
            "2:14 error level 1 is left out: row 1, column 2: 'o' is not in the legend",
        ),
        ("{ bricks: ['1'.repeat(9)] }", false, "2:12 error level 1 is left out: this is code"),
        ("makeLevel(3)", false, "2:1 error level 1 is left out: this is code"),
        ("{ bricks: ROWS }", false, "2:11 error level 1 is left out: `ROWS` is not written out"),
        ("{ bricks: [[1, 12]] }", false, "2:16 error level 1 is left out: it needs `bricks`"),
    ] {
        let (plans, problems) =
            reader.read(loose("levels.js", format!("Levels = [\n{level},\n{{ bricks: ['2'] }}];")));
        assert_eq!((plans.len(), problems.len()), (1 + usize::from(loads), 1), "{level}: {problems:?}");
        assert_contains(&problems[0], &format!("levels.js:{problem}"));
    }
    let circle = "var a = b, b = a; Levels = [{ bricks: a }];".to_owned();
    let shared =
        format!("var a = '{}'; Levels = [{}];", "x".repeat(100_000), "{ bricks: ['1'], a },".repeat(100));
    for (text, problem) in [(circle, "`a` is not written out"), (shared, "can come to 8 MB")] {
        assert_contains(&reader.read(loose("levels.js", text)).1[0], problem);
    }
}

#[test]
fn a_hit_anywhere_on_a_run_breaks_all_of_it_and_nothing_else() {
    let levels = loose("levels.js", "[{ colors: { a: 'red' }, bricks: ['aaaAAa'] }]");
    for (column, left) in [(1, [3, 4, 5].as_slice()), (3, &[3, 4, 5]), (5, &[0, 1, 2, 5])] {
        let options = Options { mode: String::new(), ..Options::default() };
        let mut session = Session::start(&[base(), levels.clone()], &options).unwrap();
        assert_eq!((session.world().bricks.all().len(), session.world().bricks.required()), (6, 3));
        let hit = format!("ctx:damage_brick(ctx:brick_at({column}, 1).id)");
        session.obey(&rebote::session::Command::Lua(hit)).unwrap();
        let world = session.world();
        let standing: Vec<_> = (0..6).filter(|&column| world.bricks.at(column, 0).is_some()).collect();
        assert_eq!((standing.as_slice(), world.bricks.required(), world.score), (left, 2, 25));
    }
}

#[test]
fn a_level_thirty_letters_wide_fits_is_cleared_by_a_bot_and_converts() {
    let cli = Cli::new();
    let text =
        format!("[{{ colors: {{ a: 'red' }}, bricks: ['', '', '{}', 'aa'] }}]", "aaaaaAAAAA".repeat(3));
    let options = Options { mode: String::new(), ..Options::default() };
    let mut session = Session::start(&[base(), loose("a.js", &text)], &options).unwrap();
    bot_plays(&mut session, Skill::Expert, 120 * 120);
    assert_eq!(session.world().levels_cleared, 1);

    fs::write(cli.path("a.js"), &text).unwrap();
    cli.expect(0, "convert a.js --out a.toml");
    let mut reader = Reader::new();
    let converted = reader.read(loose("a.toml", fs::read(cli.path("a.toml")).unwrap())).0.remove(0);
    let original = reader.read(loose("a.js", &text)).0.remove(0);
    assert_eq!(
        (converted.bricks, converted.cell, converted.left),
        (original.bricks, original.cell, original.left)
    );
    assert_eq!(converted.grids["runs"][2], original.grids["runs"][2]);
}

#[test]
fn a_stray_character_spoils_only_its_own_level() {
    let mut reader = Reader::new();
    for (slip, expected) in [
        ("bricks: [('1']", ["1", "3"].as_slice()),
        ("bricks: ['1')]", &["1", "3"]),
        ("bricks: ['1'], `par: 1", &["1", "3"]),
        ("bricks\u{feff}: ['1'], par: +Infinity", &["1", "2", "3"]),
    ] {
        let text = format!("Levels = [{{ bricks: ['1'] }}, {{ {slip} }}, {{ bricks: ['3'] }}];");
        let plans = reader.read(loose("levels.js", text)).0;
        let numbers: Vec<_> = plans.iter().flat_map(|plan| plan.name.rsplit(' ').next()).collect();
        assert_eq!(numbers, expected, "{slip}");
    }
}
