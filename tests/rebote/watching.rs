//! Each way in which file watching goes wrong, on real files.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread::sleep;
use std::time::Duration;

use notify_debouncer_full::notify::{self, RecommendedWatcher, Watcher};
use rebote::app::{Change, Watch};
use rebote::pack::{Severity, Source};
use tempfile::TempDir;

use crate::support::{Cli, assert_contains, eventually, pack, write_files};

struct Watched {
    watch: Watch,
    changes: Receiver<Change>,
    root: PathBuf,
    _folder: TempDir,
}

fn write_pack(root: &Path, script: &str) {
    write_files(root, &pack("t", &[("scripts/init.lua", script)]));
}

impl Watched {
    fn new<W: Watcher + 'static>() -> Self {
        let folder = TempDir::new().unwrap();
        write_pack(&folder.path().join("t"), "-- 0");
        Self::at::<W>(folder.path().join("t"), folder)
    }

    fn at<W: Watcher + 'static>(root: PathBuf, folder: TempDir) -> Self {
        let (report, changes) = mpsc::channel();
        let source = Source::Folder(root.clone());
        let watch =
            Watch::start_with::<W>(vec![source.clone()], vec![source.read().unwrap()], move |change| {
                drop(report.send(change))
            });
        eventually("the first scan", || (watch.scans() > 0).then_some(()));
        Self { watch, changes, root, _folder: folder }
    }

    fn script(&self) -> PathBuf {
        self.root.join("scripts/init.lua")
    }

    #[track_caller]
    fn next(&self) -> Change {
        eventually("a change", || self.changes.try_recv().ok())
    }

    /// Waits for the script to read `text`. It must never be delivered empty on the way.
    #[track_caller]
    fn expect(&self, text: &str) {
        loop {
            let Change::Edited(packs) = self.next() else { continue };
            let script = packs[0].text("scripts/init.lua").map(|script| script.text);
            assert_ne!(script.as_deref(), Some(""));
            if script.is_some_and(|script| script.trim() == text) {
                return;
            }
        }
    }
}

#[test]
fn every_save_by_rename_is_seen() {
    let watched = Watched::new::<RecommendedWatcher>();
    for text in ["-- 1", "-- 2", "-- 3"] {
        fs::write(watched.root.join("scripts/init.lua.tmp"), text).unwrap();
        fs::rename(watched.root.join("scripts/init.lua.tmp"), watched.script()).unwrap();
        watched.expect(text);
    }
}

#[test]
fn a_truncated_script_is_never_loaded() {
    let watched = Watched::new::<RecommendedWatcher>();
    fs::write(watched.script(), "").unwrap();
    sleep(Duration::from_millis(100));
    fs::write(watched.script(), "-- 1").unwrap();
    watched.expect("-- 1");

    fs::write(watched.script(), "").unwrap();
    let Change::Unreadable(problem) = watched.next() else { panic!("the empty script was delivered") };
    assert_contains(&problem.to_string(), "init.lua:1: this script is now empty");
    fs::write(watched.script(), "-- 1").unwrap();
    watched.expect("-- 1");
}

#[test]
fn reading_the_files_does_not_set_off_another_reload() {
    let watched = Watched::new::<RecommendedWatcher>();
    fs::write(watched.script(), "-- 1").unwrap();
    watched.expect("-- 1");
    fs::write(watched.script(), "-- 1").unwrap();
    fs::write(watched.root.join("scripts/.init.lua.swp"), "an editor's litter").unwrap();
    eventually("the watcher to come to rest", || {
        let scans = watched.watch.scans();
        fs::read(watched.script()).unwrap();
        sleep(Duration::from_millis(600));
        (watched.watch.scans() == scans).then_some(())
    });
    assert_eq!(watched.changes.try_recv().ok(), None);
}

#[test]
fn a_replaced_folder_is_still_watched() {
    let watched = Watched::new::<RecommendedWatcher>();
    for (step, folder) in [watched.root.join("scripts"), watched.root.clone()].iter().enumerate() {
        fs::remove_dir_all(folder).unwrap();
        watched.next();
        for text in [format!("-- replaced {step}"), format!("-- edited {step}")] {
            write_pack(&watched.root, &text);
            watched.expect(&text);
        }
    }
}

/// Windows refuses to rename a folder while one inside it is watched.
#[cfg(unix)]
#[test]
fn a_folder_that_is_moved_into_place_is_still_watched() {
    let watched = Watched::new::<RecommendedWatcher>();
    write_pack(&watched.root.with_file_name("other"), "-- moved in");
    fs::rename(&watched.root, watched.root.with_file_name("old")).unwrap();
    fs::rename(watched.root.with_file_name("other"), &watched.root).unwrap();
    watched.expect("-- moved in");
    fs::write(watched.script(), "-- and edited").unwrap();
    watched.expect("-- and edited");
}

