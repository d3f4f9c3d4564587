//! Installing and updating packs from a catalogue, on the command line.

mod bad_packs;
mod bad_replies;

use std::fs;

use serde_json::json;

use crate::support::catalogue::{INDEX, Reply, Server, Site, pack_zip, snapshot, zip_path};
use crate::support::{Cli, assert_contains, finished};

/// A player with a home of their own, and a server that has a catalogue.
struct Player {
    cli: Cli,
    server: Server,
}

impl Player {
    fn with(site: &Site) -> Self {
        Self { cli: Cli::new(), server: Server::start(site) }
    }

    /// Runs a command on the server's catalogue, and returns its standard output.
    #[track_caller]
    fn run(&self, line: &str) -> String {
        self.cli.expect(0, &format!("{line} --from {}", self.server.address())).0
    }

    /// Runs a command that must fail with these words and change no file. Returns its standard error.
    #[track_caller]
    fn is_refused(&self, line: &str, words: &str) -> String {
        let before = snapshot(&self.cli.path("home"));
        let (_, error) = self.cli.expect(1, &format!("{line} --from {}", self.server.address()));
        assert_contains(&error, words);
        assert!(snapshot(&self.cli.path("home")) == before, "`{line}` changed the player's files");
        error
    }

    /// The packs that load, but for `base`, like "comet 1.0.0, stars 2.0.0".
    fn packs(&self) -> String {
        let listed = self.cli.json(0, "list --json").into_iter().skip(1).filter(|pack| pack["loads"] == true);
        let mut packs: Vec<_> = listed.map(|pack| format!("{} {}", pack["id"], pack["version"])).collect();
        packs.sort();
        packs.join(", ").replace('"', "")
    }

