//! Several people and bots in one game: taking seats, steering them, and what is shown and kept.

use glam::{UVec2, Vec2};
use rebote::app::{Opening, PadEvent, Program};
use rebote::render::Fonts;
use rebote::session::{Options, Skill};
use rebote::ui::{Screen, Value};

use crate::screens::faults;
use crate::support::window::{SIZE, TestWindow};
use crate::support::{Cli, assert_contains, options};

/// `pair` is for one player or a team of two, and `rivals` for two to four with a side each. Their actions are
/// Earn (100 points), Fall (a life), Lean (analogue) and Offer (cards worth 1, 2 and 3 points), in that order.
const MODES: &str = "
    local function level() return { left = 360, top = 280, bricks = '1' } end
    local stats = { floor = 1, launch_spread = 0 }
    game.mode('pair', { closed = true, stats = stats, next_level = level, seats = { max = 2 },
        shared_lives = true, shared_score = true, ends_when = 'none_left',
        paddles = { { track = 'bottom' }, { track = 'top' } } })
    game.mode('rivals', { closed = true, stats = stats, next_level = level, seats = { min = 2 }, lives = 1 })
    local modes = { 'pair', 'rivals' }
    game.action('earn', { name = 'Earn', keys = { 'x' }, modes = modes })
    game.action('fall', { name = 'Fall', keys = { 'z' }, modes = modes })
    game.action('lean', { name = 'Lean', keys = { 'v' }, modes = modes, analogue = true })
    game.action('offer', { name = 'Offer', keys = { 'o' }, modes = modes })
    game.rule('cheats', { modes = modes, on = {
        action_pressed = function(ctx, event)
            if event.action == 't:earn' then ctx:add_score(100) end
            if event.action == 't:fall' then ctx:lose_life() end
            if event.action == 't:offer' then ctx:offer{ cards = { { name = 'A' }, { name = 'B' }, { name = 'C' } } } end
        end,
        card_chosen = function(_, event) event.points = event.card end } })";

/// Shows each seat's value of Lean on the HUD, as a percentage.
const LEAN_METER: &str = "game.rule('meter', { modes = { 'pair' }, on = { tick = function(ctx)
    local values = {}
    for seat = 1, #ctx:seats() do values[seat] = math.floor(100 * ctx:action_value('lean', seat) + 0.5) end
    ctx:hud('Leaning', table.concat(values, '/') .. '%') end } })";

impl TestWindow {
    fn tap_pad(&mut self, pad: usize, button: &'static str) {
        self.use_pad(pad, PadEvent::Button(button, true), SIZE);
        self.use_pad(pad, PadEvent::Button(button, false), SIZE);
        self.advance(0.05, SIZE);
    }

    fn hold(&mut self, key: &str) {
        self.press(key, SIZE);
        self.pass(0.2);
        self.release(key);
    }

    fn paddles(&self) -> Vec<Vec2> {
        self.stage.session.world().paddles().map(|(_, paddle)| paddle.center).collect()
    }

    fn scores(&self) -> Vec<i64> {
        let world = self.stage.session.world();
        (0..world.seat_count()).map(|seat| world.score_of(seat)).collect()
    }

    /// The seats whose paddles are moved by `steer`.
    fn moved_by(&mut self, steer: impl FnOnce(&mut Self)) -> Vec<usize> {
        let before = self.paddles();
        steer(self);
        self.pass(0.3);
        (0..before.len()).filter(|&seat| self.paddles()[seat] != before[seat]).collect()
    }

    /// Who has each seat, as the page for joining shows it.
    fn occupants(&self) -> Vec<String> {
        assert_eq!(self.screen(), Screen::Join);
        let (rules, page) = (self.stage.session.game().rules.clone(), self.page().unwrap());
        let choice = |value: &Value| match value {
            Value::Choice(text) => Some(rules.translations.localise(text, "en")),
            _ => None,
        };
        page.rows.iter().filter_map(|row| choice(&row.value)).collect()
    }

    /// Loses all three of a team's lives by this key.
    fn lose_by(&mut self, key: &str) {
        for _ in 0..3 {
            self.tap(key);
            self.pass(1.5);
        }
        assert_eq!(self.screen(), Screen::Results);
    }
}

fn together(cli: &Cli, mode: &str, seats: usize) -> TestWindow {
    let program = cli.program(options(mode), Opening::Game);
    TestWindow::with_seats(Program { record: Some(cli.path("game.replay")), ..program }, seats)
}

