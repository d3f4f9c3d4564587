//! `rebote doctor`: what it reports of packs and folders, and of devices that are present or missing.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{Cli, assert_contains, pack, write_files};

fn named<'a>(list: &'a Value, key: &str, name: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|item| item[key] == name).expect(name)
}

/// Every path under a folder, with a file's bytes.
fn everything_in(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut found = vec![(folder.to_owned(), fs::read(folder).unwrap_or_default())];
    found.extend(
        fs::read_dir(folder).into_iter().flatten().flat_map(|entry| everything_in(&entry.unwrap().path())),
    );
    found.sort();
    found
}

#[test]
fn each_pack_is_reported_with_its_own_errors_and_nothing_is_written() {
    let cli = Cli::new();
    let packs = cli.path("home").join("packs");
    write_files(&packs.join("fine"), &pack("fine", &[]));
    write_files(&packs.join("fine_not"), &pack("fine_not", &[("scripts/init.lua", "\nlocal = 1")]));
    write_files(&packs.join("smudged"), &pack("smudged", &[("assets/sprites/a.png", "no picture")]));
    fs::write(packs.join("torn.zip"), "no zip").unwrap();
    fs::write(cli.path("home/settings.toml"), "[player]\npacks_off = ['fine']").unwrap();
    fs::write(cli.path("home/scores.json"), "damaged").unwrap();
    let before = everything_in(cli.0.path());

    let report = &cli.json(0, "doctor --json")[0];
    assert_eq!(report["version"], env!("CARGO_PKG_VERSION"));
    for (id, on, loads, faulty_file) in [
        ("base", true, true, None),
        ("fine", false, true, None),
        ("fine_not", true, false, Some("init.lua")),
        ("smudged", true, true, Some("a.png")),
        ("torn", true, false, Some("torn.zip")),
    ] {
        let found = named(&report["packs"], "id", id);
        assert_eq!((&found["on"], &found["loads"]), (&json!(on), &json!(loads)), "{found}");
        let files =
            found["problems"].as_array().unwrap().iter().map(|problem| problem["file"].as_str().unwrap());
        let names: Vec<_> = files.map(|file| file.rsplit(['/', '\\']).next().unwrap()).collect();
        assert_eq!(names, Vec::from_iter(faulty_file), "{found}");
    }
    let text = cli.expect(0, "doctor").0;
    for part in ["(built in) loads", "loads, and is switched off", "does not load", "init.lua:2"] {
        assert_contains(&text, part);
    }
    assert_eq!(everything_in(cli.0.path()), before);
}

#[test]
fn it_says_which_folders_can_be_written_and_makes_none() {
    let cli = Cli::new();
    let state = |report: &Value, name| {
        let folder = named(&report["folders"]["found"], "name", name);
        ["exists", "writable"].map(|key| folder[key].as_bool().unwrap())
    };
    assert_eq!(state(&cli.json(0, "doctor --json")[0], "data"), [false, true]);
    assert!(!cli.path("home").exists());

    fs::create_dir(cli.path("home")).unwrap();
    fs::write(cli.path("home/saves"), "in the way").unwrap();
    let report = &cli.json(0, "doctor --json")[0];
    assert_eq!([state(report, "data"), state(report, "saves")], [[true, true], [false, false]]);
    assert_contains(&cli.expect(0, "doctor").0, "saves is not a folder");
}

#[cfg(target_os = "linux")]
mod devices {
    use super::*;
    use crate::support::desktop::Desktop;
    use crate::support::finished;

    #[test]
    fn with_no_display_adapter_or_sound_it_says_so() {
        let cli = Cli::new();
        // Linux has no Metal, and an empty ALSA configuration has no devices.
        let lacking = [("WGPU_BACKEND", "metal"), ("ALSA_CONFIG_PATH", "/dev/null")];
        let run = |line| finished(0, cli.command(line).envs(lacking).output().unwrap());
        let (text, stderr) = run("doctor");
        for part in [
            "display  none, so no window can open\n         neither DISPLAY nor WAYLAND_DISPLAY is set",
            "adapter  none, so nothing can be drawn",
            "sound    none, so the game is silent",
            "(built in) loads",
        ] {
            assert_contains(&text, part);
        }
        assert_eq!(stderr, "");
        let report: Value = serde_json::from_str(&run("doctor --json").0).unwrap();
        for part in ["display", "adapter", "sound"] {
            assert!(report[part]["found"].is_null() && report[part]["error"].is_string(), "{report}");
        }
    }

    #[test]
    fn it_names_the_display_adapter_and_sound_that_it_finds() {
        let desktop = Desktop::new();
        fs::write(desktop.cli.path("alsa.conf"), "pcm.default { type null }").unwrap();
        let mut command = desktop.command("doctor --json");
        command.env("ALSA_CONFIG_PATH", desktop.cli.path("alsa.conf")).env("WGPU_BACKEND", "vulkan");
        let report: Value = serde_json::from_str(&finished(0, command.output().unwrap()).0).unwrap();
        assert_eq!(report["display"], json!({ "found": "X11", "error": null }));
        assert_contains(report["adapter"]["found"]["name"].as_str().unwrap(), " on vulkan");
        assert_contains(&report["sound"]["found"].to_string(), " on ALSA");
    }
}
