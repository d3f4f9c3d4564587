//! Scripts that tell the bots how to play.

use rebote::session::{Bots, Session, Skill};
use serde_json::{Value, json};

use crate::support::{Cli, arena, assert_contains, check_in_lua, pack, write_files};

/// A game with no ball, in which only a throw breaks a brick.
fn darts(bot: &str) -> String {
    format!(
        "game.action('throw', {{ keys = {{ 'space' }}, modes = {{ 'darts' }} }})
        game.mode('darts', {{ closed = true, stats = {{ auto_serve = 0 }},
          next_level = function(_, cleared) return cleared == 0 and {{ bricks = '1.1.1' }} or nil end,
          on = {{ action_pressed = function(ctx) ctx:fire({{ x = ctx:paddle().x, y = 540, angle = 0 }}) end }},
          bot = {bot} }})"
    )
}

const THROWS: &str = "function(ctx, seat, bot)
    local bricks = ctx:all_bricks()
    if #bricks == 0 then return end
    bot.state.ticks = (bot.state.ticks or 0) + 1
    local target = bricks[ctx:random(#bricks)]
    local unused = { ctx.state, ctx.level_state, ctx:state_for(target.id), ctx:paddle() }
    return { pointer = bricks[1].x, actions = bot.state.ticks % 60 == 0 and { 'throw' } or {} }
end";

fn cli_with(script: &str) -> Cli {
    let cli = Cli::new();
    write_files(&cli.path("t"), &pack("t", &[("scripts/init.lua", script)]));
    cli
}

fn sim(cli: &Cli, options: &str) -> Value {
    cli.json(0, &format!("sim --pack t --json {options}")).remove(0)
}

fn play(session: &mut Session, skill: Skill, ticks: usize) {
    let mut bots = Bots::new(skill, 1);
    for _ in 0..ticks {
        let inputs = bots.inputs(session);
        session.step_seats(&inputs);
    }
}

fn rule_with_bot(body: &str) -> String {
    format!(
        "game.rule('r', {{ modes = {{ 'arena' }}, state = {{ deep = {{ n = 1 }} }}, bot = function(ctx, seat, bot)\n{body}\nend }})"
    )
}

#[test]
fn a_modes_bot_wins_a_game_with_no_ball_and_its_replay_verifies() {
    let cli = cli_with(&darts(THROWS));
    let played = sim(&cli, "--mode darts --ticks 3000 --record game.replay");
    assert_eq!(played["outcome"], "won");
    assert_eq!(cli.json(0, "replay game.replay --verify --json")[0], played);
    for unaided in ["--bot-actions off", "--bot idle"] {
        assert_eq!(sim(&cli, &format!("--mode darts --ticks 3000 {unaided}"))["bricks_left"], 3, "{unaided}");
    }
}

#[test]
fn a_function_that_returns_nil_leaves_the_game_to_the_built_in_bot() {
    let reads =
        "local unused = { ctx:random(), ctx.state, ctx.level_state, ctx:state_for(1), ctx:paddles() }";
    let hashes = [reads, "return bot.input", "return {}"].map(|body| {
        let mut session = arena(&rule_with_bot(body));
        play(&mut session, Skill::Casual, 600);
        assert_eq!(session.problems(), []);
        session.hash()
    });
    let mut plain = arena("");
    play(&mut plain, Skill::Casual, 600);
    assert_eq!(hashes, [plain.hash(); 3]);
}

#[test]
fn a_modes_result_is_the_whole_input_and_the_others_add_to_it() {
    let script = |result: &str| {
        format!(
            "for _, id in ipairs({{ 'a', 'b', 'c' }}) do game.action(id, {{ keys = {{ id }}, modes = {{ 'arena' }} }}) end
            game.action('elsewhere', {{ keys = {{ 'e' }} }})
            game.powerup('gun', {{ duration = 10, priority = 9, bot = function() return {{ actions = {{ 'b', 'elsewhere' }} }} end }})
            game.actor('imp', {{ bot = function() return {{ actions = {{ 'c' }} }} end }})
            game.mode('arena', {{ closed = true, next_level = function() return {{ bricks = '1' }} end,
              bot = function() return {result} end }})"
        )
    };
    let input = |session: &mut Session| Bots::new(Skill::Expert, 1).inputs(session)[0].input;
    let mut session = arena(&script("{ pointer = 123, actions = { 'a' } }"));
    let alone = input(&mut session);
    assert_eq!((alone.pointer, alone.launch, alone.actions), (Some(123.0), false, 0b001));
    session.grant("gun").unwrap();
    let armed = input(&mut session);
    assert_eq!((armed.pointer, armed.launch, armed.actions), (Some(123.0), false, 0b011));
    assert_eq!(session.problems(), []);

    let added = input(&mut arena(&script("{ bot = true, actions = { 'a' } }")));
    assert_eq!((added.launch, added.actions), (true, 0b001));
}

#[test]
fn a_result_with_seconds_stands_for_that_long() {
    let body = "bot.state.calls = (bot.state.calls or 0) + 1
        return { pointer = 100 * bot.state.calls, seconds = 0.5 }";
    let mut session = arena(&rule_with_bot(body));
    let mut bots = Bots::new(Skill::Expert, 1);
    for tick in 0..150 {
        let inputs = bots.inputs(&mut session);
        assert_eq!(inputs[0].input.pointer, Some(100.0 * (1 + tick / 60) as f32), "{tick}");
        session.step_seats(&inputs);
    }
}

#[test]
fn a_function_that_fails_is_reported_once_and_changes_nothing() {
    let mut plain = arena("");
    play(&mut plain, Skill::Expert, 20);
    for (body, expected) in [
        ("ctx:add_score(5)", "ctx:add_score changes the game"),
        ("ctx.state.deep.n = 2", "keep its own in `bot.state`"),
        ("ctx.level_state.n = 2", "keep its own in `bot.state`"),
        ("bot.state.f = print", "`bot.state.f` is a function"),
        ("bot.state.s = ('x'):rep(70000)", "64 KB"),
        ("return { pointr = 1 }", "pointer"),
        ("return { pointer = 0 / 0 }", "pointer"),
        ("while true do end", "budget"),
    ] {
        let mut session = arena(&rule_with_bot(body));
        play(&mut session, Skill::Expert, 20);
        let [problem] = session.problems() else { panic!("{body}: {:?}", session.problems()) };
        assert_contains(&problem.message, expected);
        assert_contains(&problem.to_string(), "init.lua:");
        assert_eq!(session.hash(), plain.hash(), "{body}");
    }
}

#[test]
fn check_reports_a_bot_that_presses_an_action_which_its_mode_lacks() {
    let script = darts("function() return { actions = { 'other' } } end")
        + " game.action('other', { keys = { 'o' } })";
    assert_contains(&cli_with(&script).expect(1, "check t").1, "this mode has no action \"t:other\"");
}

#[test]
fn bots_pick_the_card_that_is_worth_most_unless_told_otherwise() {
    let script = |bot: &str| {
        format!(
            "game.powerup('gem', {{ worth = 5, weight = 0 }})
            game.mode('m', {{ closed = true, next_level = function() return {{ bricks = '1' }} end, bot = {bot}, on = {{
              level_started = function(ctx) ctx:offer({{ cards = {{
                {{ name = 'a', value = 1, worth = 4 }}, {{ powerup = 'gem', value = 2 }}, {{ powerup = 'gem', value = 3, worth = -1 }},
                {{ name = 'for people', value = 4, worth = -1000 }} }} }}) end,
              card_chosen = function(ctx, event) ctx:add_score(event.value) end }} }})"
        )
    };
    let picks = |bot: &str, options: &str| {
        let lines = cli_with(&script(bot))
            .json(0, &format!("sim --pack t --mode m --ticks 5 --games 12 --json {options}"));
        let picks: std::collections::BTreeSet<_> =
            lines.iter().map(|line| line["score"].as_i64().unwrap()).collect();
        Vec::from_iter(picks)
    };
    let worst = "function(_, _, bot) for place, card in ipairs(bot.cards or {}) do
        if card.worth < 0 and card.value == 3 then return { card = place } end end end";
    assert_eq!(picks("nil", ""), [2]);
    assert_eq!(picks(worst, ""), [3]);
    assert_eq!(picks(worst, "--bot-picks random"), [1, 2, 3]);
}

#[test]
fn balance_tells_a_level_that_needs_an_action_from_one_that_cannot_be_cleared() {
    let flags = |script: &str| {
        let options = "balance --pack t --mode darts --games 2 --trials 0 --json";
        cli_with(script).json(0, options).remove(0)["flags"].take()
    };
    let gives_up = " game.rule('clock', { modes = { 'darts' }, on = { tick = function(ctx)
        if ctx.tick > 1500 then ctx:end_game('lost') end end } })";
    assert_eq!(flags(&(darts(THROWS) + gives_up)), json!([]));

    let untold = flags(&(darts("nil").replace("1.1.1", "1") + gives_up));
    assert_eq!(untold[0]["kind"], "needs_bot");
    assert_contains(
        untold[0]["message"].as_str().unwrap(),
        "never pressed `t:throw`, and the expert cleared it",
    );

    let needs_aim = flags(&(darts("nil").replace("1.1.1", "1...1") + gives_up));
    assert_eq!(needs_aim[0]["kind"], "needs_bot");

    let walled = flags(&(darts(THROWS).replace("'1.1.1'", "{ '1', '#' }") + gives_up));
    assert_eq!(walled[0]["kind"], "unclearable");
}

