//! Properties of collisions with every shape, at rest, moving and spinning. The geometry here is the tests' own.

use glam::{DVec2, Vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rebote::session::Session;
use rebote::sim::{Ball, Input, Rng, Surface, TICK_SECONDS, direction_of};

use crate::support::{scripted, start};

/// How deep a ball may be in a surface, as the docs state it.
const TOLERANCE: f64 = 2e-3;
const CENTER: DVec2 = DVec2::new(400.0, 300.0);

#[derive(Clone, Debug)]
enum Shape {
    Circle(f64),
    Box { size: DVec2, corner: f64 },
    Polygon(Vec<DVec2>),
    Arc { radius: f64, thickness: f64, span: f64 },
}

fn spoke(degrees: f64) -> DVec2 {
    DVec2::from_angle(degrees.to_radians()).rotate(DVec2::NEG_Y)
}

/// A number that is the same as an `f32` and as text.
fn pick(rng: &mut Rng, min: f64, max: f64) -> f64 {
    (rng.between(min, max) * 8.0).round() / 8.0
}

fn points_in_lua(points: &[DVec2]) -> String {
    format!(
        "{{ {} }}",
        points.iter().map(|point| format!("{{ {}, {} }}, ", point.x, point.y)).collect::<String>()
    )
}

fn regular_polygon(rng: &mut Rng, center: DVec2, radius: f64) -> Vec<DVec2> {
    let (count, turn) = (rng.integer(3, 8), rng.between(0.0, 360.0));
    let way = if rng.unit() < 0.5 { 1.0 } else { -1.0 };
    (0..count)
        .map(|n| (center + spoke(turn + way * 360.0 * n as f64 / count as f64) * radius).round())
        .collect()
}

/// The nearest point of a polygon's edge, and whether `point` is inside.
fn nearest_on_edges(points: &[DVec2], point: DVec2) -> (DVec2, bool) {
    let edges = || (0..points.len()).map(|n| (points[n], points[(n + 1) % points.len()]));
    let feet =
        edges().map(|(a, b)| a.lerp(b, ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0)));
    let sides: Vec<_> = edges().map(|(a, b)| (b - a).perp_dot(point - a) > 0.0).collect();
    let nearest = feet.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point))).unwrap();
    (nearest, sides.iter().all(|side| *side == sides[0]))
}

impl Shape {
    fn random(rng: &mut Rng) -> Self {
        match rng.integer(0, 3) {
            0 => Self::Circle(pick(rng, 1.0, 40.0)),
            1 => {
                let size = DVec2::new(pick(rng, 10.0, 160.0), pick(rng, 1.0, 40.0));
                Self::Box { size, corner: pick(rng, -0.5, 0.45).max(0.0) * size.min_element() }
            }
            2 => {
                let (offset, radius) = (DVec2::X * pick(rng, -20.0, 20.0), pick(rng, 12.0, 50.0));
                Self::Polygon(regular_polygon(rng, offset, radius))
            }
            _ => Self::Arc {
                radius: pick(rng, 30.0, 90.0),
                thickness: pick(rng, 1.0, 16.0),
                span: pick(rng, 10.0, 330.0),
            },
        }
    }

    fn size(&self) -> DVec2 {
        if let Self::Box { size, .. } = self { *size } else { DVec2::splat(10.0) }
    }

    fn in_lua(&self) -> String {
        match self {
            Self::Circle(radius) => format!("{{ shape = 'circle', radius = {radius} }}"),
            Self::Box { corner, .. } => format!("{{ shape = 'box', corner = {corner} }}"),
            Self::Polygon(points) => format!("{{ shape = 'polygon', points = {} }}", points_in_lua(points)),
            Self::Arc { radius, thickness, span } => {
                format!("{{ shape = 'arc', radius = {radius}, thickness = {thickness}, span = {span} }}")
            }
        }
    }

