//! Games of several seats: recording, seeking, resuming, reloading and rewinding them, and `--seats`.

use std::path::Path;

use rebote::pack::Files;
use rebote::session::{Bots, Playback, Replay, Session, Skill, Snapshot, StartError, Timeline, Verdict};
use rebote::sim::{Input, SeatInput};
use serde_json::{Value, json};

use crate::fuzzing::games::{unzipped, zipped};
use crate::support::seats::{seats_cli, seats_packs, start_seats};
use crate::support::studio::TestStudio;
use crate::support::{LAUNCH, assert_contains, base, edited, options, start};

/// Every value of every seat's input ends up in a score, so a replay that loses one does not verify.
const LISTENER: &str = "
game.action('charge', { keys = { 'c' }, analogue = true, modes = { 'duel' } })
game.patch('duel', { lives = 99 })
game.rule('listen', { modes = { 'duel' }, on = { tick = function(ctx)
  for seat = 1, ctx.seat_count do
    ctx:add_score(1 + math.floor(100 * ctx:action_value('charge', seat)), seat)
  end
end } })";

/// Inputs that differ by seat and by tick, with numbers that no device gives.
fn inputs_at(tick: u64) -> Vec<SeatInput> {
    const NUMBERS: [f32; 7] = [0.25, 420.0, -1.0, f32::NAN, 130.0, f32::INFINITY, 0.0];
    let input_of = |seat: u64| {
        let number = |period: u64| NUMBERS[((tick / period + seat) % 7) as usize];
        let uses_pointer = (tick / 100 + seat).is_multiple_of(2);
        SeatInput {
            input: Input { pointer: uses_pointer.then(|| number(31)), axis: number(17), ..LAUNCH },
            pointer_y: uses_pointer.then(|| number(23)),
            axis_y: number(13),
            analogue: [number(11), 0.0, 0.0, 0.0],
        }
    };
    (0..4).map(input_of).collect()
}

/// A recorded game of four, and its hash at each tick.
fn recorded(packs: &[Files], ticks: u64) -> (Session, Replay, Vec<u64>) {
    let mut session = start_seats(packs, "duel", 4, 1);
    let (mut replay, mut hashes) = (Replay::record(&session, packs), vec![session.hash()]);
    for tick in 0..ticks {
        replay.step_seats(&mut session, &inputs_at(tick));
        hashes.push(session.hash());
    }
    assert_eq!((session.world().tick, session.problems()), (ticks, &[][..]));
    (session, replay, hashes)
}

fn stored(replay: &mut Replay, session: &Session) -> Replay {
    Replay::from_bytes(&replay.catch_up(session).to_bytes().unwrap(), Path::new("a")).unwrap()
}

#[track_caller]
fn assert_verifies(replay: Replay) {
    let (mut playback, mut session) = Playback::start(replay).unwrap();
    assert_eq!(playback.finish(&mut session), Verdict::Verified);
}

#[test]
fn a_replay_of_four_seats_seeks_and_verifies_whatever_numbers_they_gave() {
    let (session, mut replay, hashes) = recorded(&seats_packs(LISTENER), 1_300);
    let (mut playback, mut session) = Playback::start(stored(&mut replay, &session)).unwrap();
    assert_eq!((playback.replay().seat_count(), session.seat_count()), (4, 4));
    for tick in [1_250, 40, 1_200, 0] {
        playback.seek(&mut session, tick).unwrap();
        assert_eq!(session.hash(), hashes[tick as usize], "tick {tick}");
    }
    assert_eq!(playback.finish(&mut session), Verdict::Verified);
}

