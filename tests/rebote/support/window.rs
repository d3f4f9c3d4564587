//! The whole game with no window, played through injected events.

use std::ops::{Deref, DerefMut};
use std::path::Path;

use glam::{UVec2, Vec2};
use rebote::app::{Live, Opening, Program, Touch};
use rebote::pack::{Library, Source};
use rebote::render::{Gpu, Image};
use rebote::scene::Layout;
use rebote::session::Options;
use rebote::store::{Home, setting};
use rebote::ui::{Area, PageLayout, Screen, Style};

use super::{Cli, eventually, options, scripted, write_files};

pub const SIZE: UVec2 = UVec2::new(1280, 720);

/// A script for the arena, in which X is worth 100 points, and Z loses a life.
pub const CHEATS: &str = "game.action('earn', { name = 'Earn', keys = { 'x' }, modes = { 'arena' } })
    game.action('fall', { name = 'Fall', keys = { 'z' }, modes = { 'arena' } })
    game.rule('cheats', { modes = { 'arena' }, on = { action_pressed = function(ctx, event)
        if event.action == 't:earn' then ctx:add_score(100) else ctx:lose_life() end end } })";

/// A `Live`, with the gestures of a player.
pub struct TestWindow(Live);

impl From<Live> for TestWindow {
    fn from(live: Live) -> Self {
        Self(live)
    }
}

impl Deref for TestWindow {
    type Target = Live;

    fn deref(&self) -> &Live {
        &self.0
    }
}

impl DerefMut for TestWindow {
    fn deref_mut(&mut self) -> &mut Live {
        &mut self.0
    }
}

impl Cli {
    pub fn home(&self) -> Home {
        Home::at(self.path("home"))
    }

    /// Installs the pack `t`, with this script and the arena.
    pub fn with(self, script: &str) -> Self {
        write_files(&self.home().packs().join("t"), &scripted(script)[1]);
        self
    }

    pub fn write_settings(&self, text: impl AsRef<[u8]>) {
        self.home().write(&self.home().settings_path(), text.as_ref()).unwrap();
    }

    /// A program with every installed pack.
    pub fn program(&self, options: Options, opening: Opening) -> Program {
        let installed = Library::at(self.home().packs()).list().into_iter().filter(|pack| pack.pack.is_ok());
        Program {
            sources: [Source::Embedded]
                .into_iter()
                .chain(installed.map(|pack| Source::at(&pack.path)))
                .collect(),
            kept_on: Vec::new(),
            options,
            keep_seed: true,
            record: None,
            opening,
            home: self.home(),
            language: None,
            system_language: "en-GB".to_owned(),
        }
    }

    pub fn title(&self, mode: &str) -> TestWindow {
        TestWindow::new(self.program(options(mode), Opening::Title))
    }

    pub fn play(&self, mode: &str) -> TestWindow {
        TestWindow::new(self.program(options(mode), Opening::Game))
    }
}

impl TestWindow {
    pub fn new(program: Program) -> Self {
        Self(Live::new(program).unwrap())
    }

    /// As `--seats` opens it.
    pub fn with_seats(program: Program, seats: usize) -> Self {
        Self(Live::with_seats(program, Some(seats)).unwrap())
    }

