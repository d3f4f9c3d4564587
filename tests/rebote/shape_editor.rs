//! The Shapes page of the studio's level editor.

use std::fs;
use std::path::Path;

use egui::{Event, Key, Modifiers, PointerButton};

use crate::support::assert_contains;
use crate::support::designer::{Designer, GRID};

const WHEEL: &str = "name = 'Wheel'

# The wheel.
[[groups]]
name = 'wheel' # for scripts
at = [200, 300]
angle = 90
spin = 45.0
bricks = [
  # The rim.
  { brick = 'ice', at = [0, -100], ring = 4 }, # four of them
  { brick = 'ice', at = [30, 30], size = [20.0, 20] }, # the small one
]

[[groups.groups]]
at = [0, -160]
path = { points = [[0, 0], [40, 10]], speed = 20 }
bricks = [{ brick = 'ice', collider = { shape = 'polygon', points = [[-30, -20], [30, 20], [-30, 20]] } }]

[data]
par = 30 # seconds
";

#[test]
fn bricks_rows_and_rings_are_placed_and_each_is_one_step() {
    let mut designer = Designer::open(GRID);
    designer.keys(&[Key::B]);
    designer.0.send([Event::PointerMoved(designer.on_screen((201, 299)))]);
    assert!(designer.picture().contains(&[200, 300]), "the ghost is in the picture");
    assert!(!designer.0.text().contains("Level •"));

    designer.plain_drag(&[(201, 299), (250, 301)]);
    designer.keys(&[Key::Num9, Key::R, Key::OpenBracket]);
    designer.plain_drag(&[(700, 400), (700, 350), (701, 299)]);
    let row = "\n[[groups]]\nbricks = [\n  { brick = \"ice\", at = [200, 300] },\n  { brick = \"ice\", at = [248, 300] },\n]\n";
    let ring = "\n[[groups]]\nat = [700, 400]\nbricks = [{ brick = \"ice\", at = [0, -100], \
        collider = { shape = \"arc\", radius = 100, thickness = 20, span = 21.2 }, ring = 11 }]\n";
    assert_eq!(designer.saved(), format!("{GRID}{row}{ring}"));

    // The arcs still meet when there are more of them.
    designer.keys(&[Key::V, Key::CloseBracket]);
    assert_contains(&designer.saved(), "span = 18.5 }, ring = 12");
    designer.with_ctrl(Key::Z);
    designer.with_ctrl(Key::Z);
    assert_eq!(designer.saved(), format!("{GRID}{row}"));
}

#[test]
fn an_edit_inside_a_turned_group_changes_only_its_own_values() {
    let mut designer = Designer::open(WHEEL);
    // The ring is held by its second copy.
    designer.plain_drag(&[(200, 400), (200, 420)]);
    let wider = WHEEL.replace("[0, -100]", "[0, -120]");
    assert_eq!(designer.saved(), wider);

    designer.plain_drag(&[(170, 330)]);
    designer.keys(&[Key::ArrowRight, Key::E]);
    let turned = wider.replace("[30, 30], size = [20.0, 20] }", "[30, 29], size = [20.0, 20], angle = 15 }");
    assert_eq!(designer.saved(), turned);
    designer.keys(&[Key::Delete]);
    let small = "  { brick = 'ice', at = [30, 30], size = [20.0, 20] }, # the small one\n";
    assert_eq!(designer.saved(), wider.replace(small, ""));
}

#[test]
fn grouping_ungrouping_and_a_new_pivot_move_nothing_and_lose_no_comment() {
    let mut designer = Designer::open(WHEEL);
    let before = designer.picture();
    designer.plain_drag(&[(200, 300)]);
    designer.keys(&[Key::O]);
    designer.plain_drag(&[(600, 500)]);
    assert_contains(&designer.saved(), "at = [600, 500]\nangle = 90");
    assert_eq!(designer.picture(), before);

    designer.with_ctrl(Key::Z);
    designer.keys(&[Key::V]);
    designer.plain_drag(&[(20, 100), (460, 500)]);
    designer.0.click("Ungroup");
    let ungrouped = designer.saved();
    assert!(!ungrouped.contains("ring") && !ungrouped.contains("groups.groups"), "{ungrouped}");
    assert_eq!(designer.picture(), before);
    designer.with_ctrl(Key::G);
    let regrouped = designer.saved();
    assert_eq!(designer.picture(), before);
    for text in [
        "groups.groups",
        "# The wheel.",
        "# for scripts",
        "# The rim.",
        "}, # four of them",
        "}, # the small one",
    ] {
        assert_contains(&regrouped, text);
    }
}

