//! Other games' levels. The installed sets are GPL data from Debian, which `make test` installs.

use std::fs;
use std::path::{Path, PathBuf};

use glam::UVec2;
use rebote::pack::{Files, LOOSE_LEVELS, Severity, Source};
use rebote::render::{Gpu, Image};
use rebote::script::Scripts;
use rebote::session::{Bot, Options, Session, Skill};
use rebote::sim::{Color, LevelPlan};
use rebote::ui::Screen;

use crate::support::{Cli, assert_contains, base, bot_plays};

#[cfg(target_os = "linux")]
const HD: &str = "/usr/share/games/lbreakouthd/levels";
#[cfg(target_os = "linux")]
const CLASSIC: &str = "/usr/share/games/lbreakout2/levels";

/// A level in LBreakout's format, with its first rows of bricks and of bonuses.
fn level(author: &str, name: &str, bricks: &[&str], bonuses: &[&str]) -> String {
    let grid = |rows: &[&str]| {
        (0..18).map(|row| format!("{:.<14}\n", rows.get(row).unwrap_or(&""))).collect::<String>()
    };
    format!("Level:\n{author}\n{name}\nBricks:\n{}Bonus:\n{}", grid(bricks), grid(bonuses))
}

fn small_set() -> String {
    let levels = [
        level("Zoë", "One", &["", "..dd#a"], &["", "..+"]),
        level("Bo", "Two", &["*x"], &[]),
        level("Zoë", "Three", &["E.b"], &[]),
    ];
    format!("Version: 1.00\n{}", levels.concat())
}

pub fn loose(name: &str, bytes: impl AsRef<[u8]>) -> Files {
    Files {
        origin: String::new(),
        contents: [(format!("levels/{name}"), bytes.as_ref().into())].into(),
        loose: true,
    }
}

/// Reads one file after another under the same rules.
pub struct Reader(Scripts);

impl Reader {
    pub fn new() -> Self {
        Self(Scripts::load(&[base()]).ok().unwrap().0)
    }

    /// Returns the levels, and each problem as `place severity message`.
    pub fn read(&mut self, files: Files) -> (Vec<LevelPlan>, Vec<String>) {
        let refusal = self.0.set_loose_levels(Some(files)).err();
        let rules = &self.0.rules;
        let plans = rules
            .levels_of(LOOSE_LEVELS)
            .into_iter()
            .map(|level| LevelPlan { id: None, ..(*level.plan).clone() });
        let problems = refusal.iter().chain(&rules.set_problems).map(|problem| {
            let severity = if problem.severity == Severity::Error { "error" } else { "warning" };
            format!("{} {severity} {}", problem.place(), problem.message)
        });
        (plans.collect(), problems.collect())
    }
}

#[cfg(target_os = "linux")]
fn installed(folder: &str) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(folder).expect("run `make test`, or install lbreakouthd-data and lbreakout2-data");
    let mut sets: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    sets.sort();
    sets
}

pub fn picture(size: UVec2, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let (mut png, pixel) = (Vec::new(), &pixel);
    let mut encoder = png::Encoder::new(&mut png, size.x, size.y);
    encoder.set_color(png::ColorType::Rgba);
    let pixels: Vec<_> = (0..size.y).flat_map(|y| (0..size.x).flat_map(move |x| pixel(x, y))).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    png
}

