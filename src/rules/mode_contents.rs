//! Which bricks, actors and power-ups a player can meet in a mode.
//!
//! A script can place anything at any moment, so this is exact only for a mode that has a `guide`.

use std::collections::BTreeSet;

use super::{Body, Category, Definition, Game, Rules, pack_of};
use crate::pack::BASE;
use crate::sim::{Datum, LevelPlan, Name};

impl Game {
    /// The ids of the definitions that this game's mode is not expected to bring into play.
    pub(crate) fn foreign_definitions(&self) -> BTreeSet<Name> {
        let (rules, mode, id) = (&self.rules, self.mode(), &self.mode_definition().id);
        let mut own = rules.named_by_mode(id);
        own.extend(rules.named_by_levels(&self.progression().unwrap_or_default()));
        own.extend(rules.named_by_plan(&self.world.plan));
        own.extend(self.world.bricks.remaining_kinds().map(|(kind, _)| kind.id.clone()));
        own.extend(self.world.actors.iter().map(|actor| actor.kind.id.clone()));
        own.extend(self.world.capsules.iter().map(|capsule| capsule.powerup.clone()));
        own.extend(self.world.effects.iter().map(|effect| effect.powerup.clone()));

        let packs: BTreeSet<_> = rules.packs_in_game(id).into_iter().map(|pack| pack.id()).collect();
        let reserved = rules.reserved_for_closed_modes();
        let may_be_scripted = |definition: &Definition| {
            let pack = pack_of(&definition.id);
            let is_ruled_out = (mode.guide.is_some() && [BASE, pack_of(id)].contains(&pack))
                || (mode.closed && pack == BASE);
            packs.contains(pack) && !is_ruled_out && !reserved.contains(&definition.id)
        };
        let is_expected = |definition: &Definition| match definition.body {
            _ if own.contains(&definition.id) => true,
            Body::Brick(_) | Body::Actor(_) => may_be_scripted(definition),
            Body::PowerUp(_) if definition.behaviour.modes.is_none() && may_be_scripted(definition) => true,
            _ => self.has(&definition.id),
        };
        rules
            .definitions
            .iter()
            .filter(|definition| !is_expected(definition))
            .map(|definition| definition.id.clone())
            .collect()
    }
}

impl Rules {
    /// What a closed mode names of its own pack's, unless an open mode names it too.
    fn reserved_for_closed_modes(&self) -> BTreeSet<Name> {
        let (mut reserved, mut shared) = (BTreeSet::new(), BTreeSet::new());
        for Definition { id, .. } in self.modes() {
            let named = self.named_by_mode(id);
            if self.mode(id).is_some_and(|mode| mode.closed) {
                reserved.extend(named.into_iter().filter(|named| pack_of(named) == pack_of(id)));
            } else {
                shared.extend(named);
            }
        }
        &reserved - &shared
    }

    /// What a mode's `guide`, `include` and `levels` name.
    fn named_by_mode(&self, id: &str) -> BTreeSet<Name> {
        let Some(mode) = self.mode(id) else { return BTreeSet::new() };
        let mut named = self.named_by_levels(mode.levels.as_deref().unwrap_or_default());
        named.extend(mode.guide.iter().flatten().chain(&mode.include).cloned());
        named
    }

    fn named_by_levels(&self, levels: &[Name]) -> BTreeSet<Name> {
        levels
            .iter()
            .filter_map(|id| self.levels.get(id))
            .flat_map(|level| {
                self.named_by_plan(&level.plan).into_iter().chain(self.actors_in(level).cloned())
            })
            .collect()
    }

    /// A level's bricks, and the actors that its `data` names, such as its enemy.
    fn named_by_plan(&self, plan: &LevelPlan) -> BTreeSet<Name> {
        let texts = plan.data.values().flat_map(|datum| match datum {
            Datum::Text(text) => std::slice::from_ref(text),
            Datum::List(texts) => texts.as_slice(),
            _ => &[],
        });
        let actors = texts.filter_map(|text| self.resolve_option(Category::Actor, text).ok());
        // A level can have a great many bricks, in long runs of one kind.
        let bricks = plan.bricks.chunk_by(|one, next| one.kind == next.kind).map(|run| run[0].kind.clone());
        let grouped = plan.groups.iter().flat_map(|group| &group.bricks).map(|brick| brick.kind.clone());
        bricks.chain(grouped).chain(actors).collect()
    }
}
