//! Turns what the scripts declared into rules: resolves ids, checks, patches and reads the levels.

use std::cell::RefCell;
use std::collections::BTreeMap;

use mlua::{Function, Lua, Value};

use super::draft::Draft;
use super::loader::{Declared, Entry};
use super::patch;
use crate::pack::{Kind, Pack, Problem, Translations};
use crate::rules::schema::Ty;
use crate::rules::{Category, Json, Names, PackFault, Patch, Rules, StatDef, is_reserved};
use crate::script::api::check::{Attachments, Checker, TreeReader};
use crate::script::api::schema::Declaration;
use crate::script::sandbox::budget::{self, Account};
use crate::script::sandbox::errors;
use crate::sim::ENGINE_STATS;

/// The Lua functions that definitions hold, each with the pack that wrote it.
pub type Functions = Vec<(Function, String)>;

/// `names` starts with the engine's own names, and the packs' names are added to it.
pub fn link(
    lua: &Lua,
    packs: Vec<Pack>,
    declared: Declared,
    mut names: Names,
) -> Result<(Rules, Functions), PackFault> {
    let Declared { entries, scripts_run, tunables, .. } = declared;
    let mut translations = Translations::default();
    let entries = &entries;
    declare_names(&mut names, &packs, entries)?;
    declare_files(&mut names, &mut translations, &packs)?;
    let attachments = RefCell::default();
    let mut linker =
        Linker { lua, packs: &packs, names: &names, attachments: &attachments, accounts: BTreeMap::new() };
    let mut drafts = Vec::new();
    for entry in entries {
        if let Some(declaration) = entry.declaration {
            drafts.push(Draft {
                entry,
                last_changed: entry,
                declaration,
                json: linker.check(entry, declaration)?,
            });
        }
    }
    let mut patches = Vec::new();
    for entry in entries.iter().filter(|entry| entry.declaration.is_none()) {
        patches.extend(linker.patch(entry, &mut drafts)?);
    }

    let Attachments { functions, mut data } = attachments.into_inner();
    let sprite_numbers = names.all(Category::Sprite).cloned().zip(1..).collect();
    let mut rules = Rules {
        is_release_1: packs.first().is_some_and(|base| base.files.is_release_1_base()),
        packs,
        names,
        translations,
        patches,
        scripts_run,
        tunables,
        sprite_numbers,
        ..Rules::default()
    };
    for stat in ENGINE_STATS {
        rules.stat_positions.insert(stat.name.into(), rules.stats.len());
        rules.stats.push(StatDef { default: stat.default, min: stat.min, max: stat.max });
    }
    // Definitions refer to stats by position, so the stats are added first.
    let (definitions, others): (Vec<_>, Vec<_>) =
        drafts.iter().partition(|draft| draft.declaration.category.is_definition());
    for draft in others.into_iter().chain(definitions) {
        draft
            .add_to(&mut rules, &mut data)
            .map_err(|(key, message)| fault(&rules.packs, draft.last_changed, &[key], &message))?;
    }
    rules.read_levels()?;
    Ok((rules, functions))
}

fn declare_names(names: &mut Names, packs: &[Pack], entries: &[Entry]) -> Result<(), PackFault> {
    let mut first_declared = BTreeMap::new();
    for entry in entries {
        let Some(Declaration { category, .. }) = entry.declaration else { continue };
        let bare = entry.id.split_once(':').map_or("", |(_, bare)| bare);
        if is_reserved(*category, bare) {
            return Err(fault(packs, entry, &[""; 0], "this name is reserved for the engine's own"));
        }
        let namespace = if category.is_definition() { Category::Definition } else { *category };
        if let Some(first) = first_declared.insert((namespace, &entry.id), entry) {
            let first = first.place.problem(packs, "").place();
            return Err(fault(packs, entry, &[""; 0], &format!("this id is already defined at {first}")));
        }
        names.declare(*category, entry.id.clone());
        if *category == Category::Sound {
            names.declare(Category::Music, entry.id.clone());
        }
    }
    Ok(())
}

