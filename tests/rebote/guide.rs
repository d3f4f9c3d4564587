//! The guide that opens from a game lists what that game's mode has, each with its picture.

use std::collections::BTreeSet;

use glam::Vec2;
use rebote::session::{Options, Session};
use rebote::ui::Screen;

use crate::support::window::{SIZE, TestWindow};
use crate::support::{Cli, base, options};

fn open_guide(cli: &Cli, mode: &str) -> TestWindow {
    let mut window = cli.play(mode);
    let is_spanish = window.language() == "es";
    if window.screen() == Screen::Join {
        window.tap("a enter");
        window.choose(if is_spanish { "Empezar" } else { "Start" });
    }
    window.tap("escape");
    assert_eq!(window.screen(), Screen::Pause);
    window.choose(if is_spanish { "Guía" } else { "Guide" });
    window
}

/// The entries of each chapter.
fn chapters(window: &mut TestWindow) -> Vec<Vec<String>> {
    let mut chapters = Vec::new();
    while !chapters.contains(&window.labels()[1..].to_vec()) {
        chapters.push(window.labels()[1..].to_vec());
        window.tap("right");
    }
    chapters
}

#[track_caller]
fn assert_lists(cli: &Cli, mode: &str, listed: &[&str], left_out: &[&str]) {
    let entries = chapters(&mut open_guide(cli, mode)).concat();
    let has = |name: &&str| entries.iter().any(|entry| entry == name);
    assert!(listed.iter().all(has) && !left_out.iter().any(has), "{mode}: {entries:?}");
}

#[test]
fn it_has_only_the_mode_s_own_entries() {
    let cli = Cli::new();
    assert_lists(
        &cli,
        "gauntlet",
        &["Exit", "Dividend", "Oyster", "Jelly", "Nautilus"],
        &["Horse", "Gold shower"],
    );
    assert_lists(
        &cli,
        "campaign",
        &["Laser", "Thunder", "Sprout", "Jelly", "Nautilus"],
        &["Dividend", "Tile", "Slab"],
    );
    assert_lists(&cli, "lbreakout", &["Gold shower", "Metal"], &["Oyster", "Jelly"]);
    assert_eq!(chapters(&mut open_guide(&cli, "turtle")), [["Slab"], ["Thunder"]]);
    assert_eq!(chapters(&mut open_guide(&cli, "combo")).concat().len(), 3);
    assert_lists(&cli, "diario", &["Thunder"], &["Laser"]);
}

#[test]
fn no_mode_has_two_entries_of_one_name_in_a_chapter_in_either_language() {
    let cli = Cli::new();
    let rules = cli.title("campaign").stage.session.game().rules.clone();
    for language in ["en", "es"] {
        cli.write_settings(format!("player.language = '{language}'"));
        for mode in rules.modes() {
            for entries in chapters(&mut open_guide(&cli, &mode.id)) {
                assert_eq!(BTreeSet::from_iter(&entries).len(), entries.len(), "{}: {entries:?}", mode.id);
            }
        }
    }
}

#[test]
fn a_pack_s_things_are_listed_where_its_scripts_can_place_them() {
    let things = "game.brick('zinc', { name = 'Zinc' }) game.brick('tin', { name = 'Tin' })
        game.actor('imp', { name = 'Imp', description = 'Small.' })";
    let cli = Cli::new().with(things);
    assert_lists(&cli, "arena", &["Zinc", "Tin", "Imp"], &["Oyster", "Laser"]);
    assert_lists(&cli, "campaign", &["Oyster"], &["Zinc", "Imp"]);

    let cli = cli.with(&format!(
        "{things} game.rule('everywhere', {{}})
        game.mode('arena', {{ closed = true, levels = {{ 'shallows/sunrise' }}, guide = {{ 'tin', 'laser' }} }})"
    ));
    assert_lists(&cli, "arena", &["Tin", "Laser"], &["Zinc", "Imp"]);
    assert_lists(&cli, "gauntlet", &["Zinc", "Imp"], &["Tin"]);
}

#[test]
fn it_has_every_brick_that_the_gauntlet_generates() {
    let entries = chapters(&mut open_guide(&Cli::new(), "gauntlet")).concat();
    // With the paddle named, no screen comes before the level.
    let named =
        Options { settings: [("paddle".to_owned(), "striker".to_owned())].into(), ..options("gauntlet") };
    let mut session = Session::start(&[base()], &named).unwrap();
    for (seed, level) in (1..=6).flat_map(|seed| (1..=15).map(move |level| (seed, level))) {
        session = session.start_another(&Options { seed, level, ..named.clone() }).unwrap();
        let game = session.game();
        assert_eq!(game.world.level, level);
        for brick in &game.world.plan.bricks {
            let kind = game.rules.definition(&brick.kind).unwrap();
            let name = game.rules.translations.localise(&kind.name, "en");
            assert!(kind.description.is_empty() || entries.contains(&name), "{name}, on level {level}");
        }
    }
}

#[test]
fn each_entry_has_a_picture_above_its_name() {
    let mut window = open_guide(&Cli::new(), "campaign");
    for _chapter in 0..3 {
        let frame = window.frame(SIZE);
        let quads: Vec<_> = frame.layers.iter().flat_map(|layer| &layer.quads).collect();
        for (row, area) in &window.places().rows[1..] {
            let is_picture = |center: Vec2| area.contains(center) && center.y < area.at(0.0, 0.45).y;
            assert!(quads.iter().any(|quad| is_picture(quad.center.into())), "{}", window.labels()[*row]);
        }
        window.tap("right");
    }
}
