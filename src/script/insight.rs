//! What the studio asks of a running game: why a stat is what it is, and what each handler costs.

use std::collections::BTreeMap;
use std::time::Duration;

use super::wiring::Listener;
use super::{Game, Host, pack_of};
use crate::sim::{Modifier, Name};

pub struct StatStory {
    pub id: Name,
    pub base: f64,
    /// The pack that set the mode's base value, unless that is the stat's default.
    pub(crate) base_from: Option<String>,
    pub parts: Vec<StatPart>,
    pub value: f64,
}

pub struct StatPart {
    pub definition: Name,
    /// The one that wrote it, which a patch can make another than the definition's.
    pub pack: String,
    pub(crate) modifier: Modifier,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub(crate) calls: u64,
    /// In the budget's unit, a Lua instruction.
    pub work: i64,
    pub time: Duration,
}

/// By the definition and the function.
pub(super) type Costs = BTreeMap<(usize, usize), Cost>;

impl Game {
    /// In order of id.
    pub fn explain_stats(&self) -> Vec<StatStory> {
        let author = |definition: &Name, table: &str, stat: &Name| {
            let field = format!("{table}.{stat}");
            let sets = |changed: &String| {
                changed.strip_prefix(&field).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            };
            let patch = self
                .rules
                .patches
                .iter()
                .rfind(|patch| patch.target == *definition && patch.fields.iter().any(sets));
            patch.map_or(pack_of(definition), |patch| &patch.pack).to_owned()
        };
        let stats: BTreeMap<_, _> = self.rules.stat_positions.iter().collect();
        let story = |(id, &position): (&Name, &usize)| {
            let mut parts = Vec::new();
            self.for_each_modifier(|definition, stat, modifier| {
                parts.extend((stat == position).then(|| StatPart {
                    definition: definition.clone(),
                    pack: author(definition, "modifiers", id),
                    modifier,
                }));
            });
            StatStory {
                id: id.clone(),
                base: self.wiring.base_stats[position],
                base_from: self
                    .mode()
                    .stats
                    .contains_key(id)
                    .then(|| author(&self.mode_definition().id, "stats", id)),
                parts,
                value: self.stat(id).unwrap_or_default(),
            }
        };
        stats.into_iter().map(story).collect()
    }
}

impl Host {
    /// What each handler has cost since the last call, by definition and name. The first call starts the count.
    pub fn take_costs(&mut self) -> Vec<((Name, String), Cost)> {
        let named = |((definition, function), cost): ((usize, usize), Cost)| {
            let definition = &self.scripts.rules.definitions[definition];
            let events = definition.behaviour.on.iter().map(|(event, own)| (event.to_string(), own));
            let mut all = events.chain(
                definition.behaviour.timers.iter().map(|(timer, own)| (format!("timer {timer}"), own)),
            );
            let name = all.find(|(_, own)| **own == function).map(|(name, _)| name).unwrap_or_default();
            ((definition.id.clone(), name), cost)
        };
        self.costs.replace(Costs::new()).into_iter().flatten().map(named).collect()
    }

    pub(super) fn note_cost(&mut self, listener: Listener, work: i64, time: Duration) {
        if let Some(costs) = &mut self.costs {
            *costs.entry((listener.definition, listener.function)).or_default() +=
                Cost { calls: 1, work, time };
        }
    }
}

impl std::ops::AddAssign for Cost {
    fn add_assign(&mut self, more: Self) {
        *self = Self {
            calls: self.calls + more.calls,
            work: self.work.saturating_add(more.work),
            time: self.time + more.time,
        };
    }
}
