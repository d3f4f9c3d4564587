//! The HUD, the menus and the cards that go over the game. They fill the same draw lists as the scene does.

mod active_effects;
mod banners;
mod card_frame;
mod colors;
mod emblem;
mod ghost_hud;
mod hud;
mod layer_builder;
mod menu;
mod messages;
mod notice_placement;
mod notices;
mod offer;
mod page;
mod page_layout;
mod phone_hud;
mod readout;
mod screen;
mod seat_hud;
mod touch_buttons;

use glam::UVec2;

pub(crate) use messages::{clock, level_text, score_text, ui_text, ui_text_of, ui_text_with};
pub(crate) use page::{
    Arrangement, Cell, Emblem, Gesture, Icon, Medal, Page, Pictogram, PlayerPanel, Row, Section,
};
pub use page::{Style, Value};
pub(crate) use page_layout::Hit;
pub use page_layout::{Area, PageLayout};
pub(crate) use screen::{ScreenCursor, ScreenLayout, ScreenPick, screen_pause_button};
pub use touch_buttons::touch_buttons;

use crate::pack::{DEFAULT_LANGUAGE, Problem, Translations};
use crate::render::{Frame, Layer};
use crate::rules::Game;
use crate::scene::{DisplayOptions, Layout, Panels, PictureContext, Scene, Surface, accent};
use layer_builder::LayerBuilder;

/// No text on a phone starts out smaller than this many units.
const SMALLEST_PHONE_TEXT: f32 = 11.0;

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
    Join,
    Seed,
}

impl Screen {
    /// Whether the keyboard types text on it.
    pub(crate) fn takes_text(self) -> bool {
        matches!(self, Self::Name | Self::Seed)
    }
}

/// All that the interface shows besides the game itself.
pub struct Status<'a> {
    pub page: Option<&'a Page>,
    /// This is set while a person, and not a bot or a replay, controls the paddle.
    pub prompts: Option<&'a Prompts>,
    pub problems: &'a [Problem],
    /// Whether the problems come from an edit that was not applied.
    pub edit_refused: bool,
    /// A short message that fades away, and how visible it still is, from 0 to 1.
    pub notice: Option<(&'a str, f32)>,
    /// Of the cards on offer, the one that Enter would take.
    pub selected_card: usize,
    /// A language tag, such as `es` or `pt-BR`.
    pub language: &'a str,
    /// The translations for the menus and notices. Without them, the game's own are used.
    pub menu_words: Option<&'a Translations>,
    /// The player's accessibility and quality options.
    pub comfort: DisplayOptions,
    /// The frame rate, if it is to be shown.
    pub frames_a_second: Option<f32>,
}

/// What a person is told to press, on the device that they hold.
#[derive(Default)]
pub struct Prompts {
    pub launch: String,
    pub choose: String,
    /// A reminder of the controls, which is shown for the first few seconds.
    pub keys: String,
    /// Whose turn it is, if there are several.
    pub player: Option<String>,
    /// On a touch screen, the names of the mode's actions, which each get a button.
    pub buttons: Option<Vec<String>>,
}

impl Prompts {
    /// What comes between the parts of [`Self::keys`].
    pub(crate) const SEPARATOR: &str = "   ·   ";
}

/// What the interface shows about the other players, if there are any.
#[derive(Default)]
pub(crate) struct OtherPlayers {
    /// The name and the score of each player who is waiting for their turn.
    pub rivals: Vec<(String, i64)>,
    /// Who has each seat, while people play a game together.
    pub seats: Vec<SeatStatus>,
}

pub(crate) struct SeatStatus {
    pub is_bot: bool,
    /// This is set while a person has the seat.
    pub prompts: Option<Prompts>,
}

impl OtherPlayers {
    fn prompts_of(&self, seat: usize) -> Option<&Prompts> {
        self.seats.get(seat)?.prompts.as_ref()
    }

    /// What a seat's player is called.
    fn name_of(&self, seat: usize) -> String {
        let is_bot = self.seats.get(seat).is_some_and(|seat| seat.is_bot);
        ui_text_of(if is_bot { "bot" } else { "player" }, seat + 1)
    }
}

impl Status<'_> {
    /// The status of a game that is only being watched: no menu, prompts, problems or notice.
    pub const QUIET: Self = Self {
        page: None,
        prompts: None,
        problems: &[],
        edit_refused: false,
        notice: None,
        selected_card: 0,
        language: DEFAULT_LANGUAGE,
        menu_words: None,
        comfort: DisplayOptions::USUAL,
        frames_a_second: None,
    };
}

/// Draws a game with all that goes over it. `between` is 0 at the tick before last, and 1 at the last.
pub fn compose(game: &Game, scene: &Scene, between: f32, size: UVec2, status: &Status) -> Frame {
    compose_with(
        game,
        scene,
        between,
        size.into(),
        status,
        &OtherPlayers::default(),
        &ScreenCursor::default(),
    )
}

