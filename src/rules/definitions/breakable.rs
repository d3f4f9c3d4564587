//! Bricks and actors: the things that balls hit and break.

use glam::Vec2;

use crate::rules::names::Category;
use crate::rules::schema::{BOUNCE, LENGTH, Ty, choice, record};
use crate::sim::{Actor, ActorKind, Art, BrickKind, BrickShape, Collider, Color, Edges, Id, Name, Touch};

record! {
    /// What bricks and actors have in common.
    pub struct Breakable {
        /// How many hits it takes to break.
        hits: u32 [Ty::Integer(1, 1_000_000)] = 1,
        /// Whether it survives any number of hits.
        unbreakable: bool = false,
        /// Whether the guide says how many hits break it.
        pub(crate) show_hits: bool = true,
        /// The points that breaking it scores.
        pub points: i64 [Ty::Points] = 0,
        /// The points that each hit scores, including the last.
        hit_points: i64 [Ty::Points] = 0,
        /// The colour of this kind. A single brick or actor can be given another.
        color: Color = "#9fb4d8",
        /// A colour for each number of hits left, starting with one hit left. They replace `color`.
        colors: Vec<Color> = [],
        /// A picture from `assets/sprites/`, which is stretched over it.
        pub sprite: Option<Name> [Ty::Id(Category::Sprite)],
        /// Up to 256 shapes that are drawn over it.
        pub art: Art = [],
        /// A symbol of up to 3 characters that is drawn on it. It stays upright when an actor turns.
        pub glyph: Option<String> [Ty::Text(3)],
        /// The sound that plays when it is hit, in place of the event's own sound.
        pub(crate) hit_sound: Option<Name> [Ty::Id(Category::Sound)],
        /// The sound that plays when it breaks, in place of the event's own sound.
        pub(crate) break_sound: Option<Name> [Ty::Id(Category::Sound)],
    }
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

record! {
    pub struct BrickDef {
        /// Whether it must go before the level is cleared. If left out, it must unless it is unbreakable.
        required: Option<bool>,
        /// Whether a piercing ball breaks through it. If left out, one does unless the brick is unbreakable.
        pierceable: Option<bool>,
        /// A ball's rebound from it is turned at random by up to this many degrees.
        scatter: f32 [Ty::Number(0.0, 180.0)] = 0,
        /// The shape that it is hit and drawn as. In a grid it keeps its cell. With none, it is a box.
        collider: Option<Collider>,
        /// The share of a ball's speed towards it that the ball leaves with. If left out, the ball keeps its speed.
        bounce: Option<f32> [BOUNCE],
        /// How it is drawn. A gem glows, and shows its hits left unless it has `art` or a `glyph`. A flat brick is
        /// only its colour. A plated one is flat, with a lighter inner plate until its last hit. A hidden one is a
        /// gem once it has been hit, and before that only glimmers near a ball. `none` leaves it all to `art`.
        pub style: BrickStyle = "gem",
        /// The character that stands for it in the default legend. A symbol of `base` works in every level, and
        /// another pack's symbol works in that pack's levels.
        pub(crate) symbol: Option<String> [Ty::Text(1)],
    } also {
        #[serde(flatten)]
        pub breakable: Breakable,
    }
}

choice! {
    pub enum BrickStyle { Gem = "gem", Flat = "flat", Plated = "plated", Hidden = "hidden", None = "none" }
}

impl BrickDef {
    pub(crate) fn is_required(&self) -> bool {
        self.required.unwrap_or(!self.breakable.unbreakable)
    }

    pub(crate) fn shape(&self) -> BrickShape {
        BrickShape { collider: self.collider.clone(), bounce: self.bounce }
    }

    pub(crate) fn kind(&self, id: &Name) -> BrickKind {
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

record! {
    pub struct ActorDef {
        /// The width of the actor's box, in field units.
        width: f32 [LENGTH] = 32,
        /// The height of the actor's box, in field units.
        height: f32 [LENGTH] = 32,
        /// The shape that is hit, which turns with its `angle`. With none, that is its upright box.
        pub(crate) collider: Option<Collider>,
        /// The share of a ball's speed towards it that the ball leaves with. If left out, the ball keeps its speed.
        bounce: Option<f32> [BOUNCE],
        /// The kinds of actor that it notices, with `actor_met`, when it starts to touch one.
        pub(crate) touches: Option<Vec<Name>> [Ty::List(&Ty::Id(Category::Actor))],
        /// How it is drawn if it has no sprite. A gem looks like a brick. An actor with a `collider` is drawn as that
        /// shape, unless this is `none`.
        pub shape: Form = "round",
        /// Whether a bar over it shows its hits left. If left out, it has a bar if it takes four hits or more.
        pub bar: Option<bool>,
        /// Whether it is drawn under the other actors. Otherwise an actor is drawn over those that came before it.
        pub(crate) behind: bool = false,
        /// Whether bots keep the paddle away from it, and from below it while it falls.
        pub bad: bool = false,
        /// Whether it must go before the level is cleared.
        required: bool = false,
        /// What a ball does on meeting it: hit it and bounce, hit it and fly on, or ignore it. Shots ignore what
        /// balls ignore.
        contact: Touch [Ty::Choice(&["bounce", "pass", "ignore"])] = "bounce",
        /// What it does when it reaches a wall. It always leaves through an open floor.
        edges: Edges [Ty::Choice(&["bounce", "stop", "leave"])] = "bounce",
        /// Its downward acceleration, in field units a second squared.
        gravity: f32 [Ty::Number(-20_000.0, 20_000.0)] = 0,
        /// Whether it turns back or stops at bricks, as it does at walls.
        blocked_by_bricks: bool = false,
    } also {
        #[serde(flatten)]
        pub breakable: Breakable,
    }
}

choice! {
    /// How an actor is drawn if it has no sprite.
    pub enum Form { Round = "round", Box = "box", Diamond = "diamond", Gem = "gem", None = "none" }
}

impl ActorDef {
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width, self.height)
    }

    /// An actor of this kind, which is called `kind`, at rest.
    pub(crate) fn new_actor(&self, kind: &Name, id: Id, position: Vec2) -> Actor {
        Actor {
            id,
            kind: self.kind(kind),
            position,
            velocity: Vec2::ZERO,
            size: self.size(),
            damage: 0,
            color: None,
            sprite: None,
            angle: 0.0,
            spin: 0.0,
            collider: self.collider.clone(),
            pose: String::new(),
            opacity: 1.0,
            shielded: false,
            travel: Vec2::ZERO,
            turn: 0.0,
            touching: Vec::new(),
            on_paddle: false,
        }
    }

    pub fn kind(&self, id: &Name) -> ActorKind {
        let &Self { required, contact, edges, gravity, blocked_by_bricks, bounce, .. } = self;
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
            bounce,
            touches: self.touches.clone().unwrap_or_default(),
        }
    }
}
