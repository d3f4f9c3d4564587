//! The site that `rebote catalogue` writes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use glam::UVec2;
use rebote::pack::zip_up;
use rebote::render::{Image, Sprite};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::{Cli, assert_contains, finished};

const MODE: &str =
    "game.mode('run', { name = 'Run', next_level = function() return { bricks = '11111111111' } end })";
const INIT: &str = "scripts/init.lua";

/// Writes `zips/FILE`. `pack` is an id and a version, and `more` is the rest of the manifest.
fn add_zip(cli: &Cli, file: &str, pack: &str, more: &str, files: &[(&str, &[u8])]) {
    let (id, version) = pack.split_once(' ').unwrap();
    let manifest = format!("id = '{id}'\nversion = '{version}'\napi = 1\n{more}");
    let zip = zip_up([("pack.toml", manifest.as_bytes())].into_iter().chain(files.iter().copied())).unwrap();
    write(cli, &format!("zips/{file}"), zip);
}

fn write(cli: &Cli, path: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(cli.path(path).parent().unwrap()).unwrap();
    fs::write(cli.path(path), bytes).unwrap();
}

/// A folder with one zip, and a stand-in for the browser build in `web`.
fn with_one_pack() -> Cli {
    let cli = Cli::new();
    add_zip(&cli, "one.zip", "one 1.0.0", "", &[(INIT, MODE.as_bytes())]);
    for file in ["index.html", "service-worker.js", "0123/engine.bin", "catalogue/index.html"] {
        write(&cli, &format!("web/{file}"), file);
    }
    cli
}

/// Runs the command with no graphics adapter, which is quicker, and returns its standard error. It is run from a copy
/// of the program, since `make web` may have put a browser build beside the original.
#[track_caller]
fn catalogue(cli: &Cli, status: i32, line: &str) -> String {
    let (original, copy) = (cli.command(&format!("catalogue {line}")), cli.path(".bin/alone/rebote.exe"));
    if !copy.exists() {
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        let program = original.get_program();
        fs::hard_link(program, &copy).or_else(|_| fs::copy(program, &copy).map(drop)).unwrap();
    }
    let mut command = std::process::Command::new(copy);
    command.args(original.get_args()).current_dir(cli.0.path()).env("REBOTE_HOME", cli.path("home"));
    command.env("WGPU_BACKEND", if cfg!(target_os = "macos") { "dx12" } else { "metal" });
    // Another test's new process can hold the copy open for a moment.
    let output = crate::support::eventually("the program to start", || command.output().ok());
    finished(status, output).1
}

fn page(cli: &Cli, site: &str) -> String {
    fs::read_to_string(cli.path(site).join("index.html")).unwrap().replace("&amp;", "&")
}

/// The part of a page that is one pack's card.
fn card<'a>(page: &'a str, id: &str) -> &'a str {
    page.split_once(&format!("<article id=\"pack-{id}\"")).unwrap().1.split_once("</article>").unwrap().0
}

fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            files.extend(
                files_in(&entry.path()).into_iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes)),
            );
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

