//! Turns a checked and patched declaration into its part of the rules.

use serde::de::DeserializeOwned;

use super::loader::Entry;
use crate::audio::{Composition, Synth};
use crate::pack::{Kind, Pack};
use crate::rules::{
    ActionDef, Behaviour, Body, Category, Definition, Described, Json, MedalDef, Names, Rules, SettingDef,
    SpriteDef, StatDef, bare, pack_of, read_declared_look, translatable,
};
use crate::script::api::schema::Declaration;
use crate::sim::{ActorKind, PaddlePlan, Plain};

/// A declaration that has been checked, but can still be patched.
pub struct Draft<'a> {
    pub entry: &'a Entry,
    /// The declaration or patch that changed it last, which is blamed if the result makes no sense.
    pub last_changed: &'a Entry,
    pub declaration: &'static Declaration,
    pub json: Json,
}

/// The field at fault, and what is wrong with it.
type FieldError = (&'static str, String);

impl Draft<'_> {
    fn parse<T: DeserializeOwned>(&self) -> Result<T, FieldError> {
        T::deserialize(&self.json).map_err(|error| ("", error.to_string()))
    }

    /// The name and the description that the player reads.
    fn name_and_description(&self, names: &Names) -> Result<(String, String), FieldError> {
        let (id, Described { name, description }) = (&self.entry.id, self.parse()?);
        let name = translatable(names, id, name.as_deref().unwrap_or(&id[pack_of(id).len() + 1..]));
        Ok((name, translatable(names, &format!("{id}.description"), &description)))
    }

    /// Moves the plain data that this declaration holds out of `plain_data`.
    pub fn add_to(&self, rules: &mut Rules, plain_data: &mut [Plain]) -> Result<(), FieldError> {
        let id = self.entry.id.clone();
        let mut body = match self.declaration.category {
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
                let message = format!("{}.{field}", self.entry.id);
                *label = label.as_deref().map(|text| translatable(&rules.names, &message, text));
            }
            mode.outline().check(mode.field()).map_err(|error| ("field", error.to_string()))?;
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
            .map(|(key, &position)| (key.clone(), std::mem::take(&mut plain_data[position])))
            .collect();
        let (name, description) = self.name_and_description(&rules.names)?;
        let look = self.json.get("look").map(|look| read_declared_look(look, &id, &rules.names));
        let look = look.transpose().map_err(|error| ("look", error.to_string()))?;
        let is_data = |key: &str| {
            !["on", "timers", "next_level", "bot", "state"].contains(&key) && !key.ends_with("art")
        };
        let fields = self.json.as_object().into_iter().flatten().filter(|(key, _)| is_data(key));
        let mut data: serde_json::Map<_, _> =
            fields.map(|(key, value)| (key.clone(), value.clone())).collect();
        data.extend([
            ("name".to_owned(), name.as_str().into()),
            ("description".to_owned(), description.as_str().into()),
        ]);
        rules.positions.insert(id.clone(), rules.definitions.len());
        rules.definitions.push(Definition {
            id,
            name,
            description,
            data: data.into(),
            body,
            place: self.entry.place.clone(),
            behaviour,
            initial_state,
            modifiers,
            look,
        });
        Ok(())
    }

    fn add_other(&self, rules: &mut Rules) -> Result<(), FieldError> {
        let id = self.entry.id.clone();
        match self.declaration.category {
            Category::Stat => {
                let stat: StatDef = self.parse()?;
                if stat.min > stat.max {
                    return Err(("min", "`min` is above `max`".to_owned()));
                }
                rules.stat_positions.insert(id, rules.stats.len());
                rules.stats.push(stat);
            }
            Category::Setting => {
                let mut setting: SettingDef = self.parse()?;
                setting
                    .parse(&setting.default_text())
                    .map_err(|expected| ("default", format!("`default` must be {expected}")))?;
                let label = |choice: &String| translatable(&rules.names, &format!("{id}.{choice}"), choice);
                let labels = setting.choices.iter().flatten().map(label).collect();
                setting.labels = labels;
                (setting.name, setting.description) = self.name_and_description(&rules.names)?;
                rules.settings.insert(id, setting);
            }
            Category::Action => {
                let action: ActionDef = self.parse()?;
                let action = ActionDef { name: translatable(&rules.names, &id, &action.name), ..action };
                rules.actions.insert(id, action);
            }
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
