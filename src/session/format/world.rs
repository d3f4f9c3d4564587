//! The world as a snapshot stores it. The live types in `sim` say what each field means.
//!
//! A field that is added here needs `#[serde(default)]`, with a default under which an older game plays as it did.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::convert::{FormatError, Storable, is_default};
use super::drawings::Drawings;
use super::groups::{Body, BrickShape, Group, PlannedGroup};
use super::look::{Camera, Look};
use super::owner::Owner;
use super::screens::{ScreenContent, Terms};
use super::seats::{Paddle, Seats, down, is_down};
use super::shapes::{Collider, Outline, OutlinePlan};
use crate::sim::{self, Name};

/// An x and a y.
type Pair = [f32; 2];
/// A colour, written as `#rrggbb`.
type Color = String;

stored_struct! {
    struct World for sim::World {
        seed: u64,
        tick: u64,
        phase: Phase,
        score: i64,
        lives: i64,
        plan: LevelPlan,
        level: u32,
        level_handle: u64,
        level_started: u64,
        levels_cleared: u32,
        paddle: Paddle,
        #[serde(default, skip_serializing_if = "is_default")]
        seats: Seats,
        balls: Vec<Ball>,
        bricks: Bricks,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        outline: Option<Outline>,
        actors: Vec<Actor>,
        shots: Vec<Shot>,
        capsules: Vec<Capsule>,
        effects: Vec<Effect>,
        timers: Vec<Timer>,
        modifiers: Vec<OwnModifier>,
        hud: Vec<HudItem>,
        look: Look,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        camera: Option<Camera>,
        music: Option<Name>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        drawings: Option<Drawings>,
        offers: Vec<Offer>,
        #[serde(default, skip_serializing_if = "Screens::is_unused")]
        screens: Screens,
        ending: Ending,
        request: Option<Request>,
        axis: f32,
        held_actions: Vec<Name>,
        switched_off: Vec<Name>,
        failures: BTreeMap<Rc<str>, u32>,
        last_action: Pair,
        had_floor: bool,
        streams: BTreeMap<Name, Rng>,
        last_id: u64,
    }
    transient { queue, contacts, scratch }

    struct LevelPlan for sim::LevelPlan {
        id: Option<Name>,
        name: String,
        description: String,
        #[serde(default)]
        author: String,
        cell: Pair,
        gap: f32,
        left: Option<f32>,
        top: f32,
        columns: u32,
        bricks: Vec<PlannedBrick>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        groups: Vec<PlannedGroup>,
        #[serde(default, skip_serializing_if = "is_default")]
        outline: OutlinePlan,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        paddles: Vec<sim::PaddlePlan>,
        grids: BTreeMap<String, Vec<String>>,
        data: BTreeMap<String, Datum>,
    }

    struct PlannedBrick for sim::PlannedBrick {
        column: i32,
        row: i32,
        kind: Name,
        color: Option<Color>,
    }

    struct Ball for sim::Ball {
        id: u64,
        position: Pair,
        direction: Pair,
        radius: f32,
        speed: f32,
        size: f32,
        color: Option<Color>,
        held: Option<f32>,
        #[serde(default, skip_serializing_if = "is_default")]
        traits: Traits,
        touching: Option<u64>,
        #[serde(default, skip_serializing_if = "is_default")]
        seat: u8,
        #[serde(default, skip_serializing_if = "is_default")]
        paddle: u8,
    }

    #[derive(Default, PartialEq)]
    struct Traits for sim::Traits {
        pierce: Option<bool>,
        sticky: Option<bool>,
        homing: Option<f32>,
        gravity: Option<f32>,
        damage: Option<u32>,
    }

    struct Layout for sim::Layout {
        field: Pair,
        origin: Pair,
        cell: Pair,
        gap: f32,
    }

    struct BrickKind for sim::BrickKind {
        id: Name,
        hits: Option<u32>,
        required: bool,
        points: i64,
        hit_points: i64,
        pierceable: bool,
        scatter: f32,
    }

    struct Brick for sim::Brick {
        id: u64,
        column: i32,
        row: i32,
        kind: u32,
        damage: u32,
        color: Option<Color>,
        #[serde(default, skip_serializing_if = "is_default")]
        hits: Option<u32>,
    }
    transient { form }

    struct Actor for sim::Actor {
        id: u64,
        kind: ActorKind,
        position: Pair,
        velocity: Pair,
        size: Pair,
        damage: u32,
        color: Option<Color>,
        sprite: Option<Name>,
        angle: f32,
        pose: String,
        opacity: f32,
        shielded: bool,
        travel: Pair,
        on_paddle: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        collider: Option<Collider>,
        #[serde(default, skip_serializing_if = "is_default")]
        spin: f32,
        #[serde(default, skip_serializing_if = "is_default")]
        turn: f32,
        #[serde(default, skip_serializing_if = "is_default")]
        touching: Vec<u64>,
    }

    struct ActorKind for sim::ActorKind {
        id: Name,
        hits: Option<u32>,
        required: bool,
        points: i64,
        hit_points: i64,
        contact: Touch,
        edges: Edges,
        gravity: f32,
        blocked_by_bricks: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        bounce: Option<f32>,
        #[serde(default, skip_serializing_if = "is_default")]
        touches: Vec<Name>,
    }

    struct Shot for sim::Shot {
        id: u64,
        position: Pair,
        velocity: Pair,
        radius: f32,
        damage: u32,
        hostile: bool,
        hits_bricks: bool,
        color: Option<Color>,
        sprite: Option<Name>,
    }

    struct Capsule for sim::Capsule {
        id: u64,
        powerup: Name,
        position: Pair,
        size: Pair,
        fall_speed: f32,
        drift: f32,
        #[serde(default = "down", skip_serializing_if = "is_down")]
        direction: Pair,
        #[serde(default, skip_serializing_if = "is_default")]
        seat: usize,
    }

    struct Effect for sim::Effect {
        id: u64,
        powerup: Name,
        lifetime: Lifetime,
        #[serde(default, skip_serializing_if = "is_default")]
        seat: usize,
    }

    struct Timer for sim::Timer {
        id: u64,
        definition: Name,
        handler: String,
        argument: Plain,
        owner: Owner,
        due: u64,
        period: Option<u64>,
        #[serde(default, skip_serializing_if = "is_default")]
        seat: Option<usize>,
    }

    struct OwnModifier for sim::OwnModifier {
        definition: Name,
        stat: Name,
        owner: Owner,
        modifier: Modifier,
        #[serde(default, skip_serializing_if = "is_default")]
        seat: Option<usize>,
    }

    #[serde(default)]
    struct Modifier for sim::Modifier {
        add: f64,
        mul: f64,
    }

    struct HudItem for sim::HudItem {
        definition: Name,
        label: String,
        text: String,
        color: Option<Color>,
        gauge: Option<f32>,
        #[serde(default, skip_serializing_if = "is_default")]
        seat: Option<usize>,
        #[serde(default, skip_serializing_if = "is_default")]
        prominence: Prominence,
        #[serde(default, skip_serializing_if = "is_default")]
        title: Option<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        segments: Option<u32>,
    }

    struct Offer for sim::Offer {
        definition: Name,
        title: String,
        cards: Vec<Card>,
        #[serde(default, skip_serializing_if = "is_default")]
        seat: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        screen: Option<Screen>,
    }

    struct Card for sim::Card {
        name: Option<String>,
        text: Option<String>,
        glyph: Option<String>,
        color: Option<Color>,
        powerup: Option<Name>,
        value: Option<Plain>,
        #[serde(default, skip_serializing_if = "is_default")]
        worth: Option<f64>,
        #[serde(default, skip_serializing_if = "is_default")]
        terms: Terms,
    }

    #[derive(Default)]
    struct Screens for sim::Screens {
        choice_ticks: u64,
        opened: u64,
        in_pause_menu: Vec<Offer>,
    }
    transient { answer }

    struct Screen for sim::Screen {
        #[serde(default, skip_serializing_if = "is_default")]
        number: u64,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        function: Option<(String, Plain)>,
        #[serde(default, skip_serializing_if = "is_default")]
        selected: usize,
        content: ScreenContent,
    }

    struct Ending for sim::Ending {
        title: Option<String>,
        prompt: Option<String>,
        again: Option<Name>,
    }

    struct Plain for sim::Plain {
        root: Slot,
        tables: Vec<Vec<(Key, Slot)>>,
    }
}