#[test]
fn the_index_lists_every_version_with_the_hash_of_its_unchanged_zip() {
    let cli = with_one_pack();
    let about =
        "name = 'Two'\ndescription = 'More.'\nauthors = ['A', 'B']\nlicense = 'MIT'\ndepends.one = '1'";
    add_zip(&cli, "My pack (2) #ñ.ZIP", "two 1.10.0+Mac", about, &[]);
    add_zip(&cli, "old.zip", "two 1.9.0", "", &[]);
    add_zip(&cli, "next.zip", "two 2.0.0-beta", "", &[]);
    for other in ["notes.txt", "work/pack.toml", "._old.zip"] {
        write(&cli, &format!("zips/{other}"), "");
    }
    let notes = catalogue(&cli, 0, "zips --out site --name Mine");
    assert_contains(&notes, "notes.txt is left out, as it is not a zip\n");
    assert_contains(&notes, "work is left out, as it is not a zip; `rebote pack` makes one");

    let site = files_in(&cli.path("site"));
    let index: Value = serde_json::from_slice(&site["catalogue.json"]).unwrap();
    let versions: Vec<_> =
        index["packs"].as_array().unwrap().iter().map(|listing| &listing["version"]).collect();
    assert_eq!(versions, ["1.0.0", "1.9.0", "1.10.0+Mac", "2.0.0-beta"]);
    let zip = fs::read(cli.path("zips/My pack (2) #ñ.ZIP")).unwrap();
    let sha256: String = Sha256::digest(&zip).iter().map(|byte| format!("{byte:02x}")).collect();
    let expected = json!({
        "id": "two", "name": "Two", "version": "1.10.0+Mac", "api": 1, "description": "More.", "authors": ["A", "B"],
        "license": "MIT", "depends": { "one": "^1" }, "optional": {}, "conflicts": {},
        "file": "packs/two-1.10.0.zip", "size": zip.len(), "sha256": sha256,
    });
    assert_eq!((&index["name"], &index["packs"][2]), (&json!("Mine"), &expected));
    assert_eq!(site["packs/two-1.10.0.zip"], zip);

    let page = page(&cli, "site");
    let parts =
        ["Two</bdi> <small>1.10.0+Mac", "More.", "A, B", "MIT", "#pack-one", "1\u{a0}KB", "2 other versions"];
    for part in parts.into_iter().chain(["packs/two-1.9.0.zip", "rebote install two --from"]) {
        assert_contains(card(&page, "two"), part);
    }
}

#[test]
fn a_play_link_carries_versions_that_load_together_and_names_the_mode() {
    let cli = with_one_pack();
    add_zip(&cli, "one-2.zip", "one 2.0.0", "", &[(INIT, MODE.as_bytes())]);
    add_zip(&cli, "lib.zip", "lib 1.0.0", "depends.one = '1'", &[]);
    add_zip(&cli, "top.zip", "top 1.0.0", "depends = { lib = '*', one = '*' }", &[(INIT, MODE.as_bytes())]);
    add_zip(&cli, "mod.zip", "mod 1.0.0", "", &[(INIT, b"game.patch('base:gauntlet', { lives = 9 })")]);
    add_zip(&cli, "drop.zip", "drop 1.0.0", "", &[(INIT, b"game.powerup('gift', { weight = 1 })")]);
    catalogue(&cli, 0, "zips --out site --web web");

    let page = page(&cli, "site");
    for (id, zips, mode) in [
        ("one", "one-2.0.0", "one:run"),
        ("top", "one-1.0.0 lib-1.0.0 top-1.0.0", "top:run"),
        ("lib", "one-1.0.0 lib-1.0.0", "one:run"),
        ("mod", "mod-1.0.0", "base:gauntlet"),
        ("drop", "drop-1.0.0", "base:campaign"),
    ] {
        let link = card(&page, id)
            .split_once("play\" href=\"play/index.html?")
            .unwrap()
            .1
            .split('"')
            .next()
            .unwrap();
        let mut expected: BTreeSet<_> =
            zips.split(' ').map(|zip| format!("pack=../packs/{zip}.zip")).collect();
        expected.extend([format!("mode={mode}"), "play".to_owned()]);
        assert_eq!(link.split('&').map(str::to_owned).collect::<BTreeSet<_>>(), expected);
    }
    let copied: Vec<_> = files_in(&cli.path("site/play")).into_keys().collect();
    assert_eq!(copied, ["0123/engine.bin", "index.html", "service-worker.js"]);
}

#[test]
fn the_game_installs_from_the_site() {
    let cli = with_one_pack();
    add_zip(&cli, "two.zip", "two 1.0.0", "depends.one = '1'", &[]);
    catalogue(&cli, 0, "zips --out site");
    cli.expect(0, "install two --from site");
    assert_contains(&cli.expect(0, "list").0, "one 1.0.0: one\n  mode one:run\ntwo 1.0.0");
}