/// A game of `rivals` between the left keys at the bottom, the mouse at the top, the right keys on the left and the
/// second gamepad on the right.
fn four_rivals(cli: &Cli) -> TestWindow {
    let mut window = cli.play("rivals");
    window.tap("space");
    window.click(Vec2::new(10.0, 10.0));
    window.tap("enter");
    window.tap_pad(1, "pad_south");
    assert_eq!(window.occupants(), ["Left keys", "Mouse", "Right keys", "Gamepad 2"]);
    window.tap("space");
    assert_eq!(window.screen(), Screen::Game);
    window
}

/// A game of `pair` between the first two gamepads.
fn two_pads(cli: &Cli) -> TestWindow {
    let mut window = together(cli, "pair", 2);
    [0, 1, 0].into_iter().for_each(|pad| window.tap_pad(pad, "pad_south"));
    assert_eq!(window.screen(), Screen::Game);
    window
}

#[test]
fn the_menus_offer_playing_together_only_where_the_mode_takes_it() {
    let cli = Cli::new().with(MODES);
    let mut window = cli.title("pair");
    window.choose("Choose a game/pair/Players");
    assert_contains(&window.text(), "Together");
    window.choose("Start");
    assert_eq!(window.occupants(), ["Free", "Free"]);
    window.tap("escape");
    window.choose("Players");
    assert_contains(&window.text(), "2, in turns");

    window.tap("escape");
    window.choose("rivals");
    assert!(!window.labels().contains(&"Players".to_owned()));
    window.choose("Start");
    assert_eq!(window.occupants(), ["Free"; 4]);

    let mut window = cli.title("arena");
    window.choose("Choose a game/arena/Players");
    assert_contains(&window.text(), "2, in turns");
    assert_eq!(cli.play("pair").screen(), Screen::Game);
    assert_eq!(together(&cli, "rivals", 3).occupants(), ["Free"; 3]);
    assert_contains(&cli.expect(2, "play --mode t:pair --seats 3").1, "from 1 to 2 seats");
}

#[test]
fn people_join_and_leave_by_their_own_buttons_and_a_game_needs_enough_of_them() {
    let mut window = Cli::new().with(MODES).play("rivals");
    window.tap_pad(3, "pad_west");
    window.tap_pad(3, "pad_south");
    assert_contains(&window.text(), "Needs one more player");
    window.tap("w");
    window.click(window.area_of("Player 4").at(0.2, 0.5));
    window.swipe(&[Vec2::new(10.0, 10.0)]);
    assert_eq!(window.occupants(), ["Gamepad 4", "Left keys", "Touch screen", "Mouse"]);
    assert_contains(&window.text(), "A D: Move   ·   Space: Launch   ·   E: Earn   ·   F: Fall");

    window.tap_pad(3, "pad_east");
    window.tap("mouse_right");
    assert_eq!(window.occupants(), ["Free", "Left keys", "Touch screen", "Free"]);
    window.tap("escape l");
    assert_eq!(window.occupants(), ["Right keys", "Free", "Touch screen", "Free"]);

    window.choose("Start");
    assert_eq!(window.scores().len(), 2);
    let drag = [Vec2::new(600.0, 300.0), Vec2::new(700.0, 300.0)];
    assert_eq!(window.moved_by(|window| window.swipe(&drag)), [1], "the gap between the seats is closed");
}

#[test]
fn any_one_device_can_set_up_a_game_against_a_bot() {
    let cli = Cli::new().with(MODES);
    let by_keys =
        ["enter up right down enter", "space w d s space", "pad_south pad_up pad_right pad_down pad_south"];
    for keys in by_keys.map(Some).into_iter().chain([None]) {
        let mut window = together(&cli, "rivals", 2);
        match keys {
            Some(keys) => window.tap(keys),
            None => {
                for (row, x) in [("Start", 0.5), ("Player 2", 0.9), ("Start", 0.5)] {
                    window.click(window.area_of(row).at(x, 0.4));
                }
            }
        }
        assert_contains(&window.text(), "Bot 2");
        window.pass(0.2);
        let held: Vec<_> =
            window.stage.session.world().balls.iter().map(|ball| ball.held.is_some()).collect();
        assert_eq!(held, [true, false], "only the bot has launched, with {keys:?}");
    }
}

