//! Getting and updating packs from the Packs menu, against a server on loopback.

use std::fs;

use glam::UVec2;
use rebote::app::{Change, Opening, Request, Touch};
use rebote::pack::{Library, Source};
use rebote::render::{Gpu, Image};
use rebote::store::setting;
use rebote::ui::{PageLayout, Screen};

use crate::support::catalogue::{INDEX, Reply, Server, Site, pack_zip, snapshot, zip_path};
use crate::support::window::{SIZE, TestWindow};
use crate::support::{Cli, assert_contains, eventually, options};

const CAMPAIGN: &str = "base:campaign";
const NEEDS_STARS: &str = "description = 'Chase a comet.'\nauthors = ['Ana', 'Bo']\ndepends.stars = '1'";

/// A closed mode with a shut floor, in which X earns so many points.
fn chase(points: u32) -> String {
    format!(
        "game.mode('chase', {{ name = 'Comet chase', closed = true, stats = {{ floor = 1 }},
            next_level = function() return {{ left = 0, top = 0, bricks = '1' }} end }})
        game.action('earn', {{ name = 'Earn', keys = {{ 'x' }}, modes = {{ 'chase' }} }})
        game.rule('earn', {{ modes = {{ 'chase' }}, on = {{ action_pressed = function(ctx) ctx:add_score({points}) end }} }})"
    )
}

/// Comet 1.0.0 has a mode, and needs Stars.
fn first_site() -> Site {
    let script = chase(100);
    Site::of(&[("stars", "1.0.0", "")]).with(
        "comet",
        "1.0.0",
        NEEDS_STARS,
        &[("scripts/init.lua", script.as_bytes())],
    )
}

fn updated_site() -> Site {
    let script = chase(7);
    let site = first_site().with("stars", "1.2.0", "", &[]);
    site.with("comet", "1.1.0", NEEDS_STARS, &[("scripts/init.lua", script.as_bytes())])
}

impl Cli {
    fn with_catalogue(self, address: &str) -> Self {
        self.write_settings(format!("[player]\ncatalogues = ['{address}']\n"));
        self
    }

    fn with_zips_of(self, site: &Site) -> Self {
        for (listing, home) in site.listings.iter().map(|listing| (listing, self.home())) {
            let path = home.packs().join(format!("{}.zip", listing["id"].as_str().unwrap()));
            home.write(&path, &site.zips[listing["file"].as_str().unwrap()]).unwrap();
        }
        self
    }

    /// Each installed pack's id and version.
    fn versions(&self) -> String {
        let packs = Library::at(self.home().packs()).list().into_iter().map(|it| it.pack.unwrap().manifest);
        packs.map(|pack| format!("{} {}", pack.id, pack.version)).collect::<Vec<_>>().join(", ")
    }
}

/// A window on the list of the only catalogue's packs.
fn browse(cli: &Cli) -> TestWindow {
    let mut window = cli.title(CAMPAIGN);
    window.choose("Packs/Get more packs/127.0.0.1");
    window.wait_for_text("Night sky");
    window
}

fn shows(window: &TestWindow, parts: &[&str]) {
    let text = window.text();
    parts.iter().for_each(|part| assert_contains(&text, part));
}

#[test]
fn no_host_is_contacted_until_a_catalogue_is_opened() {
    let (added, site) = (Server::start(&first_site()), Server::start(&Site::default()));
    site.reply("game/catalogue/catalogue.json", Reply::Body(updated_site().index()));
    let cli = Cli::new().with_zips_of(&first_site());
    let (address, page) = (added.address(), site.address() + "game/index.html");
    cli.write_settings(format!("[player]\nsite = '{page}'\ncatalogues = ['{address}']\n"));
    let mut window = cli.title(CAMPAIGN);
    window.pass(1.0);
    window.choose("Packs");
    window.pass(1.0);
    window.choose("Get more packs");
    window.go_to("127.0.0.1", "down");
    window.pass(1.0);

    // Once the first request has been answered, any earlier one would be in a log too.
    window.choose("The game's site");
    window.wait_for_text("Update 1.0.0 → 1.1.0");
    assert_eq!(site.requests(), ["game/catalogue/catalogue.json"]);
    assert_eq!(added.requests(), [""; 0]);
    window.choose("Comet");
    window.pass(1.0);
    window.tap("escape escape");
    window.choose("All catalogues");
    window.wait_for_text("Update all");
    assert_eq!(
        (site.requests().len(), added.requests()),
        (2, vec![INDEX.to_owned()]),
        "a plan fetches no zip"
    );
}

