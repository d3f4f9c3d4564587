//! What scripts can rely on.

use std::collections::BTreeSet;

use rebote::script::{VERBS, capture_prints, reference_page};
use rebote::session::Skill;
use rebote::sim::Outcome;

use crate::support::{
    LAUNCH, arena, base, bot_plays, check_in_lua, code_blocks, pack, rule, run, scripted, start, wait,
};

fn hud(session: &rebote::session::Session, label: &str) -> String {
    session
        .world()
        .hud
        .iter()
        .find(|item| item.label == label)
        .map(|item| item.text.clone())
        .unwrap_or_default()
}

const FROST: &str = r##"
game.powerup("chill", {
  name = "Chill", glyph = "C", color = "#88ccff", modes = { "winter" },
  weight = 3, points = 10, fall_speed = 120, duration = 8, stacking = "refresh",
  modifiers = { ball_speed = { mul = 0.6 } },
})
game.brick("ice", { hits = 2, points = 50, color = "#bbeeff", on = {
  brick_broken = function(ctx, event) if ctx:random() < 0.2 then ctx:drop("chill", event.x, event.y) end end,
} })
game.rule("streak", { modes = { "winter" }, state = { length = 0 }, on = {
  brick_broken = function(ctx, event)
    ctx.state.length = ctx.state.length + 1
    event.points = event.points * ctx.state.length
  end,
  paddle_hit = function(ctx) ctx.state.length = 0 end,
} })
game.mode("winter", {
  name = "Winter", lives = 3, closed = true, field = { width = 800, height = 600 },
  stats = { ball_speed = 400, ball_radius = 7, paddle_width = 100, floor = 0 },
  next_level = function(ctx, cleared) if cleared < 10 then return "glacier" end end,
})
game.patch("base:wide", { duration = 12 })
"##;

#[test]
fn a_pack_with_one_of_each_definition_plays_to_its_end() {
    let glacier = "name = 'Glacier'\ncell = [48, 24]\ngap = 4\nbricks = '''\n.111111.\n.12ii21.\n'''\n[legend]\ni = 'frost:ice'";
    let mut session = start(
        &[base(), pack("frost", &[("scripts/init.lua", FROST), ("levels/glacier.toml", glacier)])],
        "frost:winter",
    );
    bot_plays(&mut session, Skill::Expert, 120_000);
    assert_eq!((session.outcome(), session.world().levels_cleared), (Some(Outcome::Won), 10));
    assert!(session.world().score >= 10 * (8 * 10 + 2 * 25 + 2 * 50));
}

#[test]
fn a_stat_is_the_clamped_sum_times_the_product() {
    check_in_lua(
        "game.stat('heat', { default = 10, min = 0, max = 100 })
        game.powerup('a', { duration = 1, stacking = 'stack', modifiers = { heat = { add = 5, mul = 2 } } })",
        "ctx:grant('a') assert(ctx:stat('heat') == 30)
        ctx:set_modifier('heat', { add = 1 }) ctx:set_modifier('heat', { add = -10 }) assert(ctx:stat('heat') == 10)
        ctx:grant('a') assert(ctx:stat('t:heat') == 40)
        ctx:grant('a') assert(ctx:stat('heat') == 100)
        for _, effect in ipairs(ctx:effects()) do ctx:remove(effect.id) end
        ctx:set_modifier('heat', nil) assert(ctx:stat('heat') == 10)",
    );
}

#[test]
fn collecting_again_refreshes_extends_or_stacks() {
    for (stacking, expected) in [("refresh", "2.0"), ("extend", "3.0"), ("stack", "1.0 2.0")] {
        let mut session = arena(&format!(
            "game.powerup('p', {{ duration = 2, stacking = '{stacking}' }})\n{}",
            rule(
                "tick = function(ctx)
                    if ctx.tick % 120 == 1 then ctx:grant('p') end
                    local left = {}
                    for i, effect in ipairs(ctx:effects()) do left[i] = ('%.1f'):format(effect.time_left) end
                    ctx:hud('left', table.concat(left, ' '))
                end"
            )
        ));
        wait(&mut session, 121);
        assert_eq!(hud(&session, "left"), expected);
    }
}

