//! How the built-in parts of the picture look. Nothing here affects play.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Art, Color, Name};

/// A built-in part of the picture. Scripts and snapshots use these names, so they must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LookPart {
    Hud,
    Score,
    Lives,
    Level,
    Powerups,
    Seats,
    Items,
    Banners,
    Medals,
    Prompts,
    Walls,
    Goals,
    Tracks,
    Paddle,
    Ball,
    Trail,
    AimGuide,
    Bricks,
    UnbreakableBricks,
    Pips,
    Cracks,
    Entrance,
    Flashes,
    Shards,
    Sparks,
    Rings,
    Pops,
    Popups,
    Glow,
    Shake,
}

impl LookPart {
    /// The parts that [`Self::Hud`] stands for.
    pub(crate) const OF_HUD: [Self; 6] =
        [Self::Score, Self::Lives, Self::Level, Self::Powerups, Self::Seats, Self::Items];
    /// The parts that have a label, each with the attribute of a message that translates a declared one.
    pub(crate) const LABELLED: [(Self, &str); 3] =
        [(Self::Score, "score_label"), (Self::Lives, "lives_label"), (Self::Level, "level_label")];
}

/// What a look says about one part. Each kind of part reads only some of the fields.
#[derive(Clone, Debug, Default)]
pub struct Style {
    pub shown: Option<bool>,
    pub color: Option<Color>,
    pub label: Option<String>,
    pub label_color: Option<Color>,
    pub font: Option<Name>,
    pub sprite: Option<Name>,
    pub art: Option<Arc<Art>>,
    /// This and the next two are multiples of the usual value.
    pub scale: Option<f32>,
    pub length: Option<f32>,
    pub strength: Option<f32>,
    /// The numbers that a screen effect reads.
    pub params: Option<Vec<f32>>,
    /// The definition whose script set it last. A declared style has none.
    pub set_by: Option<Name>,
}

impl Style {
    /// The most that a scale, a length or a strength can be.
    pub(crate) const MAX_FACTOR: f32 = 8.0;
    pub(crate) const MAX_PARAMS: usize = 8;
    pub(crate) const USUAL: &Self = &Self {
        shown: None,
        color: None,
        label: None,
        label_color: None,
        font: None,
        sprite: None,
        art: None,
        scale: None,
        length: None,
        strength: None,
        params: None,
        set_by: None,
    };

    pub fn is_shown(&self) -> bool {
        self.shown != Some(false)
    }

    pub fn scale(&self) -> f32 {
        self.scale.unwrap_or(1.0)
    }

    pub fn length(&self) -> f32 {
        self.length.unwrap_or(1.0)
    }

    /// A hidden part has no strength.
    pub fn strength(&self) -> f32 {
        if self.is_shown() { self.strength.unwrap_or(1.0) } else { 0.0 }
    }

    /// Whether it shows its part and says nothing more, as `true` does.
    fn only_shows(&self) -> bool {
        self.shown == Some(true)
            && self.color.or(self.label_color).is_none()
            && self.font.as_ref().or(self.sprite.as_ref()).is_none()
            && self.scale.or(self.length).or(self.strength).is_none()
            && self.label.is_none()
            && self.art.is_none()
            && self.params.is_none()
    }

    /// This style, with the values of `under` wherever it has none.
    fn over(&self, under: &Self) -> Self {
        let (top, under) = (self.clone(), under.clone());
        Self {
            shown: top.shown.or(under.shown),
            color: top.color.or(under.color),
            label: top.label.or(under.label),
            label_color: top.label_color.or(under.label_color),
            font: top.font.or(under.font),
            sprite: top.sprite.or(under.sprite),
            art: top.art.or(under.art),
            scale: top.scale.or(under.scale),
            length: top.length.or(under.length),
            strength: top.strength.or(under.strength),
            params: top.params.or(under.params),
            set_by: top.set_by.or(under.set_by),
        }
    }

    fn is_valid(&self) -> bool {
        let mut factors = [self.scale, self.length, self.strength].into_iter().flatten();
        let params = self.params.as_deref().unwrap_or_default();
        factors.all(|factor| (0.0..=Self::MAX_FACTOR).contains(&factor))
            && params.len() <= Self::MAX_PARAMS
            && params.iter().all(|number| number.is_finite())
    }
}

/// The room that is kept round the field while the HUD is hidden, in units of the HUD.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Margins {
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub bottom: f32,
}

impl Margins {
    pub(crate) const MAX: f32 = 200.0;
}

/// Changes to how the game looks. Each value that is set takes the place of the usual one.
#[derive(Clone, Debug, Default)]
pub struct Look {
    pub backdrop: Option<Name>,
    pub background: Option<Color>,
    pub(crate) accent: Option<Color>,
    pub(crate) paddle_color: Option<Color>,
    pub(crate) paddle_sprite: Option<Name>,
    pub(crate) ball_sprite: Option<Name>,
    pub(crate) life_icon: Option<String>,
    pub(crate) margins: Option<Margins>,
    pub(crate) parts: BTreeMap<LookPart, Style>,
    /// The style of each definition's items on the HUD.
    pub(crate) items_of: BTreeMap<Name, Style>,
    /// The screen effects, by the ids of their shaders.
    pub(crate) effects: BTreeMap<Name, Style>,
}

impl Look {
    pub(crate) fn part(&self, part: LookPart) -> &Style {
        self.parts.get(&part).unwrap_or(Style::USUAL)
    }

    /// The style of one of [`LookPart::OF_HUD`], which takes what it lacks from the whole HUD's.
    pub(crate) fn hud_part(&self, part: LookPart) -> Style {
        self.part(part).over(self.part(LookPart::Hud))
    }

