//! All that a set of packs declares, and the ways to look things up in it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Json;
use super::added_options::AddedOptions;
use super::definitions::{
    ActionDef, ActorDef, Body, Breakable, BrickDef, Definition, LevelKeyDef, MedalDef, ModeDef, PowerUpDef,
    SpriteDef, StatDef,
};
use super::names::{Category, Names, pack_of};
use super::setting::SettingDef;
use super::tunable::Tunable;
use crate::audio::{Composition, Synth};
use crate::pack::{BASE, BrickNames, LOOSE_LEVELS, LevelFile, Pack, Problem, Translations, suggestion};
use crate::sim::{Art, Card, Color, LevelPlan, Name, Plain, ShapedKind};

/// The names of the definitions, settings and sounds of release 1's `base`. The list never changes.
const RELEASE_1_NAMES: &str = include_str!("release_1_names.txt");

/// Whether this is a definition, a setting or a sound that `base` has gained since release 1.
fn is_added_to_base(category: Category, id: &str) -> bool {
    (category.is_definition() || matches!(category, Category::Setting | Category::Sound))
        && id.split_once(':').is_some_and(|(pack, name)| {
            pack == BASE && !RELEASE_1_NAMES.split_whitespace().any(|old| old == name)
        })
}

/// All that a set of packs declares, checked and with the patches applied. It never changes.
#[derive(Default)]
pub struct Rules {
    /// The packs and their definitions are both in load order.
    pub packs: Vec<Pack>,
    pub definitions: Vec<Definition>,
    pub names: Names,
    pub levels: BTreeMap<Name, LevelFile>,
    /// What was wrong in sets of levels that could still be read: a broken level, or a warning.
    pub set_problems: Vec<Problem>,
    pub synths: BTreeMap<Name, Synth>,
    /// The synthesised music tracks, by id. These are musical scores, not points.
    pub scores: BTreeMap<Name, Arc<Composition>>,
    /// The medals, in load order.
    pub medals: Vec<(Name, MedalDef)>,
    pub translations: Translations,
    /// The patches, in the order that they were applied.
    pub(crate) patches: Vec<Patch>,
    /// The tunables, in the order that they were declared.
    pub(crate) tunables: Vec<Tunable>,
    /// The keys of a level's `data` that packs have declared, in load order.
    pub(crate) level_keys: Vec<(Name, LevelKeyDef)>,
    /// A level that every mode plays in place of its own, as it would a loose one.
    pub(crate) only_level: Option<Name>,
    /// The scripts that ran, each with its pack.
    pub(crate) scripts_run: BTreeSet<(String, String)>,
    pub(crate) borrowed: Borrowed,
    /// For each definition that extends another: that one, the one that it extends, and so on.
    pub(crate) ancestors: BTreeMap<Name, Vec<Name>>,
    /// What patches have put in place of sounds, tracks, sprites, fonts, backdrops and levels.
    pub(crate) replacements: BTreeMap<Category, BTreeMap<Name, Name>>,
    /// The levels that have joined each mode by their own files.
    pub(crate) joined: BTreeMap<Name, BTreeSet<Name>>,
    /// The levels whose words a patch has changed.
    pub(crate) renamed_levels: BTreeSet<Name>,
    /// Each sprite's place among all of them, from 1, in order of id.
    pub(crate) sprite_numbers: FxHashMap<Name, u32>,
    /// The sprites that are sheets of frames.
    pub(crate) sprite_sheets: FxHashMap<Name, SpriteDef>,
    pub actions: BTreeMap<Name, ActionDef>,
    /// Every stat, with the engine's own first.
    pub(crate) stats: Vec<StatDef>,
    pub settings: BTreeMap<Name, SettingDef>,
    /// Whether these are the packs of a replay or a save of release 1. Its scripts may have copied a whole table into
    /// their state, which is hashed, so events and shots then lack the fields that came later.
    pub(crate) is_release_1: bool,
    // These are only looked up, so their order never matters.
    pub(crate) positions: FxHashMap<Name, usize>,
    pub(crate) stat_positions: FxHashMap<Name, usize>,
}

/// The pack and the path of each script that a pack has borrowed, by the borrower.
pub type Borrowed = BTreeMap<String, BTreeSet<(String, String)>>;

/// A record of which pack changed which fields of something.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Patch {
    pub pack: String,
    pub target: Name,
    #[serde(serialize_with = "noun_of")]
    pub kind: Category,
    /// The path of each changed field, such as `modifiers.ball_speed.mul`. A list that was edited, not replaced, ends in
    /// `[]`, and a function that was wrapped in `()`.
    pub fields: Vec<String>,
    pub file: String,
    pub line: Option<u32>,
}

