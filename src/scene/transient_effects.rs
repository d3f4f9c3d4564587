//! Short-lived visual effects: shards, rings, beams, flashes and floating text.

use std::cell::{Cell, OnceCell};
use std::collections::{BTreeMap, VecDeque};
use std::f32::consts::TAU;

use glam::Vec2;

use super::canvas::Canvas;
use super::colors::paint;
use super::shape::Shape;
use crate::pack::figure;
use crate::render::{Font, Quad, Rgba, text_width_in};
use crate::sim::{Id, LookPart, Style};

/// When there are this many effects, each new one replaces the oldest.
const MAX_EFFECTS: usize = 384;
/// The same limit, for floating text alone.
const MAX_TEXTS: usize = 40;
const SHARD_SECONDS: f32 = 0.85;
/// How far floating text rises, in field units.
pub(super) const TEXT_RISE: f32 = 26.0;
const FLASH_SECONDS: f32 = 0.16;

pub(super) enum TransientKind {
    /// A shock wave that grows to this radius.
    Ring(f32),
    /// The light left where a brick stood. This and the next two have a rotation, in radians.
    Afterglow(Shape, f32),
    /// A glimmer along a wall.
    Glint(f32),
    /// The pieces of something that has broken.
    Shards(Shape, f32),
    Text(Popup),
    /// Lights a brick or an actor up.
    Flash(Id),
    /// Makes a new brick or actor grow into place.
    Arrival(Id),
    Beam {
        to: Vec2,
        width: f32,
        seconds: f32,
        jagged: bool,
    },
}

/// Text that floats upwards.
pub(super) struct Popup {
    /// The part of the look that styles it.
    part: LookPart,
    text: String,
    size: f32,
    /// Its width at a size of 1. It is measured when it is first drawn, since only then is the language known.
    width: OnceCell<f32>,
    /// Whether newer text has been drawn in its place. It is then not drawn again.
    is_covered: Cell<bool>,
}

/// The bricks and actors that have just been hit or added.
#[derive(Default)]
pub(super) struct Highlights {
    flashes: BTreeMap<Id, f32>,
    arrivals: BTreeMap<Id, f32>,
}

impl Highlights {
    /// The strength of the flash: 1 just after a hit, falling to 0.
    pub fn flash(&self, id: Id) -> f32 {
        self.flashes.get(&id).copied().unwrap_or(0.0)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.flashes.keys().chain(self.arrivals.keys()).copied()
    }

    pub fn contains(&self, id: Id) -> bool {
        self.flashes.contains_key(&id) || self.arrivals.contains_key(&id)
    }

    /// How far it has grown into place, from 0 when it is new to 1.
    pub fn arrived(&self, id: Id) -> f32 {
        self.arrivals.get(&id).copied().unwrap_or(1.0)
    }
}

struct Transient {
    kind: TransientKind,
    at: Vec2,
    color: Rgba,
    age: f32,
    seed: u32,
}

impl Transient {
    /// How far the effect has run, from 0 when it is new to 1 when it ends.
    fn progress(&self) -> f32 {
        let lifetime = match self.kind {
            TransientKind::Ring(radius) => 0.3 + radius / 700.0,
            TransientKind::Afterglow(..) => 0.22,
            TransientKind::Glint(_) => 0.3,
            TransientKind::Text(Popup { size, .. }) => size * 0.06,
            TransientKind::Flash(_) => FLASH_SECONDS,
            TransientKind::Arrival(_) => 0.3,
            TransientKind::Shards(..) => SHARD_SECONDS,
            TransientKind::Beam { seconds, .. } => seconds,
        };
        self.age / lifetime
    }

    /// A random number from -1 to 1, which is always the same for this effect and `key`.
    fn random(&self, key: u32) -> f32 {
        let bits = xxhash_rust::xxh3::xxh3_64([self.seed, key].map(u32::to_le_bytes).as_flattened());
        bits as i32 as f32 / i32::MAX as f32
    }

