//! The game on a phone: where the field goes, how large the targets are, and playing with fingers alone.

use std::collections::BTreeSet;

use clap::ValueEnum;
use glam::{UVec2, Vec2};
use rebote::app::{Live, Opening, Program, Touch};
use rebote::render::{Fonts, Frame, Layer};
use rebote::session::{Command, Skill};
use rebote::store::setting;
use rebote::ui::{Area, PageLayout, Screen, Style, touch_buttons};

use crate::hud::FULL_HUD;
use crate::screens::faults;
use crate::script_screens::caravan;
use crate::support::window::{CHEATS, TestWindow};
use crate::support::{Cli, assert_contains, options, rule, write_files};

/// A screen's size in CSS pixels, and the number of pixels in each.
#[derive(Clone, Copy, Debug)]
struct Phone(u32, u32, f32);

const USUAL: Phone = Phone(390, 844, 3.0);
const SMALL: Phone = Phone(320, 568, 2.0);
const UPRIGHT: [Phone; 5] =
    [USUAL, Phone(360, 640, 2.625), SMALL, Phone(320, 480, 1.0), Phone(820, 1180, 2.0)];

impl Phone {
    fn all() -> impl Iterator<Item = Self> {
        UPRIGHT.into_iter().flat_map(|phone| [phone, phone.turned()])
    }

    fn turned(self) -> Self {
        Self(self.1, self.0, self.2)
    }

    fn size(self) -> UVec2 {
        (UVec2::new(self.0, self.1).as_vec2() * self.2).as_uvec2()
    }

    /// Makes the game run on this phone, and returns the picture's size.
    fn show(self, live: &mut Live) -> UVec2 {
        (live.profile.host.is_handheld, live.profile.host.pixel_ratio) = (true, self.2);
        self.size()
    }

    /// What is wrong with these targets. Those that `scroll` may be above or below the screen.
    fn faults_of(self, targets: &[Area], scroll: bool) -> Vec<String> {
        let mut found = Vec::new();
        for (index, area) in targets.iter().enumerate() {
            let is_outside =
                area.corner.cmplt(Vec2::splat(-0.01)) | area.at(1.0, 1.0).cmpgt(self.size().as_vec2() + 0.01);
            let checks = [
                (area.size.min_element() < 44.0 * self.2 - 0.01, "is too small"),
                (is_outside.x || (is_outside.y && !scroll), "is off the screen"),
                (!scroll && targets[..index].iter().any(|other| overlap(area, other)), "overlaps another"),
            ];
            found.extend(
                checks.iter().filter(|(fails, _)| *fails).map(|(_, fault)| format!("{area:?} {fault}")),
            );
        }
        found
    }

    fn faults_of_text(self, fonts: &mut Fonts, layer: Layer) -> Vec<String> {
        let frame = Frame { layers: vec![Layer::default(), layer], ..Frame::default() };
        faults(fonts, &frame, self.size(), 9.0 * self.2)
    }
}

fn overlap(a: &Area, b: &Area) -> bool {
    (a.center() - b.center()).abs().cmplt((a.size + b.size) / 2.0 - 0.1).all()
}

fn is_one_column(areas: &[Area]) -> bool {
    areas.windows(2).all(|pair| {
        (pair[0].corner.x - pair[1].corner.x).abs() < 0.1 && pair[1].corner.y > pair[0].at(0.0, 1.0).y - 0.1
    })
}

/// A game that is played with one finger.
struct Held {
    window: TestWindow,
    size: UVec2,
}

impl Held {
    fn new(mut window: TestWindow, phone: Phone) -> Self {
        Self { size: phone.show(&mut window), window }
    }

    fn drag(&mut self, from: Vec2, by: Vec2) {
        self.window.touch(1, Touch::Down, from, self.size);
        (1..=2).for_each(|step| self.window.touch(1, Touch::Moved, from + by * step as f32 / 2.0, self.size));
        self.window.touch(1, Touch::Up, from + by, self.size);
    }

    fn tap(&mut self, at: Vec2) {
        self.drag(at, Vec2::ZERO);
        self.pass(0.1);
    }

    fn pass(&mut self, seconds: f64) {
        (0..(10.0 * seconds).round() as u32).for_each(|_| self.window.advance(0.1, self.size));
    }

    fn places(&self) -> PageLayout {
        PageLayout::of(&self.window.page().unwrap(), &self.window.layout_at(self.size))
    }

