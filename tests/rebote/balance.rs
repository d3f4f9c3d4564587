//! `rebote balance`: its statistics, what it finds in packs that have known results, and its page.

use std::fs;

use rebote::session::balance::statistics::{
    Difference, mark_real, mean_interval, median_interval, signed_rank_test, wilson,
};
use rebote::session::{Skill, measure_levels};
use rebote::sim::Rng;
use serde_json::{Value, json};

use crate::support::{Cli, assert_contains, base, finished, options, pack, write_files};

const ROW: &str = "bricks = '111111'";
const WALLED_IN: &str = "bricks = '''\n###\n#1#\n###\n1.1\n'''";

/// Writes the pack `t`, whose closed mode `m` has these levels. Each is an id and the text of its file.
fn write_pack(cli: &Cli, folder: &str, levels: &[(&str, &str)], script: &str) {
    let ids: Vec<_> = levels.iter().map(|(id, _)| format!("'{id}'")).collect();
    let mode = format!(
        "game.mode('m', {{ closed = true, stats = {{ ball_speed = 450 }}, levels = {{ {} }} }})",
        ids.join(",")
    );
    let mut files = pack("t", &[("scripts/init.lua", &format!("{script}\n{mode}"))]);
    for (id, text) in levels {
        let name = if text.contains("name =") { String::new() } else { format!("name = '{id}'\n") };
        files.contents.insert(format!("levels/{id}.toml"), format!("{name}{text}").as_bytes().into());
    }
    write_files(&cli.path(folder), &files);
}

fn with_pack(levels: &[(&str, &str)], script: &str) -> Cli {
    let cli = Cli::new();
    write_pack(&cli, "t", levels, script);
    cli
}

fn rule(handlers: &str) -> String {
    format!("game.rule('r', {{ modes = {{ 'm' }}, on = {{ {handlers} }} }})")
}

#[track_caller]
fn balance(cli: &Cli, more: &str) -> Vec<Value> {
    cli.json(0, &format!("balance --pack t --mode m --json {more}"))
}

fn kinds(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item["kind"].as_str().unwrap()).collect()
}

#[track_caller]
fn assert_near<const N: usize>(found: [f64; N], wanted: [f64; N]) {
    assert!(found.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-3), "{found:?} is not {wanted:?}");
}

#[test]
fn intervals_and_tests_give_their_textbook_values() {
    assert_near(wilson(8, 10), [0.4902, 0.9433]);
    assert_near(wilson(0, 20), [0.0, 0.1611]);
    let ranks = |count: u32| (1..=count).map(f64::from).collect::<Vec<_>>();
    assert_eq!(median_interval(&ranks(5)), None);
    assert_eq!(
        [6, 20, 100].map(|count| median_interval(&ranks(count)).unwrap()),
        [[1.0, 6.0], [6.0, 15.0], [40.0, 61.0]]
    );
    assert_near(mean_interval(&ranks(10), 0.0).unwrap(), [3.3341, 7.6659]);
    assert_near(mean_interval(&[0.0; 20], 1.0).unwrap(), [-0.1611, 0.1611]);

    assert_eq!(signed_rank_test(&ranks(10)), 2.0 / 1024.0);
    assert_eq!(signed_rank_test(&[0.0; 10]), 1.0);
    // Of the 1,024 ways to sign ten ranks, 25 have a sum of 8 or less.
    assert_eq!(signed_rank_test(&[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, -8.0, 9.0, 10.0]), 50.0 / 1024.0);
    let mcnemar =
        |rises, falls| signed_rank_test(&[vec![1.0; rises], vec![-1.0; falls], vec![0.0; 9]].concat());
    assert_eq!(mcnemar(8, 1), 20.0 / 512.0);
    assert_near([mcnemar(220, 180)], [0.0455]);
}