#[test]
fn a_pack_is_installed_with_what_it_needs_and_is_one_step_from_being_played() {
    let (cli, server) = (Cli::new(), Server::start(&first_site()));
    let stars = zip_path("stars", "1.0.0");
    server.reply(&stars, Reply::Slow(first_site().zips[&stars].clone()));
    let mut window = cli.title(CAMPAIGN);
    window.choose("Packs/Get more packs/Add a catalogue");
    window.click(window.area_of("Paste").center());
    assert_eq!(window.take_requests(), [Request::Paste]);
    window.paste(&format!(" {}index.html\n", server.address()));
    window.tap("enter");
    window.wait_for_text("Night sky");
    assert_eq!(window.labels(), ["Comet 1.0.0", "Stars 1.0.0"]);
    shows(&window, &["Chase a comet.", "By Ana, Bo", "1\u{a0}KB"]);

    window.choose("Comet");
    shows(&window, &["Also installs Stars 1.0.0.", "From http://127.0.0.1"]);
    window.choose("Install");
    window.wait_for_text("Installed Comet 1.0.0, Stars 1.0.0");
    assert_eq!(cli.versions(), "comet 1.0.0, stars 1.0.0");
    window.tap("enter");
    assert_eq!((window.screen(), &*window.stage.session.options().mode), (Screen::Game, "comet:chase"));
    window.tap("x");
    assert_eq!(window.score(), 100);
    window.quit();

    let mut window = browse(&cli);
    assert_eq!(window.profile.settings.list(setting::CATALOGUES), [server.address()]);
    window.choose("Comet");
    shows(&window, &["You have the newest version.", "Comet chase"]);
}

#[test]
fn an_address_is_entered_by_pad_or_by_finger_and_can_be_corrected_and_removed() {
    const PHONE: UVec2 = UVec2::new(390, 844);
    let (cli, server) = (Cli::new(), Server::start(&first_site()));
    let mut window = cli.title(CAMPAIGN);
    window.choose("Packs/Get more packs/Add a catalogue");
    window.tap("pad_south pad_right pad_south pad_down pad_down pad_down pad_down pad_right pad_right pad_right pad_south");
    shows(&window, &["There is no folder “ab”", "ab▏"]);
    assert_eq!(window.profile.settings.list(setting::CATALOGUES), [""; 0]);
    window.tap("backspace backspace");

    window.profile.host.is_handheld = true;
    let address = server.address().replace("http://", "") + "x";
    for key in address.chars().map(String::from).chain(["Done".to_owned()]) {
        let row = window.labels().iter().position(|label| *label == key).unwrap();
        let at = PageLayout::of(&window.page().unwrap(), &rebote::app::Live::layout(&window, PHONE)).rows
            [row]
            .1
            .center();
        [Touch::Down, Touch::Up].into_iter().for_each(|touch| window.touch(1, touch, at, PHONE));
        window.advance(0.05, PHONE);
    }
    window.profile.host.is_handheld = false;
    window.wait_for_text("There is no catalogue at");
    window.choose("Change the address");
    window.tap("backspace backspace");
    window.type_text("/");
    window.tap("enter");
    window.wait_for_text("Night sky");
    assert_eq!(window.profile.settings.list(setting::CATALOGUES), [server.address()]);

    window.tap("escape");
    window.choose("Remove it");
    assert_eq!(window.profile.settings.list(setting::CATALOGUES).len(), 1, "it asks first");
    window.choose("Remove this catalogue?");
    assert_eq!(window.labels(), ["Add a catalogue"]);
    assert_eq!(cli.title(CAMPAIGN).profile.settings.list(setting::CATALOGUES), [""; 0]);
}