#[test]
fn a_site_inside_the_browser_build_links_up_to_it() {
    let cli = with_one_pack();
    catalogue(&cli, 0, "zips --out web/mods/a&b#c --web web");
    assert!(!cli.path("web/mods/a&b#c/play").exists());
    let link = "\"../../index.html?pack=mods/a%26b%2523c/packs/one-1.0.0.zip&mode=one:run&play\"";
    assert_contains(&page(&cli, "web/mods/a&b#c"), link);

    catalogue(&cli, 0, "zips --out site --web web");
    catalogue(&cli, 0, "zips --out site --web site/play");
    assert_eq!(files_in(&cli.path("site/play")).len(), 3, "the other site is no part of the build");
}

#[test]
fn what_a_site_lacks_is_explained_by_the_command_and_on_the_page() {
    let cli = with_one_pack();
    let (warnings, text) = (catalogue(&cli, 0, "zips --out site"), page(&cli, "site"));
    assert_contains(&warnings, "no Play links, because no browser build came with this program");
    assert_contains(&warnings, "no pictures: no graphics adapter");
    assert_contains(&text, "made without Rebote's browser build");
    assert_contains(&text, "no graphics adapter");
    assert!(!text.contains("&play") && !text.contains("pictures/"));

    add_zip(&cli, "two.zip", "two 1.0.0", "depends = { far = '3', one = '2' }", &[]);
    add_zip(&cli, "three.zip", "three 1.0.0", "depends.two = '*'", &[]);
    let (warnings, text) = (catalogue(&cli, 0, "zips --out site --web web"), page(&cli, "site"));
    assert_eq!(
        warnings.matches("it needs far 3 and one 2, which no zip here provides").count(),
        2,
        "{warnings}"
    );
    for id in ["two", "three"] {
        assert_contains(card(&text, id), "not in this catalogue: <bdi>far 3, one 2");
        assert!(!card(&text, id).contains("&play"));
    }
    assert_contains(card(&text, "one"), "&play");
    assert_contains(&catalogue(&cli, 1, "zips --out site --web zips"), "this is not a browser build");
}

#[test]
fn pictures_are_small_and_the_same_zips_give_the_same_site() {
    let cli = with_one_pack();
    let cover =
        Image { size: UVec2::new(1600, 900), pixels: vec![[250, 0, 0]; 1600 * 900] }.to_png().unwrap();
    add_zip(&cli, "own.zip", "own 1.0.0", "", &[("Cover.png", &cover)]);
    add_zip(&cli, "one.zip", "one 1.0.0", "", &[(INIT, MODE.as_bytes()), ("cover.png", &cover[..60])]);
    assert_contains(&cli.expect(0, "catalogue zips --out a --web web").1, "one.zip/cover.png");
    fs::rename(cli.path("zips/one.zip"), cli.path("zips/z.zip")).unwrap();
    cli.write_settings("accessibility.text_size = 150\nplayer.language = 'es'");
    cli.expect(0, "catalogue zips --out b --web web");

    let site = files_in(&cli.path("a"));
    assert!(site == files_in(&cli.path("b")));
    let [drawn, own] = ["one", "own"].map(|id| {
        let path = format!("pictures/{id}-1.0.0.png");
        assert_contains(card(&page(&cli, "a"), id), &path);
        assert!(site[&path].len() < 200_000);
        Sprite::decode(&site[&path]).unwrap()
    });
    assert_eq!([drawn.size, own.size], [UVec2::new(800, 450); 2]);
    assert!(drawn.pixels.iter().collect::<BTreeSet<_>>().len() > 100);
    assert!(own.pixels.iter().all(|&[red, green, ..]| red > 240 && green < 10));
}

