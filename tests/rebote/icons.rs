//! Icons, and the polygons, arcs and lines that they are built from.

use glam::UVec2;
use rebote::render::{Frame, Quad};
use rebote::scene::Scene;
use rebote::session::Session;
use rebote::ui::{Status, compose};

use crate::drawing::Camera;
use crate::support::{assert_contains, check_in_lua, first_problem, scripted};

/// A power-up whose icon is a red line, a quarter as thick as the icon is wide.
const LINED: &str = "game.powerup('p', { glyph = 'Qq', duration = 9, art = {
    { shape = 'line', points = { { -0.25, 0 }, { 0.25, 0 } }, stroke = 6, color = '#ff0000', fill = 1 } } })";

fn frame_of(session: &Session) -> Frame {
    compose(&session.game(), &Scene::default(), 1.0, UVec2::new(1280, 720), &Status::QUIET)
}

fn shows_text(frame: &Frame, text: &str) -> bool {
    frame.layers.iter().flat_map(|layer| &layer.labels).any(|label| label.text == text)
}

fn red_quads(frame: &Frame) -> Vec<&Quad> {
    let all = frame.quads.iter().chain(frame.layers.iter().flat_map(|layer| &layer.quads));
    all.filter(|quad| quad.top.0[0] > 0.1 && quad.top.0[1..3] == [0.0; 2]).collect()
}

#[test]
fn every_capsule_perk_paddle_and_medal_has_an_icon_of_its_own() {
    // The classics keep the letters of the games that they pay homage to.
    check_in_lua(
        "local CLASSICS = { ['base:lbreakout'] = true, ['base:turtle_plus'] = true, ['base:diario'] = true }
        local function written(value)
            if type(value) ~= 'table' then return tostring(value) end
            local words = {}
            for key, inner in pairs(value) do words[#words + 1] = key .. '=' .. written(inner) end
            return '{' .. table.concat(words, ',') .. '}'
        end
        local owners, count = {}, 0
        for _, kind in ipairs({ 'powerup', 'medal' }) do
            for _, id in ipairs(game.list(kind, 'base')) do
                local own = game.definition(id, kind)
                if not CLASSICS[own.modes and own.modes[1]] then
                    assert(#own.art > 0, id .. ' has no icon')
                    local icon = written(own.art)
                    assert(not owners[icon], id .. ' has the icon of ' .. tostring(owners[icon]))
                    owners[icon], count = id, count + 1
                end
            end
        end
        assert(count > 150, count)",
        "",
    );
}

#[test]
fn an_icon_takes_the_place_of_the_glyph_everywhere_and_its_strokes_grow_with_it() {
    let mut thicknesses = Vec::new();
    for body in [
        "ctx:drop('p', 400, 300)",
        "ctx:grant('p')",
        "ctx:offer({ title = 'Pick', cards = { { powerup = 'p' } } })",
        "ctx:screen({ items = { { powerup = 'p' } } })",
        "ctx:screen({ items = { { icon = '', powerup = 'p' } } })",
        "ctx:screen({ items = { { button = '', powerup = 'p' } } })",
        "ctx:screen({ items = { { picture = 'p' } } })",
    ] {
        let frame = frame_of(&check_in_lua(LINED, body));
        let [line] = red_quads(&frame)[..] else { panic!("{body}") };
        let [thickness, length] = line.half_size;
        assert!((length / thickness - 3.0).abs() < 0.01 && !shows_text(&frame, "Qq"), "{body}");
        thicknesses.push(thickness);
    }
    assert!(thicknesses[3] > 2.0 * thicknesses[1], "{thicknesses:?}");
}

#[test]
fn a_glyph_that_a_patch_an_extension_or_a_card_asks_for_is_shown() {
    for (declarations, body) in [
        ("game.patch('p', { glyph = 'Z' })", "ctx:drop('p', 400, 300)"),
        ("game.powerup('q', { extends = 'p', glyph = 'Z' })", "ctx:grant('q')"),
        ("", "ctx:screen({ items = { { powerup = 'p', glyph = 'Z' } } })"),
    ] {
        let frame = frame_of(&check_in_lua(&format!("{LINED} {declarations}"), body));
        assert!(shows_text(&frame, "Z") && red_quads(&frame).is_empty(), "{declarations} {body}");
    }
    let heir = format!("{LINED} game.powerup('q', {{ extends = 'p', color = '#00ff00' }})");
    assert_eq!(red_quads(&frame_of(&check_in_lua(&heir, "ctx:grant('q')"))).len(), 1);
}

#[test]
fn the_hud_shows_every_icon_of_a_long_build() {
    let declarations =
        format!("{LINED} for i = 1, 40 do game.powerup('p' .. i, {{ extends = 'p', duration = 'run' }}) end");
    let session = check_in_lua(&declarations, "ctx:grant('p') for i = 1, 40 do ctx:grant('p' .. i) end");
    assert_eq!(red_quads(&frame_of(&session)).len(), 41);
}

#[test]
fn a_polygon_an_arc_and_a_line_through_points_are_drawn_where_they_say() {
    let mut camera = Camera::after(
        "ctx:draw('d', { x = 400, y = 300, width = 200, height = 200, color = '#ffffff', art = {
            { shape = 'polygon', x = 1, points = { { 0, -0.5 }, { 0.5, 0.5 }, { 0, 0.5 } }, fill = 1, mirror = true },
            { shape = 'arc', span = 90, angle = 90, stroke = 12, fill = 1 },
            { shape = 'line', size = 0.5, points = { { 0, 0 }, { -1, 0 }, { -1, 1 } }, stroke = 12, fill = 1 } } })",
        2,
    );
    let image = camera.shoot_with(|frame| (frame.glow, frame.backdrop) = (0.0, String::new()));
    for (x, y, is_lit) in [
        (680.0, 390.0, true),
        (680.0, 220.0, false),
        (120.0, 390.0, true),
        (220.0, 390.0, false),
        (500.0, 300.0, true),
        (400.0, 200.0, false),
        (350.0, 300.0, true),
        (300.0, 380.0, true),
        (350.0, 350.0, false),
    ] {
        assert_eq!(camera.light(&image, x, y) > 150, is_lit, "{x} {y}");
    }
}

#[test]
fn points_that_cannot_be_drawn_are_refused_with_the_reason() {
    for (part, message) in [
        ("shape = 'polygon'", "from 3 to 16 `points`, not 0"),
        ("shape = 'polygon', points = { { 0, 0 }, { 2, 1 }, { 0, 2 }, { 1, 1 } }", "not convex"),
        ("shape = 'polygon', points = { { 0, 0 }, { 1, 1 }, { 2, 2 } }", "not convex"),
        ("shape = 'line', points = { { 0, 0 } }", "at least 2 `points`"),
        ("points = { { 0, 0 }, { 1, 1 } }", "only for a polygon or a line"),
    ] {
        let script = format!("\ngame.powerup('p', {{ art = {{ {{}}, {{ {part} }} }} }})");
        let problem = first_problem(&scripted(&script), "t:arena").to_string();
        for expected in ["init.lua:2", "part 2 of the art", message] {
            assert_contains(&problem, expected);
        }
    }
}
