//! The pages that are pictures: the grid of modes, a mode's map, and the guide's gallery.

use glam::Vec2;
use rebote::app::Opening;
use rebote::render::{Quad, Rgba};
use rebote::session::Options;
use rebote::ui::Screen;

use crate::support::window::{SIZE, TestWindow};
use crate::support::{Cli, assert_contains, options};

impl TestWindow {
    fn selected(&self) -> String {
        self.labels().swap_remove(self.page().unwrap().selected)
    }

    /// The number of the level that is selected after some keys.
    #[track_caller]
    fn level_after(&mut self, keys: &str) -> u32 {
        self.tap(keys);
        self.selected().split(' ').next().unwrap().parse().unwrap()
    }

    /// How many of the quads in a row are filled with this colour, at any brightness.
    fn shapes_in(&self, label: &str, color: [u8; 3]) -> usize {
        let (area, hue) =
            (self.area_of(label), |color: Rgba| glam::Vec3::from_slice(&color.0).normalize_or_zero());
        let is_match = |quad: &&Quad| {
            area.contains(quad.center.into()) && hue(quad.top).distance(hue(Rgba::srgb(color))) < 1e-3
        };
        self.frame(SIZE).layers.iter().flat_map(|layer| &layer.quads).filter(is_match).count()
    }
}

#[test]
fn the_classics_share_one_tile_which_a_pack_can_join_and_an_extension_does_not() {
    let cli = Cli::new().with(
        "game.mode('joins', { name = 'Joins', group = 'classics', levels = { 'turtle/wall' } })
        game.mode('heir', { name = 'Heir', extends = 'base:combo' })
        game.mode('alone', { name = 'Alone', group = 'Mine', levels = { 'turtle/wall' } })
        for _, id in ipairs{ 'a', 'b' } do game.mode(id, { group = 'Ours', levels = { 'turtle/wall' } }) end",
    );
    let mut window = cli.title("turtle");
    window.choose("Choose a game");
    let has = |label: &str| window.labels().contains(&label.to_owned());
    assert_eq!(
        ["Heir", "Alone", "Ours", "Mine", "Joins", "Combo"].map(has),
        [true, true, true, false, false, false]
    );
    assert_eq!(window.selected(), "Classics");
    assert_contains(&window.text(), "Four small games");
    window.tap("enter");
    assert_eq!(window.labels(), ["Combo", "Diario", "Turtle", "Turtle Plus", "Joins"]);
    assert_eq!(window.selected(), "Turtle");
    window.tap("escape");
    window.choose("Ours/b/Start");
    assert_eq!((window.screen(), window.stage.session.options().mode.as_str()), (Screen::Game, "t:b"));
}

#[test]
fn a_mode_s_tile_has_its_art_or_else_its_first_level() {
    let cli = Cli::new().with(
        "game.mode('drawn', { levels = { 'green' }, art = { { size = 0.1, x = 0.2, copies = 7, color = '#ff0080' } } })
        game.mode('plain', { levels = { 'green' } })
        game.mode('scripted', { accent = '#ffff00', next_level = function() return 'green' end })",
    );
    let level = "bricks = 'ggg.gg'\n[legend]\ng = { brick = 'one_hit', color = '#00ff00' }";
    std::fs::create_dir_all(cli.home().packs().join("t/levels")).unwrap();
    std::fs::write(cli.home().packs().join("t/levels/green.toml"), level).unwrap();
    let mut window = cli.title("campaign");
    window.choose("Choose a game");
    assert_eq!([[255, 0, 128], [0, 255, 0]].map(|color| window.shapes_in("drawn", color)), [7, 0]);
    assert_eq!(window.shapes_in("plain", [0, 255, 0]), 5);
    assert!(window.shapes_in("scripted", [255, 255, 0]) > 20);
}

#[test]
fn arrows_cross_the_grid_of_modes_both_ways() {
    let mut window = Cli::new().title("campaign");
    window.choose("Choose a game");
    let place = |window: &TestWindow| window.area_of(&window.selected()).center();
    for (key, way) in
        [("right", Vec2::X), ("pad_down", Vec2::Y), ("pad_left", Vec2::NEG_X), ("up", Vec2::NEG_Y)]
    {
        let from = place(&window);
        window.tap(key);
        assert!((place(&window) - from).normalize().abs_diff_eq(way, 1e-3), "{key}");
    }
    assert_eq!(window.selected(), "Campaign");
}

