//! The ids that the engine and the packs declare, and what a bare name means in a pack.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::pack::{BASE, composed, in_any_spelling, name_list, reference, suggestion};
use crate::sim::{ENGINE_STATS, EventKind, Name};

/// The engine's stats and events in release 1, which no pack may declare. Never add to these lists: a pack may have
/// declared any other name already, and must still load when the engine gains it.
const RESERVED_STATS: &str = "auto_clear auto_serve ball_damage ball_gravity ball_homing ball_pierce ball_radius \
    ball_speed ball_sticky darkness dud_chance exit_left exit_right floor launch_spread \
    level_delay max_balls paddle_angle paddle_gap paddle_height paddle_mirror \
    paddle_solid paddle_speed paddle_width pointer_speed rebound_jitter rebound_skew \
    serve_delay";
const RESERVED_EVENTS: &str = "action_pressed action_released actor_destroyed actor_hit actor_left actor_spawned \
    actor_touched actor_turned ball_launched ball_lost ball_served balls_lost \
    brick_broken brick_hit brick_hits bricks_broken card_chosen collected expired \
    game_over game_started level_cleared level_started life_lost paddle_hit paddle_hits \
    paddle_shot tick wall_hit wall_hits";

/// Names that people bring from other engines, and the event that each stands for here.
const OTHER_EVENT_NAMES: &[(&str, &str)] = &[
    ("update frame step on_update", "tick"),
    ("init load start", "game_started"),
    ("broken destroyed break brick_destroyed", "brick_broken"),
    ("hit", "brick_hit"),
    ("level_complete level_completed level_won level_ended level_end", "level_cleared"),
    ("key_pressed keypressed key_down", "action_pressed"),
    ("key_released keyreleased key_up", "action_released"),
    ("caught pickup picked_up powerup_collected", "collected"),
    ("ended powerup_expired", "expired"),
    ("spawned", "actor_spawned"),
];

/// Whether a pack is forbidden to declare something with this bare name.
pub(crate) fn is_reserved(category: Category, name: &str) -> bool {
    let reserved = match category {
        Category::Stat => RESERVED_STATS,
        Category::Event => RESERVED_EVENTS,
        _ => return false,
    };
    reserved.split(' ').any(|known| known == name)
}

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
    /// A key of a level's `data`.
    LevelKey,
    Font,
    ScreenEffect,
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
            Self::LevelKey => "level key",
            Self::Font => "font",
            Self::ScreenEffect => "screen effect",
        }
    }

    pub(crate) fn with_article(self) -> String {
        let noun = self.noun();
        format!("{} {noun}", if noun.starts_with(['a', 'e']) { "an" } else { "a" })
    }

    pub(crate) fn is_definition(self) -> bool {
        self < Self::Definition
    }
}

/// Every id that the loaded packs and the engine declare.
#[derive(Default)]
pub struct Names {
    ids: BTreeMap<Category, BTreeSet<Name>>,
    /// The same ids by their bare names, because verbs look names up all the time.
    by_bare_name: FxHashMap<Box<str>, Vec<(Category, Name)>>,
    /// Why a file does not give the id that its name suggests, by category and bare name.
    unread_files: BTreeMap<(Category, String), String>,
    /// The packs other than `base` whose modules each pack has borrowed.
    lenders: BTreeMap<String, BTreeSet<String>>,
    /// The messages that a pack other than their own translates.
    translated: BTreeSet<Name>,
    /// Whether packs are still loading, so that an unknown name may yet be declared.
    is_unfinished: bool,
}

impl Names {
    /// The engine's own stats and events. Their ids have no pack in front.
    pub(crate) fn of_engine() -> Self {
        let mut names = Self::default();
        for stat in ENGINE_STATS {
            names.declare(Category::Stat, stat.name.into());
        }
        for event in EventKind::BUILT_IN {
            names.declare(Category::Event, event.name().into());
        }
        names
    }