#[test]
fn among_many_comparisons_chance_is_seldom_called_real_and_a_shift_is() {
    let mut rng = Rng::new(1, "test");
    let mut test = |shift: f64| {
        let pairs: Vec<_> = (0..20).map(|_| (rng.unit(), rng.unit() + shift)).collect();
        Difference::of(&pairs, 0.0).unwrap()
    };
    let (mut false_positives, mut uncorrected_false_positives, mut found) = (0, 0, 0);
    for _ in 0..200 {
        let mut family: Vec<_> = [0.8].into_iter().chain([0.0; 40]).map(&mut test).collect();
        mark_real(&mut family);
        found += usize::from(family[0].real);
        false_positives += usize::from(family[1..].iter().any(|test| test.real));
        uncorrected_false_positives += usize::from(family[1..].iter().any(|test| test.p_value < 0.05));
    }
    assert!(
        false_positives <= 16 && uncorrected_false_positives > 140 && found > 190,
        "{false_positives} {uncorrected_false_positives} {found}"
    );
}

#[test]
fn json_is_a_line_for_each_level_whose_figures_lie_in_their_intervals() {
    let (out, err) = Cli::new().expect(0, "balance --count 2 --games 8 --trials 0 --json");
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((lines.len(), &*err), (2, ""), "no progress bar, since this is no terminal");
    for key in
        ["clear_rate", "median_seconds", "median_last_bricks_seconds", "median_score", "mean_lives_lost"]
    {
        let ends = &lines[1][format!("{key}_interval")];
        let [low, value, high] = [&ends[0], &lines[1][key], &ends[1]].map(|number| number.as_f64().unwrap());
        assert!(low <= value && value <= high && low < high, "{key}: {low} {value} {high}");
    }
    let figures = measure_levels(&[base()], &options("campaign"), 2..=2, Skill::Casual, 8).unwrap();
    for (key, value) in serde_json::to_value(&figures[0]).unwrap().as_object().unwrap() {
        assert_eq!(&lines[1][key], value, "{key}");
    }
}

#[test]
fn nothing_depends_on_the_number_of_threads_even_if_a_script_keeps_state_where_it_must_not() {
    let leaky = format!(
        "local games = 0\n{}",
        rule("game_started = function(ctx) games = games + 1 ctx:add_score(games) end")
    );
    let cli = with_pack(&[("a", ROW)], &leaky);
    for game in ["--count 2 --games 3", "--pack t --mode m --games 9"] {
        let [one, many] = ["1", "5"].map(|threads| {
            let mut command = cli.command(&format!("balance {game} --json --out page.html"));
            let (out, _) = finished(0, command.env("RAYON_NUM_THREADS", threads).output().unwrap());
            (out, fs::read_to_string(cli.path("page.html")).unwrap())
        });
        assert!(one == many, "{game}");
    }
}

#[test]
fn a_level_that_cannot_be_cleared_is_told_from_one_that_is_only_hard() {
    // The second level takes five lives, and the player has only three.
    let takes_lives = rule(
        "tick = function(ctx) if ctx.level == 2 and ctx.tick % 200 == 0 and ctx.tick <= 1000 then ctx:lose_life() end end",
    );
    let cli = with_pack(&[("walled", WALLED_IN), ("hard", "bricks = '222222'")], &takes_lives);
    let levels = balance(&cli, "--bot idle --games 2");
    assert_eq!([kinds(&levels[0]["flags"]), kinds(&levels[1]["flags"])], [["unclearable"], ["hard"]]);
    assert_contains(levels[0]["flags"][0]["message"].as_str().unwrap(), "1 required brick is walled in");
    assert_eq!((&levels[1]["clear_rate"], &levels[1]["median_seconds"]), (&json!(0.0), &Value::Null));
}

#[test]
fn a_level_that_a_script_nearly_always_ends_is_only_hard() {
    let ends_game = rule(
        "tick = function(ctx) if ctx.level == 1 and ctx.seed == 9 then ctx:clear_level() else ctx:end_game('lost') end end",
    );
    let levels = balance(&with_pack(&[("lucky", ROW), ("doomed", ROW)], &ends_game), "--games 2");
    assert_eq!([kinds(&levels[0]["flags"]), kinds(&levels[1]["flags"])], [["hard"], ["unclearable"]]);
}

