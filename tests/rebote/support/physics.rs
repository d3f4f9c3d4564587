use glam::{DVec2, Vec2};
use rebote::sim::{Ball, BrickKind, Bricks, Id, Input, Layout, Stats, Surface, World, direction_of};

pub const FIELD: Vec2 = Vec2::new(800.0, 600.0);
/// Twice the spacing of `f32` at the far side of the field.
pub const ROUNDING: f64 = 1.3e-4;

/// A world with no rules, for trying the physics alone.
pub struct Rig {
    pub world: World,
    pub stats: Stats,
}

impl Rig {
    /// A closed field whose grid starts at (100, 100).
    pub fn new(cell: Vec2, gap: f32, speed: f32, radius: f32) -> Self {
        let stats = Stats { ball_speed: speed, ball_radius: radius, floor: 1.0, ..Stats::default() };
        let mut world = World::new(1, FIELD, &stats);
        world.replace_bricks(Bricks::new(Layout { field: FIELD, origin: Vec2::splat(100.0), cell, gap }));
        Self { world, stats }
    }

    pub fn brick(&mut self, column: i32, row: i32, hits: Option<u32>) -> Option<Id> {
        let kind = BrickKind {
            id: format!("t:{hits:?}").into(),
            hits,
            required: true,
            points: 0,
            hit_points: 0,
            pierceable: hits.is_some(),
            scatter: 0.0,
        };
        self.world.add_brick(&kind, column, row, None)
    }

    /// Adds an unbreakable brick wherever the picture has a `#`.
    pub fn with(mut self, picture: &[&str]) -> Self {
        for (row, text) in (0..).zip(picture) {
            for (column, _) in (0..).zip(text.chars()).filter(|(_, symbol)| *symbol == '#') {
                self.brick(column, row, None).unwrap();
            }
        }
        self
    }

    pub fn ball(&mut self, x: f32, y: f32, angle: f64) -> Id {
        self.world.add_ball(Ball::new(Vec2::new(x, y), direction_of(angle)), &self.stats).unwrap()
    }

    /// Runs one tick with this input, and returns what was hit.
    #[track_caller]
    pub fn tick_with(&mut self, input: Input) -> Vec<Surface> {
        self.world.queue.clear();
        self.world.move_everything(&input, &self.stats);
        self.assert_all_clear();
        self.world.contacts.iter().map(|contact| contact.surface).collect()
    }

    #[track_caller]
    pub fn ticks(&mut self, count: usize) -> Vec<Surface> {
        (0..count).flat_map(|_| self.tick_with(Input::NONE)).collect()
    }

    pub fn first(&self) -> Ball {
        self.world.balls.get(0)
    }

    /// Checks that no ball is in a brick or a wall, and that each still has its speed.
    #[track_caller]
    pub fn assert_all_clear(&self) {
        for ball in self.world.balls.iter() {
            let (center, reach) = (ball.position.as_dvec2(), f64::from(ball.radius) - ROUNDING);
            let far = FIELD.as_dvec2() - center;
            let floor = if self.stats.has_floor() { far.y } else { f64::INFINITY };
            assert!(center.min_element().min(far.x).min(floor) >= reach, "in a wall: {ball:?}");
            for brick in self.world.bricks.all() {
                let rect = self.world.bricks.rect(brick);
                assert!(
                    center.distance(DVec2::clamp(center, rect.min, rect.max)) >= reach,
                    "{ball:?} is in {rect:?}"
                );
            }
            assert!((ball.direction.length() - 1.0).abs() < 1e-6, "changed speed: {ball:?}");
        }
    }
}
