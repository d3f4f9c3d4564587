//! Finds what the packs have declared by its id, and what each patch is aimed at.

use std::collections::{BTreeMap, BTreeSet};

use mlua::Value;

use super::entry::Entry;
use crate::pack::{Kind, Pack, composed};
use crate::rules::schema::{LEVEL, Shape};
use crate::rules::{Category, Names, bare};
use crate::script::api::schema::{DECLARATIONS, kind_name, kinds};
use crate::script::sandbox::budget;
use crate::sim::Name;

/// An id, and the set of ids that it is in. The five kinds of definition share one.
pub(super) type Key = (Category, Name);

/// What `replace_with` can be given for.
pub(super) const REPLACEABLE: [Category; 6] =
    [Category::Sound, Category::Music, Category::Sprite, Category::Font, Category::Backdrop, Category::Level];

pub(super) fn namespace(category: Category) -> Category {
    if category.is_definition() { Category::Definition } else { category }
}

/// The fields that a kind of thing has.
pub(super) fn shape_of(category: Category) -> &'static Shape {
    const FILE: Shape = Shape { name: "File", groups: &[] };
    match DECLARATIONS.iter().find(|declaration| declaration.category == category) {
        Some(declaration) => declaration.shape,
        None if category == Category::Level => &LEVEL,
        None => &FILE,
    }
}

pub(super) struct Index {
    pub names: Names,
    /// The position of each declaration among the entries.
    pub declared: BTreeMap<Key, usize>,
    /// The positions of the patches, by the bare names that they give.
    patches: BTreeMap<String, Vec<usize>>,
    files: BTreeSet<Key>,
}

impl Index {
    /// `names` has the engine's own.
    pub fn new(names: Names) -> Self {
        Self { names, declared: BTreeMap::new(), patches: BTreeMap::new(), files: BTreeSet::new() }
    }

    /// Returns the position of an earlier declaration with the same id, if there is one.
    pub fn add_entry(&mut self, position: usize, entry: &Entry) -> Option<usize> {
        let Some(category) = entry.declaration.map(|declaration| declaration.category) else {
            self.patches.entry(composed(bare(&entry.id)).into_owned()).or_default().push(position);
            return None;
        };
        self.names.declare(category, entry.id.clone());
        if category == Category::Sound {
            self.names.declare(Category::Music, entry.id.clone());
        }
        self.declared.insert((namespace(category), entry.id.clone()), position)
    }

    pub fn add_files(&mut self, pack: &Pack) {
        for (category, kind) in [
            (Category::Level, Kind::LEVELS),
            (Category::Sound, Kind::SOUNDS),
            (Category::Music, Kind::MUSIC),
            (Category::Sprite, Kind::SPRITES),
            (Category::Font, Kind::FONTS),
            (Category::Backdrop, Kind::BACKDROPS),
            (Category::ScreenEffect, Kind::SCREEN_EFFECTS),
        ] {
            for (_, name) in pack.files.of(kind) {
                if !kind.is_shared_shader(name) {
                    self.names.declare(category, pack.qualify(name));
                    self.files.insert((category, pack.qualify(name)));
                }
            }
            for (path, name, advice) in pack.files.unread_of(kind) {
                self.names.note_unread_file(
                    category,
                    name,
                    format!("Rebote does not read `{path}`: {advice}"),
                );
            }
        }
    }

    /// Whether this is a sound or a track that is played from a file.
    pub fn is_sound_file(&self, category: Category, id: &Name) -> bool {
        matches!(category, Category::Sound | Category::Music) && self.files.contains(&(category, id.clone()))
    }

    /// Whether an id that a category takes is really of that kind. A sound can be played as music, but is no track.
    pub fn is_of_kind(&self, category: Category, id: &Name) -> bool {
        let key = (category, id.clone());
        category != Category::Music || self.declared.contains_key(&key) || self.files.contains(&key)
    }

    /// The positions of the patches of something, in load order.
    pub fn patches_of(&self, entries: &[Entry], key: &Key) -> Vec<usize> {
        let named = self.patches.get(&*composed(bare(&key.1))).into_iter().flatten().copied();
        named.filter(|&position| self.target(&entries[position]).is_ok_and(|target| target == *key)).collect()
    }

    /// What a patch changes. Things of several kinds can have one id, and then the patch's fields tell them apart.
    pub fn target(&self, patch: &Entry) -> Result<Key, String> {
        let find =
            |category, name: &str| self.names.find_from(category, &patch.pack, &patch.place.pack, name);
        let unknown = |category| {
            self.names.resolve(category, &patch.pack, &patch.id).map(|id| (namespace(category), id))
        };
        if let Some(kind) = patch.kind {
            return find(kind, &patch.id)
                .map_or_else(|| unknown(kind), |id| Ok((namespace(kind), id.clone())));
        }
        let keys = patch.table.pairs::<Value, Value>().flatten();
        let fields: Vec<_> = keys.map(|(key, _)| key.as_string().map(|key| key.to_string_lossy())).collect();
        // A script that is reading a definition pays at its next charge.
        let _ = budget::charge(200 * (1 + fields.len() as i64));
        let replacement = patch.replacement.as_string().map(|name| name.to_string_lossy());
        let misfits = |category: Category| {
            let shape = shape_of(category);
            let unknown = fields.iter().filter(|key| key.as_ref().and_then(|key| shape.field(key)).is_none());
            unknown.count()
                + match &replacement {
                    Some(_) if !REPLACEABLE.contains(&category) => 2,
                    Some(name) => usize::from(find(category, name).is_none()),
                    None => 0,
                }
        };
        let definition = find(Category::Definition, &patch.id);
        let candidates = kinds().filter_map(|category| {
            let id = find(category, &patch.id).filter(|id| self.is_of_kind(category, id))?;
            (!category.is_definition() || Some(id) == definition).then(|| (misfits(category), category, id))
        });
        let mut candidates: Vec<_> = candidates.collect();
        candidates.sort();
        match candidates[..] {
            [] => unknown(kinds().min_by_key(|&kind| misfits(kind)).map_or(Category::Definition, namespace)),
            [(0, first, one), (0, second, other), ..] if !first.is_definition() => Err(format!(
                "this could be the {} `{one}` or the {} `{other}`; say which with a third argument, such as \"{}\"",
                first.noun(),
                second.noun(),
                kind_name(first)
            )),
            [(_, category, id), ..] => Ok((namespace(category), id.clone())),
        }
    }
}