#[test]
fn a_mirror_image_stays_one_as_the_clock_runs_and_as_both_sides_are_edited() {
    let mut designer = Designer::open(WHEEL);
    let assert_symmetric = |designer: &Designer, count: usize| {
        let picture = designer.picture();
        let has_twin = |&[x, y]: &[i32; 2]| {
            picture.iter().any(|twin| (twin[0] + x - 960).abs() <= 1 && (twin[1] - y).abs() <= 1)
        };
        assert!(picture.len() == count && picture.iter().all(has_twin), "{picture:?}");
        picture
    };
    designer.plain_drag(&[(200, 300)]);
    designer.keys(&[Key::M]);
    assert_contains(
        &designer.saved(),
        "name = 'wheel_2' # for scripts\nat = [760, 300]\nangle = -90\nspin = -45\n",
    );
    designer.0.click("Both sides");
    designer.plain_drag(&[(170, 330), (150, 345)]);
    designer.keys(&[Key::Num5]);
    designer.plain_drag(&[(300, 600)]);
    designer.keys(&[Key::V]);
    let at_the_start = assert_symmetric(&designer, 14);
    assert!(!at_the_start.contains(&[170, 330]));

    designer.keys(&[Key::Space, Key::Space]);
    assert_ne!(assert_symmetric(&designer, 14), at_the_start);
    designer.keys(&[Key::Delete]);
    assert_symmetric(&designer, 12);
}

#[test]
fn a_flip_mirrors_each_sort_of_circular_path_at_every_moment() {
    let group = |x: i32, timing: &str| {
        let path = format!("path = {{ radius = 50, period = 8, phase = 0.1{timing} }}");
        format!("[[groups.groups]]\nat = [{x}, 30]\n{path}\nbricks = [{{ brick = 'ice', at = [9, 20] }}]\n")
    };
    let timings =
        [(-200, ""), (-60, ", ease = true"), (90, ", mode = 'to_and_fro'"), (230, ", mode = 'once'")];
    let inner: String = timings.into_iter().map(|(x, timing)| group(x, timing)).collect();
    let mut designer =
        Designer::open(&format!("[[groups]]\nat = [480, 360]\nangle = 20\nspin = 10\n{inner}"));
    designer.set("0.00", "2.7");
    designer.with_ctrl(Key::A);
    for (key, axis, sum) in [(Key::H, 0, 960), (Key::J, 1, 720)] {
        let before = designer.picture();
        designer.keys(&[key]);
        let after = designer.picture();
        assert_eq!(after.len(), 4);
        for mut image in before {
            image[axis] = sum - image[axis];
            let is_there = |at: &[i32; 2]| at[0].abs_diff(image[0]) <= 1 && at[1].abs_diff(image[1]) <= 1;
            assert!(after.iter().any(is_there), "{image:?} is not in {after:?}");
        }
    }
}

#[test]
fn comments_stay_with_a_path_s_points_and_a_file_keeps_its_encoding() {
    let level = "\u{feff}# Été

[[groups]]
at = [300, 300]
bricks = [{ brick = 'ice' }]

[groups.path]
speed = 50 # slow
points = [
    [0, 0], # home
    [200, 0], # away
    [200, 200] # last
]
";
    let mut designer = Designer::open(&level.replace('\n', "\r\n"));
    designer.plain_drag(&[(300, 300)]);
    designer.plain_drag(&[(400, 300), (400, 200)]);
    let edited = level.replace("# home\n", "# home\n    [100, -100],\n");
    assert_eq!(designer.saved(), edited.replace('\n', "\r\n"));
    designer.0.drag(PointerButton::Secondary, &[designer.on_screen((400, 200))]);
    assert_eq!(designer.saved(), level.replace('\n', "\r\n"));
    designer.keys(&[Key::Delete]);
    assert_eq!(designer.saved(), "\u{feff}# Été\r\nbricks = \"\"\r\n");
}

