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
    /// On a phone that is held upright, the HUD is above the field and the thumb below it.
    Upright,
    /// On a phone that is held sideways, the HUD is in a narrow column on each side of the field.
    Sideways,
}

/// What a picture is shown on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Surface {
    /// In pixels.
    pub size: UVec2,
    /// On a phone or a tablet, the number of pixels in a CSS pixel.
    pub phone_ratio: Option<f32>,
}

impl From<UVec2> for Surface {
    fn from(size: UVec2) -> Self {
        Self { size, phone_ratio: None }
    }
}

/// How the field and the HUD share a picture. In a window, everything scales with the picture. On a phone, a unit of the
/// HUD is at least a CSS pixel, so that text can be read and buttons hit, and the interface reflows to fit.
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
    /// The number of pixels in a unit of the HUD. It is 1 in a window of 1280 × 720.
    pub unit: f32,
    pub panels: Panels,
}

impl Layout {
    /// The width of the HUD's column on each side of the field, in units of the HUD.
    pub(crate) const SIDE: f32 = 184.0;
    const MARGIN: f32 = 20.0;
    const TOP_BAR: f32 = 76.0;
    const BOTTOM_BAR: f32 = 52.0;
    /// On a phone, the room for the walls at the screen's edge.
    const PHONE_EDGE: f32 = 4.0;
    /// On a phone, the room for the button that pauses.
    const PAUSE_ROOM: f32 = 52.0;
    /// The least and the most room above the field on an upright phone.
    const PHONE_HUD: (f32, f32) = (128.0, 208.0);
    /// The least room below the field on an upright phone.
    const THUMB_ROOM: f32 = 116.0;
    /// The least room on each side of the field on a sideways phone.
    const PHONE_SIDE: f32 = 112.0;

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
    pub(crate) fn of(surface: impl Into<Surface>, game: &Game, text_size: f32) -> Self {
        Self::above_bar(surface.into(), 0.0, game, text_size)
    }

    /// Like [`Self::of`], with so many pixels kept free at the bottom.
    pub(crate) fn above_bar(surface: Surface, bar: f32, game: &Game, text_size: f32) -> Self {
        if let Some(ratio) = surface.phone_ratio {
            return Self::on_phone(surface.size.max(UVec2::ONE).as_vec2(), ratio, bar, game, text_size);
        }
        let size = surface.size.saturating_sub(UVec2::Y * bar as u32);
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

    fn on_phone(size: Vec2, ratio: f32, bar: f32, game: &Game, text_size: f32) -> Self {
        let (look, view) = (game.look(), game.world.view_size());
        // A tablet shows everything larger. Large text stops growing where a menu would no longer fit.
        let short_side = size.min_element();
        let unit = (text_size * ratio.max(short_side / 600.0)).min(short_side / 320.0).max(ratio);
        let is_upright = size.y > size.x;
        let (edge, pause) = (Self::PHONE_EDGE * unit, Self::PAUSE_ROOM * unit);
        let [mut before, mut after] = [Vec2::splat(edge); 2];
        if let Some(margins) = look.margins.filter(|_| !look.has_hud()) {
            before = Vec2::new(margins.left, margins.top) * Self::window_unit(size, text_size);
            after = Vec2::new(margins.right, margins.bottom) * Self::window_unit(size, text_size);
        }
        if is_upright {
            before.y = if look.has_hud() { Self::PHONE_HUD.0 * unit } else { before.y + pause };
            after.y = after.y.max(Self::THUMB_ROOM * unit).max(bar + edge);
        } else {
            let side = if look.has_hud() { Self::PHONE_SIDE * unit } else { pause };
            (before.x, after.x, after.y) = (before.x.max(side), after.x.max(side), after.y + bar);
        }
        let room = size - before - after;
        let panels = if is_upright { Panels::Upright } else { Panels::Sideways };
        let mut layout = Self { size, offset: before, field: room, scale: 1.0, unit, panels }
            .with_field_in(before, room, view);
        if is_upright {
            // The empty sides of a field with an outline can be off the screen.
            let spare = (view.x / outlined_width(&game.world).unwrap_or(view.x)).max(1.0);
            let wide = room.with_x(room.x * spare);
            layout = layout.with_field_in(before - (wide - room) / 2.0, wide, view);
            // The thumb gets most of the height that is left over.
            let most = (Self::PHONE_HUD.1 - Self::PHONE_HUD.0) * unit;
            layout.offset.y = before.y + (0.25 * (room.y - layout.field.y)).min(most);
        }
        layout
    }

    /// The number of pixels in a unit of the HUD, in a window.
    fn window_unit(size: Vec2, text_size: f32) -> f32 {
        text_size * (size / Vec2::new(880.0, 720.0)).min_element()
    }

    /// The width of as much of the field as is in the picture, in pixels.
    pub(crate) fn shown_width(&self) -> f32 {
        self.field.x.min(self.size.x)
    }

    pub(crate) fn is_phone(&self) -> bool {
        matches!(self.panels, Panels::Upright | Panels::Sideways)
    }

    /// The layout for what is only read, such as the HUD and banners. A phone shows that smaller than its controls.
    pub(crate) fn compact(self) -> Self {
        Self { unit: if self.is_phone() { 0.8 * self.unit } else { self.unit }, ..self }
    }

    /// The top-left corner and the layout of the screen that scripts draw on. They count on a window's number of
    /// units, and may draw a HUD of their own where an upright phone has the button that pauses.
    pub(crate) fn for_drawings(self, has_hud: bool, text_size: f32) -> (Vec2, Self) {
        let is_lowered = self.panels == Panels::Upright && !has_hud;
        let corner = Vec2::Y * if is_lowered { Self::PAUSE_ROOM * self.unit } else { 0.0 };
        let size = (self.size - corner).max(Vec2::ONE);
        (corner, Self { size, unit: Self::window_unit(size, text_size), ..self })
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
        let unit = Self::window_unit(size, text_size);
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

/// The width of the middle part of the field that holds its outline and the walls, unless a camera picks what is shown.
fn outlined_width(world: &World) -> Option<f32> {
    const WALL: f32 = 8.0;
    let outline = world.outline.as_ref().filter(|_| world.camera.is_none())?;
    let from_middle = |x: f32| (x - world.field().x / 2.0).abs();
    let of_circle = from_middle(outline.center().x as f32) + outline.inner_radius() as f32;
    let reach = outline.corners().iter().map(|corner| from_middle(corner.x)).fold(of_circle, f32::max);
    Some(2.0 * (reach + WALL))
}
