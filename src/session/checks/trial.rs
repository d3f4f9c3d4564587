//! Plays a pack briefly, to find the mistakes that only show in a running game.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use crate::pack::{Files, Problem};
use crate::rules::{Body, Category, Definition, Patch, Rules, pack_of};
use crate::script::Variables;
use crate::session::{Bots, Options, Session, Skill, StartError};
use crate::sim::{Name, TICK_RATE};

const SECOND: u64 = TICK_RATE as u64;
const MAX_LEVELS: u32 = 12;
/// At most this many modes are tried, and at most this many bricks, actors and effects are broken or ended at a time.
const MAX_TRIED: usize = 40;

/// Plays each mode that the pack `id` declares, patches or adds to, and the default mode, with its fewest seats and
/// with its most. Returns the problems found.
pub fn play_trials(packs: &[Files], rules: &Rules, id: &str) -> Vec<Problem> {
    let own = || rules.definitions.iter().filter(|definition| pack_of(&definition.id) == id);
    let patched = |mode: &Name| {
        let is_in_mode = |patch: &Patch| match patch.kind {
            Category::Level => rules.progression(mode).is_some_and(|levels| levels.contains(&patch.target)),
            Category::Mode => patch.target == *mode,
            kind => {
                kind.is_definition() && rules.definition(&patch.target).is_some_and(|it| it.lists_mode(mode))
            }
        };
        rules.patches.iter().any(|patch| patch.pack == id && is_in_mode(patch))
    };
    let concerned = |mode: &Name| {
        pack_of(mode) == id
            || **mode == Options::default().mode
            || patched(mode)
            || own().any(|definition| definition.lists_mode(mode))
    };
    let has_modes = own().any(|definition| matches!(definition.body, Body::Mode(_)));
    let mut problems: Vec<Problem> = Vec::new();
    let modes = rules.modes().filter(|mode| concerned(&mode.id)).take(MAX_TRIED);
    for (mode, seats) in modes.flat_map(|mode| seats_to_try(mode).into_iter().map(|seats| (&mode.id, seats)))
    {
        let found = match Trial::start(packs, mode, seats, id) {
            Ok(trial) => trial.run(!has_modes),
            Err(StartError::Content(problems)) => problems,
            Err(StartError::Options(message)) => {
                rules.definition(mode).map(|mode| rules.problem_with(mode, message)).into_iter().collect()
            }
        };
        for problem in found {
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
    }
    problems
}

fn seats_to_try(mode: &Definition) -> BTreeSet<usize> {
    let Body::Mode(mode) = &mode.body else { return BTreeSet::new() };
    [*mode.seats().start(), *mode.seats().end()].into()
}

/// Two copies of one game: one is never interrupted, and the other is restored from a snapshot of the first. If they
/// come to differ, a script keeps state where a save cannot see it.
struct Trial<'a> {
    packs: &'a [Files],
    pack: &'a str,
    unbroken: Session,
    restored: Option<Session>,
    bots: Bots,
    /// The scripts' variables as they were after loading.
    variables: Variables,
    leaks: Vec<Problem>,
    drifted_at: Option<u64>,
    surplus_effect: Option<Problem>,
}

impl<'a> Trial<'a> {
    fn start(packs: &'a [Files], mode: &str, seats: usize, pack: &'a str) -> Result<Self, StartError> {
        let mut unbroken = Session::load(
            packs,
            &Options { mode: mode.to_owned(), ..Options::default().with_unlocked(true) },
            Some(seats),
        )?;
        let variables = unbroken.host.variables();
        unbroken.begin();
        let bots = Bots::new(Skill::Expert, 1);
        Ok(Self {
            packs,
            pack,
            unbroken,
            restored: None,
            bots,
            variables,
            leaks: Vec::new(),
            drifted_at: None,
            surplus_effect: None,
        })
    }

    /// Plays the trial. With `place_things`, the pack's bricks and actors are put in the field, since no level has them.
    fn run(mut self, place_things: bool) -> Vec<Problem> {
        self.play(10 * SECOND, 0);
        self.restore();
        self.play(10 * SECOND, 0);
        self.try_definitions(place_things);
        self.invoke_in_both("add_lives", &[json!(1)]);
        self.invoke_in_both("lose_life", &[]);
        self.play(2 * SECOND, 0);
        for _ in 0..MAX_LEVELS {
            self.break_one_of_each();
            self.invoke_in_both("clear_level", &[]);
            self.play(4 * SECOND, 0);
        }
        self.invoke_in_both("end_game", &[json!("lost")]);
        // Screens can follow the run. This is long enough for a bot to give up on one that never closes.
        self.play(10 * SECOND, 0);

        let game = self.unbroken.game();
        let drift = self.drifted_at.filter(|_| self.leaks.is_empty()).map(|tick| {
            let message = format!("a restored game differs from a straight run by tick {tick}, so some state is kept outside `ctx.state`");
            game.rules.problem_with(game.mode_definition(), message)
        });
        let problems = self.unbroken.problems().iter().chain(&self.leaks).chain(&self.surplus_effect);
        problems.cloned().chain(drift).collect()
    }