    /// The nearest point of the shape's skeleton, and how far the shape reaches round that.
    fn nearest(&self, point: DVec2) -> (DVec2, f64) {
        match *self {
            Self::Circle(radius) => (DVec2::ZERO, radius),
            Self::Box { size, corner } => (point.clamp(corner - size / 2.0, size / 2.0 - corner), corner),
            Self::Polygon(ref points) => match nearest_on_edges(points, point) {
                (_, true) => (point, 0.0),
                (nearest, false) => (nearest, 0.0),
            },
            Self::Arc { radius, thickness, span } => {
                let angle = f64::atan2(point.x, radius - point.y).to_degrees();
                (DVec2::Y * radius + spoke(angle.clamp(-span / 2.0, span / 2.0)) * radius, thickness / 2.0)
            }
        }
    }
}

#[derive(Clone, Debug)]
struct Thing {
    shape: Shape,
    position: DVec2,
    angle: f64,
    velocity: DVec2,
    spin: f64,
}

impl Thing {
    fn random(rng: &mut Rng, fastest: f64, most_spin: f64) -> Self {
        Self {
            shape: Shape::random(rng),
            position: DVec2::new(pick(rng, 100.0, 700.0), pick(rng, 80.0, 480.0)),
            angle: pick(rng, -180.0, 180.0),
            velocity: DVec2::new(pick(rng, -fastest, fastest), pick(rng, -fastest, fastest)),
            spin: pick(rng, -most_spin, most_spin),
        }
    }

    /// How far a point is from it, and the normal there.
    fn separation(&self, point: DVec2) -> (f64, DVec2) {
        let rotation = DVec2::from_angle(self.angle.to_radians());
        let local = rotation.with_y(-rotation.y).rotate(point - self.position);
        let (nearest, reach) = self.shape.nearest(local);
        (local.distance(nearest) - reach, rotation.rotate((local - nearest).normalize_or_zero()))
    }

    fn after(&self, seconds: f64) -> Self {
        Self {
            position: self.position + self.velocity * seconds,
            angle: self.angle + self.spin * seconds,
            ..self.clone()
        }
    }

    fn as_actor(&self) -> String {
        let Self { shape, position: at, angle, velocity, spin } = self;
        format!(
            "ctx:spawn_actor('thing', {{ x = {}, y = {}, angle = {angle}, vx = {}, vy = {}, spin = {spin}, width = {}, height = {}, collider = {} }})\n",
            at.x,
            at.y,
            velocity.x,
            velocity.y,
            shape.size().x,
            shape.size().y,
            shape.in_lua()
        )
    }

    /// A group of one brick. It spins, but has no velocity.
    fn as_group(&self) -> String {
        let Self { shape, position: at, angle, spin, .. } = self;
        format!(
            "{{ at = {{ {}, {} }}, angle = {angle}, spin = {spin}, bricks = {{ {{ brick = 'unbreakable', at = {{ 0, 0 }}, size = {{ {}, {} }}, collider = {} }} }} }},\n",
            at.x,
            at.y,
            shape.size().x,
            shape.size().y,
            shape.in_lua()
        )
    }
}

#[derive(Clone, Debug, Default)]
struct Scene {
    actors: Vec<Thing>,
    bricks: Vec<Thing>,
    /// The corners of the outline. A circle has none.
    outline: Option<Vec<DVec2>>,
    grid: &'static str,
    speed: f64,
    radius: f64,
}

impl Scene {
    fn random(rng: &mut Rng, fastest: f64, most_spin: f64) -> Self {
        let still = |thing| Thing { velocity: DVec2::ZERO, ..thing };
        Self {
            actors: (0..6).map(|_| Thing::random(rng, fastest, most_spin)).collect(),
            bricks: (0..6).map(|_| still(Thing::random(rng, 0.0, most_spin.min(1_440.0)))).collect(),
            outline: [None, Some(Vec::new()), Some(regular_polygon(rng, CENTER, 299.0))]
                [rng.integer(0, 2) as usize]
                .clone(),
            grid: "",
            speed: [pick(rng, 50.0, 2_000.0), pick(rng, 2_000.0, 20_000.0), 50_000.0]
                [rng.integer(0, 2) as usize],
            radius: pick(rng, 0.5, 14.0),
        }
    }

