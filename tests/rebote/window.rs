//! The real window, driven by real key and mouse events and judged by its pixels.
#![cfg(target_os = "linux")]

use std::fs;

use rebote::app::{Opening, Program};
use rebote::store::{Scores, Table};
use rebote::ui::Screen;

use crate::support::desktop::Desktop;
use crate::support::window::TestWindow;
use crate::support::{base, edited, eventually, options, pack, write_files};

/// How many pixels a field unit takes in a window of 1280 × 720.
const PIXELS_PER_UNIT: f32 = 680.0 / 600.0;
const PADDLE_ROW: usize = 658;

impl Desktop {
    /// The paddle's centre in pixels, and its width in field units.
    fn paddle(&self) -> Option<(f32, f32)> {
        let row = self.row(PADDLE_ROW);
        // Brightness is measured against the row's brightest pixel, so the paddle is found when a pause dims it.
        let brightest = row[190..1090].iter().map(|pixel| pixel[2]).max().filter(|&level| level > 120)?;
        let lit: Vec<_> =
            (190..1090).filter(|&x| f32::from(row[x][2]) > 0.6 * f32::from(brightest)).collect();
        // A pause can stop the ball on this row too, so the paddle is the widest group of lit pixels.
        let lit = lit.chunk_by(|left, right| right - left < 20).max_by_key(|group| group.len())?;
        let (left, right) = (lit[0] as f32, lit[lit.len() - 1] as f32);
        Some(((left + right) / 2.0, (right - left) / PIXELS_PER_UNIT))
    }

    #[track_caller]
    fn wait_for_paddle(&self, what: &str, wanted: impl Fn(f32, f32) -> bool) {
        eventually(what, || self.paddle().filter(|&(x, width)| wanted(x, width)));
    }

    fn shows_an_error(&self) -> bool {
        self.row(17).iter().filter(|[red, green, _]| *red > 200 && *green < 140).count() > 600
    }

    /// A card is known by the colour of its margins, which are opaque.
    fn shows_a_card(&self) -> bool {
        let row = self.row(360);
        [380, 900]
            .iter()
            .all(|&x| row[x].iter().zip([11, 14, 28]).all(|(found, panel)| found.abs_diff(panel) <= 1))
    }

    /// Clicks rows of a screen, with `/` between them. A game with no window says where they are.
    fn click(&self, screen: Screen, labels: &str) {
        let program = self.cli.program(options("campaign"), Opening::Game);
        let mut twin = TestWindow::new(Program { home: self.cli.home().read_only(), ..program });
        twin.stage.session.edit_world(|world| world.score = 1_000_000);
        twin.prepare_screenshot(screen).unwrap();
        for at in labels.split('/').map(|label| twin.area_of(label).at(0.3, 0.5)) {
            self.xdotool(&format!("mousemove {:.0} {:.0} click 1", at.x, at.y));
        }
    }

    /// The ticks that the person has played since the game was started.
    fn ticks_played(&self) -> Vec<u64> {
        self.log().lines().filter_map(|line| line.strip_prefix("played\t")?.parse().ok()).collect()
    }
}

