//! The screens that scripts open, in the window: the four devices, the pause menu, saves and layout.

use glam::{UVec2, Vec2};
use rebote::render::{Fonts, Frame, Label};
use rebote::session::Command;
use rebote::ui::Screen;

use crate::screens::faults;
use crate::script_screens::caravan;
use crate::support::window::{SIZE, TestWindow};
use crate::support::{Cli, assert_contains, write_files};

/// X opens a shop with a grid of `COUNT` cards in three columns. Each choice adds its number to the score's digits.
const SHOP: &str = "game.action('shop', { keys = { 'x' }, modes = { 'arena' } })
    game.rule('r', { modes = { 'arena' }, screens = { shop = function()
        local cards = {}
        for i = 1, COUNT do cards[i] = { card = 'Card ' .. i, glyph = i, text = 'Some words', value = i } end
        cards[2].disabled, cards[3].tooltip = 'Sold out', 'The third'
        return { title = 'Shop', closes = false, items = { { grid = cards, columns = 3 } },
            footer = { { button = 'Leave', back = true } } }
    end }, on = {
        action_pressed = function(ctx) ctx:screen('shop') end,
        card_chosen = function(ctx, event) event.points = event.value and ctx.score * 9 + event.value or 0 end } })";

fn shop(cli: &Cli) -> TestWindow {
    let mut window = cli.play("arena");
    window.tap("x");
    window.pass(1.0);
    window
}

fn with_cards(count: usize) -> Cli {
    Cli::new().with(&SHOP.replace("COUNT", &count.to_string()))
}

impl TestWindow {
    fn find_label(&self, text: &str) -> Option<Label> {
        self.frame(SIZE).layers.into_iter().flat_map(|layer| layer.labels).find(|label| label.text == text)
    }

    #[track_caller]
    fn place_of(&self, text: &str) -> Vec2 {
        self.find_label(text).unwrap_or_else(|| panic!("no `{text}` in {}", self.text())).at
    }

    fn is_shopping(&self) -> bool {
        self.screen() == Screen::Game && !self.stage.session.world().offers.is_empty()
    }

    fn run_lua(&mut self, code: &str) {
        self.stage.session.obey(&Command::Lua(code.to_owned())).unwrap();
        self.pass(1.0);
    }
}

#[test]
fn keys_and_a_pad_move_by_direction_and_the_cursor_stays_after_a_choice() {
    for [right, down, up, take, back] in [
        ["right", "down", "up", "enter", "escape"],
        ["pad_right", "pad_down", "pad_up", "pad_south", "pad_east"],
    ] {
        let cli = with_cards(6);
        let mut window = shop(&cli);
        window.tap(&[take, down, take, take, right, take, up, take].join(" "));
        assert_eq!(window.score(), 1445);
        assert_contains(&window.text(), "Sold out");
        window.tap(back);
        assert!(window.screen() == Screen::Game && !window.is_shopping());
    }
}

#[test]
fn a_number_picks_a_card_unless_it_is_disabled_and_never_a_button() {
    let cli = with_cards(4);
    let mut window = shop(&cli);
    assert_contains(&window.text(), "a number");
    window.tap("4 2 5 1");
    assert_eq!(window.score(), 41);
    assert!(window.is_shopping());
}

#[test]
fn the_stick_moves_the_cursor_and_repeats_while_it_is_held() {
    let cli = with_cards(9);
    let mut window = shop(&cli);
    window.tilt_stick(Vec2::Y, SIZE);
    window.pass(3.0);
    window.tilt_stick(Vec2::ZERO, SIZE);
    window.tap("pad_south");
    assert!(!window.is_shopping() && window.score() == 0);
}

#[test]
fn the_mouse_shows_a_tooltip_picks_and_scrolls() {
    let cli = with_cards(30);
    let mut window = shop(&cli);
    assert!(!window.text().contains("The third") && window.find_label("Card 30").is_none());
    let third = window.place_of("Card 3");
    window.point_at(third, SIZE);
    assert_contains(&window.text(), "The third");
    window.tap("mouse_left");
    window.scroll(100, SIZE);
    let last = window.place_of("Card 30");
    window.click(last);
    assert_eq!((window.score(), window.place_of("Card 30")), (60, last));
    let leave = window.place_of("Leave");
    window.click(leave);
    assert!(!window.is_shopping() && !window.has_a_moving_ball());
}

#[test]
fn a_finger_drags_the_screen_and_its_first_tap_shows_a_tooltip() {
    let cli = with_cards(30);
    let mut window = shop(&cli);
    let [first, third, fourth] = ["Card 1", "Card 3", "Card 4"].map(|name| window.place_of(name));
    window.swipe(&[third]);
    assert_contains(&window.text(), "Tap again to choose The third");
    assert_eq!(window.score(), 0);
    window.swipe(&[third]);
    window.swipe(&[first]);
    window.swipe(&[fourth, fourth - Vec2::Y * 90.0]);
    assert_eq!(window.score(), 31);
    assert!(window.place_of("Card 4").distance(fourth - Vec2::Y * 90.0) < 0.1);
    let pause = window.place_of("❚❚");
    window.swipe(&[pause]);
    assert_eq!(window.screen(), Screen::Pause);
}