#[test]
fn a_pack_s_text_stays_text() {
    let (cli, evil) =
        (with_one_pack(), "</title></style><script>alert(1)</script>\" onload=\"x\u{202e}\u{1b}[2J");
    let text = json!(evil).to_string();
    let about = format!(
        "name = {text}\ndescription = {text}\nauthors = [{text}]\nlicense = {text}\noptional.{text} = '1'"
    );
    let mode = MODE.replace("'Run'", "'<script>alert(1)</script>'");
    let file = if cfg!(unix) { "<script>\u{1b}[2J\n'.zip" } else { "'&.zip" };
    add_zip(&cli, file, "evil 1.0.0", &about, &[(INIT, mode.as_bytes())]);
    add_zip(&cli, &format!("2{file}"), "needy 1.0.0", &format!("depends.{text} = '1'"), &[]);
    add_zip(&cli, "long.zip", "long 1.0.0", &format!("name = '{}'", "ñ".repeat(9000)), &[]);
    let warnings = catalogue(&cli, 0, "zips --out site --web web --name <script>");
    assert!(!warnings.contains(['\u{1b}', '\u{202e}']), "{warnings}");

    let page = fs::read_to_string(cli.path("site/index.html")).unwrap();
    assert_eq!(card(&page, "evil").matches("&lt;script&gt;alert(1)").count(), 6);
    assert_eq!(["<script", "</title", "</style"].map(|tag| page.matches(tag).count()), [1; 3]);
    assert!(!page.contains(['\u{1b}', '\u{202e}']) && !page.contains("\" onload") && !page.contains("://"));
    assert!(card(&page, "long").len() < 2000);
    assert_contains(&page, "default-src 'none'; img-src 'self'; style-src 'sha256-");
}

#[test]
fn the_page_can_be_in_spanish() {
    let cli = with_one_pack();
    let words = "pack-description = Corre mucho.\nrun = Carrera";
    let files = [(INIT, MODE.as_bytes()), ("assets/locale/es.ftl", words.as_bytes())];
    add_zip(&cli, "one.zip", "one 1.0.0", "description = 'Run far.'", &files);
    catalogue(&cli, 0, "zips --out site --web web --language es-MX");
    for part in
        ["lang=\"es\"", "Jugar en el navegador", "Paquetes → Conseguir más", "Corre mucho.", "Carrera"]
    {
        assert_contains(&page(&cli, "site"), part);
    }
}