#[test]
fn a_person_plays_with_keys_and_mouse_and_edits_a_power_up_live() {
    let mut desktop = Desktop::new();
    let checkout = desktop.cli.0.path().to_owned();
    write_files(&checkout, &base());
    let script = "game.patch('wide', { duration = 'run' }) game.patch('drops', { disabled = true })
        game.rule('gift', { modifiers = { floor = { add = 1 } }, on = {
            game_started = function(ctx) ctx:grant('wide') end,
            brick_broken = function() print('a brick broke') end } })";
    write_files(&checkout.join("t"), &pack("t", &[("scripts/init.lua", script)]));
    let save_wide =
        |factor: &str| write_files(&checkout, &edited(&base(), "scripts/powerups/wide.lua", "1.5", factor));
    desktop.launch(desktop.command("play --pack t --seed 1 --record game.replay"));
    desktop.wait_for_paddle("the first frame", |_, width| (width - 162.0).abs() < 8.0);
    assert_eq!(desktop.log().lines().collect::<Vec<_>>(), ["No sound device, so the game is silent."]);

    desktop.xdotool("keydown Left");
    desktop.wait_for_paddle("the paddle to go left", |x, _| x < 290.0);
    desktop.xdotool("keyup Left keydown d");
    desktop.wait_for_paddle("the paddle to go right", |x, _| x > 990.0);
    desktop.xdotool("keyup d mousemove 500 400");
    desktop.wait_for_paddle("the paddle to follow the mouse", |x, _| (x - 500.0).abs() < 3.0);
    desktop.xdotool("click 1");
    desktop.wait_for_log("a brick broke", 1);

    save_wide("3");
    desktop.wait_for_paddle("the edit to show", |_, width| (width - 324.0).abs() < 8.0);

    save_wide("= oops");
    eventually("the error to show", || desktop.shows_an_error().then_some(()));
    desktop.wait_for_log("scripts/powerups/wide.lua:11", 1);
    desktop.xdotool("mousemove 700 400");
    desktop.wait_for_paddle("the old rules to go on", |x, width| {
        (x - 700.0).abs() < 3.0 && (width - 324.0).abs() < 8.0
    });

    // A designer who is typing has the focus elsewhere, which pauses the game.
    desktop.xdotool(&format!("windowunmap --sync {0} windowmap --sync {0}", desktop.window));
    eventually("the pause card", || desktop.shows_a_card().then_some(()));
    save_wide("2");
    desktop.wait_for_paddle("the edit to show while paused", |_, width| (width - 216.0).abs() < 8.0);
    assert!(!desktop.shows_an_error() && desktop.shows_a_card());

    desktop.xdotool(&format!("windowfocus --sync {} key q", desktop.window));
    desktop.wait_for_exit();
    assert_eq!(desktop.log().matches("Reloaded").count(), 2, "{}", desktop.log());
    let game = &desktop.cli.json(0, "replay game.replay --verify --json")[0];
    assert!(game["score"].as_i64().unwrap() > 0 && game["lives"] == 3, "{game}");
}

#[test]
fn an_edit_that_arrives_just_before_the_last_frame_of_a_pause_is_shown() {
    let mut desktop = Desktop::new();
    let folder = desktop.cli.path("t");
    let save = |script: &str| write_files(&folder, &pack("t", &[("scripts/init.lua", script)]));
    save("game.patch('campaign', { stats = { paddle_width = 150 } })");
    desktop.launch(desktop.command("play --pack t"));
    desktop.wait_for_paddle("the first frame", |_, width| (width - 150.0).abs() < 8.0);
    desktop.xdotool("key Escape");
    eventually("the pause card", || desktop.shows_a_card().then_some(()));
    desktop.wait_for_last_frame();

    // The endless loop holds the window up, so the next edit and the frame with the error fall due together.
    save("print('looping') local list = {} while true do table.insert(list, 1, 0) end");
    desktop.wait_for_log("looping", 1);
    save("game.patch('campaign', { stats = { paddle_width = 250 } })");
    desktop.wait_for_paddle("the edit to show", |_, width| (width - 250.0).abs() < 8.0);
}

#[test]
fn from_the_title_enter_and_space_start_a_ball_on_opengl_at_a_high_display_scale() {
    let mut desktop = Desktop::new();
    let script = "game.rule('r', { on = { ball_launched = function(ctx) print('launched in game', ctx.tick > 1) end } })";
    write_files(&desktop.cli.path("t"), &pack("t", &[("scripts/init.lua", script)]));
    let mut command = desktop.command("--pack t");
    command.env("WGPU_BACKEND", "gl").env("WINIT_X11_SCALE_FACTOR", "1.5");
    desktop.launch(command);
    desktop.xdotool(&format!("windowsize --sync {} 1280 720", desktop.window));
    desktop.wait_for_log("launched in game\tfalse", 1);
    desktop.xdotool("key Return mousemove 900 300");
    desktop.wait_for_paddle("the paddle to be under the pointer", |x, _| (x - 900.0).abs() < 3.0);
    desktop.xdotool("key space");
    desktop.wait_for_log("launched in game\ttrue", 1);
}

