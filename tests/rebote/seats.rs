//! Several seats, and paddles on any track.

use glam::Vec2;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rebote::pack::Files;
use rebote::session::{Bot, Command, Session, Skill, Snapshot};
use rebote::sim::{Ball, EventKind, Input, Outcome, SeatInput, Surface, TICK_SECONDS, direction_of};

use crate::support::{
    LAUNCH, assert_contains, base, code_blocks, doc_page, first_problem, options, pack, scripted,
};

/// A closed mode with these fields and one brick in a corner, after `script`.
fn packs(fields: &str, script: &str) -> Vec<Files> {
    let level = "function() return { left = 0, top = 0, bricks = '1' } end";
    scripted(&format!("{script}\ngame.mode('arena', {{ closed = true, next_level = {level}, {fields} }})"))
}

#[track_caller]
fn game(seats: usize, fields: &str, script: &str) -> Session {
    let session = Session::start_with_seats(&packs(fields, script), &options("t:arena"), seats).unwrap();
    assert_eq!(session.problems(), []);
    session
}

#[track_caller]
pub fn lua(session: &mut Session, code: &str) -> String {
    let reply = session.obey(&Command::Lua(code.to_owned())).unwrap();
    assert_eq!(session.problems(), []);
    reply
}

#[track_caller]
fn number(session: &mut Session, expression: &str) -> f32 {
    lua(session, expression).parse().unwrap()
}

#[track_caller]
fn check(session: &mut Session, condition: &str) {
    assert_eq!(lua(session, condition), "true", "{condition}");
}

/// Runs some ticks, and returns the seat of each event of one kind.
#[track_caller]
fn seats_of(session: &mut Session, kind: EventKind, ticks: u32, inputs: &[SeatInput]) -> Vec<Option<usize>> {
    let mut seats = Vec::new();
    for _ in 0..ticks {
        session.step_seats(inputs);
        seats.extend(session.game().events.iter().filter(|event| event.kind == kind).map(|event| event.seat));
    }
    assert_eq!(session.problems(), []);
    seats
}

#[track_caller]
fn run(session: &mut Session, ticks: u32, inputs: &[SeatInput]) {
    seats_of(session, EventKind::Tick, ticks, inputs);
}

fn pointer(x: f32, y: f32) -> SeatInput {
    SeatInput { pointer_y: Some(y), ..Input { pointer: Some(x), ..Input::NONE }.into() }
}

fn keys(axis: f32, axis_y: f32) -> SeatInput {
    SeatInput { axis_y, ..Input { axis, ..Input::NONE }.into() }
}

fn centers(session: &Session) -> Vec<[f32; 2]> {
    session.world().paddles().map(|(_, paddle)| paddle.center.round().to_array()).collect()
}

fn per_seat(session: &Session, value: impl Fn(&rebote::sim::World, usize) -> i64) -> Vec<i64> {
    (0..session.seat_count()).map(|seat| value(&session.world(), seat)).collect()
}

fn lives(session: &Session) -> Vec<i64> {
    per_seat(session, |world, seat| world.lives_of(seat))
}

const NO_BALLS: &str = "for _, ball in ipairs(ctx:all_balls()) do ctx:remove(ball.id) end";

/// Leaves one ball, which belongs to `seat` and is about to go out at the top or the bottom.
fn send_out(session: &mut Session, seat: usize, at_top: bool) {
    let (y, angle) = if at_top { (10, 0) } else { (590, 180) };
    lua(
        session,
        &format!("{NO_BALLS} ctx:spawn_ball({{ x = 700, y = {y}, angle = {angle}, seat = {seat} }})"),
    );
}

#[test]
fn a_mode_takes_only_the_counts_of_seats_that_it_states() {
    let error = |fields, seats| {
        format!("{:?}", Session::start_with_seats(&packs(fields, ""), &options("t:arena"), seats).err())
    };
    assert_contains(&error("", 2), "takes 1 seat, not 2");
    assert_contains(&error("seats = { min = 2, max = 3 }", 4), "takes from 2 to 3 seats, not 4");
}

