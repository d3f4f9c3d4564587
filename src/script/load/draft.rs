//! Turns a checked and patched declaration into its part of the rules.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;

use super::entry::{Entry, fault};
use crate::audio::{Composition, Synth};
use crate::pack::{Kind, LevelFile, Pack};
use crate::rules::schema::{Shape, Ty};
use crate::rules::{
    ActionDef, Behaviour, Body, Category, Definition, Described, Json, MedalDef, Names, PackFault, Place,
    Rules, SettingDef, SpriteDef, StatDef, Tree, bare, level_message, read_declared_look, translatable,
};
use crate::sim::{ActorKind, Name, PaddlePlan, Plain};

/// Something that has been checked, but can still be patched.
#[derive(Clone)]
pub struct Draft<'a> {
    pub id: Name,
    pub category: Category,
    pub shape: &'static Shape,
    pub place: Place,
    /// The declaration or patch that changed it last, which is blamed if the result makes no sense.
    pub last_changed: Option<&'a Entry>,
    pub json: Json,
    /// What it extends, what that extends, and so on.
    pub ancestors: Vec<Name>,
    /// Whose message translates a field, if that has come from something else.
    pub words_from: BTreeMap<&'static str, Name>,
    /// What a patch has put in its place.
    pub replacement: Option<Name>,
    /// The packs whose symbols a level's grid can have, in the order that they are tried.
    pub legend_packs: Vec<String>,
}

