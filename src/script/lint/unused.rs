//! Finds the levels, messages, sounds and pictures that nothing uses.

use std::collections::BTreeSet;

use super::mentions::{Named, PackText, game_function_given, positions};
use super::translations::Translated;
use crate::pack::{BASE, DEFAULT_LANGUAGE, Kind, Problem, SourceText, composed, suggestion};
use crate::rules::{Category, Rules, bare, is_reserved, pack_of};
use crate::sim::Name;

/// The ways in which scripts can name one of a pack's things.
struct Users<'a> {
    own: &'a PackText<'a>,
    all: &'a [PackText<'a>],
    named: Named<'a>,
}

impl<'a> Users<'a> {
    /// For things that only this verb takes. With none, any string may name one.
    fn of(own: &'a PackText<'a>, all: &'a [PackText<'a>], verb: Option<&str>) -> Self {
        let mut named = verb.map(|verb| own.given_to(verb)).unwrap_or_default();
        named.may_be_others |= verb.is_none() || own.has_optional_parts();
        Self { own, all, named }
    }

    fn may_name(&self, id: &str) -> bool {
        let id = &*composed(id);
        self.named.written.contains(bare(id))
            || (self.named.may_be_others && self.own.may_spell(id))
            || self.all.iter().any(|text| text.strings.contains(id))
    }
}

pub(super) fn levels<'a>(
    rules: &'a Rules,
    own: &'a PackText,
    all: &'a [PackText],
) -> impl Iterator<Item = Problem> + 'a {
    let listed: BTreeSet<_> = rules
        .modes()
        .filter_map(|mode| rules.progression(&mode.id))
        .flatten()
        .chain(rules.replaced(Category::Level).map(|(_, other)| other.clone()))
        .collect();
    let chooses_levels = |text: &&PackText| {
        text.has_optional_parts()
            || positions(&text.scripts).any(|(script, at)| script.at(at) == "next_level")
    };
    let choosers: Vec<_> = all.iter().filter(chooses_levels).collect();
    let may_be_chosen = move |id: &Name| {
        let names_it = |text: &&PackText| {
            if text.pack.id() == own.pack.id() {
                text.may_spell(id)
            } else {
                text.strings.contains(&*composed(id))
            }
        };
        choosers.iter().any(names_it)
    };
    rules.levels_of(own.pack.id()).into_iter().filter_map(move |level| {
        let id = level.plan.id.as_ref().filter(|id| level.join.is_none() && !listed.contains(*id) && !may_be_chosen(id))?;
        let name = bare(id);
        let made_for = level.mode.as_ref().and_then(|mode| rules.resolve_option(Category::Mode, mode).ok());
        let own_mode = rules.modes().map(|mode| mode.id.clone()).find(|mode| pack_of(mode) == own.pack.id());
        let advice = match made_for.or(own_mode).unwrap_or_else(|| "base:campaign".into()) {
            mode if rules.progression(&mode).is_none() => format!("return \"{name}\" from the `next_level` of `{mode}`"),
            mode if pack_of(&mode) == own.pack.id() => format!("add \"{name}\" to the `levels` of `{mode}`"),
            mode => format!("add it to one, as in `game.patch(\"{mode}\", {{ levels = {{ append = {{ \"{name}\" }} }} }})`"),
        };
        Some(level.problem("mode", &format!("no mode plays this level; {advice}")))
    })
}

/// Each line of a Fluent file that looks as if it starts a message or an attribute, with the name `message.attribute`.
fn entries(source: &SourceText) -> Vec<(u32, String)> {
    let mut message = "";
    let keys = (1..)
        .zip(source.text.lines())
        .filter_map(|(number, line)| Some((number, line.split_once('=')?.0.trim())));
    let named = keys.filter(|(_, key)| !key.contains([' ', '#'])).map(|(number, key)| {
        if key.starts_with('.') {
            return (number, format!("{message}{key}"));
        }
        message = key;
        (number, key.to_owned())
    });
    named.collect()
}

