//! `sim` and `replay --verify`, which play whole games with no window.

use std::path::{Path, PathBuf};

use super::bot_args::BotArgs;
use super::{GameArgs, print, print_json, profile};
use crate::app::{self, AppError, numbered};
use crate::session::{
    Bots, LEVEL_TIMEOUT, Options, PaddleHits, Playback, Replay, ReportLine, Session, Skill,
};
use crate::system::log;

#[derive(clap::Args)]
pub struct SimArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Who plays, in every seat
    #[arg(long, value_enum, default_value = "expert")]
    bot: Skill,
    #[command(flatten)]
    bots: BotArgs,
    /// How many games, each on the next seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Stop after this many ticks, 120 to the second [default: after 20 minutes on one level]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// Count the first cleared level as a win
    #[arg(long)]
    one_level: bool,
    /// Write a replay; later games get -2, -3 and so on in its name
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print what the costliest Lua handlers took, on standard error
    #[arg(long)]
    costs: bool,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

pub fn sim(args: &SimArgs) -> Result<(), AppError> {
    let packs = args.game.read_packs()?;
    let first = args.game.options(1);
    let mut problems = Vec::new();
    profile::catch_interruption(args.game.profile.as_deref());
    for game in 0..args.games {
        let options =
            Options { seed: first.seed.wrapping_add(game), one_level: args.one_level, ..first.clone() };
        let mut session = args.game.start(&packs, &options)?;
        let mut bots = Bots::new(args.bot, options.seed).with_options(args.bots.options());
        if game == 0 {
            report_level_warnings(&session);
        }
        let mut recording =
            args.record.as_ref().map(|path| (Replay::record(&session, &packs), numbered(path, game + 1)));
        if args.costs {
            session.take_costs();
        }
        let mut paddle_hits = PaddleHits::default();
        let last_tick =
            |session: &Session| args.ticks.unwrap_or(session.world().level_started + LEVEL_TIMEOUT);
        // A level's time stands still on a screen, so choices need a limit of their own.
        let has_time = |session: &Session| {
            session.world().tick < last_tick(session) && session.world().screens.choice_ticks < LEVEL_TIMEOUT
        };
        while session.outcome().is_none()
            && has_time(&session)
            && !bots.have_given_up(&session)
            && !profile::is_interrupted()
        {
            let inputs = bots.inputs(&mut session);
            match &mut recording {
                Some((replay, _)) => replay.step_seats(&mut session, &inputs),
                None => session.step_seats(&inputs),
            }
            paddle_hits.watch(&session.world());
        }
        let stored = args.game.store_profile(&mut session);
        print_report(&ReportLine::of(&session, &paddle_hits, args.game.seats.is_some()), args.json)?;
        if args.costs {
            print_costs(&mut session);
        }
        if let Some((mut replay, path)) = recording {
            replay.lists_seats = args.game.seats.is_some();
            replay.save(&session, &path)?;
        }
        stored?;
        for problem in session.problems() {
            if !problems.contains(problem) {
                app::report(problem);
                problems.push(problem.clone());
            }
        }
    }
    if problems.is_empty() { Ok(()) } else { Err(AppError::Content(Vec::new())) }
}

/// Prints what was wrong with the level files, apart from the errors that the session itself reports.
fn report_level_warnings(session: &Session) {
    for problem in &session.game().rules.set_problems {
        if !session.problems().contains(problem) {
            app::report(problem);
        }
    }
}

pub fn verify(file: &Path, json: bool) -> Result<(), AppError> {
    let started = Playback::start(Replay::open(file)?).map_err(AppError::from);
    let (mut playback, mut session) = started.map_err(|error| match error {
        AppError::Usage(message) => AppError::Failed(format!("{}: {message}", file.display())),
        other => other,
    })?;
    let (line, verdict) = ReportLine::of_replay(&mut playback, &mut session);
    print_report(&line, json)?;
    session.problems().iter().for_each(app::report);
    verdict.why_not().map_or(Ok(()), |why_not| Err(AppError::Failed(format!("{} {why_not}", file.display()))))
}

fn print_report(line: &ReportLine, json: bool) -> Result<(), AppError> {
    if json { print_json(line) } else { print(line) }
}

fn print_costs(session: &mut Session) {
    let mut costs = session.take_costs();
    costs.sort_by_key(|(_, cost)| std::cmp::Reverse(cost.time));
    log!("      ms    calls  work each  handler");
    for ((definition, handler), cost) in costs.into_iter().take(30) {
        let ms = cost.time.as_secs_f64() * 1e3;
        let work_per_call = cost.work / cost.calls.max(1) as i64;
        log!(
            "{ms:>8.1} {:>8} {work_per_call:>10}  {definition} {}",
            cost.calls,
            crate::pack::one_line(&handler)
        );
    }
}
