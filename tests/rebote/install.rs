//! What gets shipped. `make check-install` and `make dist` do the parts that need a release build.

use std::fs;
use std::path::Path;
use std::process::Command;

use rebote::pack::Source;

use crate::support::{Cli, ROOT, assert_contains, base, finished};

/// The path of this file, or of each file under this folder, from the repository's root.
fn files_at(path: &str) -> Vec<String> {
    let Ok(entries) = fs::read_dir(Path::new(ROOT).join(path)) else { return vec![path.to_owned()] };
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names
        .filter(|name| name == ".luarc.json" || !Source::ignores(name))
        .flat_map(|name| files_at(&format!("{path}/{name}")))
        .collect()
}

#[test]
fn the_crate_has_every_file_that_the_binary_is_built_from() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["package", "--list", "--allow-dirty", "--offline"]).current_dir(ROOT);
    let listing = finished(0, cargo.output().unwrap()).0.replace('\\', "/");
    let mut needed = ["Cargo.lock", "build.rs", "src", "template", "packaging"].map(files_at).concat();
    needed.extend(base().contents.into_keys());
    assert!(needed.contains(&"template/.luarc.json".to_owned()));
    needed.retain(|file| !listing.lines().any(|line| line == file));
    assert_eq!(needed, [""; 0], "cargo leaves these out");
}

#[test]
fn base_is_written_out_whole_and_an_edit_to_it_is_played() {
    let cli = Cli::new();
    cli.expect(0, "new mine --base");
    assert!(Source::at(&cli.path("mine")).read().unwrap().contents == base().contents);
    assert!(cli.path("mine/.luarc.json").is_file() && cli.path("mine/.types/rebote.lua").is_file());
    let hash = |pack: &str| cli.json(0, &format!("sim --ticks 600 --json {pack}"))[0]["hash"].clone();
    let built_in = hash("");
    assert_eq!(hash("--pack mine"), built_in);

    let campaign = cli.path("mine/scripts/modes/campaign.lua");
    let edited =
        fs::read_to_string(&campaign).unwrap() + "game.patch('campaign', { stats = { paddle_width = 300 } })";
    fs::write(&campaign, &edited).unwrap();
    assert_ne!(hash("--pack mine"), built_in);
    assert_contains(&cli.expect(1, "new mine --base").1, "nothing was written");
    assert_eq!(fs::read_to_string(&campaign).unwrap(), edited);
}

#[test]
fn man_pages_and_completions_reach_a_command_s_options() {
    let cli = Cli::new();
    cli.expect(0, "man pages");
    let page = |name: &str| fs::read_to_string(cli.path("pages").join(name)).unwrap().replace("\\-", "-");
    assert_contains(&page("rebote.1"), "rebote-doctor(1)");
    assert_contains(&page("rebote-shot.1"), "--until-offer");
    assert_contains(&cli.expect(1, "man pages/rebote.1").1, "cannot be written");
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert_contains(&cli.expect(0, &format!("completions {shell}")).0, "until-offer");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_window_has_an_icon_and_the_class_that_the_desktop_entry_names() {
    let entry = fs::read_to_string(Path::new(ROOT).join("packaging/rebote.desktop")).unwrap();
    let class = entry.lines().find_map(|line| line.strip_prefix("StartupWMClass=")).unwrap();
    let mut desktop = crate::support::desktop::Desktop::new();
    desktop.launch(desktop.command(""));
    assert_eq!(desktop.property("WM_CLASS"), format!("{class}\0{class}\0").as_bytes());
    // The property holds the icon's width, its height, and then its pixels.
    assert_eq!(desktop.property("_NET_WM_ICON").len(), 4 * (2 + 128 * 128));
}

#[test]
#[cfg(target_os = "linux")]
fn a_linked_crate_with_no_licence_text_fails_the_list_of_licences() {
    let cli = Cli::new();
    let write = |path: &str, text: &str| {
        fs::create_dir_all(cli.path(path).parent().unwrap()).unwrap();
        fs::write(cli.path(path), text).unwrap();
    };
    let package = |name: &str| format!("[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '2024'\n");
    write("Cargo.toml", &(package("game") + "[dependencies]\npart.path = 'part'"));
    write("part/Cargo.toml", &(package("part") + "license = 'ISC'"));
    ["src/lib.rs", "part/src/lib.rs"].into_iter().for_each(|path| write(path, ""));
    let run =
        |status, command: &mut Command| finished(status, command.current_dir(cli.0.path()).output().unwrap());
    run(0, Command::new(env!("CARGO")).args(["generate-lockfile", "--offline"]));
    let list = |status| run(status, &mut Command::new(Path::new(ROOT).join("tools/licences")));

    assert_contains(&list(1).1, "part 1.0.0 has no licence text");
    write("part/LICENSE", "Copyright Somebody");
    assert_contains(&list(0).0, "Copyright Somebody");
    write("part/fonts/a.ttf", "");
    assert_contains(&list(1).1, "part 1.0.0 has fonts");
}

#[test]
#[cfg(target_os = "linux")]
fn no_archive_is_made_of_a_program_that_needs_a_library_that_players_may_lack() {
    let cli = Cli::new();
    let refusal = |target: &str, binary: &Path| {
        let mut archive = Command::new(Path::new(ROOT).join("tools/archive"));
        archive.arg(target).arg(binary).arg(cli.path("out")).env("GLIBC", "2.9");
        finished(1, archive.output().unwrap()).1
    };
    let linux = refusal("x86_64-unknown-linux-gnu", Path::new(env!("CARGO_BIN_EXE_rebote")));
    assert_contains(&linux, "players may have only 2.9");

    fs::write(cli.path("rebote.exe"), "KERNEL32.dll\0VCRUNTIME140.dll\0").unwrap();
    fs::write(cli.path("rebote-console.exe"), "KERNEL32.dll\0").unwrap();
    assert_contains(&refusal("x86_64-pc-windows-msvc", &cli.path("rebote.exe")), "VCRUNTIME140.dll");
    assert_eq!(fs::read_dir(cli.path("out")).unwrap().count(), 0);
}