#[test]
fn bricks_that_only_a_script_can_reach_are_pointed_out() {
    let clears_level = rule("tick = function(ctx) if ctx.tick == 600 then ctx:clear_level() end end");
    let levels = balance(&with_pack(&[("walled", WALLED_IN), ("open", ROW)], &clears_level), "--games 2");
    assert_eq!([kinds(&levels[0]["flags"]), kinds(&levels[1]["flags"])], [vec!["walled_in"], vec![]]);
}

#[test]
fn a_spike_is_flagged_and_its_neighbours_are_not() {
    let takes_lives = rule(
        "tick = function(ctx) if ctx.level == 3 and (ctx.tick == 9 or ctx.tick == 300) then ctx:lose_life() end end",
    );
    let cli = with_pack(&[("a", ROW), ("b", "bricks = '1111111'"), ("c", ROW), ("d", ROW)], &takes_lives);
    let levels = balance(&cli, "--bot expert --games 12");
    let flags: Vec<_> = levels.iter().map(|level| kinds(&level["flags"])).collect();
    assert_eq!(flags, [vec![], vec![], vec!["spike"], vec![]]);
    assert_contains(
        &cli.expect(0, "balance --pack t --mode m --bot expert --games 12").0,
        "3 c: Spike. It costs 2.00 lives",
    );
}

#[test]
fn a_power_up_is_credited_with_what_it_does_and_not_with_the_length_of_its_games() {
    // The idle paddle catches the first two power-ups, so a longer game catches more. It never catches the third.
    let script = "game.powerup('placebo', { points = 0 })
        game.powerup('prize', { points = 0, on = { collected = function(ctx) ctx:add_score(1000) end } })
        game.powerup('finisher', { on = { collected = function(ctx) ctx:clear_level() end } })
        game.rule('rain', { modes = { 'm' }, modifiers = { floor = { add = 1 } }, on = { tick = function(ctx)
            local kind = ({ [0] = 'placebo', [40] = 'prize', [80] = 'finisher' })[ctx.tick % 120]
            if kind then ctx:drop(kind, kind == 'finisher' and 30 or ctx:paddle().x, 500) end
            if ctx.tick > 2400 and ctx:random() < 0.002 then ctx:clear_level() end
        end } })";
    let cli = with_pack(&[("a", WALLED_IN)], script);
    let level = &balance(&cli, "--bot idle --games 16 --trials 3")[0];
    let of =
        |id: &str| level["powerups"].as_array().unwrap().iter().find(|effect| effect["id"] == id).unwrap();
    let (placebo, prize, finisher) = (of("t:placebo"), of("t:prize"), of("t:finisher"));
    assert!(placebo["caught"].as_u64().unwrap() > 200 && placebo["trials"] == 16, "{placebo}");
    assert_eq!((&placebo["seconds"]["change"], &placebo["seconds"]["real"]), (&json!(0.0), &json!(false)));
    assert_eq!((&prize["score"]["change"], &prize["score"]["real"]), (&json!(1000.0), &json!(true)));
    assert_eq!((&finisher["caught"], &finisher["seconds"]["real"]), (&json!(0), &json!(true)));
    assert!(finisher["seconds"]["change"].as_f64().unwrap() < -10.0, "{finisher}");

    let untried = &balance(&cli, "--bot idle --games 16 --trials 0")[0];
    assert_eq!(untried["median_score"], level["median_score"], "trials leave the games themselves alone");
}

