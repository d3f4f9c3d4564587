//! How prominent the items of the HUD are, and that a full HUD fits.

use glam::UVec2;
use rebote::app::Stage;
use rebote::render::{Fonts, Label};
use rebote::session::Snapshot;
use rebote::ui::Status;
use serde_json::json;

use crate::look::{at_first_tick, staged};
use crate::screens::faults;
use crate::support::seats::{seats_packs, start_seats};
use crate::support::{arena, assert_contains, first_problem, scripted};

const WINDOW: UVec2 = UVec2::new(1280, 720);
const ITEMS: &str = "ctx:hud('Seed', 'small', { prominence = 'minor' })
    ctx:hud('Combo', 'usual', '#ff0000')
    ctx:hud('Clock', 'large', { prominence = 'major' })
    ctx:hud('Boss', '50%', { prominence = 'bar', title = 'Kraken', segments = 3, color = '#00ff00' }, 0.5)";

/// As much as a Gauntlet has at once.
pub const FULL_HUD: &str = "for n = 1, 4 do ctx:hud('Heading ' .. n, 1230 + n, nil, 0.5) end
    for n = 5, 7 do ctx:hud('Small ' .. n, 1230 + n, { prominence = 'minor' }) end
    ctx:hud('Boss', 1238, { prominence = 'bar', title = 'The Ringmaster', segments = 3 }, 0.5)";

fn label(stage: &Stage, text: &str) -> Option<Label> {
    let layers = stage.frame(WINDOW, &Status::QUIET).layers;
    layers.into_iter().flat_map(|layer| layer.labels).find(|label| label.text == text)
}

#[test]
fn items_are_sized_and_ordered_by_prominence() {
    let stage = staged(arena(&at_first_tick(ITEMS)), 1);
    let [score, large, usual, small] =
        ["0", "large", "usual", "small"].map(|text| label(&stage, text).unwrap());
    assert!(score.size == large.size && large.size > usual.size && usual.size > small.size);
    assert!([&score, &large, &usual, &small].is_sorted_by_key(|label| label.at.y));
}

#[test]
fn a_bar_has_its_title_and_its_segments_at_the_top_of_the_field() {
    let stage = staged(arena(&at_first_tick(ITEMS)), 1);
    let (title, value) = (label(&stage, "Kraken").unwrap(), label(&stage, "50%").unwrap());
    assert!(label(&stage, "Boss").is_none());
    assert!(title.at.y < 40.0 && title.at.x < 400.0 && value.at.x > 880.0);
    let quads = stage.frame(WINDOW, &Status::QUIET).layers.into_iter().flat_map(|layer| layer.quads);
    let widths = Vec::from_iter(quads.filter(|quad| quad.half_size[1] == 7.0).map(|quad| quad.half_size[0]));
    // Each segment is a track, and then as much of it as is filled.
    assert_eq!(Vec::from_iter(widths.iter().map(|width| width / widths[0])), [1.0, 1.0, 1.0, 0.5, 1.0]);
}

#[test]
fn a_third_bar_is_an_ordinary_item() {
    let stage = staged(
        arena(&at_first_tick("for n = 1, 3 do ctx:hud('Bar ' .. n, n, { prominence = 'bar' }, 1) end")),
        1,
    );
    let is_on_field = |text| label(&stage, text).unwrap().at.x > 200.0;
    assert_eq!(["Bar 1", "Bar 2", "Bar 3"].map(is_on_field), [true, true, false]);
}

#[test]
fn a_snapshot_keeps_an_items_options_and_is_refused_if_they_are_wild() {
    let mut stage = staged(arena(&at_first_tick(ITEMS)), 1);
    let before = format!("{:?}", stage.session.world().hud);
    let mut stored = serde_json::to_value(stage.session.snapshot().unwrap()).unwrap();
    stage.session.restore(Snapshot::from_json(stored.to_string().as_bytes()).unwrap()).unwrap();
    assert_eq!(format!("{:?}", stage.session.world().hud), before);
    *stored.pointer_mut("/world/hud/3/segments").unwrap() = json!(1_000_000);
    assert!(Snapshot::from_json(stored.to_string().as_bytes()).is_err());
}

#[test]
fn a_mistake_in_an_items_options_is_named() {
    for (options, message) in [("prominence = 'huge'", "prominence"), ("segments = 21", "segments")] {
        let script = at_first_tick(&format!("ctx:hud('A', 1, {{ {options} }})"));
        assert_contains(&first_problem(&scripted(&script), "t:arena").to_string(), message);
    }
}

#[test]
fn a_full_hud_fits_alone_and_for_two() {
    let mut fonts = Fonts::default();
    let script = format!(
        "game.rule('r', {{ modes = {{ 'duel' }}, on = {{ level_started = function(ctx) {FULL_HUD} end }} }})"
    );
    for session in [arena(&at_first_tick(FULL_HUD)), start_seats(&seats_packs(&script), "t:duel", 2, 1)] {
        let stage = staged(session, 1);
        for size in [WINDOW, UVec2::new(1024, 768)] {
            let frame = stage.frame(size, &Status::QUIET);
            assert_eq!(faults(&mut fonts, &frame, size, 8.0), [""; 0]);
            let labels = || frame.layers.iter().flat_map(|layer| &layer.labels);
            assert_eq!(labels().filter(|label| label.text.starts_with("1,23")).count(), 8, "{size}");
        }
    }
}
