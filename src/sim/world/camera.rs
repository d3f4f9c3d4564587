//! Keeps the camera on what it follows.

use glam::Vec2;

use super::World;
use crate::sim::CameraTarget;

impl World {
    /// The size of the area that the picture is laid out for: the camera's, or else the whole field.
    pub(crate) fn view_size(&self) -> Vec2 {
        self.camera.as_ref().map_or(self.field(), |camera| camera.size(self.field()))
    }

    /// Where something that the camera can follow is, or `None` if it is gone.
    pub(crate) fn place_of_target(&self, target: CameraTarget) -> Option<Vec2> {
        match target {
            CameraTarget::Ball => self.balls.iter().next().map(|ball| ball.position),
            CameraTarget::Paddle(seat) => Some(self.paddle_of(seat, 0).center),
            CameraTarget::Handle(id) => (self.balls.find(id).map(|ball| ball.position))
                .or_else(|| Some(self.actors[self.actor_position(id)?].position))
                .or_else(|| Some(self.shots[self.shot_position(id)?].position))
                .or_else(|| Some(self.capsules.iter().find(|capsule| capsule.id == id)?.position))
                .or_else(|| Some(self.bricks.pose(self.bricks.get(id)?).position.as_vec2())),
        }
    }

    pub(crate) fn move_camera(&mut self) {
        let Some(follows) = self.camera.as_ref().map(|camera| camera.follows) else { return };
        let (target, field) = (follows.and_then(|target| self.place_of_target(target)), self.field());
        if let Some(camera) = &mut self.camera {
            camera.follow(target, field);
        }
    }
}
