//! Bots in any seat and on any track, and `balance` with seats and shapes.

use rebote::session::{Bots, Session, Skill};
use rebote::sim::EventKind;
use serde_json::json;

use crate::support::assert_contains;
use crate::support::seats::{seats_cli, seats_packs, start_seats};

/// Lets bots play, and counts the events of one kind for each seat.
fn count_events(session: &mut Session, skill: Skill, seconds: u64, kind: EventKind) -> [usize; 4] {
    let (mut bots, mut counts) = (Bots::new(skill, session.options().seed), [0; 4]);
    for _ in 0..120 * seconds {
        let inputs = bots.inputs(session);
        session.step_seats(&inputs);
        for event in session.game().events.iter().filter(|event| event.kind == kind) {
            counts[event.seat.unwrap_or(0)] += 1;
        }
    }
    assert_eq!(session.problems(), []);
    counts
}

/// Each is the fields of a mode in which a ball that the paddle misses is lost.
const TRACKS: [&str; 8] = [
    "paddles = { { track = 'top' } }, field = { goals = { { side = 'top' } } }",
    "paddles = { { track = 'left' } }, field = { goals = { { side = 'left' } } }",
    "paddles = { { track = 'right' } }, field = { goals = { { side = 'right' } } }",
    "paddles = { { track = 'line', from = { 0, 270 }, to = { 330, 600 } } },
     field = { outline = { { 0, 0 }, { 600, 0 }, { 600, 600 }, { 300, 600 }, { 0, 300 } }, goals = { { edge = 4 } } }",
    "paddles = { { track = 'arc' } }, field = { outline = 'circle', goals = { { from = 0, to = 360 } } }",
    "paddles = { { track = 'arc', from = 200, to = 340 } }, field = { outline = 'circle', goals = { { side = 'left' } } }",
    "paddles = { { track = 'bottom' }, { track = 'top' } }, field = { goals = { { side = 'bottom' }, { side = 'top' } } }",
    "paddles = { { track = 'bottom' }, { track = 'left' } }, field = { goals = { { side = 'bottom' }, { side = 'left' } } }",
];

#[test]
fn the_expert_keeps_a_ball_in_play_on_any_track_and_among_round_things() {
    let peg = "game.actor('peg', { collider = { shape = 'circle', radius = 30 } })
      game.rule('pegs', { modes = { 'solo' }, on = { level_started = function(ctx)
        ctx:spawn_actor('peg', { x = 310, y = 280 })
      end } })";
    for track in TRACKS {
        let packs = seats_packs(&format!("mode('solo', {{ {track} }}) {peg}"));
        let mut session = start_seats(&packs, "solo", 1, 1);
        let [hits, ..] = count_events(&mut session, Skill::Expert, 30, EventKind::PaddleHit);
        assert!(
            hits >= 5 && session.world().lives == 3,
            "{hits} hits and {} lives on {track}",
            session.world().lives
        );

        let [hits, ..] =
            count_events(&mut start_seats(&packs, "solo", 1, 1), Skill::Casual, 30, EventKind::PaddleHit);
        assert!(hits >= 4, "the casual bot had {hits} hits on {track}");
    }
}