#[test]
fn the_map_opens_where_the_player_has_got_to_and_counts_their_medals() {
    let cli = Cli::new();
    let progress = r#"{ "format": 1, "modes": { "base:campaign": {
        "base:shallows/sunrise": { "unlocked": true, "medals": ["base:star", "base:swift"] },
        "base:clockwork/hourglass": { "unlocked": true, "medals": ["base:star"] } } } }"#;
    cli.home().write(&cli.path("home/progress.json"), progress.as_bytes()).unwrap();
    let mut window = cli.title("campaign");
    window.choose("Choose a game/Campaign");
    assert_contains(&window.selected(), "Hourglass");
    for text in ["0/60", "1/60", "2/60", "Shallows 2/30", "Clockwork 1/30", "Rift 0/30", "✓ Star"] {
        assert_contains(&window.text(), text);
    }

    let asked = Options { level: 5, ..options("campaign") };
    let mut window = TestWindow::new(cli.program(asked, Opening::Title));
    window.choose("Choose a game/Campaign");
    assert_eq!(window.level_after("right"), 6);
}

#[test]
fn the_path_winds_and_the_controls_are_at_its_edges() {
    let mut window = Cli::new().title("campaign");
    window.choose("Choose a game/Campaign");
    assert_eq!(
        ["right", "down", "right", "up", "left"].map(|key| window.level_after(key)),
        [2, 19, 18, 3, 2]
    );
    window.tap("up");
    assert_eq!(window.selected(), "Players");
    assert_eq!(window.level_after("down"), 2);
    window.tap("left left");
    assert_eq!(window.selected(), "Start");
    assert_eq!(window.level_after("left"), 1);
}

#[test]
fn levels_that_a_patch_adds_join_the_chapter_before_them() {
    let cli = Cli::new().with("game.patch('base:campaign', { levels = { append = { 'turtle/wall' } } })");
    let mut window = cli.title("campaign");
    window.choose("Choose a game/Campaign");
    assert_contains(&window.text(), "0/33");
    window.go_to("61   ", "down");
    assert_eq!(window.stage.session.world().plan.id.as_deref(), Some("base:turtle/wall"));
}

#[test]
fn hundreds_of_levels_scroll_by_buttons_wheel_and_finger_with_or_without_chapters() {
    for chapters in ["nil", "{ { name = 'All', levels = { 'turtle/wall' } } }"] {
        let cli = Cli::new().with(&format!(
            "local levels = {{}} for n = 1, 300 do levels[n] = 'turtle/wall' end
            game.mode('long', {{ closed = true, levels = levels, chapters = {chapters} }})"
        ));
        let mut window = cli.title("long");
        window.choose("Choose a game/long");
        let first_cell = |window: &TestWindow| window.places().rows[2];
        let (first, area) = first_cell(&window);
        window.scroll(1, SIZE);
        let in_a_line = first_cell(&window).0 - first;
        assert!(in_a_line > 3 && window.page().unwrap().selected == first + in_a_line);
        window.swipe(&[area.center(), area.center() - Vec2::Y * 2.1 * area.size.y]);
        assert_eq!(first_cell(&window).0, first + 3 * in_a_line);
        while let Some(&(_, down)) = window.places().scrollers.iter().find(|(lines, _)| *lines > 0) {
            window.click(down.center());
        }
        window.click(window.area_of("300   ").center());
        assert_eq!((window.screen(), window.stage.session.world().level), (Screen::Levels, 300));
    }
}

#[test]
fn a_click_opens_any_chapter_of_the_guide_and_power_ups_say_where_they_are_listed() {
    let cli =
        Cli::new().with("game.powerup('p', { name = 'Zest', duration = 'run', section = 'Aardvarks' })");
    let mut window = cli.title("campaign");
    window.choose("Guide");
    window.click(window.area_of("Chapter").at(0.9, 0.5));
    assert!(window.labels().len() == 7 && window.labels().contains(&"Prism".to_owned()));
    window.click(window.area_of("Chapter").at(0.5, 0.5));
    assert!(!window.text().contains("Aardvarks"));
    window.choose("Zest");
    assert_contains(&window.text(), "Aardvarks");
    window.click(window.area_of("Chapter").at(0.1, 0.5));
    assert!(window.labels().contains(&"Armour".to_owned()));
}

#[test]
fn a_message_that_only_a_group_or_a_chapter_names_is_shown_and_counts_as_used() {
    let cli = Cli::new().with(
        "for _, id in ipairs{ 'a', 'b' } do game.mode(id, { closed = true,
            group = 'ours', levels = { 'turtle/wall' } }) end
        game.patch('base:turtle_plus', { chapters = { { name = 't:pond', levels = { 'turtle/wall' } } } })",
    );
    let messages = "ours = Our own\n    .description = Two of them.\npond = The pond\nspare = Nothing\n";
    cli.home().write(&cli.path("home/packs/t/assets/locale/en.ftl"), messages.as_bytes()).unwrap();
    let mut window = cli.title("campaign");
    window.choose("Choose a game");
    window.go_to("Our own", "down");
    assert_contains(&window.text(), "Two of them.");
    window.choose("Classics/Turtle Plus");
    assert_contains(&window.text(), "The pond");

    let (printed, warned) = cli.expect(0, "check home/packs/t");
    let report = printed + &warned;
    assert_contains(&report, "nothing uses the message `spare`");
    assert_eq!(report.matches("nothing uses the message").count(), 1, "{report}");
}
