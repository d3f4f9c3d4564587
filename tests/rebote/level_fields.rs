//! The level editor's controls for all that a level holds beside its bricks.

use std::fs;

use egui::{Event, Key, Modifiers, PointerButton, vec2};

use crate::support::studio::{LEVEL, TestStudio};
use crate::support::{Cli, assert_contains, pack, write_files};

const FILE: &str = "levels/one.toml";
const SCRIPT: &str = "game.brick('ice', { name = 'Ice' })
game.actor('kite', { name = 'Kite', data = { flies = true } })
game.actor('crow', { name = 'Crow', data = { flies = true } })
game.actor('mole', { name = 'Mole' })
game.level_key('wind', { description = 'How hard it blows.', holds = 'number', min = 0, max = 9 })
game.level_key('birds', { holds = 'actor', marked = 'flies', count = 'one_or_list' })
game.mode('m', { name = 'Ours', closed = true, levels = { 'one', 'two' } })
game.mode('small', { name = 'Small', closed = true, field = { width = 200, height = 300 }, levels = { 'two' } })
";

/// The editor on a page, with the level that has these bytes open.
fn editing(level: impl AsRef<[u8]>, page: &str) -> TestStudio {
    let cli = Cli::new();
    write_files(
        &cli.path("t"),
        &pack("t", &[("scripts/init.lua", SCRIPT), ("levels/two.toml", "bricks = '22'")]),
    );
    fs::write(cli.path("t").join(FILE), level).unwrap();
    let mut studio = TestStudio::with_seats(cli, "m", None);
    studio.key(Modifiers::NONE, Key::F6);
    studio.click(page);
    studio
}

fn saved(studio: &mut TestStudio) -> String {
    studio.key(Modifiers::COMMAND, Key::S);
    studio.read(FILE)
}

fn undo(studio: &mut TestStudio, steps: usize) {
    (0..steps).for_each(|_| studio.key(Modifiers::COMMAND, Key::Z));
}

#[test]
fn any_text_can_be_typed_and_saved_from_its_field_and_each_field_is_one_step() {
    let mut studio = editing(LEVEL, "Details");
    studio.click_beside("Name");
    studio.key(Modifiers::COMMAND, Key::A);
    studio.key(Modifiers::NONE, Key::Backspace);
    studio.send(["Zoë's ", "\"wall\" \\ ", "🧱"].map(|text| Event::Text(text.to_owned())));
    let named = saved(&mut studio);
    studio.notice_the_files();
    assert_eq!(studio.live.stage.session.world().plan.name, "Zoë's \"wall\" \\ 🧱");
    let changed: Vec<_> = named.lines().filter(|line| !LEVEL.lines().any(|old| old == *line)).collect();
    assert!(matches!(changed[..], [line] if line.ends_with(" # its name")), "{named}");

    studio.type_beside("Author", "Ana");
    studio.type_beside("Description", "Cold");
    assert_eq!(
        saved(&mut studio),
        named.replace("name\n", "name\ndescription = \"Cold\"\nauthor = \"Ana\"\n")
    );
    undo(&mut studio, 2);
    assert_eq!(saved(&mut studio), named);
    undo(&mut studio, 1);
    assert_eq!(saved(&mut studio), LEVEL);
}

#[test]
fn an_edit_changes_only_its_own_lines_and_undoing_it_gives_the_same_bytes() {
    let untidy = "# Café  \r\nname = 'One'\t\r\ngap = 2 \ntop = 64 # high\r\n\r\nbricks = '1' ";
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    type Encode<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let encodings: [Encode; 3] =
        [&|text| format!("\u{feff}{text}").into(), &|text| text.chars().map(|c| c as u8).collect(), &utf16];
    let mut studio = editing(LEVEL, "Field");
    for encode in encodings {
        studio.write(FILE, encode(untidy));
        let saved_bytes = |studio: &mut TestStudio| {
            studio.key(Modifiers::COMMAND, Key::S);
            fs::read(studio.cli.path("t").join(FILE)).unwrap()
        };
        studio.type_beside("Top", "80");
        studio.type_beside("Cell", "40");
        let edited = untidy.replace("64", "80").replace("gap", "cell = [40, 24]\r\ngap");
        assert_eq!(saved_bytes(&mut studio), encode(&edited));
        undo(&mut studio, 2);
        assert_eq!(saved_bytes(&mut studio), encode(untidy));
    }
}

