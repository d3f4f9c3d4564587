//! What the window needs to know about a game's paddles and scripts in order to steer it.

use std::rc::{Rc, Weak};

use glam::Vec2;

use crate::pack::{BASE, Kind};
use crate::rules::{Game, Rules};
use crate::sim::{Name, Side, Track};

/// A small arc that faces out is a way to aim. A push turns it as if it had this radius, in field units, because on
/// its own radius one pixel would be several degrees.
const AIMING_RADIUS: f32 = 200.0;

/// Decides whether a game gets the pointer's y and the vertical axis. One that has no use for them goes without,
/// since they would only make its replay larger.
#[derive(Default)]
pub(super) struct VerticalInput {
    /// The rules and the mode whose scripts were last searched, and whether one of them reads the input.
    searched: Option<(Weak<Rules>, Name, bool)>,
}

impl VerticalInput {
    pub fn is_used_by(&mut self, game: &Game) -> bool {
        game.world.seat_count() > 1
            || runs_vertically(game, 0) != Some(false)
            || self.is_read_by_scripts(game)
    }

    fn is_read_by_scripts(&mut self, game: &Game) -> bool {
        const CALL: &[u8] = b":input";
        let (rules, mode) = (Rc::downgrade(&game.rules), &game.mode_definition().id);
        self.searched
            .take_if(|(searched, searched_mode, _)| !searched.ptr_eq(&rules) || searched_mode != mode);
        let search = || {
            // `base` takes part in every game, and reads the input in none for one player.
            let mut packs = game.rules.packs_in_game(mode).into_iter().filter(|pack| pack.id() != BASE);
            packs.any(|pack| {
                let mut scripts =
                    pack.files.of(Kind::SCRIPTS).filter_map(|(path, _)| pack.files.contents.get(path));
                scripts.any(|script| script.windows(CALL.len()).any(|text| text == CALL))
            })
        };
        self.searched.get_or_insert_with(|| (rules, mode.clone(), search())).2
    }
}

/// Whether a seat's paddles all run up and down, or all left and right. It is `None` if they do neither.
pub(super) fn runs_vertically(game: &Game, seat: usize) -> Option<bool> {
    let own = game.world.paddles().filter(|&(owner, _)| owner == seat);
    let mut each = own.map(|(_, paddle)| match paddle.track {
        Track::Side { side, .. } => Some(matches!(side, Side::Left | Side::Right)),
        Track::Line { from, to } if from.x == to.x || from.y == to.y => Some(from.x == to.x),
        Track::Line { .. } | Track::Arc { .. } => None,
    });
    let first = each.next()?;
    first.filter(|_| each.all(|other| other == first))
}

/// The place nearest to `target` that a seat's first paddle can reach. Across a side of the field, it is only kept
/// within the field, since a script may aim with it. Round a small arc, it is further out in the same direction.
pub(super) fn within_reach(game: &Game, seat: usize, target: Vec2) -> Vec2 {
    let (mut paddle, field) = (*game.world.paddle_of(seat, 0), game.world.field());
    paddle.move_near(target.to_array().map(Some), field, &game.stats_of(seat));
    let in_field = target.clamp(Vec2::ZERO, field);
    match paddle.track {
        Track::Side { side: Side::Left | Side::Right, .. } => in_field.with_y(paddle.center.y),
        Track::Side { .. } => in_field.with_x(paddle.center.x),
        Track::Arc { center, radius, outward: true, .. } if radius < AIMING_RADIUS => {
            center + (paddle.center - center).normalize_or_zero() * AIMING_RADIUS
        }
        Track::Line { .. } | Track::Arc { .. } => paddle.center,
    }
}
