use super::{GameArgs, print, print_json};
use crate::app::AppError;
use crate::session::{LevelFigures, Session, Skill, measure_levels};

/// For a mode that chooses its levels as it goes, and may never end.
const OPEN_ENDED_LEVELS: u32 = 20;

#[derive(clap::Args)]
pub struct BalanceArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Who plays
    #[arg(long, value_enum, default_value = "casual")]
    bot: Skill,
    /// How many games on each level, each on the next seed
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    games: u64,
    /// How many levels, from --level on [default: all, or 20 if a script chooses them]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: Option<u32>,
    /// Print a line of JSON for each level
    #[arg(long)]
    json: bool,
}

pub fn balance(args: &BalanceArgs) -> Result<(), AppError> {
    let (packs, options) = (args.game.read_packs()?, args.game.options(1));
    let listed = Session::start(&packs, &options)?.game().progression().map(|levels| levels.len() as u32);
    let count = args.count.or(listed).unwrap_or(OPEN_ENDED_LEVELS);
    let last = options.level.saturating_add(count - 1).min(listed.unwrap_or(u32::MAX));
    let levels = measure_levels(&packs, &options, options.level..=last, args.bot, args.games)?;
    if args.json {
        return levels.iter().try_for_each(print_json);
    }
    print("level                          cleared  seconds  last three  lives lost    score")?;
    levels.iter().try_for_each(|figures| {
        let LevelFigures { level, name, mean_lives_lost, .. } = figures;
        let [seconds, last, score] = [figures.median_seconds, figures.median_last_bricks_seconds, figures.median_score]
            .map(|median| median.map_or("-".to_owned(), |median| format!("{median:.0}")));
        let cleared = 100.0 * figures.clear_rate;
        print(format_args!("{level:>4} {name:<26.26} {cleared:>5.0}% {seconds:>8} {last:>11} {mean_lives_lost:>11.2} {score:>8}"))
    })
}
