//! The thresholds past which many balls or tiny bricks are drawn in a simpler way.

use crate::sim::{Event, Subject, World};

/// With more balls than this, they lose their trails and their glow. Otherwise the field would turn white.
const MAX_DETAILED_BALLS: usize = 200;
/// A brick that is thinner than this many field units is drawn as a plain tile.
pub(super) const MIN_DETAILED_BRICK: f32 = 10.0;

pub(super) fn has_many_balls(world: &World) -> bool {
    world.balls.len() > MAX_DETAILED_BALLS
}

/// Whether an event is about a brick that is too small to break into shards.
pub(super) fn is_about_tiny_brick(event: &Event) -> bool {
    let Subject::Brick(brick) = &event.subject else { return false };
    // A thin slab or arc is not one of a great many.
    brick.size.min_element() < MIN_DETAILED_BRICK
        && (brick.is_on_grid || brick.size.max_element() < 2.0 * MIN_DETAILED_BRICK)
}