fn noun_of<S: serde::Serializer>(category: &Category, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(category.noun())
}

impl Patch {
    /// What stands before the target's id in a message. Only definitions go without their kind.
    pub(crate) fn kind_prefix(&self) -> String {
        if self.kind.is_definition() { String::new() } else { format!("{} ", self.kind.noun()) }
    }
}

/// A card's appearance. Whatever the card leaves out comes from its power-up.
pub struct CardFace {
    pub name: String,
    pub text: String,
    pub glyph: String,
    pub color: Option<Color>,
}

impl Rules {
    pub fn definition(&self, id: &str) -> Option<&Definition> {
        self.positions.get(id).map(|&position| &self.definitions[position])
    }

    pub(crate) fn ancestors_of(&self, definition: &str) -> &[Name] {
        self.ancestors.get(definition).map_or(&[], Vec::as_slice)
    }

    /// Each thing of a kind that a patch has replaced, and what takes its place.
    pub(crate) fn replaced(&self, kind: Category) -> impl Iterator<Item = (&Name, &Name)> {
        self.replacements.get(&kind).into_iter().flatten()
    }

    pub fn brick(&self, id: &str) -> Option<&BrickDef> {
        if let Body::Brick(brick) = &self.definition(id)?.body { Some(brick) } else { None }
    }

    pub fn powerup(&self, id: &str) -> Option<&PowerUpDef> {
        if let Body::PowerUp(powerup) = &self.definition(id)?.body { Some(powerup) } else { None }
    }

    pub fn actor(&self, id: &str) -> Option<&ActorDef> {
        if let Body::Actor(actor) = &self.definition(id)?.body { Some(actor) } else { None }
    }

    /// The number of a sprite's picture, and how that is cut into frames if it is.
    pub(crate) fn sprite(&self, id: &str) -> Option<(u32, Option<&SpriteDef>)> {
        let id =
            self.replacements.get(&Category::Sprite).and_then(|all| all.get(id)).map_or(id, |other| other);
        Some((*self.sprite_numbers.get(id)?, self.sprite_sheets.get(id)))
    }

    /// The fields that bricks and actors share, if `id` is either.
    pub fn breakable(&self, id: &str) -> Option<&Breakable> {
        self.brick(id).map(|brick| &brick.breakable).or(self.actor(id).map(|actor| &actor.breakable))
    }

    pub(crate) fn card_face(&self, card: &Card) -> CardFace {
        let id = card.powerup.as_deref().unwrap_or_default();
        let (definition, powerup) = (self.definition(id), self.powerup(id));
        let either = |own: &Option<String>, other: Option<&String>| {
            own.as_ref().or(other).cloned().unwrap_or_default()
        };
        CardFace {
            name: either(&card.name, definition.map(|definition| &definition.name)),
            text: either(&card.text, definition.map(|definition| &definition.description)),
            glyph: either(&card.glyph, powerup.map(|powerup| &powerup.glyph)),
            color: card.color.or(powerup.map(|powerup| powerup.color)),
        }
    }

    /// The icon of a card's power-up, unless the card has a glyph of its own.
    pub(crate) fn card_icon(&self, card: &Card) -> Option<&Art> {
        let powerup = self.powerup(card.powerup.as_deref()?)?;
        (card.glyph.is_none() && !powerup.art.0.is_empty()).then_some(&powerup.art)
    }

    /// A pack's levels by name, with numbers in their own order: `level2` before `level10`.
    pub fn levels_of(&self, pack: &str) -> Vec<&LevelFile> {
        let mut levels: Vec<_> = self.levels.iter().filter(|(id, _)| pack_of(id) == pack).collect();
        levels.sort_by(|(a, _), (b, _)| alphanumeric_sort::compare_str(a, b));
        levels.into_iter().map(|(_, level)| level).collect()
    }

    pub fn required_in(&self, plan: &LevelPlan) -> usize {
        plan.brick_kinds().filter(|kind| self.brick(kind).is_some_and(|brick| brick.is_required())).count()
    }

    /// The modes that a player can pick, in load order.
    pub fn modes(&self) -> impl Iterator<Item = &Definition> {
        self.definitions
            .iter()
            .filter(|definition| matches!(definition.body, Body::Mode(_)) && !definition.behaviour.disabled)
    }

    /// The id of the first mode that this pack declares.
    pub(crate) fn first_mode_of(&self, pack: &str) -> Option<String> {
        self.modes().find(|mode| pack_of(&mode.id) == pack).map(|mode| mode.id.to_string())
    }