#[test]
fn a_mistake_in_seats_or_paddles_is_named() {
    for (fields, message) in [
        ("seats = { min = 3, max = 2 }", "`seats.min` is above"),
        ("paddles = { { track = 'top', seat = 2 } }", "allows only 1"),
        ("seats = 2, paddles = { { track = 'top', seat = 2, seat_count = 1 } }", "`seat_count` must be"),
        ("paddles = { { track = 'line', from = 3, to = 9 } }", "a line needs `from` and `to`"),
        (
            "paddles = { { track = 'line', from = { 0, 5 }, to = { 90, 5 }, facing = 'left' } }",
            "the way that it runs",
        ),
        ("paddles = { { track = 'top', radius = 30 } }", "takes no `radius`"),
        ("paddles = { { track = 'arc', from = 30 } }", "both `from` and `to`"),
        ("paddles = { { track = 'left', from = 30, to = 30 } }", "at least 4 units"),
        ("on = { tick = function(ctx) ctx:add_score(1, 2) end }", "there is no seat 2"),
        ("on = { tick = function(ctx) ctx:paddle(1, 2) end }", "seat 1 has no paddle 2"),
    ] {
        let problem = first_problem(&packs(fields, ""), "t:arena");
        assert_contains(&problem.message, message);
        assert_eq!(problem.line, Some(2), "{fields}");
    }
}

#[test]
fn seats_get_the_four_sides_and_move_the_way_that_looks_right() {
    let mut session = game(4, "seats = 4", "");
    assert_eq!(centers(&session), [[400.0, 563.0], [400.0, 37.0], [37.0, 300.0], [763.0, 300.0]]);
    run(&mut session, 10, &[keys(1.0, 0.0), keys(1.0, 1.0), keys(1.0, 0.0), keys(0.0, -1.0)]);
    assert_eq!(centers(&session), [[460.0, 563.0], [460.0, 37.0], [37.0, 360.0], [763.0, 240.0]]);
    run(&mut session, 10, &[pointer(200.0, 0.0); 4]);
    assert_eq!(centers(&session), [[200.0, 563.0], [200.0, 37.0], [37.0, 50.0], [763.0, 50.0]]);
}

#[test]
fn a_held_key_takes_a_paddle_round_a_circle_and_its_ball_still_aims_inwards() {
    let mut session = game(1, "field = { outline = 'circle' }, stats = { launch_spread = 0 }", "");
    assert_eq!(centers(&session), [[400.0, 563.0]]);
    // Half a turn of radius 263, at 6 units a tick.
    run(&mut session, 138, &[keys(1.0, 0.0)]);
    assert_eq!(centers(&session), [[398.0, 37.0]]);
    run(&mut session, 1, &[]);
    run(&mut session, 10, &[keys(1.0, 0.0)]);
    assert!(centers(&session)[0][0] > 450.0);

    run(&mut session, 10, &[pointer(0.0, 300.0)]);
    assert_eq!(centers(&session), [[137.0, 300.0]]);
    let ball = session.world().balls.get(0);
    assert!(
        ball.direction.abs_diff_eq(Vec2::X, 1e-3) && ball.position.abs_diff_eq(Vec2::new(151.0, 300.0), 0.1)
    );
}

#[test]
fn each_seat_launches_its_own_ball_and_a_hit_takes_the_ball_over() {
    let mut session = game(2, "seats = 2, stats = { launch_spread = 0 }", "");
    let second = [SeatInput::NONE, LAUNCH.into()];
    assert_eq!(seats_of(&mut session, EventKind::BallLaunched, 5, &second), [Some(1)]);
    assert_eq!(seats_of(&mut session, EventKind::PaddleHit, 160, &[]), [Some(0)]);
    check(&mut session, "#ctx:all_balls(nil, 1) == 2");
}

#[test]
fn a_ball_scores_for_its_seat_and_has_that_seats_stats() {
    let mut session = game(2, "seats = 2, stats = { auto_clear = 0 }", "");
    lua(&mut session, "ctx:set_modifier('ball_speed', { mul = 2 }, 'run', 2)");
    lua(
        &mut session,
        &format!(
            "{NO_BALLS} for seat = 1, 2 do ctx:spawn_ball({{ x = 220 - 100 * seat, y = 200, angle = 0, seat = seat }}) end"
        ),
    );
    run(&mut session, 12, &[]);
    let heights: Vec<_> = session.world().balls.iter().map(|ball| ball.position.y.round()).collect();
    assert_eq!(heights, [160.0, 120.0]);
    assert_eq!(seats_of(&mut session, EventKind::BrickBroken, 20, &[]), [Some(1)]);
    assert_eq!(per_seat(&session, |world, seat| world.score_of(seat)), [0, 10]);
}