#[test]
fn a_folder_that_did_not_exist_is_watched_once_it_does() {
    let watched = Watched::new::<RecommendedWatcher>();
    fs::create_dir_all(watched.root.join("levels/world")).unwrap();
    for text in ["bricks = '1'", "bricks = '2'"] {
        fs::write(watched.root.join("levels/world/one.toml"), text).unwrap();
        assert!(
            matches!(watched.next(), Change::Edited(packs) if *packs[0].contents["levels/world/one.toml"] == *text.as_bytes())
        );
    }
}

#[test]
fn a_pack_that_is_removed_or_broken_does_not_stop_the_others_from_reloading() {
    let cli = Cli::new();
    let (edited, others) = (cli.path("t"), ["removed", "emptied", "renamed", "half_saved"]);
    write_pack(&edited, "-- 0");
    for id in others.into_iter().chain(["zipped"]) {
        write_files(&cli.path(id), &pack(id, &[("scripts/init.lua", "-- kept")]));
    }
    cli.expect(0, "install zipped");
    let paths = [edited.clone(), cli.home().packs().join("zipped.zip")]
        .into_iter()
        .chain(others.map(|id| cli.path(id)));
    let sources: Vec<_> = paths.map(|path| Source::at(&path)).collect();
    let before: Vec<_> = sources.iter().map(|source| source.read().unwrap()).collect();
    let (report, changes) = mpsc::channel();
    let _watch = Watch::start(sources, before.clone(), move |change| drop(report.send(change)));

    cli.expect(0, "remove zipped");
    fs::remove_dir_all(cli.path("removed")).unwrap();
    fs::remove_dir_all(cli.path("emptied")).and_then(|()| fs::create_dir(cli.path("emptied"))).unwrap();
    fs::rename(cli.path("renamed"), cli.path("elsewhere")).unwrap();
    fs::write(cli.path("half_saved/scripts/init.lua"), "").unwrap();
    let (mut problems, mut latest) = (BTreeSet::new(), before.clone());
    for text in ["-- 1", "-- 2"] {
        write_pack(&edited, text);
        // An edit can be reported before the problems or after them.
        eventually("the edit and a problem with each other pack", || {
            for change in changes.try_iter() {
                match change {
                    Change::Edited(packs) => latest = packs,
                    Change::Unreadable(problem) => {
                        problems.insert((problem.file, problem.severity == Severity::Error));
                    }
                    Change::Polling(reason) => panic!("{reason}"),
                }
            }
            (*latest[0].contents["scripts/init.lua"] == *text.as_bytes() && problems.len() >= 5).then_some(())
        });
        assert_eq!(latest[1..], before[1..]);
    }
    assert_eq!(
        (problems.len(), problems.iter().filter(|(_, is_error)| *is_error).count()),
        (5, 1),
        "{problems:?}"
    );
}

#[test]
#[cfg(unix)]
fn a_link_that_is_pointed_at_another_folder_is_followed() {
    let cli = Cli::new();
    write_pack(&cli.path("one/t"), "-- one");
    write_pack(&cli.path("two/t"), "-- two");
    let point_at = |target| {
        std::os::unix::fs::symlink(target, cli.path("new"))
            .and_then(|()| fs::rename(cli.path("new"), cli.path("t")))
            .unwrap()
    };
    point_at("one/t");
    let watched = Watched::at::<RecommendedWatcher>(cli.path("t"), TempDir::new().unwrap());
    point_at("two/t");
    watched.expect("-- two");
    fs::write(cli.path("two/t/scripts/init.lua"), "-- edited").unwrap();
    watched.expect("-- edited");
}

struct OutOfWatches;

impl Watcher for OutOfWatches {
    fn new<F: notify::EventHandler>(_: F, _: notify::Config) -> notify::Result<Self> {
        Ok(Self)
    }

    fn watch(&mut self, _: &Path, _: notify::RecursiveMode) -> notify::Result<()> {
        Err(notify::Error::new(notify::ErrorKind::MaxFilesWatch))
    }

    fn unwatch(&mut self, _: &Path) -> notify::Result<()> {
        Ok(())
    }

    fn kind() -> notify::WatcherKind {
        notify::WatcherKind::NullWatcher
    }
}

#[test]
fn with_no_watches_left_it_warns_once_and_polls() {
    let watched = Watched::new::<OutOfWatches>();
    assert!(matches!(watched.next(), Change::Polling(reason) if reason.contains("limit")));
    for text in ["-- 1", "-- 2"] {
        fs::write(watched.script(), text).unwrap();
        assert!(matches!(watched.next(), Change::Edited(_)));
    }
}
