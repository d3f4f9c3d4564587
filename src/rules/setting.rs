//! Something that a pack lets the player choose.

use super::Json;
use super::names::Category;
use super::profile::Tree;
use super::schema::{ANY_NUMBER, LABEL, Shape, Ty, Typed, record};
use crate::pack::suggestion;
use crate::sim::Name;

record! {
    pub struct SettingDef {
        /// Whether its modes keep a table of scores for each of its values, and ask for it as a game starts.
        pub ranked: bool = false,
        /// Its value until the player chooses another. The type of this value is the setting's type.
        pub(crate) default: Json [Ty::Either(&[Ty::Bool, ANY_NUMBER, LABEL])],
        /// All the values that a string setting can have. The `.CHOICE` of the setting's message translates one.
        pub(crate) choices: Option<Vec<String>> [Ty::List(&LABEL)],
        /// The lowest value that a number setting can have.
        min: f64 [ANY_NUMBER] = (-1e9),
        /// The highest value that a number setting can have.
        max: f64 [ANY_NUMBER] = 1e9,
        /// How much one step in a menu changes a number setting.
        step: f64 [Ty::Number(1e-6, 1e9)] = 1,
        /// Makes a number setting open through play. It can go only as high as a number in a profile, or its
        /// `default`, unless the game is unlocked.
        pub(crate) open_to: Option<OpenTo>,
        /// A line for the menus about each value of a number setting, from `min` up. The `.note-1`, `.note-2` and so
        /// on of the setting's message translate them.
        pub(crate) notes: Vec<String> [Ty::List(&LABEL)] = [],
    } also {
        #[serde(default)]
        pub name: String,
        pub description: String,
        pub(crate) modes: Option<Vec<Name>>,
        /// What the player reads for each choice.
        #[serde(skip)]
        pub(crate) labels: Vec<String>,
    }
}

record! {
    pub(crate) struct OpenTo {
        /// The definition whose profile has the number.
        pub definition: Name [Ty::Id(Category::Definition)],
        /// The number's key in that profile.
        pub key: String [LABEL],
    }
}

impl Typed for OpenTo {
    const TY: Ty = Ty::Record(&Shape { name: "OpenTo", groups: &[Self::FIELDS] });
}

impl SettingDef {
    /// The value that `text` stands for, or what it should have been.
    pub fn parse(&self, text: &str) -> Result<Json, String> {
        match (&self.default, &self.choices) {
            (Json::Bool(_), _) => {
                text.parse::<bool>().map(Json::from).map_err(|_| "true or false".to_owned())
            }
            (Json::Number(_), _) => {
                let number = text.parse().ok().filter(|number| (self.min..=self.max).contains(number));
                let exact = |number: f64| {
                    if number.fract() == 0.0 { Json::from(number as i64) } else { Json::from(number) }
                };
                number.map(exact).ok_or_else(|| format!("a number from {} to {}", self.min, self.max))
            }
            (_, Some(choices)) if !choices.iter().any(|choice| choice == text) => {
                Err(format!("one of {}{}", choices.join(", "), suggestion(text, choices)))
            }
            _ => Ok(Json::from(text)),
        }
    }

    pub(crate) fn default_text(&self) -> String {
        self.default.as_f64().map_or_else(|| text_of(&self.default), |number| number.to_string())
    }

    /// The one way of writing the value that `text` stands for.
    pub(crate) fn canonical(&self, text: &str) -> String {
        self.parse(text).map_or_else(|_| self.default_text(), |value| text_of(&value))
    }

    /// What a table of scores has for this value. A setting that opens through play leaves its default out, so a mode
    /// that gains one keeps its old scores in the first table.
    pub(crate) fn in_score_table(&self, text: &str) -> Option<String> {
        let value = self.canonical(text);
        (self.open_to.is_none() || value != self.canonical(&self.default_text())).then_some(value)
    }

    /// The highest value that is open, given the profile that `open_to` names. `None` if all are.
    pub(crate) fn highest_open(&self, profile: &Tree) -> Option<f64> {
        let (key, default) = (&self.open_to.as_ref()?.key, self.default.as_f64()?);
        Some(profile.number(key).unwrap_or(default).max(default)).filter(|&highest| highest < self.max)
    }

    /// The line about a value, which is empty if it has none.
    pub(crate) fn note(&self, text: &str) -> &str {
        let position =
            text.parse::<f64>().ok().map(|value| ((value - self.min) / self.step).round() as usize);
        position.and_then(|position| self.notes.get(position)).map_or("", String::as_str)
    }

    pub(crate) fn is_flag(&self) -> bool {
        self.default.is_boolean()
    }

    /// What the player reads for a value.
    pub fn label<'a>(&'a self, text: &'a str) -> &'a str {
        let mut labelled = self.choices.iter().flatten().zip(&self.labels);
        labelled.find(|(choice, _)| *choice == text).map_or(text, |(_, label)| label)
    }

    /// The value so many steps from this one. `None` for a string that could be anything.
    pub(crate) fn stepped(&self, text: &str, steps: isize) -> Option<String> {
        match (self.parse(text).ok()?, &self.choices) {
            (Json::Bool(flag), _) => Some((!flag).to_string()),
            (Json::Number(number), _) => {
                // Rounded, or tenths would not stay tenths.
                let number = ((number.as_f64()? + steps as f64 * self.step) * 1e6).round() / 1e6;
                Some(number.clamp(self.min, self.max).to_string())
            }
            (_, choices) => {
                let (choices, count) = choices.as_ref().map(|choices| (choices, choices.len() as isize))?;
                let position = choices.iter().position(|choice| choice == text)? as isize;
                Some(choices[(position + steps).rem_euclid(count) as usize].clone())
            }
        }
    }
}

pub(crate) fn text_of(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
