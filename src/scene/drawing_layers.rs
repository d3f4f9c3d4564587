//! Finds where each of the scripts' drawings goes: in which layer, and on what.

use glam::Vec2;

use super::art::{Appearance, MAX_QUADS};
use super::bricks::Lighting;
use super::canvas::Canvas;
use super::colors::paint;
use super::motion::Motion;
use super::transient_effects::Highlights;
use super::{PictureContext, Scene};
use crate::render::Quad;
use crate::rules::Game;
use crate::sim::{DrawLayer, Drawing, Id, TICK_SECONDS, Target, World};

/// The drawings of one frame, in the order that they are drawn, and what decides where their things are.
pub(super) struct DrawingLayers<'a> {
    sorted: Vec<(DrawLayer, &'a Drawing)>,
    motion: &'a Motion,
    lighting: Lighting<'a>,
    highlights: &'a Highlights,
    between: f32,
}

impl Scene {
    /// The drawings on the field and on its things.
    pub(super) fn drawing_layers<'a>(
        &'a self,
        game: &'a Game,
        highlights: &'a Highlights,
        level_age: f32,
        between: f32,
    ) -> DrawingLayers<'a> {
        let sorted = in_order(&game.world, false);
        let lighting = match sorted.is_empty() {
            true => Lighting::at_rest(highlights),
            false => Lighting::new(game, level_age, highlights, between),
        };
        DrawingLayers { sorted, motion: &self.motion, lighting, highlights, between }
    }

    /// The drawings on the screen, in pixels, if there are any.
    pub(crate) fn screen_drawings(&self, context: PictureContext, between: f32) -> Option<Vec<Quad>> {
        let PictureContext { game, layout, display, language } = context;
        let sorted = Some(in_order(&game.world, true)).filter(|sorted| !sorted.is_empty())?;
        let mut canvas = self.canvas(game, layout, display);
        canvas.language = language;
        canvas.moment = self.drawing_history.moment(&game.world, between, self.time);
        let size = layout.size / layout.unit;
        for (_, drawing) in sorted {
            canvas.drawing(drawing, &Appearance::plain(size / 2.0, size, canvas.accent), between);
        }
        Some(canvas.frame.quads.iter().map(|quad| quad.magnified(layout.unit)).collect())
    }
}

fn in_order(world: &World, on_screen: bool) -> Vec<(DrawLayer, &Drawing)> {
    let layer_of = |target: Target| match target.handle() {
        Some(id) if world.bricks.get(id).is_some() || world.bricks.group(id).is_some() => DrawLayer::Bricks,
        Some(id) if world.is_actor_or_shot(id) => DrawLayer::Actors,
        _ => DrawLayer::Front,
    };
    let shown = world
        .drawings
        .all()
        .iter()
        .filter(|drawing| !drawing.hidden && (drawing.target == Target::Screen) == on_screen);
    let mut sorted: Vec<_> = shown
        .map(|drawing| (drawing.layer.unwrap_or_else(|| layer_of(drawing.target)), &**drawing))
        .collect();
    sorted.sort_unstable_by_key(|&(layer, drawing)| (layer, drawing.order, drawing.serial));
    sorted
}

impl DrawingLayers<'_> {
    pub fn draw(&self, canvas: &mut Canvas, layer: DrawLayer) {
        let first = canvas.frame.quads.len();
        for (_, drawing) in self.sorted.iter().filter(|(own, _)| *own == layer) {
            if canvas.frame.quads.len() + canvas.frame.behind.len() > MAX_QUADS {
                break;
            }
            if let Some((appearance, opacity)) = self.appearance_of(canvas, drawing.target) {
                canvas.faded(opacity, |canvas| canvas.drawing(drawing, &appearance, self.between));
            }
        }
        if layer == DrawLayer::Back {
            canvas.frame.behind.extend(canvas.frame.quads.drain(first..));
        }
    }

    /// How a drawing's target is shown in this frame, and how opaque it is. `None` if it is not there.
    fn appearance_of<'c>(&self, canvas: &Canvas<'c>, target: Target) -> Option<(Appearance<'c>, f32)> {
        let (game, world) = (canvas.game, &canvas.game.world);
        match target {
            Target::Field | Target::Screen => {
                Some((Appearance::plain(world.field() / 2.0, world.field(), canvas.accent), 1.0))
            }
            Target::Paddle { seat, number } => {
                let mut in_play = world.paddles().filter(|&(own, _)| own == seat && !world.is_out(own));
                let (paddle, _) = self.motion.paddle(in_play.nth(number)?.1, self.between);
                let plain = Appearance::plain(paddle.center, paddle.size, paint(game.seat_color(seat)));
                Some((Appearance { rotation: paddle.angle().to_radians() as f32, ..plain }, 1.0))
            }
            Target::Thing(id) => self.thing(canvas, id),
        }
    }

    fn thing<'c>(&self, canvas: &Canvas<'c>, id: Id) -> Option<(Appearance<'c>, f32)> {
        let (game, between) = (canvas.game, self.between);
        let world = &game.world;
        let plain = |at, size, color: Option<_>| {
            (Appearance::plain(at, size, color.map_or(canvas.accent, paint)), 1.0)
        };
        let to_come = TICK_SECONDS * (1.0 - between);
        if let Some(brick) = world.bricks.get(id) {
            let kind = game.rules.brick(&world.bricks.kind_of(brick).id)?;
            Some(canvas.brick_appearance(brick, kind, &self.lighting))
        } else if let Some(position) = world.actor_position(id) {
            Some(canvas.actor_appearance(&world.actors[position], between, self.highlights))
        } else if let Some(ball) = world.balls.find(id) {
            Some(plain(self.motion.ball_position(&ball, between), Vec2::splat(2.0 * ball.radius), ball.color))
        } else if let Some(shot) = world.shot_position(id).map(|position| &world.shots[position]) {
            Some(plain(shot.position - shot.velocity * to_come, Vec2::splat(4.0 * shot.radius), shot.color))
        } else if let Some(capsule) = world.capsule(id) {
            let at = capsule.position - capsule.velocity() * to_come;
            let color = game.rules.powerup(&capsule.powerup).map(|powerup| powerup.color);
            Some((plain(at, capsule.size, color).0, canvas.share_in_field(capsule, at)))
        } else {
            let (at, rotation) = canvas.history.group_place(id, world.bricks.group(id)?.frame.pose, between);
            Some((Appearance { rotation, ..plain(at, Vec2::ZERO, None).0 }, 1.0))
        }
    }
}