stored_enum! {
    enum Phase for sim::Phase {
        Playing,
        LifeLost { until: u64 },
        Cleared { until: u64 },
        Over(outcome: Outcome),
    }

    #[derive(PartialEq)]
    enum Prominence for sim::Prominence { Bar, Major, Normal, Minor, }

    enum Outcome for sim::Outcome { Won, Lost, }

    enum Request for sim::Request { LoseLife, RestartLevel, SkipLevel, ClearLevel, Lose, Win, }

    enum Touch for sim::Touch { Bounce, Pass, Ignore, }

    enum Edges for sim::Edges { Bounce, Stop, Leave, }

    enum Lifetime for sim::Lifetime { Timed { from: u64, until: u64 }, Life, Level, Run, }


    #[serde(untagged)]
    enum Datum for sim::Datum {
        Flag(flag: bool),
        Whole(number: i64),
        Number(number: f64),
        Text(text: String),
        List(texts: Vec<String>),
    }

    enum Slot for sim::Slot { Nil, Scalar(key: Key), Table(position: u32), }

    /// A float is stored as its bits, because JSON cannot write infinity.
    enum Key for sim::Key {
        Bool(flag: bool),
        Integer(number: i64),
        Float(bits: u64),
        Text(text: String),
        Bytes(bytes: String),
    }
}

