//! Notices edits to packs. File events are only hints: each leads to a rescan, and only a change of
//! contents is reported. That covers every way in which editors and version control save.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use notify_debouncer_full::notify::{self, RecursiveMode, Watcher};
use notify_debouncer_full::{Config, DebounceEventResult, Debouncer, NoCache, new_debouncer_opt};

use crate::app::content::Change;
use crate::pack::{CONTENT_FOLDERS, Files, MANIFEST, Problem, Severity, Source};

const DEBOUNCE: Duration = Duration::from_millis(4);
/// Two scans this far apart must agree, or a save is still under way.
const SETTLE: Duration = Duration::from_millis(10);
/// How many scans to wait for a file that has vanished or is empty, as it may be in the middle of a save.
const MAX_SETTLING_SCANS: u32 = 45;
const POLL: Duration = Duration::from_millis(400);

enum Signal {
    Hint,
    Stop,
}

/// Watches on a thread of its own until it is dropped.
pub struct Watch {
    signals: Sender<Signal>,
    scans: Arc<AtomicUsize>,
    thread: Option<JoinHandle<()>>,
}

impl Watch {
    /// `current` is what `sources` held when the game last read them.
    pub fn start(
        sources: Vec<Source>,
        current: Vec<Files>,
        report: impl FnMut(Change) + Send + 'static,
    ) -> Self {
        Self::start_with::<notify::RecommendedWatcher>(sources, current, report)
    }

    pub fn start_with<W: Watcher + 'static>(
        sources: Vec<Source>,
        current: Vec<Files>,
        report: impl FnMut(Change) + Send + 'static,
    ) -> Self {
        let (signals, inbox) = mpsc::channel();
        let scans = Arc::new(AtomicUsize::new(0));
        let last = current.into_iter().map(|files| Reading { files, problem: None }).collect();
        let scanner = Scanner { sources, last, scans: scans.clone() };
        let hints = signals.clone();
        Self { signals, scans, thread: Some(thread::spawn(move || scanner.run::<W>(hints, &inbox, report))) }
    }

    /// How often it has woken to look at the files.
    pub fn scans(&self) -> usize {
        self.scans.load(Ordering::Relaxed)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        // Either fails only if the thread has already ended.
        let _ = self.signals.send(Signal::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// What one scan found in one source.
#[derive(Clone, PartialEq)]
struct Reading {
    /// If there is a problem, these are the last files that had none, so that other packs can still reload.
    files: Files,
    /// It is a warning if the source has gone altogether.
    problem: Option<Problem>,
}

struct Scanner {
    sources: Vec<Source>,
    last: Vec<Reading>,
    scans: Arc<AtomicUsize>,
}

impl Scanner {
    fn run<W: Watcher>(
        mut self,
        hints: Sender<Signal>,
        inbox: &Receiver<Signal>,
        mut report: impl FnMut(Change),
    ) {
        let paths = WatchedPaths::default();
        let mut watcher = paths.listen::<W>(hints);
        let mut polling = false;
        loop {
            // A replaced folder takes its watches with it, so they are set anew before every scan.
            paths.find(&self.sources);
            let registered = watcher
                .as_mut()
                .map_err(|error| error.to_string())
                .and_then(|watcher| paths.register(watcher));
            if let Err(reason) = registered
                && !std::mem::replace(&mut polling, true)
            {
                report(Change::Polling(reason));
            }
            let found = self.scan();
            changes(&self.last, &found).for_each(&mut report);
            self.last = found;
            let first =
                if polling { inbox.recv_timeout(POLL) } else { inbox.recv().map_err(RecvTimeoutError::from) };
            if first.into_iter().chain(inbox.try_iter()).any(|signal| matches!(signal, Signal::Stop)) {
                return;
            }
        }
    }

    fn scan(&self) -> Vec<Reading> {
        let found = settle(&self.last, || {
            self.sources.iter().zip(&self.last).map(|(source, last)| read(source, last)).collect()
        });
        self.scans.fetch_add(1, Ordering::Relaxed);
        found
    }
}

/// Reads the sources until no save seems to be under way.
fn settle(last: &[Reading], mut read_all: impl FnMut() -> Vec<Reading>) -> Vec<Reading> {
    let mut started = Instant::now();
    let first = read_all();
    if first == last {
        return first;
    }
    let may_be_half_saved = |(now, last): (&Reading, &Reading)| {
        (now.problem.is_some() && now.problem != last.problem)
            || lost_files(&last.files, &now.files).next().is_some()
    };
    let mut found = first.clone();
    for _ in 0..MAX_SETTLING_SCANS {
        thread::sleep(SETTLE.saturating_sub(started.elapsed()));
        started = Instant::now();
        let before = std::mem::replace(&mut found, read_all());
        if found == before && !found.iter().zip(last).any(may_be_half_saved) {
            return found;
        }
    }
    // A long checkout always has some file half written, so a loss counts only if it lasted for the whole wait.
    // What has changed meanwhile has raised another hint, and the next scan sees to it.
    for ((now, first), last) in found.iter_mut().zip(&first).zip(last) {
        if may_be_half_saved((now, last)) && now != first {
            now.clone_from(last);
        }
    }
    found
}

fn read(source: &Source, last: &Reading) -> Reading {
    let keep = |problem| Reading { files: last.files.clone(), problem: Some(problem) };
    let gone = |path: &Path| keep(Problem::new(path.display(), "this is no longer there").warning());
    let files = match (source.read(), source) {
        (Ok(files), Source::Folder(root)) if files.contents.is_empty() => return gone(root),
        (Ok(files), _) => files,
        (_, Source::Folder(path) | Source::Zip(path) | Source::Levels(path)) if !path.exists() => {
            return gone(path);
        }
        (Err(problem), _) => return keep(problem),
    };
    // An empty script is valid Lua, and would wipe what it defined.
    let is_emptied_script = |path: &&String| {
        path.starts_with("scripts/") && path.ends_with(".lua") && files.contents.contains_key(*path)
    };
    if let Some(path) = lost_files(&last.files, &files).find(is_emptied_script) {
        let message = "this script is now empty, as after half a save; if you mean it, delete it or leave a comment in it";
        return keep(Problem { line: Some(1), ..Problem::new(files.display(path), message) });
    }
    Reading { files, problem: None }
}

/// The files that had contents, and are now empty or gone.
fn lost_files<'a>(before: &'a Files, now: &Files) -> impl Iterator<Item = &'a String> {
    let is_lost = |(path, old): &(&String, &Arc<[u8]>)| {
        !old.is_empty() && now.contents.get(*path).is_none_or(|new| new.is_empty())
    };
    before.contents.iter().filter(is_lost).map(|(path, _)| path)
}

