//! Finds out whether a device has refused a shader.

use std::task::{Context, Poll, Waker};

use super::{Gpu, Shader, ShaderError};

/// Runs `create`, and reports any error from wgpu at the shader's function `entry`.
pub(super) fn catch_errors<T>(
    gpu: &Gpu,
    shader: &Shader,
    entry: &str,
    create: impl FnOnce() -> T,
) -> Result<T, ShaderError> {
    let internal = gpu.device.push_error_scope(wgpu::ErrorFilter::Internal);
    let validation = gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
    let created = create();
    let (validation, internal) = (validation.pop(), internal.pop());
    let (shader, offset) = (shader.clone(), shader.source.find(&format!("fn {entry}(")).unwrap_or(0));
    let mut error = Box::pin(async move {
        let message = validation.await.or(internal.await)?.to_string();
        let message = message.split_whitespace().collect::<Vec<_>>().join(" ");
        Some(shader.error(offset, message.trim_start_matches("Validation Error Caused by: ").to_owned()))
    });
    match error.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(Some(error)) => return Err(error),
        Poll::Ready(None) => {}
        // Only a browser's WebGPU does not answer at once.
        Poll::Pending => {
            #[cfg(target_family = "wasm")]
            gpu.late_errors.wait_for(error);
        }
    }
    Ok(created)
}
