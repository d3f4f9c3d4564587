//! Runs one tick again in a fork, to find out which handlers it called and which lines one of them ran.

use std::rc::Rc;

use super::fork::{Fork, apply};
use super::loaded_packs::{LoadedPacks, problems_of};
use super::revisions::Revision;
use super::{Edit, Timeline};
use crate::pack::Problem;
use crate::rules::Rules;
use crate::script::{CallLog, CallRecorder, LineTrace, ScoreCause, WantedLines, capture_prints};
use crate::session::Session;
use crate::session::format::hash::hash;
use crate::sim::TICK_RATE;

/// To be checked, a run is played on to the next tick whose hash is known, if that is at most this far.
const MAX_TICKS_TO_CHECK: u64 = 10 * TICK_RATE as u64;

/// How many calls there had been, and the hash, after a tick or an edit.
type StageEnd = (usize, u64);

pub(crate) struct Rerun {
    pub tick: u64,
    pub log: CallLog,
    /// Whether it led to the hash that the game had, if one is known near enough.
    pub matches_record: Option<bool>,
    /// Whether changes of rules at the end of the tick were left out.
    pub skips_reloads: bool,
    /// One for the tick itself, and one for each of its edits.
    stages: Vec<StageEnd>,
    revision: Revision,
}

impl Rerun {
    /// Whether the timeline still has this tick as it was.
    pub fn is_current(&self, timeline: &Timeline) -> bool {
        timeline.changed_since(self.revision).is_none_or(|changed| self.tick < changed)
    }
}

pub(crate) struct TracedCall {
    pub lines: LineTrace,
    /// The rules of that time, which have its source.
    pub rules: Rc<Rules>,
    /// Whether it was charged the same work, and led to the same hash, as when no lines were recorded.
    pub is_same: bool,
}

impl Fork {
    /// Runs the step that led to `tick`, or the game's start for tick 0, and then the edits that were made there.
    /// Each change of rules loads the packs, so those after the last command are left out unless `with_reloads`.
    pub fn rerun(
        &mut self,
        timeline: &Timeline,
        real: &Session,
        tick: u64,
        with_reloads: bool,
    ) -> Result<Rerun, Vec<Problem>> {
        let edits = &timeline.edits[timeline.edits_at(tick)];
        let is_wanted = |(_, edit): &(u64, Edit)| with_reloads || matches!(edit, Edit::Command(_));
        let count = edits.iter().rposition(is_wanted).map_or(0, |last| last + 1);
        let (log, stages) = self.run_stages(timeline, real, tick, count, None)?;
        let skips_reloads = count < edits.len();
        let matches_record = if edits.is_empty() {
            self.play_to_known_hash(timeline, real, tick)
        } else {
            let before = timeline.hashes.get(&tick).map(|&known| known == stages[0].1);
            let after = timeline.snapshot_hash(tick, real).filter(|_| !skips_reloads);
            [before, after.map(|known| known == stages[count].1)].into_iter().flatten().min()
        };
        Ok(Rerun { tick, log, matches_record, skips_reloads, stages, revision: timeline.revision() })
    }

    /// Runs the tick once more, and records the lines of one of its calls.
    pub fn trace_call(
        &mut self,
        timeline: &Timeline,
        real: &Session,
        rerun: &Rerun,
        wanted: WantedLines,
    ) -> Result<TracedCall, Vec<Problem>> {
        let differs = || problem("the tick ran differently this time, and did not make that call");
        let edits = rerun.stages.iter().position(|&(calls, _)| wanted.call < calls);
        let edits = edits.filter(|_| rerun.is_current(timeline)).ok_or_else(differs)?;
        let (log, stages) = self.run_stages(timeline, real, rerun.tick, edits, Some(wanted))?;
        let (lines, rules) = log.lines.ok_or_else(differs)?;
        let (now, before) = (&log.calls[wanted.call], &rerun.log.calls[wanted.call]);
        let is_same = stages == rerun.stages[..=edits] && now.work == before.work;
        Ok(TracedCall { lines, rules, is_same })
    }

