//! The HUD and the cards over the game, as the same draw lists that the scene fills.

mod cards;
mod effects;
mod hud;
mod offer;
mod problems;

use glam::Vec2;

pub use offer::card_at;

use crate::pack::{DEFAULT_LANGUAGE, Problem, grouped};
use crate::render::{Font, Frame, Label, Layer, Rgba};
use crate::scene::{Layout, Scene, accent};
use crate::script::Game;

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Screen {
    Title,
    Game,
    Pause,
}

/// All that the interface shows besides the game itself.
pub struct Status<'a> {
    pub screen: Screen,
    /// Set while a replay plays: how to mark it.
    pub replay: Option<&'a str>,
    /// Whether a person has the paddle, and so needs to be told what to press.
    pub interactive: bool,
    pub problems: &'a [Problem],
    /// Whether the problems come from an edit that was not applied.
    pub edit_refused: bool,
    /// A passing remark, and how visible it still is, from 0 to 1.
    pub notice: Option<(&'a str, f32)>,
    /// Of the cards on offer, the one that Enter would take.
    pub selected_card: usize,
    /// For the packs' translations, like `es` or `pt-BR`.
    pub language: &'a str,
}

impl Status<'_> {
    /// A game being watched, with nothing to remark on.
    pub const QUIET: Self = Self {
        screen: Screen::Game,
        replay: None,
        interactive: false,
        problems: &[],
        edit_refused: false,
        notice: None,
        selected_card: 0,
        language: DEFAULT_LANGUAGE,
    };
}

pub fn draw(frame: &mut Frame, game: &Game, scene: &Scene, layout: &Layout, status: &Status) {
    let mut layer = |fill: &dyn Fn(&mut Sheet)| {
        let mut sheet =
            Sheet { layer: Layer::default(), layout, accent: accent(game), language: status.language };
        fill(&mut sheet);
        frame.layers.push(sheet.layer);
    };
    if status.screen != Screen::Title {
        layer(&|sheet| sheet.hud(game));
    }
    layer(&|sheet| sheet.cards(game, scene, status));
    layer(&|sheet| sheet.problems(status));
    for label in frame.layers.iter_mut().flat_map(|layer| &mut layer.labels) {
        label.text = game.rules.translations.localise(&label.text, status.language);
    }
}

/// A layer being filled in. Sizes are in the layout's units, and places in pixels.
struct Sheet<'a> {
    layer: Layer,
    layout: &'a Layout,
    accent: Rgba,
    language: &'a str,
}

impl Sheet<'_> {
    fn label(&self, text: impl Into<String>, at: Vec2, size: f32, font: Font, color: Rgba) -> Label {
        Label::new(text, at, size * self.layout.unit, font, color)
    }

    fn write(&mut self, label: Label) {
        self.layer.labels.push(label);
    }

    /// `x` and `y` units from `at`.
    fn step(&self, at: Vec2, x: f32, y: f32) -> Vec2 {
        at + Vec2::new(x, y) * self.layout.unit
    }
}

fn bright() -> Rgba {
    Rgba::srgb([240, 245, 255])
}

fn muted() -> Rgba {
    Rgba::srgb([142, 156, 190])
}

fn alarm() -> Rgba {
    Rgba::srgb([255, 110, 125])
}

fn panel() -> Rgba {
    Rgba::srgb([11, 14, 28])
}
