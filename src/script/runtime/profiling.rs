//! Measures what each handler costs, for the studio and `sim --costs`.

use std::collections::BTreeMap;
use std::time::Duration;

use super::host::{Cost, Host};
use crate::rules::{Body, Definition, Listener};
use crate::sim::Name;

impl Host {
    /// What each handler has cost since the last call, by definition and name. The first call starts the count.
    pub fn take_costs(&mut self) -> Vec<((Name, String), Cost)> {
        let costs = self.costs.replace(BTreeMap::new());
        let named = |((definition, function), cost): ((usize, usize), Cost)| {
            let id = self.scripts.rules.definitions[definition].id.clone();
            ((id, self.handler_name(Listener { definition, function })), cost)
        };
        costs.into_iter().flatten().map(named).collect()
    }

    /// The name that a function has in its definition, such as `brick_hit` or `timer pay`.
    pub(super) fn handler_name(&self, Listener { definition, function }: Listener) -> String {
        let Definition { behaviour, body, .. } = &self.scripts.rules.definitions[definition];
        let events = behaviour.on.iter().map(|(event, own)| (event.to_string(), own));
        let screens = behaviour.screens.iter().map(|(screen, own)| (format!("screen {screen}"), own));
        let timers = behaviour.timers.iter().map(|(timer, own)| (format!("timer {timer}"), own));
        let bot = behaviour.bot.iter().map(|own| ("bot".to_owned(), own));
        let next_level = if let Body::Mode(mode) = body { mode.next_level.as_ref() } else { None };
        let next_level = next_level.map(|own| ("next_level".to_owned(), own));
        // A function is called in place of its wrappers once those are switched off.
        let inside = |outer: &usize| self.scripts.wrappings.get(outer)?.original;
        let mut all = events.chain(screens).chain(timers).chain(bot).chain(next_level);
        let found =
            all.find(|(_, own)| std::iter::successors(Some(**own), inside).any(|own| own == function));
        found.map(|(name, _)| name).unwrap_or_default()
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