    fn start(&self) -> Session {
        let actors: String = self.actors.iter().map(Thing::as_actor).collect();
        let groups: String = self.bricks.iter().map(Thing::as_group).collect();
        let outline = match &self.outline {
            None => "nil".to_owned(),
            Some(points) if points.is_empty() => "'circle'".to_owned(),
            Some(points) => points_in_lua(points),
        };
        let Self { speed, radius, grid, .. } = self;
        let script = format!(
            "game.actor('thing', {{ unbreakable = true }})
            game.mode('arena', {{ closed = true, field = {{ outline = {outline} }},
                stats = {{ floor = 1, auto_serve = 0, auto_clear = 0, paddle_solid = 0, ball_speed = {speed}, ball_radius = {radius} }},
                next_level = function() return {{ top = 280, bricks = '.{grid}', legend = {{ x = 'unbreakable' }}, groups = {{ {groups} }} }} end,
                on = {{ level_started = function(ctx) {actors} end }} }})"
        );
        start(&scripted(&script), "t:arena")
    }

    fn start_with_balls(&self, count: usize, rng: &mut Rng) -> Session {
        let mut session = self.start();
        for _ in 0..count {
            let place = DVec2::new(rng.between(0.0, 800.0), rng.between(0.0, 600.0));
            add_ball(&mut session, place, rng.between(0.0, 360.0));
        }
        step(&mut session);
        session
    }

    /// Where everything is now.
    fn things_in(&self, session: &Session) -> Vec<Thing> {
        let world = session.world();
        assert_eq!(world.actors.len(), self.actors.len());
        let actors = self.actors.iter().zip(&world.actors).map(|(thing, actor)| Thing {
            position: actor.position.as_dvec2(),
            angle: actor.angle.into(),
            ..thing.clone()
        });
        actors.chain(self.bricks.iter().map(|thing| thing.after(world.tick as f64 / 120.0))).collect()
    }

    /// How far a point is inside each wall, and that wall's normal.
    fn walls(&self, point: DVec2) -> Vec<(f64, DVec2)> {
        let rectangle = [DVec2::ZERO, DVec2::X * 800.0, 2.0 * CENTER, DVec2::Y * 600.0];
        let points = self.outline.as_deref().unwrap_or(&rectangle);
        if points.is_empty() {
            return vec![(300.0 - point.distance(CENTER), (CENTER - point).normalize())];
        }
        let wall = |n: usize| {
            let normal = (points[(n + 1) % points.len()] - points[n]).perp().normalize();
            let normal = normal * normal.dot(CENTER - points[n]).signum();
            (normal.dot(point - points[n]), normal)
        };
        (0..points.len()).map(wall).collect()
    }

    /// The separation of a point from everything.
    fn separations(&self, things: &[Thing], point: DVec2) -> impl Iterator<Item = (f64, DVec2)> {
        things.iter().map(move |thing| thing.separation(point)).chain(self.walls(point))
    }

    #[track_caller]
    fn assert_all_clear(&self, session: &Session) {
        let (things, world) = (self.things_in(session), session.world());
        for ball in world.balls.iter() {
            let center = ball.position.as_dvec2();
            let cells = world.bricks.all().iter().take(self.grid.matches('x').count());
            let cells = cells.map(|brick| world.bricks.rect(brick).distance(center));
            let distances = self.separations(&things, center).map(|(distance, _)| distance).chain(cells);
            for (index, distance) in distances.enumerate() {
                let depth = f64::from(ball.radius) - distance;
                assert!(
                    depth < TOLERANCE,
                    "tick {}: {ball:?} is {depth} deep in number {index} of {self:?}",
                    world.tick
                );
            }
            assert!((ball.direction.length() - 1.0).abs() < 1e-6 && ball.speed == 1.0, "{ball:?}");
        }
    }