#[test]
fn against_matches_levels_by_id_and_finds_only_the_real_change() {
    let cli = with_pack(&[("new", ROW), ("same", ROW), ("tougher", "bricks = '333333'")], "");
    write_pack(&cli, "old", &[("same", ROW), ("gone", ROW), ("tougher", ROW)], "");
    cli.expect(0, "pack old --out old.zip");
    let statuses =
        |levels: &[Value]| levels.iter().map(|level| level["against"]["status"].clone()).collect::<Value>();
    let levels = balance(&cli, "--bot expert --games 12 --against old.zip --out page.html");
    assert_eq!(statuses(&levels), json!(["added", "identical", "changed"]));
    let against = &levels[2]["against"];
    assert_eq!((&against["removed"], &against["other"]["level"]), (&json!(["gone"]), &json!(3)));
    assert!(
        against["changes"]["seconds"]["real"] == true
            && against["changes"]["seconds"]["change"].as_f64().unwrap() > 0.0
    );
    assert_eq!(against["changes"]["clear_rate"]["real"], false);
    assert_contains(
        &fs::read_to_string(cli.path("page.html")).unwrap(),
        "1 level really changed, 1 level played identically",
    );
    assert_eq!(
        statuses(&balance(&cli, "--games 6 --against t")),
        json!(["identical", "identical", "identical"])
    );
}

#[test]
fn against_takes_another_level_file_or_another_base() {
    let cli = Cli::new();
    fs::write(cli.path("new.toml"), "bricks = '333333'").unwrap();
    fs::write(cli.path("old.toml"), ROW).unwrap();
    let levels = cli.json(0, "balance --levels new.toml --against old.toml --games 10 --trials 0 --json");
    assert_eq!((levels.len(), &levels[0]["against"]["status"]), (1, &json!("changed")));

    let mut richer = base();
    let init = richer.text("scripts/init.lua").unwrap().text
        + "game.rule('tip', { on = { level_cleared = function(ctx) ctx:add_score(70) end } })";
    richer.contents.insert("scripts/init.lua".to_owned(), init.as_bytes().into());
    write_files(&cli.path("richer"), &richer);
    let levels =
        cli.json(0, "balance --levels old.toml --against richer --bot expert --games 8 --trials 0 --json");
    let score = &levels[0]["against"]["changes"]["score"];
    assert_eq!((&score["change"], &score["real"]), (&json!(-70.0), &json!(true)));

    write_pack(&cli, "t", &[("a", ROW)], "");
    assert_contains(&cli.expect(2, "balance --against t").1, "name your version with --pack");
    assert_contains(&cli.expect(2, "balance --against old.toml").1, "name your version with --levels");
    assert_contains(&cli.expect(1, "balance --against nowhere").1, "there is no such file or folder");
}

#[test]
fn an_outlier_opens_as_the_very_game_that_was_measured() {
    // One game in ten takes far longer than the rest.
    let script = format!(
        "local function lasts(ctx) return ctx.seed == 4 and 1500 or 200 + ctx.seed end\n{}",
        rule("tick = function(ctx) if ctx.tick == lasts(ctx) then ctx:clear_level() end end")
    );
    let cli = with_pack(&[("a", "bricks = '333333'")], &script);
    let outlier = |more| balance(&cli, &format!("--bot expert --games 10 {more}"))[0]["outliers"][0].clone();
    let written = outlier("--out page.html");
    assert_eq!(
        (&written["kind"], &written["seed"], &written["ticks"]),
        (&json!("long"), &json!(4), &json!(1500))
    );
    let command = written["command"].as_str().unwrap();
    assert_contains(&fs::read_to_string(cli.path("page.html")).unwrap(), command);
    let rerun = cli.json(0, &format!("{} --verify --json", command.trim_start_matches("rebote"))).remove(0);
    assert_eq!((&rerun["ticks"], &rerun["score"]), (&written["ticks"], &written["score"]));
    assert!(
        cli.path(outlier("--replays kept/here")["replay"].as_str().unwrap())
            .starts_with(cli.path("kept/here"))
    );

    let unwritten = outlier("");
    let (record, watch) = unwritten["command"].as_str().unwrap().split_once(" && rebote ").unwrap();
    cli.expect(0, record.trim_start_matches("rebote"));
    assert_eq!(cli.json(0, &format!("{watch} --json")), [rerun]);
}

