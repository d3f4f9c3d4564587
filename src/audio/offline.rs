//! A mixer with no device, whose samples can be read.

use std::convert::Infallible;

use kira::backend::{Backend, Renderer};

use super::Mixer;

pub struct Offline(Option<Renderer>);

impl Offline {
    pub const RATE: u32 = 48_000;
}

impl Backend for Offline {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), Self::RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

impl Mixer<Offline> {
    pub fn offline() -> Self {
        let Ok(mixer) = Self::with_backend(());
        mixer
    }

    /// Renders the next part of the mix, as left and right samples in turn.
    pub fn render(&mut self, frames: usize) -> Vec<f32> {
        let mut samples = vec![0.0; 2 * frames];
        if let Some(renderer) = &mut self.manager.backend_mut().0 {
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
        }
        samples
    }
}