    /// The modes that a player can pick, in the order that a menu lists them.
    pub(crate) fn modes_in_order(&self) -> Vec<&Definition> {
        let mut modes: Vec<_> = self.modes().collect();
        modes.sort_by_key(|mode| self.mode(&mode.id).map(|mode| mode.order));
        modes
    }

    pub fn mode(&self, id: &str) -> Option<&ModeDef> {
        if let Body::Mode(mode) = &self.definition(id)?.body { Some(mode) } else { None }
    }

    pub(crate) fn is_daily(&self, mode: &str) -> bool {
        self.mode(mode).is_some_and(|mode| mode.daily)
    }

    /// A mode's levels in their order, unless a script chooses them as it goes.
    pub fn progression(&self, mode: &str) -> Option<Vec<Name>> {
        if let Some(level) = &self.only_level {
            return Some(vec![level.clone()]);
        }
        let loose: Vec<_> =
            self.levels_of(LOOSE_LEVELS).into_iter().filter_map(|level| level.plan.id.clone()).collect();
        let listed = || self.mode(mode).filter(|mode| mode.next_level.is_none())?.levels.clone();
        Some(loose).filter(|loose| !loose.is_empty()).or_else(listed)
    }

    /// Whether a mode has a definition: by the definition's `modes`, or by the mode's `include`. Of the modes, it has
    /// only itself.
    pub(super) fn mode_has(&self, mode: &Name, definition: &Definition) -> bool {
        match definition.body {
            Body::Mode(_) => definition.id == *mode,
            _ => self.mode(mode).is_some_and(|listing| {
                listing.is_among(mode, &definition.behaviour.modes)
                    || listing.include.contains(&definition.id)
            }),
        }
    }

    /// The ids of the actions that a mode has, in order.
    pub(super) fn actions_of(&self, mode: &str) -> impl Iterator<Item = &Name> {
        let (id, mode) = (Name::from(mode), self.mode(mode));
        let applies = move |action: &ActionDef| mode.is_some_and(|mode| mode.is_among(&id, &action.modes));
        self.actions.iter().filter(move |(_, action)| applies(action)).map(|(id, _)| id)
    }

    /// The medals that a mode has, in load order.
    pub(crate) fn medals_of(&self, mode: &str) -> impl Iterator<Item = &(Name, MedalDef)> {
        let (id, mode) = (Name::from(mode), self.mode(mode));
        self.medals.iter().filter(move |(_, medal)| mode.is_some_and(|mode| mode.is_among(&id, &medal.modes)))
    }

    /// Whether a mode's page has a row for typing the seed.
    pub(crate) fn asks_for_seed(&self, mode: &str) -> bool {
        self.mode(mode).is_some_and(|mode| mode.asks_for_seed && !mode.daily)
    }

    /// The settings by which a mode's scores are kept apart.
    pub(crate) fn ranked_settings(&self, mode: &str) -> impl Iterator<Item = (&Name, &SettingDef)> {
        self.settings_of(mode).filter(|(_, setting)| setting.ranked)
    }

    /// The settings that a mode has.
    pub(crate) fn settings_of(&self, mode: &str) -> impl Iterator<Item = (&Name, &SettingDef)> {
        let (id, mode) = (Name::from(mode), self.mode(mode));
        let applies = move |setting: &SettingDef| mode.is_some_and(|mode| mode.is_among(&id, &setting.modes));
        self.settings.iter().filter(move |(_, setting)| applies(setting))
    }

    pub(crate) fn brick_kind(&self, id: &Name) -> Option<ShapedKind> {
        self.brick(id).map(|brick| (brick.kind(id), brick.shape()))
    }

    /// A script's data as Lua would write it, with its references to messages in English.
    pub(crate) fn describe(&self, data: Plain) -> String {
        let data = data.map_text(|text| self.translations.readable(text));
        data.describe(&data.root)
    }

    /// A problem at the line that declares `definition`.
    pub(crate) fn problem_with(&self, definition: &Definition, message: String) -> Problem {
        definition.place.problem(&self.packs, message)
    }