#[test]
fn effects_last_a_life_a_level_or_the_run() {
    let mut session = arena(&format!(
        "for _, span in ipairs{{ 'life', 'level', 'run' }} do game.powerup(span, {{ duration = span }}) end\n{}",
        rule(
            "tick = function(ctx)
                if ctx.tick == 1 then ctx:grant('life') ctx:grant('level') ctx:grant('run') end
                if ctx.tick == 2 then ctx:remove(ctx:all_balls()[1].id) end
                if ctx.tick == 3 then ctx:break_brick(ctx:all_bricks()[1].id) end
            end"
        )
    ));
    for expected in ["t:life t:level t:run", "t:level t:run", "t:run"] {
        wait(&mut session, 1);
        assert_eq!(
            session.world().effects.iter().map(|effect| &*effect.powerup).collect::<Vec<_>>().join(" "),
            expected
        );
    }
}

#[test]
fn a_power_up_listens_only_while_active_and_a_caught_capsule_scores() {
    let mut session = arena(&format!(
        "game.powerup('p', {{ points = 1000, fall_speed = 120, duration = 0.5, on = {{
            tick = function(ctx) ctx:add_score(1) end,
            expired = function(ctx) ctx:add_lives(1) end,
        }} }})\n{}",
        rule(
            "level_started = function(ctx) ctx:drop('p', 400, 500) ctx:drop('p', 50, 500) ctx:grant('slow') end"
        )
    ));
    wait(&mut session, 40);
    assert_eq!(session.world().score, 0);
    wait(&mut session, 1200);
    assert_eq!((session.world().score, session.world().lives, session.world().capsules.len()), (1060, 4, 0));
}

#[test]
fn a_brick_hears_only_of_its_own_kind_and_handlers_run_by_priority() {
    let session = check_in_lua(
        "game.brick('gold', { points = 1, on = { brick_broken = function(_, event) event.points = event.points + 4 end } })
        game.rule('last', { modes = { 'arena' }, priority = -1, on = { brick_broken = function(_, event) event.points = event.points * 1000 end } })
        game.rule('first', { modes = { 'arena' }, priority = 1, on = { brick_broken = function(_, event) event.points = event.points * 2 end } })",
        "ctx:break_brick(ctx:add_brick('gold', 3, 3)) ctx:break_brick(ctx:add_brick('one_hit', 3, 3))",
    );
    assert_eq!(session.world().score, (2 + 4) * 1000 + 20 * 1000);
}

#[test]
fn a_tick_runs_events_then_timers_then_expiries_then_tick_then_the_checks() {
    let mut session = arena(
        "local function note(word) return function(ctx) ctx.state.log = ctx.state.log .. word .. ' ' ctx:hud('log', ctx.state.log) end end
        game.powerup('p', { duration = 1 / 120 })
        game.rule('r', { modes = { 'arena' }, state = { log = '' }, timers = { ring = note('timer') }, on = {
            level_started = function(ctx) ctx:grant('p') ctx:after(0, 'ring') ctx:spawn_ball{ x = 20, y = 28, angle = 0 } end,
            brick_hit = note('hit'), brick_broken = note('broken'), expired = note('expired'), tick = note('tick'),
            level_cleared = note('cleared'),
        } })",
    );
    wait(&mut session, 1);
    assert_eq!(hud(&session, "log"), "hit broken timer expired tick cleared ");
}

#[test]
fn timers_repeat_carry_data_and_die_with_their_owner() {
    let mut session = arena(
        "game.rule('r', { modes = { 'arena' },
            timers = { pay = function(ctx, bill) ctx:add_score(bill.points) end, smash = function(ctx, id) ctx:break_brick(id) end },
            on = { level_started = function(ctx)
                local brick = ctx:add_brick('unbreakable', 5, 5)
                ctx:every(1, 'pay', { points = 1 }, brick)
                ctx:after(3.5, 'smash', brick)
                assert(ctx:remove(ctx:after(1, 'pay', { points = 100 })))
            end } })",
    );
    wait(&mut session, 1200);
    assert_eq!((session.world().score, session.world().timers.len()), (3, 0));
}

#[test]
fn a_dead_handle_is_never_reused_and_its_verbs_return_false() {
    check_in_lua(
        "",
        "local old, ball = ctx:add_brick('one_hit', 4, 4), ctx:spawn_ball()
        assert(ctx:add_brick('one_hit', 4, 4) == false and ctx:add_brick('one_hit', 400, 4) == false)
        assert(ctx:remove(old) and ctx:remove(ball))
        assert(ctx:add_brick('one_hit', 4, 4) ~= old)
        assert(ctx:damage_brick(old) == false and ctx:set_brick(old, {}) == false and ctx:remove(old) == false)
        assert(ctx:set_ball(ball, {}) == false and ctx:ball(ball) == nil and ctx:brick(old) == nil)",
    );
}

