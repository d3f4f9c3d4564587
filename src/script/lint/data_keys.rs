//! Finds keys of `data` that nothing reads, and values that their declaration does not allow.

use std::collections::BTreeSet;

use super::mentions::{Named, PackText};
use crate::pack::{Problem, name_list, suggestion};
use crate::rules::schema::LEVEL;
use crate::rules::{Category, Count, Definition, Holds, Json, LevelKeyDef, Rules, bare, pack_of};
use crate::sim::{Color, Datum, Name};

/// How one pack reads `ctx.level_data`.
struct Reader<'a> {
    text: &'a PackText<'a>,
    named: Named<'a>,
    reads_every_key: bool,
}

impl<'a> Reader<'a> {
    fn new(rules: &Rules, text: &'a PackText<'a>) -> Self {
        let mut named = text.read_from("level_data");
        // `base` has so many words that a wrong key would often match one by chance, so it declares all its keys.
        named.may_be_others &=
            !(text.is_base() && rules.level_keys.iter().any(|(id, _)| pack_of(id) == text.pack.id()));
        Self { text, named, reads_every_key: text.walks("level_data") }
    }

    fn may_read(&self, key: &str) -> bool {
        self.reads_every_key
            || self.named.written.contains(key)
            || (self.named.may_be_others && (self.text.members.contains(key) || self.text.may_spell(key)))
    }

    fn likely_keys(&self) -> impl Iterator<Item = &str> {
        let others = self.text.members.iter().filter(|_| self.named.may_be_others).map(String::as_str);
        self.named.written.iter().copied().chain(others)
    }
}

pub(super) fn in_levels<'a>(
    rules: &'a Rules,
    own: &'a PackText,
    all: &'a [PackText],
) -> impl Iterator<Item = Problem> + 'a {
    let readers: Vec<_> = all.iter().map(|text| Reader::new(rules, text)).collect();
    let levels = rules.levels_of(own.pack.id()).into_iter();
    let entries =
        levels.flat_map(|level| level.plan.data.iter().map(move |(key, value)| (level, key, value)));
    let patches =
        rules.patches.iter().filter(|patch| patch.pack == own.pack.id() && patch.kind == Category::Level);
    let patched = patches.filter(|patch| pack_of(&patch.target) != patch.pack).flat_map(|patch| {
        let level = &rules.levels[&patch.target];
        let keys = patch.fields.iter().filter_map(|field| field.strip_prefix("data."));
        keys.filter_map(|key| level.plan.data.get_key_value(key)).map(move |(key, value)| (level, key, value))
    });
    entries.chain(patched).filter_map(move |(level, key, value)| {
        Some(level.problem_in(&["data", key], &complaint(rules, &readers, key, value)?))
    })
}

fn complaint(rules: &Rules, readers: &[Reader], key: &str, value: &Datum) -> Option<String> {
    let declarations: Vec<_> = rules.level_keys.iter().filter(|(id, _)| bare(id) == key).collect();
    let declares = |reader: &Reader| declarations.iter().any(|(id, _)| pack_of(id) == reader.text.pack.id());
    // A pack that reads a key without declaring it may mean anything by it.
    if readers.iter().any(|reader| reader.may_read(key) && !declares(reader)) {
        return None;
    }
    if declarations.is_empty() {
        let declared = rules.level_keys.iter().map(|(id, _)| bare(id));
        let hint = match LEVEL.field(key).is_some() || ["mode", "join", "actors"].contains(&key) {
            true => "; to set the level's own field, move it above the first heading".to_owned(),
            false => suggestion(key, declared.chain(readers.iter().flat_map(Reader::likely_keys))),
        };
        return Some(format!("no script reads `{key}` from a level's data{hint}"));
    }
    // The value is right if any pack that declares the key accepts it. Otherwise the last to load says why not.
    let verdicts = declarations.iter().map(|(id, declared)| check_value(rules, id, declared, value).err());
    verdicts.collect::<Option<Vec<_>>>()?.pop().map(|why| format!("`{key}` {why}"))
}

/// The error is the rest of a sentence that starts with the key.
pub(crate) fn check_value(
    rules: &Rules,
    id: &Name,
    declared: &LevelKeyDef,
    value: &Datum,
) -> Result<(), String> {
    let LevelKeyDef { holds, count, min, max, .. } = *declared;
    let is_in_range =
        |number: f64| min.is_none_or(|min| min <= number) && max.is_none_or(|max| number <= max);
    let is_text = !matches!(holds, Holds::Boolean | Holds::Number);
    match (value, count) {
        (Datum::List(items), Count::List | Count::OneOrList) if is_text => {
            items.iter().try_for_each(|item| check_text(rules, id, declared, item))
        }
        (Datum::Text(text), Count::One | Count::OneOrList) if is_text => {
            check_text(rules, id, declared, text)
        }
        (Datum::Flag(_), _) if holds == Holds::Boolean => Ok(()),
        (&Datum::Whole(number), _) if holds == Holds::Number && is_in_range(number as f64) => Ok(()),
        (&Datum::Number(number), _) if holds == Holds::Number && is_in_range(number) => Ok(()),
        _ => Err(format!(
            "must be {}, not {:.60}",
            expectation(declared),
            serde_json::json!(value).to_string()
        )),
    }
}