#[test]
fn each_device_steers_and_acts_for_its_own_seat_only() {
    let mut window = four_rivals(&Cli::new().with(MODES));
    for prompt in ["Space to launch", "Click to launch", "Enter to launch", "Pad A to launch", "↑ ↓: Move"]
    {
        assert_contains(&window.text(), prompt);
    }
    assert!(window.wants_pointer());
    assert_eq!(window.moved_by(|window| window.hold("a")), [0]);
    assert_eq!(window.moved_by(|window| window.point_at(Vec2::new(500.0, 200.0), SIZE)), [1]);
    assert_eq!(window.moved_by(|window| window.hold("up")), [2]);
    assert_eq!(window.moved_by(|window| window.use_pad(0, PadEvent::Stick(Vec2::ONE), SIZE)), [0; 0]);
    assert_eq!(window.moved_by(|window| window.use_pad(1, PadEvent::Stick(Vec2::Y), SIZE)), [3]);
    let [bottom, top, left, right] = window.paddles()[..] else { panic!() };
    assert!(bottom.x < 400.0 && top.x < 400.0 && left.y < 300.0 && right.y > 300.0);

    window.tap("e mouse_right mouse_right l l l x");
    window.tap_pad(0, "pad_west");
    (0..4).for_each(|_| window.tap_pad(1, "pad_west"));
    assert_eq!(window.scores(), [100, 200, 300, 400]);
    window.tap("enter");
    assert!(!window.text().contains("Enter to launch") && window.text().contains("Space to launch"));
    window.tap("escape");
    assert_eq!(window.screen(), Screen::Pause);
}

#[test]
fn a_halfs_keys_can_be_rebound_without_touching_one_players() {
    let cli = Cli::new().with(MODES);
    let mut window = cli.title("pair");
    window.choose("Settings/Controls/Left keys: launch");
    window.tap("pad_south");
    assert_contains(&window.text(), "must be a key on the keyboard");
    window.choose("Left keys: launch");
    window.tap("enter");
    assert_contains(&window.text(), "Enter was set for “Right keys: launch”, which now has Space.");

    let mut window = together(&cli, "pair", 2);
    window.tap("space enter");
    assert_eq!(window.occupants(), ["Right keys", "Left keys"]);
    let mut alone = cli.play("pair");
    alone.tap("space");
    assert!(alone.has_a_moving_ball());
}

#[test]
fn an_analogue_action_follows_a_trigger_or_a_stick_and_a_key_gives_all_or_nothing() {
    let cli = Cli::new().with(&format!("{MODES} {LEAN_METER}"));
    let mut window = together(&cli, "pair", 2);
    window.tap("pad_south space space");
    window.use_pad(0, PadEvent::Trigger("pad_r2", 0.56), SIZE);
    window.pass(0.1);
    assert_contains(&window.text(), "50/0%");
    window.press("r", SIZE);
    window.use_pad(0, PadEvent::Trigger("pad_r2", 0.0), SIZE);
    window.pass(0.1);
    assert_contains(&window.text(), " 0/100%");

    let mut window = cli.title("pair");
    window.choose("Settings/Controls/Lean");
    window.use_pad(0, PadEvent::RightStick(Vec2::NEG_X), SIZE);
    let mut alone = cli.play("pair");
    alone.use_pad(2, PadEvent::RightStick(Vec2::new(-0.34, 0.5)), SIZE);
    alone.pass(0.1);
    assert_contains(&alone.text(), " 25%");
}

#[test]
fn one_player_gets_the_vertical_only_in_a_game_that_can_use_it() {
    let inputs_recorded = |script: &str| {
        let cli = Cli::new().with(script);
        let program = cli.program(options("arena"), Opening::Game);
        let mut window = TestWindow::new(Program { record: Some(cli.path("game.replay")), ..program });
        for y in 0..200 {
            window.point_at(Vec2::new(640.0, 100.0 + 2.37 * y as f32), SIZE);
            window.advance(0.01, SIZE);
        }
        let score = window.score();
        window.quit();
        (score, std::fs::metadata(cli.path("game.replay")).unwrap().len())
    };
    let reader = "game.rule('r', { modes = { 'arena' }, on = { tick = function(ctx)
        if (ctx:input().y or 0) > 300 then ctx:add_score(1) end end } })";
    let ((_, plain), (points, reading)) = (inputs_recorded(""), inputs_recorded(reader));
    assert!(points > 0 && reading > plain + 600, "{points} points; {plain} and {reading} bytes");

    let sideways = "game.mode('arena', { closed = true, paddles = { { track = 'left' } },
        next_level = function() return { bricks = '1' } end })";
    let mut window = Cli::new().with(sideways).play("arena");
    assert_eq!(window.moved_by(|window| window.hold("w")), [0]);
    let low = window.layout().across_field(0.5, 0.75);
    window.point_at(low, SIZE);
    window.pass(1.0);
    assert!((window.paddles()[0].y - 450.0).abs() < 0.01);
    window.swipe(&[Vec2::new(600.0, 400.0), Vec2::new(600.0, 300.0)]);
    assert!(window.paddles()[0].y < 440.0);
}

