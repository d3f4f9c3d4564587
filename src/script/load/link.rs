//! Turns what the scripts declared into rules: resolves ids, checks, patches and reads the levels.

use mlua::Lua;

use super::builder::Builder;
use super::entry::{Entry, fault};
use super::index::{Index, namespace};
use super::loader::Declared;
use crate::pack::{Pack, Translations};
use crate::rules::{Category, Names, PackFault, Rules, StatDef, bare, is_reserved, translate_dependencies};
use crate::script::api::check::Attachments;
use crate::sim::ENGINE_STATS;

/// `names` starts with the engine's own names, and the packs' names are added to it. Returns the rules and the
/// functions that they refer to.
pub fn link(
    lua: &Lua,
    packs: Vec<Pack>,
    declared: Declared,
    names: Names,
) -> Result<(Rules, Attachments), PackFault> {
    let Declared { entries, scripts_run, borrowed, tunables, .. } = declared;
    let (mut index, mut translations) = (Index::new(names), Translations::default());
    declare_names(&mut index, &packs, &entries)?;
    for pack in &packs {
        index.add_files(pack);
        let messages =
            translations.add(pack).map_err(|problem| PackFault { pack: pack.id().to_owned(), problem })?;
        messages.iter().for_each(|name| index.names.declare(Category::Message, pack.qualify(name)));
        for (lender, _) in borrowed.get(pack.id()).into_iter().flatten() {
            index.names.add_lender(pack.id(), lender);
        }
    }
    translate_dependencies(&mut index.names, &mut translations, &packs);

    let mut builder = Builder::new(lua, &packs, &entries, &index).with_own_budgets();
    // The declarations come first, in load order, and then the files and the engine's stats that are patched.
    let (declarations, patches): (Vec<_>, Vec<_>) =
        entries.iter().partition(|entry| entry.declaration.is_some());
    let mut keys = Vec::new();
    for entry in declarations.into_iter().chain(patches) {
        let key = match entry.declaration {
            Some(declaration) => (namespace(declaration.category), entry.id.clone()),
            None => index.target(entry).map_err(|message| fault(&packs, entry, &[""; 0], &message))?,
        };
        builder.build(&key)?;
        keys.push(key);
    }
    let Builder { attachments, mut drafts, patches, .. } = builder;
    let mut drafts: Vec<_> = keys.iter().filter_map(|key| drafts.remove(key)).collect();
    // Definitions refer to stats by position, and levels to definitions.
    drafts.sort_by_key(|draft| (draft.category == Category::Level, draft.category.is_definition()));
    let (others, levels) = drafts.split_at(drafts.partition_point(|draft| draft.category != Category::Level));

    let attachments = attachments.into_inner();
    let mut rules = Rules {
        is_release_1: packs.first().is_some_and(|base| base.files.is_release_1_base()),
        sprite_numbers: index.names.all(Category::Sprite).cloned().zip(1..).collect(),
        patches: patches.into_values().collect(),
        packs,
        names: index.names,
        translations,
        scripts_run,
        borrowed,
        tunables,
        ..Rules::default()
    };
    for stat in ENGINE_STATS {
        rules.stat_positions.insert(stat.name.into(), rules.stats.len());
        rules.stats.push(StatDef { default: stat.default, min: stat.min, max: stat.max });
    }
    others.iter().try_for_each(|draft| draft.add_to(&mut rules, &attachments.data))?;
    others.iter().try_for_each(|draft| draft.check_open_to(&rules))?;
    rules.read_levels()?;
    levels.iter().try_for_each(|draft| draft.add_to(&mut rules, &attachments.data))?;
    rules.add_joining_levels();
    rules.check_levels_fit()?;
    Ok((rules, attachments))
}

fn declare_names(index: &mut Index, packs: &[Pack], entries: &[Entry]) -> Result<(), PackFault> {
    for (position, entry) in entries.iter().enumerate() {
        if entry.declaration.is_some_and(|declaration| is_reserved(declaration.category, bare(&entry.id))) {
            return Err(fault(packs, entry, &[""; 0], "this name is reserved for the engine's own"));
        }
        if let Some(first) = index.add_entry(position, entry) {
            let first = entries[first].place.problem(packs, "").place();
            return Err(fault(packs, entry, &[""; 0], &format!("this id is already defined at {first}")));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::Files;
    use crate::script::load::loader::run_scripts;
    use crate::script::sandbox::Sandbox;

    const DECLARES: &str = "game.stat('wind') game.event('gust')";
    const USES: &str =
        "game.rule('r', { modifiers = { wind = { add = 1 } }, on = { gust = function() end } })";

    /// Links packs, given as ids and scripts, for an engine that has gained the stat `wind` and the event `gust`.
    fn link_under_later_engine(scripts: &[(&str, &str)]) -> Result<Rules, String> {
        let open = |(id, script): &(&str, &str)| {
            let manifest = format!("id = '{id}'\nversion = '1.0.0'\napi = 1");
            let files = [("pack.toml", manifest.as_str()), ("scripts/init.lua", script)];
            let contents = files.map(|(path, text)| (path.to_owned(), text.as_bytes().into())).into();
            Pack::open(Files { origin: (*id).to_owned(), contents, loose: false }).unwrap()
        };
        let packs: Vec<_> = scripts.iter().map(open).collect();
        let mut names = Names::of_engine();
        names.declare(Category::Stat, "wind".into());
        names.declare(Category::Event, "gust".into());
        let sandbox = Sandbox::new().unwrap();
        let linked =
            run_scripts(&sandbox, &packs).and_then(|declared| link(&sandbox.lua, packs, declared, names));
        linked.map(|(rules, _)| rules).map_err(|fault| fault.problem.message)
    }

    /// The stats that a pack's rule `r` modifies, and the events that it handles.
    fn names_used_by<'a>(rules: &'a Rules, pack: &str) -> Vec<&'a str> {
        let behaviour = &rules.definition(&format!("{pack}:r")).unwrap().behaviour;
        behaviour.modifiers.keys().chain(behaviour.on.keys()).map(|id| &**id).collect()
    }

    #[test]
    fn a_packs_own_names_and_those_of_base_win_over_later_engine_names() {
        let both = format!("{DECLARES} {USES}");
        let rules = link_under_later_engine(&[("base", &both), ("user", USES), ("own", &both)]).unwrap();
        assert_eq!(names_used_by(&rules, "base"), ["base:wind", "base:gust"]);
        assert_eq!(names_used_by(&rules, "user"), ["base:wind", "base:gust"]);
        assert_eq!(names_used_by(&rules, "own"), ["own:wind", "own:gust"]);
    }

    #[test]
    fn one_packs_name_does_not_hide_a_later_engine_name_from_the_others() {
        let listens = "game.rule('r', { on = { gust = function() end } })";
        let rules =
            link_under_later_engine(&[("base", listens), ("own", DECLARES), ("user", listens)]).unwrap();
        assert_eq!(names_used_by(&rules, "base"), ["gust"]);
        assert_eq!(names_used_by(&rules, "user"), ["gust"]);
    }

    #[test]
    fn declaring_one_of_the_first_releases_engine_names_is_an_error() {
        for (script, what) in [
            ("game.stat('ball_speed')", "stat `base:ball_speed`"),
            ("game.event('tick')", "event `base:tick`"),
        ] {
            let message = link_under_later_engine(&[("base", script)]).err();
            assert_eq!(message, Some(format!("{what}: this name is reserved for the engine's own")));
        }
    }
}