    fn put_in_library(&self, name: &str, bytes: &[u8]) {
        let path = self.cli.path("home/packs").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn add_catalogues(&self, addresses: &[String]) {
        fs::create_dir_all(self.cli.path("home")).unwrap();
        fs::write(self.cli.path("home/settings.toml"), format!("[player]\ncatalogues = {addresses:?}\n"))
            .unwrap();
    }
}

fn night_sky() -> Site {
    Site::of(&[
        ("comet", "1.0.0", "depends.stars = '>=2'\noptional.moon = '1'\ndescription = 'A tail of ice.'"),
        ("aurora", "1.0.0", "depends.stars = '1'"),
        ("stars", "1.0.0", ""),
        ("stars", "1.1.0", ""),
        ("stars", "2.0.0", ""),
        ("moon", "1.0.0", ""),
    ])
}

#[test]
fn a_pack_is_installed_with_what_it_needs_and_nothing_else() {
    let (site, stars) = (night_sky(), zip_path("stars", "2.0.0"));
    let player = Player::with(&site);
    player.server.reply(&stars, Reply::Slow(site.zips[&stars].clone()));
    assert_contains(&player.run("install comet"), "Installed `stars` 2.0.0 as ");
    assert_eq!(player.server.requests(), [INDEX, &stars, &zip_path("comet", "1.0.0")]);
    assert_eq!(player.packs(), "comet 1.0.0, stars 2.0.0");
    assert_eq!(snapshot(&player.cli.path("home")).into_values().nth(1).unwrap(), site.zips[&stars]);
    assert_eq!(player.run("install Comet"), "`comet` is installed already\n");
    player.is_refused("install comte", "no catalogue here has a pack `comte`; did you mean `comet`?");
}

#[test]
fn a_conflict_is_explained_before_any_zip_is_fetched_and_its_advice_works() {
    let player = Player::with(&night_sky());
    player.run("install aurora");
    let words =
        "Comet needs Stars 2 or later, but Aurora, which you have, needs Stars 1. Remove Aurora first";
    player.is_refused("install comet", words);
    assert_eq!(player.server.requests()[3..], [INDEX]);
    player.cli.expect(0, "remove aurora");
    assert_contains(&player.run("install comet"), "Updated `stars` from 1.1.0 to 2.0.0");
}

#[test]
fn a_version_can_be_named_and_only_that_goes_back() {
    let player = Player::with(&night_sky());
    player.run("install stars");
    player.is_refused("install aurora", "Aurora needs Stars 1, but you have Stars 2.0.0.");
    assert_eq!(player.run("install stars@1"), "Downgraded `stars` from 2.0.0 to 1.1.0\n");
    player.is_refused("install stars@1.0.5", "The versions are 2.0.0, 1.1.0, 1.0.0.");
    assert_contains(&player.cli.expect(2, "install stars@new --from .").1, "`new` is not a version");
}

#[test]
fn updates_are_listed_and_made_and_one_that_is_held_back_says_why() {
    let player = Player::with(&night_sky());
    player.run("install stars@1.0.0");
    player.run("install aurora");
    let reason = "Aurora, which you have, needs Stars 1. Remove Aurora first.";
    let listed = player.run("browse");
    for part in [
        "comet 1.0.0: Comet (",
        "  A tail of ice.\n",
        ", installed)",
        "you have 1.0.0 and can update to 1.1.0",
        reason,
    ] {
        assert_contains(&listed, part);
    }
    let stars = &player.cli.json(0, &format!("browse --json --from {}", player.server.address()))[3];
    let found = json!([stars["version"], stars["installed"], stars["update"], stars["held_back"]]);
    assert_eq!(found, json!(["2.0.0", "1.0.0", "1.1.0", reason]));

    let updated = player.run("update");
    assert_eq!(updated, format!("Updated `stars` from 1.0.0 to 1.1.0\nHeld back `stars` 2.0.0: {reason}\n"));
    player.is_refused("update stars", "nothing was changed");
    player.is_refused("update moon", "no pack `moon` is installed");
    player.server.publish(&night_sky().with("aurora", "2.0.0", "depends.stars = '2'", &[]));
    player.run("update stars");
    assert_eq!(player.packs(), "aurora 2.0.0, stars 2.0.0");
    assert_eq!(player.run("update"), "There is nothing to update\n");
}

#[test]
fn a_folder_that_was_put_in_by_hand_is_used_and_never_replaced() {
    let player = Player::with(&night_sky());
    player.put_in_library("mine/pack.toml", b"id = 'stars'\nname = 'Stars'\nversion = '1.0.0'\napi = 1");
    player.is_refused("install comet", "Stars 1.0.0 is a folder that was put in by hand");
    assert_contains(&player.run("update"), "Held back `stars` 2.0.0: Stars 1.0.0 is a folder");
    player.run("install aurora");
    assert_eq!(player.packs(), "aurora 1.0.0, stars 1.0.0");
}

#[test]
fn a_zip_under_another_name_is_replaced_and_another_pack_under_this_name_is_not() {
    let player = Player::with(&night_sky());
    player.put_in_library("stars (1).zip", &pack_zip("stars", "1.0.0", "", &[]));
    player.put_in_library("moon.zip", &pack_zip("dust", "1.0.0", "", &[]));
    player.is_refused("install moon", "this holds the pack `dust`");
    player.run("update");
    assert_eq!((&*player.packs(), snapshot(&player.cli.path("home")).len()), ("dust 1.0.0, stars 2.0.0", 2));
}

#[test]
fn the_players_own_catalogues_are_used_together_and_one_may_be_down() {
    let player = Player::with(&Site::of(&[("comet", "1.0.0", "depends.stars = '1'")]));
    Site::of(&[("stars", "1.0.0", "")]).write_to(&player.cli.path("site"));
    let (here, gone) = (player.server.address(), format!("{}gone", player.server.address()));
    player.add_catalogues(&[gone.clone(), here.clone(), player.cli.path("site").display().to_string()]);
    assert_contains(&player.cli.expect(0, "install comet").1, "warning: There is no catalogue at");
    assert_eq!(player.packs(), "comet 1.0.0, stars 1.0.0");
    player.cli.expect(1, &format!("browse --from {here} --from {gone}"));
}

#[test]
fn no_host_is_contacted_unless_a_command_asks_for_a_catalogue() {
    let player = Player::with(&night_sky());
    assert_contains(&player.cli.expect(2, "browse").1, "you have added no catalogue");
    assert_contains(&player.cli.expect(1, "install comet").1, "name one with --from SITE");
    player.add_catalogues(&[player.server.address()]);
    fs::write(player.cli.path("moon"), pack_zip("moon", "0.5.0", "", &[])).unwrap();
    for (status, line) in [(0, "install moon"), (1, "install comet.zip"), (0, "sim --ticks 1"), (0, "list")] {
        player.cli.expect(status, line);
    }
    assert_eq!((&*player.packs(), player.server.requests()), ("moon 0.5.0", vec![]));
}

#[test]
fn the_address_of_a_zip_gets_advice_and_is_not_fetched() {
    let player = Player::with(&night_sky());
    let (_, error) = player.cli.expect(1, &format!("install {}moon.zip", player.server.address()));
    assert_contains(&error, "download the zip first");
    assert!(player.server.requests().is_empty());
}

#[test]
fn a_catalogue_is_found_however_its_address_is_typed() {
    let player = Player::with(&night_sky());
    night_sky().write_to(&player.cli.path("my site"));
    let (address, expected) = (player.server.address(), player.run("browse"));
    let bare = address.trim_start_matches("http://").trim_end_matches('/');
    let page = url::Url::from_file_path(player.cli.path("my site/index.html")).unwrap();
    fs::write(player.cli.path("my site/index.html"), "").unwrap();
    let web = [format!(" {address}index.html#comet\n"), format!("{address}{INDEX}"), bare.to_owned()];
    let disk = ["my site".to_owned(), format!("my site/{INDEX}"), format!("{page}#comet")];
    for typed in web.into_iter().chain(disk) {
        let output = player.cli.command("browse --from").arg(&typed).output().unwrap();
        assert_eq!(finished(0, output).0, expected, "{typed}");
    }
    assert_contains(&player.cli.expect(1, "browse --from site").1, "There is no folder “site”");
    assert_contains(&player.cli.expect(1, "browse --from .").1, "There is no catalogue at");
    assert_contains(
        &player.cli.expect(1, &format!("browse --from ftp://{bare}")).1,
        "is not a catalogue's address",
    );
}

#[test]
fn a_password_is_sent_to_its_own_host_only_and_never_shown() {
    let (player, mirror) = (Player::with(&night_sky()), Server::start(&night_sky()));
    let (address, moon) = (player.server.address().replace("//", "//me:secret@"), zip_path("moon", "1.0.0"));
    player.server.reply(&moon, Reply::Redirect(mirror.address() + &moon));
    player.server.reply(&zip_path("stars", "2.0.0"), Reply::Status(401));
    for (status, line) in [(0, "browse --json"), (0, "install moon"), (1, "install stars")] {
        let (out, error) = player.cli.expect(status, &format!("{line} --from {address}"));
        assert!(!(out + &error).contains("secret"), "{line}");
    }
    assert_contains(&player.server.headers(), "Basic bWU6c2VjcmV0");
    assert_eq!((mirror.requests(), mirror.headers().contains("Basic")), (vec![moon], false));
}

#[test]
fn a_proxy_is_never_asked_for_this_machine() {
    let (player, proxy) = (Player::with(&night_sky()), Server::start(&Site::default()));
    let mut command = player.cli.command(&format!("install moon --from {}", player.server.address()));
    command
        .envs(["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY", "http_proxy"].map(|name| (name, proxy.address())));
    finished(0, command.env_remove("NO_PROXY").env_remove("no_proxy").output().unwrap());
    assert_eq!((player.server.requests().len(), proxy.requests().len()), (2, 0));
}

#[test]
fn a_listings_text_cannot_command_the_terminal_or_pose_as_a_message() {
    let mut site = Site::of(&[("comet", "1.0.0", "api = 2")]);
    let text = "\u{1b}[2J\nInstalled \u{e000}base:ui-play\u{e001}\u{e002}";
    (site.listings[0]["name"], site.listings[0]["description"]) = (text.into(), text.into());
    let player = Player::with(&site);
    let (listed, error) =
        (player.run("browse"), player.is_refused("install comet", "base:ui-play is made for"));
    assert_eq!((listed.lines().count(), error.lines().count()), (2, 1));
    assert!(!(listed + &error).contains('\u{1b}'));
}