#[test]
fn updates_show_on_the_packs_page_and_a_save_goes_on_after_them() {
    let server = Server::start(&updated_site());
    let cli = Cli::new().with_catalogue(&server.address()).with_zips_of(&first_site());
    let mut window = cli.play("comet:chase");
    window.tap("x");
    window.quit();

    let mut window = browse(&cli);
    shows(&window, &["Update 1.0.0 → 1.1.0", "Update 1.0.0 → 1.2.0"]);
    window.tap("escape escape");
    assert_eq!(window.labels().iter().filter(|label| *label == "↳ Update").count(), 2);
    window.choose("Update all");
    shows(&window, &["Updates Stars 1.0.0 → 1.2.0, Comet 1.0.0 → 1.1.0."]);
    window.tap("enter");
    window.wait_for_text("Installed");
    assert_eq!(cli.versions(), "comet 1.1.0, stars 1.2.0");

    // The watcher reports the new zips too, in the order that the packs had.
    let sources = cli.program(options(CAMPAIGN), Opening::Title).sources;
    let edit = Change::Edited(sources.iter().map(Source::read).collect::<Result<_, _>>().unwrap());
    let mut renderer = window.assets.renderer(&Gpu::headless().unwrap(), Image::FORMAT).unwrap();
    window.apply(edit, &mut renderer);
    window.choose("Back");
    assert!(window.labels().contains(&"Comet 1.1.0".to_owned()));
    assert!(!window.text().contains("Update") && !window.text().contains("Reloaded"), "{}", window.text());

    window.tap("escape");
    window.choose("Saved games/Comet chase/Continue");
    assert_eq!((window.stage.session.options().mode.as_str(), window.score()), ("comet:chase", 100));
    assert_eq!(window.problems(), []);
}

#[test]
fn a_failed_update_says_why_leaves_the_packs_alone_and_can_be_tried_again() {
    let (site, path) = (updated_site(), zip_path("comet", "1.1.0"));
    let server = Server::start(&site);
    let cli = Cli::new().with_catalogue(&server.address()).with_zips_of(&first_site());
    let (before, zip) = (snapshot(&cli.home().packs()), site.zips[&path].clone());
    let mut window = browse(&cli);
    window.choose("Update all");
    for (reply, reason) in [
        (Reply::Cut(zip.clone()), "the connection was cut"),
        (Reply::Status(404), "there is no such file"),
        (Reply::Body(zip.iter().rev().copied().collect()), "its SHA-256 is not the catalogue's"),
        (Reply::Endless, "it is larger than the catalogue says"),
    ] {
        server.reply(&path, reply);
        window.tap("enter");
        window.wait_for_text(reason);
        shows(&window, &["Your packs are as they were."]);
        assert_eq!(window.labels(), ["Try again", "Back"]);
        assert_eq!(snapshot(&cli.home().packs()), before);
    }

    // The catalogue has moved on meanwhile, so the player is asked about its new version.
    server.publish(&site.with("comet", "1.3.0", NEEDS_STARS, &[]));
    window.tap("enter");
    window.wait_for_text("Comet 1.0.0 → 1.3.0");
    assert_eq!(snapshot(&cli.home().packs()), before);
    window.tap("enter");
    window.wait_for_text("Installed");
    assert_eq!(cli.versions(), "comet 1.3.0, stars 1.2.0");
}