    /// One tick among things at rest, by brute force. `None` if the ball rattles or grazes, which this cannot resolve.
    fn creep(&self, things: &[Thing], ball: &Ball) -> Option<(DVec2, DVec2, usize)> {
        let (mut position, mut direction) = (ball.position.as_dvec2(), ball.direction.as_dvec2());
        let (mut left, mut bounces, mut since_bounce) = (f64::from(self.speed as f32 * TICK_SECONDS), 0, 0.0);
        for _ in 0..3_000 {
            let (distance, normal) = self.separations(things, position).min_by(|a, b| a.0.total_cmp(&b.0))?;
            let clearance = distance - self.radius;
            if clearance >= left {
                return Some((position + direction * left, direction, bounces));
            }
            if clearance > 1e-9 || direction.dot(normal) > 0.0 {
                let step = clearance.max(1e-9);
                (position, left, since_bounce) =
                    (position + direction * step, left - step, since_bounce + step);
            } else if since_bounce < 0.2 || bounces == 2 || direction.dot(normal) > -0.2 {
                return None;
            } else {
                (direction, bounces, since_bounce) = (direction.reflect(normal), bounces + 1, 0.0);
            }
        }
        None
    }
}

fn add_ball(session: &mut Session, place: DVec2, angle: f64) {
    let stats = session.game().stats();
    session.edit_world(|world| world.add_ball(Ball::new(place.as_vec2(), direction_of(angle)), &stats));
}

#[track_caller]
fn step(session: &mut Session) {
    session.step(&Input::NONE);
    assert_eq!(session.problems(), []);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(14), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn no_ball_ends_a_tick_in_a_shape_however_it_moves_and_spins(
        seed: u64,
        fastest in prop_oneof![Just(0.0), Just(200.0), Just(5_000.0)],
        most_spin in prop_oneof![Just(0.0), Just(90.0), Just(3_600.0)],
    ) {
        let mut rng = Rng::new(seed, "scene");
        let scene = Scene { grid: "xx.x", ..Scene::random(&mut rng, fastest, most_spin) };
        let mut session = scene.start_with_balls(40, &mut rng);
        for _ in 0..100 {
            step(&mut session);
            scene.assert_all_clear(&session);
        }
        prop_assert_eq!(session.world().balls.len(), 40);
    }

    #[test]
    fn no_ball_gets_out_of_a_thin_ring_that_moves_and_spins(seed: u64, fastest in prop_oneof![Just(100.0), Just(8_000.0)]) {
        let mut rng = Rng::new(seed, "ring");
        let shape = Shape::Arc { radius: 80.0, thickness: 1.0, span: 360.0 };
        let ring = Thing { shape, position: CENTER - DVec2::Y * 80.0, angle: 0.0, ..Thing::random(&mut rng, fastest, 720.0) };
        let scene = Scene { actors: vec![ring], bricks: Vec::new(), outline: None, ..Scene::random(&mut rng, 0.0, 0.0) };
        let mut session = scene.start();
        (0..20).for_each(|_| add_ball(&mut session, CENTER, rng.between(0.0, 360.0)));
        for _ in 0..200 {
            step(&mut session);
            let ring = &scene.things_in(&session)[0];
            let middle = ring.position - spoke(ring.angle) * 80.0;
            // Where the ring has swung through a wall, a ball can be squeezed out of it.
            if scene.walls(middle).iter().any(|(distance, _)| *distance < 30.0) {
                break;
            }
            for ball in session.world().balls.iter() {
                prop_assert!(ball.position.as_dvec2().distance(middle) < 80.0, "{:?} left {:?}", ball, scene);
            }
        }
    }
}

#[test]
fn the_sweep_of_every_shape_agrees_with_brute_force() {
    let (mut flights, mut compared, mut with_bounces) = (0, 0, 0);
    for seed in 0..60 {
        let mut rng = Rng::new(seed, "still");
        let scene = Scene { speed: pick(&mut rng, 400.0, 9_000.0), ..Scene::random(&mut rng, 0.0, 0.0) };
        let mut session = scene.start_with_balls(6, &mut rng);
        let things = scene.things_in(&session);
        for _ in 0..30 {
            let before: Vec<_> = session.world().balls.iter().collect();
            step(&mut session);
            for (start, end) in before.iter().zip(session.world().balls.iter()) {
                flights += 1;
                let Some((position, direction, bounces)) = scene.creep(&things, start) else { continue };
                let contacts =
                    session.world().contacts.iter().filter(|contact| contact.ball == start.id).count();
                assert_eq!(contacts, bounces, "{scene:?} {start:?}");
                assert!(
                    position.distance(end.position.as_dvec2()) < 0.05,
                    "{scene:?} {start:?}: {position} or {end:?}"
                );
                assert!(
                    direction.distance(end.direction.as_dvec2()) < 0.005,
                    "{scene:?} {start:?}: {direction} or {end:?}"
                );
                compared += 1;
                with_bounces += usize::from(bounces > 0);
            }
        }
    }
    assert!(compared * 10 > flights * 7 && with_bounces > 1_500, "{compared} of {flights}, {with_bounces}");
}