    /// Drags the page until a row is in view, and returns its area.
    #[track_caller]
    fn reach(&mut self, row: usize) -> Area {
        for _ in 0..=self.window.labels().len() {
            let rows = self.places().rows;
            if let Some((_, area)) = rows.iter().find(|(shown, _)| *shown == row) {
                return *area;
            }
            let (last, area) = rows[rows.len() - 1];
            // The first and the last can be a long way off, and cannot be passed.
            let is_at_end = row == 0 || row + 1 == self.window.labels().len();
            let lines = if row > last { -1.0 } else { 1.0 } * if is_at_end { 400.0 } else { 1.0 };
            self.drag(area.at(0.8, 0.5), area.size.with_x(0.0) * 1.1 * lines);
        }
        panic!("row {row} cannot be dragged into view");
    }

    #[track_caller]
    fn row(&mut self, label: &str) -> Area {
        let labels = self.window.labels();
        let row = labels.iter().position(|own| own == label);
        self.reach(row.unwrap_or_else(|| panic!("no `{label}` in {labels:?}")))
    }

    /// Taps each of these rows in turn, with `/` between.
    #[track_caller]
    fn choose(&mut self, labels: &str) {
        for label in labels.split('/') {
            let area = self.row(label);
            self.tap(area.at(0.2, 0.5));
        }
    }

    fn button(&self, number: usize, actions: usize) -> Vec2 {
        touch_buttons(&self.window.layout_at(self.size), actions).nth(number).unwrap().center()
    }

    fn text(&self) -> String {
        let labels = self.window.frame(self.size).layers.into_iter().flat_map(|layer| layer.labels);
        labels.map(|label| label.text).collect::<Vec<_>>().join(" ")
    }
}

/// A game that writes nothing. A finger has the first of several seats, and gives the others to bots.
fn start(cli: &Cli, mode: &str, seats: usize) -> TestWindow {
    let program = Program { home: cli.home().read_only(), ..cli.program(options(mode), Opening::Game) };
    let mut held = Held::new(TestWindow::with_seats(program, seats), USUAL);
    if seats > 1 {
        for (row, across) in (0..=seats).map(|row| (row, if row == 0 { 0.2 } else { 0.95 })) {
            let area = held.reach(row);
            held.tap(area.at(across, 0.5));
        }
    }
    assert_eq!((held.window.screen(), held.window.stage.session.seat_count()), (Screen::Game, seats));
    held.window
}

impl TestWindow {
    fn layout_at(&self, size: UVec2) -> rebote::scene::Layout {
        Live::layout(self, size)
    }
}