#[test]
fn a_path_is_drawn_for_a_brick_and_the_picture_follows_it() {
    let mut designer = Designer::open("\n[[groups]]\nbricks = [{ brick = 'ice', at = [200, 300] }]\n");
    designer.keys(&[Key::P]);
    for point in [(200, 300), (320, 302), (321, 500)] {
        designer.plain_drag(&[point]);
    }
    designer.plain_drag(&[(320, 500), (320, 400)]);
    designer.0.click("Once");
    let path = "path = { points = [[0, 0], [120, 0], [120, 100]], speed = 60, mode = \"once\" }";
    assert_eq!(
        designer.saved(),
        format!("\n[[groups]]\nat = [200, 300]\n{path}\nbricks = [{{ brick = 'ice' }}]\n")
    );
    designer.set("0.00", "3");
    assert_eq!(designer.picture(), [[320, 360]]);

    // Near the slider's right end, the path has been finished.
    designer.0.drag(PointerButton::Primary, &[designer.0.find("3.00") - egui::vec2(50.0, 0.0)]);
    assert_eq!(designer.picture(), [[320, 400]]);
}

#[test]
fn handles_turn_and_resize_and_what_would_be_refused_is_explained() {
    let level =
        "[[groups]]\n\n# Mine\n[[groups.bricks]]\nbrick = 'ice'\nat = [300, 300] # here\nsize = [100, 40]\n";
    let mut designer = Designer::open(level);
    designer.plain_drag(&[(300, 300)]);
    designer.plain_drag(&[(359, 300), (399, 300)]);
    designer.plain_drag(&[(320, 243), (420, 302)]);
    let turned = level.replace("[300, 300]", "[320, 300]").replace("[100, 40]", "[140, 40]\nangle = 90");
    assert_eq!(designer.saved(), turned);

    designer.plain_drag(&[(320, 300), (-300, 300)]);
    assert_contains(&designer.0.text(), "never comes into the 960 × 720 field");
    designer.drag(Modifiers::ALT, &[(320, 300), (950, 302)]);
    assert_contains(&designer.0.text(), "1 brick is not wholly in the field");
    let copy = designer.saved().strip_prefix(&turned).unwrap().to_owned();
    assert!(
        copy.starts_with("\n[[groups.bricks]]\nbrick = 'ice'\nat = [") && copy.contains(", 300]"),
        "{copy}"
    );
}

#[test]
fn corners_are_dragged_bricks_are_lined_up_and_the_tree_nests_groups() {
    let level = "groups = [
  { name = 'a', at = [100, 100], angle = 90, bricks = [{ brick = 'ice' }] },
  { name = 'b', at = [300, 300], bricks = [{ brick = 'ice', at = [0, 90] }, { brick = 'ice', at = [17, 150] }] }, # two
]
";
    let mut designer = Designer::open(level);
    designer.plain_drag(&[(300, 390)]);
    designer.drag(Modifiers::SHIFT, &[(317, 450)]);
    designer.0.click("Align/Left edges");
    assert_eq!(designer.saved(), level.replace("[17, 150]", "[0, 150]"));

    designer.plain_drag(&[(300, 390)]);
    designer.0.click("Its kind's/Diamond");
    designer.drag(Modifiers::COMMAND, &[(300, 380), (300, 350), (300, 420)]);
    assert_contains(&designer.saved(), "points = [[0, -40], [22, 0], [0, 10], [-22, 0]]");

    let before = designer.picture();
    let (from, onto) = (designer.0.find("b"), designer.0.find("a"));
    designer.0.drag(PointerButton::Primary, &[from, from.lerp(onto, 0.5), onto]);
    let nested = designer.saved();
    assert_contains(&nested, "groups = [\n  { name = 'b', at = [200, -200], angle = -90, bricks");
    assert_contains(&nested, "}, # two");
    assert_eq!(designer.picture(), before);
}

#[test]
fn bricks_are_spaced_evenly_and_repainted_as_a_picked_one() {
    let level = "[[groups]]
bricks = [
  { brick = 'base:two_hit', at = [100, 300], color = '#ff0000' },
  { brick = 'ice', at = [170, 350] },
  { brick = 'ice', at = [400, 300] },
]
";
    let mut designer = Designer::open(level);
    designer.with_ctrl(Key::A);
    designer.keys(&[Key::I, Key::F]);
    designer.0.click("Align/Equal gaps across");
    let repainted = level.replace("'ice'", "'two_hit'").replace("] },", "], color = \"#ff0000\" },");
    assert_eq!(designer.saved(), repainted.replace("170", "250"));
}