    fn try_definitions(&mut self, place_things: bool) {
        let (rules, pack) = (self.unbroken.game().rules.clone(), self.pack);
        let actions = self.unbroken.game().actions().count();
        (0..actions).for_each(|bit| self.play(SECOND / 2, 1 << bit));
        for definition in
            rules.definitions.iter().filter(|definition| pack_of(&definition.id) == pack).take(10 * MAX_TRIED)
        {
            let id = json!(definition.id);
            match definition.body {
                Body::PowerUp(_) if self.unbroken.game().has(&definition.id) => {
                    self.invoke_in_both("grant", &[id, json!(self.unbroken.seat_count())])
                }
                Body::Brick(_) if place_things => self.invoke_in_both("add_brick", &[id, json!(1), json!(0)]),
                Body::Actor(_) if place_things => self.invoke_in_both("spawn_actor", &[id]),
                _ => continue,
            }
            self.play(2 * SECOND, 0);
            self.break_one_of_each();
        }
        let effects: Vec<_> =
            self.unbroken.world().effects.iter().map(|effect| effect.id).take(MAX_TRIED).collect();
        effects.into_iter().for_each(|effect| self.invoke_in_both("remove", &[json!(effect)]));
    }

    fn break_one_of_each(&mut self) {
        let world = self.unbroken.world();
        let own = |id: &Name| pack_of(id) == self.pack;
        let kinds = world.bricks.remaining_kinds().filter(|(kind, _)| own(&kind.id)).take(MAX_TRIED);
        let bricks = kinds.filter_map(|(kind, _)| {
            world.bricks.all().iter().find(|brick| world.bricks.kind_of(brick).id == kind.id)
        });
        let actors = world.actors.iter().filter(|actor| own(&actor.kind.id)).take(MAX_TRIED);
        let targets = bricks
            .map(|brick| ("damage_brick", brick.id))
            .chain(actors.map(|actor| ("damage_actor", actor.id)));
        let targets: Vec<_> = targets.collect();
        drop(world);
        for hits in [1, 1_000_000] {
            targets.iter().for_each(|(verb, id)| self.invoke_in_both(verb, &[json!(id), json!(hits)]));
        }
        self.compare();
    }

    fn restore(&mut self) {
        let fresh = Session::load(self.packs, self.unbroken.options(), Some(self.unbroken.seat_count())).ok();
        self.restored =
            fresh.and_then(|mut fresh| fresh.restore(self.unbroken.snapshot().ok()?).ok().map(|()| fresh));
    }

    /// Calls a verb in both games, unless they are over.
    fn invoke_in_both(&mut self, verb: &str, arguments: &[Json]) {
        for session in [Some(&mut self.unbroken), self.restored.as_mut()]
            .into_iter()
            .flatten()
            .filter(|session| session.outcome().is_none())
        {
            // The error is ignored: a verb that is refused at a limit only leaves one thing untried.
            let _ = session.host.invoke_json(session.game.get_mut(), self.pack, verb, arguments);
            session.deliver_queued();
        }
    }

    /// Lets the bots play both games. Every seat holds `actions` for the first half of the time.
    fn play(&mut self, ticks: u64, actions: u64) {
        for tick in 0..ticks {
            if self.unbroken.outcome().is_some() {
                break;
            }
            let mut inputs = self.bots.inputs(&mut self.unbroken);
            for seat in inputs.iter_mut().filter(|_| actions != 0 && tick < ticks / 2) {
                seat.input.actions = actions;
                seat.analogue.fill(1.0);
            }
            self.unbroken.step_seats(&inputs);
            self.restored.iter_mut().for_each(|restored| restored.step_seats(&inputs));
            if tick % (SECOND / 2) == 0 {
                self.compare();
            }
        }
        self.compare();
    }

    fn compare(&mut self) {
        self.surplus_effect = self.surplus_effect.take().or_else(|| self.unbroken.game().surplus_effect());
        for problem in self.unbroken.host.changed_variables(&self.variables) {
            if !self.leaks.contains(&problem) {
                self.leaks.push(problem);
            }
        }
        if self
            .restored
            .take_if(|restored| restored.hash_with_display() != self.unbroken.hash_with_display())
            .is_some()
        {
            self.drifted_at = Some(self.unbroken.world().tick);
        }
    }
}