#[test]
fn a_replay_is_shown_in_the_window() {
    let mut desktop = Desktop::new();
    fs::write(desktop.cli.path("one.toml"), "bricks = '11111'").unwrap();
    let script = "game.rule('r', { on = { game_over = function(_, event) print('won', event.won) end } }) game.patch('campaign', { stats = { ball_speed = 2000 } })";
    write_files(&desktop.cli.path("t"), &pack("t", &[("scripts/init.lua", script)]));
    desktop.cli.expect(0, "sim --pack t --levels one.toml --one-level --record game.replay");
    desktop.launch(desktop.command("replay game.replay"));
    desktop.wait_for_log("won\ttrue", 1);
    desktop.xdotool("key q");
    desktop.wait_for_exit();
}

#[test]
fn a_zip_dropped_on_the_title_is_installed_and_played_with_its_own_key() {
    let mut desktop = Desktop::new();
    desktop.cli.expect(0, "new dropped");
    let script = "game.rule('echo', { on = { action_pressed = function(ctx, event) print(ctx.mode, event.action) end } })";
    fs::write(desktop.cli.path("dropped/scripts/definitions/echo.lua"), script).unwrap();
    desktop.cli.expect(0, "pack dropped --out dropped.zip");
    fs::write(desktop.cli.path("junk.zip"), "junk").unwrap();
    desktop.launch(desktop.command(""));

    desktop.drop_file(&desktop.cli.path("junk.zip"));
    eventually("the refusal to show", || desktop.shows_an_error().then_some(()));
    desktop.drop_file(&desktop.cli.path("dropped.zip"));
    desktop.wait_for_log("Installed Dropped 0.1.0", 1);
    desktop.xdotool("key Return z");
    desktop.wait_for_log("dropped:arcade\tdropped:zap", 1);
    assert_eq!(desktop.cli.json(0, "list --json")[1]["id"], "dropped");
}

/// Goes from the title through a game, a quit and a resume to a signed score. `act` takes each step on one device.
fn play_quit_resume_and_sign(name: &str, act: impl Fn(&Desktop, &str)) {
    // The bot behind the title launches in the first tick, and a person later. The left wall ends their game.
    let script = "game.rule('r', { modifiers = { floor = { add = 1 } }, on = {
        ball_launched = function(ctx) ctx.state.person = ctx.tick > 1 end,
        tick = function(ctx)
            if ctx.state.person then
                ctx:add_score(1)
                print('played', ctx.tick)
                if ctx:paddle().x < 100 then ctx:end_game('lost') end
            end
        end } })";
    let mut desktop = Desktop::new();
    write_files(&desktop.cli.home().packs().join("t"), &pack("t", &[("scripts/init.lua", script)]));
    desktop.launch(desktop.command(""));
    act(&desktop, "start");
    desktop.wait_for_paddle("the game", |_, width| (width - 108.0).abs() < 8.0);
    eventually("the ball", || {
        (desktop.ticks_played().len() >= 30).then_some(()).or_else(|| (act(&desktop, "launch"), None).1)
    });
    act(&desktop, "quit");
    desktop.wait_for_exit();
    let last = desktop.ticks_played().pop().unwrap();

    desktop.launch(desktop.command(""));
    act(&desktop, "resume");
    assert_eq!(eventually("the game to go on", || desktop.ticks_played().first().copied()), last + 1);
    act(&desktop, "lose");
    eventually("the results", || {
        (desktop.cli.path("home/scores.json").exists() && desktop.shows_a_card()).then_some(())
    });
    act(&desktop, "sign");
    let table = Table {
        levels: None,
        mode: "base:campaign".to_owned(),
        settings: [("base:difficulty".to_owned(), "normal".to_owned())].into(),
    };
    let score = eventually(name, || {
        let scores = desktop.cli.home().read::<Scores>(&mut Vec::new());
        scores.ranked(&table).into_iter().find(|score| score.name == name).cloned()
    });
    let replay = desktop.cli.home().replay_of(&score.id);
    assert_eq!(
        desktop.cli.json(0, &format!("replay {} --verify --json", replay.display()))[0]["score"],
        score.score
    );
}