#[test]
fn level_state_and_a_bricks_state_end_with_their_owner_and_grids_outlive_bricks() {
    let mut session = arena(&format!(
        "game.mode('arena', {{ closed = true, stats = {{ level_delay = 0 }},
            next_level = function() return {{ bricks = '1', grids = {{ prize = 'G' }} }} end }})\n{}",
        rule(
            "level_started = function(ctx)
                assert(next(ctx.level_state) == nil)
                ctx.level_state.seen = true
                ctx.state.brick = ctx:brick_at(1, 1).id
                ctx:state_for(ctx.state.brick).worth = 7
            end,
            tick = function(ctx) ctx:break_brick(ctx.state.brick) end,
            brick_broken = function(ctx, event)
                assert(ctx:cell('prize', event.column, event.row) == 'G' and ctx:cell('prize', 2, 1) == nil)
                event.points = ctx:state_for(event.brick).worth
            end"
        )
    ));
    wait(&mut session, 3);
    assert_eq!((session.world().score, session.world().level), (21, 4));
    let saved = serde_json::to_value(session.snapshot().unwrap()).unwrap();
    assert_eq!(saved["states"]["owners"].as_array().unwrap().len(), 3);
}

#[test]
fn packs_share_events_and_read_each_others_state_without_changing_it() {
    let bank = "game.event('deposit') game.rule('vault', { modes = { 't:arena' }, state = { gold = 5 },
        on = { deposit = function(ctx, event) ctx.state.gold = ctx.state.gold + event.data.gold end } })";
    let mut packs = scripted(&rule(
        "tick = function(ctx)
            ctx:state_of('bank:vault').gold = 0
            ctx:hud('gold', ctx:state_of('bank:vault').gold)
            ctx:emit('bank:deposit', { gold = 2 })
        end",
    ));
    packs.push(pack("bank", &[("scripts/init.lua", bank)]));
    let mut session = start(&packs, "arena");
    wait(&mut session, 3);
    assert_eq!(hud(&session, "gold"), "9");
}

#[test]
fn a_closed_mode_has_only_what_names_it() {
    let script = "game.powerup('only', { modes = { 'arena' } }) game.rule('everywhere', { on = { tick = function(ctx) ctx:add_score(1) end } })";
    let session = check_in_lua(
        script,
        "for _ = 1, 50 do assert(ctx:random_powerup() == 't:only') end assert(ctx:drop('wide', 1, 1))",
    );
    assert_eq!(session.world().score, 0);
    let mut campaign = start(&scripted(script), "campaign");
    wait(&mut campaign, 5);
    assert_eq!(campaign.world().score, 5);
}

#[test]
fn each_definition_has_its_own_random_stream() {
    let roll =
        |other: &str| hud(&check_in_lua(other, "ctx:hud('roll', tostring(ctx:random(1000000)))"), "roll");
    let greedy = "game.rule('greedy', { modes = { 'arena' }, priority = 9, on = { tick = function(ctx) ctx:random() end } })";
    assert_eq!(roll(""), roll(greedy));
    assert!(roll("").parse::<u32>().is_ok());
}

#[test]
fn the_score_saturates() {
    let session = check_in_lua(
        "",
        "ctx:add_score(math.maxinteger) ctx:add_score(1e300) ctx:break_brick(ctx:add_brick('one_hit', 3, 3))",
    );
    assert_eq!(session.world().score, i64::MAX);
}

