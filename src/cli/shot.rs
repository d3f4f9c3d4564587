use std::path::PathBuf;

use glam::UVec2;

use super::GameArgs;
use crate::app::{AppError, Assets, Driver, Stage};
use crate::pack::{Problem, write_atomically};
use crate::render::{Gpu, Image};
use crate::session::{Bot, Session, Skill};
use crate::ui::{Screen, Status};

const MAX_SIDE: u32 = 16_384;

#[derive(clap::Args)]
pub struct ShotArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Who plays
    #[arg(long, value_enum, default_value = "expert")]
    bot: Skill,
    /// How far into the game, at 120 to the second
    #[arg(long, value_name = "N", default_value_t = 600)]
    ticks: u64,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    size: UVec2,
    /// What to draw
    #[arg(long, value_enum, value_name = "NAME", default_value = "game")]
    screen: Screen,
    /// Stop early if cards are offered
    #[arg(long)]
    until_offer: bool,
    /// Give the bot a power-up as the game starts; can be repeated
    #[arg(long, value_name = "ID")]
    grant: Vec<String>,
    /// Where to write it
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("write it like 1280x720, with each side from 1 to {MAX_SIDE}"))
}

pub fn shot(args: &ShotArgs, language: Option<&str>) -> Result<(), AppError> {
    let options = args.game.options(1);
    let mut session = Session::start(&args.game.read_packs()?, &options)?;
    args.grant.iter().try_for_each(|powerup| session.grant(powerup)).map_err(AppError::Usage)?;
    let mut assets = Assets::load(&session.game().rules, &session.game().rules.packs[0].files)?;
    let mut renderer = assets.renderer(&Gpu::headless()?, Image::FORMAT)?;

    let mut stage = Stage::new(session, Driver::Bot(Bot::new(args.bot, options.seed).into()));
    stage.scene.sprites = assets.sprites.clone();
    for _ in 0..args.ticks {
        if args.until_offer && !stage.session.world().offers.is_empty() {
            break;
        }
        stage.advance_one_tick();
        if stage.session.outcome().is_some() && !stage.scene.is_settling() {
            break;
        }
    }
    let problems = [stage.session.problems(), &assets.problems].concat();
    let language = language.unwrap_or(Status::QUIET.language);
    let status =
        Status { screen: args.screen, interactive: true, problems: &problems, language, ..Status::QUIET };
    let image = renderer.capture(&stage.frame(args.size, &status), args.size)?;
    write_atomically(&args.out, &image.to_png().map_err(|error| Problem::new(args.out.display(), error))?)?;
    if problems.is_empty() { Ok(()) } else { Err(AppError::Content(problems)) }
}
