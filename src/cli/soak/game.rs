//! One game of a soak, and the checks that are made on it.

use std::path::Path;

use glam::UVec2;
use serde::Serialize;

use super::AvailablePacks;
use crate::app::{AppError, Crash};
use crate::pack::{Files, MANIFEST, Manifest, Problem};
use crate::scene::Scene;
use crate::session::{Bots, Options, Playback, Replay, Session, Skill, Snapshot, Verdict, escaped_ball};
use crate::sim::{MAX_SEATS, Rng, TICK_RATE, TICK_SECONDS};
use crate::ui::{Status, compose};

const SECOND: u64 = TICK_RATE as u64;
// Cost is counted in ticks of a plain game. It is not timed, so that a soak can be repeated exactly.
/// Moving this many balls costs as much as one such tick.
const BALLS_PER_COST_TICK: u64 = 200;
/// What it costs to load the rules.
const LOAD_COST: u64 = 10_000;
/// A game ends once it has cost this many times what a plain one would.
const MAX_COST_FACTOR: u64 = 10;
/// One game in this many is also turned into frames.
const DRAW_ONE_IN: u64 = 8;

#[derive(Default, Serialize)]
pub(super) struct Totals {
    pub ticks: u64,
    pub games: u64,
    pub reloads: u64,
    pub most_balls: usize,
    #[serde(skip)]
    pub cost: u64,
}

impl Totals {
    pub fn add(&mut self, other: &Self) {
        self.ticks += other.ticks;
        self.games += other.games;
        self.reloads += other.reloads;
        self.cost += other.cost;
        self.most_balls = self.most_balls.max(other.most_balls);
    }
}

pub(super) struct SoakGame<'a> {
    pub totals: Totals,
    available: &'a AvailablePacks,
    session: Session,
    replay: Replay,
    rng: Rng,
}

impl<'a> SoakGame<'a> {
    /// Starts a game with a random mix of the packs, on a random level. Unless `seats` is given, that is random too.
    pub fn start(
        available: &'a AvailablePacks,
        options: Options,
        seats: Option<usize>,
    ) -> Result<Self, AppError> {
        let mut rng = Rng::new(options.seed, "soak");
        let packs = available.random_mix(&options.mode, &mut rng);
        let session = Session::start(&packs, &options)?;
        let levels = session.game().progression().map_or(1, |levels| levels.len().max(1));
        let level = rng.integer(1, levels as i64) as u32;
        let (fewest, most) = session.game().mode().seats().into_inner();
        let seats = seats.unwrap_or_else(|| rng.integer(fewest as i64, most as i64) as usize);
        let session = session.start_another_with_seats(&Options { level, ..options }, seats)?;
        let totals = Totals { games: 1, cost: 3 * LOAD_COST, ..Totals::default() };
        Ok(Self { totals, available, replay: Replay::record(&session, &packs), session, rng })
    }

    /// Plays for at most `max_ticks`. `reloads_due` says how many reloads there should have been after so
    /// many ticks. The error says what went wrong.
    pub fn play(&mut self, max_ticks: u64, reloads_due: impl Fn(u64) -> u64) -> Result<(), String> {
        let seed = self.session.options().seed;
        let mut bots = Bots::new(if self.rng.unit() < 0.7 { Skill::Expert } else { Skill::Casual }, seed);
        let mut scene = seed.is_multiple_of(DRAW_ONE_IN).then(Scene::default);
        let mut held = [(0, 0.0); MAX_SEATS];
        let max_cost = self.totals.cost + MAX_COST_FACTOR * max_ticks;
        while self.session.outcome().is_none() && self.totals.ticks < max_ticks && self.totals.cost < max_cost
        {
            if self.totals.reloads < reloads_due(self.totals.ticks) {
                self.reload()?;
                if let Some(scene) = &mut scene {
                    scene.follow_reload(&self.session.game());
                }
            }
            if self.totals.ticks.is_multiple_of(SECOND) {
                held = held.map(|_| self.random_actions());
            }
            let mut inputs = bots.inputs(&mut self.session);
            for (seat, (actions, analogue)) in inputs.iter_mut().zip(held) {
                seat.input.actions = actions;
                seat.analogue.fill(analogue);
            }
            self.replay.step_seats(&mut self.session, &inputs);
            if let Some(scene) = &mut scene {
                draw(scene, &self.session);
            }
            let world = self.session.world();
            self.totals.ticks += 1;
            self.totals.cost += 1 + world.balls.len() as u64 / BALLS_PER_COST_TICK;
            self.totals.most_balls = self.totals.most_balls.max(world.balls.len());
            if let Some(ball) = escaped_ball(&world) {
                return Err(format!("a ball has escaped, to {}", ball.position));
            }
            if let Some(problem) = self.session.problems().first() {
                return Err(problem.to_string());
            }
        }
        if self.totals.ticks == 0 {
            return Err("it was over before it began".to_owned());
        }
        self.check_save()?;
        self.check_replay()
    }

