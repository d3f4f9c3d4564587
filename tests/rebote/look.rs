//! Hiding and restyling the built-in parts of the picture.

use glam::UVec2;
use rebote::app::{Driver, Stage};
use rebote::render::{Frame, Rgba};
use rebote::scene::DisplayOptions;
use rebote::session::{Session, Snapshot};
use rebote::ui::Status;
use serde_json::json;

use crate::support::seats::{seats_packs, start_seats};
use crate::support::window::SIZE;
use crate::support::{
    Cli, arena, assert_contains, code_blocks, doc_page, first_problem, pack, rule, scripted, write_files,
};

/// Makes every part appear within 12 ticks.
const BUSY: &str = "ctx:spawn_ball{ x = 300, y = 300, angle = 20 }
    ctx:break_brick(ctx:add_brick('one_hit', 9, 9))
    ctx:add_brick('three_hit', 9, 3)
    ctx:damage_brick(ctx:add_brick('two_hit', 8, 3), 1)
    ctx:ring(100, 100, 50) ctx:shake(9) ctx:popup('Hey', 600, 400) ctx:banner('Big')
    ctx:grant('wide') ctx:hud('Own', 7)";

pub fn at_first_tick(lua: &str) -> String {
    rule(&format!("tick = function(ctx) if ctx.tick == 1 then {lua} end end"))
}

pub fn staged(session: Session, ticks: u32) -> Stage {
    let mut stage = Stage::new(session, Driver::Person);
    (0..ticks).for_each(|_| stage.advance_one_tick());
    assert_eq!(stage.session.problems(), []);
    stage
}

fn frame_of(stage: &Stage) -> Frame {
    let comfort = DisplayOptions { aim_guide: true, ..DisplayOptions::USUAL };
    stage.frame(SIZE, &Status { comfort, ..Status::QUIET })
}

fn words(frame: &Frame) -> String {
    Vec::from_iter(frame.layers.iter().flat_map(|layer| &layer.labels).map(|label| &*label.text)).join(" ")
}

/// All that is drawn, as text.
fn drawn(frame: &Frame) -> String {
    format!("{:?}", (&frame.quads, &frame.kept, &frame.bursts, &frame.layers, frame.offset, frame.glow))
}

#[test]
fn each_part_can_be_hidden_restyled_and_put_back() {
    let colored = "score lives level powerups items banners walls paddle ball trail aim_guide pips cracks shards \
        sparks rings pops popups hud";
    let styles = (colored.split(' ').map(|part| (part, "color = '#ff0000'")))
        .chain(["flashes", "glow", "shake"].map(|part| (part, "strength = 0.5")))
        .chain([("entrance", "length = 3"), ("trail", "length = 0.2"), ("walls", "scale = 4")]);
    // One game is rewound for each case, since loading the packs is most of the cost.
    let mut session = Some(arena(&at_first_tick(BUSY)));
    let start = session.as_ref().unwrap().snapshot().unwrap();
    let mut after = |lua: &str| {
        let mut own = session.take().unwrap();
        own.restore(start.clone()).unwrap();
        crate::seats::lua(&mut own, lua);
        let stage = staged(own, 12);
        let picture = drawn(&frame_of(&stage));
        session = Some(stage.session);
        picture
    };
    let plain = after("");
    for (part, style) in styles {
        let (hide, restyle) = (
            format!("ctx:set_look{{ {part} = false }}"),
            format!("ctx:set_look{{ {part} = {{ {style} }} }}"),
        );
        let (hidden, restyled) = (after(&hide), after(&restyle));
        assert!(hidden != plain && restyled != plain && hidden != restyled, "{part}");
        assert!(after(&format!("{hide} {restyle}")) == restyled, "{part}");
        assert!(after(&format!("{restyle} {hide} ctx:set_look{{ {part} = true }}")) == plain, "{part}");
    }
}

#[test]
fn a_hidden_hud_gives_the_field_its_room_unless_a_part_of_it_is_shown() {
    let scale_and_words = |look: &str| {
        let stage = staged(arena(&at_first_tick(&format!("ctx:hud('Own', 7) {look}"))), 1);
        let frame = stage.frame(UVec2::new(880, 720), &Status::QUIET);
        (frame.scale, words(&frame))
    };
    let (usual, all) = scale_and_words("");
    assert!(["Score", "Lives", "Level", "Own"].iter().all(|word| all.contains(word)), "{all}");
    assert_eq!(scale_and_words("ctx:set_look{ hud = false }"), (840.0 / 800.0, String::new()));
    assert_eq!(scale_and_words("ctx:set_look{ hud = false, margins = { top = 100 } }").0, 1.0);
    assert_eq!(
        scale_and_words("ctx:set_look{ hud = false, lives = { label = 'Balls' } }"),
        (usual, "Balls".into())
    );
    assert_eq!(scale_and_words("ctx:set_look{ hud = false, items_of = { r = true } }").1, "Own 7");
    assert_eq!(scale_and_words("ctx:set_look{ score = true } ctx:set_look{ hud = false }").1, "");
}

