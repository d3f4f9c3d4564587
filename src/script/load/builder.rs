//! Works out what one thing is: its declaration or its file, what it extends, and the patches to it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use mlua::{Lua, Value};

use super::draft::Draft;
use super::entry::{Entry, fault};
use super::index::{Index, Key, REPLACEABLE, shape_of};
use super::{patch, typed_json};
use crate::pack::{BASE, Kind, Pack, Problem, level_as_json};
use crate::rules::schema::{Shape, Ty};
use crate::rules::{Category, Json, PackFault, Patch, Place, bare, pack_of};
use crate::script::api::check::{Attachments, Checker, Fault, TreeReader, Wrapping};
use crate::script::sandbox::budget::{self, Account};
use crate::script::sandbox::errors;
use crate::sim::{ENGINE_STATS, Name};

const MAX_ANCESTORS: usize = 16;
const MAX_WRAPPERS: usize = 16;
/// An extension would take these from its parent, or be switched off with it.
const NOT_INHERITED: [&str; 4] = ["symbol", "imports", "disabled", "migrate"];
/// The fields that messages translate.
const WORDS: [&str; 6] = ["name", "description", "level_label", "score_label", "choices", "look"];

pub(super) struct Builder<'a, 'e> {
    lua: &'a Lua,
    packs: &'a [Pack],
    entries: &'e [Entry],
    index: &'a Index,
    /// Each pack has a budget for checking, or a table that holds another many times over could stall the load. With
    /// none, the script that is running pays.
    accounts: Option<BTreeMap<String, Account>>,
    /// What is being worked out, each for the one before it.
    waiting: Vec<Key>,
    pub attachments: RefCell<Attachments>,
    pub drafts: BTreeMap<Key, Draft<'e>>,
    /// The patches that have been applied, by their positions among the entries.
    pub patches: BTreeMap<usize, Patch>,
}

impl<'a, 'e> Builder<'a, 'e> {
    pub fn new(lua: &'a Lua, packs: &'a [Pack], entries: &'e [Entry], index: &'a Index) -> Self {
        Self {
            lua,
            packs,
            entries,
            index,
            accounts: None,
            waiting: Vec::new(),
            attachments: RefCell::default(),
            drafts: BTreeMap::new(),
            patches: BTreeMap::new(),
        }
    }

    pub fn with_own_budgets(self) -> Self {
        Self { accounts: Some(BTreeMap::new()), ..self }
    }

    /// Puts the thing in `drafts`, unless it is there already.
    pub fn build(&mut self, key: &Key) -> Result<(), PackFault> {
        if self.drafts.contains_key(key) {
            return Ok(());
        }
        let (entries, index) = (self.entries, self.index);
        self.waiting.push(key.clone());
        let mut draft = match index.declared.get(key) {
            Some(&position) => self.declared(&entries[position], key)?,
            None => self.undeclared(key)?,
        };
        for position in index.patches_of(entries, key) {
            let entry = &entries[position];
            let fields = self.patch(entry, &mut draft)?;
            let Problem { file, line, .. } = entry.place.problem(self.packs, "");
            let (pack, target, kind) = (entry.pack.clone(), draft.id.clone(), draft.category);
            self.patches.insert(position, Patch { pack, target, kind, fields, file, line });
        }
        self.waiting.pop();
        self.drafts.insert(key.clone(), draft);
        Ok(())
    }

    fn declared(&mut self, entry: &'e Entry, (namespace, id): &Key) -> Result<Draft<'e>, PackFault> {
        let category = entry.declaration.map_or(*namespace, |declaration| declaration.category);
        let mut draft = Draft::empty(id, category, entry.place.clone());
        let extends = entry.table.contains_key("extends").unwrap_or(false);
        let json = self.check(entry, draft.shape, extends)?;
        match json["extends"].as_str().map(Name::from) {
            Some(parent) => {
                self.inherit(entry, &(*namespace, parent), &mut draft)?;
                self.change(entry, json, &mut draft)?;
            }
            None => (draft.json, draft.last_changed) = (json, Some(entry)),
        }
        Ok(draft)
    }

    /// A file, or one of the engine's stats.
    fn undeclared(&self, (category, id): &Key) -> Result<Draft<'e>, PackFault> {
        let mut draft =
            Draft::empty(id, *category, Place { pack: BASE.into(), path: String::new(), line: 1 });
        let pack = self.packs.iter().find(|pack| pack.id() == pack_of(id));
        match (category, pack) {
            (Category::Stat, _) => {
                for stat in ENGINE_STATS.iter().filter(|stat| stat.name == &**id) {
                    draft.json =
                        serde_json::json!({ "default": stat.default, "min": stat.min, "max": stat.max });
                }
            }
            (Category::Level, Some(pack)) => {
                let path = pack.files.of(Kind::LEVELS).find(|(_, name)| pack.qualify(name) == *id);
                let Some(source) = path.and_then(|(path, _)| pack.files.text(path)) else { return Ok(draft) };
                let blame = |problem| PackFault { pack: pack.id().to_owned(), problem };
                // A script that is reading the level pays at its next charge.
                let _ = budget::charge(source.text.len() as i64);
                draft.json = level_as_json(&source).map_err(blame)?;
                draft.legend_packs.push(pack.id().to_owned());
                typed_json::visit(&Ty::Record(draft.shape), &mut draft.json, &mut |ty, value| {
                    if let (Ty::Id(category), Some(name)) = (ty, value.as_str())
                        && let Some(id) = self.index.names.find(*category, pack.id(), name)
                    {
                        *value = id.to_string().into();
                    }
                });
            }
            _ => {}
        }
        Ok(draft)
    }