#[test]
fn a_bad_zip_is_an_error_that_leaves_the_last_site_as_it_was() {
    let cli = with_one_pack();
    catalogue(&cli, 0, "zips --out site");
    let before = files_in(&cli.path("site"));
    let long = format!("description = '{}'", "a".repeat(40_000));
    for (pack, more, script, cause) in [
        ("one 1.0.0", "", "", "`one` 1.0.0 is also in zips"),
        ("one 1.0.0+again", "", "", "is also in zips"),
        ("base 1.0.0", "", "", "`base` is built into the game"),
        ("two 1.0.0", "", "\nerror('oh no')", "z.zip/scripts/init.lua:2"),
        ("two 1.0.0", "depends.base = '9'", "", "needs Rebote 9"),
        ("two 1.0.0", "depends.one = '1'\nconflicts.one = '*'", "", "z.zip"),
        ("two 1.0.0", "depends.two = '1'", "", "a cycle of dependencies"),
        ("two 1.0.0", "colour = 1", "", "z.zip/pack.toml:4"),
        ("two 1.0.0", &long, "", "32 KB at most"),
        (&format!("two 1.0.0-{}", "a".repeat(300)), "", "", "64 characters at most"),
    ] {
        add_zip(&cli, "z.zip", pack, more, &[(INIT, script.as_bytes())]);
        assert_contains(&catalogue(&cli, 1, "zips --out site"), cause);
    }
    write(&cli, "zips/y.zip", &before["packs/one-1.0.0.zip"][..100]);
    fs::File::create(cli.path("zips/z.zip")).unwrap().set_len(101 << 20).unwrap();
    let errors = catalogue(&cli, 1, "zips --out new/site");
    for cause in ["y.zip", "or it is damaged", "z.zip", "the limit is 100 MB"] {
        assert_contains(&errors, cause);
    }
    for (folder, cause) in
        [("web", "there is no zip here"), ("no", "cannot be read"), ("zips/y.zip", "is a file")]
    {
        assert_contains(&catalogue(&cli, 1, &format!("{folder} --out site")), cause);
    }
    assert!(files_in(&cli.path("site")) == before);
    let names =
        fs::read_dir(cli.0.path()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert_eq!(BTreeSet::from_iter(names), [".bin", "site", "web", "zips"].map(str::to_owned).into());
}

#[test]
fn writing_again_replaces_only_what_the_command_wrote() {
    let cli = with_one_pack();
    add_zip(&cli, "two.zip", "two 1.0.0", "", &[]);
    let own = ["CNAME", ".git/HEAD", "packs/mine.zip"];
    own.iter().for_each(|file| write(&cli, &format!("site/{file}"), "mine"));
    catalogue(&cli, 0, "zips --out site --web web");

    // git changes line endings on Windows, and a killed run leaves its draft.
    let page = fs::read_to_string(cli.path("site/index.html")).unwrap();
    write(&cli, "site/index.html", page.replace('\n', "\r\n"));
    ["lock", "new/a"].iter().for_each(|file| write(&cli, &format!("site/.rebote-draft-a/{file}"), ""));
    write(&cli, "site/play/index.html", "mine");
    fs::remove_file(cli.path("zips/two.zip")).unwrap();
    catalogue(&cli, 0, "zips --out site");
    let (mine, written): (BTreeMap<_, _>, BTreeMap<_, _>) =
        files_in(&cli.path("site")).into_iter().partition(|(_, bytes)| bytes == b"mine");
    assert_eq!(Vec::from_iter(mine.keys()), [".git/HEAD", "CNAME", "packs/mine.zip", "play/index.html"]);
    catalogue(&cli, 0, "zips --out fresh");
    assert!(written == files_in(&cli.path("fresh")) && !cli.path("site/play/0123").exists());

    write(&cli, "site/index.html", "edited");
    add_zip(&cli, "two.zip", "two 1.0.0", "", &[]);
    let before = files_in(&cli.path("site"));
    assert_contains(&catalogue(&cli, 1, "zips --out site"), "or it has been changed since");
    assert!(files_in(&cli.path("site")) == before);
}

#[test]
fn a_record_from_elsewhere_cannot_remove_files_outside_the_site() {
    let cli = with_one_pack();
    catalogue(&cli, 0, "zips --out site");
    let path = "site/.rebote-output-catalogue.json";
    let mut record: Value = serde_json::from_slice(&fs::read(cli.path(path)).unwrap()).unwrap();
    fs::copy(cli.path("site/rebote.svg"), cli.path("mine.svg")).unwrap();
    for name in ["../mine.svg", cli.path("mine.svg").to_str().unwrap()] {
        record["files"][name] = record["files"]["rebote.svg"].clone();
    }
    write(&cli, path, record.to_string());
    catalogue(&cli, 0, "zips --out site");
    assert!(cli.path("mine.svg").exists());
}

#[test]
fn a_site_can_be_beside_or_around_its_zips_but_cannot_write_among_them() {
    let cli = with_one_pack();
    for out in ["zips/site", "zips/site", ".", "."] {
        catalogue(&cli, 0, &format!("zips --out {out}"));
    }
    for line in ["zips --out zips", "zips --out new/../zips/", "packs --out .", "zips --out web --web web"] {
        assert_contains(&catalogue(&cli, 1, line), "reads from here, so nothing was written");
    }
    assert_contains(&catalogue(&cli, 1, "zips --out zips/one.zip"), "this is a file");
}
