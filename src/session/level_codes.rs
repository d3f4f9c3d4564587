//! Makes levels' codes, and makes sure that a friend with no packs can play them.

use super::Options;
use crate::pack::{BASE, LOOSE_LEVELS, LevelCode, LevelFile, Naming, Problem, Source};
use crate::rules::{Category, Rules, pack_of};
use crate::script::Scripts;
use crate::sim::Datum;

pub(crate) struct CodeMaker {
    /// The game as it is built in, whatever this one has added or changed.
    plain_game: Scripts,
}

pub(crate) struct SharedLevel {
    pub code: LevelCode,
    /// Says that the level's mode is another pack's, and which mode plays it instead.
    pub warning: Option<Problem>,
}

impl CodeMaker {
    pub fn new() -> Result<Self, Vec<Problem>> {
        let base = Source::Embedded.read().map_err(|problem| vec![problem])?;
        Ok(Self { plain_game: Scripts::load(&[base])?.0 })
    }

    /// The code of a level that was read under `rules`. It is for `mode`, or else for the mode that it names.
    pub fn share(
        &mut self,
        rules: &Rules,
        level: &LevelFile,
        mode: Option<&str>,
    ) -> Result<SharedLevel, Problem> {
        refuse_other_packs(rules, level)?;
        let wanted = mode.or(level.mode.as_deref()).map(|mode| rules.resolve_option(Category::Mode, mode));
        let wanted = wanted.transpose().map_err(|message| level.problem("mode", &message))?;
        let default_mode = Options::default().mode;
        let mode = wanted.as_deref().filter(|mode| self.plain_game.rules.mode(mode).is_some());
        let warning = wanted.as_ref().filter(|_| mode.is_none()).map(|own| {
            let message = format!("a code cannot hold the mode `{own}`, so `{default_mode}` plays this one");
            level.problem("mode", &message).warning()
        });

        let id = level.plan.id.as_deref().unwrap_or_default();
        let full_id = |category, name: &str| Ok(rules.resolve_in_level(category, id, name)?.to_string());
        let code = level.to_code(&Naming {
            mode: mode.filter(|mode| *mode != default_mode),
            brick: &|name| full_id(Category::Brick, name),
            actor: &|name| full_id(Category::Actor, name),
        })?;
        let mode = mode.unwrap_or(&default_mode);
        self.check(&code, mode).map_err(|problem| {
            level.problem_in(&[], &format!("`{mode}` could not play this level's code: {}", problem.message))
        })?;
        Ok(SharedLevel { code, warning })
    }

    fn check(&mut self, code: &LevelCode, mode: &str) -> Result<(), Problem> {
        self.plain_game.set_loose_levels(Some(code.to_files()))?;
        let rules = &self.plain_game.rules;
        let (levels, mode) = (rules.levels_of(LOOSE_LEVELS), rules.mode(mode));
        levels.first().zip(mode).map_or(Ok(()), |(level, mode)| level.check_fit(mode.field()))
    }
}

/// Fails if the level places another pack's brick or actor, or if its data names something of one.
fn refuse_other_packs(rules: &Rules, level: &LevelFile) -> Result<(), Problem> {
    let plan = &level.plan;
    let bricks = plan.bricks.iter().map(|brick| (vec!["bricks"], &*brick.kind));
    let in_groups = plan.brick_kinds().map(|kind| (vec!["groups"], &**kind));
    let actors = rules.actors_in(level).map(|kind| (vec!["actors"], &**kind));
    let in_data = plan.data.iter().flat_map(|(key, datum)| {
        let texts = match datum {
            Datum::Text(text) => std::slice::from_ref(text),
            Datum::List(texts) => texts,
            _ => &[],
        };
        texts.iter().filter(|text| rules.definition(text).is_some()).map(|id| (vec!["data", key], &**id))
    });
    match bricks.chain(in_groups).chain(actors).chain(in_data).find(|(_, id)| pack_of(id) != BASE) {
        Some((keys, id)) => Err(level.problem_in(
            &keys,
            &format!(
                "a code can hold only what `{BASE}` has, and this level uses `{id}`; share its pack instead"
            ),
        )),
        None => Ok(()),
    }
}