#[test]
fn a_refused_value_says_why_and_stays_in_its_control_while_the_level_keeps_the_last_good_one() {
    let mut studio = editing(LEVEL, "Field");
    studio.type_beside("Gap", "30");
    assert_contains(&studio.text(), "\n30\n");
    assert_contains(&studio.text(), "Not changed: `gap` must be from 0 to 23.5, not 30");
    studio.type_beside("Top", "900");
    assert_contains(&studio.text(), "is outside the 800 × 600 field");
    assert_eq!(saved(&mut studio), LEVEL);
    studio.type_beside("Gap", "3");
    assert!(!studio.text().contains("`gap` must"));
    assert_eq!(saved(&mut studio), LEVEL.replace("bricks =", "gap = 3\nbricks ="));

    studio.click("Details/no mode/Small (t:small)");
    assert_contains(&studio.text(), "is outside the 200 × 300 field of `t:small`");
}

#[test]
fn a_dragged_value_and_a_painted_stroke_are_steps_of_one_history() {
    let mut studio = editing(LEVEL, "Ice");
    studio.drag(PointerButton::Primary, &[studio.cell(1, 2)]);
    studio.click("Field");
    let top = studio.beside("Top");
    studio.drag(
        PointerButton::Primary,
        &[top, top + vec2(20.0, 0.0), top + vec2(30.0, 0.0), top + vec2(40.0, 0.0)],
    );
    assert_contains(&saved(&mut studio), "\ntop = ");
    undo(&mut studio, 1);
    assert_eq!(saved(&mut studio), LEVEL.replace("1i....", "1ii..."));
    undo(&mut studio, 1);
    assert_eq!(saved(&mut studio), LEVEL);
}

#[test]
fn data_has_a_fitting_control_for_each_declared_key_and_any_other_key_can_be_edited() {
    let mut studio = editing(LEVEL, "Details");
    assert_contains(&studio.text(), "How hard it blows. It is a number from 0 to 9.");
    studio.type_beside("wind", "12");
    assert_contains(&studio.text(), "Not changed: it must be a number from 0 to 9");
    studio.type_beside("wind", "2.5");
    studio.click_beside("birds");
    assert!(!studio.text().contains("Mole"));
    studio.click("Kite (t:kite)/Add");
    assert_eq!(saved(&mut studio), format!("{LEVEL}\n[data]\nwind = 2.5\nbirds = [\"kite\", \"crow\"]\n"));

    let with_data = format!("{LEVEL}\n[data]\n# About the moon\nmoon = 3 # days\nwind = 'much'\n");
    studio.write(FILE, &with_data);
    assert_contains(&studio.text(), "`wind` must be a number from 0 to 9, not \"much\"");
    studio.type_beside("moon", "4");
    assert_eq!(saved(&mut studio), with_data.replace("= 3", "= 4"));
    studio.click("×");
    studio.scroll_to("Another key");
    studio.type_beside("Another key", "sun spots");
    studio.click("Switch");
    assert_eq!(
        saved(&mut studio),
        with_data.replace("= 3", "= 4").replace("wind = 'much'", "\"sun spots\" = true")
    );
}

#[test]
fn a_selection_and_a_legend_entry_are_recoloured_and_closing_the_picker_paints_nothing() {
    let mut studio = editing(LEVEL, "Ice");
    let swatch = studio.find("A colour of its own").lerp(studio.find("Recolour"), 0.62);
    studio.drag(PointerButton::Primary, &[swatch]);
    assert_contains(&studio.text(), "R ");
    studio.drag(PointerButton::Primary, &[studio.cell(3, 3), studio.cell(3, 5)]);
    assert!(!studio.text().contains("R ") && !studio.text().contains("Level •"), "{}", studio.text());

    studio.click("A colour of its own/Select");
    studio.drag(PointerButton::Primary, &[studio.cell(0, 0), studio.cell(0, 1)]);
    studio.click("Recolour");
    let recoloured =
        LEVEL.replace("11111111", "oo111111") + "o = { brick = \"base:one_hit\", color = \"#9fb4d8\" }\n";
    assert_eq!(saved(&mut studio), recoloured);

    studio.click("The legend's colours");
    let swatch = studio.find("i") - vec2(30.0, 0.0);
    studio.drag(PointerButton::Primary, &[swatch]);
    studio.drag(PointerButton::Primary, &[swatch + vec2(100.0, 150.0)]);
    let text = saved(&mut studio);
    assert!(
        text.contains("\ni = { brick = \"ice\", color = \"#") && text.contains("\" } # cold\n"),
        "{text}"
    );
}

