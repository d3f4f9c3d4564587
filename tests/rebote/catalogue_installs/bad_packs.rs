//! Zips that arrive whole but must not be installed, and a library that cannot take them.

use std::fs;

use super::{Player, night_sky};
use crate::support::assert_contains;
use crate::support::catalogue::{Site, pack_zip};

#[test]
fn a_zip_that_is_not_what_its_listing_says_is_refused() {
    let player = Player::with(&Site::default());
    for (held, key, listed) in [
        (("moon", "1.0.0", ""), "id", "comet".into()),
        (("comet", "0.9.0", ""), "version", "1.0.0".into()),
        (("comet", "1.0.0", "conflicts.stars = '*'"), "conflicts", serde_json::json!({})),
    ] {
        let mut site = Site::of(&[held]);
        site.listings[0][key] = listed;
        player.server.publish(&site);
        let error = player.is_refused("install comet", "is not the pack that the catalogue says");
        assert_contains(&error, &format!("whose `{key}` differs"));
    }
}

#[test]
fn a_listing_cannot_lead_out_of_its_catalogue() {
    let mut site = Site::of(&[("comet", "1.0.0", "")]);
    site.listings[0]["file"] = "../comet.zip".into();
    let player = Player::with(&site);
    player.is_refused("install comet", "must be a plain path inside the catalogue");
    assert_eq!(player.server.requests().len(), 1);
}

#[test]
fn packs_that_do_not_load_are_refused_with_the_file_and_the_line() {
    let deep = b"local function f() ('a'):gsub('a', f) end\nf()";
    let site = night_sky()
        .with("typo", "1.0.0", "depends.stars = '*'", &[("scripts/init.lua", b"\ngame.brik('a', {})")])
        .with("deep", "1.0.0", "", &[("scripts/init.lua", deep)])
        .with("blank", "1.0.0", "", &[("assets/sprites/a.png", b"no picture")])
        .with("hen", "1.0.0", "depends.egg = '*'", &[])
        .with("egg", "1.0.0", "depends.hen = '*'", &[]);
    let player = Player::with(&site);
    for (id, words) in [("typo", "init.lua:2"), ("deep", "init.lua:1"), ("blank", "a.png"), ("hen", "cycle")]
    {
        assert_contains(
            &player.is_refused(&format!("install {id}"), "does not load, so nothing was installed"),
            words,
        );
    }
}

#[test]
fn an_update_that_would_break_another_packs_script_is_refused() {
    let site = Site::default()
        .with("stars", "1.0.0", "", &[("scripts/init.lua", b"game.brick('star', {})")])
        .with("stars", "1.1.0", "", &[])
        .with(
            "aurora",
            "1.0.0",
            "depends.stars = '1'",
            &[("scripts/init.lua", b"game.brick('a', { extends = 'stars:star' })")],
        )
        .with("moon", "1.0.0", "", &[]);
    let player = Player::with(&site);
    player.put_in_library(
        "broken.zip",
        &pack_zip("broken", "1.0.0", "", &[("scripts/init.lua", b"error('no')")]),
    );
    player.run("install stars@1.0.0");
    player.run("install aurora");
    let error = player.is_refused("update", "Aurora, which you have, would stop working");
    assert!(error.contains("stars:star") && !error.contains("broken.zip"), "{error}");
}

#[test]
fn a_failed_write_of_the_second_of_three_packs_undoes_the_first() {
    let chain = [
        ("comet", "1.0.0", "depends.moon = '2'"),
        ("moon", "2.0.0", "depends.stars = '2'"),
        ("stars", "2.0.0", ""),
    ];
    for stars_was in [None, Some("stars.zip"), Some("stars-1.zip")] {
        let player = Player::with(&Site::of(&chain));
        if let Some(name) = stars_was {
            player.put_in_library(name, &pack_zip("stars", "1.0.0", "", &[]));
        }
        player.put_in_library("moon.zip", &pack_zip("moon", "1.0.0", "", &[]));
        let moon = player.cli.path("home/packs/moon.zip");
        let writable = fs::metadata(&moon).unwrap().permissions();
        let mut read_only = writable.clone();
        read_only.set_readonly(true);
        fs::set_permissions(&moon, read_only).unwrap();
        let error = player.is_refused("install comet", "could not be stored, so nothing was installed");
        assert_contains(&error, "moon.zip");

        fs::set_permissions(&moon, writable).unwrap();
        player.run("install comet");
        assert_eq!(fs::read_dir(player.cli.path("home/packs")).unwrap().count(), 3);
    }
}
