use std::collections::{BTreeMap, HashMap};

use super::definitions::{SettingDef, StatDef};
use super::names::{Names, pack_of};
use super::{Body, BrickDef, Category, Definition, Json, ModeDef, PowerUpDef};
use crate::audio::Synth;
use crate::pack::{BASE, BrickNames, LevelFile, Pack, Problem, suggestion};
use crate::sim::{BrickKind, Name};

/// All that a set of packs declares, checked and with the patches applied. It never changes.
#[derive(Default)]
pub struct Rules {
    /// In load order, like `definitions`.
    pub packs: Vec<Pack>,
    pub definitions: Vec<Definition>,
    pub names: Names,
    pub levels: BTreeMap<Name, LevelFile>,
    pub synths: BTreeMap<Name, Synth>,
    /// The engine's stats come first.
    pub(super) stats: Vec<StatDef>,
    pub(super) settings: BTreeMap<Name, SettingDef>,
    // These are only looked up, so their order never matters.
    pub(super) positions: HashMap<Name, usize>,
    pub(super) stat_positions: HashMap<Name, usize>,
}

impl Rules {
    pub fn definition(&self, id: &str) -> Option<&Definition> {
        self.positions.get(id).map(|&position| &self.definitions[position])
    }

    pub fn brick(&self, id: &str) -> Option<&BrickDef> {
        if let Body::Brick(brick) = &self.definition(id)?.body { Some(brick) } else { None }
    }

    pub fn powerup(&self, id: &str) -> Option<&PowerUpDef> {
        if let Body::PowerUp(powerup) = &self.definition(id)?.body { Some(powerup) } else { None }
    }

    pub fn mode(&self, id: &str) -> Option<&ModeDef> {
        if let Body::Mode(mode) = &self.definition(id)?.body { Some(mode) } else { None }
    }

    pub fn brick_kind(&self, id: &Name) -> Option<BrickKind> {
        self.brick(id).map(|brick| brick.kind(id))
    }

    /// A problem at the line that declares `definition`.
    pub fn problem_with(&self, definition: &Definition, message: String) -> Problem {
        definition.place.problem(&self.packs, message)
    }

    /// The id that a person means by `name` on the command line: `base`'s, or that of the only pack
    /// that has one.
    pub fn resolve_option(&self, category: Category, name: &str) -> Result<Name, String> {
        self.names.resolve(category, BASE, name).or_else(|unknown| {
            let named = |id: &&Name| id.split_once(':').is_some_and(|(_, bare)| bare == name);
            let candidates: Vec<_> = self.names.all(category).filter(named).cloned().collect();
            match candidates.as_slice() {
                [only] => Ok(only.clone()),
                [] if suggestion(name, self.names.all(category)).is_empty() => {
                    let known: Vec<_> = self.names.all(category).cloned().collect();
                    Err(format!("{unknown}; there are: {}", known.join(", ")))
                }
                [] => Err(unknown),
                several => Err(format!("`{name}` could be any of {}", several.join(", "))),
            }
        })
    }

    /// Every setting's value, given what the player chose.
    pub(super) fn choose_settings(
        &self,
        chosen: &BTreeMap<String, String>,
    ) -> Result<BTreeMap<Name, Json>, String> {
        let mut texts: BTreeMap<_, _> =
            self.settings.iter().map(|(id, setting)| (id.clone(), setting.default_text())).collect();
        for (name, text) in chosen {
            texts.insert(self.resolve_option(Category::Setting, name)?, text.clone());
        }
        let values = texts.into_iter().map(|(id, text)| match self.settings[&id].parse(&text) {
            Ok(value) => Ok((id, value)),
            Err(expected) => Err(format!("setting `{id}` cannot be `{text}`; it is {expected}")),
        });
        values.collect()
    }

    /// The bricks that a level in `pack` can name.
    pub(super) fn bricks_for<'a>(&'a self, pack: &'a str) -> impl BrickNames + 'a {
        PackBricks { rules: self, pack }
    }
}

struct PackBricks<'a> {
    rules: &'a Rules,
    pack: &'a str,
}

impl BrickNames for PackBricks<'_> {
    fn by_symbol(&self, symbol: char) -> Option<Name> {
        let symbol = Some(symbol.to_string());
        let has_symbol = |definition: &&Definition| matches!(&definition.body, Body::Brick(brick) if brick.symbol == symbol);
        let of =
            |pack| self.rules.definitions.iter().filter(has_symbol).find(|brick| pack_of(&brick.id) == pack);
        of(self.pack).or_else(|| of(BASE)).map(|brick| brick.id.clone())
    }

    fn by_name(&self, name: &str) -> Result<Name, String> {
        self.rules.names.resolve(Category::Brick, self.pack, name)
    }
}
