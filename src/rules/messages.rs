//! Which messages a pack has, and which of them other packs translate.

use std::collections::{BTreeMap, BTreeSet};

use super::game::Game;
use super::names::{Category, Names, bare, pack_of};
use super::rule_set::Rules;
use crate::pack::{DEFAULT_LANGUAGE, Kind, PACK_DESCRIPTION, Pack, Translations, reference};
use crate::sim::{LevelPlan, LookPart};

/// The id of the message that translates a level's name.
pub(crate) fn level_message(level: &str) -> String {
    let (pack, name) = level.split_once(':').unwrap_or_default();
    format!("{pack}:level-{}", name.replace('/', "-"))
}

/// The messages that are named after a pack's things, whether or not any file has them.
fn named_after_things(names: &Names, pack: &Pack) -> BTreeSet<String> {
    let own = |category| names.all(category).filter(|id| pack_of(id) == pack.id());
    let things = [Category::Definition, Category::Setting, Category::Action, Category::Medal].map(own);
    let levels = own(Category::Level).map(|id| bare(&level_message(id)).to_owned());
    let description = (!pack.manifest.description.is_empty()).then(|| PACK_DESCRIPTION.to_owned());
    things.into_iter().flatten().map(|id| bare(id).to_owned()).chain(levels).chain(description).collect()
}

/// Lets each pack translate the packs that it depends on. All their names must have been declared.
pub(crate) fn translate_dependencies(names: &mut Names, translations: &mut Translations, packs: &[Pack]) {
    for pack in packs.iter().skip(1).filter(|pack| pack.files.of(Kind::LOCALE).next().is_some()) {
        let own = named_after_things(names, pack);
        for target in pack.dependencies(packs) {
            let theirs = named_after_things(names, target);
            for message in translations.add_for_other(pack.id(), &own, target.id(), theirs) {
                names.note_translated(target.qualify(&message));
            }
        }
    }
}

impl Game {
    /// A script's text, to show. If it is the level's name or description, a translation of that applies.
    pub(crate) fn shown(&self, text: &str) -> String {
        let plan = &self.world.plan;
        let mut words = [&plan.name, &plan.description].into_iter().zip(self.rules.level_words(plan));
        words
            .find(|(own, _)| *own == text && !text.is_empty())
            .map_or_else(|| text.to_owned(), |(_, shown)| shown)
    }
}

impl Rules {
    /// A level's name and description, to show. Scripts read those in the plan, so no translation may change them.
    pub(crate) fn level_words(&self, plan: &LevelPlan) -> [String; 2] {
        let message = plan.id.as_deref().filter(|id| !self.renamed_levels.contains(*id)).map(level_message);
        [("", &plan.name), (".description", &plan.description)].map(|(attribute, text)| {
            match message.as_ref().map(|message| format!("{message}{attribute}")) {
                Some(id) if self.names.find(Category::Message, "", &id).is_none() => {
                    self.names.shown(&id, text)
                }
                _ => text.clone(),
            }
        })
    }

    /// A field of `owner` that is the id of a message or else plain text, to show, and that message's description.
    pub(crate) fn message_or_text(&self, owner: &str, text: &str) -> [String; 2] {
        match self.names.find(Category::Message, pack_of(owner), text) {
            Some(id) => [reference(id, id, &[]), self.names.shown(&format!("{id}.description"), "")],
            None => [text.to_owned(), String::new()],
        }
    }

    /// The ids of the messages that [`Self::message_or_text`] can be asked for.
    pub(crate) fn messages_in_fields(&self) -> impl Iterator<Item = String> {
        self.definitions.iter().flat_map(|definition| {
            let (mode, powerup) = (self.mode(&definition.id), self.powerup(&definition.id));
            let find = |text: &String| self.names.find(Category::Message, pack_of(&definition.id), text);
            let group = mode.and_then(|mode| find(mode.group.as_ref()?));
            let chapters =
                mode.into_iter().flat_map(|mode| mode.chapters.iter().flatten()).map(|chapter| &chapter.name);
            let headings =
                powerup.into_iter().flat_map(|powerup| powerup.section.iter().chain(&powerup.chapter));
            let ids = chapters.chain(headings).filter_map(find).chain(group).map(ToString::to_string);
            ids.chain(group.map(|id| format!("{id}.description"))).collect::<Vec<_>>()
        })
    }

    pub(crate) fn level_name(&self, plan: &LevelPlan) -> String {
        let [name, _] = self.level_words(plan);
        name
    }

    /// The English of each message that the engine looks up for a pack, by its name. It is empty if there is none.
    pub(crate) fn texts_of(&self, pack: &Pack) -> BTreeMap<String, String> {
        let mut texts = BTreeMap::from([(PACK_DESCRIPTION.to_owned(), pack.manifest.description.clone())]);
        let mut add = |id: &str, attribute: &str, text: &str| {
            if pack_of(id) == pack.id() {
                let name = if attribute.is_empty() {
                    bare(id).to_owned()
                } else {
                    format!("{}.{attribute}", bare(id))
                };
                let known = texts.entry(name).or_default();
                if known.is_empty() {
                    *known = self.translations.localise(text, DEFAULT_LANGUAGE);
                }
            }
        };
        let definitions = self.definitions.iter().map(|it| (it.id.to_string(), &*it.name, &*it.description));
        let settings = self.settings.iter().map(|(id, it)| (id.to_string(), &*it.name, &*it.description));
        let medals = self.medals.iter().map(|(id, it)| (id.to_string(), &*it.name, &*it.description));
        let actions = self.actions.iter().map(|(id, it)| (id.to_string(), &*it.name, ""));
        let levels =
            self.levels.iter().map(|(id, it)| (level_message(id), &*it.plan.name, &*it.plan.description));
        for (id, name, description) in definitions.chain(settings).chain(medals).chain(actions).chain(levels)
        {
            add(&id, "", name);
            add(&id, "description", description);
        }
        for (id, setting) in &self.settings {
            setting
                .choices
                .iter()
                .flatten()
                .zip(&setting.labels)
                .for_each(|(choice, label)| add(id, choice, label));
            (1..).zip(&setting.notes).for_each(|(number, note)| add(id, &format!("note-{number}"), note));
        }
        for (id, mode) in self.modes().filter_map(|mode| Some((&mode.id, self.mode(&mode.id)?))) {
            add(id, "level_label", mode.level_label.as_deref().unwrap_or_default());
            add(id, "score_label", mode.score_label.as_deref().unwrap_or_default());
        }
        for (id, look) in self.definitions.iter().filter_map(|it| Some((&it.id, it.look.as_ref()?))) {
            for (part, attribute) in LookPart::LABELLED {
                add(id, attribute, look.part(part).label.as_deref().unwrap_or_default());
            }
        }
        texts
    }
}
