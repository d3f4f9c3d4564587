//! Plays a pack briefly, to find the mistakes that only show in a running game.

use serde_json::{Value as Json, json};

use super::{Bot, Options, Session, Skill, StartError};
use crate::pack::{Files, Problem};
use crate::script::{Body, Rules, Variables, pack_of};
use crate::sim::{Input, Name, TICK_RATE};

const SECOND: u64 = TICK_RATE as u64;
const MAX_LEVELS: u32 = 12;
/// Of each kind of thing that is tried by hand.
const MAX_TRIED: usize = 40;

/// The problems that come up in each mode that the pack `id` has or takes part in.
pub fn try_out(packs: &[Files], rules: &Rules, id: &str) -> Vec<Problem> {
    let own = || rules.definitions.iter().filter(|definition| pack_of(&definition.id) == id);
    let patched = |mode: &Name| rules.patches.iter().any(|patch| patch.pack == id && patch.target == *mode);
    let concerned = |mode: &Name| {
        pack_of(mode) == id
            || **mode == Options::default().mode
            || patched(mode)
            || own().any(|definition| definition.lists_mode(mode))
    };
    let has_modes = own().any(|definition| matches!(definition.body, Body::Mode(_)));
    let mut problems: Vec<Problem> = Vec::new();
    for mode in rules.modes().map(|mode| &mode.id).filter(|mode| concerned(mode)).take(MAX_TRIED) {
        let found = match Trial::start(packs, mode, id) {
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

/// A straight run, and beside it a game that is restored from it now and then.
struct Trial<'a> {
    packs: &'a [Files],
    pack: &'a str,
    straight: Session,
    restored: Option<Session>,
    bot: Bot,
    /// As the scripts left them after loading.
    variables: Variables,
    escaped: Vec<Problem>,
    drifted_at: Option<u64>,
}

impl<'a> Trial<'a> {
    fn start(packs: &'a [Files], mode: &str, pack: &'a str) -> Result<Self, StartError> {
        let mut straight = Session::load(packs, &Options { mode: mode.to_owned(), ..Options::default() })?;
        let variables = straight.host.variables();
        straight.begin();
        let bot = Bot::new(Skill::Expert, 1);
        Ok(Self {
            packs,
            pack,
            straight,
            restored: None,
            bot,
            variables,
            escaped: Vec::new(),
            drifted_at: None,
        })
    }

    /// With `foreign`, the pack's bricks and actors are tried though no level has them.
    fn run(mut self, foreign: bool) -> Vec<Problem> {
        self.play(10 * SECOND, 0);
        self.restore();
        self.play(10 * SECOND, 0);
        self.try_the_rest(foreign);
        self.both("add_lives", &[json!(1)]);
        self.both("lose_life", &[]);
        self.play(2 * SECOND, 0);
        for _ in 0..MAX_LEVELS {
            self.break_one_of_each();
            self.both("clear_level", &[]);
            self.play(4 * SECOND, 0);
        }
        self.both("end_game", &[json!("lost")]);
        self.play(1, 0);

        let game = self.straight.game();
        let drift = self.drifted_at.filter(|_| self.escaped.is_empty()).map(|tick| {
            let message = format!("a restored game differs from a straight run by tick {tick}, so some state is kept outside `ctx.state`");
            game.rules.problem_with(game.mode_definition(), message)
        });
        self.straight.problems().iter().cloned().chain(self.escaped.iter().cloned()).chain(drift).collect()
    }

    fn try_the_rest(&mut self, foreign: bool) {
        let (rules, pack) = (self.straight.game().rules.clone(), self.pack);
        let actions = self.straight.game().actions().count();
        (0..actions).for_each(|bit| self.play(SECOND / 2, 1 << bit));
        for definition in
            rules.definitions.iter().filter(|definition| pack_of(&definition.id) == pack).take(10 * MAX_TRIED)
        {
            let id = json!(definition.id);
            match definition.body {
                Body::PowerUp(_) if self.straight.game().has(&definition.id) => self.both("grant", &[id]),
                Body::Brick(_) if foreign => self.both("add_brick", &[id, json!(1), json!(0)]),
                Body::Actor(_) if foreign => self.both("spawn_actor", &[id]),
                _ => continue,
            }
            self.play(2 * SECOND, 0);
            self.break_one_of_each();
        }
        let effects: Vec<_> =
            self.straight.world().effects.iter().map(|effect| effect.id).take(MAX_TRIED).collect();
        effects.into_iter().for_each(|effect| self.both("remove", &[json!(effect)]));
    }

    fn break_one_of_each(&mut self) {
        let world = self.straight.world();
        let own = |id: &Name| pack_of(id) == self.pack;
        let kinds = world.bricks.standing().filter(|(kind, _)| own(&kind.id)).take(MAX_TRIED);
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
            targets.iter().for_each(|(verb, id)| self.both(verb, &[json!(id), json!(hits)]));
        }
        self.compare();
    }

    fn restore(&mut self) {
        let fresh = Session::load(self.packs, self.straight.options()).ok();
        self.restored =
            fresh.and_then(|mut fresh| fresh.restore(self.straight.snapshot().ok()?).ok().map(|()| fresh));
    }

    /// Uses a verb in both games, unless they are over.
    fn both(&mut self, verb: &str, arguments: &[Json]) {
        for session in [Some(&mut self.straight), self.restored.as_mut()]
            .into_iter()
            .flatten()
            .filter(|session| session.outcome().is_none())
        {
            // A verb that is refused at a limit only means that one thing goes untried.
            let _ = session.host.invoke_json(self.pack, verb, arguments);
            session.settle();
        }
    }

    /// `actions` are held for the first half of the time.
    fn play(&mut self, ticks: u64, actions: u64) {
        for tick in 0..ticks {
            if self.straight.outcome().is_some() {
                break;
            }
            let input = Input {
                actions: if tick < ticks / 2 { actions } else { 0 },
                ..self.bot.input(&self.straight.game())
            };
            self.straight.step(&input);
            self.restored.iter_mut().for_each(|restored| restored.step(&input));
            if tick % (SECOND / 2) == 0 {
                self.compare();
            }
        }
        self.compare();
    }

    fn compare(&mut self) {
        for problem in self.straight.host.changed_variables(&self.variables) {
            if !self.escaped.contains(&problem) {
                self.escaped.push(problem);
            }
        }
        if self.restored.take_if(|restored| restored.hash() != self.straight.hash()).is_some() {
            self.drifted_at = Some(self.straight.world().tick);
        }
    }
}
