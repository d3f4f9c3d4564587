//! A game for the desktop: a copy of this program, with the game's files where it looks for them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use maud::html;

use super::LICENCES_FOLDER;
use super::file_name::program_name;
use super::game::{ExportedGame, Icon};
use crate::cli::output_folder::OutputFolder;
use crate::cli::standalone::{EXPORTED_MARK, program_path};
use crate::pack::Problem;
use crate::system::log;
use crate::system::os::Os;
use crate::system::user::standalone::Standalone;

const ENGINE_LICENCES: [(&str, &str); 2] = [
    ("REBOTE-MIT.txt", include_str!("../../../LICENSE-MIT")),
    ("REBOTE-APACHE.txt", include_str!("../../../LICENSE-APACHE")),
];
const THIRD_PARTY_LICENCES: &str = "THIRD-PARTY-LICENCES.txt";
/// Where the archives for Windows, macOS and Linux keep that file, from the program's folder.
const THIRD_PARTY_FOLDERS: [&str; 3] = [".", "../Resources", "../share/doc/rebote"];

const ENGINE_PLIST: &str = include_str!("../../../packaging/Info.plist");
const ENGINE_ICNS: &[u8] = include_bytes!("../../../packaging/rebote.icns");

/// Where things go in the folder.
#[derive(Debug, PartialEq)]
struct Layout {
    /// What the player opens.
    opened: PathBuf,
    program: PathBuf,
    /// The folder that has the description and the packs.
    game_files: PathBuf,
}

impl Layout {
    fn of(os: Os, name: &str) -> Self {
        if os == Os::Mac {
            // The Finder runs a bare program in a terminal, and may move an app away from the files beside it.
            let app = PathBuf::from(format!("{name}.app"));
            let (program, game_files) =
                (app.join("Contents/MacOS").join(name), app.join("Contents/Resources"));
            return Self { opened: app, program, game_files };
        }
        let program = PathBuf::from(if os == Os::Windows { format!("{name}.exe") } else { name.to_owned() });
        Self { opened: program.clone(), program, game_files: PathBuf::new() }
    }
}