    fn shards(&self, shape: Shape, rotation: f32, color: Rgba) -> impl Iterator<Item = Quad> {
        const GRAVITY: f32 = 620.0;
        let remaining = 1.0 - self.progress();
        let (side, count, turn) =
            (shape.thickness.min(30.0), shape.shard_count(), Vec2::from_angle(rotation));
        (0..count).map(move |shard| {
            let random = |n| self.random(8 * shard + n);
            let from = Vec2::new((shard as f32 + 0.5) / count as f32 - 0.5, 0.3 * random(0));
            let (start, outwards) = shape.shard(from);
            let velocity = turn.rotate(outwards) + Vec2::new(40.0 * random(1), -70.0 + 60.0 * random(2));
            let at =
                self.at + turn.rotate(start) + (velocity + Vec2::Y * GRAVITY * self.age / 2.0) * self.age;
            // A shard flickers as it tumbles and catches the light.
            let facing = (self.age * 11.0 * random(3) + random(4)).cos().abs();
            let size = side * remaining.sqrt() * Vec2::new(0.2 + 0.35 * facing, 0.6 + 0.2 * random(5));
            let shard = Quad::new(at, size, color.lit(0.4 + 0.9 * facing)).shaded(color.lit(0.3));
            Quad { taper: 1.0, ..shard }
                .rotated(TAU * random(6) + 9.0 * random(7) * self.age)
                .faded((2.0 * remaining).min(1.0))
        })
    }

    fn beam(&self, to: Vec2, width: f32, jagged: bool) -> impl Iterator<Item = Quad> {
        let remaining = 1.0 - self.progress();
        let along = to - self.at;
        let segments = if jagged { (along.length() / 26.0).clamp(2.0, 32.0) as u32 } else { 1 };
        let joint = move |n: u32| {
            let sideways = if n.is_multiple_of(segments) { 0.0 } else { 13.0 * self.random(n) };
            self.at + along * n as f32 / segments as f32 + along.normalize_or_zero().perp() * sideways
        };
        let light = self.color.mix(Rgba::WHITE, 0.3 * remaining).additive() * (2.8 * remaining);
        (0..segments).map(move |n| Quad::line(joint(n), joint(n + 1), width * (0.3 + 0.7 * remaining), light))
    }
}

impl TransientKind {
    /// A floating number of points. The more there are, the larger it is.
    pub fn points(points: i64) -> Self {
        let size = (9.0 + 3.0 * (points.unsigned_abs() as f32).log10()).min(24.0).round();
        Self::popup(LookPart::Pops, figure(points), size)
    }

    pub fn text(text: String, size: f32) -> Self {
        Self::popup(LookPart::Popups, text, size)
    }

    fn popup(part: LookPart, text: String, size: f32) -> Self {
        Self::Text(Popup { part, text, size, width: OnceCell::new(), is_covered: Cell::new(false) })
    }
}

#[derive(Default)]
pub(super) struct TransientEffects {
    effects: VecDeque<Transient>,
    seed: u32,
}

impl TransientEffects {
    pub fn add(&mut self, kind: TransientKind, at: Vec2, color: Rgba) {
        self.seed = self.seed.wrapping_add(1);
        if matches!(kind, TransientKind::Text(_)) {
            self.make_room_for_text();
        }
        if self.effects.len() >= MAX_EFFECTS {
            self.effects.pop_front();
        }
        self.effects.push_back(Transient { kind, at, color, age: 0.0, seed: self.seed });
    }

