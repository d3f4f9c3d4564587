//! The bots' games while they are being played: on spare threads, or else in a slice of each frame.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::script::capture_prints;
use crate::session::balance::{LevelGames, LevelPlayer, Played};
use crate::studio::time_slice::time_slice;
use crate::system::background::{self, Task};
use crate::system::clock;

/// How long a thread works before it drops what scripts have printed.
const THREAD_SLICE: Duration = Duration::from_millis(50);
/// How soon to look again for results from other threads.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// What all the players share.
struct Queue {
    games: Arc<LevelGames>,
    /// The seeds run from 1 to `count`, as those of `rebote balance` do.
    count: u64,
    next_seed: AtomicU64,
    is_stopped: AtomicBool,
    results: Mutex<Vec<Played>>,
}

impl Queue {
    /// Plays for one slice. Returns false if this player has nothing more to do.
    fn work(&self, player: &mut LevelPlayer, slice: Duration) -> bool {
        let deadline = clock::now() + slice;
        // What scripts print in all these games would bury what they print in the designer's own.
        let (has_more, _printed) = capture_prints(|| {
            while self.step(player) {
                if clock::now() >= deadline {
                    return true;
                }
            }
            false
        });
        has_more
    }

    fn step(&self, player: &mut LevelPlayer) -> bool {
        let played = if self.is_stopped.load(Relaxed) {
            return false;
        } else if player.is_playing() {
            player.step()
        } else {
            let seed = self.next_seed.fetch_add(1, Relaxed);
            if seed > self.count {
                return false;
            }
            player.start(&self.games, seed).err()
        };
        if let Some(played) = played {
            self.is_stopped.fetch_or(matches!(played, Played::Refused(_)), Relaxed);
            self.results.lock().unwrap_or_else(PoisonError::into_inner).push(played);
        }
        true
    }
}

enum Players {
    Threads(Vec<Task<()>>),
    InFrames(Box<LevelPlayer>),
}

/// Dropping it stops the games.
pub struct Run {
    queue: Arc<Queue>,
    players: Players,
}

impl Run {
    pub fn start(games: Arc<LevelGames>, count: u64) -> Self {
        let queue = Arc::new(Queue {
            games,
            count,
            next_seed: 1.into(),
            is_stopped: false.into(),
            results: Mutex::default(),
        });
        let start_thread = |_| {
            let queue = queue.clone();
            Task::start(move || {
                let mut player = LevelPlayer::default();
                while queue.work(&mut player, THREAD_SLICE) {}
            })
        };
        let players = match background::spare_threads().min(count as usize) {
            0 => Players::InFrames(Box::default()),
            threads => Players::Threads((0..threads).map(start_thread).collect()),
        };
        Self { queue, players }
    }

    pub fn count(&self) -> u64 {
        self.queue.count
    }

    /// Call it in each frame. It returns the games that have ended since the last call, and whether more are to come.
    pub fn poll(&mut self, context: &egui::Context) -> (Vec<Played>, bool) {
        let (has_more, wait) = match &mut self.players {
            Players::Threads(threads) => (!threads.iter().all(Task::is_finished), POLL_INTERVAL),
            Players::InFrames(player) => (self.queue.work(player, time_slice(context)), Duration::ZERO),
        };
        context.request_repaint_after(if has_more { wait } else { Duration::ZERO });
        (std::mem::take(&mut *self.queue.results.lock().unwrap_or_else(PoisonError::into_inner)), has_more)
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.queue.is_stopped.store(true, Relaxed);
    }
}
