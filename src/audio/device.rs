//! Describes the sound device, for `rebote doctor`.

use kira::backend::cpal::cpal;
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait};

use super::Mixer;

/// The device that the game would play on, like `Speakers on WASAPI, 48000 Hz, 2 channels`, or why it cannot.
pub fn output_device() -> Result<String, String> {
    drop(Mixer::open()?);
    let host = cpal::default_host();
    let device = host.default_output_device().ok_or("it has just gone")?;
    let config = device.default_output_config().map_err(|error| error.to_string())?;
    let (host, rate, channels) = (host.id().name(), config.sample_rate(), config.channels());
    Ok(format!("{device} on {host}, {rate} Hz, {channels} channels"))
}