fn check_text(rules: &Rules, id: &Name, declared: &LevelKeyDef, text: &str) -> Result<(), String> {
    let refuse = |allowed: Vec<&str>| {
        let near = suggestion(text, &allowed);
        let hint =
            if near.is_empty() { format!("; the choices are {:.300}", name_list(allowed)) } else { near };
        Err(format!("cannot be \"{text:.60}\"{hint}"))
    };
    if let Some(choices) =
        declared.choices.as_ref().filter(|choices| !choices.iter().any(|choice| choice == text))
    {
        return refuse(choices.iter().map(String::as_str).collect());
    }
    if declared.holds == Holds::Color && text.parse::<Color>().is_err() {
        return Err(format!("must be {}, not \"{text:.60}\"", expectation(declared)));
    }
    let Some(category) = declared.holds.category() else { return Ok(()) };
    let (pack, names) = (pack_of(id), &rules.names);
    let Some(mark) = &declared.marked else {
        return names
            .resolve(category, pack, text)
            .map(drop)
            .map_err(|unknown| format!("names an {unknown}"));
    };
    let is_marked = |id: &&Name| rules.definition(id).is_some_and(|it| it.behaviour.data[mark] == true);
    match names.find(category, pack, text) {
        Some(found) if is_marked(&found) => Ok(()),
        Some(found) => Err(format!(
            "cannot be \"{text}\", because `{found}` does not have `{mark} = true` in its `data`"
        )),
        None => {
            let ids = names.all(category).filter(is_marked);
            refuse(ids.map(|id| if pack_of(id) == pack { bare(id) } else { id }).collect())
        }
    }
}

pub(crate) fn expectation(declared: &LevelKeyDef) -> String {
    let one = match (declared.holds, declared.min, declared.max) {
        (Holds::Boolean, ..) => "true or false".to_owned(),
        (Holds::Number, Some(min), Some(max)) => format!("a number from {min} to {max}"),
        (Holds::Number, Some(min), None) => format!("a number from {min} up"),
        (Holds::Number, None, Some(max)) => format!("a number up to {max}"),
        (Holds::Number, None, None) => "a number".to_owned(),
        (Holds::Color, ..) => "a colour like \"#88ccff\"".to_owned(),
        (holds, ..) => {
            holds.category().map_or("a string".to_owned(), |it| format!("the id of {}", it.with_article()))
        }
    };
    match declared.count {
        Count::One => one,
        Count::List => format!("a list in which each item is {one}"),
        Count::OneOrList => format!("{one}, or a list of those"),
    }
}

pub(super) fn unread_grids<'a>(
    rules: &'a Rules,
    own: &'a PackText,
    all: &'a [PackText],
) -> impl Iterator<Item = Problem> + 'a {
    let readers = all.iter().flat_map(|text| ["grid", "cell"].map(|verb| (text, text.given_to(verb))));
    let readers: Vec<_> = readers.collect();
    let grids = rules
        .levels_of(own.pack.id())
        .into_iter()
        .flat_map(|level| level.plan.grids.keys().map(move |name| (level, name)));
    grids.filter_map(move |(level, name)| {
        let may_read = |(text, named): &(&PackText, Named)| {
            named.written.contains(name.as_str()) || (named.may_be_others && text.may_spell(name))
        };
        (!readers.iter().any(may_read)).then(|| {
            let hint = suggestion(name, readers.iter().flat_map(|(_, named)| &named.written));
            level.problem_in(&["grids", name], &format!("no script reads the grid `{name}`{hint}"))
        })
    })
}

/// A definition's `data` may be meant for a pack that is not loaded, so only a likely misspelling is reported.
pub(super) fn in_definitions<'a>(
    rules: &'a Rules,
    own: &'a PackText,
    all: &'a [PackText],
) -> impl Iterator<Item = Problem> + 'a {
    let keys = |definition: &'a Definition| {
        Json::as_object(&definition.behaviour.data)
            .into_iter()
            .flatten()
            .map(move |(key, _)| (definition, key))
    };
    let is_read =
        move |key: &str| all.iter().any(|text| text.members.contains(key) || text.strings.contains(key));
    let (read, unread): (Vec<_>, Vec<_>) =
        rules.definitions.iter().flat_map(keys).partition(|(_, key)| is_read(key));
    let mut known: BTreeSet<_> = read.into_iter().map(|(_, key)| key.as_str()).collect();
    known.extend(own.read_from("data").written);
    unread.into_iter().filter(move |(definition, _)| pack_of(&definition.id) == own.pack.id()).filter_map(
        move |(definition, key)| {
            let hint = Some(suggestion(key, &known)).filter(|hint| !hint.is_empty())?;
            let message = format!("no script reads `{key}` from a definition's data{hint}");
            Some(definition.place.problem_in(&rules.packs, &["data", key], message))
        },
    )
}