#[test]
fn a_modifier_for_all_is_replaced_for_one_seat_alone() {
    let mut session = game(3, "seats = 3", "");
    lua(
        &mut session,
        "ctx:set_modifier('paddle_width', { add = 10 }) ctx:act_for(2) ctx:set_modifier('paddle_width', { add = 30 })",
    );
    check(
        &mut session,
        "ctx:paddle(1).width == 110 and ctx:paddle(2).width == 130 and ctx:paddle(3).width == 110",
    );
    lua(
        &mut session,
        "ctx:set_modifier('paddle_width', nil, 'run', 'all') ctx:set_modifier('darkness', { add = 0.25 }, 'run', 2)",
    );
    check(&mut session, "ctx:paddle(2).width == 100 and ctx:stat('darkness', 1) == 0.25");
}

#[test]
fn an_effect_acts_for_its_seat_and_hears_only_that_seats_events() {
    let script = "game.action('zap', { keys = { 'z' }, modes = { 'arena' } })
        game.powerup('p', { duration = 9, timers = { pay = function(ctx) ctx:add_score(100) end }, on = {
          collected = function(ctx) ctx:after(0.1, 'pay') end,
          action_pressed = function(ctx) ctx:add_score(1) end,
        } })";
    let mut session = game(3, "seats = 3", script);
    lua(&mut session, "ctx:grant('p', 2) ctx:grant('p', 3) ctx:grant('base:wide', 3)");
    let zap = Input { actions: 1, ..Input::NONE }.into();
    run(&mut session, 30, &[zap, zap, SeatInput::NONE]);
    assert_eq!(per_seat(&session, |world, seat| world.score_of(seat)), [0, 101, 100]);
    check(
        &mut session,
        "#ctx:effects() == 0 and #ctx:effects('p', 'all') == 2 and ctx:held('zap', 2) and not ctx:held('zap', 3)",
    );
    check(&mut session, "ctx:paddle(2).width == 100 and ctx:paddle(3).width > 100");
}

#[test]
fn the_laser_fires_from_its_catchers_paddle_and_scores_for_it() {
    let mut session = game(4, "seats = 4, stats = { auto_clear = 0 }", "");
    lua(&mut session, "ctx:grant('base:laser', 4)");
    let high = [SeatInput::NONE, SeatInput::NONE, SeatInput::NONE, pointer(0.0, 0.0)];
    assert_eq!(seats_of(&mut session, EventKind::BrickBroken, 240, &high), [Some(3)]);
}

#[test]
fn a_capsule_falls_to_its_seats_side_and_is_caught_or_missed_there() {
    let mut session = game(4, "seats = 4", "game.powerup('p', { fall_speed = 2000 })");
    for seat in 0..4 {
        lua(&mut session, &format!("ctx:drop('p', 400, 300, {})", seat + 1));
        assert_eq!(seats_of(&mut session, EventKind::Collected, 40, &[]), [Some(seat)]);
        lua(&mut session, &format!("ctx:drop('p', 200, 150, {})", seat + 1));
        assert_eq!(seats_of(&mut session, EventKind::CapsuleMissed, 60, &[]), [Some(seat)]);
    }
    assert!(session.world().capsules.is_empty());
}

#[test]
fn hostile_shots_and_actors_meet_any_paddle() {
    let fields = "seats = 2, paddles = { { track = 'bottom' }, { track = 'arc', from = 0, to = 180 } }";
    let mut session = game(2, fields, "game.actor('a', { contact = 'ignore' })");
    lua(&mut session, "ctx:fire({ x = 400, y = 300, angle = 90, speed = 50000, hostile = true })");
    assert_eq!(seats_of(&mut session, EventKind::PaddleShot, 5, &[]), [Some(1)]);
    lua(&mut session, "ctx:spawn_actor('a', { vx = 600 })");
    assert_eq!(seats_of(&mut session, EventKind::ActorTouched, 60, &[]), [Some(1)]);
}

