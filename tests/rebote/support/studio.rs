//! The studio with no window: egui gets made-up events, and its widgets are found by their labels.

use std::fs;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, pos2};
use glam::{UVec2, Vec2};
use rebote::app::{Change, Live, Opening, Program};
use rebote::pack::Source;
use rebote::render::{Gpu, Image, Renderer};
use rebote::scene::Layout;
use rebote::studio::PlaybackControls;

use super::{Cli, options, pack, write_files};

const WINDOW: UVec2 = UVec2::new(1280, 720);

pub const SCRIPT: &str = "-- game.tunable('girth', 1) is only a comment
game.brick('ice', { name = 'Ice', color = game.tunable('tint', '#bbeeff') })
game.powerup('zest', { duration = 5, modifiers = { ball_speed = { mul = 2 } } })
game.rule('count', { state = { hits = 0 }, on = { brick_broken = function(ctx, event)
  ctx.state.hits = ctx.state.hits + 1
  event.points = 10
  print('broke', ctx.state.hits)
end }, modes = { 'm' } })
game.mode('m', { closed = true, levels = { 'one', 'two' }, lives = 9, stats = {
  paddle_width = game.tunable( 'girth' , 100 , { min = 40, max = 400 }), -- née 100
} })
";

pub const LEVEL: &str = "# The first
name = 'One' # its name
bricks = '''
  11111111
  1i....i1
''' # the wall

# Ours
[legend]
i = 'ice' # cold
";

/// Writes the pack `t` into a folder of that name.
pub fn write_pack(cli: &Cli) {
    let files =
        [("scripts/init.lua", SCRIPT), ("levels/one.toml", LEVEL), ("levels/two.toml", "bricks = '22'")];
    write_files(&cli.path("t"), &pack("t", &files));
}

pub struct TestStudio {
    pub live: Live,
    pub cli: Cli,
    pub modifiers: Modifiers,
    /// Each text on screen, with its colours.
    pub layouts: Vec<std::sync::Arc<egui::text::LayoutJob>>,
    context: egui::Context,
    pub renderer: Renderer,
    time: f64,
    words: Vec<(String, Rect)>,
}

impl TestStudio {
    pub fn new() -> Self {
        let cli = Cli::new();
        write_pack(&cli);
        Self::with_seats(cli, "m", None)
    }

    /// Opens the studio on a mode of the pack that is in the folder `t`.
    pub fn with_seats(cli: Cli, mode: &str, seats: Option<usize>) -> Self {
        let sources = vec![Source::Embedded, Source::Folder(cli.path("t"))];
        let program = Program { sources, ..cli.program(options(mode), Opening::Studio) };
        let mut live = Live::with_seats(program, seats).unwrap();
        let renderer = live.assets.renderer(&Gpu::headless().unwrap(), Image::FORMAT).unwrap();
        let mut studio = Self {
            live,
            cli,
            modifiers: Modifiers::NONE,
            layouts: Vec::new(),
            context: rebote::studio::context(),
            renderer,
            time: 0.0,
            words: Vec::new(),
        };
        studio.send([]);
        studio
    }

    pub fn deck(&mut self) -> &mut PlaybackControls {
        &mut self.live.studio.as_mut().unwrap().deck
    }

    pub fn tick(&self) -> u64 {
        self.live.stage.session.world().tick
    }