#[test]
fn looks_go_over_each_other_and_follow_a_reload() {
    let script = |color: &str, changer: &str| {
        format!(
            "game.rule('skin', {{ modes = {{ 'arena' }}, look = {{ level = false, score = {{ color = '{color}' }} }} }})
            game.powerup('gold', {{ duration = 0.1, look = {{ score = {{ label = 'Gold' }} }} }})
            {changer}"
        )
    };
    let changer =
        at_first_tick("ctx:set_look{ lives = false, score = { label = 'Marks' } } ctx:grant('gold')");
    let mut stage = staged(arena(&script("#ff0000", &changer)), 2);
    let score_color = |stage: &Stage| {
        let labels = frame_of(stage).layers.into_iter().flat_map(|layer| layer.labels);
        labels.last().unwrap().color
    };
    assert!(words(&frame_of(&stage)).starts_with("Gold 0 "));
    (0..20).for_each(|_| stage.advance_one_tick());
    assert_eq!((words(&frame_of(&stage)), score_color(&stage)), ("Marks 0".into(), Rgba::srgb([255, 0, 0])));

    let stored = serde_json::to_vec(&stage.session.snapshot().unwrap()).unwrap();
    stage.session.restore(Snapshot::from_json(&stored).unwrap()).unwrap();
    stage.session.reload(&scripted(&script("#00ff00", &changer))).unwrap();
    assert_eq!((words(&frame_of(&stage)), score_color(&stage)), ("Marks 0".into(), Rgba::srgb([0, 255, 0])));
    stage.session.reload(&scripted(&script("#00ff00", ""))).unwrap();
    assert_eq!(words(&frame_of(&stage)), "Score 0 Lives");
}

#[test]
fn a_patch_changes_only_the_fields_of_a_part_that_it_gives() {
    let script = "game.rule('skin', { modes = { 'arena' }, look = { hud = false, score = { label = 'Marks' } } })
        game.patch('skin', { look = { score = { color = '#ff0000' }, ball = { art = { {} } }, margins = { top = 9 } } })";
    assert_eq!(words(&frame_of(&staged(arena(script), 1))), "Marks 0");
}

#[test]
fn an_item_can_go_on_a_seats_panel_and_the_panels_can_be_hidden() {
    let words_with = |look: &str| {
        let script = format!(
            "game.rule('r', {{ modes = {{ 'duel' }}, look = {look}, on = {{ level_started = function(ctx)
                ctx:hud('Ammo', 11, nil, 0.5, 1) ctx:hud('Ammo', 22, nil, nil, 2) end }} }})"
        );
        words(&frame_of(&staged(start_seats(&seats_packs(&script), "t:duel", 2, 1), 1)))
    };
    let all = words_with("{}");
    assert!(all.contains("Player 1 0 Ammo 11") && all.contains("Player 2 0 Ammo 22"), "{all}");
    assert_eq!(words_with("{ hud = false }"), "");
    assert_eq!(words_with("{ hud = false, seats = true }"), "Player 1 Player 2");
}

#[test]
fn a_mistake_in_a_look_names_its_line() {
    for (look, message) in [
        ("scor = false", "score"),
        ("trail = { length = 9 }", "trail.length"),
        ("walls = { font = 'x' }", "unknown field `font`"),
        ("effects = { crt = true }", "screen effect"),
    ] {
        let declared = format!("\ngame.rule('a', {{ look = {{ {look} }} }})");
        for script in [declared, format!("\n{}", at_first_tick(&format!("ctx:set_look{{ {look} }}")))] {
            let problem = first_problem(&scripted(&script), "t:arena").to_string();
            assert_contains(&problem, "init.lua:2");
            assert_contains(&problem, message);
        }
    }
}

#[test]
fn a_snapshot_with_a_wild_look_or_camera_is_refused() {
    let stage =
        staged(arena(&at_first_tick("ctx:set_look{ trail = { length = 2 } } ctx:set_camera{ zoom = 2 }")), 1);
    let stored = serde_json::to_value(stage.session.snapshot().unwrap()).unwrap();
    for (place, value) in [
        ("/world/look/parts/trail/length", json!(1e9)),
        ("/world/camera/goal/zoom", json!(0)),
        ("/world/camera/follows", json!({ "paddle": 3 })),
    ] {
        let mut changed = stored.clone();
        *changed.pointer_mut(place).unwrap() = value;
        let refusal = Snapshot::from_json(changed.to_string().as_bytes()).unwrap_err();
        assert_contains(&refusal, place.split('/').nth(2).unwrap());
    }
}

#[test]
fn the_manuals_examples_pass_check_and_their_test() {
    let page = doc_page("look.md");
    let mut lua = code_blocks(&page, "lua");
    let files = [
        ("tests/look.lua", lua.pop().unwrap()),
        ("scripts/init.lua", &lua.concat()),
        ("shaders/effects/ripple.wgsl", code_blocks(&page, "wgsl")[0]),
        ("levels/board.toml", "bricks = '111'"),
    ];
    let cli = Cli::new();
    write_files(&cli.path("mine"), &pack("mine", &files));
    assert_contains(&cli.expect(0, "test mine").0, "1 passed");
    let (out, err) = cli.expect(0, "check mine");
    assert!(!(out.clone() + &err).contains("ripple"), "{out}{err}");
}
