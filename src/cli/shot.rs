//! `shot`: draws a moment of a bot's game, or a menu, to a PNG.

use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use glam::UVec2;

use super::bot_args::BotArgs;
use super::{CHOSEN_BY_A_GHOST, GameArgs, profile};
use crate::app::{AppError, Live, Moment, Opening, Program};
use crate::pack::{DEFAULT_LANGUAGE, Problem, write_atomically};
use crate::render::{Frame, Gpu, Image};
use crate::session::{Replay, Skill};
use crate::store::Home;
use crate::ui::Screen;

const MAX_SIDE: u32 = 16_384;
const MAX_RATIO: f32 = 8.0;
const MAX_FRAMES: usize = 20;

#[derive(clap::Args)]
pub struct ShotArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Who plays
    #[arg(long, value_enum, default_value = "expert")]
    bot: Skill,
    #[command(flatten)]
    bots: BotArgs,
    /// How far into the game, at 120 to the second
    #[arg(long, value_name = "N", default_value_t = 600)]
    ticks: u64,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    size: UVec2,
    /// Draw as a phone does that has this many pixels in a CSS pixel
    #[arg(long, value_name = "RATIO", value_parser = parse_ratio)]
    phone: Option<f32>,
    /// What to draw
    #[arg(long, value_name = "NAME", default_value = "game", value_parser = moments())]
    screen: Moment,
    /// Stop early if cards are offered, or a script opens a screen
    #[arg(long)]
    until_offer: bool,
    /// With --until-offer, let the bot make this many choices first
    #[arg(long, value_name = "N", default_value_t = 0, requires = "until_offer")]
    choices: u16,
    /// Give the bot a power-up as the game starts; can be repeated
    #[arg(long, value_name = "ID")]
    grant: Vec<String>,
    /// Let the bot race this replay's ghost, in the replay's game
    #[arg(long, value_name = "FILE", conflicts_with_all = CHOSEN_BY_A_GHOST, conflicts_with = "profile")]
    ghost: Option<PathBuf>,
    /// Where to write it
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
}

fn moments() -> impl TypedValueParser<Value = Moment> {
    let screens = Screen::value_variants().iter().filter_map(Screen::to_possible_value);
    let names = screens.chain(["handover", "lost-pad"].map(PossibleValue::new));
    PossibleValuesParser::new(names).try_map(|name| match name.as_str() {
        "handover" => Ok(Moment::Handover),
        "lost-pad" => Ok(Moment::LostPad),
        screen => Screen::from_str(screen, false).map(Moment::Screen),
    })
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("write it like 1280x720, with each side from 1 to {MAX_SIDE}"))
}

fn parse_ratio(text: &str) -> Result<f32, String> {
    let ratio = text.parse().ok().filter(|ratio| (1.0..=MAX_RATIO).contains(ratio));
    ratio.ok_or_else(|| format!("give a number from 1 to {MAX_RATIO}"))
}

/// Makes frames until one has all its text, since a great deal of new text takes several to appear.
pub(super) fn complete_frame(make: impl Fn() -> Frame) -> Frame {
    std::iter::repeat_with(&make)
        .take(MAX_FRAMES)
        .find(|frame| !frame.glyphs.is_behind())
        .unwrap_or_else(&make)
}

pub fn shot(args: &ShotArgs, language: Option<String>) -> Result<(), AppError> {
    let program = Program {
        sources: args.game.sources(args.screen == Moment::Screen(Screen::Packs))?,
        kept_on: args.game.sources(false)?,
        options: args.game.options(1),
        keep_seed: true,
        record: None,
        opening: Opening::Game,
        home: args.game.with_profile(Home::find().unwrap_or_else(|| Home::at(PathBuf::new())).read_only())?,
        language,
        system_language: DEFAULT_LANGUAGE.to_owned(),
    };
    let mut live = Live::with_seats(program, args.game.seats)?;
    if let Some(ratio) = args.phone {
        (live.profile.host.is_handheld, live.profile.host.pixel_ratio) = (true, ratio);
    }
    match &args.ghost {
        Some(path) => live.open_race(Replay::open(path)?)?,
        None => live.start_for_screenshot(args.screen)?,
    }
    args.grant.iter().try_for_each(|powerup| live.stage.session.grant(powerup)).map_err(AppError::Usage)?;
    live.stage.bot_options = args.bots.options();
    profile::catch_interruption(args.game.profile.as_deref());
    let mut play = |ticks, until_offer| {
        live.let_a_bot_play_unless(profile::is_interrupted, args.bot, ticks, until_offer)
    };
    play(args.ticks, args.until_offer);
    for _ in 0..args.choices {
        play(1, false);
        play(args.ticks, true);
    }
    args.game.store_profile(&mut live.stage.session)?;
    live.prepare_screenshot_of(args.screen)?;
    let mut renderer = live.assets.renderer(&Gpu::headless()?, Image::FORMAT)?;
    let image = renderer.capture(&complete_frame(|| live.frame(args.size)), args.size)?;
    write_atomically(&args.out, &image.to_png().map_err(|error| Problem::new(args.out.display(), error))?)?;
    let problems = [live.stage.session.problems(), &live.assets.problems].concat();
    if problems.is_empty() { Ok(()) } else { Err(AppError::Content(problems)) }
}
