//! Why a stat has the value that it has, for the studio.

use std::collections::BTreeSet;

use super::game::Game;
use super::names::pack_of;
use crate::sim::{Modifier, Name};

/// A stat's base value, the modifiers on it and the result.
pub struct StatBreakdown {
    pub id: Name,
    pub base: f64,
    /// The pack that set the mode's base value, unless that is the stat's default.
    pub(crate) base_from: Option<String>,
    pub parts: Vec<StatPart>,
    pub value: f64,
}

pub struct StatPart {
    pub definition: Name,
    /// The pack that wrote the modifier. After a patch, this may not be the definition's own pack.
    pub pack: String,
    pub(crate) modifier: Modifier,
}

impl StatPart {
    /// What it does, such as `+2 ×1.5`, unless it does nothing.
    pub(crate) fn change(&self) -> Option<String> {
        let (Modifier { add, mul }, rounded) = (self.modifier, |number: f64| (number * 1e3).round() / 1e3);
        let add = (add != 0.0).then(|| format!("{:+}", rounded(add)));
        let mul = (mul != 1.0).then(|| format!("×{}", rounded(mul)));
        add.into_iter().chain(mul).reduce(|add, mul| format!("{add} {mul}"))
    }
}

impl Game {
    /// The breakdown of every stat, in order of id.
    pub fn stat_breakdowns(&self) -> Vec<StatBreakdown> {
        self.stat_breakdowns_of(0)
    }

    /// Like [`Self::stat_breakdowns`], for any seat.
    pub(crate) fn stat_breakdowns_of(&self, seat: usize) -> Vec<StatBreakdown> {
        let ids: BTreeSet<_> = self.rules.stat_positions.keys().collect();
        ids.into_iter().filter_map(|id| self.stat_breakdown(seat, id)).collect()
    }

    pub(crate) fn stat_breakdown(&self, seat: usize, id: &str) -> Option<StatBreakdown> {
        let (id, &position) = self.rules.stat_positions.get_key_value(id)?;
        let author = |definition: &Name, table: &str, stat: &Name| {
            let field = format!("{table}.{stat}");
            let sets = |changed: &String| {
                changed.strip_prefix(&field).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            };
            let patch = self.rules.patches.iter().rfind(|patch| {
                patch.kind.is_definition() && patch.target == *definition && patch.fields.iter().any(sets)
            });
            patch.map_or(pack_of(definition), |patch| &patch.pack).to_owned()
        };
        let mut parts = Vec::new();
        self.for_each_modifier(seat, |definition, stat, modifier| {
            if stat == position {
                parts.push(StatPart {
                    definition: definition.clone(),
                    pack: author(definition, "modifiers", id),
                    modifier,
                });
            }
        });
        Some(StatBreakdown {
            id: id.clone(),
            base: self.index.base_stats[position],
            base_from: self
                .mode()
                .stats
                .contains_key(id)
                .then(|| author(&self.mode_definition().id, "stats", id)),
            parts,
            value: self.stat_of(seat, id).unwrap_or_default(),
        })
    }
}
