//! What a window's surface needs before it can give a texture.

use wgpu::CurrentSurfaceTexture;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SurfaceState {
    /// It must be made again.
    Lost,
    /// It must be configured. wgpu panics if a surface that never has been is asked for a texture.
    Stale,
    /// It is configured, and has not yet given a texture that suits the window.
    Configured,
    Working,
}

impl SurfaceState {
    /// The state after a configured surface has given this answer.
    pub fn after(self, answer: &CurrentSurfaceTexture) -> Self {
        match answer {
            CurrentSurfaceTexture::Success(_) => Self::Working,
            CurrentSurfaceTexture::Suboptimal(_) => self.after_suboptimal(),
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => self,
            CurrentSurfaceTexture::Outdated | CurrentSurfaceTexture::Validation => Self::Stale,
            CurrentSurfaceTexture::Lost => Self::Lost,
        }
    }

    /// Some drivers call every texture suboptimal, and configuring again in each frame would be slow.
    fn after_suboptimal(self) -> Self {
        if self == Self::Working { Self::Stale } else { self }
    }

    /// The state once the configuration has been changed.
    pub fn outdated(self) -> Self {
        if self == Self::Lost { Self::Lost } else { Self::Stale }
    }
}

#[cfg(test)]
mod tests {
    use super::SurfaceState::*;
    use super::*;

    #[test]
    fn each_failure_gets_its_remedy() {
        use CurrentSurfaceTexture as Answer;
        let answers = [Answer::Timeout, Answer::Occluded, Answer::Outdated, Answer::Validation, Answer::Lost];
        assert_eq!(answers.map(|answer| Working.after(&answer)), [Working, Working, Stale, Stale, Lost]);
        assert_eq!([Working, Lost].map(SurfaceState::outdated), [Stale, Lost]);
    }

    #[test]
    fn a_suboptimal_surface_is_configured_again_only_once() {
        assert_eq!([Working, Configured].map(SurfaceState::after_suboptimal), [Stale, Configured]);
    }
}