    /// The style of the items that a definition puts on the HUD.
    pub(crate) fn items_of(&self, definition: &str) -> Style {
        self.items_of.get(definition).unwrap_or(Style::USUAL).over(&self.hud_part(LookPart::Items))
    }

    /// Whether any of the HUD can be seen, so that it needs room.
    pub(crate) fn has_hud(&self) -> bool {
        LookPart::OF_HUD.iter().any(|&part| self.hud_part(part).is_shown())
            || self.items_of.values().any(Style::is_shown)
    }

    pub(crate) fn paddle_color(&self) -> Option<Color> {
        self.part(LookPart::Paddle).color.or(self.paddle_color)
    }

    pub(crate) fn paddle_sprite(&self) -> Option<&Name> {
        self.part(LookPart::Paddle).sprite.as_ref().or(self.paddle_sprite.as_ref())
    }

    /// The art of the paddle's body. `paddle_sprite` stands for the whole body, so it hides art from another look.
    pub(crate) fn paddle_art(&self) -> Option<&Arc<Art>> {
        let style = self.part(LookPart::Paddle);
        style.art.as_ref().filter(|_| style.sprite.is_some() || self.paddle_sprite.is_none())
    }

    pub(crate) fn ball_sprite(&self) -> Option<&Name> {
        self.part(LookPart::Ball).sprite.as_ref().or(self.ball_sprite.as_ref())
    }

    /// Puts another look over this one. What that leaves out stays as it is.
    pub(crate) fn cover_with(&mut self, top: &Self) {
        fn cover<K: Clone + Ord>(styles: &mut BTreeMap<K, Style>, top: &BTreeMap<K, Style>) {
            for (key, top) in top {
                let style = styles.entry(key.clone()).or_default();
                *style = top.over(style);
            }
        }
        self.forget_what_is_overruled(top);
        cover(&mut self.parts, &top.parts);
        cover(&mut self.items_of, &top.items_of);
        cover(&mut self.effects, &top.effects);
        self.backdrop = top.backdrop.clone().or(self.backdrop.take());
        self.background = top.background.or(self.background);
        self.accent = top.accent.or(self.accent);
        self.paddle_color = top.paddle_color.or(self.paddle_color);
        self.paddle_sprite = top.paddle_sprite.clone().or(self.paddle_sprite.take());
        self.ball_sprite = top.ball_sprite.clone().or(self.ball_sprite.take());
        self.life_icon = top.life_icon.clone().or(self.life_icon.take());
        self.margins = top.margins.or(self.margins);
    }

    /// A specific value wins over a general one, so it has to go when a later look gives the general one.
    fn forget_what_is_overruled(&mut self, top: &Self) {
        let hides = |part| !top.part(part).is_shown();
        let stop_showing = |style: &mut Style| style.shown = style.shown.filter(|shown| !shown);
        if hides(LookPart::Hud) || hides(LookPart::Items) {
            self.items_of.values_mut().for_each(stop_showing);
        }
        for (part, style) in &mut self.parts {
            match part {
                LookPart::Paddle => {
                    style.color.take_if(|_| top.paddle_color.is_some());
                    style.sprite.take_if(|_| top.paddle_sprite.is_some());
                }
                LookPart::Ball => _ = style.sprite.take_if(|_| top.ball_sprite.is_some()),
                _ if hides(LookPart::Hud) && LookPart::OF_HUD.contains(part) => stop_showing(style),
                _ => {}
            }
        }
    }

    /// Makes the changes that a script of `definition` asks for. A part that it only shows loses its earlier changes.
    pub(crate) fn change(&mut self, mut changes: Self, definition: &Name) {
        fn put_back<K: Ord>(styles: &mut BTreeMap<K, Style>, changes: &BTreeMap<K, Style>) {
            styles.retain(|key, _| !changes.get(key).is_some_and(Style::only_shows));
        }
        put_back(&mut self.parts, &changes.parts);
        put_back(&mut self.items_of, &changes.items_of);
        put_back(&mut self.effects, &changes.effects);
        if changes.part(LookPart::Paddle).only_shows() {
            (self.paddle_color, self.paddle_sprite) = (None, None);
        }
        self.ball_sprite.take_if(|_| changes.part(LookPart::Ball).only_shows());
        let Self { parts, items_of, effects, .. } = &mut changes;
        for style in parts.values_mut().chain(items_of.values_mut()).chain(effects.values_mut()) {
            style.set_by = Some(definition.clone());
        }
        self.cover_with(&changes);
    }

    /// Drops the styles that were set by a definition which `keeps` does not pick.
    pub(crate) fn retain_set_by(&mut self, keeps: impl Fn(&Name) -> bool) {
        let is_kept = |style: &Style| style.set_by.as_ref().is_none_or(&keeps);
        self.parts.retain(|_, style| is_kept(style));
        self.items_of.retain(|_, style| is_kept(style));
        self.effects.retain(|_, style| is_kept(style));
    }

    pub(crate) fn styles(&self) -> impl Iterator<Item = &Style> {
        self.parts.values().chain(self.items_of.values()).chain(self.effects.values())
    }

    /// Whether its numbers are ones that a script could have given.
    pub(super) fn is_valid(&self) -> bool {
        let mut sides = self
            .margins
            .into_iter()
            .flat_map(|Margins { left, right, top, bottom }| [left, right, top, bottom]);
        sides.all(|side| (0.0..=Margins::MAX).contains(&side)) && self.styles().all(Style::is_valid)
    }
}