/// The reference takes 2,000 steps in a tick, and notes the first in which the ball and the shape overlap.
#[test]
fn the_first_touch_of_a_moving_and_spinning_shape_agrees_with_brute_force() {
    const STEPS: u32 = 2_000;
    let (mut hits, mut misses) = (0, 0);
    for seed in 0..60 {
        let mut rng = Rng::new(seed, "moving");
        let thing = Thing { position: CENTER, ..Thing::random(&mut rng, 3_000.0, 3_600.0) };
        let (speed, radius) = (pick(&mut rng, 0.0, 8_000.0), pick(&mut rng, 0.5, 10.0));
        let scene = Scene { actors: vec![thing.clone()], speed, radius, ..Scene::default() };
        let mut session = scene.start();
        for _ in 0..40 {
            let place = CENTER + spoke(rng.between(0.0, 360.0)) * rng.between(0.0, 100.0);
            if thing.separation(place).0 > radius + 0.1 {
                add_ball(&mut session, place, rng.between(0.0, 360.0));
            }
        }
        let before: Vec<_> = session.world().balls.iter().collect();
        step(&mut session);
        for ball in before {
            let touches = (0..=STEPS).map(|step| {
                let seconds = f64::from(step) / f64::from(STEPS) / 120.0;
                let center = ball.position.as_dvec2() + ball.direction.as_dvec2() * speed * seconds;
                let (distance, normal) = thing.after(seconds).separation(center);
                (distance - radius, center - normal * radius)
            });
            let touches: Vec<_> = touches.collect();
            let contact = session.world().contacts.iter().find(|contact| contact.ball == ball.id).copied();
            let least_gap = touches.iter().map(|(gap, _)| *gap).fold(f64::MAX, f64::min);
            if least_gap > 0.05 {
                assert_eq!(contact, None, "{scene:?} {ball:?}");
                misses += 1;
            } else if least_gap < -0.05 {
                let (_, expected) = touches.iter().find(|(gap, _)| *gap <= 0.0).unwrap();
                let contact = contact.unwrap_or_else(|| panic!("{ball:?} passed through {scene:?}"));
                assert!(matches!(contact.surface, Surface::Actor(_)));
                assert!(
                    contact.at.as_dvec2().distance(*expected) < 0.3,
                    "{scene:?} {ball:?}: {expected} or {contact:?}"
                );
                hits += 1;
            }
        }
    }
    assert!(hits > 200 && misses > 200, "{hits} hits, {misses} misses");
}

/// Few balls skip the balls' broad phase, and few movers skip theirs. Actors that balls ignore make up the numbers.
#[test]
fn neither_broad_phase_changes_a_flight_among_shapes() {
    for seed in 0..20 {
        let mut rng = Rng::new(seed, "crowd");
        let mut scene =
            Scene { speed: pick(&mut rng, 200.0, 3_000.0), ..Scene::random(&mut rng, 300.0, 200.0) };
        scene.actors.truncate(4);
        scene.bricks.truncate(4);
        let [mut few, mut crowd] =
            [24, 100].map(|count| scene.start_with_balls(count, &mut Rng::new(seed, "balls")));
        crowd.edit_world(|world| {
            let mut ignored = world.actors[0].clone();
            (ignored.kind.contact, ignored.velocity) = (rebote::sim::Touch::Ignore, Vec2::ZERO);
            for id in 1_000_000..1_000_020 {
                ignored.id = id;
                world.actors.push(ignored.clone());
            }
        });
        for _ in 0..150 {
            step(&mut few);
            step(&mut crowd);
            assert!(few.world().balls.iter().eq(crowd.world().balls.iter().take(24)), "{scene:?}");
        }
    }
}