#[test]
fn a_save_of_several_seats_goes_on_as_if_it_had_never_stopped() {
    let packs = seats_packs(LISTENER);
    let (straight, (session, mut replay, _)) = (recorded(&packs, 300).2, recorded(&packs, 150));
    let snapshot = Snapshot::from_json(&serde_json::to_vec(&session.snapshot().unwrap()).unwrap()).unwrap();
    let mut replay = stored(&mut replay, &session);
    let mut session = replay.resume(snapshot).unwrap();
    (150..300).for_each(|tick| replay.step_seats(&mut session, &inputs_at(tick)));
    assert_eq!(session.hash(), straight[300]);
    assert_verifies(stored(&mut replay, &session));

    let Err(StartError::Content(problems)) =
        replay.resume(start_seats(&packs, "duel", 2, 1).snapshot().unwrap())
    else {
        panic!("a snapshot of two seats was taken for one of four");
    };
    assert_contains(&problems[0].message, "its count of seats is 2, but the game's is 4");
}

#[test]
fn a_reload_keeps_the_seats_and_is_refused_if_the_mode_no_longer_takes_them() {
    let packs = seats_packs(LISTENER);
    let (mut session, mut replay, _) = recorded(&packs, 50);
    let edit = |from, to| [base(), edited(&packs[1], "scripts/init.lua", from, to)];
    assert_contains(&session.reload(&edit("max = 4", "max = 3")).unwrap_err()[0].message, "seats, not 4");

    let (richer, before) = (edit("add_score(1 +", "add_score(1000 +"), session.world().score_of(3));
    session.reload(&richer).unwrap();
    replay.add_packs(&session, &richer);
    replay.step_seats(&mut session, &[]);
    assert_eq!(session.world().score_of(3), before + 1_000);
    assert_verifies(stored(&mut replay, &session));
}

#[test]
fn a_what_if_plays_every_seats_inputs_again() {
    let packs = seats_packs(LISTENER);
    let mut session = start_seats(&packs, "duel", 4, 1);
    let mut timeline = Timeline::new(&session, &packs);
    (0..200).for_each(|tick| assert!(timeline.play_seats(&mut session, &inputs_at(tick))));
    let state = |session: &Session| {
        let world = session.world();
        Vec::from_iter(world.paddles().map(|(seat, paddle)| (paddle.center, world.score_of(seat))))
    };
    let (hash, before) = (session.hash(), state(&session));

    timeline.seek(&mut session, 80).unwrap();
    let richer = [base(), edited(&packs[1], "scripts/init.lua", "add_score(1 +", "add_score(2 +")];
    let reload = session.prepare_reload(&richer).unwrap();
    timeline.change_rules(&mut session, reload, &richer);
    timeline.seek(&mut session, 200).unwrap();
    assert_ne!(session.hash(), hash);
    assert_eq!(state(&session), Vec::from_iter(before.iter().map(|&(place, score)| (place, score + 120))));
    assert_verifies(timeline.replay(&session));

    // Taking over in the past drops the later inputs of all the seats.
    timeline.seek(&mut session, 30).unwrap();
    timeline.play_seats(&mut session, &[]);
    assert_eq!(timeline.end(), 31);
    assert_verifies(stored(&mut timeline.replay(&session), &session));
}

#[test]
fn the_studio_gives_the_chosen_seat_to_the_designer_and_the_others_to_bots() {
    let script = "game.powerup('boon', { duration = 'run', modifiers = { paddle_speed = { mul = 2 } } })";
    let mut studio = TestStudio::with_seats(seats_cli(script, &[]), "duel", Some(3));
    let holders = |studio: &TestStudio| {
        let world = studio.live.stage.session.world();
        let holds = |place| {
            world.balls.iter().any(|ball| ball.held.is_some() && ball.position.distance(place) < 30.0)
        };
        Vec::from_iter(world.paddles().map(|(_, paddle)| holds(paddle.center)))
    };
    // A bot launches at once, and the designer presses nothing.
    studio.click("3/Take over");
    studio.pass(0.2);
    assert_eq!(holders(&studio), [false, false, true]);

    studio.click("Inspect/Grant");
    assert_contains(&studio.text(), "Seat 3: 0, ♥ 2, t:boon");
    assert_contains(&studio.text(), "×2 from t:boon");
    studio.click("Expert bot");
    studio.pass(0.2);
    assert_eq!(holders(&studio), [false; 3]);
    assert_verifies(studio.live.studio.as_ref().unwrap().deck.timeline.replay(&studio.live.stage.session));

    studio.click("New game");
    assert_eq!(studio.live.stage.session.seat_count(), 3);
}

