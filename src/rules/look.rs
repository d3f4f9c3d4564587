//! Reads the looks that scripts write, and works out the one that a game has.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::names::pack_of;
use super::{Definition, Game, Json};
use crate::pack::Problem;
use crate::sim::{Art, Color, Look, LookPart, Margins, Name, Style};

/// A look that has been checked against its schema.
#[derive(Deserialize)]
struct WrittenLook {
    backdrop: Option<Name>,
    background: Option<Color>,
    accent: Option<Color>,
    paddle_color: Option<Color>,
    paddle_sprite: Option<Name>,
    ball_sprite: Option<Name>,
    life_icon: Option<String>,
    margins: Option<Margins>,
    #[serde(default)]
    items_of: BTreeMap<Name, Json>,
    #[serde(default)]
    effects: BTreeMap<Name, Json>,
    #[serde(flatten)]
    parts: BTreeMap<LookPart, Json>,
}

#[derive(Deserialize)]
struct WrittenStyle {
    color: Option<Color>,
    label: Option<String>,
    label_color: Option<Color>,
    font: Option<Name>,
    sprite: Option<Name>,
    art: Option<Art>,
    scale: Option<f32>,
    length: Option<f32>,
    strength: Option<f32>,
}

pub(crate) fn read_look(json: &Json) -> Result<Look, serde_json::Error> {
    fn styles<K: Ord>(written: BTreeMap<K, Json>) -> Result<BTreeMap<K, Style>, serde_json::Error> {
        written.into_iter().map(|(key, json)| Ok((key, read_style(&json)?))).collect()
    }
    let written = WrittenLook::deserialize(json)?;
    Ok(Look {
        backdrop: written.backdrop,
        background: written.background,
        accent: written.accent,
        paddle_color: written.paddle_color,
        paddle_sprite: written.paddle_sprite,
        ball_sprite: written.ball_sprite,
        life_icon: written.life_icon,
        margins: written.margins,
        parts: styles(written.parts)?,
        items_of: styles(written.items_of)?,
        effects: styles(written.effects)?,
    })
}

fn read_style(json: &Json) -> Result<Style, serde_json::Error> {
    let shown = Style { shown: Some(json.as_bool() != Some(false)), ..Style::default() };
    match json {
        Json::Bool(_) => Ok(shown),
        Json::Array(numbers) if numbers.len() > Style::MAX_PARAMS => Err(serde::de::Error::custom(format!(
            "a screen effect can have {} numbers, not {}",
            Style::MAX_PARAMS,
            numbers.len()
        ))),
        Json::Array(_) => Ok(Style { params: Some(Vec::deserialize(json)?), ..shown }),
        _ => {
            let WrittenStyle { color, label, label_color, font, sprite, art, scale, length, strength } =
                WrittenStyle::deserialize(json)?;
            let art = art.map(Into::into);
            Ok(Style { color, label, label_color, font, sprite, art, scale, length, strength, ..shown })
        }
    }
}

/// Reads the look that a definition declares. `shown` makes a label translatable, given its attribute and its text.
pub(crate) fn read_declared_look(
    json: &Json,
    shown: impl Fn(&str, &str) -> String,
) -> Result<Look, serde_json::Error> {
    let mut look = read_look(json)?;
    for (part, attribute) in LookPart::LABELLED {
        if let Some(label) = look.parts.get_mut(&part).and_then(|style| style.label.as_mut()) {
            *label = shown(&format!(".{attribute}"), label);
        }
    }
    Ok(look)
}

impl Game {
    /// How many screen effects can apply at once.
    pub(crate) const MAX_SCREEN_EFFECTS: usize = 4;

    /// The looks that apply just now, each over the last: the mode's, the rules', what scripts have set, and those of
    /// the power-ups in effect.
    pub(crate) fn looks(&self) -> impl DoubleEndedIterator<Item = &Look> {
        let declared =
            |&position: &usize| Some(&self.rules.definitions[position]).filter(|own| self.is_on(own));
        let in_effect = (self.index.powerups_with_looks.iter().filter_map(declared))
            .filter(|powerup| self.world.effects.iter().any(|effect| effect.powerup == powerup.id));
        (self.index.always_with_looks.iter().filter_map(declared))
            .filter_map(|definition| definition.look.as_ref())
            .chain([&self.world.look])
            .chain(in_effect.filter_map(|powerup| powerup.look.as_ref()))
    }

    /// All of [`Self::looks`] as one.
    pub(crate) fn look(&self) -> Look {
        let mut whole = Look::default();
        self.looks().for_each(|look| whole.cover_with(look));
        whole
    }

    /// The colour of the walls, the paddle and the HUD, unless they have been given their own.
    pub(crate) fn accent(&self) -> Color {
        self.looks().rev().find_map(|look| look.accent).unwrap_or(self.mode().accent)
    }

    /// The screen effects of a look that apply, with their numbers.
    pub(crate) fn screen_effects<'a>(&self, look: &'a Look) -> Vec<(&'a Name, &'a [f32])> {
        self.screen_effects_turned_on(look).take(Self::MAX_SCREEN_EFFECTS).collect()
    }

    /// A warning, if more screen effects are on than can apply.
    pub(crate) fn surplus_effect(&self) -> Option<Problem> {
        let (look, limit) = (self.look(), Self::MAX_SCREEN_EFFECTS);
        let (id, _) = self.screen_effects_turned_on(&look).nth(limit)?;
        let declares_it =
            |own: &&Definition| own.look.as_ref().is_some_and(|look| look.effects.contains_key(id));
        let definition = self.rules.definitions.iter().find(declares_it).unwrap_or(self.mode_definition());
        let message = format!("the screen effect `{id}` is left out, because only {limit} can apply at once");
        Some(self.rules.problem_with(definition, message).warning())
    }

    /// They are in the packs' load order, and then in order of name.
    fn screen_effects_turned_on<'a>(&self, look: &'a Look) -> impl Iterator<Item = (&'a Name, &'a [f32])> {
        let of_packs = self.rules.packs.iter().flat_map(move |pack| {
            look.effects.iter().filter(move |(id, style)| pack_of(id) == pack.id() && style.is_shown())
        });
        of_packs.map(|(id, style)| (id, style.params.as_deref().unwrap_or_default()))
    }
}