    /// Removes the text that has been covered. If the limit is still reached, the oldest text goes too.
    fn make_room_for_text(&mut self) {
        self.effects
            .retain(|effect| !matches!(&effect.kind, TransientKind::Text(popup) if popup.is_covered.get()));
        let mut texts = (0..self.effects.len())
            .filter(|&index| matches!(self.effects[index].kind, TransientKind::Text(_)));
        if let Some(oldest) = texts.next()
            && 1 + texts.count() >= MAX_TEXTS
        {
            self.effects.remove(oldest);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.effects.is_empty()
    }

    pub fn advance(&mut self, seconds: f32) {
        self.effects.iter_mut().for_each(|effect| effect.age += seconds);
        self.effects.retain(|effect| effect.progress() < 1.0);
    }

    pub fn highlights(&self, with_arrivals: bool) -> Highlights {
        let mut highlights = Highlights::default();
        for effect in &self.effects {
            match effect.kind {
                TransientKind::Flash(id) => highlights.flashes.insert(id, 1.0 - effect.progress()),
                TransientKind::Arrival(id) if with_arrivals => {
                    highlights.arrivals.insert(id, effect.progress())
                }
                _ => None,
            };
        }
        highlights
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let look = canvas.look.clone();
        for effect @ &Transient { at, color, .. } in &self.effects {
            let style = match effect.kind {
                TransientKind::Ring(_) => look.part(LookPart::Rings),
                TransientKind::Afterglow(..) | TransientKind::Glint(_) => look.part(LookPart::Flashes),
                TransientKind::Shards(..) => look.part(LookPart::Shards),
                _ => Style::USUAL,
            };
            if !style.is_shown() {
                continue;
            }
            let color = style.color.map_or(color, paint);
            let remaining = 1.0 - effect.progress();
            let eased = 1.0 - remaining * remaining * remaining;
            let strength = if canvas.flashes { style.strength() } else { 0.2 * style.strength().min(1.0) };
            let light = color.additive() * (remaining * remaining * strength);
            let quad = match &effect.kind {
                TransientKind::Ring(radius) => {
                    let ring = Quad::circle(at, radius * eased * style.scale(), Rgba::CLEAR)
                        .rimmed(1.0 + 2.5 * remaining, light * 1.6);
                    canvas.add_inside([ring.clipped()]);
                    continue;
                }
                TransientKind::Afterglow(..) if !canvas.flashes => continue,
                TransientKind::Afterglow(shape, rotation) => shape
                    .inset(-6.0 * eased, 4.0 + 4.0 * eased, light * remaining * 1.4)
                    .rimmed(1.5, light * 2.2)
                    .placed(at, *rotation),
                TransientKind::Glint(rotation) => {
                    Quad::new(at, Vec2::new(56.0, 5.0), light * 3.0).pill().blurred(6.0).rotated(*rotation)
                }
                &TransientKind::Shards(shape, rotation) => {
                    let (field, outline) = (canvas.frame.stage, canvas.game.world.outline.as_ref());
                    let is_in_field = |shard: &Quad| {
                        let (center, reach) =
                            (Vec2::from(shard.center), Vec2::from(shard.half_size).min_element());
                        center.cmpge(Vec2::splat(reach)).all()
                            && center.cmple(field - reach).all()
                            && outline.is_none_or(|outline| {
                                outline.separation(center.as_dvec2()).0 <= -f64::from(reach)
                            })
                    };
                    let shards =
                        effect.shards(shape, rotation, color).map(|shard| shard.scaled(style.scale()));
                    canvas.frame.quads.extend(shards.filter(is_in_field));
                    continue;
                }
                TransientKind::Beam { to, width, jagged, .. } => {
                    canvas
                        .frame
                        .quads
                        .extend(effect.beam(*to, *width, *jagged).map(|quad| quad.faded(strength)));
                    continue;
                }
                TransientKind::Text(_) | TransientKind::Flash(_) | TransientKind::Arrival(_) => continue,
            };
            canvas.frame.quads.push(quad);
        }
    }

    /// Draws the floating text inside the field. Where two would overlap, neither could be read, so the older goes.
    pub fn draw_popups(&self, canvas: &mut Canvas, language: &str) {
        let (field, translations) = (canvas.frame.stage, &canvas.game.rules.translations);
        let look = canvas.look.clone();
        let mut drawn: Vec<(Vec2, Vec2)> = Vec::new();
        for effect in self.effects.iter().rev() {
            let TransientKind::Text(Popup { part, text, size, width, is_covered }) = &effect.kind else {
                continue;
            };
            let style = look.part(*part);
            if !style.is_shown() {
                continue;
            }
            let remaining = 1.0 - effect.progress();
            // The text starts large and shrinks. It does so in a few steps, because each size takes room in the
            // glyph cache.
            let size = size * style.scale() * (1.0 + 0.15 * (3.0 - 25.0 * effect.age).ceil().max(0.0));
            let width = width.get_or_init(|| {
                text_width_in(&translations.localise(text, language), Font::Bold, style.font.as_ref(), 1.0)
            });
            let half = Vec2::new((width * size).min(field.x) / 2.0, 0.4 * size);
            let risen = TEXT_RISE * (1.0 - remaining * remaining * remaining);
            let at =
                Vec2::new(effect.at.x.min(field.x - half.x).max(half.x), (effect.at.y - risen).max(size));
            let overlaps = |&(center, theirs): &(Vec2, Vec2)| (center - at).abs().cmplt(half + theirs).all();
            if is_covered.get() || drawn.iter().any(overlaps) {
                is_covered.set(true);
                continue;
            }
            drawn.push((at, half));
            let opacity = (3.0 * remaining).min(1.0);
            canvas.darken_behind(at, Vec2::new(2.0 * half.x, size), opacity);
            let color = canvas.color_of(*part, effect.color.mix(Rgba::WHITE, 0.55));
            canvas.write(text, at, size, field.x, color * opacity);
            let label = canvas.text_layer.labels.pop();
            canvas.text_layer.labels.extend(label.map(|label| label.in_font(style.font.as_ref())));
        }
    }
}
