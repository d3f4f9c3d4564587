//! `clip`: draws a stretch of a replay to a looping GIF.

use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::print;
use super::progress_bar::progress_bar;
use crate::app::{AppError, Clip, Maker, Selection, first_free, report, write_first_free};
use crate::pack::{DEFAULT_LANGUAGE, Problem, Source, one_line, write_atomically};
use crate::session::Replay;
use crate::sim::TICK_RATE;
use crate::system::{files, log};

const SECONDS: (f64, f64) = (0.1, 60.0);
const MEGABYTES: (f64, f64) = (1.0, 100.0);
const MEGABYTE: f64 = 1e6;

#[derive(clap::Args)]
pub struct ClipArgs {
    /// A replay, from `sim --record`, `play --record` or a high score
    replay: PathBuf,
    /// Where the clip starts, in seconds or as M:SS [default: so that it ends with the replay]
    #[arg(long, value_name = "S", value_parser = parse_time, allow_negative_numbers = true)]
    from: Option<f64>,
    /// How long it lasts, up to 60
    #[arg(long, value_name = "N", default_value_t = Clip::USUAL_SECONDS.into(), allow_negative_numbers = true,
        value_parser = |text: &str| parse_number(text, SECONDS))]
    seconds: f64,
    /// In pixels, from 320 to 1920. The height is three quarters of it
    #[arg(long, value_name = "N", default_value_t = Clip::USUAL_WIDTH,
        value_parser = clap::value_parser!(u16).range(320..=1920))]
    width: u16,
    /// The file stays under this many million bytes, by giving up colours and frames
    #[arg(long, value_name = "N", default_value_t = Clip::USUAL_BYTES as f64 / MEGABYTE,
        value_parser = |text: &str| parse_number(text, MEGABYTES))]
    megabytes: f64,
    /// Where to write it [default: a new file in this folder, named after the replay]
    #[arg(long, value_name = "FILE.gif")]
    out: Option<PathBuf>,
}

fn parse_number(text: &str, (least, most): (f64, f64)) -> Result<f64, String> {
    let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("give a number from {least} to {most}"))
}

fn parse_time(text: &str) -> Result<f64, String> {
    let seconds = match text.split_once(':') {
        Some((minutes, seconds)) => {
            let parts = minutes.trim().parse::<u32>().ok().zip(parse_number(seconds, (0.0, 60.0)).ok());
            parts.map(|(minutes, seconds)| 60.0 * f64::from(minutes) + seconds)
        }
        None => parse_number(text, (0.0, f64::MAX)).ok(),
    };
    seconds.ok_or_else(|| "give the time since the game began, like 95, 95.5 or 1:35".to_owned())
}

pub fn clip(args: &ClipArgs, language: Option<String>) -> Result<(), AppError> {
    let replay = Replay::open(&args.replay)?;
    let ticks = args.stretch_of(&replay)?;
    let named = Path::new(args.replay.file_name().unwrap_or_default()).with_extension("gif");
    check_output(
        &args.out.clone().unwrap_or_else(|| first_free(named.clone(), |path| !files::exists(path))),
    )?;
    // Only another language can need an installed pack, for its translation.
    let sources = Selection { all_installed: language.is_some(), ..Selection::default() }.sources()?;
    let installed = sources.iter().map(Source::read).collect::<Result<_, _>>()?;
    let language = language.unwrap_or_else(|| DEFAULT_LANGUAGE.to_owned());
    let clip = Clip {
        ticks: ticks.clone(),
        width: args.width,
        max_bytes: (args.megabytes * MEGABYTE) as usize,
        ..Clip::ending_at(ticks.end, replay, installed, language)
    };
    let size = clip.size();

    let bar = progress_bar("{wide_bar} {percent}% {eta}");
    bar.set_length(1000);
    let made = Maker::make(clip, move |done| bar.set_position((1000.0 * done) as u64));
    let (bytes, problems) = made.map_err(|error| match error {
        AppError::Usage(message) => AppError::Failed(format!("{}: {message}", args.replay.display())),
        other => other,
    })?;
    let out = match &args.out {
        Some(out) => write_atomically(out, &bytes).map(|()| out.clone())?,
        // Another run may have taken the first free name while this one was drawing.
        None => write_first_free(&named, |path| {
            files::write_new(path, &bytes)
                .map_err(|error| Problem::new(path.display(), format!("cannot be written: {}", error.kind())))
        })?,
    };
    problems.into_iter().for_each(|problem| report(&problem.warning()));
    let (from, to, megabytes) = (seconds(ticks.start), seconds(ticks.end), bytes.len() as f64 / MEGABYTE);
    let name = out.display();
    print(format!("Wrote {name}: {from:.1} s to {to:.1} s, {} × {}, {megabytes:.2} MB", size.x, size.y))
}

fn seconds(ticks: u64) -> f64 {
    ticks as f64 / f64::from(TICK_RATE)
}

impl ClipArgs {
    /// The ticks that are asked for. A stretch that runs past the end of the replay stops there.
    fn stretch_of(&self, replay: &Replay) -> Result<Range<u64>, AppError> {
        let ticks = |seconds: f64| (seconds * f64::from(TICK_RATE)).round() as u64;
        let (length, end) = (ticks(self.seconds), replay.ticks());
        if end == 0 {
            return Err(Problem::new(self.replay.display(), "nothing was played in this replay").into());
        }
        let Some(from) = self.from else { return Ok(end.saturating_sub(length)..end) };
        let (start, name) = (ticks(from), one_line(&self.replay.display().to_string()));
        let lasts = format!("{name}, which lasts {:.1} s", seconds(end));
        if start >= end {
            return Err(AppError::Usage(format!("--from {from} is past the end of {lasts}")));
        }
        if length > end - start {
            log!("The clip stops at the end of {lasts}.");
        }
        Ok(start..start + length.min(end - start))
    }
}

/// Refuses, before any drawing, a place that cannot be written or that holds something other than an earlier GIF.
fn check_output(path: &Path) -> Result<(), Problem> {
    let refuse = |message: String| Err(Problem::new(path.display(), message));
    if files::is_folder(path) {
        return refuse("this is a folder; give --out the name of a file".to_owned());
    }
    let mut start = Vec::new();
    if files::open(path).and_then(|file| file.take(4).read_to_end(&mut start)).is_ok_and(|read| read > 0)
        && start != b"GIF8"
    {
        return refuse("this file is not a GIF, so it is not replaced; give --out another name".to_owned());
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    match files::check_writable(folder) {
        Err(error) if !files::exists(path) => refuse(format!("cannot be written: {}", error.kind())),
        _ => Ok(()),
    }
}