    pub(crate) fn declare(&mut self, category: Category, id: Name) {
        if category.is_definition() {
            self.declare(Category::Definition, id.clone());
        }
        if self.ids.entry(category).or_default().insert(id.clone()) {
            self.by_bare_name.entry(bare(&id).into()).or_default().push((category, id));
        }
    }

    pub(crate) fn unfinished(self) -> Self {
        Self { is_unfinished: true, ..self }
    }

    /// The id that an unknown name would have, if packs are still loading.
    pub(crate) fn yet_to_come(&self, pack: &str, name: &str) -> Option<Name> {
        self.is_unfinished
            .then(|| if name.contains(':') { name.into() } else { format!("{pack}:{name}").into() })
    }

    pub(crate) fn add_lender(&mut self, borrower: &str, lender: &str) {
        if ![BASE, borrower].contains(&lender) {
            self.lenders.entry(borrower.to_owned()).or_default().insert(lender.to_owned());
        }
    }

    pub(crate) fn note_translated(&mut self, message: Name) {
        self.translated.insert(message);
    }

    pub(crate) fn is_translated(&self, message: &str) -> bool {
        self.translated.contains(message)
    }

    /// Like [`translatable`], but another pack's translation counts too. A translation takes no part in a game, so no
    /// script may see the result.
    pub(crate) fn shown(&self, id: &str, text: &str) -> String {
        if self.is_translated(id) { reference(id, text, &[]) } else { translatable(self, id, text) }
    }

    /// Notes a file that is passed over, so that an error about its name can give the `reason`.
    pub(crate) fn note_unread_file(&mut self, category: Category, name: &str, reason: String) {
        self.unread_files.insert((category, composed(name).into_owned()), reason);
    }

    pub fn all(&self, category: Category) -> impl Iterator<Item = &Name> {
        self.ids.get(&category).into_iter().flatten()
    }

    /// How many ids a search through a category is charged for. The engine's later names do not count, so that adding
    /// one changes no replay.
    pub(crate) fn charged_count(&self, category: Category) -> usize {
        self.all(category).filter(|id| id.contains(':') || is_reserved(category, id)).count()
    }

    /// The id that `name` means in `pack`. A full id means itself. A bare name means the pack's own, or else `base`'s,
    /// or else the engine's. The engine comes last so that a name it gains never changes what a script means.
    pub fn find(&self, category: Category, pack: &str, name: &str) -> Option<&Name> {
        self.find_from(category, pack, pack, name)
    }

    /// Like [`Self::find`], for a name in a file of `file_pack`, which comes before `base`. A borrower and a module
    /// hand each other names, so any pack that `pack` has borrowed from is tried last.
    pub(crate) fn find_from(
        &self,
        category: Category,
        pack: &str,
        file_pack: &str,
        name: &str,
    ) -> Option<&Name> {
        in_any_spelling(name, |name| {
            let alike = self.by_bare_name.get(bare(name))?;
            let ids = || alike.iter().filter(|(own, _)| *own == category).map(|(_, id)| id);
            let within = |pack: &str| {
                ids().find(|id| id.strip_prefix(pack).and_then(|rest| rest.strip_prefix(':')) == Some(name))
            };
            let in_lenders = || self.lenders.get(pack)?.iter().find_map(|lender| within(lender));
            match ids().find(|id| ***id == *name) {
                Some(full_id) if name.contains(':') => Some(full_id),
                engines => {
                    [pack, file_pack, BASE].into_iter().find_map(within).or(engines).or_else(in_lenders)
                }
            }
        })
    }

    /// Whether a name could mean something else in a module that `pack` has borrowed.
    pub(crate) fn may_be_borrowed(&self, category: Category, pack: &str, name: &str) -> bool {
        let differs =
            |lender: &String| self.find_from(category, pack, lender, name) != self.find(category, pack, name);
        self.lenders.get(pack).is_some_and(|lenders| lenders.iter().any(differs))
    }