/// Like [`compose`], for a game that several people play, or with a `cursor` on a script's screen.
pub(crate) fn compose_with(
    game: &Game,
    scene: &Scene,
    between: f32,
    surface: Surface,
    status: &Status,
    others: &OtherPlayers,
    cursor: &ScreenCursor,
) -> Frame {
    let (field, look) = (game.world.view_size(), game.look());
    let display = &status.comfort;
    let style = status.page.map(|page| page.style);
    let whole = Layout::of(surface, game, display.text_size);
    let places = status.page.map(|page| PageLayout::of(page, &whole)).unwrap_or_default();
    let picture = places.picture;
    let within = |field| picture.map_or(whole, |area| whole.with_field_in(area.corner, area.size, field));
    let layout = if style == Some(Style::Transport) {
        Layout::above_bar(surface, places.panel.size.y, game, display.text_size)
    } else {
        within(field)
    };
    let previewed = status.page.and_then(|page| page.rows.get(page.selected)?.preview.as_ref());
    let shown = previewed.map_or(layout, |id| within(Scene::preview_field(game, id)));
    let mut frame = match previewed {
        Some(id) => {
            scene.sprites.glyphs.begin_frame();
            scene.preview(game, id, &shown, display)
        }
        None => scene.frame_for(status.language, game, &layout, between, display, picture.is_some()),
    };
    let language = status.language;
    let game_translations = &game.rules.translations;
    let menu_translations = status.menu_words.unwrap_or(game_translations);
    for layer in &mut frame.layers {
        localise(layer, game_translations, language);
    }
    let mut under_effects = frame.layers.len();
    // Returns how many layers there are.
    let mut add_layer = |layout: &Layout, translations: &Translations, fill: &dyn Fn(&mut LayerBuilder)| {
        let mut builder = LayerBuilder {
            layer: Layer::default(),
            layout,
            smallest_text: if whole.is_phone() { SMALLEST_PHONE_TEXT * whole.unit } else { 0.0 },
            look: &look,
            accent: accent(game),
            game,
            scene,
            display,
            translations,
            language,
        };
        fill(&mut builder);
        localise(&mut builder.layer, translations, language);
        frame.layers.push(builder.layer);
        frame.layers.len()
    };
    // With large text or on a phone, an offer would overlap the HUD, so the HUD is left out.
    let is_crowded = layout.is_phone() || (layout.panels == Panels::Bars && display.text_size > 1.0);
    let covered = !game.world.offers.is_empty() && is_crowded;
    let actions = status.prompts.and_then(|prompts| prompts.buttons.as_deref());
    let screen = match status.page {
        Some(page) if page.style != Style::Transport => {
            page.script_screen.and_then(|position| game.world.screens.in_pause_menu.get(position))
        }
        _ => game.world.offers.front().filter(|offer| offer.is_screen()),
    };
    let covered = covered || screen.is_some() || game.world.is_before_run();
    if picture.is_none() && !covered && (status.prompts.is_some() || style != Some(Style::Card)) {
        let (corner, drawn_on) = layout.for_drawings(look.has_hud(), display.text_size);
        let context = PictureContext { game, layout: &drawn_on, display, language };
        if let Some(drawings) = scene.screen_drawings(context, between) {
            add_layer(&layout, game_translations, &|builder| {
                builder.layer.quads.extend(drawings.iter().map(|quad| quad.placed(corner, 0.0)))
            });
        }
        under_effects =
            add_layer(&layout.compact(), game_translations, &|builder| match game.world.seat_count() {
                _ if layout.is_phone() => {
                    let buttons: Vec<_> = touch_buttons(&layout, actions.map_or(0, <[_]>::len)).collect();
                    builder.phone_hud(status, others, &buttons)
                }
                1 => builder.hud(status, others),
                _ => builder.seats_hud(status, others),
            });
        if let Some(ghost) = scene.ghost.as_ref().filter(|_| !look.has_hud()) {
            under_effects =
                add_layer(&layout.compact(), menu_translations, &|builder| builder.ghost_on_plate(ghost));
        }
    }
    if let Some(screen) = screen {
        let places = ScreenLayout::of(screen, game, language, &layout, display.text_size);
        let own = Layout { unit: places.unit(), ..layout };
        let prompts = others.prompts_of(screen.seat).or(status.prompts).filter(|_| style.is_none());
        let pause_button = prompts.map(|_| screen_pause_button(&layout, display.text_size));
        add_layer(&own, game_translations, &|builder| builder.screen_body(&places, cursor, prompts));
        add_layer(&own, game_translations, &|builder| {
            builder.screen_frame(&places, cursor, prompts, pause_button)
        });
        add_layer(&own, game_translations, &|builder| builder.screen_tooltip(&places, cursor));
    } else if style.is_none_or(|style| style == Style::Transport) {
        // No effect may hide what the player has to choose from, or the button that pauses.
        if let Some(offer) = game.world.offers.front() {
            let places = ScreenLayout::of(offer, game, language, &layout, display.text_size);
            let cards: Vec<_> = cursor.shown_stops(&places).collect();
            add_layer(&layout, game_translations, &|builder| builder.offer(offer, &cards, status, others));
        } else {
            under_effects = add_layer(&layout.compact(), game_translations, &|builder| {
                builder.over_field(status, others)
            });
            if let Some(actions) = actions {
                add_layer(&layout, game_translations, &|builder| builder.touch_buttons(actions));
            } else if layout.is_phone() && status.prompts.is_some() {
                // Whatever steers, a phone may have nothing else to pause with.
                add_layer(&layout, game_translations, &|builder| builder.labelled_buttons(&[]));
            }
        }
    }
    add_layer(&whole, menu_translations, &|builder| {
        if let Some(page) = status.page.filter(|page| page.script_screen.is_none()) {
            builder.page(page, &places, &Area { corner: shown.offset, size: shown.field });
        }
    });
    add_layer(&whole.compact(), menu_translations, &|builder| builder.notices(status, &whole, &layout));
    frame.layers_under_effects = under_effects;
    display.finish(&mut frame);
    frame
}

fn localise(layer: &mut Layer, translations: &Translations, language: &str) {
    for label in &mut layer.labels {
        label.text = translations.localise(&label.text, language);
    }
}

#[deprecated = "use `PageLayout`"]
pub type Places = PageLayout;
