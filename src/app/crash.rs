//! What a panic leaves behind: a report, and the replay of the game that led to it.

use std::backtrace::Backtrace;
use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once};

use super::Live;
use crate::session::{Replay, SIMULATION_VERSION};
use crate::store::{self, Home};

/// The last few panics of any thread, since one can come of another.
static PANICS: Mutex<VecDeque<String>> = Mutex::new(VecDeque::new());
const PANICS_KEPT: usize = 4;

pub struct Crash {
    panics: String,
}

impl Crash {
    /// What Rust exits with after a panic.
    pub(crate) const STATUS: u8 = 101;

    pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let usual = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                let account = format!("{panic}\n{}", Backtrace::force_capture());
                if let Ok(mut panics) = PANICS.lock() {
                    panics.push_front(account);
                    panics.truncate(PANICS_KEPT);
                }
                usual(panic);
            }));
        });
        // Whatever was left half changed is only read afterwards, and that may fail too.
        panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| Self {
            panics: PANICS.lock().map(|mut panics| panics.make_contiguous().join("\n")).unwrap_or_default(),
        })
    }

    /// Writes the report and the replay, and returns what to tell the player. `game` says what was being played.
    pub fn leave(&self, home: Option<&Home>, game: &str, replay: Option<&Replay>) -> String {
        let mut told = "Rebote has crashed, through a fault of its own.".to_owned();
        let Some(home) = home else { return told };
        let (version, command) = (env!("CARGO_PKG_VERSION"), std::env::args_os().collect::<Vec<_>>());
        let report = format!(
            "Rebote {version}, simulation {SIMULATION_VERSION}, on {} {}\ncommand: {command:?}\n{game}\n{}",
            std::env::consts::OS,
            std::env::consts::ARCH,
            self.panics
        );
        let name = format!("{}-{}", store::date_of(store::now_ms()), store::fresh_id());
        let replay = replay.and_then(|replay| replay.to_bytes().ok());
        for (what, extension, bytes) in [("report", "txt", Some(report.into())), ("replay", "replay", replay)]
        {
            let (path, Some(bytes)) = (home.crashes().join(&name).with_extension(extension), bytes) else {
                continue;
            };
            told += &match home.write(&path, &bytes) {
                Ok(()) => format!("\nThe {what} is in {}", path.display()),
                Err(_) => format!("\nThe {what} could not be written to {}", path.display()),
            };
        }
        told
    }
}

impl Live {
    /// Keeps what can be kept. The game's last save stays, since the game itself may no longer make sense.
    pub fn wreck(&mut self, crash: &Crash) -> String {
        let game = Crash::catch(|| self.describe_game()).unwrap_or_default();
        let ended = Crash::catch(|| self.replay_so_far());
        let replay = ended.unwrap_or_else(|_| self.stage.recording.clone());
        let told = crash.leave(Some(&self.profile.home), &game, replay.as_ref());
        let rescued = Crash::catch(|| {
            self.profile.store_backlog();
            let rescued = self.studio.as_ref()?.rescue(&self.stage.session);
            rescued.unwrap_or_else(|problem| Some(problem.to_string()))
        });
        rescued.ok().flatten().into_iter().fold(told, |told, notice| format!("{told}\n{notice}"))
    }

    fn describe_game(&self) -> String {
        let (game, options) = (self.stage.session.game(), self.stage.session.options());
        let packs: Vec<_> =
            game.rules.packs.iter().map(|pack| format!("{} {}", pack.id(), pack.manifest.version)).collect();
        let (screen, tick) = (self.screen(), game.world.tick);
        format!("screen: {screen:?}\ntick: {tick}\npacks: {}\n{options:?}\n", packs.join(", "))
    }

    /// `None` for the bot's game behind the menus, which its options are enough to play again.
    fn replay_so_far(&self) -> Option<Replay> {
        let session = &self.stage.session;
        match (&self.studio, self.playback()) {
            (_, Some(playback)) => Some(playback.replay().clone()),
            (Some(studio), _) => Some(studio.deck.timeline.replay(session)),
            _ => self.stage.recording.clone().map(|mut replay| replay.catch_up(session).clone()),
        }
    }
}