#[test]
fn the_goals_seat_loses_the_life_and_serves_and_the_last_seat_left_wins() {
    let mut session = game(3, "seats = 3, lives = 2", "");
    send_out(&mut session, 1, true);
    assert_eq!(seats_of(&mut session, EventKind::BallServed, 100, &[]), [Some(1)]);
    assert_eq!(lives(&session), [2, 1, 2]);

    send_out(&mut session, 1, true);
    assert_eq!(seats_of(&mut session, EventKind::BallServed, 100, &[]), [Some(2)]);
    assert!(session.world().is_out(1));
    send_out(&mut session, 1, true);
    assert_eq!(seats_of(&mut session, EventKind::BallLost, 30, &[]), [], "an empty seat's goal is shut");

    lua(&mut session, "ctx:add_lives(-2, 1)");
    run(&mut session, 1, &[]);
    assert_eq!(session.outcome(), Some(Outcome::Won));
    check(&mut session, "ctx.winner == 3");
}

#[test]
fn a_shield_shuts_its_own_seats_goal_and_is_spent_on_a_rivals_ball() {
    let mut session = game(2, "seats = 2", "");
    lua(&mut session, "ctx:grant('base:shield', 2)");
    check(&mut session, "ctx:seats()[1].open and not ctx:seats()[2].open");
    send_out(&mut session, 1, true);
    assert_eq!(seats_of(&mut session, EventKind::Expired, 30, &[]), [Some(1)]);
    assert_eq!(lives(&session), [3, 3]);
}

#[test]
fn a_team_shares_its_lives_its_score_and_its_floor() {
    let fields = "seats = 2, lives = 2, shared_lives = true, shared_score = true,
        paddles = { { track = 'bottom', to = 300 }, { track = 'bottom', from = 300, to = 600, inset = 40 } }";
    let mut session = game(2, fields, "");
    run(&mut session, 9, &[pointer(800.0, 0.0), pointer(0.0, 0.0)]);
    assert_eq!(centers(&session), [[250.0, 563.0], [350.0, 523.0]]);
    lua(&mut session, "ctx:add_score(5, 2) ctx:grant('base:shield', 1)");
    send_out(&mut session, 2, false);
    assert_eq!(seats_of(&mut session, EventKind::Expired, 30, &[]), [Some(0)]);

    send_out(&mut session, 2, false);
    assert_eq!(seats_of(&mut session, EventKind::BallServed, 100, &[]), [Some(1)]);
    assert_eq!((lives(&session), session.world().score), (vec![1, 1], 5));
    send_out(&mut session, 1, false);
    run(&mut session, 30, &[]);
    assert_eq!(session.outcome(), Some(Outcome::Lost));
}

#[test]
fn each_seat_has_its_own_batch_and_one_seat_has_only_one() {
    let on = "on = { wall_hits = function(ctx, event) event.points = 1000 * event.count + 1 end,
        brick_hits = function(ctx) ctx:add_lives(1) end }";
    let mut session = game(2, &format!("seats = 2, {on}"), "");
    lua(
        &mut session,
        "for n = 1, 150 do ctx:spawn_ball({ x = 792, y = 300, angle = 90, seat = n % 3 == 0 and 1 or 2 }) end",
    );
    run(&mut session, 1, &[]);
    assert_eq!(per_seat(&session, |world, seat| world.score_of(seat)), [50_001, 100_001]);

    let script = "game.brick('b', { hits = 9, on = { brick_hit = function(ctx, event)
        if event.ball then ctx:damage_brick(event.brick) end end } })";
    let mut session = game(1, on, script);
    lua(
        &mut session,
        "local brick = ctx:brick(ctx:add_brick('b', 9, 9)) ctx:spawn_ball({ x = brick.x, y = brick.y + 30 })",
    );
    assert_eq!(seats_of(&mut session, EventKind::BrickHits, 10, &[]), [Some(0)]);
}

#[test]
fn an_offer_waits_for_the_seat_that_chooses() {
    let mut session = game(2, "seats = 2", "");
    lua(&mut session, "ctx:offer({ seat = 2, cards = { { powerup = 'base:wide' } } })");
    let pick = Input { card: Some(0), ..Input::NONE }.into();
    assert_eq!(seats_of(&mut session, EventKind::Collected, 3, &[pick]), []);
    assert_eq!(seats_of(&mut session, EventKind::Collected, 3, &[SeatInput::NONE, pick]), [Some(1)]);
}

