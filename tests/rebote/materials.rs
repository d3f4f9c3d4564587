//! The art that a look puts in place of the bodies of bricks, and how large and bright it draws balls and sparks.

use std::sync::Arc;

use rebote::render::{Frame, Quad, Rgba};
use rebote::ui::Status;

use crate::look::{at_first_tick, staged};
use crate::support::window::SIZE;
use crate::support::{arena, scripted, start};

/// Long enough for every brick to arrive.
const SETTLED: u32 = 135;
/// A green body, with a blue stud for two hits or more.
const MATERIAL: &str = "{ art = { { color = '#00ff00', fill = 1 }, { color = '#0000ff', fill = 1, size = 0.2, hits = { 2, 9 } } } }";
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];

fn frame_after(declarations: &str, lua: &str, ticks: u32) -> Frame {
    staged(arena(&format!("{declarations} {}", at_first_tick(lua))), ticks).frame(SIZE, &Status::QUIET)
}

fn filled(quads: &[Quad], color: [u8; 3]) -> Vec<&Quad> {
    quads.iter().filter(|quad| quad.top == Rgba::srgb(color)).collect()
}

/// Takes the level's own bricks away, and then runs `lua`.
fn with_bricks(lua: &str) -> String {
    format!(
        "ctx:set_modifier('auto_clear', {{ mul = 0 }}) for _, brick in ipairs(ctx:all_bricks()) do ctx:remove(brick.id) end {lua}"
    )
}

#[test]
fn a_material_is_the_body_of_plain_gems_on_any_collider_and_is_cached() {
    let kinds = "game.brick('lettered', { glyph = 'A' }) game.brick('flat', { style = 'flat' })
        game.brick('peg', { collider = { shape = 'circle', radius = 11 } })";
    let lua = with_bricks(&format!(
        "ctx:set_look{{ bricks = {MATERIAL} }}
        for column, kind in ipairs{{ 'one_hit', 'two_hit', 'peg', 'unbreakable', 'lettered', 'flat', 'prize' }} do
            ctx:add_brick(kind, column, 3)
        end"
    ));
    let frame = frame_after(kinds, &lua, SETTLED);
    let bodies = filled(&frame.kept, GREEN);
    assert_eq!((bodies.len(), filled(&frame.kept, BLUE).len()), (3, 1));
    assert_eq!(bodies.iter().filter(|body| body.half_size == [11.0; 2] && body.radius == 11.0).count(), 1);
    assert!(filled(&frame.quads, GREEN).is_empty());
}

#[test]
fn a_new_material_shows_at_once_and_only_a_moving_one_is_drawn_in_each_frame() {
    let lua = with_bricks("ctx:add_brick('one_hit', 1, 3) ctx:add_brick('unbreakable', 2, 3)");
    let mut stage = staged(arena(&at_first_tick(&lua)), SETTLED);
    let mut after = |look: &str| {
        crate::seats::lua(&mut stage.session, &format!("ctx:set_look{{ {look} }}"));
        stage.frame(SIZE, &Status::QUIET)
    };
    assert!(filled(&after("").kept, GREEN).is_empty());
    let steel = after(&format!("unbreakable_bricks = {MATERIAL}"));
    assert_eq!(filled(&steel.kept, GREEN).len(), 1);
    assert!(Arc::ptr_eq(&steel.kept, &after(&format!("unbreakable_bricks = {MATERIAL}")).kept));
    let spinning = after("bricks = { art = { { color = '#0000ff', fill = 1, spin = 90 } } }");
    assert_eq!((filled(&spinning.kept, BLUE).len(), filled(&spinning.quads, BLUE).len()), (0, 1));
    assert!(after("bricks = false, unbreakable_bricks = false").kept.is_empty());
}

#[test]
fn pips_and_a_crack_go_over_a_material() {
    let lua = with_bricks(&format!(
        "ctx:set_look{{ bricks = {MATERIAL}, pips = {{ color = '#ff0000' }}, cracks = {{ color = '#ffff00' }} }}
        ctx:add_brick('three_hit', 1, 3) ctx:damage_brick(ctx:add_brick('two_hit', 2, 3), 1)"
    ));
    let frame = frame_after("", &lua, SETTLED);
    assert_eq!(filled(&frame.kept, [255, 0, 0]).len(), 3);
    assert!(!filled(&frame.kept, [255, 255, 0]).is_empty());
}

#[test]
fn a_pack_that_gives_the_paddle_a_sprite_does_not_get_a_worlds_art_over_it() {
    let has_art = |look: &str| {
        let lua = format!("ctx:set_look{{ {look} }} ctx:set_look{{ paddle = {MATERIAL} }}");
        let mut files = scripted(&at_first_tick(&lua));
        let sprite = std::fs::read("examples/packs/swarm/assets/sprites/ship.png").unwrap();
        files[1].contents.insert("assets/sprites/ship.png".to_owned(), sprite.into());
        let frame = staged(start(&files, "t:arena"), 1).frame(SIZE, &Status::QUIET);
        !filled(&frame.quads, GREEN).is_empty()
    };
    assert!(has_art("") && has_art("paddle = { sprite = 'ship' }") && !has_art("paddle_sprite = 'ship'"));
}

#[test]
fn a_look_draws_balls_larger_and_sparks_dimmer_without_changing_the_game() {
    let crowd = "for _ = 1, 300 do ctx:spawn_ball{ x = 400, y = 400, size = 0.3 } end";
    for lua in ["ctx:sparks{ x = 99, y = 99 }", crowd] {
        let [usual, changed] = ["", "ball = { scale = 2 }, sparks = { strength = 0.5 }"].map(|look| {
            let stage = staged(arena(&at_first_tick(&format!("ctx:set_look{{ {look} }} {lua}"))), 1);
            let frame = stage.frame(SIZE, &Status::QUIET);
            let radius =
                frame.dots.last().map_or_else(|| frame.quads.last().unwrap().half_size[0], |dot| dot.radius);
            (radius, frame.bursts.last().map(|burst| burst.color), stage.session.hash())
        });
        assert_eq!(changed, (2.0 * usual.0, usual.1.map(|color| color.lit(0.5)), usual.2));
    }
}
