//! Why a frame cannot be drawn.

use glam::UVec2;

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error(
        "no graphics adapter: Rebote needs Vulkan, Metal, DirectX 12 or OpenGL 3.3. Install your graphics card's \
         driver, or on Debian or Ubuntu a software one: sudo apt install libvulkan1 mesa-vulkan-drivers"
    )]
    NoAdapter,
    #[error("the graphics device failed: {0}")]
    Device(String),
    #[error("this graphics device cannot draw a picture of {} × {}", .0.x, .0.y)]
    TooLarge(UVec2),
}

impl RenderError {
    pub(super) fn device(error: impl std::fmt::Display) -> Self {
        Self::Device(error.to_string())
    }
}