/// What to report, when one scan follows another.
fn changes(last: &[Reading], found: &[Reading]) -> impl Iterator<Item = Change> {
    let is_error = |problem: &Problem| problem.severity == Severity::Error;
    let is_edited = found.iter().zip(last).any(|(now, last)| {
        let is_mended =
            last.problem.as_ref().is_some_and(is_error) && !now.problem.as_ref().is_some_and(is_error);
        now.files != last.files || is_mended
    });
    // A reload clears the errors from the screen, so those that remain are given again after it.
    let problems = found.iter().zip(last).filter_map(move |(now, last)| {
        now.problem.clone().filter(|problem| now.problem != last.problem || (is_edited && is_error(problem)))
    });
    let edit = is_edited.then(|| Change::Edited(found.iter().map(|now| now.files.clone()).collect()));
    edit.into_iter().chain(problems.map(Change::Unreadable))
}

/// The files and folders that make up the packs, whether or not they exist just now.
#[derive(Clone, Default)]
struct WatchedPaths(Arc<Mutex<Vec<PathBuf>>>);

impl WatchedPaths {
    fn places(&self) -> MutexGuard<'_, Vec<PathBuf>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Works the paths out again, because a link can be changed and the current folder can be renamed.
    fn find(&self, sources: &[Source]) {
        // Events name the real path, but a link can be replaced too, so both are watched.
        let spellings = |path: &Path| [path.canonicalize(), std::path::absolute(path)].into_iter().flatten();
        let places = sources.iter().flat_map(|source| match source {
            Source::Embedded => Vec::new(),
            Source::Folder(root) => spellings(root)
                .flat_map(|root| CONTENT_FOLDERS.iter().chain(&[MANIFEST]).map(move |part| root.join(part)))
                .collect(),
            Source::Zip(path) | Source::Levels(path) => spellings(path).collect(),
        });
        *self.places() = places.collect();
    }

    fn listen<W: Watcher>(&self, hints: Sender<Signal>) -> notify::Result<Debouncer<W, NoCache>> {
        let watched = self.clone();
        let handler = move |events: DebounceEventResult| {
            let concerns = |path: &PathBuf| {
                watched.places().iter().any(|place| path.starts_with(place) || place.starts_with(path))
            };
            // Reading the files raises access events, which would start the next scan.
            let matters = |event: &notify::Event| {
                event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(concerns))
            };
            if events.map_or(true, |events| events.iter().any(|event| matters(event))) {
                let _ = hints.send(Signal::Hint);
            }
        };
        new_debouncer_opt(Config::default().with_timeout(DEBOUNCE), handler, NoCache)
    }

    /// Watches each folder. The two nearest that exist above it are watched too, to see it being replaced.
    fn register<W: Watcher>(&self, watcher: &mut Debouncer<W, NoCache>) -> Result<(), String> {
        // The watcher's own thread locks the paths too, and `watch` can wait for that thread.
        let places = self.places().clone();
        let above = places
            .iter()
            .flat_map(|place| place.ancestors().skip(1).filter(|folder| folder.is_dir()).take(2));
        let above = above.map(|folder| (folder, RecursiveMode::NonRecursive));
        let within = places
            .iter()
            .filter(|place| place.is_dir())
            .map(|folder| (folder.as_path(), RecursiveMode::Recursive));
        for (folder, mode) in above.chain(within).collect::<std::collections::BTreeMap<_, _>>() {
            // This fails if it has not been watched before, which does not matter.
            let _ = watcher.unwatch(folder);
            match watcher.watch(folder, mode) {
                // A folder that has just vanished is no failure. The watch on its parent sees it come back.
                Err(error) if folder.is_dir() && !matches!(error.kind, notify::ErrorKind::PathNotFound) => {
                    return Err(error.to_string());
                }
                _ => {}
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_empty_script(name: Option<String>) -> Vec<Reading> {
        let files = Files { origin: "t".to_owned(), contents: Default::default(), loose: false };
        vec![Reading { files, problem: name.map(|name| Problem::new(name, "this script is now empty")) }]
    }

    #[test]
    fn an_empty_script_is_reported_only_if_it_stays_empty() {
        let last = with_empty_script(None);
        let mut written = 0;
        let during_a_checkout = settle(&last, || {
            written += 1;
            with_empty_script(Some(format!("{written}.lua")))
        });
        assert!(during_a_checkout == last);

        let left_empty = with_empty_script(Some("init.lua".to_owned()));
        assert!(settle(&last, || left_empty.clone()) == left_empty);
    }
}