fn declare_files(
    names: &mut Names,
    translations: &mut Translations,
    packs: &[Pack],
) -> Result<(), PackFault> {
    for pack in packs {
        let blame = |problem| PackFault { pack: pack.id().to_owned(), problem };
        for (category, kind) in [
            (Category::Level, Kind::LEVELS),
            (Category::Sound, Kind::SOUNDS),
            (Category::Music, Kind::MUSIC),
            (Category::Sprite, Kind::SPRITES),
            (Category::Font, Kind::FONTS),
            (Category::Backdrop, Kind::BACKDROPS),
            (Category::ScreenEffect, Kind::SCREEN_EFFECTS),
        ] {
            let named = pack.files.of(kind).filter(|&(_, name)| !kind.is_shared_shader(name));
            named.for_each(|(_, name)| names.declare(category, pack.qualify(name)));
            for (path, name, advice) in pack.files.unread_of(kind) {
                names.note_unread_file(category, name, format!("Rebote does not read `{path}`: {advice}"));
            }
        }
        translations
            .add(pack)
            .map_err(blame)?
            .iter()
            .for_each(|name| names.declare(Category::Message, pack.qualify(name)));
    }
    Ok(())
}

fn fault<S: AsRef<str>>(packs: &[Pack], entry: &Entry, path: &[S], message: &str) -> PackFault {
    let what = entry.declaration.map_or("patch of", |declaration| declaration.category.noun());
    let problem = entry.place.problem_in(packs, path, format!("{what} `{}`: {message}", entry.id));
    PackFault { pack: entry.place.pack.clone(), problem }
}

struct Linker<'a> {
    lua: &'a Lua,
    packs: &'a [Pack],
    names: &'a Names,
    attachments: &'a RefCell<Attachments>,
    /// Each pack has a budget for checking, or a table that holds another many times over could stall the load.
    accounts: BTreeMap<String, Account>,
}

impl Linker<'_> {
    fn check(&mut self, entry: &Entry, declaration: &Declaration) -> Result<Json, PackFault> {
        let (pack, patching) = (entry.place.pack.as_str(), entry.declaration.is_none());
        let checker = &Checker { lua: self.lua, names: self.names, pack };
        let reader = TreeReader { checker, attachments: Some(self.attachments), patching, depth: 0 };
        let account = self.accounts.entry(pack.to_owned()).or_insert(Account::new(budget::PER_LOAD));
        let check = || Ok(reader.read(&Ty::Record(declaration.shape), &Value::Table(entry.table.clone())));
        match budget::metered(self.lua, account, check) {
            Ok(checked) => checked
                .map_err(|wrong| fault(self.packs, entry, &wrong.path, &wrong.describe("the definition"))),
            Err(error) => Err(fault(self.packs, entry, &[""; 0], &errors::cause(&error))),
        }
    }

    fn patch<'e>(&mut self, entry: &'e Entry, drafts: &mut [Draft<'e>]) -> Result<Option<Patch>, PackFault> {
        let packs = self.packs;
        let wrong = |message: String| fault(packs, entry, &[""; 0], &message);
        let id = self.names.resolve(Category::Definition, &entry.place.pack, &entry.id).map_err(wrong)?;
        let target = drafts
            .iter_mut()
            .find(|draft| draft.entry.id == id && draft.declaration.category.is_definition());
        let Some(draft) = target else { return Ok(None) };
        let (ty, changes) = (Ty::Record(draft.declaration.shape), self.check(entry, draft.declaration)?);
        let fields = patch::changed_fields(&ty, &changes, "");
        patch::apply(&ty, &mut draft.json, changes).map_err(wrong)?;
        draft.last_changed = entry;
        let Problem { file, line, .. } = entry.place.problem(packs, "");
        Ok(Some(Patch { pack: entry.place.pack.clone(), target: id, fields, file, line }))
    }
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
