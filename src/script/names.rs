use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::pack::{BASE, suggestion};
use crate::sim::Name;

/// A kind of thing that has an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Brick,
    PowerUp,
    Actor,
    Rule,
    Mode,
    /// Any of the above. They share one set of ids.
    Definition,
    Level,
    Stat,
    Event,
    Sound,
    Setting,
    Action,
    Sprite,
    Music,
    Backdrop,
    Message,
    Medal,
}

impl Category {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Brick => "brick",
            Self::PowerUp => "power-up",
            Self::Rule => "rule",
            Self::Mode => "mode",
            Self::Definition => "definition",
            Self::Level => "level",
            Self::Stat => "stat",
            Self::Event => "event",
            Self::Sound => "sound",
            Self::Setting => "setting",
            Self::Actor => "actor",
            Self::Action => "action",
            Self::Sprite => "sprite",
            Self::Music => "track",
            Self::Backdrop => "backdrop",
            Self::Message => "message",
            Self::Medal => "medal",
        }
    }

    pub(super) fn is_definition(self) -> bool {
        self < Self::Definition
    }
}

/// Every id that the loaded packs and the engine declare.
#[derive(Default)]
pub struct Names {
    ids: BTreeMap<Category, BTreeSet<Name>>,
    /// The same, by what follows the pack's id. Verbs look names up all the time.
    by_bare_name: FxHashMap<Box<str>, Vec<(Category, Name)>>,
}

impl Names {
    pub(super) fn declare(&mut self, category: Category, id: Name) {
        if category.is_definition() {
            self.declare(Category::Definition, id.clone());
        }
        if self.ids.entry(category).or_default().insert(id.clone()) {
            self.by_bare_name.entry(bare(&id).into()).or_default().push((category, id));
        }
    }

    pub fn all(&self, category: Category) -> impl Iterator<Item = &Name> {
        self.ids.get(&category).into_iter().flatten()
    }

    /// The id that `name` means in `pack`: itself, the pack's own, or else `base`'s.
    pub fn find(&self, category: Category, pack: &str, name: &str) -> Option<&Name> {
        let alike = self.by_bare_name.get(bare(name))?;
        let ids = || alike.iter().filter(|(own, _)| *own == category).map(|(_, id)| id);
        let within = |pack: &str| {
            ids().find(|id| id.strip_prefix(pack).and_then(|rest| rest.strip_prefix(':')) == Some(name))
        };
        ids().find(|id| ***id == *name).or_else(|| within(pack)).or_else(|| within(BASE))
    }

    pub fn resolve(&self, category: Category, pack: &str, name: &str) -> Result<Name, String> {
        self.find(category, pack, name).cloned().ok_or_else(|| {
            format!("unknown {} `{name}`{}", category.noun(), suggestion(name, self.all(category)))
        })
    }
}

/// The pack that an id belongs to.
pub fn pack_of(id: &str) -> &str {
    id.split_once(':').map_or(BASE, |(pack, _)| pack)
}

fn bare(id: &str) -> &str {
    id.rsplit_once(':').map_or(id, |(_, name)| name)
}