    /// The actions that a seat holds for a second, and the value of its analogue ones. Mostly there are none.
    fn random_actions(&mut self) -> (u64, f32) {
        if self.rng.unit() < 0.05 { (1 << self.rng.integer(0, 7), self.rng.unit() as f32) } else { (0, 0.0) }
    }

    /// Reloads with another mix of the packs, and with one more rule that differs each time.
    fn reload(&mut self) -> Result<(), String> {
        let script = format!(
            "game.rule('pace', {{ modes = {{ '{}' }}, modifiers = {{ ball_speed = {{ mul = {} }} }} }})",
            self.session.options().mode,
            self.rng.between(0.8, 1.3)
        );
        let files = [(MANIFEST, "id = 'soak'\nversion = '1.0.0'\napi = 1"), ("scripts/init.lua", &script)];
        let contents = files.map(|(path, text)| (path.to_owned(), text.as_bytes().into())).into();
        let mut packs = self.available.random_mix(&self.session.options().mode, &mut self.rng);
        packs.push(Files { origin: "soak".to_owned(), contents, loose: false });
        self.session.reload(&packs).map_err(|problems| format!("a reload was refused: {}", problems[0]))?;
        self.replay.add_packs(&self.session, &packs);
        self.totals.reloads += 1;
        self.totals.cost += 2 * LOAD_COST;
        Ok(())
    }

    fn check_save(&self) -> Result<(), String> {
        let snapshot = self.session.snapshot().map_err(|problem| problem.to_string())?;
        let json = serde_json::to_vec(&snapshot).map_err(|error| error.to_string())?;
        Snapshot::from_json(&json).map(drop).map_err(|cause| format!("its save would not open: {cause}"))
    }

    /// Checks that the game's replay verifies from its start, and then from one of its last snapshots.
    fn check_replay(&mut self) -> Result<(), String> {
        let bytes = self.replay.catch_up(&self.session).to_bytes().map_err(|error| error.to_string())?;
        let replay =
            Replay::from_bytes(&bytes, Path::new("its replay")).map_err(|error| error.to_string())?;
        let (mut playback, mut session) =
            Playback::start(replay).map_err(|error| format!("its replay does not start: {error:?}"))?;
        for (from, how) in
            [(0, "from the start"), (self.totals.ticks.saturating_sub(SECOND), "from a snapshot")]
        {
            playback
                .seek(&mut session, from)
                .map_err(|error| format!("its replay cannot seek: {error:?}"))?;
            if let Verdict::Differs { tick } = playback.finish(&mut session) {
                return Err(format!("played {how}, its replay has drifted by tick {tick}"));
            }
        }
        Ok(())
    }

    pub fn problems(&self) -> &[Problem] {
        self.session.problems()
    }

    /// Says which game it is, and writes its replay.
    pub fn describe(&mut self, out: &Path) -> String {
        let ids =
            |packs: Vec<Files>| packs.iter().filter_map(Manifest::id_of).collect::<Vec<_>>().join(" + ");
        let mixes: Vec<_> = self.replay.all_packs().map(ids).collect();
        // After a panic the game may not even be able to say how it ended.
        let _ = Crash::catch(|| _ = self.replay.catch_up(&self.session));
        let written = self.replay.write(out).map(|()| format!("Its replay is in {}", out.display()));
        let Options { mode, level, seed, .. } = self.session.options();
        format!(
            "It was {mode} from level {level}, with seed {seed} and {}, at tick {}. The mix was {}.\n{}",
            crate::cli::count(self.replay.seat_count(), "seat"),
            self.totals.ticks,
            mixes.join(", then "),
            written.unwrap_or_else(|problem| problem.to_string())
        )
    }
}

fn draw(scene: &mut Scene, session: &Session) {
    let game = session.game();
    scene.observe(&game);
    scene.advance(TICK_SECONDS);
    scene.notes.clear();
    if game.world.tick.is_multiple_of(SECOND) {
        compose(&game, scene, 1.0, UVec2::new(1280, 720), &Status::QUIET);
    }
}
