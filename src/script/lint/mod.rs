//! The warnings of `rebote check` that come from reading a pack: things that do nothing, although they are no error.
//!
//! A script can work out a name as it runs. Where the text does not settle a question, there is no warning.

mod data_keys;
mod drawing_names;
mod lost_writes;
mod mentions;
mod profiles;
mod screens;
mod tokens;
mod translations;
mod unused;

use super::load::scripts::Scripts;
use crate::pack::{Pack, Problem};
pub(crate) use data_keys::{check_value as check_level_datum, expectation as expected_level_datum};
use mentions::PackText;

/// Each kind of warning stops at this many, since finding a warning's line means reading its file again.
const MAX_OF_A_KIND: usize = 100;

pub(crate) fn find_warnings(scripts: &Scripts, pack: &Pack) -> Vec<Problem> {
    let rules = &*scripts.rules;
    let texts: Vec<_> = rules.packs.iter().map(|pack| PackText::of(pack, rules)).collect();
    let Some(own) = texts.iter().find(|text| text.pack.id() == pack.id()) else { return Vec::new() };
    let mut warnings = Vec::new();
    let mut add = |found: &mut dyn Iterator<Item = Problem>| {
        warnings.extend(found.take(MAX_OF_A_KIND).map(Problem::warning));
    };
    add(&mut data_keys::in_levels(rules, own, &texts));
    add(&mut data_keys::unread_grids(rules, own, &texts));
    if !pack.files.loose {
        add(&mut data_keys::in_definitions(rules, own, &texts));
        add(&mut unused::levels(rules, own, &texts));
        add(&mut rules.levels_of(pack.id()).into_iter().filter_map(|level| {
            Some(level.problem("join", &rules.join_warning(level.plan.id.as_ref()?, level.join.as_ref()?)?))
        }));
        let translated = translations::Translated::by(rules, pack);
        add(&mut unused::messages(rules, own, &texts, &translated));
        add(&mut translated.mistakes().into_iter());
        add(&mut unused::assets(rules, own, &texts));
        add(&mut screens::unopened(rules, own, &texts));
        add(&mut drawing_names::never_drawn(own, &texts));
        add(&mut lost_writes::to_events(scripts, own));
        add(&mut lost_writes::to_copies(rules, own));
        add(&mut profiles::in_definitions(rules, own));
        add(&mut profiles::in_scripts(rules, own));
    }
    warnings
}