#[test]
fn patches_merge_maps_replace_handlers_and_edit_lists() {
    let level = [("levels/extra.toml", "name = 'Extra'\nbricks = '1'")];
    let patcher = |id, script| pack(id, &[("scripts/init.lua", script), level[0]]);
    let packs = [
        base(),
        patcher(
            "b",
            "game.patch('campaign', { levels = { insert = { 'extra' }, after = 'shallows/sunrise' }, stats = { floor = 1 } })",
        ),
        patcher(
            "a",
            "game.patch('campaign', { levels = { append = { 'extra' }, remove = { 'shallows/shoal' } } })
            game.patch('difficulty', { on = { ball_served = function(ctx) ctx:add_score(7) end } })
            game.rule('smash', { on = { level_started = function(ctx, event)
                ctx:hud(event.level, event.id)
                for _, brick in ipairs(ctx:all_bricks()) do ctx:remove(brick.id) end
            end } })",
        ),
    ];
    let mut session = start(&packs, "campaign");
    assert_eq!(
        (session.game().stats().floor, session.game().stats().paddle_width, session.world().score),
        (1.0, 108.0, 7)
    );
    run(&mut session, 700, LAUNCH);
    let own = session
        .world()
        .hud
        .iter()
        .filter(|item| &*item.definition == "a:smash")
        .map(|item| item.text.clone())
        .collect::<Vec<_>>();
    assert_eq!(own, ["base:shallows/sunrise", "b:extra", "base:shallows/sea_turtle"]);
    assert_eq!(&*session.game().progression().unwrap().pop().unwrap(), "a:extra");
}

#[test]
fn a_closed_mode_borrows_what_it_includes() {
    let session = check_in_lua(
        "game.patch('arena', { include = { append = { 'wide', 'combo_scoring' } } })",
        "assert(ctx:random_powerup() == 'base:wide') for _ = 1, 2 do ctx:break_brick(ctx:add_brick('one_hit', 3, 3)) end",
    );
    assert_eq!(session.world().score, 10 + 20);
}

/// Makes every handler and timer of a rule print its name as it is declared, and again when it has run to its end.
const TRACE_HANDLERS: &str = r#"
local declare = game.rule
function game.rule(id, rule)
  for _, functions in ipairs({ rule.on, rule.timers }) do
    for name, handler in pairs(functions) do
      print("declared " .. name)
      functions[name] = function(...)
        handler(...)
        print("ran " .. name)
      end
    end
  end
  declare(id, rule)
end
"#;

#[test]
fn the_reference_has_an_example_for_each_group_of_verbs_whose_handlers_all_run() {
    let page = reference_page();
    let examples = code_blocks(&page, "lua");
    assert_eq!(examples.len(), VERBS.len());
    for example in examples {
        let packs = [base(), pack("t", &[("scripts/init.lua", &format!("{TRACE_HANDLERS}{example}"))])];
        let ((), lines) = capture_prints(|| bot_plays(&mut start(&packs, "campaign"), Skill::Expert, 1_200));
        let names = |word| lines.iter().filter_map(|line| line.strip_prefix(word)).collect::<BTreeSet<_>>();
        assert!(!names("declared ").is_empty(), "{example}");
        assert_eq!(names("ran "), names("declared "), "{example}");
    }
}

#[test]
fn the_references_index_links_to_every_heading_and_no_link_is_dead() {
    let page = reference_page();
    let anchor =
        |heading: &str| heading.replace(['`', '.', '(', ')', ',', '\''], "").replace(' ', "-").to_lowercase();
    let headings = page.lines().filter_map(|line| line.strip_prefix("## ").or(line.strip_prefix("### ")));
    let headings: BTreeSet<_> = headings.skip(1).map(anchor).collect();
    let links = |text: &str| -> BTreeSet<String> {
        text.split("](#").skip(1).map(|rest| rest.split_once(')').unwrap().0.to_owned()).collect()
    };
    assert_eq!(links(page.split("\n## ").nth(1).unwrap()), headings);
    assert_eq!(links(&page), headings);
}

#[test]
fn all_bricks_gives_at_most_as_many_as_it_is_asked_for() {
    check_in_lua(
        "",
        "for column = 2, 11 do ctx:add_brick('one_hit', column, 1) end
         assert(#ctx:all_bricks() == 11)
         for most = 1, 12 do
           local count = #ctx:all_bricks(nil, most)
           assert(count <= most and count >= math.min(most, 11) / 2, most .. ' gave ' .. count)
         end
         assert(#ctx:all_bricks(nil, 10) == 6)",
    );
}

#[test]
fn a_patch_can_edit_a_list_in_a_definitions_data() {
    check_in_lua(
        "game.rule('list', { data = { names = { 'a' } } }) game.patch('list', { data = { names = { append = 'b' } } })",
        "assert(table.concat(ctx:definition('list').data.names) == 'ab')",
    );
}