#[test]
fn an_extra_grid_is_added_painted_renamed_and_removed_and_no_brick_moves() {
    let mut studio = editing(LEVEL, "Grid");
    studio.click("bricks/a new extra grid…");
    studio.type_beside("Its name", "prizes");
    studio.type_beside("Symbol", "★");
    studio.drag(PointerButton::Primary, &[studio.cell(1, 1), studio.cell(1, 2)]);
    assert_eq!(saved(&mut studio), format!("{LEVEL}\n[grids]\nprizes = '''\n........\n.★★.....\n'''\n"));

    studio.drag(PointerButton::Primary, &[studio.cell(0, -1)]);
    let grown = LEVEL.replace("11111111\n  1i....i1", ".11111111.\n  .1i....i1.");
    assert_eq!(saved(&mut studio), format!("{grown}\n[grids]\nprizes = '''\n★.........\n..★★......\n'''\n"));
    studio.click("Details");
    assert_eq!(studio.text().matches("★\n").count(), 3, "the symbols are on the field on every page");
    studio.click("Grid/bricks/the extra grid prizes/Remove");
    assert_eq!(saved(&mut studio), grown);
}

#[test]
fn a_polygon_s_corners_are_dragged_added_and_removed_and_its_goals_keep_their_edges() {
    let mut studio = editing(LEVEL, "Field");
    studio.click("the mode's/polygon/Add a goal/bottom/an edge");
    studio.click("edge ");
    studio.send([Event::Text("4".to_owned())]);
    let with = |corners: &str, edge: u32| {
        LEVEL.replace("bricks =", &format!("outline = [{corners}, [800, 150], [800, 600], [0, 600], [0, 150]]\ngoals = [\n  {{ edge = {edge} }},\n]\nbricks ="))
    };
    studio.drag(PointerButton::Primary, &[studio.on_field(160.0, 0.0), studio.on_field(121.0, 42.0)]);
    studio.drag(PointerButton::Primary, &[studio.on_field(380.0, 20.0), studio.on_field(380.0, 0.0)]);
    assert_eq!(saved(&mut studio), with("[120, 40], [380, 0], [640, 0]", 5));
    studio.drag(PointerButton::Primary, &[studio.on_field(380.0, 0.0), studio.on_field(380.0, 300.0)]);
    assert_contains(&studio.text(), "convex");
    studio.drag(PointerButton::Secondary, &[studio.on_field(120.0, 40.0)]);
    assert_eq!(saved(&mut studio), with("[380, 0], [640, 0]", 4));
}

#[test]
fn paddles_and_goals_are_edited_however_the_file_writes_them() {
    let level = "bricks = '11'\n\n# Ours\n[[paddles]]\ntrack = 'top' # up there\ninset = 5\n";
    let mut studio = editing(level, "Field");
    studio.click("seats in turn/seat 1/Walls all round/Add a paddle/bottom/arc/whole circle");
    let paddles = "seat = 1\n\n[[paddles]]\ntrack = \"arc\"\nfrom = 120\nto = 240\n";
    assert_eq!(saved(&mut studio), level.replace("bricks", "goals = []\nbricks") + paddles);
}

