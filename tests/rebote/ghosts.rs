//! Playing against a ghost.

mod fairness;
mod following;
mod ways_in;

use std::path::PathBuf;

use rebote::app::Opening;
use rebote::pack::Files;
use rebote::render::{Quad, Rgba};
use rebote::session::{Options, Replay, Session};
use rebote::sim::Input;
use rebote::ui::Screen;

use crate::support::window::{CHEATS, SIZE, TestWindow};
use crate::support::{Cli, options, scripted};

/// The seed of a friend's games. The player's own have 1.
const SEED: u64 = 77;
const EARN: Input = Input { actions: 1, ..Input::NONE };

/// Records Ana's game, in which `input` is given the number of each step.
fn record(packs: &[Files], options: Options, steps: u64, input: impl Fn(u64) -> Input) -> Replay {
    let mut session = Session::start(packs, &Options { seed: SEED, ..options }).unwrap();
    let mut replay = Replay::record(&session, packs);
    (0..steps).for_each(|step| replay.step(&mut session, &input(step)));
    replay.player = "Ana".to_owned();
    replay.catch_up(&session).clone()
}

/// Ana's game in the arena, which needs [`CHEATS`]. She goes left, and earns 100 points in the middle of each second.
fn anas_game(script: &str, seconds: u64) -> Replay {
    let input = |step| if step % 120 == 60 { EARN } else { Input { axis: -1.0, ..Input::NONE } };
    record(&scripted(script), options("t:arena"), 120 * seconds, input)
}

fn write(cli: &Cli, replay: &Replay) -> PathBuf {
    let path = cli.path("ana.replay");
    replay.write(&path).unwrap();
    path
}

/// A window that is showing this replay, over the title.
fn watch(cli: &Cli, replay: Replay) -> TestWindow {
    let opening = Opening::Replay(replay.into());
    TestWindow::new(cli.program(Options::default(), opening))
}

/// A window in which a race against this replay has just started.
#[track_caller]
fn race(cli: &Cli, replay: Replay) -> TestWindow {
    let mut window = watch(cli, replay);
    window.press("r", SIZE);
    window.release("r");
    assert_ne!(window.screen(), Screen::Replay, "{}", window.text());
    window
}

/// The outline of the ghost's paddle, and how visible it is from 0 to 1.
fn ghost_paddle(window: &TestWindow) -> Option<(Quad, f32)> {
    let full = Rgba::srgb([222, 232, 255]) * 0.5;
    let opacity = |quad: &Quad| quad.rim.0[3] / full.0[3];
    let is_ghost = |quad: &Quad| {
        let expected = full * opacity(quad);
        opacity(quad) > 0.0 && (0..3).all(|channel| (quad.rim.0[channel] - expected.0[channel]).abs() < 1e-5)
    };
    window.frame(SIZE).quads.into_iter().find(is_ghost).map(|quad| (quad, opacity(&quad)))
}

fn with_cheats(script: &str) -> String {
    format!("{CHEATS}\n{script}")
}
