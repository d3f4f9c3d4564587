//! What scripts draw, as the game keeps it: names, lifetimes, tweens, limits, saves and reloads.

use rebote::pack::Files;
use rebote::session::{Session, Skill, Snapshot};
use serde_json::{Value, json};

use crate::support::{
    Cli, arena, assert_contains, bot_plays, code_blocks, doc_page, first_problem, rule, scripted, start,
    wait, write_files,
};

/// The colours of the eight frames of the sprite `moth`.
pub const FRAME_COLORS: [[u8; 3]; 8] = [
    [200, 0, 0],
    [0, 200, 0],
    [0, 0, 200],
    [200, 200, 0],
    [200, 0, 200],
    [0, 200, 200],
    [200, 200, 200],
    [200, 100, 0],
];
pub const MOTH: &str = "game.sprite('moth', { frames = 8, columns = 4, to = 4, fps = 10, animations = {
    hurt = { from = 5, to = 6 }, rest = { from = 8, to = 7, hold = true } } })";

/// Like [`scripted`], with the font `digits` and the sprite sheet `moth`.
pub fn with_assets(script: &str) -> Vec<Files> {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, 4, 2);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(FRAME_COLORS.as_flattened()).unwrap();
    let mut packs = scripted(script);
    packs[1].contents.insert("assets/sprites/moth.png".to_owned(), png.into());
    packs[1].contents.insert("assets/fonts/digits.ttf".to_owned(), dejavu::serif::italic().into());
    packs
}

pub fn at_first_tick(body: &str) -> String {
    rule(&format!("tick = function(ctx) if ctx.tick == 1 then {body} end end"))
}

/// Runs a pack's Lua tests, which must all pass.
#[track_caller]
fn passes(script: &str, tests: &str) {
    let (cli, mut pack) = (Cli::new(), with_assets(script).remove(1));
    pack.contents.insert("tests/all.lua".to_owned(), tests.as_bytes().into());
    write_files(&cli.path("t"), &pack);
    cli.expect(0, "test t");
}

#[track_caller]
fn holds_in_arena(script: &str, body: &str) {
    passes(
        script,
        &format!("test('it holds', function() local play = start({{ mode = 'arena' }})\n{body} end)"),
    );
}

fn stored(session: &Session) -> Value {
    serde_json::to_value(session.snapshot().unwrap()).unwrap()
}