#[test]
fn a_replay_of_one_seat_has_no_new_key_and_a_seat_that_stands_still_takes_one_run() {
    let mut session = start(&[base()], "campaign");
    let (mut replay, mut bots) = (Replay::record(&session, &[base()]), Bots::new(Skill::Expert, 1));
    for _ in 0..300 {
        let inputs = bots.inputs(&mut session);
        replay.step_seats(&mut session, &inputs);
    }
    let index = serde_json::to_string(&replay).unwrap();
    assert_contains(&index, "{\"pointer\":");
    for key in ["seats", "other_inputs", "pointer_y", "axis_y", "analogue"] {
        assert!(!index.contains(&format!("\"{key}\"")), "{key}");
    }

    let packs = seats_packs("");
    let mut session = start_seats(&packs, "team", 2, 1);
    let mut replay = Replay::record(&session, &packs);
    (0..100).for_each(|tick| replay.step(&mut session, &Input { pointer: Some(tick as f32), ..Input::NONE }));
    assert_eq!(serde_json::to_value(&replay).unwrap()["other_inputs"], json!([[[100, {}]]]));
}

#[test]
fn a_replay_whose_seats_do_not_add_up_is_refused_with_the_cause() {
    let (session, mut replay, _) = recorded(&seats_packs(""), 5);
    let mut entries = unzipped(&replay.catch_up(&session).to_bytes().unwrap());
    let position = entries.iter().position(|(name, _)| name == "replay.json").unwrap();
    let sound: Value = serde_json::from_slice(&entries[position].1).unwrap();
    for (place, value, cause) in [
        ("/seats", json!(5), "it has 5 seats, and a game has from 1 to 4"),
        ("/seats", json!(0), "it has 0 seats"),
        ("/seats", json!(2), "its count of seats is 2, but it has inputs for 4"),
        ("/other_inputs/1", json!([[4, {}]]), "seat 3's inputs are not as long as seat 1's"),
        ("/other_inputs/0", json!([[u64::MAX, {}], [6, {}]]), "seat 2's inputs are not as long"),
        ("/other_inputs/0/0/1", json!({ "analogue": [0, 0, 0, 0, 1] }), "more than 4 analogue values"),
    ] {
        let mut index = sound.clone();
        *index.pointer_mut(place).unwrap() = value;
        entries[position].1 = index.to_string().into();
        assert_contains(
            &Replay::from_bytes(&zipped(&entries), Path::new("a")).err().expect(cause).message,
            cause,
        );
    }
}

#[test]
fn only_the_seat_that_is_offered_cards_can_pick_one() {
    let packs = seats_packs(
        "game.rule('offer', { modes = { 'duel' }, on = { level_started = function(ctx)
           ctx:offer({ seat = 2, cards = { { name = 'A' }, { name = 'B' } } })
         end } })",
    );
    let mut session = Session::start(&packs, &options("duel")).unwrap();
    session.step(&Input { card: Some(0), ..Input::NONE });
    assert_eq!((session.seat_count(), session.world().tick), (2, 0));
    let inputs = Bots::new(Skill::Idle, 1).inputs(&mut session);
    session.step_seats(&inputs);
    assert_eq!((session.world().tick, session.world().offers.len()), (1, 0));
}

#[test]
fn sim_lists_the_seats_and_the_winner_and_its_replay_prints_the_same_line() {
    let cli = seats_cli("", &[]);
    let sim = |options: &str| {
        let line = cli.json(0, &format!("sim --pack t {options} --record a.replay --json")).remove(0);
        assert_eq!(cli.json(0, "replay a.replay --json"), std::slice::from_ref(&line));
        line
    };
    let duel = sim("--mode duel --seats 3 --bot casual");
    let (seats, winner) = (duel["seats"].as_array().unwrap(), duel["winner"].as_u64().unwrap());
    assert_eq!((seats.len(), &duel["outcome"]), (3, &json!("won")));
    for (number, seat) in (1..).zip(seats) {
        assert_eq!(seat["lives"] != 0, number == winner, "{duel}");
    }
    assert_eq!(sim("--mode duel --ticks 9")["seats"].as_array().unwrap().len(), 2);

    // A ball goes up and comes back in a little under three seconds.
    let solo = sim("--mode team --seats 1 --ticks 480");
    assert_eq!(solo["seats"], json!([{ "score": 0, "lives": 3, "paddle_hits": 1 }]));
    assert_eq!(solo["winner"], Value::Null);
    assert_eq!(sim("--mode team --ticks 9").get("seats"), None);
}