#[test]
fn cards_are_picked_only_by_the_seat_that_is_offered_them() {
    let mut window = four_rivals(&Cli::new().with(MODES));
    window.tap("c");
    window.pass(1.0);
    assert_contains(&window.text(), "A D and Space, or a number");
    assert_contains(&window.text(), "Player 1 chooses");
    window.tap("right enter");
    window.click(Vec2::new(870.0, 360.0));
    window.tap_pad(1, "pad_south");
    assert_eq!(window.scores(), [0; 4]);
    window.tap("d space");
    assert_eq!(window.scores(), [2, 0, 0, 0]);

    window.tap_pad(1, "pad_r1");
    window.pass(1.0);
    window.tap("1 space");
    ["pad_right", "pad_right", "pad_south"].into_iter().for_each(|button| window.tap_pad(1, button));
    assert_eq!(window.scores(), [2, 0, 0, 3]);
}

#[test]
fn only_the_pad_whose_paddle_is_hit_rumbles() {
    let drop = "game.rule('drop', { modes = { 'pair' }, on = { level_started = function(ctx)
        ctx:spawn_ball{ x = 430, y = 120, angle = 0 } end } })";
    let mut window = two_pads(&Cli::new().with(&format!("{MODES} {drop}")));
    window.pass(0.4);
    assert_eq!(window.take_rumbles(), [(1, 0.3)]);
    assert_eq!(window.take_rumbles(), []);
}

#[test]
fn a_lost_pad_holds_the_game_until_it_or_another_player_takes_its_seat() {
    let mut window = two_pads(&Cli::new().with(MODES));
    window.use_pad(5, PadEvent::Plugged(false), SIZE);
    assert_eq!(window.screen(), Screen::Game);
    window.use_pad(1, PadEvent::Stick(Vec2::X), SIZE);
    window.use_pad(1, PadEvent::Plugged(false), SIZE);
    assert_contains(&window.text(), "Player 2's gamepad is gone");
    let tick = window.stage.session.world().tick;
    window.tap_pad(0, "pad_south");
    window.tap("escape escape");
    window.pass(1.0);
    assert_eq!(window.occupants(), ["Gamepad 1", "Unplugged"]);
    assert_eq!(window.stage.session.world().tick, tick);

    window.use_pad(1, PadEvent::Plugged(true), SIZE);
    assert_eq!(window.occupants(), ["Gamepad 1", "Gamepad 2"]);
    assert_eq!(window.moved_by(|window| window.tap_pad(1, "pad_south")), [0; 0]);
    assert_eq!(window.screen(), Screen::Game);

    window.use_pad(0, PadEvent::Plugged(false), SIZE);
    window.tap("enter enter");
    assert_eq!(window.moved_by(|window| window.hold("left")), [0]);
    window.use_pad(1, PadEvent::Plugged(false), SIZE);
    window.tap("up right down enter");
    assert_contains(&window.text(), "Bot 2");
}

#[test]
fn a_game_of_rivals_names_its_winner_is_recorded_and_is_played_again_in_the_same_seats() {
    let cli = Cli::new().with(MODES);
    let mut window = together(&cli, "rivals", 2);
    window.tap("enter space space e l l f");
    window.pass(3.0);
    assert_contains(
        &window.text(),
        "Player 1 wins! Player 1 200 Winner Right keys Player 2 100 0 returns Left keys",
    );
    assert_eq!(window.profile.scores.tables().count(), 0);
    let seats = &cli.json(0, "replay game.replay --verify --json")[0]["seats"];
    assert_eq!([&seats[0]["score"], &seats[1]["score"]], [200, 100]);

    window.choose("Watch the replay");
    window.wait_for_text("✓ Verified");
    window.tap("escape");
    window.choose("Play again");
    window.tap("e");
    assert_eq!(window.scores(), [0, 100]);
}