#[test]
fn names_stay_text_in_a_page_that_needs_nothing_else() {
    const HOSTILE: &str = r#"</title></svg><script>alert(1)</script>" onload="x' onclick='&amp;"#;
    let level = format!("name = '''{HOSTILE}'''\n{ROW}");
    let script = format!(
        "game.powerup('p', {{ name = [[{HOSTILE}]] }})\n{}",
        rule("brick_broken = function(ctx) ctx:drop('p', 400, 500) end")
    );
    let cli = with_pack(&[("kept", &level), ("added", &level)], &script);
    write_pack(&cli, "old&'", &[("kept", &level), ("gone", &level)], "");
    let init = fs::read_to_string(cli.path("t/scripts/init.lua")).unwrap();
    fs::write(
        cli.path("t/scripts/init.lua"),
        init.replace("closed", &format!("name = [[{HOSTILE}]], closed")),
    )
    .unwrap();
    assert_eq!(balance(&cli, "--games 3 --against old&' --out page.html")[0]["name"], HOSTILE);

    let page = fs::read_to_string(cli.path("page.html")).unwrap();
    let escaped = "&lt;/title&gt;&lt;/svg&gt;&lt;script&gt;alert(1)&lt;/script&gt;&quot; onload=&quot;x&#39; onclick=&#39;&amp;amp;";
    assert_eq!(page.matches("alert(1)").count(), page.matches(escaped).count());
    for place in
        ["<title>", "<h1><bdi>", "<title>1 ", "Removed</span> <bdi>", "</svg><bdi>", "2</span> <bdi>"]
    {
        assert_contains(&page, &format!("{place}{escaped}"));
    }
    assert_contains(&page, "old&amp;&#39;");
    for unwanted in ["<script", "src=", "://", "@import", "<link"] {
        assert!(!page.contains(unwanted), "{unwanted}");
    }
    for link in page.split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert_contains(&page, &format!(" id=\"{}\"", link.strip_prefix('#').unwrap()));
    }
}

#[test]
fn the_page_stays_small_for_a_huge_level_and_for_very_many() {
    let clears_level = rule("tick = function(ctx) if ctx.tick == 240 then ctx:clear_level() end end");
    let huge = format!(
        "cell = [2, 2]\ngap = 0\nbricks = '''\n{}'''",
        format!("{}\n", "1.2#".repeat(90)).repeat(120)
    );
    let page = |levels: &[(&str, &str)]| {
        let cli = with_pack(levels, &clears_level);
        assert_eq!(balance(&cli, "--games 1 --out page.html").len(), levels.len());
        fs::read_to_string(cli.path("page.html")).unwrap()
    };
    let (one, many) = (page(&[("huge", &huge)]), page(&[("a", ROW); 130]));
    assert!(one.len() < 40_000 && many.len() < 600_000, "{} and {} bytes", one.len(), many.len());
    assert_contains(&one, "<path stroke=\"#3b1a78\" d=\"M");
    assert_eq!((many.matches("<article").count(), many.matches(" id=\"level-").count()), (100, 130));
}

#[test]
fn a_script_error_names_its_line_and_its_game_and_a_bad_out_is_refused_first() {
    let script =
        format!("\n{}", rule("brick_broken = function(ctx) if ctx.seed >= 3 then error('oops') end end"));
    let cli = with_pack(&[("a", ROW)], &script);
    let (out, err) = cli.expect(1, "balance --pack t --mode m --json --out page.html");
    ["init.lua:2", "oops", "on level 1 with seed 3"].iter().for_each(|part| assert_contains(&err, part));
    assert!(out.is_empty() && !cli.path("page.html").exists());

    for place in ["--out missing/page.html", "--out t", "--replays t/pack.toml/replays"] {
        let (_, err) = cli.expect(1, &format!("balance --pack t --mode m {place}"));
        assert!(err.contains("cannot be written") && !err.contains("oops"), "{err}");
    }
}
