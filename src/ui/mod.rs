//! The HUD, the menus and the cards over the game, as the same draw lists that the scene fills.

mod buttons;
mod cards;
mod effects;
mod hud;
mod menu;
mod offer;
mod page;
mod places;
mod problems;
mod words;

use glam::{UVec2, Vec2};

pub use buttons::touch_buttons;
pub(crate) use offer::card_at;
pub(crate) use page::{Emblem, Gesture, Page, Row};
pub use page::{Style, Value};
pub(crate) use places::Hit;
pub use places::{Area, Places};
pub(crate) use words::{clock, say, say_of, say_with};

use crate::pack::{DEFAULT_LANGUAGE, Problem, Translations};
use crate::render::{Font, Frame, Label, Layer, Quad, Rgba};
use crate::scene::{Comfort, Layout, Panels, Scene, accent};
use crate::script::Game;

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Screen {
    Title,
    Modes,
    Levels,
    Sets,
    Saves,
    Save,
    Game,
    Pause,
    Results,
    Name,
    Scores,
    Score,
    Replays,
    Replay,
    Guide,
    Packs,
    Settings,
    Display,
    Sound,
    Controls,
    Accessibility,
}

/// All that the interface shows besides the game itself.
pub struct Status<'a> {
    pub page: Option<&'a Page>,
    /// Set while a person has the paddle.
    pub prompts: Option<&'a Prompts>,
    pub problems: &'a [Problem],
    /// Whether the problems come from an edit that was not applied.
    pub edit_refused: bool,
    /// A passing remark, and how visible it still is, from 0 to 1.
    pub notice: Option<(&'a str, f32)>,
    /// Of the cards on offer, the one that Enter would take.
    pub selected_card: usize,
    /// Like `es` or `pt-BR`.
    pub language: &'a str,
    /// For the menus and remarks, in place of the game's own.
    pub menu_words: Option<&'a Translations>,
    pub comfort: Comfort,
    pub frames_a_second: Option<f32>,
}

/// What a person is told to press, on the device that they hold.
#[derive(Default)]
pub struct Prompts {
    pub launch: String,
    pub choose: String,
    /// Shown for the first few seconds.
    pub keys: String,
    /// Whose turn it is, if there are several.
    pub player: Option<String>,
    /// For a finger: the names of the mode's actions.
    pub buttons: Option<Vec<String>>,
}

impl Status<'_> {
    /// A game being watched, with nothing to remark on.
    pub const QUIET: Self = Self {
        page: None,
        prompts: None,
        problems: &[],
        edit_refused: false,
        notice: None,
        selected_card: 0,
        language: DEFAULT_LANGUAGE,
        menu_words: None,
        comfort: Comfort::USUAL,
        frames_a_second: None,
    };
}

/// Draws a game at `between`, from 0 at the tick before last to 1 at the last, with all that goes over it.
pub fn compose(game: &Game, scene: &Scene, between: f32, size: UVec2, status: &Status) -> Frame {
    let (field, comfort, style) = (game.world.field(), &status.comfort, status.page.map(|page| page.style));
    let whole = Layout::new(size, field, comfort.text_size);
    let picture = status.page.and_then(|page| Places::of(page, &whole).picture);
    let within = |field| picture.map_or(whole, |area| whole.with_field_in(area.corner, area.size, field));
    let layout = match style {
        Some(Style::Transport) => Layout::new(
            size.saturating_sub(UVec2::Y * (places::TRANSPORT * whole.unit) as u32),
            field,
            comfort.text_size,
        ),
        _ => within(field),
    };
    let mut frame = match status.page.and_then(|page| page.rows.get(page.selected)?.specimen.as_ref()) {
        Some(id) => scene.specimen(game, id, &within(Scene::specimen_stage(game, id)), comfort),
        None => scene.frame(game, &layout, between, comfort),
    };
    frame.confined = picture.is_some();
    let (own_words, language) = (&game.rules.translations, status.language);
    let menu_words = status.menu_words.unwrap_or(own_words);
    frame.layers.iter_mut().for_each(|layer| localise(layer, own_words, language));
    let mut layer = |layout: &Layout, words: &Translations, fill: &dyn Fn(&mut Sheet)| {
        let mut sheet =
            Sheet { layer: Layer::default(), layout, accent: accent(game), game, words, language };
        fill(&mut sheet);
        localise(&mut sheet.layer, words, language);
        frame.layers.push(sheet.layer);
    };
    // With large text, an offer's title lies where the bar does.
    let covered = !game.world.offers.is_empty() && layout.panels == Panels::Bars && comfort.text_size > 1.0;
    if picture.is_none() && !covered && (status.prompts.is_some() || style != Some(Style::Card)) {
        layer(&layout, own_words, &|sheet| sheet.hud(status));
    }
    if style.is_none_or(|style| style == Style::Transport) {
        layer(&layout, own_words, &|sheet| sheet.cards(scene, status));
    }
    layer(&whole, menu_words, &|sheet| status.page.into_iter().for_each(|page| sheet.page(page)));
    layer(&whole, menu_words, &|sheet| sheet.remarks(status));
    comfort.finish(&mut frame);
    frame
}

fn localise(layer: &mut Layer, words: &Translations, language: &str) {
    layer.labels.iter_mut().for_each(|label| label.text = words.localise(&label.text, language));
}

/// A layer being filled in. Sizes are in the layout's units, and places in pixels.
struct Sheet<'a> {
    layer: Layer,
    layout: &'a Layout,
    accent: Rgba,
    game: &'a Game,
    words: &'a Translations,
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

    /// In the player's language.
    fn plain(&self, text: &str) -> String {
        self.words.localise(text, self.language)
    }

    /// Lines that are about as wide as `width` at most.
    fn wrap(&self, text: &str, width: f32, size: f32) -> Vec<String> {
        const CHARACTER: f32 = 0.53;
        textwrap::wrap(&self.plain(text), ((width / size / CHARACTER) as usize).max(1))
            .into_iter()
            .map(Into::into)
            .collect()
    }

    fn dim(&mut self, opacity: f32) {
        let size = self.layout.size;
        self.layer.quads.push(Quad::new(size / 2.0, size + 2.0, panel().lit(0.4) * opacity));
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