/// The field at fault, and what is wrong with it.
type FieldError = (&'static str, String);

impl Draft<'_> {
    fn parse<T: DeserializeOwned>(&self) -> Result<T, FieldError> {
        T::deserialize(&self.json).map_err(|error| ("", error.to_string()))
    }

    /// The message that translates a field: its own if it has one, or else that of what it has the field from.
    fn message(&self, names: &Names, field: &str, attribute: &str) -> String {
        let own = format!("{}{attribute}", self.id);
        match self.words_from.get(field) {
            Some(other) if names.find(Category::Message, "", &own).is_none() => format!("{other}{attribute}"),
            _ => own,
        }
    }

    /// The words of a field, as the player is shown them.
    fn shown(&self, names: &Names, field: &str, attribute: &str, text: &str) -> String {
        let own = format!("{}{attribute}", self.id);
        names
            .shown(&if names.is_translated(&own) { own } else { self.message(names, field, attribute) }, text)
    }

    /// The name and the description, each as `words` makes it from its field, its attribute and its text.
    fn described(&self, words: impl Fn(&str, &str, &str) -> String) -> Result<(String, String), FieldError> {
        let Described { name, description } = self.parse()?;
        let name = words("name", "", name.as_deref().unwrap_or(bare(&self.id)));
        Ok((name, words("description", ".description", &description)))
    }

    fn name_and_description(&self, names: &Names) -> Result<(String, String), FieldError> {
        self.described(|field, attribute, text| self.shown(names, field, attribute, text))
    }

    /// `plain_data` has the values that the JSON gives the positions of.
    pub fn add_to(&self, rules: &mut Rules, plain_data: &[Plain]) -> Result<(), PackFault> {
        let Some(entry) = self.last_changed else { return Ok(()) };
        if let Some(replacement) = &self.replacement {
            rules.replacements.entry(self.category).or_default().insert(self.id.clone(), replacement.clone());
        }
        let added = match self.category {
            Category::Level => self.add_level(rules, entry),
            _ => self.add_fields(rules, plain_data).map_err(|(key, message)| (vec![key.to_owned()], message)),
        };
        added.map_err(|(path, message)| fault(&rules.packs, entry, &path, &message))
    }

    /// Checks a setting's `open_to`. Call it once the definitions have been added.
    pub fn check_open_to(&self, rules: &Rules) -> Result<(), PackFault> {
        let setting = rules.settings.get(&self.id).filter(|_| self.category == Category::Setting);
        let (Some(setting), Some(entry)) = (setting, self.last_changed) else { return Ok(()) };
        let Some(open_to) = &setting.open_to else { return Ok(()) };
        let (id, key) = (&open_to.definition, &open_to.key);
        let message = match rules.definition(id).and_then(|owner| owner.initial_profile.number(key)) {
            _ if !setting.default.is_number() => "only a number setting can have `open_to`".to_owned(),
            None => format!("`open_to` needs a number under `{key}` in the `profile` of `{id}`"),
            Some(_) => return Ok(()),
        };
        Err(fault(&rules.packs, entry, &["open_to"], &message))
    }

    /// Puts a patched level in place of the one that was read from its file.
    fn add_level(&self, rules: &mut Rules, patch: &Entry) -> Result<(), (Vec<String>, String)> {
        let spec = self.parse().map_err(|(_, message)| (Vec::new(), message))?;
        let start = patch.place.problem(&rules.packs, "");
        let mut level =
            LevelFile::patched(spec, self.id.clone(), &rules.bricks_for_any(&self.legend_packs), start)
                .map_err(|fault| (fault.keys, fault.message))?;
        rules.check_names_in(&level).map_err(|problem| (Vec::new(), problem.message))?;
        let plan = std::rc::Rc::make_mut(&mut level.plan);
        for (field, attribute, text) in
            [("name", "", &mut plan.name), ("description", ".description", &mut plan.description)]
        {
            let message = level_message(self.words_from.get(field).unwrap_or(&self.id));
            *text = translatable(&rules.names, &format!("{message}{attribute}"), text);
        }
        if !self.words_from.is_empty() {
            rules.renamed_levels.insert(self.id.clone());
        }
        rules.levels.insert(self.id.clone(), level);
        Ok(())
    }

    fn add_fields(&self, rules: &mut Rules, plain_data: &[Plain]) -> Result<(), FieldError> {
        let id = self.id.clone();
        let mut body = match self.category {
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
        if let Body::Mode(mode) = &mut body {
            for (field, label) in
                [("level_label", &mut mode.level_label), ("score_label", &mut mode.score_label)]
            {
                *label =
                    label.as_deref().map(|text| self.shown(&rules.names, field, &format!(".{field}"), text));
            }
            mode.ancestors.clone_from(&self.ancestors);
            mode.outline().check(mode.field()).map_err(|error| ("field", error.to_string()))?;
            check_own_event("restart_event", &mode.restart_event)?;
            if mode.seats().is_empty() {
                return Err(("seats", "`seats.min` is above `seats.max`".to_owned()));
            }
            if let Some(message) = PaddlePlan::error_in(&mode.paddles, *mode.seats().end()) {
                return Err(("paddles", message));
            }
        }
        if matches!(&body, Body::Actor(actor) if actor.touches.as_ref().is_some_and(|kinds| kinds.len() > ActorKind::MAX_TOUCHES))
        {
            return Err(("touches", format!("`touches` can list {} kinds", ActorKind::MAX_TOUCHES)));
        }
        let behaviour: Behaviour = self.parse()?;
        let modifiers = behaviour
            .modifiers
            .iter()
            .map(|(stat, modifier)| (rules.stat_positions[stat], modifier.modifier()))
            .collect();
        let initial_state = behaviour
            .state
            .iter()
            .map(|(key, &position)| (key.clone(), plain_data[position].clone()))
            .collect();
        let declared =
            behaviour.profile.iter().flatten().map(|(key, &position)| (key, &plain_data[position]));
        let initial_profile =
            Tree::of_fields(declared).map_err(|error| ("profile", format!("`profile` {error}")))?;
        let (name, description) = self.name_and_description(&rules.names)?;
        let label = |attribute: &str, text: &str| self.shown(&rules.names, "look", attribute, text);
        let look = self.json.get("look").map(|look| read_declared_look(look, label));
        let look = look.transpose().map_err(|error| ("look", error.to_string()))?;
        let is_function = |key: &str| {
            self.shape
                .field(key)
                .is_some_and(|field| matches!(field.ty, Ty::Function(_) | Ty::Map(_, Ty::Function(_))))
        };
        let is_data = |key: &str| {
            !["on", "state", "profile", "migrate"].contains(&key)
                && !key.ends_with("art")
                && !is_function(key)
        };
        let fields = self.json.as_object().into_iter().flatten().filter(|(key, _)| is_data(key));
        let mut data: serde_json::Map<_, _> =
            fields.map(|(key, value)| (key.clone(), value.clone())).collect();
        let (own_name, own_description) = self.described(|field, attribute, text| {
            translatable(&rules.names, &self.message(&rules.names, field, attribute), text)
        })?;
        data.extend([
            ("name".to_owned(), own_name.into()),
            ("description".to_owned(), own_description.into()),
        ]);
        if !self.ancestors.is_empty() {
            rules.ancestors.insert(id.clone(), self.ancestors.clone());
        }
        rules.positions.insert(id.clone(), rules.definitions.len());
        rules.definitions.push(Definition {
            id,
            name,
            description,
            data: data.into(),
            body,
            place: self.place.clone(),
            behaviour,
            initial_state,
            initial_profile,
            modifiers,
            look,
        });
        Ok(())
    }

    fn add_other(&self, rules: &mut Rules) -> Result<(), FieldError> {
        let id = self.id.clone();
        match self.category {
            Category::Stat => {
                let stat: StatDef = self.parse()?;
                if stat.min > stat.max {
                    return Err(("min", "`min` is above `max`".to_owned()));
                }
                let Some(&position) = rules.stat_positions.get(&id) else {
                    rules.stat_positions.insert(id, rules.stats.len());
                    rules.stats.push(stat);
                    return Ok(());
                };
                // The physics relies on the ranges of the engine's stats.
                let StatDef { min, max, .. } = rules.stats[position];
                if stat.min < min || stat.max > max {
                    let message =
                        format!("the engine's range for it is {min} to {max}, which a patch can only narrow");
                    return Err((if stat.min < min { "min" } else { "max" }, message));
                }
                rules.stats[position] = stat;
            }
            Category::Setting => {
                let mut setting: SettingDef = self.parse()?;
                setting
                    .parse(&setting.default_text())
                    .map_err(|expected| ("default", format!("`default` must be {expected}")))?;
                let label =
                    |choice: &String| self.shown(&rules.names, "choices", &format!(".{choice}"), choice);
                let labels = setting.choices.iter().flatten().map(label).collect();
                setting.labels = labels;
                for (number, note) in (1..).zip(&mut setting.notes) {
                    *note = self.shown(&rules.names, "notes", &format!(".note-{number}"), note);
                }
                (setting.name, setting.description) = self.name_and_description(&rules.names)?;
                rules.settings.insert(id, setting);
            }
            Category::Action => {
                let action: ActionDef = self.parse()?;
                check_own_event("press_event", &action.press_event)?;
                check_own_event("release_event", &action.release_event)?;
                let action = ActionDef { name: self.shown(&rules.names, "name", "", &action.name), ..action };
                rules.actions.insert(id, action);
            }
            // A file that has only been replaced has no fields.
            Category::Sound | Category::Music if self.place.path.is_empty() => {}
            Category::Sprite if self.place.path.is_empty() && self.replacement.is_some() => {}
            Category::Sound => {
                let synth: Synth = self.parse()?;
                if !(1..=Synth::MAX_TONES).contains(&synth.tones.len()) {
                    return Err(("tones", format!("it needs from 1 to {} tones", Synth::MAX_TONES)));
                }
                rules.synths.insert(id, synth);
            }
            Category::Music => {
                let score: Composition = self.parse().map_err(|(_, message)| ("parts", message))?;
                rules.scores.insert(id, score.into());
            }
            Category::Medal => {
                let (name, description) = self.name_and_description(&rules.names)?;
                rules.medals.push((id, MedalDef { name, description, ..self.parse()? }));
            }
            Category::Sprite => {
                let is_its_picture =
                    |pack: &Pack| pack.files.of(Kind::SPRITES).any(|(_, name)| pack.qualify(name) == id);
                if !rules.packs.iter().any(is_its_picture) {
                    return Err(("", format!("it needs the picture `assets/sprites/{}.png`", bare(&id))));
                }
                let sheet: SpriteDef = self.parse()?;
                sheet.error().map_or(Ok(()), Err)?;
                rules.sprite_sheets.insert(id, sheet);
            }
            Category::LevelKey => rules.level_keys.push((id, self.parse()?)),
            _ => {}
        }
        Ok(())
    }
}

/// Refuses one of the engine's events in a field that names an event to raise.
fn check_own_event(field: &'static str, event: &Option<Name>) -> Result<(), FieldError> {
    match event.as_ref().filter(|event| !event.contains(':')) {
        Some(event) => {
            Err((field, format!("`{field}` must be a pack's event, and `{event}` is the engine's")))
        }
        None => Ok(()),
    }
}