    /// The id that a person means by `name` on the command line or in a loose level: `base`'s, or that of the only
    /// pack that has one. A name that `base` has gained since release 1 yields to another pack's.
    pub(crate) fn resolve_option(&self, category: Category, name: &str) -> Result<Name, String> {
        let named = |id: &&Name| {
            pack_of(id) != BASE
                && id.split_once(':').is_some_and(|(_, bare)| bare == crate::pack::composed(name))
        };
        let namesakes = || self.names.all(category).filter(named);
        let in_base = match self.names.resolve(category, BASE, name) {
            Ok(id) if namesakes().next().is_some() && is_added_to_base(category, &id) => Err(String::new()),
            other => other,
        };
        in_base.or_else(|unknown| {
            let candidates: Vec<_> = namesakes().cloned().collect();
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

    /// The chosen settings, with each bare `NAME` replaced by the mode's own setting `MODE_NAME` if there is one.
    pub(crate) fn settings_for(
        &self,
        mode: &str,
        chosen: &BTreeMap<String, String>,
    ) -> BTreeMap<String, String> {
        let mode = self.resolve_option(Category::Mode, mode).unwrap_or_default();
        let own = |name: &String| {
            Some(format!("{mode}_{name}")).filter(|id| self.settings.contains_key(id.as_str()))
        };
        chosen.iter().map(|(name, text)| (own(name).unwrap_or_else(|| name.clone()), text.clone())).collect()
    }

    /// Those of the chosen settings that these rules have and allow, by their full ids, and the added options.
    pub(crate) fn valid_settings(&self, chosen: &BTreeMap<String, String>) -> BTreeMap<String, String> {
        let valid = chosen.iter().filter_map(|(name, text)| {
            if AddedOptions::has_key(name) {
                return Some((name.clone(), text.clone()));
            }
            let id = self.resolve_option(Category::Setting, name).ok()?;
            self.settings[&id].parse(text).ok().map(|_| (id.to_string(), text.clone()))
        });
        valid.collect()
    }

    /// Every setting's value, given what the player chose.
    pub(crate) fn choose_settings(
        &self,
        chosen: &BTreeMap<String, String>,
    ) -> Result<BTreeMap<Name, Json>, String> {
        let mut texts: BTreeMap<_, _> =
            self.settings.iter().map(|(id, setting)| (id.clone(), setting.default_text())).collect();
        for (name, text) in chosen.iter().filter(|(name, _)| !AddedOptions::has_key(name)) {
            texts.insert(self.resolve_option(Category::Setting, name)?, text.clone());
        }
        let values = texts.into_iter().map(|(id, text)| match self.settings[&id].parse(&text) {
            Ok(value) => Ok((id, value)),
            Err(expected) => Err(format!("setting `{id}` cannot be `{text}`; it is {expected}")),
        });
        values.collect()
    }

    /// The bricks that a level in `pack` can name.
    pub(crate) fn bricks_for<'a>(&'a self, pack: &'a str) -> impl BrickNames + 'a {
        PackBricks { rules: self, pack }
    }

    /// The bricks that a level can name if several packs have had a hand in it. Its ids must all be full ones.
    pub(crate) fn bricks_for_any<'a>(&'a self, packs: &'a [String]) -> impl BrickNames + 'a {
        AnyPackBricks { rules: self, packs }
    }

    /// The id that a name means in a pack's levels. A loose level has no pack of its own, so it can mean any pack's.
    fn resolve_for_levels(&self, category: Category, pack: &str, name: &str) -> Result<Name, String> {
        match pack {
            LOOSE_LEVELS => self.resolve_option(category, name),
            pack => self.names.resolve(category, pack, name),
        }
    }

    /// The id that a name means in the file of the level `level`.
    pub(crate) fn resolve_in_level(
        &self,
        category: Category,
        level: &str,
        name: &str,
    ) -> Result<Name, String> {
        self.resolve_for_levels(category, pack_of(level), name)
    }

    /// The symbols of a pack's own bricks.
    pub(crate) fn symbols_of<'a>(&'a self, pack: &'a str) -> impl Iterator<Item = (&'a str, &'a Name)> {
        let own = self.definitions.iter().filter(move |definition| pack_of(&definition.id) == pack);
        own.filter_map(|definition| Some((self.brick(&definition.id)?.symbol.as_deref()?, &definition.id)))
    }
}

struct AnyPackBricks<'a> {
    rules: &'a Rules,
    packs: &'a [String],
}

impl BrickNames for AnyPackBricks<'_> {
    fn by_symbol(&self, symbol: char) -> Option<Name> {
        self.packs.iter().find_map(|pack| self.rules.bricks_for(pack).by_symbol(symbol))
    }

    fn by_name(&self, name: &str) -> Result<Name, String> {
        self.rules.names.resolve(Category::Brick, BASE, name)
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
        let of_any = || self.rules.definitions.iter().find(has_symbol).filter(|_| self.pack == LOOSE_LEVELS);
        of(self.pack).or_else(|| of(BASE)).or_else(of_any).map(|brick| brick.id.clone())
    }

    fn by_name(&self, name: &str) -> Result<Name, String> {
        self.rules.resolve_for_levels(Category::Brick, self.pack, name)
    }
}