#[test]
#[cfg(target_os = "linux")]
fn every_installed_set_loads_whole() {
    let mut reader = Reader::new();
    for (folder, expected) in [(HD, (135, 3420, 456_350, 368_720)), (CLASSIC, (113, 2416, 368_513, 297_455))]
    {
        let mut found = (0, 0, 0, 0);
        for path in installed(folder) {
            let (levels, problems) = reader.read(Source::Levels(path).read().unwrap());
            assert!(!problems.iter().any(|problem| problem.contains(" error ")), "{problems:?}");
            found.0 += 1;
            found.1 += levels.len();
            found.2 += levels.iter().map(|plan| plan.bricks.len()).sum::<usize>();
            found.3 += levels.iter().map(|plan| reader.0.rules.required_in(plan)).sum::<usize>();
        }
        assert_eq!(found, expected);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_bot_plays_a_sample_of_the_installed_levels_with_no_error_or_escape() {
    let mut session = Session::start(&[base()], &Options::default()).unwrap();
    for (number, path) in (0..).zip(installed(HD)).step_by(4) {
        let first = Options { mode: String::new(), ..Options::default() };
        session =
            session.start_another_on(Some(Source::Levels(path.clone()).read().unwrap()), &first).unwrap();
        let level = 1 + number % session.game().progression().unwrap().len() as u32;
        session = session.start_another(&Options { level, one_level: true, ..first }).unwrap();
        let mut bot = Bot::new(Skill::Expert, 1);
        while session.outcome().is_none() && session.world().tick < 7200 {
            let input = bot.input(&session.game());
            session.step(&input);
            let world = session.world();
            assert!(
                world
                    .balls
                    .iter()
                    .all(|ball| ball.position.min_element() > 0.0 && ball.position.x < world.field().x)
            );
        }
        assert_eq!(
            (session.options().mode.as_str(), session.problems()),
            ("base:lbreakout", &[][..]),
            "{}",
            path.display()
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_two_levels_that_cannot_be_finished_let_the_player_go() {
    for level in [13, 16] {
        let options = Options { mode: String::new(), level, ..Options::default() };
        let mut session =
            Session::start(&[base(), Source::Levels(Path::new(HD).join("Blues")).read().unwrap()], &options)
                .unwrap();
        for _ in 0..20 {
            if session.world().level == level {
                bot_plays(&mut session, Skill::Expert, 7200);
            }
        }
        assert!(session.world().level > level);
    }
}

#[test]
fn a_set_reads_the_same_however_it_was_saved_or_damaged() {
    let (mut reader, set) = (Reader::new(), small_set());
    let (expected, problems) = reader.read(loose("Set", &set));
    let summary: Vec<_> =
        expected.iter().map(|plan| (&*plan.author, &*plan.name, plan.bricks.len())).collect();
    assert_eq!((summary, problems), (vec![("Zoë", "One", 4), ("Bo", "Two", 2), ("Zoë", "Three", 2)], vec![]));
    let spaced =
        set.replace('.', " ").lines().map(|line| format!("{}\n", line.trim_end())).collect::<String>();
    let (before, after) = set.split_at(set.len() / 2);
    for (index, bytes) in [
        format!("\u{feff}{set}").into_bytes(),
        set.replace('\n', "\r\n").into_bytes(),
        set.replace('\n', "  \n").into_bytes(),
        set.replace("Level:", "\n\nLevel:").into_bytes(),
        set.replace("Level:", "LEVEL:")
            .replace("Bricks:", "bricks:")
            .replace("Bonus:", "BoNuS:")
            .into_bytes(),
        set.lines().map(|line| format!("    {line}\n")).collect::<String>().into_bytes(),
        set.trim_end().into(),
        set.chars().map(|c| c as u8).collect(),
        format!("\u{feff}{set}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        spaced.into_bytes(),
        set.lines()
            .map(|line| format!("{}{line}\n", if line.len() == 14 { " \t" } else { "" }))
            .collect::<String>()
            .into_bytes(),
        set.replace("Level:", "\u{feff}Level :").into_bytes(),
        [before.as_bytes(), &after.chars().map(|c| c as u8).collect::<Vec<_>>()].concat(),
    ]
    .into_iter()
    .enumerate()
    {
        let (plans, problems) = reader.read(loose("Set", bytes));
        let contents = |plan: &LevelPlan| {
            (plan.name.clone(), plan.author.clone(), plan.bricks.clone(), plan.grids["bonus"][1].find('+'))
        };
        assert!(
            plans.iter().map(contents).eq(expected.iter().map(contents)) && problems.is_empty(),
            "{index}: {problems:?}"
        );
    }
}

#[test]
fn a_broken_level_is_named_with_its_line_and_those_after_it_still_load() {
    let mut reader = Reader::new();
    for (from, to, names, problem) in [
        (
            "*x............\n",
            "",
            "One Three",
            "Set:64 error level 2 is left out: `Bricks:` has 17 rows, not 18",
        ),
        ("*x.", "*x\t", "One Three", "Set:47:3 error level 2 is left out: a tab has no fixed width"),
        ("Bo\nTwo\n", "Two\n", "One Three", "Set:43 error level 2 is left out: `Level:` must be followed by"),
        ("*x.", "*x%", "One Two Three", "Set:47:3 warning '%' is no brick"),
        ("*x.", "*x.............dd", "One Two Three", "Set:47:16 warning a row has 14 cells"),
    ] {
        let (plans, problems) = reader.read(loose("Set", small_set().replace(from, to)));
        assert_eq!(plans.iter().map(|plan| &*plan.name).collect::<Vec<_>>().join(" "), names);
        assert_eq!(problems.len(), 1, "{problems:?}");
        assert_contains(&problems[0], problem);
    }
}

#[test]
fn every_level_and_file_that_is_left_out_is_named() {
    let mut reader = Reader::new();
    let twice_broken = small_set().replace("*x.", "*x\t").replace("Level:\nZoë\nThree", "Levle:\nZoë\nThree");
    let (plans, problems) = reader.read(loose("Set", twice_broken));
    assert!(
        plans.len() == 1 && problems.len() == 2 && problems[1].contains("Set:87 error level 3"),
        "{problems:?}"
    );

    let mut folder = loose("Set", "a note\n".repeat(900) + &small_set());
    for (name, text) in [("a.toml", "bricks = '1?'"), ("b.toml", "bricks = '1'"), ("notes.txt", "hello")] {
        folder.contents.extend(loose(name, text).contents);
    }
    let (plans, problems) = reader.read(folder);
    assert_eq!(plans.len(), 4);
    assert_contains(&problems[0], "a.toml:1:12 error");
    assert_contains(problems.last().unwrap(), "notes.txt warning this is no kind of level file");
}

#[test]
fn a_fault_in_a_grid_has_its_line_and_column_however_the_grid_is_written() {
    let mut reader = Reader::new();
    for (text, place) in [
        ("# bricks = '''\n# 11\nbricks = '''\n  11\n  1?'''", "5:4"),
        ("name = 'é'\nbricks = [\n  '11',\n  \"1?\",\n]", "4:5"),
        ("bricks = '''1?\n11'''", "1:14"),
        ("bricks = '''11\n11\n1?'''", "3:2"),
        ("bricks = '1'\n[grids]\na = '''\n    x\tx\n'''", "4:6"),
    ] {
        assert_contains(&reader.read(loose("a.toml", text)).1[0], &format!("a.toml:{place} error"));
    }
}

#[test]
fn levels_js_and_its_json_are_the_same_levels() {
    let mut reader = Reader::new();
    let script = "// Two [levels]\nLevels = [\n  { bricks: ['', \"0110\",], }, // one\n  { bricks: [\"2\", \"03\"] },\n];\n";
    let (plans, problems) = reader.read(loose("levels.js", script));
    let cells = |plans: &[LevelPlan]| {
        plans
            .iter()
            .map(|plan| plan.bricks.iter().map(|brick| (brick.column, brick.row)).collect())
            .collect::<Vec<Vec<_>>>()
    };
    assert_eq!((cells(&plans), problems), (vec![vec![(1, 1), (2, 1)], vec![(0, 0), (1, 1)]], vec![]));
    let (same, _) =
        reader.read(loose("levels.json", r#"[{"bricks": ["", "0110"]}, {"bricks": ["2", "03"]}]"#));
    assert!(same.iter().map(|plan| &plan.bricks).eq(plans.iter().map(|plan| &plan.bricks)));

    let (plans, problems) = reader.read(loose("levels.js", script.replace("0110", "01?0")));
    assert_eq!(plans.len(), 1);
    assert_contains(&problems[0], "levels.js:3:21 error level 1 is left out");
    for (right, wrong, levels, problem) in [
        ("'',", "''", 1, "3:17 error level 1 is left out: expected comma"),
        ("\"2\",", "\"é\"", 1, "4:18 error level 2 is left out: expected comma"),
        ("], }", "], 'bricks': ['1'] }", 1, "3:29 error level 1 is left out: `bricks` is given twice"),
        ("], }", "], a: { b: 1, b /* */ : 2 } }", 1, "3:39 error level 1 is left out: `b` is given twice"),
        ("}, // one", "} // one", 0, "4:3 error expected comma"),
        ("}, // one", "}, 7,", 0, "3:31 error expected opening brace"),
        ("], }", ", }", 0, "3:25 error expected value"),
        ("0110\"", "0110", 0, "3:36 error line terminator in string"),
    ] {
        let (plans, problems) = reader.read(loose("levels.js", script.replacen(right, wrong, 1)));
        assert_contains(&problems[0], &format!("levels.js:{problem}"));
        assert_eq!(plans.len(), levels, "{wrong}");
    }
    assert_eq!(reader.read(loose("levels.js", format!("var colors = ['#fff'];\n{script}"))).0.len(), 2);
    assert_contains(&reader.read(loose("levels.js", "[".repeat(100_000))).1[0], "error");
}

#[test]
fn a_picture_has_a_brick_of_its_colour_for_each_pixel_that_can_be_seen() {
    let png =
        picture(UVec2::new(3, 2), |x, y| [100 * x as u8, 200 * y as u8, 7, if x == y { 0 } else { 255 }]);
    let (plans, _) = Reader::new().read(loose("flag.png", &png));
    let bricks: Vec<_> =
        plans[0].bricks.iter().map(|brick| (brick.column, brick.row, brick.color.unwrap())).collect();
    assert_eq!(
        bricks,
        [
            (1, 0, Color([100, 0, 7])),
            (2, 0, Color([200, 0, 7])),
            (0, 1, Color([0, 200, 7])),
            (2, 1, Color([200, 200, 7]))
        ]
    );
    assert_contains(
        &Reader::new().read(loose("flag.png", &png[..40])).1[0],
        "flag.png error this is not a PNG",
    );
}

#[test]
fn a_large_picture_plays_without_an_error() {
    let png = picture(UVec2::new(256, 160), |x, y| [x as u8, y as u8, 90, 255]);
    let mut session = Session::start(
        &[base(), loose("big.png", png)],
        &Options { mode: String::new(), ..Options::default() },
    )
    .unwrap();
    for powerup in ["harden", "soften", "laser", "multiball"] {
        session.grant(powerup).unwrap();
        bot_plays(&mut session, Skill::Expert, 1200);
    }
    assert_eq!(session.problems(), []);
    assert!((1..256 * 160).contains(&session.world().bricks.required()));
}

#[test]
fn what_is_converted_plays_the_same_game() {
    let cli = Cli::new();
    let png = picture(UVec2::new(12, 9), |x, y| [20 * x as u8, 25 * y as u8, 0, 255]);
    for (name, bytes, count) in [
        ("Set", small_set().into_bytes(), 3),
        ("a.js", b"[{ bricks: ['', '0123'] }]".into(), 1),
        ("a.png", png, 1),
    ] {
        fs::write(cli.path(name), bytes).unwrap();
        cli.expect(0, &format!("convert {name} --out {name}-out"));
        assert_eq!(fs::read_dir(cli.path(&format!("{name}-out"))).unwrap().count(), count);
        let [before, after] = [name.to_owned(), format!("{name}-out")].map(|path| {
            let line = cli.json(0, &format!("sim --levels {path} --ticks 3000 --json")).remove(0);
            ["score", "ticks", "bricks_left", "levels_cleared"].map(|key| line[key].as_u64().unwrap())
        });
        assert!(before == after && before[0] > 0, "{name}: {before:?} {after:?}");
    }
    assert_contains(&cli.expect(1, "convert Set --out Set-out").1, "is there already");
    assert_eq!(cli.json(0, "sim --levels Set --set difficulty=kids --ticks 1 --json")[0]["lives"], 9);
}

#[test]
#[cfg(target_os = "linux")]
fn installed_sets_are_listed_with_their_authors_and_previewed() {
    let mut window = Cli::new().title("base:campaign");
    window.choose("Choose a game/LBreakout/Level sets");
    assert!(window.labels().len() > 135);
    window.go_to("Alex", "down");
    let first = fs::read_to_string(Path::new(HD).join("Alex")).unwrap();
    let mut header = first.lines().skip_while(|line| *line != "Level:").skip(1);
    assert_contains(&window.text(), &format!("By {}", header.next().unwrap().trim()));
    assert_eq!(window.stage.session.world().plan.name, header.next().unwrap().trim());
}

#[test]
fn a_dropped_set_is_kept_and_has_its_own_saves_and_scores() {
    let cli = Cli::new();
    fs::write(cli.path("Mine"), small_set()).unwrap();
    let mut window = cli.title("base:campaign");
    let mut renderer = window.assets.renderer(&Gpu::headless().unwrap(), Image::FORMAT).unwrap();
    window.take_file(&cli.path("Mine"), &mut renderer);
    window.go_to("2   Two", "down");
    assert_contains(&window.text(), "By Bo");
    window.tap("enter");
    assert_eq!((window.screen(), &*window.stage.session.options().mode), (Screen::Game, "base:lbreakout"));
    window.quit();
    fs::remove_file(cli.path("Mine")).unwrap();

    let mut window = cli.title("base:campaign");
    window.choose("Continue/Play on");
    assert_eq!(window.stage.session.world().plan.name, "Two");
    window.stage.session.edit_world(|world| (world.score, world.lives) = (70, 0));
    window.pass(2.0);
    window.choose("High scores");
    assert_contains(&window.text(), "LBreakout  ·  Mine");
    window.tap("escape");
    window.choose("Play again");
    assert_eq!(window.stage.session.world().plan.name, "Two");
    window.quit();

    let mut window = cli.title("base:campaign");
    window.choose("Choose a game/Level sets");
    window.go_to("Mine", "down");
    assert_contains(&window.text(), "By Zoë, Bo");
    window.tap("escape");
    window.choose("Campaign/Start");
    assert_eq!(window.stage.session.world().plan.id.as_deref(), Some("base:shallows/sunrise"));
}