#[test]
fn scripts_read_the_pointer_and_analogue_actions_which_no_hash_covers() {
    let script = "game.action('blow', { keys = { 'b' }, analogue = true, modes = { 'arena' } })";
    let [mut plain, mut session] = [(); 2].map(|()| game(1, "", script));
    run(&mut plain, 1, &[pointer(300.0, 0.0)]);
    run(&mut session, 1, &[SeatInput { analogue: [0.25, 0.0, 0.0, 0.0], ..pointer(300.0, 70.0) }]);
    assert_eq!(session.hash(), plain.hash());
    assert_eq!(
        (number(&mut session, "ctx:input().y"), number(&mut session, "ctx:action_value('blow')")),
        (70.0, 0.25)
    );
}

#[test]
fn a_levels_paddles_replace_the_modes_and_a_scripts_replace_both() {
    let script = "game.mode('m', { seats = 2, closed = true, levels = { 'own', 'plain' } })";
    let own = "bricks = '1'\npaddles = [{ track = 'left' }, { track = 'line', from = [700, 100], to = [700, 300] }]";
    let files =
        [("scripts/init.lua", script), ("levels/own.toml", own), ("levels/plain.toml", "bricks = '1'")];
    let mut session = Session::start_with_seats(&[base(), pack("t", &files)], &options("t:m"), 2).unwrap();
    assert_eq!(centers(&session), [[37.0, 300.0], [700.0, 200.0]]);
    lua(&mut session, "ctx:set_paddles({ { track = 'right' } }) ctx:skip_level()");
    run(&mut session, 1, &[]);
    assert_eq!(centers(&session), [[763.0, 300.0], [400.0, 37.0]]);
    lua(&mut session, "ctx:set_paddles()");
    run(&mut session, 1, &[]);
    assert_eq!(centers(&session), [[400.0, 563.0], [400.0, 37.0]]);
    assert!(session.world().balls.get(0).direction.y < -0.9, "a held ball aims out of its new paddle");
}

fn bots_play(session: &mut Session, bots: &mut [Bot], ticks: u32) {
    for _ in 0..ticks {
        let inputs: Vec<_> = bots.iter_mut().map(|bot| bot.seat_input(session)).collect();
        session.step_seats(&inputs);
    }
    assert_eq!(session.problems(), []);
}

#[test]
fn the_manuals_modes_play_and_come_back_from_a_snapshot_and_a_reload() {
    let examples = code_blocks(&doc_page("seats.md"), "lua").concat();
    let packs = [base(), pack("t", &[("scripts/init.lua", &examples)])];
    for (mode, seats) in [("duel", 3), ("coop", 2), ("double", 1), ("orbit", 1), ("feud", 2), ("corners", 4)]
    {
        let start = || Session::start_with_seats(&packs, &options(&format!("t:{mode}")), seats).unwrap();
        let bots = || -> Vec<_> { (0..seats).map(|seat| Bot::for_seat(Skill::Expert, 1, seat)).collect() };
        let (mut session, mut copy) = (start(), start());
        lua(&mut session, "ctx:grant('base:laser', ctx.seat_count) ctx:grant('base:escort', ctx.seat_count)");
        bots_play(&mut session, &mut bots(), 400);
        let stored = serde_json::to_vec(&session.snapshot().unwrap()).unwrap();
        copy.restore(Snapshot::from_json(&stored).unwrap()).unwrap();
        copy.reload(&packs).unwrap();
        [&mut session, &mut copy].into_iter().for_each(|each| bots_play(each, &mut bots(), 600));
        assert_eq!(session.hash(), copy.hash(), "{mode}");
        assert!(session.world().score_of(seats - 1) > 0, "{mode}");
    }
}

#[test]
fn a_snapshot_that_names_a_seat_that_is_not_there_is_refused() {
    let stored = serde_json::to_value(game(2, "seats = 2", "").snapshot().unwrap()).unwrap();
    for place in ["/world/balls/1/seat", "/world/seats/paddles/0/seat", "/world/seats/out"] {
        let mut wrong = stored.clone();
        *wrong.pointer_mut(place).unwrap() = 4.into();
        assert!(Snapshot::from_json(wrong.to_string().as_bytes()).is_err(), "{place}");
    }
}