impl Screens {
    pub fn is_unused(&self) -> bool {
        self.opened == 0 && self.choice_ticks == 0 && self.in_pause_menu.is_empty()
    }
}

impl Default for Prominence {
    fn default() -> Self {
        sim::Prominence::default().to_stored()
    }
}

impl Default for Modifier {
    fn default() -> Self {
        Self { add: 0.0, mul: 1.0 }
    }
}

impl Storable for sim::Color {
    type Stored = Color;

    fn to_stored(&self) -> Color {
        self.to_string()
    }

    fn from_stored(stored: Color) -> Result<Self, FormatError> {
        stored.parse().map_err(FormatError::Invalid)
    }
}

impl Storable for sim::Balls {
    type Stored = Vec<Ball>;

    fn to_stored(&self) -> Vec<Ball> {
        self.iter().map(|ball| ball.to_stored()).collect()
    }

    fn from_stored(stored: Vec<Ball>) -> Result<Self, FormatError> {
        Vec::<sim::Ball>::from_stored(stored).map(Self::from)
    }
}

/// The grid that finds bricks by place is not stored, but built again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bricks {
    layout: Layout,
    kinds: Vec<BrickKind>,
    bricks: Vec<Brick>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shapes: Vec<BrickShape>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bodies: Vec<Body>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    groups: Vec<Group>,
}

impl Storable for sim::Bricks {
    type Stored = Bricks;

    fn to_stored(&self) -> Bricks {
        let has_shapes = !self.shapes().iter().all(is_default);
        let bodies = self.bodies().map(|(brick, body)| (brick.id, body.placement.clone(), body.sweep));
        Bricks {
            layout: self.layout().to_stored(),
            kinds: self.kinds().iter().map(Storable::to_stored).collect(),
            bricks: self.all().iter().map(Storable::to_stored).collect(),
            shapes: self.shapes().iter().filter(|_| has_shapes).map(Storable::to_stored).collect(),
            bodies: bodies.map(|body| body.to_stored()).collect(),
            groups: self.groups().iter().map(Storable::to_stored).collect(),
        }
    }

    fn from_stored(stored: Bricks) -> Result<Self, FormatError> {
        let parts = sim::BrickParts {
            layout: Storable::from_stored(stored.layout)?,
            kinds: Vec::from_stored(stored.kinds)?,
            shapes: Vec::from_stored(stored.shapes)?,
            bricks: Vec::from_stored(stored.bricks)?,
            bodies: Vec::from_stored(stored.bodies)?,
            groups: Vec::from_stored(stored.groups)?,
        };
        Self::from_parts(parts).map_err(|cause| FormatError::Invalid(cause.to_owned()))
    }
}

/// The four words of a xoshiro256++ generator.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rng {
    #[serde(rename = "s")]
    state: [u64; 4],
}

impl Storable for sim::Rng {
    type Stored = Rng;

    fn to_stored(&self) -> Rng {
        Rng { state: self.state() }
    }

    fn from_stored(stored: Rng) -> Result<Self, FormatError> {
        Ok(Self::from_state(stored.state))
    }
}