#[test]
fn a_cast_finds_walls_bricks_and_actors_where_they_are_now() {
    check_in_lua(
        "game.actor('box', { width = 40, height = 20 }) game.actor('ghost', { contact = 'pass' })",
        "local function near(a, b) assert(math.abs(a - b) < 0.01, a .. ' is not ' .. b) end
        local wall = ctx:cast({ x = 700, y = 300, angle = 45, radius = 5 })
        near(wall.x, 795) near(wall.y, 205) near(wall.normal % 360, 270) near(wall.rebound % 360, 315)
        assert(wall.brick == nil and wall.actor == nil)
        assert(ctx:cast({ x = 700, y = 300, angle = 45, distance = 100 }) == nil)

        local brick = ctx:all_bricks()[1]
        assert(ctx:cast({ x = brick.x, y = 300, angle = 0 }).brick == brick.id)
        ctx:set_brick(brick.id, { x = 500, y = 200 })
        assert(ctx:cast({ x = 500, y = 300, angle = 0 }).brick == brick.id)

        local box = ctx:spawn_actor('box', { x = 300, y = 100 })
        ctx:spawn_actor('ghost', { x = 300, y = 200 })
        local hit = ctx:cast({ x = 300, y = 300, angle = 0, radius = 5 })
        assert(hit.actor == box) near(hit.distance, 185)
        for _, far in ipairs({ -9999, 9999 }) do ctx:cast({ x = far, y = far, angle = far, distance = 20000 }) end",
    );
}