#[test]
fn a_bot_catches_good_capsules_and_dodges_bad_ones_on_any_track() {
    let drops = "game.powerup('gift', { modes = {} }) game.powerup('curse', { modes = {}, bad = true })
      game.rule('drops', { modes = { 'solo' }, on = {
        tick = function(ctx)
          if ctx.tick % 360 == 1 then
            ctx:drop(ctx.tick % 720 == 1 and 'gift' or 'curse', 230 + ctx.tick // 20, 330)
          end
        end,
        collected = function(ctx, event) ctx:add_score(event.powerup == 't:gift' and 1 or 100) end,
      } })";
    for track in &TRACKS[..6] {
        let packs =
            seats_packs(&format!("mode('solo', {{ stats = {{ auto_serve = 0 }}, {track} }}) {drops}"));
        let mut session = start_seats(&packs, "solo", 1, 1);
        count_events(&mut session, Skill::Expert, 18, EventKind::Collected);
        assert_eq!(session.world().score, 3, "{track}");
    }
}

#[test]
fn the_expert_aims_at_bricks_that_are_off_the_grid() {
    let level = "[[groups]]\nat = [300, 150]\nspin = 5\nbricks = [{ brick = 'one_hit', at = [0, -110], size = [24, 12], ring = 6 }]";
    let cli = seats_cli("mode('ring', { levels = { 'ring' } })", &[("levels/ring.toml", level)]);
    // Each brick needs one trip of about three seconds. A bot that did not aim would take several times as many.
    for line in cli.json(0, "sim --pack t --mode ring --games 3 --ticks 4200 --json") {
        assert_eq!(line["outcome"], "won", "{line}");
    }
}

#[test]
fn partners_share_the_ball_and_keep_out_of_each_others_way() {
    let packs = seats_packs("game.patch('team', { first_serve = 'one' })");
    let (mut session, mut bots) = (start_seats(&packs, "team", 2, 1), Bots::new(Skill::Expert, 1));
    let (mut hits, mut overlapping_ticks) = ([0; 2], 0);
    for _ in 0..7_200 {
        let inputs = bots.inputs(&mut session);
        session.step_seats(&inputs);
        let game = session.game();
        for event in game.events.iter().filter(|event| event.kind == EventKind::PaddleHit) {
            hits[event.seat.unwrap()] += 1;
        }
        let paddles = Vec::from_iter(game.world.paddles().map(|(_, paddle)| paddle.rect()));
        overlapping_ticks += usize::from(paddles[0].overlaps(paddles[1]));
    }
    assert!(hits.iter().all(|&hits| hits >= 4) && overlapping_ticks < 200, "{hits:?}, {overlapping_ticks}");
    assert_eq!(session.world().lives, 3);
}

#[test]
fn a_bot_saves_the_balls_that_its_partner_does_not_go_for() {
    let packs = seats_packs("game.patch('team', { first_serve = 'one' })");
    let (mut session, mut bots) = (start_seats(&packs, "team", 2, 1), Bots::new(Skill::Expert, 1));
    for _ in 0..7_200 {
        let inputs = bots.inputs(&mut session);
        session.step_seats(&inputs[..1]);
    }
    assert_eq!(session.world().lives, 3);
}

#[test]
fn against_a_rival_the_expert_finds_a_narrow_goal() {
    let packs = seats_packs(
        "mode('narrow', { seats = 2, lives = 99, first_serve = 'one', stats = { serve_delay = 0 },
           paddles = { { track = 'bottom' }, { track = 'top', from = 0, to = 100 } },
           field = { goals = { { side = 'bottom', seat = 1 }, { from = 10, to = 30, seat = 2 } } } })",
    );
    let mut session = start_seats(&packs, "narrow", 2, 1);
    let [returns, ..] = count_events(&mut session, Skill::Expert, 40, EventKind::PaddleHit);
    let (own, rivals) = (99 - session.world().lives_of(0), 99 - session.world().lives_of(1));
    // The goal is a fifth of its side, so few unaimed returns would go in.
    assert!(own == 0 && returns >= 5 && 4 * rivals >= 3 * returns as i64, "{own}, {rivals}, {returns}");
}

#[test]
fn balance_gives_each_seats_share_of_the_wins_and_flags_an_unfair_arena() {
    let lopsided = "game.patch('duel', { lives = 1 })
      mode('lopsided', { seats = 2, lives = 1, field = { goals = SIDES },
        paddles = { { track = 'bottom' }, { track = 'top', from = 0, to = 100 } } })";
    let cli = seats_cli(lopsided, &[]);
    let fair = cli.json(0, "balance --pack t --mode duel --seats 4 --games 80 --trials 0 --json").remove(0);
    let wins =
        Vec::from_iter(fair["seats"].as_array().unwrap().iter().map(|seat| seat["wins"].as_u64().unwrap()));
    assert!(wins.len() == 4 && wins.iter().all(|wins| (11..=29).contains(wins)), "{wins:?}");
    assert_eq!(wins.iter().sum::<u64>() + fair["rounds"]["draws"].as_u64().unwrap(), 80);
    assert_eq!((&fair["flags"], &fair["escapes"], &fair["clear_rate"]), (&json!([]), &json!(0), &json!(1.0)));
    let seconds = ["shortest", "median", "longest"]
        .map(|key| fair["rounds"][format!("{key}_seconds")].as_f64().unwrap());
    assert!(0.0 < seconds[0] && seconds[0] < seconds[1] && seconds[1] < seconds[2], "{seconds:?}");

    let (report, _) = cli.expect(0, "balance --pack t --mode lopsided --games 12 --out a.html");
    assert_contains(&report, "Unfair. Seat 1 wins ");
    assert_contains(&report, "Median (middle 80%)");
    assert_contains(&std::fs::read_to_string(cli.path("a.html")).unwrap(), "<th>Wins</th>");
}

#[test]
fn balance_adds_up_a_teams_figures_and_gives_it_no_winner() {
    let script = "mode('pair', { seats = 2, ends_when = 'none_left', levels = { 'row' },
        paddles = { { track = 'bottom', to = 300 }, { track = 'bottom', from = 300 } } })";
    let cli = seats_cli(script, &[("levels/row.toml", "bricks = '11111111'")]);
    let line = cli.json(0, "balance --pack t --mode pair --bot expert --games 1 --json").remove(0);
    let scores = [0, 1].map(|seat| line["seats"][seat]["mean_score"].as_f64().unwrap());
    assert!(scores.iter().all(|&score| score > 0.0), "{line}");
    assert_eq!(line["median_score"], scores[0] + scores[1]);
    assert_eq!((line.get("rounds"), line["seats"][0].get("wins")), (None, None));
}
