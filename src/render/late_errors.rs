//! The shaders that a device turned out to refuse after it had been given them. Until they are left out, no frame that
//! uses them is drawn.

use std::sync::{Arc, Mutex};

use super::{Shader, ShaderError};

/// Clones share one list.
#[derive(Clone, Default)]
pub(super) struct LateErrors(Arc<Mutex<Refusals>>);

#[derive(Default)]
struct Refusals {
    errors: Vec<ShaderError>,
    has_grown: bool,
}

impl LateErrors {
    #[cfg(target_family = "wasm")]
    pub fn wait_for(&self, error: impl Future<Output = Option<ShaderError>> + 'static) {
        let refusals = self.0.clone();
        wasm_bindgen_futures::spawn_local(async move {
            if let Some(error) = error.await
                && let Ok(mut refusals) = refusals.lock()
            {
                refusals.errors.push(error);
                refusals.has_grown = true;
            }
        });
    }

    /// Fails if the device has refused this shader before.
    pub fn check(&self, shader: &Shader) -> Result<(), ShaderError> {
        let Ok(refusals) = self.0.lock() else { return Ok(()) };
        let error = refusals.errors.iter().find(|error| error.shader == *shader);
        error.map_or(Ok(()), |error| Err(shader.error(error.offset, error.message.clone())))
    }

    /// Whether there has been another since the last call.
    pub fn take_news(&self) -> bool {
        self.0.lock().is_ok_and(|mut refusals| std::mem::take(&mut refusals.has_grown))
    }
}
