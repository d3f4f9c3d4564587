//! A pack `t` with modes for several seats.

use rebote::pack::Files;
use rebote::session::{Options, Session};

use super::{Cli, base, options, pack, write_files};

/// `mode(id, fields)` declares a closed mode in a square field. Unless it has levels, it has one that is empty and is
/// never cleared.
const MODES: &str = "
local function mode(id, fields)
  fields.closed, fields.field, fields.stats = true, fields.field or {}, fields.stats or {}
  fields.field.width, fields.field.height = 600, 600
  if not fields.levels then
    fields.levels, fields.stats.auto_clear = { 'empty' }, 0
  end
  game.mode(id, fields)
end
local SIDES = {
  { side = 'bottom', seat = 1 }, { side = 'top', seat = 2 }, { side = 'left', seat = 3 }, { side = 'right', seat = 4 },
}
mode('duel', { seats = { min = 2, max = 4 }, lives = 2, field = { goals = SIDES }, stats = { ball_speed = 700 } })
mode('team', {
  seats = { min = 1, max = 2 }, shared_lives = true, paddles = { { track = 'bottom' }, { track = 'bottom' } },
})
";

pub fn seats_pack(script: &str, files: &[(&str, &str)]) -> Files {
    let script = format!("{MODES}{script}");
    pack(
        "t",
        &[&[("scripts/init.lua", script.as_str()), ("levels/empty.toml", "bricks = '.'")], files].concat(),
    )
}

pub fn seats_packs(script: &str) -> Vec<Files> {
    vec![base(), seats_pack(script, &[])]
}

/// The binary, with the pack in the folder `t`.
pub fn seats_cli(script: &str, files: &[(&str, &str)]) -> Cli {
    let cli = Cli::new();
    write_files(&cli.path("t"), &seats_pack(script, files));
    cli
}

#[track_caller]
pub fn start_seats(packs: &[Files], mode: &str, seats: usize, seed: u64) -> Session {
    let session = Session::start_with_seats(packs, &Options { seed, ..options(mode) }, seats).unwrap();
    assert_eq!(session.problems(), []);
    session
}
