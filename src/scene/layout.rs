//! Where the field and the HUD go in a picture of any size.

use glam::{UVec2, Vec2};

use crate::rules::Game;
use crate::sim::World;

/// Where the HUD goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panels {
    /// The HUD is to the left and right of the field.
    Beside,
    /// The HUD is above and below the field.
    Bars,
}

/// How the field and the HUD share a picture. Everything scales with the picture, so the display's
/// own scale needs no special care.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The size of the whole picture, in pixels.
    pub size: Vec2,
    /// The field's top-left corner, in pixels.
    pub offset: Vec2,
    /// The field's size, in pixels.
    pub field: Vec2,
    /// The number of pixels in a field unit.
    pub scale: f32,
    /// The number of pixels in a unit of the HUD. It is 1 at 1280 × 720.
    pub unit: f32,
    pub panels: Panels,
}

impl Layout {
    /// The width of the HUD's column on each side of the field, in units of the HUD.
    pub(crate) const SIDE: f32 = 184.0;
    const MARGIN: f32 = 20.0;
    const TOP_BAR: f32 = 76.0;
    const BOTTOM_BAR: f32 = 52.0;

    /// Puts the HUD wherever that leaves the field larger. `text_size` scales the HUD.
    pub fn new(size: UVec2, field: Vec2, text_size: f32) -> Self {
        let fit = |margins, panels| Self::within_margins(size, field, text_size, margins, panels);
        let side = Vec2::new(Self::SIDE, Self::MARGIN);
        let beside = fit([side, side], Panels::Beside);
        let bars = fit(
            [Vec2::new(Self::MARGIN, Self::TOP_BAR), Vec2::new(Self::MARGIN, Self::BOTTOM_BAR)],
            Panels::Bars,
        );
        if beside.scale >= bars.scale { beside } else { bars }
    }

    /// The layout of a game. What its camera shows takes the field's place, and gets the room of a hidden HUD.
    pub(crate) fn of(size: UVec2, game: &Game, text_size: f32) -> Self {
        let (look, view) = (game.look(), game.world.view_size());
        let usual = Self::new(size, view, text_size);
        if look.has_hud() {
            return usual;
        }
        let margins = look.margins.map_or([Vec2::splat(Self::MARGIN); 2], |margins| {
            [Vec2::new(margins.left, margins.top), Vec2::new(margins.right, margins.bottom)]
        });
        Self::within_margins(size, view, text_size, margins, usual.panels)
    }

    /// `before` is the room to the left and above, and `after` to the right and below, in units of the HUD.
    fn within_margins(
        size: UVec2,
        field: Vec2,
        text_size: f32,
        [before, after]: [Vec2; 2],
        panels: Panels,
    ) -> Self {
        let size = size.max(UVec2::ONE).as_vec2();
        let unit = text_size * (size / Vec2::new(880.0, 720.0)).min_element();
        let room = size - (before + after) * unit;
        let scale = (room / field).min_element();
        Self {
            size,
            offset: before * unit + (room - field * scale) / 2.0,
            field: field * scale,
            scale,
            unit,
            panels,
        }
    }

    /// Where the whole field is, if the camera's view fills this layout's. `between` is 0 at the tick before last, and
    /// 1 at the last. For a player whose setting for `shake` is 0, the camera cuts in place of gliding.
    pub(crate) fn through_camera(self, world: &World, between: f32, shake: f32) -> Self {
        let (Some(camera), field) = (&world.camera, world.field()) else { return self };
        let view = if shake > 0.0 {
            camera.view(field, world.tick, between)
        } else {
            camera.settled_view(field, between)
        };
        let scale = (self.field / camera.size(field)).min_element() * view.zoom;
        Self {
            offset: self.across_field(0.5, 0.5) - view.center * scale,
            field: field * scale,
            scale,
            ..self
        }
    }

    /// The same layout, but with a field of this size fitted into the rectangle at `corner` of size `room`.
    pub(crate) fn with_field_in(self, corner: Vec2, room: Vec2, field: Vec2) -> Self {
        let scale = (room / field).min_element().max(1e-3);
        Self { offset: corner + (room - field * scale) / 2.0, field: field * scale, scale, ..self }
    }

    pub(crate) fn to_field(self, pixel: Vec2) -> Vec2 {
        (pixel - self.offset) / self.scale
    }

    /// The pixel at a place in the field, from (0, 0) at its top left to (1, 1).
    pub fn across_field(&self, x: f32, y: f32) -> Vec2 {
        self.offset + self.field * Vec2::new(x, y)
    }
}
