//! A level that has been read from a file.

use glam::Vec2;

use super::actors::{PlacedActor, actor_fault, outside_fault};
use super::fault::{LevelFault, fault, fit_fault, misfit_fault};
use super::join::Join;
use super::locate::locate;
use super::spec::{BrickNames, LevelSpec};
use crate::pack::{MAX_TEXT_BYTES, Problem, SourceText};
use crate::sim::{LevelPlan, Name, Outline};

/// A level file that has been read. It keeps its source, so that later problems can point into it.
#[derive(Clone, Debug)]
pub struct LevelFile {
    pub plan: std::rc::Rc<LevelPlan>,
    /// The mode that it was made for, exactly as the file names it.
    pub mode: Option<String>,
    /// The mode whose list of levels it adds itself to.
    pub(crate) join: Option<Join>,
    /// The actors that are there as it starts.
    pub(crate) actors: Vec<PlacedActor>,
    pub(super) origin: Origin,
}

#[derive(Clone, Debug)]
pub(super) enum Origin {
    Native {
        source: SourceText,
    },
    /// Another game's file, with a problem that points at the level's start.
    Foreign {
        spec: Box<LevelSpec>,
        start: Problem,
    },
    /// A level that patches have changed, with a problem that points at the last of them.
    Patched {
        spec: Box<LevelSpec>,
        start: Problem,
    },
}

/// Reads a native level file.
pub fn read_level(source: SourceText, id: Name, names: &impl BrickNames) -> Result<LevelFile, Problem> {
    let spec: LevelSpec = source.parse_toml()?;
    match spec.plan(Some(id), names) {
        Ok(plan) => {
            let LevelSpec { mode, join, actors, .. } = spec;
            Ok(LevelFile { plan: plan.into(), mode, join, actors, origin: Origin::Native { source } })
        }
        Err(fault) => Err(locate(&source, &fault)),
    }
}

/// A native level file's fields, for patches to edit. Its grid is a list of rows, and it always has a list of groups.
pub(crate) fn level_as_json(source: &SourceText) -> Result<serde_json::Value, Problem> {
    let (spec, mut json): (LevelSpec, serde_json::Value) = (source.parse_toml()?, source.parse_toml()?);
    if spec.bricks.is_some() {
        json["bricks"] = spec.grid().rows(&["bricks"]).map_err(|fault| locate(source, &fault))?.into();
    }
    if spec.groups.is_empty() {
        json["groups"] = serde_json::json!([]);
    }
    Ok(json)
}

impl LevelFile {
    /// A level that patches have changed. `patch` points at the last of them.
    pub(crate) fn patched(
        spec: LevelSpec,
        id: Name,
        names: &impl BrickNames,
        patch: Problem,
    ) -> Result<Self, LevelFault> {
        let (plan, mode) = (spec.plan(Some(id), names)?.into(), spec.mode.clone());
        let (join, actors) = (spec.join.clone(), spec.actors.clone());
        Ok(Self { plan, mode, join, actors, origin: Origin::Patched { spec: spec.into(), start: patch } })
    }

    /// A problem with the field called `key` as a whole.
    pub fn problem(&self, key: &str, message: &str) -> Problem {
        self.problem_in(&[key], message)
    }

    /// A problem with a nested field, such as a key of `data`.
    pub(crate) fn problem_in(&self, keys: &[&str], message: &str) -> Problem {
        self.locate_fault(fault(keys, message.to_owned()))
    }

    /// A problem with the kind of the actor that has this number, from 1.
    pub(crate) fn actor_problem(&self, number: usize, message: &str) -> Problem {
        self.locate_fault(actor_fault(number, "actor", message))
    }

    pub fn check_fit(&self, field: Vec2) -> Result<(), Problem> {
        fit_fault(&self.plan, field)
            .or_else(|| outside_fault(&self.actors, field))
            .map_or(Ok(()), |fault| Err(self.locate_fault(fault)))
    }

    /// A warning at the first of the required bricks that no ball can reach, as they are outside the outline.
    pub(crate) fn check_reach(
        &self,
        outline: &Outline,
        is_required: impl Fn(&Name) -> bool,
    ) -> Option<Problem> {
        let mut outside = self.plan.bricks_outside(outline).filter(|(kind, _)| is_required(kind));
        let (kind, place) = outside.next()?;
        let others = match outside.count() {
            0 => String::new(),
            count => format!(", like {count} more"),
        };
        let message =
            format!("this `{kind}` is required, but no ball can reach it: it is outside the outline{others}");
        Some(self.locate_fault(misfit_fault(&self.plan, place, message)).warning())
    }

    /// The level as the text of a native level file.
    pub fn to_toml(&self) -> String {
        match &self.origin {
            Origin::Native { source } => source.text.clone(),
            Origin::Foreign { spec, .. } | Origin::Patched { spec, .. } => spec.to_toml(),
        }
    }

    /// The text of a native level file that is small enough to be read, and whether colours were rounded to make it
    /// so. A photograph has so many that its legend alone can pass the limit.
    pub(crate) fn to_toml_within_limit(&self) -> (String, bool) {
        let fits = |text: &String| text.len() as u64 <= MAX_TEXT_BYTES;
        let exact = self.to_toml();
        let Origin::Foreign { spec, .. } = &self.origin else { return (exact, false) };
        if fits(&exact) {
            return (exact, false);
        }
        let rounded = (1..=4).map(|bits| spec.with_rounded_colors(bits).to_toml()).find(fits);
        rounded.map_or((exact, false), |text| (text, true))
    }

    pub(super) fn locate_fault(&self, fault: LevelFault) -> Problem {
        match &self.origin {
            Origin::Native { source } => locate(source, &fault),
            Origin::Foreign { start, .. } | Origin::Patched { start, .. } => {
                Problem { message: fault.message, ..start.clone() }
            }
        }
    }
}