#[test]
fn sim_gives_each_of_a_team_their_own_part_of_the_score() {
    let cli = seats_cli("", &[]);
    let line = cli.json(0, "sim --mode base:campaign --seats 2 --ticks 2400 --json").remove(0);
    let of_each = |key: &str| [0, 1].map(|seat| line["seats"][seat][key].as_i64().unwrap());
    assert!(of_each("score").iter().chain(&of_each("paddle_hits")).all(|&count| count > 0), "{line}");
    assert_eq!(line["score"], of_each("score").iter().sum::<i64>());
}

#[test]
fn every_command_says_which_counts_of_seats_a_mode_takes() {
    let cli = seats_cli("", &[]);
    for command in ["sim", "balance", "mix", "shot --out a.png", "soak", "play", "dev"] {
        let (_, error) = cli.expect(2, &format!("{command} --pack t --mode duel --seats 1"));
        assert_contains(&error, "mode `t:duel` takes from 2 to 4 seats, not 1");
    }
    for count in ["0", "5", "two"] {
        assert_contains(&cli.expect(2, &format!("sim --seats {count}")).1, "a game has from 1 to 4 seats");
    }
}

#[test]
fn check_finds_a_mistake_that_only_the_last_seat_meets() {
    let script = "game.rule('r', { modes = { 'duel' }, on = { ball_served = function(ctx, event)
        ctx:add_score(({ 1, 2, 3 })[event.seat] + 1)
      end } })";
    let (out, error) = seats_cli(script, &[]).expect(1, "check t");
    assert_contains(&(out + &error), "arithmetic on a nil value");
}

#[test]
fn a_lua_test_gives_each_seat_an_input_or_a_bot() {
    let tests = "
      test('inputs', function()
        local play = start({ mode = 'duel', seats = 4 })
        play:wait(1, { seats = { { pointer = 100 }, {}, { pointer_y = 450 }, { axis_y = -1, analogue = { charge = 0.5 } } } })
        expect({ play:paddle(1).x, play:paddle(2).x, play:paddle(3).y }, { 100, 300, 450 })
        assert(play:paddle(4).y < 100)
        expect({ play:seats()[3].score, play:seats()[4].score }, { 120, 51 * 120 })
        play:press('charge', 3)
        expect(play:events('action_pressed')[#play:events('action_pressed')].seat, 3)
      end)
      test('a bot that is stepped one tick at a time', function()
        local play = start({ mode = 'team', seats = 2 })
        for _ = 1, 120 do
          play:step(1, { seats = { {}, { bot = 'casual' } } })
        end
        expect(play:paddle(1).x, 300)
        assert(play:paddle(2).x ~= 300)
      end)
      test('mistakes', function()
        local play = start({ mode = 'duel' })
        for cause, mistake in pairs({
          ['there is no seat 3'] = function() play:step(1, { seats = { {}, {}, {} } }) end,
          ['there is no seat 4'] = function() play:press('charge', 4) end,
          ['can have nothing else'] = function() play:step(1, { launch = true, seats = { {} } }) end,
          ['takes from 2 to 4 seats'] = function() start({ mode = 'duel', seats = 1 }) end,
        }) do
          local _, message = pcall(mistake)
          assert(tostring(message):find(cause, 1, true), message)
        end
      end)";
    assert_eq!(seats_cli(LISTENER, &[("tests/seats.lua", tests)]).json(0, "test t --json").len(), 3);
}