#[test]
fn an_index_that_does_not_come_is_explained_in_the_players_language() {
    let server = Server::start(&first_site());
    let cli = Cli::new().with_catalogue(&server.address());
    let mut program = cli.program(options(CAMPAIGN), Opening::Title);
    program.language = Some("es".to_owned());
    let mut window = TestWindow::new(program);
    window.choose("Paquetes/Conseguir");
    let mut reasons = std::collections::BTreeSet::new();
    let index = first_site().index();
    for reply in
        [Reply::Status(404), Reply::Status(500), Reply::Cut(index.clone()), Reply::Body(b"{".to_vec())]
    {
        server.reply(INDEX, reply);
        window.tap("enter");
        window.wait_for_text("Reintentar");
        let reason = window.page().unwrap().lines[0].clone();
        assert!(
            reason.contains("127.0.0.1") && !reason.contains("catalogue ") && !reason.contains("ui-"),
            "{reason}"
        );
        assert!(reasons.insert(reason), "each has a reason of its own");
    }
    server.reply(INDEX, Reply::Slow(index));
    window.choose("Reintentar");
    window.wait_for_text("Night sky");
}

#[test]
fn a_download_shows_its_progress_over_a_moving_game_and_can_be_left_and_cancelled() {
    let noise: Vec<_> =
        (0..40_000u32).flat_map(|number| number.wrapping_mul(2_654_435_761).to_le_bytes()).collect();
    let site = first_site().with("big", "1.0.0", "", &[("README.md", &noise)]);
    let (server, path) = (Server::start(&site), zip_path("big", "1.0.0"));
    server.reply(&path, Reply::Stalled(site.zips[&path].clone()));
    let cli = Cli::new().with_catalogue(&server.address());
    let mut window = browse(&cli);
    window.choose("Big/Install");
    let length = site.zips[&path].len();
    window.wait_for_text(&format!(
        "{}\u{a0}KB of {}\u{a0}KB",
        (length / 2).div_ceil(1024),
        length.div_ceil(1024)
    ));
    let tick = window.stage.session.world().tick;
    window.set_focused(false);
    window.pass(0.5);
    assert!(window.stage.session.world().tick > tick && window.is_moving());

    window.choose("Go on in the background");
    assert!(["Installing… 49%", "Installing… 50%"].iter().any(|text| window.text().contains(text)));
    window.choose("Comet");
    shows(&window, &["Another installation is still under way.", "Downloading Big 1.0.0"]);
    window.choose("Cancel");
    eventually("the connection to close", || (server.open_connections() == 0).then_some(()));
    assert_eq!(cli.versions(), "");
    window.choose("Comet/Install");
    window.wait_for_text("Installed Comet");
}

#[test]
fn an_installation_waits_while_a_game_is_played() {
    let (site, path) = (first_site(), zip_path("stars", "1.0.0"));
    let server = Server::start(&site);
    server.reply(&path, Reply::Slow(site.zips[&path].clone()));
    let cli = Cli::new().with_catalogue(&server.address());
    let mut window = browse(&cli);
    window.choose("Comet");
    // No time passes between these keys, so nothing can have been installed by the last.
    for key in ["enter", "t", "enter"] {
        window.press(key, SIZE);
        window.release(key);
    }
    window.pass(2.0);
    assert_eq!((window.screen(), cli.versions()), (Screen::Game, String::new()));
    window.tap("escape t");
    window.wait_for_text("Installed Comet 1.0.0, Stars 1.0.0");
    window.choose("Choose a game");
    assert!(window.labels().contains(&"Comet chase".to_owned()));
}

#[test]
fn what_cannot_be_installed_says_why() {
    let site = Site::of(&[
        ("future", "1.0.0", "api = 2"),
        ("later", "1.0.0", "depends.base = '>=99'"),
        ("moon", "1.0.0", "conflicts.stars = '*'"),
    ]);
    let server = Server::start(&site.with("broken", "1.0.0", "", &[("scripts/init.lua", b"game.mode(")]));
    let cli = Cli::new().with_catalogue(&server.address()).with_zips_of(&first_site());
    let mut window = browse(&cli);
    assert_eq!(window.text().matches("Needs a newer Rebote").count(), 2);
    for (pack, reason) in [("Future", "made for a later Rebote"), ("Moon", "does not work with Stars")] {
        window.choose(pack);
        shows(&window, &[reason]);
        assert_eq!(window.labels(), ["Back"]);
        window.choose("Back");
    }
    assert_eq!(server.requests(), [INDEX]);
    window.choose("Broken/Install");
    window.wait_for_text("does not load");
    shows(&window, &["init.lua:2: unexpected symbol"]);
    assert_eq!(cli.versions(), "comet 1.0.0, stars 1.0.0");
}

