//! Works out each stat from its base value and the modifiers that are active.

use super::{Body, Game};
use crate::sim::{ENGINE_STATS, MAX_SEATS, Modifier, Name, SeatSet, SeatStats, Stats};

impl Game {
    /// The first seat's stats.
    pub fn stats(&self) -> Stats {
        self.stats_of(0)
    }

    /// The engine's stats for a seat as they are now. Nothing is cached, so nothing can be stale.
    pub fn stats_of(&self, seat: usize) -> Stats {
        let (mut totals, mut touched) = ([Modifier::default(); ENGINE_STATS.len()], 0u64);
        self.for_each_modifier(seat, |_, stat, modifier| {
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

    pub(crate) fn seat_stats(&self) -> SeatStats {
        let count = self.world.seat_count();
        let mut stats = SeatStats { each: [self.stats(); MAX_SEATS], count, floors: SeatSet::default() };
        if count > 1 {
            (1..count).for_each(|seat| stats.each[seat] = self.stats_of(seat));
            stats.floors = (0..count).filter(|&seat| self.has_own_floor(seat)).collect();
        }
        stats
    }

    /// The mode's stats with no modifier.
    pub(super) fn unmodified_stats(&self) -> Stats {
        Stats::from_fn(|stat| self.index.unmodified_stats[stat])
    }

    /// Whether the stat `floor` would be on without the other seats' modifiers.
    fn has_own_floor(&self, seat: usize) -> bool {
        let (floor, mut total) = (self.rules.stat_positions["floor"], Modifier::default());
        self.for_each_seats_modifier(|_, stat, modifier, owner| {
            if stat == floor && owner.is_none_or(|owner| owner == seat) {
                total.combine(modifier);
            }
        });
        self.finish_stat(floor, total) >= 0.5
    }

    /// The first seat's value of any stat, by its full id.
    pub fn stat(&self, id: &str) -> Option<f64> {
        self.stat_of(0, id)
    }

    pub(crate) fn stat_of(&self, seat: usize, id: &str) -> Option<f64> {
        let wanted = *self.rules.stat_positions.get(id)?;
        let mut total = Modifier::default();
        self.for_each_modifier(seat, |_, stat, modifier| {
            if stat == wanted {
                total.combine(modifier);
            }
        });
        Some(self.finish_stat(wanted, total))
    }

    fn finish_stat(&self, stat: usize, total: Modifier) -> f64 {
        total.apply(self.index.base_stats[stat], self.rules.stats[stat].min, self.rules.stats[stat].max)
    }

    /// Visits each modifier that is active for a seat, with the definition that it comes from and its stat's position.
    pub(crate) fn for_each_modifier(&self, seat: usize, mut visit: impl FnMut(&Name, usize, Modifier)) {
        self.for_each_seats_modifier(|definition, stat, modifier, owner| {
            if owner.is_none_or(|owner| {
                owner == seat || ENGINE_STATS.get(stat).is_some_and(|stat| stat.is_shared())
            }) {
                visit(definition, stat, modifier);
            }
        });
    }

    /// Visits each active modifier, with the seat that it is for unless it is for all.
    fn for_each_seats_modifier(&self, mut visit: impl FnMut(&Name, usize, Modifier, Option<usize>)) {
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
        let effects = world
            .effects
            .iter()
            .filter_map(|effect| Some((rules.definition(&effect.powerup)?, Some(effect.seat))));
        let active = always.chain(bricks_and_actors).map(|definition| (definition, None)).chain(effects);
        for (definition, seat) in active.filter(|(definition, _)| self.is_on(definition)) {
            definition
                .modifiers
                .iter()
                .for_each(|&(stat, modifier)| visit(&definition.id, stat, modifier, seat));
        }
        for own in world.modifiers.iter().filter(|own| !world.switched_off.contains(&own.definition)) {
            if let Some(&stat) = rules.stat_positions.get(&own.stat).filter(|_| world.is_alive(own.owner)) {
                visit(&own.definition, stat, own.modifier, own.seat);
            }
        }
    }
}
