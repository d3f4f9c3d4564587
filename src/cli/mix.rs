//! `mix`: renders what the speakers would play, prints how loud it is and can write it as a WAV file.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{GameArgs, print_json, profile};
use crate::app::{AppError, Assets, Stage};
use crate::audio::{Bank, Mixer, Note, Offline};
use crate::pack::{Problem, write_atomically};
use crate::rules::Category;
use crate::sim::{self, TICK_RATE};

const GAME_SECONDS: f32 = 30.0;
const MAX_SECONDS: u16 = 600;

#[derive(clap::Args)]
pub struct MixArgs {
    /// A track or a sound [default: a bot's game, with its music]
    id: Option<String>,
    #[command(flatten)]
    game: GameArgs,
    /// How much to mix [default: all of a sound, one pass of a track, or 30 of a game]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(MAX_SECONDS)))]
    seconds: Option<u16>,
    /// Write it too
    #[arg(long, value_name = "FILE.wav")]
    out: Option<PathBuf>,
}

/// Loudness is in decibels relative to full scale. Silence is printed as `null`.
#[derive(Serialize)]
struct Loudness {
    seconds: f64,
    peak_db: f64,
    rms_db: f64,
}

pub fn mix(args: &MixArgs) -> Result<(), AppError> {
    let options = args.game.options(1);
    let session = args.game.start(&args.game.read_packs()?, &options)?;
    let rules = session.game().rules.clone();
    let Assets { sounds, problems, .. } = Assets::load(&rules, &rules.packs[0].files)?;
    let problems = [session.problems(), &problems].concat();
    if !problems.is_empty() {
        return Err(AppError::Content(problems));
    }
    let seconds = args.seconds.map(f32::from);
    let samples = match &args.id {
        None => {
            profile::catch_interruption(args.game.profile.as_deref());
            let mut stage = Stage::demo(session);
            let samples = mix_game(&mut stage, &sounds, seconds.unwrap_or(GAME_SECONDS));
            args.game.store_profile(&mut stage.session)?;
            samples
        }
        Some(name) => {
            let sound = rules.resolve_option(Category::Sound, name);
            let is_sound = sound.as_ref().is_ok_and(|id| !rules.scores.contains_key(id));
            let id =
                sound.or_else(|_| rules.resolve_option(Category::Music, name)).map_err(AppError::Usage)?;
            let mut mixer = Mixer::offline();
            let seconds = seconds.or(sounds.seconds(&id)).unwrap_or(0.0).min(MAX_SECONDS.into());
            if is_sound {
                mixer.play(&sounds, &Note { sound: id.to_string(), pan: 0.0, pitch: 0.0, volume: 1.0 });
            } else {
                mixer.set_music(&sounds, Some(&id));
            }
            mixer.render((seconds * Offline::RATE as f32) as usize)
        }
    };
    if let Some(path) = &args.out {
        write_wav(path, &samples)?;
    }
    let power = || samples.iter().map(|&sample| f64::from(sample).powi(2));
    let decibels = |power: f64| (100.0 * power.log10()).round() / 10.0;
    print_json(&Loudness {
        seconds: samples.len() as f64 / f64::from(2 * Offline::RATE),
        peak_db: decibels(power().fold(0.0, f64::max)),
        rms_db: decibels(power().sum::<f64>() / samples.len() as f64),
    })
}

fn mix_game(stage: &mut Stage, sounds: &Bank, seconds: f32) -> Vec<f32> {
    let mut mixer = Mixer::offline();
    let mut samples = Vec::new();
    for _ in (0..sim::ticks(seconds.into())).take_while(|_| !profile::is_interrupted()) {
        stage.advance_one_tick();
        stage.scene.notes.drain(..).for_each(|note| mixer.play(sounds, &note));
        mixer.set_music(sounds, stage.session.world().music.as_deref());
        samples.extend(mixer.render((Offline::RATE / TICK_RATE) as usize));
    }
    samples
}

fn write_wav(path: &Path, samples: &[f32]) -> Result<(), Problem> {
    let encode = || {
        let mut bytes = Cursor::new(Vec::new());
        let sample_format = hound::SampleFormat::Int;
        let spec =
            hound::WavSpec { channels: 2, sample_rate: Offline::RATE, bits_per_sample: 16, sample_format };
        let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
        samples.iter().try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
        writer.finalize().map(|()| bytes.into_inner())
    };
    write_atomically(path, &encode().map_err(|error| Problem::new(path.display(), error))?)
}