    /// Presses and releases each of these keys in turn. They have spaces between them.
    pub fn tap(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.press(key, SIZE);
            self.release(key);
            self.advance(0.05, SIZE);
        }
    }

    pub fn pass(&mut self, seconds: f64) {
        (0..(10.0 * seconds).round() as u32).for_each(|_| self.advance(0.1, SIZE));
    }

    /// Every word on screen.
    pub fn text(&self) -> String {
        let frame = self.frame(SIZE);
        frame
            .layers
            .iter()
            .flat_map(|layer| &layer.labels)
            .map(|label| label.text.as_str())
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Waits for something that is done in the background to show on screen. No game time passes.
    #[track_caller]
    pub fn wait_for_text(&mut self, text: &str) {
        eventually(text, || {
            self.advance(0.0, SIZE);
            self.text().contains(text).then_some(())
        });
    }

    /// The label of each row of the menu.
    pub fn labels(&self) -> Vec<String> {
        let (rules, page) = (self.stage.session.game().rules.clone(), self.page().expect("a menu"));
        page.rows.iter().map(|row| rules.translations.localise(&row.label, &self.language())).collect()
    }

    #[track_caller]
    fn row(&self, label: &str) -> usize {
        let labels = self.labels();
        let found = labels
            .iter()
            .position(|own| own == label)
            .or_else(|| labels.iter().position(|own| own.contains(label)));
        found.unwrap_or_else(|| panic!("no `{label}` in {labels:?}"))
    }

    /// Moves to a row by pressing `down`, and in a list the other directions of the same device too.
    #[track_caller]
    pub fn go_to(&mut self, label: &str, down: &str) {
        let row = self.row(label);
        for _ in 0..self.labels().len() {
            let (page, rows) = (self.page().unwrap(), self.places().rows);
            let [from, to] =
                [page.selected, row].map(|row| rows.iter().find(|(shown, _)| *shown == row).map(|it| it.1));
            let on_one_line =
                from.zip(to).filter(|(from, to)| (from.corner.y, from.size) == (to.corner.y, to.size));
            let way = match on_one_line {
                _ if page.selected == row => return,
                _ if page.style != Style::List => "down",
                Some((from, to)) if to.corner.x < from.corner.x => "left",
                Some(_) => "right",
                None if row < page.selected => "up",
                None => "down",
            };
            self.tap(&down.replace("down", way));
        }
        panic!("`{label}` cannot be reached");
    }

    /// Picks each of these rows in turn, with `/` between, by the keyboard.
    #[track_caller]
    pub fn choose(&mut self, labels: &str) {
        for label in labels.split('/') {
            self.go_to(label, "down");
            self.tap("enter");
        }
    }

    pub fn layout(&self) -> Layout {
        Layout::new(
            SIZE,
            self.stage.session.world().field(),
            self.profile.settings.factor(setting::TEXT_SIZE),
        )
    }

    pub fn places(&self) -> PageLayout {
        PageLayout::of(&self.page().unwrap(), &self.layout())
    }

    #[track_caller]
    pub fn area_of(&self, label: &str) -> Area {
        let row = self.row(label);
        self.places().rows.into_iter().find(|(shown, _)| *shown == row).expect("the row to be in view").1
    }

    pub fn click(&mut self, pixel: Vec2) {
        self.point_at(pixel, SIZE);
        self.tap("mouse_left");
    }

    /// Puts a finger down on the first of these pixels, and lifts it from the last.
    pub fn swipe(&mut self, path: &[Vec2]) {
        self.touch(7, Touch::Down, path[0], SIZE);
        path.iter().for_each(|&pixel| self.touch(7, Touch::Moved, pixel, SIZE));
        self.touch(7, Touch::Up, path[path.len() - 1], SIZE);
        self.advance(0.05, SIZE);
    }

    /// Opens a file, as a drop or the file dialog does.
    pub fn open_file(&mut self, path: &Path) {
        let mut renderer = self.assets.renderer(&Gpu::headless().unwrap(), Image::FORMAT).unwrap();
        self.take_file(path, &mut renderer);
    }

    pub fn paddle(&self) -> f32 {
        self.stage.session.world().paddle.center.x
    }

    pub fn score(&self) -> i64 {
        self.stage.session.world().score
    }

    pub fn has_a_moving_ball(&self) -> bool {
        self.screen() == Screen::Game
            && self.stage.session.world().balls.iter().any(|ball| ball.held.is_none())
    }

    /// Earns this many hundreds of points, and then loses the game. It needs [`CHEATS`].
    #[track_caller]
    pub fn finish_with(&mut self, hundreds: usize) {
        (0..hundreds).for_each(|_| self.tap("x"));
        for _ in 0..3 {
            self.tap("z");
            self.pass(1.5);
        }
        assert_eq!(self.screen(), Screen::Results);
    }

    /// Saves and quits, as closing the window does.
    pub fn quit(mut self) {
        self.close().unwrap();
    }
}