#[test]
fn a_pack_gets_what_it_needs_from_another_catalogue_when_all_are_opened() {
    let (first, second) = (Site::of(&[("comet", "1.0.0", NEEDS_STARS)]), Site::of(&[("stars", "1.0.0", "")]));
    let servers = [first, second, Site::default()].each_ref().map(Server::start);
    servers[2].reply(INDEX, Reply::Status(500));
    let cli = Cli::new().with_catalogue(&servers.each_ref().map(Server::address).join("', '"));
    let mut window = browse(&cli);
    window.choose("Comet");
    shows(&window, &["no catalogue here has stars", "install it from “All catalogues”"]);
    window.choose("Back");
    window.tap("escape");
    window.choose("All catalogues");
    window.wait_for_text("HTTP 500");
    window.choose("Comet/Install");
    window.wait_for_text("Installed Comet 1.0.0, Stars 1.0.0");
}

#[test]
fn what_a_new_pack_needs_is_switched_on_but_an_update_leaves_a_pack_off() {
    let (cli, folder) = (Cli::new(), tempfile::tempdir().unwrap());
    first_site().with("moon", "2.0.0", "", &[]).write_to(folder.path());
    fs::create_dir_all(cli.home().packs()).unwrap();
    for id in ["moon", "stars"] {
        fs::write(cli.home().packs().join(format!("{id}.zip")), pack_zip(id, "1.0.0", "", &[])).unwrap();
    }
    let path = folder.path().display();
    cli.write_settings(format!(
        "[player]\ncatalogues = ['{path}']\npacks_off = ['comet', 'moon', 'stars']\n"
    ));
    let mut window = cli.title(CAMPAIGN);
    window.choose("Packs/Get more packs");
    window.tap("enter");
    window.wait_for_text("Night sky");
    window.choose("Comet/Install");
    window.wait_for_text("Comet chase");
    window.choose("Back/Moon/Update");
    window.wait_for_text("Switch it on");
    assert_eq!(window.profile.settings.list(setting::PACKS_OFF), ["moon"]);
    assert_eq!(cli.versions(), "comet 1.0.0, moon 2.0.0, stars 1.0.0");
}

#[test]
fn thousands_of_packs_are_paged_and_searched_and_their_texts_stay_short_and_plain() {
    let mut site = first_site();
    let copies = (0..3000).map(|number| {
        let mut listing = site.listings[0].clone();
        (listing["id"], listing["name"]) = (format!("p{number}").into(), format!("Pack {number:04}").into());
        listing
    });
    site.listings.extend(copies.collect::<Vec<_>>());
    let hostile = format!("A\u{e000}base:ui-quit\u{e001}\u{e002}\n\u{202e}\u{1b}[2J {}", "W".repeat(200_000));
    for key in ["name", "description", "license"] {
        site.listings[2][key] = hostile.clone().into();
    }
    site.listings[2]["authors"] = vec![hostile; 4].into();
    let server = Server::start(&site);
    let mut window = browse(&Cli::new().with_catalogue(&server.address()));
    shows(&window, &["1 of 61", "3,002 packs"]);

    window.tap("down");
    for key in ["down", "enter"] {
        window.tap(key);
        let text = window.text();
        assert_contains(&text, "Abase:ui-quit [2J WWW");
        assert!(
            text.len() < 2000 && !text.contains(['\u{202e}', '\u{1b}']) && !text.contains("Quit"),
            "{text}"
        );
    }
    window.tap("escape left");
    assert_eq!(window.labels()[2..], ["Pack 2999 1.0.0", "Stars 1.0.0"]);

    window.choose("Search");
    window.type_text("CHASE ana");
    window.tap("enter");
    assert_eq!(window.labels(), ["Search", "Comet 1.0.0"]);
    window.choose("Search");
    window.type_text("nothing");
    window.tap("enter");
    assert_eq!(window.labels(), ["Search", "No packs"]);
}