#[test]
fn an_actor_is_placed_from_the_palette_moved_played_and_removed() {
    let mut studio = editing(LEVEL, "Actors");
    studio.click("Crow");
    studio.drag(PointerButton::Primary, &[studio.on_field(100.0, 300.0)]);
    studio.click("Kite");
    studio.drag(PointerButton::Primary, &[studio.on_field(500.0, 300.0)]);
    studio.drag(PointerButton::Primary, &[studio.on_field(505.0, 300.0), studio.on_field(605.0, 250.0)]);
    studio.type_beside("Velocity", "40");
    let (crow, kite) = (
        "  { actor = \"crow\", at = [100, 300] },\n",
        "  { actor = \"kite\", at = [600, 250], velocity = [40, 0] },\n",
    );
    let with = |actors: &str| LEVEL.replace("wall\n", &format!("wall\nactors = [\n{actors}]\n"));
    assert_eq!(saved(&mut studio), with(&[crow, kite].concat()));
    studio.notice_the_files();

    studio.drag(PointerButton::Secondary, &[studio.on_field(100.0, 300.0)]);
    studio.click("Play from here");
    let world = studio.live.stage.session.world();
    let actors: Vec<_> = world.actors.iter().map(|actor| (&*actor.kind.id, actor.velocity.x)).collect();
    assert_eq!(actors, [("t:kite", 40.0)]);
}

#[test]
fn a_level_joins_a_mode_and_a_new_one_can_have_any_name() {
    let mut studio = editing(LEVEL, "New level");
    studio.send([Event::Text("L'Été \"2\" / 🧱".to_owned())]);
    studio.key(Modifiers::NONE, Key::Enter);
    studio.notice_the_files();
    assert_contains(&studio.read("levels/lete_2.toml"), "join = { mode = \"m\", after = \"one\" }");
    studio.click("Details");
    assert_contains(&studio.text(), "L'Été \"2\" / 🧱\n");
    assert_contains(&studio.text(), "Ours: level 2 of 3");

    studio.click("after One (t:one)/before One (t:one)");
    assert_contains(&studio.text(), "Save, to make this change.");
    studio.key(Modifiers::COMMAND, Key::S);
    studio.notice_the_files();
    assert_contains(&studio.text(), "Ours: level 1 of 3");

    for (name, file) in [("ONE", "one_2"), ("氷", "level"), ("../Con", "con_level")] {
        studio.key(Modifiers::COMMAND, Key::N);
        studio.send([Event::Text(name.to_owned())]);
        studio.click("Create");
        assert_contains(&studio.read(&format!("levels/{file}.toml")), name);
    }
    assert_eq!(studio.read(FILE), LEVEL);
}

#[test]
fn a_pack_s_first_level_is_made_while_none_is_open() {
    let cli = Cli::new();
    let script = "game.mode('m', { closed = true, next_level = function() return { bricks = '1' } end })";
    write_files(&cli.path("t"), &pack("t", &[("scripts/init.lua", script)]));
    let mut studio = TestStudio::with_seats(cli, "m", None);
    studio.click("Level/New level");
    studio.send([Event::Text("First".to_owned())]);
    assert_contains(&studio.text(), "These cannot be joined, as a script picks their levels");
    studio.click("no mode/Campaign (base:campaign)/Create");
    studio.notice_the_files();
    studio.click("Details");
    assert_contains(&studio.text(), "Campaign: level 61 of 61");
}

#[test]
fn the_field_page_counts_the_required_bricks_that_an_outline_shuts_out() {
    let mut studio = editing("top = 0\nleft = 0\nbricks = '11#'\n", "Field");
    assert!(!studio.text().contains("outside the outline"));
    studio.click("the mode's/circle");
    assert_contains(&studio.text(), "which no ball can reach: 2");
}

#[test]
fn a_level_that_is_too_large_for_the_running_mode_opens_after_a_switch_to_its_own() {
    let cli = Cli::new();
    let files = [("scripts/init.lua", SCRIPT), (FILE, LEVEL), ("levels/two.toml", "bricks = '22'")];
    write_files(&cli.path("t"), &pack("t", &files));
    let mut studio = TestStudio::with_seats(cli, "small", None);
    studio.pass(0.1);
    studio.click("Level/t:two/t:one");
    assert_contains(&studio.text(), "does not fit the field");
    studio.click("Switch mode");
    assert_eq!((&*studio.live.stage.session.options().mode, studio.tick()), ("t:m", 0));
    assert!(!studio.text().contains("Switch mode"));

    studio.click("Details");
    studio.type_beside("Author", "Ana");
    studio.key(Modifiers::COMMAND, Key::Enter);
    assert_eq!(studio.live.stage.session.world().plan.author, "Ana");
}