fn names(session: &Session) -> Vec<String> {
    let list = stored(session)["world"]["drawings"]["list"].as_array().cloned().unwrap_or_default();
    list.iter().map(|drawing| drawing["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_examples_in_the_manual_run() {
    let page = doc_page("drawing.md");
    let blocks = code_blocks(&page, "lua").into_iter();
    let (tests, scripts): (Vec<_>, Vec<_>) = blocks.partition(|block| block.starts_with("test("));
    let all_of_them = "test('every handler runs', function()
        local play = start()
        local moth = play:spawn_brick('moth', { x = 30, y = 500 })
        play:damage_brick(moth, 1)
        expect(play:shown().animations[1].animation, 'hurt')
        play:wait_for('brick_broken', 30, { bot = 'expert' })
        for _, name in ipairs({ 'level', 'tag', 'halo', 'cheer' }) do assert(play:drawing(name), name) end
        assert(#play:drawing('aim').points >= 3)
    end)";
    passes(&scripts.concat(), &(tests.concat() + all_of_them));
}

#[test]
fn a_name_means_one_drawing_on_each_thing_and_later_calls_change_only_what_they_give() {
    holds_in_arena(
        "",
        "local brick, ball = play:all_bricks()[1].id, play:all_balls()[1].id
        play:draw('n', { on = 'screen', text = 1234.5, x = 7, color = '#f00' })
        play:draw('n', { on = brick, text = '{hits} left' })
        play:draw('n', { on = ball, points = { { 0, 0 }, { 3, 4 } } })
        play:draw('n', { y = 9 })
        local first = play:drawing('n')
        expect({ first.on, first.text, first.x, first.y, first.color }, { 'screen', '1,234.50', 7, 9, '#ff0000' })
        expect(play:drawing('n', brick).text, '1 left')
        expect(play:drawing('n', ball).points, { { 0, 0 }, { 3, 4 } })
        play:draw('n', { text = false, visible = false })
        expect({ play:drawing('n').text == nil, play:drawing('n').visible }, { true, false })
        play:draw('other', { on = brick, text = 'x' })
        play:erase('n', ball)
        expect(#play:shown().drawings, 3)
        play:erase('n')
        expect(#play:shown().drawings, 1)
        play:erase(nil, brick)
        expect(play:shown().drawings, {})
        expect(play:draw('n', { on = 999999, text = 'x' }), false)",
    );
}

#[test]
fn a_drawing_lasts_as_long_as_its_thing_its_owner_and_its_seconds() {
    let handlers = "game_started = function(ctx) ctx:draw('early', { text = 1 }) end,
        level_started = function(ctx) ctx:draw('each level', { text = ctx.level }) end";
    holds_in_arena(
        &rule(handlers),
        "local function names()
            local all = {}
            for index, drawing in ipairs(play:shown().drawings) do all[index] = drawing.name end
            return table.concat(all, ', ')
        end
        local brick = play:all_bricks()[1].id
        play:draw('each level', { x = 5 })
        for name, fields in pairs({
            field = {}, run = { owner = 'run' }, screen = { on = 'screen' }, paddle = { on = 'paddle' },
            brick = { on = brick }, owned = { on = 'screen', owner = brick }, timed = { seconds = 0.5 },
        }) do play:draw(name, fields) end
        play:step(59)
        assert(play:drawing('timed'))
        play:step()
        expect(play:drawing('timed'), nil)
        play:break_brick(brick)
        expect({ play:drawing('brick') == nil, play:drawing('owned') == nil, play:drawing('field').on }, { true, true, 'field' })
        play:wait_for('level_started')
        expect(names(), 'early, paddle, run, screen, each level')
        expect({ play:drawing('each level').text, play:drawing('each level').x }, { '2', 0 })",
    );
}

#[test]
fn tweens_run_follow_one_another_repeat_and_are_ended_by_a_new_value() {
    holds_in_arena(
        "",
        "local function now(field) return play:drawing('n')[field] end
        expect(play:tween('n', { x = 1 }), false)
        play:draw('n', { text = 'a', color = '#000' })
        play:tween('n', { x = 100, y = 100, color = '#ff0000', seconds = 1 })
        play:tween('n', { x = 0, seconds = 1, delay = 1.5, ease = 'in' })
        play:tween('n', { angle = 90, seconds = 0.25, mode = 'to_and_fro' })
        play:tween('n', { opacity = 0, seconds = 1, delay = 2, erase = true })
        play:step(60)
        expect({ now('x'), now('color'), now('angle'), now('opacity') }, { 50, '#800000', 0, 1 })
        play:draw('n', { y = 3 })
        play:step(90)
        expect({ now('x'), now('y'), now('angle') }, { 100, 3, 90 })
        play:step(90)
        expect(now('x'), 87.5)
        play:tween('n', { x = 187.5, seconds = 0.5 })
        play:step(30)
        expect({ now('x'), now('opacity') }, { 137.5, 0.75 })
        play:step(90)
        expect(play:drawing('n'), nil)",
    );
}

/// A script with a value for every field that a snapshot stores of drawings.
pub fn everything() -> String {
    let part = "{ shape = 'line', x = 0.1, y = 0.1, width = 0.9, height = 0.9, size = 0.5, to = { 1, 1 }, corner = 1,
        color = '#123456', fill_to = 1, rim = 1, glow = true, blur = 1, angle = 1, spin = 1, orbit = 1, pulse = 1,
        mirror = true, upright = true, pose = 'a', hits = { 1, 2 }, text = '{hits}', font = 'digits' }";
    let body = format!(
        "local moth = ctx:spawn_actor('moth', {{ x = 60, y = 200 }})
        ctx:animate(moth, 'rest')
        ctx:animate(ctx:spawn_actor('moth', {{ x = 740, y = 200 }}), 2)
        ctx:draw('all', {{ on = moth, text = 'a b', font = 'digits', wrap = true, outline = '#000', art = {{ {part} }},
            points = {{ {{ 1, 2 }}, {{ 30, 40 }} }}, gap = 2, dash = 3, sprite = 'moth', animation = 'rest', width = 50,
            anchor = 'right', align = 'bottom', upright = true, layer = 'back', order = 2, seconds = 900, owner = 'level' }})
        ctx:tween('all', {{ on = moth, width = 20, color = '#336699', seconds = 3, ease = 'bounce', mode = 'loop' }})
        ctx:draw('still', {{ on = 'screen', sprite = 'moth', frame = 3, visible = false }})
        ctx:draw('tag', {{ text = 5 }})"
    );
    format!("{MOTH} game.actor('moth', {{ sprite = 'moth', unbreakable = true }}) {}", at_first_tick(&body))
}

#[test]
fn drawing_leaves_the_hash_alone() {
    let hash = |handler: &str| {
        let mut session =
            arena(&rule(&format!("tick = function(ctx) {handler} ctx:add_score(ctx:random(9)) end")));
        bot_plays(&mut session, Skill::Casual, 300);
        session.hash()
    };
    let drawing =
        "ctx:draw('n' .. ctx.tick % 7, { text = ctx.tick, seconds = 0.02 }) ctx:tween('n1', { x = 5 })";
    assert_eq!(hash(drawing), hash(""));
}

#[test]
fn a_snapshot_keeps_drawings_and_one_with_impossible_drawings_is_refused() {
    let packs = with_assets(&everything());
    let (mut session, mut restored) = (start(&packs, "t:arena"), start(&packs, "t:arena"));
    wait(&mut session, 30);
    let snapshot = stored(&session);
    restored.restore(Snapshot::from_json(snapshot.to_string().as_bytes()).unwrap()).unwrap();
    assert_eq!((stored(&restored), names(&restored).len()), (snapshot.clone(), 3));
    for (pointer, value) in [
        ("/list/2/numbers/width", json!(-1)),
        ("/list/2/anchor/0", json!(7)),
        ("/list/2/points/0/0", json!(1e30)),
        ("/list/2/art/0/copies", json!(u64::MAX)),
        ("/list/2/tweens/0/channel", json!("other")),
        ("/list/2/gap", json!(-2)),
        ("/list/2/target", json!("field")),
        ("/last_serial", json!(u64::MAX)),
    ] {
        let mut changed = snapshot.clone();
        *changed["world"]["drawings"].pointer_mut(pointer).expect(pointer) = value;
        assert!(Snapshot::from_json(changed.to_string().as_bytes()).is_err(), "{pointer}");
    }
}

#[test]
fn a_reload_takes_away_only_the_drawings_of_a_definition_that_has_gone() {
    let draws = |id: &str| {
        format!(
            "game.rule('{id}', {{ modes = {{ 'arena' }}, on = {{ level_started = function(ctx) ctx:draw('{id}', {{ text = 1 }}) end }} }})"
        )
    };
    let mut session = arena(&(draws("a") + &draws("b")));
    assert_eq!(names(&session), ["a", "b"]);
    session.reload(&scripted(&draws("b"))).unwrap();
    assert_eq!(names(&session), ["b"]);
}

#[test]
fn mistakes_and_limits_are_named() {
    let long = "('x'):rep(400)";
    for (body, expected) in [
        ("ctx:draw('n', { font = 'digts' })", "unknown font `digts`"),
        ("ctx:draw('n', { points = { { 1 } } })", "points"),
        ("ctx:draw('n', { seat = 1 })", "go only with `on = \"paddle\"`"),
        ("ctx:draw('n', { on = 'paddle', seat = 2 })", "there is no seat 2"),
        ("ctx:draw('n', { sprite = 'moth', frame = 9 })", "has no frame 9: it has 8"),
        (
            "ctx:draw('n', { sprite = 'moth', animation = 'fly' })",
            "no animation `fly`: it has `hurt` and `rest`",
        ),
        ("ctx:draw('n', { frame = 1 })", "has no sprite to animate"),
        (
            "local p = {} for n = 1, 1001 do p[n] = { n, n } end ctx:draw('n', { points = p })",
            "the limit is 1000",
        ),
        ("for n = 1, 5001 do ctx:draw(n, {}) end", "too many drawings: the limit is 5000"),
        (&format!("for n = 1, 251 do ctx:draw(n, {{ text = {long} }}) end"), "the limit is 100000"),
        ("ctx:draw('n', {}) for n = 1, 65 do ctx:tween('n', { x = n, delay = n }) end", "the limit is 64"),
    ] {
        let problem = first_problem(&with_assets(&format!("{}\n{MOTH}", at_first_tick(body))), "t:arena");
        assert_contains(&problem.message, expected);
        assert_eq!(problem.line, Some(1));
    }
    for (script, expected) in [
        ("game.sprite('bat', { frames = 2 })", "it needs the picture `assets/sprites/bat.png`"),
        ("game.sprite('moth', { frames = 4, animations = { a = { to = 5 } } })", "there is no frame 5"),
        ("game.sprite('moth', { frames = 65 })", "set `columns`"),
    ] {
        assert_contains(&first_problem(&with_assets(script), "t:arena").message, expected);
    }
}

/// What `rebote check` prints for the pack with this script and this file as its font.
fn checked(status: i32, script: &str, font: &[u8]) -> String {
    let (cli, mut pack) = (Cli::new(), with_assets(script).remove(1));
    pack.contents.insert("assets/fonts/digits.ttf".to_owned(), font.into());
    write_files(&cli.path("t"), &pack);
    let (stdout, stderr) = cli.expect(status, "check t");
    stdout + &stderr
}

/// A font in which each of the first `depth` glyphs is two of the one before, and every other is two of the last.
fn doubling_font(depth: u16) -> Vec<u8> {
    const GLYPH_BYTES: usize = 24;
    let mut font = dejavu::serif::italic().to_vec();
    let table = |tag: &[u8]| {
        let record = font[12..].chunks(16).find(|record| record.starts_with(tag)).unwrap();
        [8, 12].map(|at| u32::from_be_bytes(record[at..at + 4].try_into().unwrap()) as usize)
    };
    let ([offsets, length], [glyphs, _]) = (table(b"loca"), table(b"glyf"));
    for number in 0..length / 4 {
        let words = match (number as u16).checked_sub(1).map(|before| before.min(depth)) {
            None => [1, 0, 0, 0, 0, 255, 0, 0x39ff, 0, 0, 0], // 256 points
            Some(part) => [u16::MAX, 0, 0, 0, 0, 0x22, part, 0, 0x02, part, 0],
        };
        let start = number * GLYPH_BYTES;
        font[offsets + 4 * number..][..4].copy_from_slice(&(start as u32).to_be_bytes());
        font[glyphs + start..][..22].copy_from_slice(words.map(u16::to_be_bytes).as_flattened());
    }
    font
}

#[test]
fn a_font_whose_glyphs_multiply_cannot_hang_the_loader() {
    let uses_font = at_first_tick("ctx:draw('n', { text = 1, font = 'digits' })");
    assert_contains(&checked(1, &uses_font, &doubling_font(6)), "its outlines unpack to over 512 MB");
    // The glyphs with a billion parts are left blank.
    assert_contains(&checked(0, &uses_font, &doubling_font(30)), "0 errors");
}

#[test]
fn an_angle_can_grow_for_ever_and_an_erasure_can_be_called_off() {
    holds_in_arena(
        "",
        "play:draw('n', { text = 1, angle = 360 * 1e7 + 45 })
        play:tween('n', { x = 5, seconds = 0.5, erase = true })
        play:draw('n', { seconds = false })
        play:wait(1)
        expect(play:drawing('n').angle, 45)",
    );
}

#[test]
fn check_names_a_font_that_cannot_be_read_and_warns_of_likely_mistakes() {
    let (uses_font, font) =
        (at_first_tick("ctx:draw('n', { text = 1, font = 'digits' })"), dejavu::serif::italic());
    let woff = [b"wOF2\0\x01\0\0", &[0; 60][..]].concat();
    assert_contains(&checked(1, &uses_font, &woff), "but a WOFF2 font; convert it to TrueType");
    assert_contains(&checked(1, &uses_font, &font[..font.len() / 2]), "its end is missing");
    // Release 1 did not read the file, so it is only a warning in a pack that does not use it.
    assert_contains(&checked(0, "", b"not a font"), "assets/fonts/digits.ttf");

    let script = at_first_tick("ctx:draw('score', {}) ctx:tween('scoer', { x = 1 })");
    let warnings = checked(0, &format!("{script} game.sprite('moth', {{ frames = 3 }})"), font);
    assert_contains(&warnings, "no `ctx:draw` makes a drawing called `scoer`; did you mean `score`?");
    assert_contains(&warnings, "nothing uses the font `digits`");
    assert_contains(&warnings, "does not divide into 3 × 1 frames");
}