    /// Builds something that `entry` names in its `field`, and pays for a copy of it.
    fn copy_of(&mut self, entry: &Entry, field: &str, key: &Key) -> Result<Draft<'e>, PackFault> {
        let packs = self.packs;
        let wrong = |message: String| Err(fault(packs, entry, &[field], &message));
        if let Some(start) = self.waiting.iter().position(|waiting| waiting == key) {
            let chain: Vec<_> = self.waiting[start..].iter().chain([key]).map(|(_, id)| &**id).collect();
            return wrong(format!("`{field}` leads round in a circle: {}", chain.join(" → ")));
        }
        if self.waiting.len() <= MAX_ANCESTORS {
            self.build(key)?;
        }
        let Some(copy) = self.drafts.get(key).filter(|draft| draft.ancestors.len() < MAX_ANCESTORS).cloned()
        else {
            return wrong(format!("`{field}` can lead through {MAX_ANCESTORS} others at most"));
        };
        let data = &self.attachments.borrow().data;
        let (mut bytes, mut json) = (copy.json.to_string().len(), copy.json.clone());
        typed_json::visit(&Ty::Record(copy.shape), &mut json, &mut |ty, value| {
            if let (Ty::Plain, Some(position)) = (ty, value.as_u64()) {
                bytes += data.get(position as usize).map_or(0, |plain| plain.bytes());
            }
        });
        let charge = || budget::charge(bytes as i64).map_err(Fault::from);
        metered(self.lua, &mut self.accounts, packs, entry, charge).map(|()| copy)
    }

    fn inherit(&mut self, entry: &Entry, parent: &Key, draft: &mut Draft<'e>) -> Result<(), PackFault> {
        if !self.index.declared.contains_key(parent) && parent.0 != Category::Stat {
            let message = format!("no script has declared `{}`, so it has no fields to extend", parent.1);
            return Err(fault(self.packs, entry, &["extends"], &message));
        }
        let Draft { id, json, ancestors, words_from, .. } = self.copy_of(entry, "extends", parent)?;
        draft.json = json;
        if let Some(fields) = draft.json.as_object_mut() {
            fields.retain(|field, _| !NOT_INHERITED.contains(&field.as_str()));
            if draft.category == Category::Mode {
                // A new mode would be hidden among those of its parent's group.
                fields.remove("group");
            }
        }
        draft.words_from = WORDS.map(|field| (field, words_from.get(field).unwrap_or(&id).clone())).into();
        draft.ancestors = [id].into_iter().chain(ancestors).collect();
        Ok(())
    }

    /// Applies a patch, and returns the paths of the fields that it changed.
    fn patch(&mut self, entry: &'e Entry, draft: &mut Draft<'e>) -> Result<Vec<String>, PackFault> {
        let packs = self.packs;
        let wrong = |field: &str, message: &str| Err(fault(packs, entry, &[field], message));
        let changes = self.check(entry, draft.shape, true)?;
        let mut fields = patch::changed_fields(&Ty::Record(draft.shape), &changes, "");
        if changes.get("extends").is_some() {
            return wrong("extends", "a patch cannot change what something extends");
        }
        if !fields.is_empty() && self.index.is_sound_file(draft.category, &draft.id) {
            return wrong(
                "",
                "this one is a file, which has no fields; give `replace_with` the id of another",
            );
        }
        if ["tones", "parts"].iter().any(|field| changes.get(field).is_some()) {
            draft.replacement = None;
        }
        if !entry.replacement.is_nil() {
            self.replace(entry, draft)?;
            fields.insert(0, "replace_with".to_owned());
        }
        self.change(entry, changes, draft).map(|()| fields)
    }

    fn replace(&mut self, entry: &Entry, draft: &mut Draft<'e>) -> Result<(), PackFault> {
        let (packs, category) = (self.packs, draft.category);
        let wrong = |message: &str| fault(packs, entry, &["replace_with"], message);
        if !REPLACEABLE.contains(&category) {
            return Err(wrong(
                "`replace_with` is for a sound, a track, a sprite, a font, a backdrop or a level",
            ));
        }
        let id: Name = self
            .checker(entry)
            .read(&Ty::Id(category), &entry.replacement)
            .map_err(|mistake| wrong(&mistake.describe("replace_with")))?;
        if id == draft.id {
            return Err(wrong("`replace_with` names the very thing that it is to replace"));
        }
        if category == Category::Level {
            let other = self.copy_of(entry, "replace_with", &(category, id.clone()))?;
            (draft.json, draft.legend_packs) = (other.json, other.legend_packs);
            draft.json["name"] = draft.json.get("name").cloned().unwrap_or_else(|| bare(&id).into());
            draft.words_from = WORDS.map(|field| (field, id.clone())).into();
        }
        draft.replacement = Some(id);
        Ok(())
    }

    /// Applies the fields of a patch or an extension.
    fn change(&mut self, entry: &'e Entry, changes: Json, draft: &mut Draft<'e>) -> Result<(), PackFault> {
        let is_level = draft.category == Category::Level;
        for field in WORDS.into_iter().filter(|field| changes.get(field).is_some()) {
            // A level's old message would hide its new words.
            draft.words_from.insert(field, if is_level { Name::default() } else { draft.id.clone() });
        }
        if is_level {
            let is_redrawn = changes.get("bricks").is_some_and(|bricks| !bricks.is_object());
            draft
                .legend_packs
                .insert(if is_redrawn { 0 } else { draft.legend_packs.len() }, entry.pack.clone());
        }
        let has_icon = matches!(draft.category, Category::PowerUp | Category::Medal);
        if has_icon && changes.get("glyph").is_some() && changes.get("art").is_none() {
            // The icon that it had would hide its new glyph.
            draft.json["art"] = Json::Array(Vec::new());
        }
        let wrappings = &mut self.attachments.get_mut().wrappings;
        let mut wrap = |path: &[String], wrapper, original: Option<usize>| {
            if original.is_none() && ["timers", "screens"].contains(&&*path[0]) {
                return Err(format!("there is no `{}` to wrap", path.join(".")));
            }
            if std::iter::successors(original, |inner| wrappings.get(inner)?.original).count() > MAX_WRAPPERS
            {
                return Err(format!("a function can have {MAX_WRAPPERS} wrappers at most"));
            }
            wrappings.insert(wrapper, Wrapping { original, field: path[0].clone() });
            Ok(())
        };
        let (ty, mut path) = (Ty::Record(draft.shape), Vec::new());
        patch::apply(&ty, &mut draft.json, changes, &mut path, &mut wrap)
            .map_err(|message| fault(self.packs, entry, &path, &message))?;
        typed_json::fill_in_defaults(&ty, &mut draft.json);
        draft.last_changed = Some(entry);
        Ok(())
    }

    fn checker<'c>(&self, entry: &'c Entry) -> Checker<'c>
    where
        'a: 'c,
    {
        Checker {
            lua: self.lua,
            names: &self.index.names,
            pack: &entry.pack,
            file_pack: Some(&entry.place.pack),
        }
    }

    fn check(&mut self, entry: &Entry, shape: &'static Shape, patching: bool) -> Result<Json, PackFault> {
        let checker = &self.checker(entry);
        let reader = TreeReader { checker, attachments: Some(&self.attachments), patching, depth: 0 };
        let read = || reader.read(&Ty::Record(shape), &Value::Table(entry.table.clone()));
        metered(self.lua, &mut self.accounts, self.packs, entry, read)
    }
}

/// Does work for an entry on its pack's budget, and blames any mistake on it.
fn metered<T>(
    lua: &Lua,
    accounts: &mut Option<BTreeMap<String, Account>>,
    packs: &[Pack],
    entry: &Entry,
    work: impl FnOnce() -> Result<T, Fault>,
) -> Result<T, PackFault> {
    let done = match accounts {
        Some(accounts) => {
            let account = accounts.entry(entry.pack.clone()).or_insert(Account::new(budget::PER_LOAD));
            budget::metered(lua, account, || Ok(work()))
        }
        None => Ok(work()),
    };
    done.map_err(|error| fault(packs, entry, &[""; 0], &errors::cause(&error)))?
        .map_err(|wrong| fault(packs, entry, &wrong.path, &wrong.describe("the definition")))
}

impl Draft<'_> {
    fn empty(id: &Name, category: Category, place: Place) -> Self {
        Self {
            id: id.clone(),
            category,
            shape: shape_of(category),
            place,
            last_changed: None,
            json: Json::Object(Default::default()),
            ancestors: Vec::new(),
            words_from: BTreeMap::new(),
            replacement: None,
            legend_packs: Vec::new(),
        }
    }
}