/// Returns the path in the folder of what the player opens.
pub fn write(game: &ExportedGame, os: Os, out: &OutputFolder) -> Result<PathBuf, Problem> {
    let name = program_name(&game.description);
    let layout = Layout::of(os, &name);
    let unreadable = |error| Problem::new("rebote", format!("this program cannot read itself: {error}"));
    let engine = program_path().map_err(unreadable)?;
    // A program becomes the game whose description is beside it.
    if engine.parent() == Some(out.destination()) {
        let message = "this is Rebote's own folder, where an export would turn Rebote into the game; \
            give --out another folder";
        return Err(Problem::new(out.destination().display(), message));
    }
    let mut program = fs::read(&engine).map_err(unreadable)?;
    // macOS cannot sign a program that has anything after its end. There, the app keeps it with its files.
    if os != Os::Mac {
        program.extend_from_slice(EXPORTED_MARK);
    }
    out.write(&layout.program, program)?;
    #[cfg(unix)]
    fs::set_permissions(
        out.path().join(&layout.program),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .map_err(|error| Problem::new(layout.program.display(), format!("cannot be made runnable: {error}")))?;

    for (path, bytes) in game.files()? {
        out.write(layout.game_files.join(path), bytes)?;
    }
    write_licences(game, &engine, out)?;
    if os == Os::Mac {
        out.write(layout.opened.join("Contents/Info.plist"), info_plist(&game.description, &name))?;
        let icon = game.icon.as_ref().and_then(icns_of);
        out.write(layout.game_files.join("rebote.icns"), icon.as_deref().unwrap_or(ENGINE_ICNS))?;
        sign(&out.path().join(&layout.opened));
    }
    Ok(layout.opened)
}

fn write_licences(game: &ExportedGame, engine: &Path, out: &OutputFolder) -> Result<(), Problem> {
    let folder = Path::new(LICENCES_FOLDER);
    out.write(folder.join("PACKS.txt"), game.pack_licences())?;
    ENGINE_LICENCES.iter().try_for_each(|(name, text)| out.write(folder.join(name), text))?;
    let paths = THIRD_PARTY_FOLDERS.map(|folder| engine.with_file_name(folder).join(THIRD_PARTY_LICENCES));
    match paths.iter().find_map(|path| fs::read(path).ok()) {
        Some(text) => out.write(folder.join(THIRD_PARTY_LICENCES), text)?,
        None => log!(
            "warning: the licences of the engine's libraries must go with the game, and did not come with this \
             program. Export with a Rebote that `make dist` made, or run in its source:\n  tools/licences > {}",
            engine.with_file_name(THIRD_PARTY_LICENCES).display()
        ),
    }
    Ok(())
}

/// Rebote's own property list, with the game's values in place of those that name Rebote.
fn info_plist(game: &Standalone, program: &str) -> String {
    // An app's identifier can have no underscore, and its version only numbers.
    let identifier = format!("game.rebote.{}", game.system_name().replace('_', "."));
    let version = game.version.split(['-', '+']).next().unwrap_or_default();
    let values = [
        ("CFBundleName", game.name.as_str()),
        ("CFBundleIdentifier", &identifier),
        ("CFBundleExecutable", program),
        ("CFBundleVersion", version),
        ("CFBundleShortVersionString", version),
    ];
    let line = |line: &str| match values.iter().find(|(key, _)| line.contains(&format!("<key>{key}</key>"))) {
        Some((name, value)) => html! { "  " key { (name) } " " string { (value) } "\n" }.into_string(),
        None => format!("{line}\n"),
    };
    ENGINE_PLIST.lines().map(line).collect()
}

/// A macOS icon file that holds this PNG. `None` unless it is square, and of a size that such a file has.
fn icns_of(Icon { png, size }: &Icon) -> Option<Vec<u8>> {
    let kind = match size.to_array() {
        [128, 128] => b"ic07",
        [256, 256] => b"ic08",
        [512, 512] => b"ic09",
        [1024, 1024] => b"ic10",
        _ => return None,
    };
    // The file and its one entry each start with a tag, and a length that includes those 8 bytes.
    let length = |headers: usize| ((png.len() + 8 * headers) as u32).to_be_bytes();
    Some([&b"icns"[..], &length(2), kind, &length(1), png].concat())
}

/// The program's signature is for Rebote's app, and macOS calls any other app that has it damaged.
fn sign(app: &Path) {
    let signed = Command::new("/usr/bin/codesign").args(["--force", "--sign", "-"]).arg(app).output();
    if !signed.is_ok_and(|output| output.status.success()) {
        log!(
            "warning: the app could not be signed; run `codesign --force --sign -` on it before you share it"
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_gets_what_it_can_open() {
        let paths = |os| {
            let Layout { opened, program, game_files } = Layout::of(os, "Frost");
            [opened, program, game_files]
        };
        assert_eq!(paths(Os::Linux), ["Frost", "Frost", ""].map(PathBuf::from));
        assert_eq!(paths(Os::Windows), ["Frost.exe", "Frost.exe", ""].map(PathBuf::from));
        assert_eq!(
            paths(Os::Mac),
            ["Frost.app", "Frost.app/Contents/MacOS/Frost", "Frost.app/Contents/Resources"]
                .map(PathBuf::from)
        );
    }

    #[test]
    fn a_macos_app_has_the_games_name_as_text() {
        let [id, name, version, mode] = ["a_b", "A & <B>", "1.2.3-beta", "a_b:m"].map(str::to_owned);
        let game = Standalone { id, name, version, mode, packs: Vec::new(), folder: PathBuf::new() };
        let plist = info_plist(&game, "A B");
        for line in [
            "<key>CFBundleName</key> <string>A &amp; &lt;B&gt;</string>",
            "<key>CFBundleIdentifier</key> <string>game.rebote.rebote-game-a.b</string>",
            "<key>CFBundleExecutable</key> <string>A B</string>",
            "<key>CFBundleVersion</key> <string>1.2.3</string>",
        ] {
            assert!(plist.contains(line), "{plist}");
        }
        assert!(!plist.contains("Rebote") && !plist.contains('@'), "{plist}");
    }

    #[test]
    fn a_macos_icon_has_the_entry_that_rebotes_own_has_for_that_size() {
        let png = include_bytes!("../../../packaging/rebote-512.png");
        let icns = icns_of(&Icon { png: png[..].into(), size: glam::UVec2::splat(512) }).unwrap();
        assert_eq!(icns[..8], [*b"icns", (icns.len() as u32).to_be_bytes()].concat());
        assert_eq!(icns[8..16], [*b"ic09", (icns.len() as u32 - 8).to_be_bytes()].concat());
        assert!(icns.ends_with(png) && ENGINE_ICNS.windows(4).any(|tag| tag == b"ic09"));
    }
}
