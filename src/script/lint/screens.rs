//! Finds the screens that nothing opens.

use super::mentions::PackText;
use crate::pack::Problem;
use crate::rules::{Rules, pack_of};

pub(super) fn unopened<'a>(
    rules: &'a Rules,
    own: &'a PackText,
    all: &'a [PackText],
) -> impl Iterator<Item = Problem> + 'a {
    // A patch of another pack can open it too.
    let opened: Vec<_> = all.iter().map(|text| (text, text.given_to("screen"))).collect();
    let is_opened = move |name: &str| {
        opened.iter().any(|(text, named)| {
            // `base` has a great many strings, and none is meant as the name of another pack's screen.
            let may_mean_it = named.may_be_others && (own.is_base() || !text.is_base());
            named.written.contains(name) || (may_mean_it && text.may_spell(name))
        })
    };
    let definitions = rules.definitions.iter().filter(|definition| pack_of(&definition.id) == own.pack.id());
    let screens = definitions
        .flat_map(|definition| definition.behaviour.screens.keys().map(move |name| (definition, name)));
    screens.filter(move |(_, name)| !is_opened(name)).map(|(definition, name)| {
        let message =
            format!("nothing opens the screen `{name}`; a handler does that with `ctx:screen(\"{name}\")`");
        definition.place.problem_in(&rules.packs, &["screens", name], message)
    })
}
