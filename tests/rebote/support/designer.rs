//! A designer at the Shapes page, who points at places in the field.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use glam::{UVec2, Vec2};
use rebote::scene::Layout;

use super::studio::TestStudio;
use super::{Cli, pack, write_files};

const FILE: &str = "levels/one.toml";
/// The field is as large as that of any level of `base`.
const FIELD: Vec2 = Vec2::new(960.0, 720.0);
const SCRIPT: &str = "game.brick('ice', { name = 'Ice' })
game.mode('m', { closed = true, levels = { 'one', 'two' }, field = { width = 960, height = 720 } })";

pub const GRID: &str = "# Kept\nbricks = 'i'\n\n[legend]\ni = 'ice'\n";

pub struct Designer(pub TestStudio);

impl Designer {
    pub fn open(level: &str) -> Self {
        let cli = Cli::new();
        let files = [("scripts/init.lua", SCRIPT), (FILE, level), ("levels/two.toml", GRID)];
        write_files(&cli.path("t"), &pack("t", &files));
        let mut studio = TestStudio::with_seats(cli, "m", None);
        studio.click("Level/Shapes");
        Self(studio)
    }

    pub fn on_screen(&self, (x, y): (i32, i32)) -> Pos2 {
        let layout = Layout::new(self.0.live.viewport(UVec2::new(1280, 720)), FIELD, 1.0);
        let pixel = layout.offset + layout.scale * Vec2::new(x as f32, y as f32);
        pos2(pixel.x, pixel.y)
    }

    /// Presses at the first point of the field, and lets go at the last.
    pub fn drag(&mut self, modifiers: Modifiers, points: &[(i32, i32)]) {
        let path: Vec<_> = points.iter().map(|&point| self.on_screen(point)).collect();
        self.0.modifiers = modifiers;
        self.0.drag(PointerButton::Primary, &path);
        self.0.modifiers = Modifiers::NONE;
    }

    pub fn plain_drag(&mut self, points: &[(i32, i32)]) {
        self.drag(Modifiers::NONE, points);
    }

    pub fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.0.key(Modifiers::NONE, key));
    }

    pub fn with_ctrl(&mut self, key: Key) {
        self.0.key(Modifiers::COMMAND, key);
    }

    /// Types over a number of the panel.
    pub fn set(&mut self, label: &str, text: &str) {
        self.0.click(label);
        self.0.send([Event::Text(text.to_owned())]);
        self.keys(&[Key::Enter]);
    }

    pub fn saved(&mut self) -> String {
        self.with_ctrl(Key::S);
        self.0.read(FILE)
    }

    /// The centre of each brick of the picture, rounded and sorted.
    pub fn picture(&self) -> Vec<[i32; 2]> {
        let bricks = &self.0.live.studio.as_ref().unwrap().picture().unwrap().0.world.bricks;
        let mut centres: Vec<_> = bricks
            .all()
            .iter()
            .map(|brick| bricks.rect(brick).center().round().as_ivec2().to_array())
            .collect();
        centres.sort_unstable();
        centres
    }
}
