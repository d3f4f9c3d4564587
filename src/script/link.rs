//! Turns what the scripts declared into rules: resolves ids, checks, patches and reads the levels.

use std::cell::RefCell;
use std::collections::BTreeMap;

use mlua::{Function, Lua, Value};
use serde::de::DeserializeOwned;

use super::definitions::{Behaviour, StatDef};
use super::loader::{Declared, Entry, PackFault};
use super::names::{Names, pack_of};
use super::sandbox::budget::{self, Account};
use super::schema::{Checker, Declaration, Ty};
use super::{ActionDef, Body, Category, Definition, Json, MedalDef, Patch, Rules, SettingDef, locate, patch};
use crate::audio::{Score, Synth};
use crate::pack::{Kind, Pack, Problem, SHARED_BACKDROP, Translations, reference};
use crate::sim::{ENGINE_STATS, EventKind};

/// The Lua functions that definitions hold, each with the pack that wrote it.
pub type Functions = Vec<(Function, String)>;

pub fn link(lua: &Lua, packs: Vec<Pack>, declared: Declared) -> Result<(Rules, Functions), PackFault> {
    let (Declared { entries, scripts_run, tunables }, mut translations) = (declared, Translations::default());
    let entries = &entries;
    let mut names = declare_names(&packs, entries)?;
    declare_files(&mut names, &mut translations, &packs)?;
    let functions = RefCell::default();
    let mut linker =
        Linker { lua, packs: &packs, names: &names, functions: &functions, accounts: BTreeMap::new() };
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

    let sprite_numbers = names.all(Category::Sprite).cloned().zip(1..).collect();
    let mut rules = Rules {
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
    // Definitions refer to stats by position, so those come first.
    let (definitions, others): (Vec<_>, Vec<_>) =
        drafts.iter().partition(|draft| draft.declaration.category.is_definition());
    for draft in others.into_iter().chain(definitions) {
        draft
            .add_to(&mut rules)
            .map_err(|(key, message)| fault(&rules.packs, draft.last_changed, &[key], &message))?;
    }
    rules.read_levels()?;
    Ok((rules, functions.into_inner()))
}

fn declare_names(packs: &[Pack], entries: &[Entry]) -> Result<Names, PackFault> {
    let mut names = Names::default();
    ENGINE_STATS.iter().for_each(|stat| names.declare(Category::Stat, stat.name.into()));
    EventKind::BUILT_IN.iter().for_each(|event| names.declare(Category::Event, event.name().into()));
    let mut first_declared = BTreeMap::new();
    for entry in entries {
        let Some(Declaration { category, .. }) = entry.declaration else { continue };
        let bare = entry.id.split_once(':').map_or("", |(_, bare)| bare);
        if names.find(*category, "", bare).is_some_and(|id| &**id == bare) {
            return Err(fault(packs, entry, &[""; 0], "the engine has one of this name"));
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
    Ok(names)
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
            (Category::Backdrop, Kind::BACKDROPS),
        ] {
            let named = pack
                .files
                .of(kind)
                .filter(|&(_, name)| (category, name) != (Category::Backdrop, SHARED_BACKDROP));
            named.for_each(|(_, name)| names.declare(category, pack.qualify(name)));
        }
        translations
            .add(pack)
            .map_err(blame)?
            .iter()
            .for_each(|name| names.declare(Category::Message, pack.qualify(name)));
    }
    Ok(())
}

/// `text`, or a reference to the message `id` if the pack has one.
pub(super) fn translatable(names: &Names, id: &str, text: &str) -> String {
    match names.find(Category::Message, "", id) {
        Some(_) => reference(id, text, &[]),
        None => text.to_owned(),
    }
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
    functions: &'a RefCell<Functions>,
    /// Checking is paid for too, or a table that holds another many times over could stall it.
    accounts: BTreeMap<String, Account>,
}

impl Linker<'_> {
    fn check(&mut self, entry: &Entry, declaration: &Declaration) -> Result<Json, PackFault> {
        let (pack, patching) = (entry.place.pack.as_str(), entry.declaration.is_none());
        let checker =
            Checker { lua: self.lua, names: self.names, pack, functions: Some(self.functions), patching };
        let account = self.accounts.entry(pack.to_owned()).or_insert(Account::new(budget::PER_LOAD));
        let check = || Ok(checker.check(&Ty::Record(declaration.shape), &Value::Table(entry.table.clone())));
        match budget::metered(self.lua, account, check) {
            Ok(checked) => checked
                .map_err(|wrong| fault(self.packs, entry, &wrong.path, &wrong.describe("the definition"))),
            Err(error) => Err(fault(self.packs, entry, &[""; 0], &locate::cause(&error))),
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

/// A declaration that has been checked, but can still be patched.
struct Draft<'a> {
    entry: &'a Entry,
    /// Who is to blame if the result makes no sense.
    last_changed: &'a Entry,
    declaration: &'static Declaration,
    json: Json,
}

/// The field at fault, and what is wrong with it.
type Refusal = (&'static str, String);

impl Draft<'_> {
    fn parse<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        T::deserialize(&self.json).map_err(|error| ("", error.to_string()))
    }

    fn name(&self, names: &Names) -> String {
        let id = &self.entry.id;
        translatable(names, id, self.json["name"].as_str().unwrap_or(&id[pack_of(id).len() + 1..]))
    }

    fn description(&self, names: &Names) -> String {
        let text = self.json["description"].as_str().unwrap_or_default();
        translatable(names, &format!("{}.description", self.entry.id), text)
    }

    fn add_to(&self, rules: &mut Rules) -> Result<(), Refusal> {
        let id = self.entry.id.clone();
        let body = match self.declaration.category {
            Category::Brick => Body::Brick(self.parse()?),
            Category::PowerUp => Body::PowerUp(self.parse()?),
            Category::Mode => Body::Mode(self.parse()?),
            Category::Actor => Body::Actor(self.parse()?),
            Category::Rule => Body::Rule,
            _ => return self.add_other(rules),
        };
        if matches!(&body, Body::Mode(mode) if mode.next_level.is_none() && mode.levels.as_ref().is_none_or(Vec::is_empty))
        {
            return Err(("levels", "it needs `levels` or `next_level`".to_owned()));
        }
        let behaviour: Behaviour = self.parse()?;
        let modifiers = behaviour
            .modifiers
            .iter()
            .map(|(stat, modifier)| (rules.stat_positions[stat], *modifier))
            .collect();
        let (name, description) = (self.name(&rules.names), self.description(&rules.names));
        let is_data =
            |key: &str| !["on", "timers", "next_level", "state"].contains(&key) && !key.ends_with("art");
        let fields = self.json.as_object().into_iter().flatten().filter(|(key, _)| is_data(key));
        let mut data: serde_json::Map<_, _> =
            fields.map(|(key, value)| (key.clone(), value.clone())).collect();
        data.extend([
            ("name".to_owned(), name.as_str().into()),
            ("description".to_owned(), description.as_str().into()),
        ]);
        rules.positions.insert(id.clone(), rules.definitions.len());
        rules.definitions.push(Definition {
            id,
            name,
            description,
            data: data.into(),
            body,
            place: self.entry.place.clone(),
            behaviour,
            modifiers,
        });
        Ok(())
    }

    fn add_other(&self, rules: &mut Rules) -> Result<(), Refusal> {
        let id = self.entry.id.clone();
        match self.declaration.category {
            Category::Stat => {
                let stat: StatDef = self.parse()?;
                if stat.min > stat.max {
                    return Err(("min", "`min` is above `max`".to_owned()));
                }
                rules.stat_positions.insert(id, rules.stats.len());
                rules.stats.push(stat);
            }
            Category::Setting => {
                let mut setting: SettingDef = self.parse()?;
                setting
                    .parse(&setting.default_text())
                    .map_err(|expected| ("default", format!("`default` must be {expected}")))?;
                let label = |choice: &String| translatable(&rules.names, &format!("{id}.{choice}"), choice);
                let labels = setting.choices.iter().flatten().map(label).collect();
                let (name, description) = (self.name(&rules.names), self.description(&rules.names));
                (setting.name, setting.description, setting.labels) = (name, description, labels);
                rules.settings.insert(id, setting);
            }
            Category::Action => {
                let action: ActionDef = self.parse()?;
                let action = ActionDef { name: translatable(&rules.names, &id, &action.name), ..action };
                rules.actions.insert(id, action);
            }
            Category::Sound => {
                let synth: Synth = self.parse()?;
                if !(1..=Synth::MAX_TONES).contains(&synth.tones.len()) {
                    return Err(("tones", format!("it needs from 1 to {} tones", Synth::MAX_TONES)));
                }
                rules.synths.insert(id, synth);
            }
            Category::Music => {
                let score: Score = self.parse().map_err(|(_, message)| ("parts", message))?;
                rules.scores.insert(id, score.into());
            }
            Category::Medal => {
                let (name, description) = (self.name(&rules.names), self.description(&rules.names));
                rules.medals.push((id, MedalDef { name, description, ..self.parse()? }));
            }
            _ => {}
        }
        Ok(())
    }
}
