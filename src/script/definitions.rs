//! What scripts declare, as typed data. Each struct mirrors a shape in the schema.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::Deserialize;

use super::locate::Place;
use super::plain::Packed;
use super::{Art, Json};
use crate::pack::{Format, Import};
use crate::sim::{ActorKind, BrickKind, Color, Edges, Lifetime, Modifier, Name, Touch, ticks};

/// The position of a Lua function among those that the definitions hold.
pub type FunctionIndex = usize;

pub struct Definition {
    pub id: Name,
    pub name: String,
    pub description: String,
    pub body: Body,
    /// Its fields that are data, for `ctx:definition`.
    pub(super) data: Json,
    pub(crate) place: Place,
    pub(super) behaviour: Behaviour,
    /// By the position of the stat.
    pub(super) modifiers: Vec<(usize, Modifier)>,
}

impl Definition {
    pub(crate) fn lists_mode(&self, mode: &Name) -> bool {
        self.behaviour.modes.as_ref().is_some_and(|modes| modes.contains(mode))
    }

    pub(crate) fn is_disabled(&self) -> bool {
        self.behaviour.disabled
    }

    pub(crate) fn has_timer(&self, name: &str) -> bool {
        self.behaviour.timers.contains_key(name)
    }
}

#[derive(Deserialize)]
pub(super) struct Behaviour {
    pub modes: Option<Vec<Name>>,
    pub state: BTreeMap<String, Packed>,
    pub modifiers: BTreeMap<Name, Modifier>,
    pub on: BTreeMap<Name, FunctionIndex>,
    pub timers: BTreeMap<String, FunctionIndex>,
    pub priority: i32,
    pub disabled: bool,
}

pub enum Body {
    Brick(BrickDef),
    PowerUp(PowerUpDef),
    Actor(ActorDef),
    Rule,
    Mode(ModeDef),
}

/// What bricks and actors have in common.
#[derive(Deserialize)]
pub struct Breakable {
    hits: u32,
    unbreakable: bool,
    pub(crate) show_hits: bool,
    pub points: i64,
    hit_points: i64,
    color: Color,
    colors: Vec<Color>,
    pub sprite: Option<Name>,
    pub art: Art,
    pub glyph: Option<String>,
    pub(crate) hit_sound: Option<Name>,
    pub(crate) break_sound: Option<Name>,
}

impl Breakable {
    /// `None` if hits never break it.
    pub fn hits(&self) -> Option<u32> {
        (!self.unbreakable).then_some(self.hits)
    }

    pub fn color_at(&self, hits_left: Option<u32>) -> Color {
        let stage = hits_left.unwrap_or(1).saturating_sub(1) as usize;
        self.colors.get(stage).or(self.colors.last()).copied().unwrap_or(self.color)
    }
}

#[derive(Deserialize)]
pub struct BrickDef {
    #[serde(flatten)]
    pub breakable: Breakable,
    pub style: BrickStyle,
    required: Option<bool>,
    pierceable: Option<bool>,
    scatter: f32,
    pub(super) symbol: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BrickStyle {
    Gem,
    Flat,
    Plated,
    Hidden,
    None,
}

impl BrickDef {
    pub(crate) fn is_required(&self) -> bool {
        self.required.unwrap_or(!self.breakable.unbreakable)
    }

    pub(super) fn kind(&self, id: &Name) -> BrickKind {
        let Breakable { unbreakable, points, hit_points, .. } = self.breakable;
        BrickKind {
            id: id.clone(),
            hits: self.breakable.hits(),
            required: self.is_required(),
            pierceable: self.pierceable.unwrap_or(!unbreakable),
            scatter: self.scatter,
            points,
            hit_points,
        }
    }
}

#[derive(Deserialize)]
pub struct ActorDef {
    #[serde(flatten)]
    pub breakable: Breakable,
    pub shape: Form,
    pub bar: Option<bool>,
    pub bad: bool,
    width: f32,
    height: f32,
    required: bool,
    contact: Touch,
    edges: Edges,
    gravity: f32,
    blocked_by_bricks: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    Round,
    Box,
    Diamond,
    Gem,
    None,
}

impl ActorDef {
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width, self.height)
    }

    pub fn kind(&self, id: &Name) -> ActorKind {
        let &Self { required, contact, edges, gravity, blocked_by_bricks, .. } = self;
        let Breakable { points, hit_points, .. } = self.breakable;
        ActorKind {
            id: id.clone(),
            hits: self.breakable.hits(),
            required,
            points,
            hit_points,
            contact,
            edges,
            gravity,
            blocked_by_bricks,
        }
    }
}