#[test]
fn a_saved_game_asks_people_to_take_their_seats_again_and_keeps_its_bots() {
    let cli = Cli::new().with(MODES);
    let mut window = together(&cli, "rivals", 3);
    window.tap("space enter up right right down space e l l");
    let (hash, scores) = (window.stage.session.hash(), window.scores());
    window.quit();

    let mut window = cli.title("rivals");
    window.choose("Saved games");
    assert_contains(&window.text(), "3 together");
    window.choose("rivals/Continue");
    assert_eq!(window.occupants(), ["Free", "Free", "Expert bot"]);
    assert_eq!((window.stage.session.hash(), &scores[..2]), (hash, &[100, 200][..]));
    window.tap("pad_south space space pad_west");
    assert_eq!(window.scores()[..2], [200, 200]);
}

#[test]
fn choosing_back_leaves_the_page_of_seats_without_taking_one() {
    let cli = Cli::new().with(MODES);
    for keys in ["down enter", "pad_down pad_south"] {
        let mut window = cli.title("rivals");
        window.choose("Play");
        window.tap(keys);
        assert_eq!(window.screen(), Screen::Title, "{keys}");
        window.choose("Play");
        assert_eq!(window.occupants(), ["Free"; 4]);
    }
}

#[test]
fn a_mode_has_its_own_words_for_a_level_and_a_score_and_a_save_lists_each_rivals() {
    let cli = Cli::new()
        .with(&format!("{MODES} game.patch('rivals', {{ level_label = 'Bout', score_label = 'Coins' }})"));
    let mut window = together(&cli, "rivals", 2);
    window.tap("space enter space e l l");
    for text in ["Bout 1", "Coins 100", "Coins 200"] {
        assert_contains(&window.text(), text);
    }
    window.quit();

    let mut window = cli.title("rivals");
    assert_contains(&window.text(), "rivals  ·  Bout 1");
    window.choose("Saved games");
    assert_contains(&window.text(), "Bout 1  ·  Coins: 100 – 200");
}

#[test]
fn the_duel_counts_rounds_and_wins_in_the_players_language() {
    for (language, words) in [("en", ["Round 1", "Wins 0"]), ("es", ["Ronda 1", "Victorias 0"])] {
        let cli = Cli::new().with(MODES);
        cli.write_settings(format!("player.language = '{language}'"));
        let options = Options { mode: "base:duel".to_owned(), ..Options::default() };
        let mut window = TestWindow::with_seats(cli.program(options, Opening::Game), 2);
        window.tap("space enter space escape");
        words.iter().for_each(|text| assert_contains(&window.text(), text));
    }
}

#[test]
fn the_prompts_of_paddles_in_corners_do_not_run_into_each_other() {
    let corners = "game.patch('rivals', { paddles = {
        { track = 'line', from = { 100, 400 }, to = { 300, 600 } },
        { track = 'line', from = { 500, 600 }, to = { 700, 400 } } } })";
    let cli = Cli::new().with(&format!("{MODES} {corners}"));
    cli.write_settings("player.language = 'es'\naccessibility.text_size = 150");
    let mut window = together(&cli, "rivals", 2);
    window.tap("space enter space");
    assert_contains(&window.text(), "Espacio para lanzar");
    let size = UVec2::new(800, 600);
    let found = faults(&mut Fonts::default(), &window.frame(size), size, 6.0);
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn rivals_are_reminded_of_their_keys_as_each_level_starts() {
    let clear = "game.rule('clear', { modes = { 'rivals' }, on = {
        action_pressed = function(ctx) ctx:clear_level() end } })";
    let mut window = together(&Cli::new().with(&format!("{MODES} {clear}")), "rivals", 2);
    window.tap("space enter space");
    window.pass(9.0);
    assert!(!window.text().contains("A D: Move"));
    window.tap("e");
    window.pass(5.0);
    assert_eq!(window.stage.session.world().level, 2);
    assert_contains(&window.text(), "A D: Move");
}

#[test]
fn a_team_has_a_table_of_its_own_in_which_no_game_with_a_bot_ranks() {
    let cli = Cli::new().with(MODES);
    let mut window = together(&cli, "pair", 2);
    window.tap("space enter enter e l l");
    assert_eq!((window.text().matches("300").count(), window.text().matches("Lives").count()), (1, 1));
    window.lose_by("f");
    assert_contains(&window.text(), "300 points Level 1  ·  No. 1");

    // A bot has the second seat only until the game is saved.
    window.choose("Play again");
    window.tap("e escape");
    window.choose("Change seats");
    window.tap("w d d d d s space escape");
    window.choose("Change seats");
    assert_eq!(window.occupants(), ["Left keys", "Expert bot"]);
    window.tap("w d d s space");
    window.quit();
    let mut window = cli.title("pair");
    window.tap("enter space enter space");
    window.lose_by("f");
    assert_contains(&window.text(), "100 points");

    let mut window = cli.title("pair");
    window.choose("High scores");
    assert_contains(&window.text(), "No scores yet");
    window.choose("Players");
    assert_contains(&window.text(), "2 together");
    assert_eq!(window.labels().iter().filter(|label| label.contains("Anonymous")).count(), 1);
    window.choose("Anonymous/Verify");
    window.wait_for_text("✓ Verified");
}