#[test]
fn every_page_has_large_targets_and_readable_text() {
    let (mut fonts, mut found, cli) = (Fonts::default(), BTreeSet::new(), Cli::new());
    let duel = [Screen::Join, Screen::Results, Screen::Pause].map(|screen| (screen, "duel", 4));
    let others = duel.into_iter().chain(["gauntlet", "lbreakout"].map(|mode| (Screen::Levels, mode, 1)));
    let pages: Vec<_> =
        Screen::value_variants().iter().map(|&screen| (screen, "campaign", 1)).chain(others).collect();
    for (language, text_size) in [("en", 100), ("es", 150)] {
        cli.write_settings(format!("player.language = '{language}'\naccessibility.text_size = {text_size}"));
        for &(screen, mode, seats) in pages.iter().filter(|(screen, ..)| *screen != Screen::Game) {
            let mut window = start(&cli, mode, seats);
            window.let_a_bot_play(Skill::Expert, 150, false);
            window.prepare_screenshot(screen).unwrap();
            assert_eq!(window.screen(), screen);
            let mut held = Held::new(window, USUAL);
            for phone in Phone::all() {
                held.size = phone.show(&mut held.window);
                let page = held.window.page().unwrap();
                for row in [0, page.rows.len() - 1] {
                    held.reach(row);
                    let places = held.places();
                    let mut targets: Vec<_> = places.rows.iter().map(|(_, area)| *area).collect();
                    let is_grid = matches!(screen, Screen::Modes | Screen::Levels | Screen::Guide);
                    let is_column = is_grid
                        || matches!(page.style, Style::Keyboard | Style::Transport)
                        || is_one_column(&targets);
                    assert!(is_column, "{screen:?} on {phone:?}");
                    targets.extend(places.back);
                    let mut faults = phone.faults_of(&targets, false);
                    let menu = held.window.frame(held.size).layers.into_iter().nth_back(1).unwrap();
                    if menu.labels.len() > 3 {
                        faults.extend(phone.faults_of_text(&mut fonts, menu));
                    }
                    found.extend(
                        faults.iter().map(|fault| format!("{screen:?} {language} {phone:?}: {fault}")),
                    );
                }
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn in_every_mode_the_hud_is_clear_of_the_field_and_the_thumb_has_room_below_it() {
    let (mut fonts, mut found, cli) = (Fonts::default(), BTreeSet::new(), Cli::new());
    let rules = cli.play("campaign").stage.session.game().rules.clone();
    let modes = rules.modes().map(|mode| mode.id.to_string()).filter(|mode| mode != "base:duel");
    for (mode, seats) in modes.map(|mode| (mode, 1)).chain([2, 4].map(|seats| ("duel".to_owned(), seats))) {
        let mut window = start(&cli, &mode, seats);
        window.let_a_bot_play(Skill::Expert, 20, false);
        window.prepare_screenshot(Screen::Game).unwrap();
        for phone in Phone::all() {
            let size = phone.show(&mut window);
            let layout = window.layout_at(size);
            let field = Area { corner: layout.offset, size: layout.field };
            let buttons: Vec<_> = touch_buttons(&layout, 4).collect();
            let mut faults = phone.faults_of(&buttons, false);
            assert!(!buttons.iter().any(|button| overlap(button, &field)), "{mode} on {phone:?}");
            let is_upright = size.y > size.x;
            let below = (size.y as f32 - field.at(0.0, 1.0).y) / phone.2;
            assert!(!is_upright || below > 110.0, "{mode} on {phone:?}");
            if is_upright && phone.1 >= 568 {
                assert!(field.size.x > 0.97 * size.x as f32, "{mode} on {phone:?}: {field:?}");
            }
            // The layers over it are the banners, the buttons, the menu and the notices.
            let mut hud = window.frame(size).layers.into_iter().nth_back(4).unwrap();
            for label in &hud.labels {
                let measured = fonts.measure(label);
                let area = Area { corner: measured.corner, size: measured.size };
                let is_placed =
                    if is_upright { area.center().y < field.corner.y } else { !overlap(&area, &field) };
                if !is_placed || overlap(&area, &buttons[0]) {
                    faults.push(format!("{:?} is on the field or the pause button", label.text));
                }
            }
            // The boxes of a seat's hearts touch, though the hearts do not.
            hud.labels.retain(|label| label.text != "♥");
            faults.extend(phone.faults_of_text(&mut fonts, hud));
            found.extend(faults.iter().map(|fault| format!("{mode} {seats} {phone:?}: {fault}")));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_full_hud_fits_above_the_field_with_a_badge_for_each_of_twenty_power_ups() {
    let cli = Cli::new().with(&format!(
        "for n = 1, 20 do game.powerup('p' .. n, {{ duration = 'run', weight = 0, glyph = 'P' }}) end {}",
        rule(&format!(
            "level_started = function(ctx) {FULL_HUD} for n = 1, 20 do ctx:grant('p' .. n) end end"
        ))
    ));
    let held = Held::new(cli.play("arena"), USUAL);
    let mut layers = held.window.frame(held.size).layers.into_iter();
    let hud = layers.find(|layer| layer.labels.iter().any(|label| label.text == "Score")).unwrap();
    let count = |start: &str| hud.labels.iter().filter(|label| label.text.starts_with(start)).count();
    assert_eq!((count("1,23"), count("P")), (8, 20));
    assert!(hud.labels.iter().all(|label| label.at.y < held.window.layout_at(held.size).offset.y));
    assert_eq!(USUAL.faults_of_text(&mut Fonts::default(), hud), [""; 0]);
}

#[test]
fn a_camera_s_view_and_a_look_s_margins_are_kept() {
    let layout = |code: &str| {
        let cli = Cli::new().with(&rule(&format!("game_started = function(ctx) {code} end")));
        Held::new(cli.play("arena"), USUAL).window.layout_at(USUAL.size())
    };
    let seen = layout("ctx:set_camera{ width = 300, height = 330 }");
    assert!(seen.field.x > 0.97 * seen.size.x && (seen.field.y / seen.field.x - 1.1).abs() < 0.01);
    let (usual, bare) = (layout(""), layout("ctx:set_look{ hud = false }"));
    assert!(bare.field == usual.field && bare.offset.y < usual.offset.y);
    assert!(bare.offset.y > touch_buttons(&bare, 0).next().unwrap().at(0.0, 1.0).y);
    // A window is 880 units wide.
    let framed = layout("ctx:set_look{ hud = false, margins = { left = 88, right = 88 } }");
    assert!((framed.offset.x / framed.size.x - 0.1).abs() < 0.001);
}

#[test]
fn a_game_is_played_and_signed_with_fingers_alone_while_the_phone_turns() {
    let cli = Cli::new().with(CHEATS);
    let mut held = Held::new(cli.play("arena"), SMALL);
    assert_contains(&held.text(), "Tap to launch");
    assert_contains(&held.text(), "Drag here to move");
    let (start, scale) = (held.window.paddle(), held.window.layout_at(held.size).scale);
    let thumb = held.size.as_vec2() * Vec2::new(0.5, 0.75);
    held.drag(thumb, Vec2::X * 100.0 * scale);
    held.pass(0.5);
    assert!((held.window.paddle() - start - 140.0).abs() < 1.0, "{}", held.window.paddle());

    // A finger that is down as the phone turns is somewhere else afterwards, though it has not moved.
    held.window.touch(1, Touch::Down, thumb, held.size);
    held.size = SMALL.turned().size();
    held.window.touch(1, Touch::Moved, Vec2::new(thumb.y, thumb.x), held.size);
    held.window.touch(1, Touch::Up, Vec2::new(thumb.y, thumb.x), held.size);
    held.pass(0.5);
    assert!((held.window.paddle() - start - 140.0).abs() < 1.0 && !held.window.has_a_moving_ball());

    held.tap(held.button(0, 2));
    assert_eq!(held.window.screen(), Screen::Pause);
    held.size = SMALL.size();
    held.tap(held.places().rows[0].1.center());
    held.pass(1.0);
    held.tap(held.button(1, 2));
    assert_eq!(held.window.score(), 100);
    for _ in 0..3 {
        held.tap(held.button(2, 2));
        held.pass(1.5);
    }
    assert_eq!(held.window.screen(), Screen::Results);
    held.pass(1.0);
    held.tap(held.places().rows[0].1.center());
    held.choose("A/abc/ñ/x/Erase");
    held.size = SMALL.turned().size();
    held.choose("o/Done");
    assert_eq!(held.window.screen(), Screen::Results);
    assert_contains(&held.text(), "Año");
}

#[test]
fn a_first_tap_on_the_map_shows_a_level_and_a_second_starts_it_and_start_needs_one() {
    for (taps, level) in [("3   /3   ", 3), ("Start", 1)] {
        let cli = Cli::new();
        let progress = r#"{ "format": 1, "modes": { "base:campaign": {
            "base:shallows/sea_turtle": { "unlocked": true }, "base:shallows/nautilus": { "unlocked": true } } } }"#;
        cli.home().write(&cli.path("home/progress.json"), progress.as_bytes()).unwrap();
        let mut held = Held::new(cli.title("campaign"), USUAL);
        held.choose("Choose a game/Campaign");
        for label in taps.split('/') {
            assert_eq!(held.window.screen(), Screen::Levels);
            let area =
                held.reach(held.window.labels().iter().position(|own| own.starts_with(label)).unwrap());
            held.tap(area.center());
        }
        assert_eq!((held.window.screen(), held.window.stage.session.world().level), (Screen::Game, level));
    }
}

#[test]
fn prompts_name_keys_once_one_is_pressed() {
    let cli = Cli::new().with("");
    let mut held = Held::new(cli.play("arena"), USUAL);
    held.window.press("left", held.size);
    assert_contains(&held.text(), "Space");
    held.tap(held.button(0, 0));
    assert_eq!(held.window.screen(), Screen::Pause);
}

#[test]
fn a_slider_follows_a_tap_or_a_sideways_drag_but_not_scrolling_and_a_choice_goes_both_ways() {
    let cli = Cli::new();
    let mut held = Held::new(cli.title("campaign"), SMALL);
    held.choose("Settings/Sound");
    let (row, volume) =
        (held.row("Music"), |held: &Held| held.window.profile.settings.number(setting::MUSIC));
    held.drag(row.at(0.7, 0.5), Vec2::new(10.0, -150.0));
    assert_eq!(volume(&held), 100);
    held.drag(row.at(0.9, 0.5), Vec2::new(-400.0, 60.0));
    assert_eq!(volume(&held), 0);
    held.tap(row.at(0.76, 0.5));
    let tapped = volume(&held);
    assert!((30..=70).contains(&tapped), "{tapped}");
    held.tap(held.places().back.unwrap().center());
    assert_eq!((held.window.screen(), volume(&held)), (Screen::Settings, tapped));

    held.choose("Accessibility");
    for (from_end, wanted) in [(2.0, 110), (42.0, 120), (46.0, 110), (86.0, 100)] {
        let row = held.row("Text size");
        held.tap(row.at(1.0, 0.5) - Vec2::X * from_end * SMALL.2);
        assert_eq!(held.window.profile.settings.number(setting::TEXT_SIZE), wanted);
    }
}

#[test]
fn a_finger_takes_a_seat_and_gives_another_to_a_bot() {
    let cli = Cli::new();
    let mut held = Held::new(cli.title("duel"), SMALL.turned());
    held.choose("Play");
    assert_contains(&held.text(), "Tap a seat");
    held.choose("Player 1");
    let second = held.row("Player 2");
    held.tap(second.at(0.95, 0.5));
    held.choose("Start");
    assert_eq!(held.window.screen(), Screen::Game);
    assert_contains(&held.text(), "Bot 2");
}

#[test]
fn offered_cards_are_in_a_column_that_scrolls_to_the_last() {
    let cli = Cli::new().with(&rule(
        "tick = function(ctx) if ctx.tick > 1 then return end
            local cards = {}
            for i = 1, 5 do cards[i] = { name = 'Card ' .. i, text = ('Many words. '):rep(2 * i) } end
            ctx:offer{ title = 'Pick', cards = cards } end,
        card_chosen = function(ctx, event) event.points = event.card end",
    ));
    for phone in [SMALL, USUAL.turned()] {
        let mut held = Held::new(cli.play("arena"), phone);
        held.pass(1.2);
        let cards = held.window.offered_areas(held.size);
        assert!(cards.len() == 5 && is_one_column(&cards) && cards[4].corner.y > held.size.y as f32);
        assert_eq!(phone.faults_of(&cards, true), [""; 0]);
        held.drag(cards[1].center(), Vec2::NEG_Y * 4000.0);
        let last = held.window.offered_areas(held.size)[4];
        assert_eq!(phone.faults_of(&[last], false), [""; 0]);
        held.tap(last.center());
        assert_eq!(held.window.score(), 5);
    }
}

#[test]
fn every_choice_on_a_script_s_screen_is_large_enough() {
    let cli = Cli::new();
    write_files(&cli.home().packs().join("t"), &caravan());
    let mut window = TestWindow::new(cli.program(options("caravan"), Opening::Game));
    for (code, title) in
        [("", "Before"), ("ctx:clear_level()", "Trading"), ("", "road"), ("ctx:end_game('won')", "made it")]
    {
        window.stage.session.obey(&Command::Lua(code.to_owned())).unwrap();
        window.pass(1.0);
        assert_contains(&window.text(), title);
        for phone in Phone::all() {
            let size = phone.show(&mut window);
            let targets = window.offered_areas(size);
            assert!(!targets.is_empty());
            assert_eq!(phone.faults_of(&targets, true), [""; 0], "{title} on {phone:?}");
        }
        window.tap(if title == "Trading" { "escape" } else { "enter" });
    }
}

#[test]
fn an_error_is_shown_below_the_field_and_a_tap_hides_it() {
    let cli = Cli::new().with(&rule("tick = function(ctx) error('out of cheese') end"));
    let mut held = Held::new(cli.play("arena"), USUAL);
    held.pass(0.2);
    assert_contains(&held.text(), "Tap to hide this.");
    let panel = held.window.frame(held.size).layers.pop().unwrap().quads[0];
    let field_bottom = held.window.layout_at(held.size).across_field(0.0, 1.0).y;
    assert!(panel.center[1] - panel.half_size[1] >= field_bottom);
    held.tap(panel.center.into());
    assert!(!held.text().contains("cheese") && !held.window.has_a_moving_ball());
}

#[test]
fn shot_draws_as_a_phone_does() {
    let cli = Cli::new();
    cli.expect(0, "shot --screen title --ticks 1 --size 320x568 --out window.png");
    cli.expect(0, "shot --screen title --ticks 1 --size 320x568 --phone 1 --out phone.png");
    assert_ne!(std::fs::read(cli.path("window.png")).unwrap(), std::fs::read(cli.path("phone.png")).unwrap());
    assert_contains(&cli.expect(2, "shot --phone nan --out phone.png").1, "from 1 to 8");
}
