//! The campaign as a whole. The Lua tests check what each brick, power-up and enemy does.

use std::collections::BTreeSet;

use rebote::pack::Kind;
use rebote::script::{Body, Scripts};
use rebote::session::{Bots, Options, Session, Skill};
use rebote::sim::{Datum, Outcome};

use crate::support::{Cli, base, bot_plays, start};

#[test]
fn there_are_six_worlds_of_ten_levels_each_with_a_name_a_hint_and_its_marks() {
    let rules = start(&[base()], "campaign").game().rules.clone();
    let levels: Vec<_> =
        rules.progression("base:campaign").unwrap().iter().map(|id| rules.levels[id].plan.clone()).collect();
    let names: BTreeSet<_> =
        levels.iter().map(|plan| rules.translations.localise(&plan.name, "en")).collect();
    assert_eq!((levels.len(), names.len()), (60, 60));
    for (number, plan) in (1..).zip(&levels) {
        assert_eq!(plan.data.get("boss") == Some(&Datum::Flag(true)), number % 10 == 0, "level {number}");
        assert!(
            !plan.description.is_empty() && plan.data.contains_key("par") && plan.data.contains_key("goal"),
            "level {number}"
        );
    }
    let kinds = |levels: &[std::rc::Rc<rebote::sim::LevelPlan>]| {
        let ordinary = levels.iter().filter(|plan| !plan.data.contains_key("boss"));
        let kinds = ordinary.flat_map(|plan| {
            let grouped = plan.groups.iter().flat_map(|group| &group.bricks).map(|brick| &brick.kind);
            plan.bricks.iter().map(|brick| &brick.kind).chain(grouped)
        });
        kinds.collect::<BTreeSet<_>>().len()
    };
    assert!(
        (1..=6).all(|world| kinds(&levels[..10 * world]) >= kinds(&levels[..10 * (world - 1)]) + 2),
        "each world brings new bricks"
    );
}

#[test]
fn every_brick_power_up_perk_and_enemy_is_named_in_a_lua_test() {
    let files = rebote::pack::Source::Folder(crate::support::ROOT.into()).read().unwrap();
    let tests: String = files.of(Kind::TESTS).map(|(path, _)| files.text(path).unwrap().text).collect();
    let words: BTreeSet<_> = tests.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let (scripts, _) = Scripts::load(&[base()]).ok().unwrap();
    let described = scripts.rules.definitions.iter().filter(|definition| {
        !matches!(definition.body, Body::Rule | Body::Mode(_)) && !definition.description.is_empty()
    });
    let ids: Vec<_> = described.map(|definition| definition.id.trim_start_matches("base:")).collect();
    assert!(ids.len() > 100);
    assert_eq!(ids.iter().filter(|id| !words.contains(**id)).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn the_expert_wins_the_campaign_and_the_idle_bot_loses() {
    let mut session = Session::start(&[base()], &Options::default()).unwrap();
    let mut bots = Bots::new(Skill::Expert, 1);
    while session.outcome().is_none() && session.world().tick < 1_000_000 {
        let inputs = bots.inputs(&mut session);
        session.step_seats(&inputs);
    }
    assert_eq!(session.problems(), []);
    assert_eq!((session.outcome(), session.world().levels_cleared), (Some(Outcome::Won), 60));
    let mut session = start(&[base()], "campaign");
    bot_plays(&mut session, Skill::Idle, 100_000);
    assert_eq!((session.outcome(), session.world().lives), (Some(Outcome::Lost), 0));
}

#[test]
fn balance_reports_the_same_games_that_sim_plays() {
    let cli = Cli::new();
    let levels = cli.json(0, "balance --level 3 --count 2 --games 3 --seed 5 --json");
    let games = cli.json(0, "sim --level 4 --one-level --bot casual --games 3 --seed 5 --json");
    let mut ticks: Vec<_> = games
        .iter()
        .filter(|game| game["outcome"] == "won")
        .map(|game| game["ticks"].as_f64().unwrap())
        .collect();
    ticks.sort_by(f64::total_cmp);
    let median = ticks[ticks.len() / 2].midpoint(ticks[(ticks.len() - 1) / 2]) / 120.0;
    assert_eq!(
        (levels.len(), &levels[1]["level"], &levels[1]["clear_rate"]),
        (2, &4.into(), &(ticks.len() as f64 / 3.0).into())
    );
    assert!((levels[1]["median_seconds"].as_f64().unwrap() - median).abs() <= 0.051);
}