#[test]
fn a_group_is_pasted_into_another_level_with_its_comments() {
    let mut designer = Designer::open(WHEEL);
    designer.plain_drag(&[(200, 300)]);
    designer.0.send([Event::Copy]);
    designer.0.click("t:one/t:two");
    designer.0.send([Event::Paste("half a thought".to_owned())]);
    assert_contains(&designer.0.text(), "the clipboard has no groups");
    designer.0.click("Paste");
    designer.with_ctrl(Key::S);
    let groups = &WHEEL[WHEEL.find("\n# The wheel").unwrap()..WHEEL.find("\n[data]").unwrap()];
    assert_eq!(designer.0.read("levels/two.toml"), format!("{GRID}{groups}"));
}

#[test]
fn a_move_and_its_reverse_leave_the_groups_of_every_level_of_base_as_they_were() {
    fn levels_in(folder: &Path) -> Vec<String> {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths
            .flat_map(
                |path| {
                    if path.is_dir() { levels_in(&path) } else { Vec::from_iter(fs::read_to_string(path)) }
                },
            )
            .collect()
    }
    // Opening each level would take a reload, so their groups are put in one, with their names kept apart.
    let levels = levels_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("levels"));
    let groups = levels.iter().enumerate().filter_map(|(number, level)| {
        Some(level[level.find("\n[[groups]]")?..].replace("\nname = \"", &format!("\nname = \"{number}")))
    });
    let level: String = groups.collect();
    assert!(level.matches("[[groups]]").count() > 100);
    let mut designer = Designer::open(&level);
    designer.with_ctrl(Key::A);
    designer.keys(&[Key::ArrowDown]);
    assert!(designer.saved() != level);
    designer.keys(&[Key::ArrowUp]);
    assert!(designer.saved() == level);
}

#[test]
fn handles_resize_several_bricks_and_a_group_and_reshape_an_arc() {
    let level = "[[groups]]
bricks = [
  { brick = 'ice', at = [120, 120], size = [40, 40] },
  { brick = 'ice', at = [220, 120], size = [40, 40] },
  { brick = 'ice', at = [700, 200], collider = { shape = 'arc', radius = 100, thickness = 20, span = 60 } },
]

[[groups]]
at = [300, 500]
spin = 10
bricks = [{ brick = 'ice', at = [-60, 0], size = [40, 40] }, { brick = 'ice', at = [60, 0], size = [40, 40] }]
";
    let mut designer = Designer::open(&format!("bricks = '.'\n{level}"));
    // The handles are a little outside the selection, and the snapping is off.
    designer.plain_drag(&[(60, 60), (280, 180)]);
    designer.drag(Modifiers::COMMAND, &[(250, 120), (390, 120)]);
    let saved = designer.saved();
    assert_contains(&saved, "at = [140, 120], size = [80, 40]");
    assert_contains(&saved, "at = [340, 120], size = [80, 40]");

    designer.plain_drag(&[(300, 500)]);
    designer.drag(Modifiers::COMMAND, &[(390, 530), (470, 550)]);
    assert_contains(&designer.saved(), "at = [120, 0], size = [80, 80]");

    designer.plain_drag(&[(720, 203)]);
    designer.plain_drag(&[(750, 213), (800, 300)]);
    designer.plain_drag(&[(700, 190), (700, 180)]);
    assert_contains(&designer.saved(), "radius = 100, thickness = 40, span = 180");
}

#[test]
fn a_file_in_utf_16_with_windows_line_ends_stays_so() {
    let encode = |text: &str| {
        let text =
            format!("\u{feff}{}", text.trim_end().replace("rim", "jante à côté").replace('\n', "\r\n"));
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))
    };
    let mut designer = Designer::open(GRID);
    designer.0.write("levels/one.toml", encode(WHEEL));
    designer.plain_drag(&[(200, 400), (200, 420)]);
    designer.with_ctrl(Key::S);
    let saved = fs::read(designer.0.cli.path("t/levels/one.toml")).unwrap();
    assert_eq!(saved, encode(&WHEEL.replace("[0, -100]", "[0, -120]")));
}