#[test]
fn the_keyboard_alone_plays_quits_resumes_and_signs_a_score() {
    play_quit_resume_and_sign("Mia Q", |desktop, step| {
        desktop.xdotool(match step {
            "start" => "key Return",
            "launch" => "key space",
            "quit" => "key Escape Up Return",
            "resume" => "key Return Return",
            "lose" => "keydown a",
            _ => "keyup a key Return M i a x BackSpace space Q Return",
        })
    });
}

#[test]
fn the_mouse_alone_plays_quits_resumes_and_signs_a_score() {
    play_quit_resume_and_sign("Añ", |desktop, step| match step {
        "start" => {
            desktop.click(Screen::Title, "Play");
            desktop.xdotool("mousemove 640 400");
        }
        "launch" => desktop.xdotool("mousemove 640 300 click 1"),
        "quit" => {
            desktop.xdotool("click 3");
            desktop.click(Screen::Pause, "Save and quit");
        }
        "resume" => {
            desktop.click(Screen::Title, "Continue");
            desktop.click(Screen::Pause, "Play on");
        }
        "lose" => desktop.xdotool("mousemove 10 300"),
        _ => {
            desktop.click(Screen::Results, "Sign your score");
            desktop.click(Screen::Name, "A/abc/Ñ/Done");
        }
    });
}

#[test]
fn the_pointer_is_grabbed_in_play_even_after_a_refusal_and_released_in_menus() {
    let mut desktop = Desktop::new();
    let script = "game.rule('r', { on = { ball_launched = function() print('launched') end } })";
    write_files(&desktop.cli.path("t"), &pack("t", &[("scripts/init.lua", script)]));
    desktop.launch(desktop.command("play --pack t"));
    desktop.xdotool(&format!("windowsize --sync {} 900 600", desktop.window));
    let escapes = |wanted: bool| {
        desktop.xdotool("mousemove 400 300 mousemove_relative 700 0");
        (desktop.try_xdotool("getmouselocation")?.starts_with("x:1100 ") == wanted).then_some(())
    };
    eventually("the grab", || escapes(false));
    desktop.xdotool("key Escape");
    eventually("the release", || escapes(true));

    let other_program = desktop.grab_pointer();
    desktop.xdotool("key Escape space");
    desktop.wait_for_log("launched", 1);
    assert!(escapes(true).is_some());
    drop(other_program);
    eventually("the second grab", || escapes(false));
}

#[test]
fn the_window_fits_a_monitor_of_1080p_at_150_percent() {
    let mut desktop = Desktop::with_screen("1920x1080");
    let mut command = desktop.command("");
    command.env("WINIT_X11_SCALE_FACTOR", "1.5");
    desktop.launch(command);
    let geometry = desktop.try_xdotool(&format!("getwindowgeometry {}", desktop.window)).unwrap();
    assert!(geometry.ends_with("1547x870"), "{geometry}");
}

#[test]
fn on_a_german_keyboard_the_key_that_is_printed_y_plays_again() {
    let mut desktop = Desktop::new();
    let script = "game.action('again', { keys = { 'y' } })
        game.rule('r', { on = {
            game_started = function() print('a game started') end,
            ball_launched = function(ctx) ctx:end_game('lost') end,
            game_over = function(ctx) ctx:set_ending({ again = 'again' }) print('it ended') end } })";
    write_files(&desktop.cli.path("t"), &pack("t", &[("scripts/init.lua", script)]));
    desktop.set_keyboard_layout("de");
    desktop.launch(desktop.command("play --pack t"));
    desktop.xdotool("key space");
    desktop.wait_for_log("it ended", 1);
    let started = desktop.log().matches("a game started").count();
    // This is the place of Z on a US keyboard.
    desktop.xdotool("key 52");
    desktop.wait_for_log("a game started", started + 1);
}
