//! How the editor's lists name things, and how a level's file does.

use crate::rules::{Category, Rules, bare};
use crate::sim::Name;
use crate::studio::StudioContext;

/// A thing's name in English, with its id, since two things can have one name.
pub fn label_of(cx: &StudioContext, category: Category, id: &Name) -> String {
    let rules = cx.session.game().rules.clone();
    let name = match category {
        Category::Level => rules.levels.get(id).map(|level| &level.plan.name),
        _ => rules.definition(id).filter(|_| category.is_definition()).map(|definition| &definition.name),
    };
    name.map_or_else(|| id.to_string(), |name| format!("{} ({id})", cx.in_english(name)))
}

/// The shortest name that means `id` in the file of `level`. Only a pack's own things go without their pack's id.
pub fn written_name(rules: &Rules, category: Category, level: &str, id: &Name) -> String {
    let is_own = crate::rules::pack_of(id) == crate::rules::pack_of(level);
    let means_it = rules.resolve_in_level(category, level, bare(id)).is_ok_and(|found| found == *id);
    if is_own && means_it { bare(id) } else { id }.to_owned()
}
