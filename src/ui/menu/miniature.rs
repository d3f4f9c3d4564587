//! A small picture of a level's bricks as they start.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use glam::{IVec2, Vec2};

use crate::render::{Quad, Rgba};
use crate::rules::Rules;
use crate::scene::paint;
use crate::sim::{Collider, Color, LevelPlan, Name};

/// Bricks that are finer than this many to the field are blended, so that the picture stays cheap to draw.
const FINEST: Vec2 = Vec2::new(56.0, 48.0);
const MAX_GROUP_BRICKS: usize = 600;
/// Past this many pictures, all are dropped.
const MAX_KEPT: usize = 64;

/// A level, the size of the field that it was drawn in, and its quads.
type Kept = (Weak<LevelPlan>, Vec2, Rc<[Quad]>);

thread_local! {
    /// A page is drawn afresh in every frame, and a level can have tens of thousands of bricks.
    static KEPT: RefCell<Vec<Kept>> = RefCell::default();
}

/// The quads of a level's bricks, in field units.
pub(super) fn bricks_of(plan: &Rc<LevelPlan>, field: Vec2, rules: &Rules) -> Rc<[Quad]> {
    KEPT.with_borrow_mut(|kept| {
        if let Some((.., quads)) =
            kept.iter().find(|(level, size, _)| level.as_ptr() == Rc::as_ptr(plan) && *size == field)
        {
            return quads.clone();
        }
        if kept.len() >= MAX_KEPT {
            kept.clear();
        }
        let quads: Rc<[Quad]> =
            in_grid(plan, field, rules).into_iter().chain(in_groups(plan, rules)).collect();
        kept.push((Rc::downgrade(plan), field, quads.clone()));
        quads
    })
}

fn color_of(kind: &Name, own: Option<Color>, rules: &Rules) -> Rgba {
    own.or_else(|| rules.breakable(kind).map(|kind| kind.color_at(kind.hits()))).map_or(Rgba::WHITE, paint)
}

fn brick(at: Vec2, size: Vec2, color: Rgba) -> Quad {
    Quad::new(at, size, color.lit(0.9)).shaded(color.lit(0.45)).rounded(0.18 * size.min_element())
}

fn in_grid(plan: &LevelPlan, field: Vec2, rules: &Rules) -> Vec<Quad> {
    let block = (field / FINEST / plan.cell).ceil().max(Vec2::ONE).as_ivec2();
    let mut sums: BTreeMap<[i32; 2], Rgba> = BTreeMap::new();
    for brick in &plan.bricks {
        let sum = sums.entry(IVec2::new(brick.column, brick.row).div_euclid(block).into()).or_default();
        let share = color_of(&brick.kind, brick.color, rules) * (1.0 / block.element_product() as f32);
        *sum = Rgba(std::array::from_fn(|channel| sum.0[channel] + share.0[channel]));
    }
    let (origin, pitch) = (plan.layout(field).origin, plan.cell * block.as_vec2());
    let quad = |(cell, color): ([i32; 2], Rgba)| {
        let corner = origin + IVec2::from(cell).as_vec2() * pitch;
        match block == IVec2::ONE {
            true => brick(corner + (pitch - plan.gap) / 2.0, pitch - plan.gap.max(0.1 * pitch.y), color),
            false => Quad::new(corner + pitch / 2.0, 0.94 * pitch, color.lit(0.9)),
        }
    };
    sums.into_iter().map(quad).collect()
}

fn in_groups<'a>(plan: &'a LevelPlan, rules: &'a Rules) -> impl Iterator<Item = Quad> {
    let bricks = plan.groups.iter().flat_map(|group| group.bricks.iter().map(move |own| (group, own)));
    bricks.take(MAX_GROUP_BRICKS).map(|(group, own)| {
        let (size, color) = (own.size.unwrap_or(plan.cell - plan.gap), color_of(&own.kind, own.color, rules));
        let of_kind = || rules.brick(&own.kind)?.shape().collider;
        let quad = match own.collider.clone().or_else(of_kind) {
            Some(Collider::Circle { radius }) => brick(
                Vec2::ZERO,
                Vec2::splat(radius.map_or(size.min_element(), |radius| 2.0 * radius)),
                color,
            )
            .pill(),
            Some(Collider::Arc { radius, thickness, span }) => {
                Quad::arc(radius, thickness, span.to_radians(), color.lit(0.7))
            }
            _ => brick(Vec2::ZERO, size, color),
        };
        let quad = quad.placed(own.pose.position.as_vec2(), own.pose.angle.to_radians() as f32);
        let ancestors = std::iter::successors(Some(group), |group| plan.groups.get(group.parent? as usize));
        ancestors.fold(quad, |quad, group| {
            quad.placed(group.motion.at.as_vec2(), group.motion.angle.to_radians() as f32)
        })
    })
}
