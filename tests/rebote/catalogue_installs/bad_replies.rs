//! Hosts that are slow, broken or wrong. Each failure must say why, and leave what was installed as it was.

use super::{Player, night_sky};
use crate::support::catalogue::{INDEX, Reply, Server, Site, zip_path};

const PAGE: &[u8] = b"\n<!DOCTYPE html><title>Sign in</title>";

/// A player with Stars 1, which installing Comet would update first.
fn with_old_stars(site: &Site) -> Player {
    let player = Player::with(site);
    player.run("install stars@1.0.0");
    player
}

#[test]
fn a_bad_reply_for_the_index_is_explained() {
    let (player, index) = (with_old_stars(&night_sky()), night_sky().index());
    for (reply, words) in [
        (Reply::Status(404), "There is no catalogue at http://127.0.0.1:"),
        (Reply::Status(403), "the host does not allow it (HTTP 403)"),
        (Reply::Status(503), "the host reported an error (HTTP 503)"),
        (Reply::Body(PAGE.into()), "sent a web page in place of a catalogue"),
        (Reply::Body(index[..index.len() / 2].into()), "this is not a catalogue's index"),
        (Reply::Body(Vec::new()), "is damaged"),
        (Reply::Body(br#"{ "format": 2 }"#.into()), "needs a later Rebote"),
        (Reply::Cut(index.clone()), "catalogue.json: the connection was cut"),
        (Reply::Claims(1 << 40), "has an index of over 8 MB"),
        (Reply::Endless, "has an index of over 8 MB"),
        (Reply::Redirect(INDEX.into()), "it is redirected too many times"),
        (Reply::Redirect("file:///catalogue.json".into()), "an address that is not secure"),
    ] {
        player.server.reply(INDEX, reply);
        player.is_refused("install comet", words);
    }
}

#[test]
fn a_bad_reply_for_the_last_zip_is_explained_and_the_first_is_not_installed() {
    let (site, path) = (night_sky(), zip_path("comet", "1.0.0"));
    let (player, zip) = (with_old_stars(&site), &site.zips[&path]);
    let mut changed = zip.clone();
    changed[60] ^= 1;
    for (reply, words) in [
        (Reply::Status(404), "comet-1.0.0.zip: there is no such file"),
        (Reply::Cut(zip.clone()), "comet-1.0.0.zip: the connection was cut"),
        (Reply::Body(zip[..100].into()), "comet-1.0.0.zip is smaller than the catalogue says"),
        (Reply::Body([zip, &b"!"[..]].concat()), "it is larger than the catalogue says"),
        (Reply::Claims(1 << 40), "it is larger than the catalogue says"),
        (Reply::Endless, "it is larger than the catalogue says"),
        (Reply::Body(changed), "its SHA-256 is not the catalogue's"),
        (Reply::Body(PAGE.into()), "is a web page, and not a pack"),
    ] {
        player.server.reply(&path, reply);
        player.is_refused("install comet", words);
    }
    player.server.reply(&path, Reply::Redirect("../moved.zip".into()));
    player.server.reply("moved.zip", Reply::Body(zip.clone()));
    player.run("install comet");
    assert_eq!(player.packs(), "comet 1.0.0, stars 2.0.0");
}

#[test]
fn a_host_that_says_nothing_stalls_or_trickles_is_given_up() {
    let (site, path) = (night_sky(), zip_path("comet", "1.0.0"));
    let player = with_old_stars(&site);
    // A busy machine can make any of the requests time out, so the words do not say which did.
    player.server.reply(&path, Reply::Stalled(site.zips[&path].clone()));
    player.is_refused("install comet --timeout 2", "the host took too long to answer");
    player.server.reply(INDEX, Reply::Silent);
    player.is_refused("install comet --timeout 1", "the host took too long to answer");
    player.server.reply(INDEX, Reply::Trickle);
    player.is_refused("install comet --timeout 4", "it was coming too slowly");
}

#[test]
fn a_host_that_does_not_speak_https_is_not_tried_without_it() {
    let (player, mirror) = (Player::with(&night_sky()), Server::start(&night_sky()));
    player.server.reply(INDEX, Reply::Redirect(mirror.address().replace("http:", "https:") + INDEX));
    player.is_refused("install moon --timeout 1", "Could not get");
    assert!(!mirror.requests().contains(&INDEX.to_owned()));
}