    pub fn resolve(&self, category: Category, pack: &str, name: &str) -> Result<Name, String> {
        self.find(category, pack, name).cloned().ok_or_else(|| {
            let hint = match self.unread_files.get(&(category, composed(bare(name)).into_owned())) {
                Some(reason) => format!("; {reason}"),
                None => self.hint(category, pack, name),
            };
            format!("unknown {} `{name}`{hint}", category.noun())
        })
    }

    /// Says what was probably meant by a name that nothing in this category has.
    fn hint(&self, category: Category, pack: &str, name: &str) -> String {
        use Category::*;
        let is_meant =
            |(others, _): &&(&str, &str)| category == Event && others.split(' ').any(|other| other == name);
        let likely = OTHER_EVENT_NAMES.iter().find(is_meant).map(|(_, event)| *event);
        let likely = likely.or(name.strip_prefix("on_").filter(|_| category == Event)).unwrap_or(name);
        let near = suggestion(likely, self.all(category));
        let in_folder = name.trim_start_matches("assets/").split_once('/').map_or(name, |(_, rest)| rest);
        let file_stem = in_folder.rsplit_once('.').map_or(in_folder, |(stem, _)| stem);
        let has_word = |id: &&Name| bare(id).split('_').any(|word| word == name);
        let is_misspelt = !near.is_empty();
        let mut others =
            [Brick, PowerUp, Actor, Rule, Mode, Level, Stat, Setting, Action, Music, Sound, Medal]
                .into_iter();
        match others.find_map(|other| Some((other, self.find(other, pack, name)?))) {
            Some((other, id)) if other.is_definition() || !is_misspelt => {
                format!("; `{id}` is {}{near}", other.with_article())
            }
            _ if is_misspelt => near,
            _ if let Some(id) = self.find(category, pack, file_stem) => {
                format!("; use its id, `{}`, and not the name of its file", bare(id))
            }
            _ if category == Stat && self.all(Stat).any(|id| has_word(&id)) => {
                format!(
                    "; did you mean one of {}?",
                    name_list(self.all(Stat).filter(has_word).map(|id| &**id).take(6))
                )
            }
            _ => match category {
                Event | Stat | Setting | Action | Medal => {
                    format!("; a pack declares its own with `game.{}`", category.noun())
                }
                Message => "; a message is a line such as `name = Text` in `assets/locale/en.ftl`".to_owned(),
                Font => "; a font is a file such as `assets/fonts/name.ttf`".to_owned(),
                _ => String::new(),
            },
        }
    }
}

/// The pack that an id belongs to.
pub fn pack_of(id: &str) -> &str {
    id.split_once(':').map_or(BASE, |(pack, _)| pack)
}

pub(crate) fn bare(id: &str) -> &str {
    id.rsplit_once(':').map_or(id, |(_, name)| name)
}

/// `text`, or a reference to the message `id` if the pack has one.
pub(crate) fn translatable(names: &Names, id: &str, text: &str) -> String {
    match names.find(Category::Message, "", id) {
        Some(_) => reference(id, text, &[]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_reserved_name_is_one_of_the_engines() {
        let names = Names::of_engine();
        for (category, reserved) in [(Category::Stat, RESERVED_STATS), (Category::Event, RESERVED_EVENTS)] {
            for name in reserved.split(' ') {
                assert_eq!(names.find(category, BASE, name).map(|id| &**id), Some(name));
            }
        }
    }

    #[test]
    fn a_later_engine_name_does_not_change_the_charge_for_a_search() {
        let mut names = Names::of_engine();
        let before = names.charged_count(Category::Stat);
        names.declare(Category::Stat, "wind".into());
        assert_eq!(names.charged_count(Category::Stat), before);
        names.declare(Category::Stat, "own:wind".into());
        assert_eq!(names.charged_count(Category::Stat), before + 1);
    }
}