    /// Runs a frame for each event, and two more to let the panels settle. No game time passes.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events.into_iter().map(Some).chain([None, None]) {
            self.time += 0.3;
            let screen = Rect::from_min_max(Pos2::ZERO, pos2(WINDOW.x as f32, WINDOW.y as f32));
            let events = [Event::ModifiersChanged(self.modifiers)].into_iter().chain(event).collect();
            let input =
                RawInput { screen_rect: Some(screen), time: Some(self.time), events, ..RawInput::default() };
            let mut output = self.context.run_ui(input, |ui| self.live.show_studio(ui, &mut self.renderer));
            output.textures_delta.clear();
            self.live.advance(0.0, self.live.viewport(WINDOW));
            self.layouts.clear();
            self.words = output
                .shapes
                .into_iter()
                .filter_map(|clipped| match clipped.shape {
                    Shape::Text(text) => {
                        self.layouts.push(text.galley.job.clone());
                        Some((text.galley.text().to_owned(), text.galley.rect.translate(text.pos.to_vec2())))
                    }
                    _ => None,
                })
                .collect();
        }
    }

    pub fn pass(&mut self, seconds: f64) {
        (0..(20.0 * seconds).round() as u32)
            .for_each(|_| self.live.advance(0.05, self.live.viewport(WINDOW)));
        self.send([]);
    }

    pub fn text(&self) -> String {
        self.words.iter().map(|(words, _)| format!("{words}\n")).collect()
    }

    #[track_caller]
    pub fn find(&self, label: &str) -> Pos2 {
        let exact = self.words.iter().rfind(|(words, _)| words == label);
        exact
            .or_else(|| self.words.iter().rfind(|(words, _)| words.contains(label)))
            .unwrap_or_else(|| panic!("no `{label}` in:\n{}", self.text()))
            .1
            .center()
    }

    pub fn drag(&mut self, button: PointerButton, path: &[Pos2]) {
        let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: self.modifiers };
        let moves = path.iter().map(|&pos| Event::PointerMoved(pos));
        let events: Vec<_> = moves
            .clone()
            .take(1)
            .chain([press(path[0], true)])
            .chain(moves)
            .chain([press(path[path.len() - 1], false)])
            .collect();
        self.send(events);
    }

    /// Clicks each of these labels in turn. They have `/` between them.
    #[track_caller]
    pub fn click(&mut self, labels: &str) {
        for label in labels.split('/') {
            self.drag(PointerButton::Primary, &[self.find(label)]);
        }
    }

    pub fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.send([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
    }

    /// The first control in the level editor's row that has this label.
    #[track_caller]
    pub fn beside(&self, label: &str) -> Pos2 {
        const CONTROLS_LEFT: f32 = 108.0;
        pos2(self.live.viewport(WINDOW).x as f32 + CONTROLS_LEFT, self.find(label).y)
    }

    #[track_caller]
    pub fn click_beside(&mut self, label: &str) {
        self.drag(PointerButton::Primary, &[self.beside(label)]);
    }

    /// Replaces what the control beside a label holds, and presses Enter.
    #[track_caller]
    pub fn type_beside(&mut self, label: &str, text: &str) {
        self.click_beside(label);
        self.key(Modifiers::COMMAND, Key::A);
        self.send([Event::Text(text.to_owned())]);
        self.key(Modifiers::NONE, Key::Enter);
    }

    /// Scrolls the side panel down until a label is well in view.
    #[track_caller]
    pub fn scroll_to(&mut self, label: &str) {
        let wheel = Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: egui::vec2(0.0, -300.0),
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Trackpad,
            modifiers: Modifiers::NONE,
        };
        for _ in 0..20 {
            let was_there = self.words.iter().any(|(words, _)| words == label);
            self.send([Event::PointerMoved(pos2(WINDOW.x as f32 - 40.0, 600.0)), wheel.clone()]);
            if was_there {
                return;
            }
        }
        panic!("no `{label}` in:\n{}", self.text());
    }

    /// The position on screen of a point of the usual field.
    pub fn on_field(&self, x: f32, y: f32) -> Pos2 {
        let layout = Layout::new(self.live.viewport(WINDOW), Vec2::new(800.0, 600.0), 1.0);
        let pixel = layout.offset + layout.scale * Vec2::new(x, y);
        pos2(pixel.x, pixel.y)
    }

    /// The position on screen of a cell of the level as it was opened. Rows and columns count from 0.
    pub fn cell(&self, row: i32, column: i32) -> Pos2 {
        self.on_field(232.0 + 48.0 * column as f32, 74.0 + 24.0 * row as f32)
    }

    /// A place on the timeline, from 0 at its left to 1.
    pub fn on_timeline(&self, share: f32) -> Pos2 {
        pos2(14.0 + share * (self.live.viewport(WINDOW).x as f32 - 28.0), self.find("5 min").y - 32.0)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.cli.path("t").join(file)).unwrap()
    }

    /// Writes a file of the pack, as an editor would.
    pub fn write(&mut self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.cli.path("t").join(file), bytes).unwrap();
        self.notice_the_files();
    }

    /// Reads the packs again and applies them, as the file watcher would.
    pub fn notice_the_files(&mut self) {
        let packs =
            [Source::Embedded, Source::Folder(self.cli.path("t"))].map(|source| source.read().unwrap());
        self.live.apply(Change::Edited(packs.into()), &mut self.renderer);
        self.send([]);
    }
}