const TRACKS: [&str; 8] = [
    "{ track = 'bottom' }",
    "{ track = 'top' }",
    "{ track = 'left' }",
    "{ track = 'right' }",
    "{ track = 'line', from = { 150, 350 }, to = { 500, 520 } }",
    "{ track = 'arc', radius = 200 }",
    "{ track = 'arc', radius = 120, facing = 'out' }",
    "{ track = 'arc', center = { 800, 600 }, radius = 300, from = 280, to = 350 }",
];

/// A game with no ball, whose only paddle is on this track, in a field with no goal.
fn walled_game(paddles: &str) -> Session {
    game(
        1,
        &format!(
            "paddles = {{ {paddles} }}, field = {{ goals = {{}} }}, stats = {{ auto_serve = 0, auto_clear = 0 }}"
        ),
        "",
    )
}

#[test]
fn no_ball_passes_a_paddle_on_any_track_at_any_speed() {
    let config = ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    for track in TRACKS {
        let session = std::cell::RefCell::new(walled_game(track));
        let place = || (200.0f32..600.0, 150.0f32..450.0);
        let speed = prop_oneof![0.5f32..5.0, 5.0f32..125.0];
        let cases = (place(), place(), -0.8f32..0.8, -40.0f64..40.0, speed, 0.1f32..0.9);
        let outcome = proptest::test_runner::TestRunner::new(config.clone()).run(&cases, |case| {
            let ((x, y), (to_x, to_y), offset, slant, speed, share) = case;
            let session = &mut *session.borrow_mut();
            let put_at =
                |session: &mut Session, x: f32, y: f32| lua(session, &format!("ctx:move_paddle({x}, {y})"));
            // The ball is aimed to be in the middle of the paddle's thickness part of the way through a tick in which
            // the paddle moves. A shorter run of the paddle finds where that is.
            let limit = |session: &mut Session, share: f32| {
                lua(session, &format!("ctx:set_modifier('pointer_speed', {{ mul = {} }})", share / 4.0))
            };
            lua(session, NO_BALLS);
            put_at(session, x, y);
            limit(session, 1.0);
            let before = session.world().paddle.center;
            run(session, 1, &[pointer(to_x, to_y)]);
            let share_of_reach = share * before.distance(session.world().paddle.center) / 50.0;
            put_at(session, x, y);
            limit(session, share_of_reach);
            run(session, 1, &[pointer(to_x, to_y)]);
            let [at_x, at_y, facing] = ["x", "y", "angle"]
                .map(|field| number(session, &format!("ctx:paddle_point({offset}, -7).{field}")));
            put_at(session, x, y);
            limit(session, 1.0);

            let direction = direction_of(f64::from(facing) + 180.0 + slant);
            let from = Vec2::new(at_x, at_y) - direction * 400.0 * speed * TICK_SECONDS * share;
            prop_assume!(from.clamp(Vec2::splat(60.0), Vec2::new(790.0, 590.0)) == from || speed < 5.0);
            let (mut ball, stats) = (Ball::new(from, direction), session.game().stats());
            ball.speed = speed;
            session.edit_world(|world| world.add_ball(ball, &stats));
            run(session, 1, &[pointer(to_x, to_y)]);
            let is_paddle = |surface| matches!(surface, Surface::Paddle { .. });
            prop_assert!(session.world().contacts.iter().any(|contact| is_paddle(contact.surface)));
            Ok(())
        });
        assert!(outcome.is_ok(), "{track}: {}", outcome.unwrap_err());
    }
}

#[test]
fn paddles_that_cross_or_face_each_other_never_hold_a_ball() {
    let facing = "{ track = 'line', from = { 300, 305 }, to = { 500, 305 }, facing = 'up' },
        { track = 'line', from = { 300, 295 }, to = { 500, 295 }, facing = 'down' }";
    for (paddles, x, y) in [(facing, 400, 300), ("{ track = 'bottom' }, { track = 'right' }", 755, 555)] {
        let mut session = walled_game(paddles);
        lua(
            &mut session,
            &format!("ctx:move_paddle({x}, {y}) ctx:spawn_ball({{ x = {x}, y = {y}, angle = 150 }})"),
        );
        run(&mut session, 40, &[]);
        let position = session.world().balls.get(0).position;
        assert!(position.distance(Vec2::new(x as f32, y as f32)) > 60.0, "{paddles}: {position}");
    }
}
