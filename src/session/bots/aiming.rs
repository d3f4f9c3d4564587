//! Where to send a ball: at what the level requires or, against rivals, at their goals and the bricks before them.

use glam::{DVec2, Vec2};

use super::paths::{Ending, Segment, trace};
use super::view::View;
use crate::sim::{Actor, Ball, Brick, Outline, Rng, Solid, Surface, Touch, direction_of};

/// Which way the targets lie from a landing: from -1 if they are far to the left, to 1 if they are far to the right.
/// Against rivals, the target is the goal of one of them.
pub(super) fn side_of_targets(view: &View, landing: Vec2, rng: &mut Rng) -> f32 {
    const MAX_BRICKS_SAMPLED: usize = 32;
    let (world, frame) = (&view.game.world, &view.frame);
    let across = |point: Vec2| frame.vector(landing, point).x;
    let mean = match Rivals::of(view) {
        Some(rivals) => {
            let goal = rivals.goals().nth(rng.integer(0, rivals.goals().count() as i64 - 1) as usize);
            goal.map_or(0.0, |goal| across(goal.center().as_vec2() - landing))
        }
        None => {
            let bricks = &world.bricks;
            let required =
                bricks.all().iter().filter(|brick| bricks.kind_of(brick).required).take(MAX_BRICKS_SAMPLED);
            let actors = world.actors.iter().filter(|actor| actor.kind.required).map(|actor| actor.position);
            let places = required.map(|brick| bricks.rect(brick).center().as_vec2()).chain(actors);
            let (sum, count) = places.fold((0.0, 1e-3), |(sum, count), place| {
                (sum + across(place) - across(landing), count + 1.0)
            });
            sum / count
        }
    };
    (4.0 * mean / frame.size(landing, world.field()).x).clamp(-1.0, 1.0)
}

/// The place on the paddle from which a ball that lands at `x` reaches a target soonest, or a random place if there
/// is none.
pub(super) fn best_offset(view: &View, ball: &Ball, x: f32, rng: &mut Rng) -> f32 {
    const TRIES: u32 = 16;
    const MAX_OFFSET: f64 = 0.85;
    let (frame, rivals) = (&view.frame, Rivals::of(view));
    let from = frame.in_field(Vec2::new(x, frame.top() - ball.radius)).as_dvec2();
    let (half_width, reach) = (f64::from(frame.paddle.size.x) / 2.0, frame.reach());
    let places = f64::from(*reach.start()) + half_width..=f64::from(*reach.end()) - half_width;
    let mut best = (f64::INFINITY, rng.between(-MAX_OFFSET, MAX_OFFSET));
    let phase = rng.unit();
    for offset in (0..TRIES).map(|n| MAX_OFFSET * (2.0 * (f64::from(n) + phase) / f64::from(TRIES) - 1.0)) {
        let direction = direction_of(offset * f64::from(view.stats().paddle_angle)).as_dvec2();
        if places.contains(&(f64::from(x) - offset * half_width))
            && let Some(length) =
                distance_to_target(view, rivals, ball, from, frame.paddle.turned(direction, from))
            && length < best.0
        {
            best = (length, offset);
        }
    }
    best.1 as f32
}

/// How far a ball would travel, after it rebounds at `from`, before it hit a target. `None` if it would not.
fn distance_to_target(
    view: &View,
    rivals: Option<Rivals>,
    ball: &Ball,
    from: DVec2,
    direction: DVec2,
) -> Option<f64> {
    let world = &view.game.world;
    let radius = f64::from(ball.radius);
    let speed = f64::from(ball.speed * view.stats().ball_speed).max(1.0);
    let distance_to_paddle = from.distance(ball.position.as_dvec2());
    let mut travelled = 0.0;
    // Against rivals, any shot at a goal is better than one at something else.
    let handicap = rivals.map_or(0.0, |_| 8.0 * f64::from(world.field().length()));
    for segment in trace(view.arena, &view.frame, from, direction, ball.radius) {
        let solid_actors = world.actors.iter().filter(|actor| actor.kind.contact == Touch::Bounce);
        let met = solid_actors.filter_map(|actor| {
            Some((distance_to_actor(actor, &segment, radius, speed, distance_to_paddle + travelled)?, actor))
        });
        if let Some((length, actor)) = met.min_by(|(a, _), (b, _)| a.total_cmp(b)) {
            return (actor.kind.required && !actor.shielded).then_some(handicap + travelled + length);
        }
        let brick = match segment.ending {
            Ending::Hit(Surface::Brick { column, row }) => world.bricks.at(column, row),
            Ending::Hit(Surface::Actor(id)) => world.bricks.get(id),
            Ending::Away => return Some(travelled + rivals?.distance_to_goal(&segment, radius)?),
            _ => None,
        };
        travelled += segment.length;
        let Some(brick) = brick else { continue };
        match rivals {
            Some(rivals) if world.bricks.hits_of(brick).is_some() => {
                return rivals.is_guarded_by(view, brick).then_some(handicap + travelled);
            }
            None if world.bricks.kind_of(brick).required => return Some(travelled),
            _ => {}
        }
    }
    None
}

/// How far along a segment a ball meets an actor that keeps its velocity. The ball travels `before` to get to the
/// segment.
fn distance_to_actor(actor: &Actor, segment: &Segment, radius: f64, speed: f64, before: f64) -> Option<f64> {
    // Sweep in the actor's frame of reference.
    let drift = actor.velocity.as_dvec2() / speed;
    let (start, direction) = (segment.start() - drift * before, segment.direction - drift);
    let impact = match actor.collider {
        // The segment may already end at the actor, so this looks a little further.
        Some(_) => actor.solid().sweep(start, direction, radius, segment.length + 0.01),
        None => actor.rect().sweep(start, direction, radius, segment.length),
    };
    Some(impact?.time)
}

/// The goals of the seats that a bot plays against.
#[derive(Clone, Copy)]
struct Rivals<'a> {
    outline: &'a Outline,
    /// A bit for each goal that a rival who is still in the game defends.
    goals: u32,
}

impl<'a> Rivals<'a> {
    /// `None` unless a rival has a goal.
    fn of(view: &View<'a>) -> Option<Self> {
        let world = &view.game.world;
        let outline = world.outline.as_ref().filter(|_| view.game.has_rivals())?;
        let is_rival = |seat: usize| seat != view.frame.paddle.seat && world.seats_in_play().has(seat);
        let defended = outline
            .goals()
            .iter()
            .enumerate()
            .filter(|(_, goal)| goal.seat.map(usize::from).is_some_and(is_rival));
        let rivals = Self { outline, goals: defended.fold(0, |bits, (goal, _)| bits | 1 << goal) };
        rivals.goals().next().map(|_| rivals)
    }

    fn goals(self) -> impl Iterator<Item = &'a Solid> {
        self.outline
            .stretches()
            .iter()
            .filter(move |stretch| stretch.is_open(self.goals))
            .map(|stretch| &stretch.solid)
    }

    fn distance_to_goal(self, segment: &Segment, radius: f64) -> Option<f64> {
        let impacts = self
            .goals()
            .filter_map(|goal| goal.sweep(segment.start(), segment.direction, radius, segment.length));
        impacts.map(|impact| impact.time).min_by(f64::total_cmp)
    }

    /// Whether the goal that is nearest to a brick is one of these.
    fn is_guarded_by(self, view: &View, brick: &Brick) -> bool {
        let nearest = self.outline.nearest_goal(view.game.world.bricks.rect(brick).center(), u32::MAX);
        nearest.is_some_and(|goal| self.goals >> goal & 1 == 1)
    }
}
