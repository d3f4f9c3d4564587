//! Works out each stat from its base value and the modifiers that are active.

use super::{Body, Game};
use crate::sim::{ENGINE_STATS, Modifier, Name, Stats};

impl Game {
    /// The engine's stats as they are now. Nothing is cached, so nothing can be stale.
    pub fn stats(&self) -> Stats {
        let (mut totals, mut touched) = ([Modifier::default(); ENGINE_STATS.len()], 0u64);
        self.for_each_modifier(|_, stat, modifier| {
            if let Some(total) = totals.get_mut(stat) {
                total.combine(modifier);
                touched |= 1 << stat;
            }
        });
        let mut values = self.index.unmodified_stats;
        while touched != 0 {
            let stat = touched.trailing_zeros() as usize;
            values[stat] = self.finish_stat(stat, totals[stat]);
            touched &= touched - 1;
        }
        Stats::from_fn(|stat| values[stat])
    }

    /// The value of any stat, by its full id.
    pub fn stat(&self, id: &str) -> Option<f64> {
        let wanted = *self.rules.stat_positions.get(id)?;
        let mut total = Modifier::default();
        self.for_each_modifier(|_, stat, modifier| {
            if stat == wanted {
                total.combine(modifier);
            }
        });
        Some(self.finish_stat(wanted, total))
    }

    fn finish_stat(&self, stat: usize, total: Modifier) -> f64 {
        total.apply(self.index.base_stats[stat], self.rules.stats[stat].min, self.rules.stats[stat].max)
    }

    /// Visits each active modifier, with the definition that it comes from and its stat's position.
    pub(crate) fn for_each_modifier(&self, mut visit: impl FnMut(&Name, usize, Modifier)) {
        let (rules, world) = (&*self.rules, &self.world);
        let always = self.index.always_modifying.iter().map(|&position| &rules.definitions[position]);
        let bricks_and_actors = self
            .index
            .modifying_while_present
            .iter()
            .map(|&position| &rules.definitions[position])
            .flat_map(|definition| {
                let is_it = |id: &Name| *id == definition.id;
                let times = match definition.body {
                    Body::Brick(_) => world.bricks.remaining_kinds().any(|(kind, _)| is_it(&kind.id)).into(),
                    _ => world.actors.iter().filter(|actor| is_it(&actor.kind.id)).count(),
                };
                std::iter::repeat_n(definition, times)
            });
        let present = bricks_and_actors
            .chain(world.effects.iter().filter_map(|effect| rules.definition(&effect.powerup)));
        for definition in always.chain(present).filter(|definition| self.is_on(definition)) {
            definition.modifiers.iter().for_each(|&(stat, modifier)| visit(&definition.id, stat, modifier));
        }
        for own in world.modifiers.iter().filter(|own| !world.switched_off.contains(&own.definition)) {
            if let Some(&stat) = rules.stat_positions.get(&own.stat).filter(|_| world.is_alive(own.owner)) {
                visit(&own.definition, stat, own.modifier);
            }
        }
    }
}
