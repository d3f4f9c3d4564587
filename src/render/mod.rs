//! Draws a [`Frame`] with wgpu. It knows only shapes and text, and nothing of the game.
//!
//! The underlay, the world's quads and the sparks are drawn into a high dynamic range (HDR) picture. Its
//! brightest parts are blurred and added back, the result is mapped to the display's range, and the layers go
//! on top. Any screen effects come between two of the layers. Where the HDR picture would add little or cost too much, the world is drawn straight to the display.

mod backdrop_cache;
mod buffers;
mod color;
mod device_errors;
mod distance_field;
mod egui_panels;
mod error;
mod fallback_fonts;
mod frame;
mod glow;
mod glyph_texture;
mod glyphs;
mod gpu;
mod late_errors;
mod layer;
mod layouts;
mod pipelines;
mod polygon_texture;
mod polygons;
mod quad;
mod readback;
mod renderer;
mod screen_effects;
mod shader;
mod splats;
mod sprites;
mod stage_outline;
mod surface_state;
mod target;
mod text;
mod text_metrics;
mod typefaces;
mod underlay;
mod uniforms;

pub use color::Rgba;
pub(crate) use egui_panels::{PICTURES_TEXTURE, PanelRenderer, Panels};
pub use error::RenderError;
#[cfg(target_family = "wasm")]
pub(crate) use fallback_fonts::supply_fallback_fonts;
pub use frame::{Burst, Frame, Quality};
pub(crate) use frame::{Dot, Mosaic, ScreenEffect, Tile};
pub(crate) use glyphs::{Glyphs, TextQuads, TextStyle};
pub use gpu::Gpu;
pub use layer::{Font, Label, Layer};
pub(crate) use pipelines::Pipelines;
pub(crate) use polygons::{Polygons, sides_of};
pub use quad::Quad;
pub(crate) use readback::Readback;
pub use renderer::Renderer;
pub(crate) use shader::{Shader, ShaderError, ShaderRole, Shaders};
pub(crate) use sprites::Atlas;
pub use sprites::Sprite;
pub(crate) use stage_outline::StageOutline;
pub(crate) use target::OffscreenTarget;
pub use target::{Image, Screen};
pub use text::Fonts;
pub(crate) use text_metrics::{measure_with, text_width, text_width_in, wrap_text, wrap_text_in};
pub(crate) use typefaces::{Typeface, Typefaces};
