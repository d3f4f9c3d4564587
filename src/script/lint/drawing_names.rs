//! Finds tweens and erasures of drawings that are never made.

use super::mentions::PackText;
use crate::pack::{Problem, suggestion};

/// A drawing belongs to a definition, and a patch can put one pack's handler in another's, so every pack counts.
pub(super) fn never_drawn<'a>(own: &'a PackText, all: &'a [PackText]) -> impl Iterator<Item = Problem> + 'a {
    let drawn: Vec<_> = all.iter().map(|text| text.given_to("draw")).collect();
    let is_settled = !own.given_to("draw").may_be_others;
    let calls = ["tween", "erase"].into_iter().flat_map(|verb| own.members_called(verb));
    calls.filter(move |_| is_settled).filter_map(move |(script, at)| {
        let is_whole_argument = script.before(at, 2) == "ctx" && matches!(script.at(at + 3), "," | ")");
        let name = script.string(at + 2).filter(|_| is_whole_argument)?;
        let names = || drawn.iter().flat_map(|named| named.written.iter().copied());
        if names().any(|known| known == name) {
            return None;
        }
        let hint = suggestion(name, names());
        Some(script.problem(at, format!("no `ctx:draw` makes a drawing called `{name}`{hint}")))
    })
}
