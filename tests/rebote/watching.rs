//! Each way in which file watching goes wrong, on real files.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread::sleep;
use std::time::Duration;

use notify_debouncer_full::notify::{self, RecommendedWatcher, Watcher};
use rebote::app::{Change, Watch};
use rebote::pack::Source;
use tempfile::TempDir;

use crate::support::{assert_contains, eventually, pack, write_files};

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
        let (root, (report, changes)) = (folder.path().join("t"), mpsc::channel());
        write_pack(&root, "-- 0");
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
