//! Measures what each handler costs, for the studio and `sim --costs`.

use std::collections::BTreeMap;
use std::time::Duration;

use super::host::{Cost, Host};
use crate::rules::Listener;
use crate::sim::Name;

impl Host {
    /// What each handler has cost since the last call, by definition and name. The first call starts the count.
    pub fn take_costs(&mut self) -> Vec<((Name, String), Cost)> {
        let named = |((definition, function), cost): ((usize, usize), Cost)| {
            let definition = &self.scripts.rules.definitions[definition];
            let events = definition.behaviour.on.iter().map(|(event, own)| (event.to_string(), own));
            let screens =
                definition.behaviour.screens.iter().map(|(screen, own)| (format!("screen {screen}"), own));
            let all = events.chain(screens).chain(
                definition.behaviour.timers.iter().map(|(timer, own)| (format!("timer {timer}"), own)),
            );
            let name = all
                .chain(definition.behaviour.bot.iter().map(|own| ("bot".to_owned(), own)))
                .find(|(_, own)| **own == function)
                .map(|(name, _)| name)
                .unwrap_or_default();
            ((definition.id.clone(), name), cost)
        };
        self.costs.replace(BTreeMap::new()).into_iter().flatten().map(named).collect()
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