pub(super) fn messages<'a>(
    rules: &'a Rules,
    own: &'a PackText,
    all: &'a [PackText],
    translated: &'a Translated,
) -> impl Iterator<Item = Problem> + 'a {
    let (pack, users) = (own.pack, Users::of(own, all, Some("text")));
    let files: Vec<_> = pack
        .files
        .of(Kind::LOCALE)
        .filter(|(path, _)| !translated.is_for_absent_pack(path))
        .filter_map(|(path, name)| Some((name, pack.files.text(path)?)))
        .collect();
    let mut used = rules.texts_of(pack).into_keys().collect::<BTreeSet<_>>();
    used.extend(users.named.written.iter().map(|name| bare(name).to_owned()));
    used.extend(
        rules.messages_in_fields().filter(|id| pack_of(id) == pack.id()).map(|id| bare(&id).to_owned()),
    );
    let mut found = Vec::new();
    for (position, (language, source)) in files.iter().enumerate() {
        // One message can quote another.
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
        let quoted = source
            .text
            .split('{')
            .skip(1)
            .filter_map(|rest| rest.trim_start().split(|c| !is_in_name(c)).next());
        used.extend(quoted.map(str::to_owned));
        let is_english_of_base = own.is_base() && language.split('/').next() == Some(DEFAULT_LANGUAGE);
        for (line, name) in entries(source) {
            // The screens' messages are named in Rust, and the English ones are the list of them.
            if is_english_of_base && name.starts_with("ui-") {
                used.insert(name);
            } else if rules.names.find(Category::Message, "", &pack.qualify(&name)).is_some() {
                found.push((position, line, name));
            }
        }
    }
    let is_used = |name: &str| {
        used.contains(name) || users.may_name(&pack.qualify(name)) || !translated.targets(name).is_empty()
    };
    let parents: BTreeSet<_> = found
        .iter()
        .filter(|(.., name)| is_used(name))
        .filter_map(|(.., name)| name.split('.').next())
        .collect();
    // The attributes of a message that is itself unused need no warnings of their own.
    let is_reported = |name: &str| match name.split_once('.') {
        Some((message, _)) => parents.contains(message) && !is_used(name),
        None => !parents.contains(name),
    };
    let unused: Vec<_> = found.iter().filter(|(.., name)| is_reported(name)).cloned().collect();
    unused.into_iter().map(move |(position, line, name)| {
        let hint = translated.hint(&name, &used);
        files[position].1.problem_on(line, format!("nothing uses the message `{name}`{hint}"))
    })
}

/// The kinds of asset: the category of their ids, their files, the verb that takes one and the function that declares one.
const ASSETS: [(Category, Kind, Option<&str>, &str); 6] = [
    (Category::Sound, Kind::SOUNDS, Some("sound"), "sound"),
    (Category::Music, Kind::MUSIC, Some("music"), "track"),
    (Category::Sprite, Kind::SPRITES, None, ""),
    (Category::Font, Kind::FONTS, None, ""),
    (Category::Backdrop, Kind::BACKDROPS, None, ""),
    (Category::ScreenEffect, Kind::SCREEN_EFFECTS, None, ""),
];

/// Whether the engine plays a sound of this name from the pack of the mode, for the event that it is named after.
fn is_event_sound(name: &str) -> bool {
    name == "game_won" || (name != "tick" && is_reserved(Category::Event, name))
}

pub(super) fn assets<'a>(
    rules: &'a Rules,
    own: &'a PackText,
    all: &'a [PackText],
) -> impl Iterator<Item = Problem> + 'a {
    let pack = own.pack;
    let has_mode = rules.first_mode_of(pack.id()).is_some();
    ASSETS.into_iter().flat_map(move |(category, kind, verb, function)| {
        let (users, loopers) = (Users::of(own, all, verb), Users::of(own, all, Some("music")));
        let fields = rules.definitions.iter().flat_map(|definition| definition.data.as_object()).flatten();
        let in_fields: BTreeSet<_> = fields
            .filter(|(key, _)| key.ends_with(category.noun()))
            .filter_map(|(_, value)| value.as_str())
            .collect();
        let is_used = move |name: &str| {
            let (id, is_sound) = (pack.qualify(name), category == Category::Sound);
            in_fields.contains(&*id)
                || rules.replacements.values().flat_map(|all| all.values()).any(|other| *other == id)
                || users.may_name(&id)
                || (is_sound && rules.synths.contains_key(&id) && loopers.may_name(&id))
                || (is_sound && has_mode && is_event_sound(name))
                || (own.is_base() && name.starts_with("menu"))
                || kind.is_shared_shader(name)
                // A look has an effect's name as a key, which need not be a string.
                || (category == Category::ScreenEffect
                    && positions(&own.scripts).any(|(script, at)| script.at(at) == name))
        };
        let files = pack.files.of(kind).map(move |(path, name)| (name, Err(path)));
        let declared = positions(&own.scripts)
            .filter(move |&(script, at)| game_function_given(script, at) == Some(function));
        let declared = declared.filter_map(|(script, at)| Some((bare(script.string(at)?), Ok((script, at)))));
        files.chain(declared).filter(move |(name, _)| !is_used(name)).map(move |(name, place)| {
            let message = format!(
                "nothing uses the {} `{name}`{}",
                category.noun(),
                asset_hint(rules, own, category, name)
            );
            match place {
                Ok((script, at)) => script.problem(at, message),
                Err(path) => Problem::new(pack.files.display(path), message),
            }
        })
    })
}

fn asset_hint(rules: &Rules, own: &PackText, category: Category, name: &str) -> String {
    if category == Category::Sound && is_event_sound(name) {
        return "; one that is named after an event overrides the usual sound only in the pack's own modes, and this pack has none"
            .to_owned();
    }
    if let Some(id) = rules.names.find(category, BASE, name).filter(|_| !own.is_base()) {
        return format!(
            "; it does not override `{id}`, because a pack's names are its own; use `game.patch(\"{id}\", {{ replace_with = \"{name}\" }})`"
        );
    }
    let is_candidate = |id: &&Name| pack_of(id) == own.pack.id() && bare(id) != name;
    let events = rules.names.all(Category::Event).map(|id| &**id).chain(["game_won"]);
    let events = events.filter(|event| category == Category::Sound && is_event_sound(event));
    suggestion(name, rules.names.all(category).filter(is_candidate).map(|id| bare(id)).chain(events))
}
