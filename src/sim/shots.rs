//! Shots, which fly straight and end at the first thing that they hit.

use glam::Vec2;

use super::{Color, Id, Name};

#[derive(Clone, Debug)]
pub struct Shot {
    pub id: Id,
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub(crate) damage: u32,
    /// A hostile shot hits the paddle. Any other hits actors.
    pub hostile: bool,
    pub(crate) hits_bricks: bool,
    pub color: Option<Color>,
    pub sprite: Option<Name>,
}