#[derive(Deserialize)]
pub struct ActionDef {
    #[serde(default)]
    pub name: String,
    pub keys: Vec<String>,
    pub(super) modes: Option<Vec<Name>>,
}

impl ActionDef {
    /// Whether some mode may have both.
    pub(crate) fn may_meet(&self, other: &Self) -> bool {
        match (&self.modes, &other.modes) {
            (Some(own), Some(theirs)) => own.iter().any(|mode| theirs.contains(mode)),
            _ => true,
        }
    }
}

#[derive(Deserialize)]
pub struct MedalDef {
    #[serde(default)]
    pub name: String,
    pub description: String,
    pub glyph: String,
    pub color: Color,
    pub(super) modes: Option<Vec<Name>>,
}

#[derive(Deserialize)]
pub struct PowerUpDef {
    pub glyph: String,
    pub color: Color,
    pub fill: Option<Color>,
    pub sprite: Option<Name>,
    width: f32,
    height: f32,
    pub bad: bool,
    pub sound: Option<Name>,
    pub(crate) ball_color: Option<Color>,
    pub(crate) ball_art: Art,
    pub(crate) paddle_art: Art,
    pub weight: f64,
    pub points: i64,
    pub fall_speed: f32,
    pub(super) duration: Option<Duration>,
    pub(super) stacking: Stacking,
    pub(super) group: Option<String>,
}

impl PowerUpDef {
    /// `None` if it is not timed.
    pub fn seconds(&self) -> Option<f64> {
        if let Some(Duration::Seconds(seconds)) = self.duration { Some(seconds) } else { None }
    }

    pub(crate) fn lasts_the_run(&self) -> bool {
        matches!(self.duration, Some(Duration::Until(Lifetime::Run)))
    }

    /// Of its capsule.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width, self.height)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged)]
pub(super) enum Duration {
    Seconds(f64),
    Until(Lifetime),
}

impl Duration {
    pub fn starting_at(self, now: u64) -> Lifetime {
        match self {
            Self::Seconds(seconds) => Lifetime::Timed { from: now, until: now + ticks(seconds) },
            Self::Until(lifetime) => lifetime,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stacking {
    Refresh,
    Extend,
    Stack,
}

#[derive(Deserialize)]
pub struct ModeDef {
    pub lives: i64,
    pub background: Color,
    pub backdrop: Name,
    pub(crate) accent: Color,
    pub daily: bool,
    pub order: i32,
    pub imports: BTreeMap<Format, Import>,
    field: FieldSize,
    pub(crate) auto_unlock: bool,
    pub(super) closed: bool,
    pub(super) include: Vec<Name>,
    pub(super) stats: BTreeMap<Name, f64>,
    pub levels: Option<Vec<Name>>,
    pub(super) next_level: Option<FunctionIndex>,
}

#[derive(Deserialize)]
struct FieldSize {
    width: f32,
    height: f32,
}

impl ModeDef {
    /// Whether this mode, whose id is `id`, is one that a `modes` field stands for.
    pub(super) fn is_among(&self, id: &Name, modes: &Option<Vec<Name>>) -> bool {
        modes.as_ref().map_or(!self.closed, |modes| modes.contains(id))
    }

    pub fn field(&self) -> Vec2 {
        Vec2::new(self.field.width, self.field.height)
    }
}

#[derive(Deserialize)]
pub(super) struct StatDef {
    pub default: f64,
    pub min: f64,
    pub max: f64,
}
