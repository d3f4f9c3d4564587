//! Finds a ball that has got outside the walls.

use crate::sim::{Ball, World};

/// A ball may be partly through the floor or a goal, since it is removed only once all of it is.
pub fn escaped_ball(world: &World) -> Option<Ball> {
    let field = world.field();
    world.balls.iter().find(|ball| match &world.outline {
        // A goal that has just shut may still have a ball in it, so they all count as open.
        Some(outline) => outline.is_beyond_a_wall(ball.position.as_dvec2(), u32::MAX),
        None => {
            !((0.0..=field.x).contains(&ball.position.x)
                && (0.0..=field.y + ball.radius + 0.01).contains(&ball.position.y))
        }
    })
}
