//! What a panic leaves behind: a report, and the replay of the game that led to it.

use std::backtrace::Backtrace;
use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once};

use crate::session::{Replay, SIMULATION_VERSION};
use crate::store::{self, Home};
use crate::system::user::standalone;

/// The last few panics of any thread. Several are kept because one can cause another.
static PANICS: Mutex<VecDeque<String>> = Mutex::new(VecDeque::new());
const PANICS_KEPT: usize = 4;

pub struct Crash {
    panics: String,
}

impl Crash {
    /// What Rust exits with after a panic.
    pub(crate) const STATUS: u8 = 101;

    /// Runs `work`, and catches a panic in it.
    pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let usual = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                let description = format!("{panic}\n{}", Backtrace::force_capture());
                if let Ok(mut panics) = PANICS.lock() {
                    panics.push_front(description);
                    panics.truncate(PANICS_KEPT);
                }
                usual(panic);
            }));
        });
        // What a panic leaves half changed is only read afterwards, by code that expects to fail too.
        panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| Self {
            panics: PANICS.lock().map(|mut panics| panics.make_contiguous().join("\n")).unwrap_or_default(),
        })
    }

    /// Writes the report and the replay, and returns what to tell the player. `game` says what was being played.
    pub fn write_report(&self, home: Option<&Home>, game: &str, replay: Option<&Replay>) -> String {
        let mut told = format!("{} has crashed, through a fault of its own.", standalone::game_name());
        let Some(home) = home else { return told };
        let (version, command) = (env!("CARGO_PKG_VERSION"), std::env::args_os().collect::<Vec<_>>());
        let made_with =
            standalone::current().map(|game| format!("{} {}, made with ", game.name, game.version));
        let report = format!(
            "{}Rebote {version}, simulation {SIMULATION_VERSION}, on {} {}\ncommand: {command:?}\n{game}\n{}",
            made_with.unwrap_or_default(),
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