    /// Runs the tick and the first few of its edits.
    fn run_stages(
        &mut self,
        timeline: &Timeline,
        real: &Session,
        tick: u64,
        edits: usize,
        wanted: Option<WantedLines>,
    ) -> Result<(CallLog, Vec<StageEnd>), Vec<Problem>> {
        let unplayed = || problem("that tick has not been played");
        if tick > timeline.reached {
            return Err(unplayed());
        }
        let inputs = match tick.checked_sub(1) {
            Some(before) => {
                Some(timeline.next_inputs(self.seek(timeline, real, before)?).ok_or_else(unplayed)?)
            }
            None => self.go_before_start(timeline, real).map(|()| None)?,
        };
        self.mark_changed();
        let (session, loaded) = self.running.as_deref_mut().ok_or_else(unplayed)?;
        let recorder = CallRecorder::new(session.world().scores(), wanted);
        let mut stages = Vec::new();
        let mut run = |cause, work: &dyn Fn(&mut Session, &mut LoadedPacks)| {
            recorder.record(cause, || {
                capture_prints(|| work(session, loaded));
                session.world().scores()
            });
            stages.push((recorder.call_count(), session.hash()));
        };
        run(ScoreCause::Hits, &|session, _| match &inputs {
            Some(inputs) => session.step_seats(inputs),
            None => session.begin(),
        });
        for (_, edit) in timeline.edits[timeline.edits_at(tick)].iter().take(edits) {
            run(ScoreCause::Command, &|session, loaded| apply(session, loaded, edit));
        }
        Ok((recorder.finish(), stages))
    }

    /// Gives the fork a game under the first rules, in which no handler has run yet.
    fn go_before_start(&mut self, timeline: &Timeline, real: &Session) -> Result<(), Vec<Problem>> {
        self.seek_near(timeline, real, 0)?;
        self.mark_changed();
        let Some((mut session, mut loaded)) = self.running.take().map(|running| *running) else {
            return Ok(());
        };
        capture_prints(|| loaded.load(&mut session, timeline.first.clone())).0?;
        let left_out = session.left_out.clone();
        let session = Session::from_scripts_leniently(
            session.into_scripts(),
            left_out,
            real.options(),
            real.seat_count(),
        )
        .and_then(|session| session.with_profiles(real.profiles.clone()))
        .map_err(problems_of)?;
        self.running = Some(Box::new((session, loaded)));
        Ok(())
    }

    /// Plays on from a tick that has no edits, and compares the first hash that the record has. Every tick with edits
    /// has one, so no edit lies on the way.
    fn play_to_known_hash(&mut self, timeline: &Timeline, real: &Session, tick: u64) -> Option<bool> {
        let known_at = |tick: u64| {
            let present = || (real.world().tick == tick).then(|| real.hash());
            timeline
                .hashes
                .get(&tick)
                .copied()
                .or_else(|| timeline.snapshot_hash(tick, real))
                .or_else(present)
        };
        let (last, known) = (tick..=timeline.reached.min(tick + MAX_TICKS_TO_CHECK))
            .find_map(|tick| Some((tick, known_at(tick)?)))?;
        let session = self.session_mut()?;
        for _ in tick..last {
            let Some(inputs) = timeline.next_inputs(session) else { return Some(false) };
            capture_prints(|| session.step_seats(&inputs));
        }
        Some(session.hash() == known)
    }
}

impl Timeline {
    /// The hash after a tick's edits, if there is a snapshot of it.
    fn snapshot_hash(&self, tick: u64, real: &Session) -> Option<u64> {
        let snapshot = &self.snapshots.at_or_before(tick).filter(|kept| kept.tick == tick)?.snapshot;
        Some(hash(&snapshot.world, &snapshot.states, real.hash_kind))
    }
}

fn problem(message: &str) -> Vec<Problem> {
    vec![Problem::new("the trace", message)]
}