#[test]
fn the_screen_follows_the_cursor_and_arrows_scroll_a_long_text() {
    let cli = with_cards(30);
    let mut window = shop(&cli);
    window.tap(&["down"; 9].join(" "));
    assert!(window.find_label("Card 28").is_some() && window.find_label("Card 1").is_none());
    window.tap("escape");
    window.run_lua(
        "local t = {} for i = 1, 60 do t[i] = { text = 'Line ' .. i } end ctx:screen({ items = t })",
    );
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..8 {
        seen.extend((1..=60).filter(|line| window.text().contains(&format!("Line {line} "))));
        window.tap("down");
    }
    assert_eq!(seen.len(), 60);
}

#[test]
fn a_press_that_was_meant_for_the_game_picks_nothing() {
    let cli = with_cards(3);
    let mut window = cli.play("arena");
    window.tap("x space pad_south pad_east 1");
    let first = window.place_of("Card 1");
    window.click(first);
    window.swipe(&[first]);
    assert!(window.is_shopping() && window.score() == 0);
    window.tap("escape");
    assert_eq!(window.screen(), Screen::Pause);
}

#[test]
fn only_the_screen_s_seat_drives_it_and_anyone_can_pause() {
    let cli = Cli::new().with(
        "game.mode('arena', { closed = true, seats = 2, next_level = function() return { bricks = '1' } end, on = {
            game_started = function(ctx) ctx:screen({ seat = 2, closes = false, items = {
                { button = 'A', value = 1 }, { button = 'B', value = 2, back = true } } }) end,
            card_chosen = function(_, event) event.points = event.value end } })",
    );
    let mut window = cli.play("arena");
    window.tap("space pad_south space");
    window.pass(1.0);
    assert_contains(&window.text(), "Player 2 chooses");
    window.tap("s space pad_south escape");
    assert_eq!((window.screen(), window.stage.session.world().score_of(1)), (Screen::Pause, 1));
    window.tap("escape pad_east");
    assert_eq!((window.is_shopping(), window.stage.session.world().score_of(1)), (false, 3));
}

fn with_caravan() -> Cli {
    let cli = Cli::new();
    write_files(&cli.home().packs().join("t"), &caravan());
    cli
}

#[test]
fn a_game_that_is_quit_before_or_after_its_run_goes_on_at_the_same_screen() {
    let cli = with_caravan();
    let resume = |mut window: TestWindow, title| {
        window.tap("p");
        window.choose("Save and quit");
        window.quit();
        let mut window = cli.title("caravan");
        window.choose("Continue/Play on");
        window.pass(3.0);
        assert_contains(&window.text(), title);
        window
    };
    let mut window = resume(cli.play("caravan"), "Before you set out");
    window.tap("enter");
    window.run_lua("ctx:add_score(40) ctx:end_game('lost')");
    let mut window = resume(window, "The road ends here");
    window.tap("enter");
    window.pass(1.0);
    assert_eq!(window.screen(), Screen::Results);
    assert_contains(&window.text(), "40 points");
}

#[test]
fn the_pause_menu_shows_a_screen_that_changes_nothing() {
    let cli = with_caravan();
    let mut window = cli.play("caravan");
    window.pass(0.4);
    window.tap("enter p");
    let hash = window.stage.session.hash();
    window.choose("Your build");
    window.tap("right enter");
    assert_contains(&window.text(), "Capsules");
    window.tap("escape");
    window.choose("Your build");
    let back = window.place_of("Back");
    window.swipe(&[back]);
    assert_eq!((window.screen(), window.stage.session.hash()), (Screen::Pause, hash));
}

#[test]
fn the_title_s_demo_gets_past_the_screens_before_the_run() {
    let cli = with_caravan();
    let mut window = cli.title("caravan");
    window.choose("Choose a game/Caravan");
    window.pass(0.5);
    assert!(window.stage.session.world().tick > 30 && window.stage.session.world().level == 1);
}

#[test]
fn no_text_on_a_screen_overlaps_is_tiny_or_leaves_the_window_sideways() {
    let (mut fonts, mut found) = (Fonts::default(), Vec::new());
    for text_size in [100, 150] {
        let cli = with_caravan();
        cli.write_settings(format!("player.language = 'es'\naccessibility.text_size = {text_size}"));
        let mut window = cli.play("caravan");
        for (code, title) in [
            ("", "Before"),
            ("ctx:clear_level()", "Trading"),
            ("", "road"),
            ("ctx:end_game('won')", "made it"),
        ] {
            window.run_lua(code);
            assert_contains(&window.text(), title);
            for size in [[360, 640], [640, 360], [1280, 720], [3840, 2160]].map(UVec2::from) {
                let mut layers = window.frame(size).layers;
                // The others are the problems, the menu, the tooltip and the frame, which covers the ends of the body.
                let mut body = layers.remove(layers.len() - 5);
                body.labels.retain(|label| (label.size..size.y as f32 - label.size).contains(&label.at.y));
                for layer in
                    [body, layers.remove(layers.len() - 4)].into_iter().filter(|layer| layer.labels.len() > 3)
                {
                    let frame = Frame { layers: vec![Default::default(), layer], ..Frame::default() };
                    let faults = faults(&mut fonts, &frame, size, 8.0);
                    found.extend(
                        faults.into_iter().map(|fault| format!("{title} {size} {text_size}%: {fault}")),
                    );
                }
            }
            window.tap(if title == "Trading" { "escape" } else { "enter" });
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}