#[test]
fn the_hud_and_the_pages_of_seats_can_be_read_on_any_field_and_in_any_window() {
    let mut fonts = Fonts::default();
    let busy = "game.rule('busy', { modes = { 'rivals' }, on = { level_started = function(ctx)
        for seat = 1, #ctx:seats() do
            ctx:act_for(seat)
            ctx:add_score(12345 * seat)
            for _, id in ipairs{ 'wide', 'laser', 'double_points' } do ctx:grant('base:' .. id) end
        end
        ctx:hud('Round', '2 / 3') end } })";
    for (field, seats, language, text_size) in [
        ("800, height = 600", 4, "es", 150),
        ("1200, height = 500", 2, "en", 100),
        ("700, height = 700", 3, "es", 100),
    ] {
        let resized = format!("game.patch('rivals', {{ lives = 4, field = {{ width = {field} }} }})");
        let cli = Cli::new().with(&format!("{MODES} {busy} {resized}"));
        cli.write_settings(format!("player.language = '{language}'\naccessibility.text_size = {text_size}"));
        let mut window = together(&cli, "rivals", seats);
        let mut check = |window: &TestWindow| {
            for size in [UVec2::new(800, 600), SIZE, UVec2::new(2560, 1080), UVec2::new(900, 1200)] {
                let mut frame = window.frame(size);
                // Each layer is checked in turn, from the top.
                while frame.layers[1..].iter().any(|layer| layer.labels.len() > 3) {
                    let found = faults(&mut fonts, &frame, size, 8.0);
                    assert!(found.is_empty(), "{:?}, {seats} seats, {size}: {found:#?}", window.screen());
                    frame.layers.pop();
                }
            }
        };
        ["space", "enter", "pad_south", "mouse_left"][..seats].iter().for_each(|key| window.tap(key));
        check(&window);
        window.tap("space");
        assert_contains(&window.text(), if language == "en" { "24,690" } else { "24.690" });
        check(&window);
        window.let_a_bot_play(Skill::Expert, 60, false);
        window.prepare_screenshot(Screen::Results).unwrap();
        check(&window);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn in_a_real_window_one_seat_plays_on_keys_and_one_on_the_mouse() {
    let reporter = "game.rule('reporter', { modes = { 'rivals' }, state = { said = {} }, on = {
        tick = function(ctx) for seat = 1, 2 do
            local x = ctx:paddle(seat).x
            local line = ('seat %d is %s'):format(seat, x < 150 and 'left' or x > 650 and 'right' or 'central')
            if ctx.state.said[seat] ~= line and ctx.tick > 1 then print(line) ctx.state.said[seat] = line end
        end end } })";
    let mut desktop = crate::support::desktop::Desktop::new();
    desktop.cli = desktop.cli.with(&format!("{MODES} {reporter}"));
    desktop.launch(desktop.command("play --mode t:rivals --record game.replay"));
    desktop.wait_for_new_frame();
    desktop.xdotool("key space mousemove 640 30 click 1 key space");
    desktop.wait_for_log("seat 2 is central", 1);

    desktop.xdotool("keydown a");
    desktop.wait_for_log("seat 1 is left", 1);
    desktop.xdotool("keyup a mousemove 1060 300");
    desktop.wait_for_log("seat 2 is right", 1);
    desktop.xdotool("click 3 key f");
    crate::support::eventually("the game to end", || {
        let output = desktop.cli.command("replay game.replay --verify --json").output().unwrap();
        serde_json::from_slice::<serde_json::Value>(&output.stdout).ok().filter(|line| line["winner"] == 2)
    });
    desktop.terminate();
    desktop.wait_for_exit();
    let seats = &desktop.cli.json(0, "replay game.replay --verify --json")[0]["seats"];
    assert_eq!([&seats[0]["score"], &seats[1]["score"]], [0, 100]);
}
