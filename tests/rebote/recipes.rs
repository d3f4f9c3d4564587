//! The examples in `docs/recipes.md` and `docs/bots.md`.

use serde_json::Value;

use crate::support::{Cli, assert_contains, code_blocks, doc_page, pack, write_files};

/// Each example on a page as the pack `mine`, once it has passed `check`.
fn checked_examples(page: &str) -> Vec<Cli> {
    let check = |script: &str| {
        let cli = Cli::new();
        write_files(&cli.path("mine"), &pack("mine", &[("scripts/init.lua", script)]));
        assert_contains(&cli.expect(0, "check mine").0, "0 errors, 0 warnings");
        cli
    };
    code_blocks(&doc_page(page), "lua").into_iter().map(check).collect()
}

fn sim(cli: &Cli, options: &str) -> Value {
    cli.json(0, &format!("sim --pack mine --json {options}")).remove(0)
}

#[test]
fn the_recipes_pass_check_and_work() {
    let recipes = checked_examples("recipes.md");
    let [_numbers, _score, bank, ability, _variant, cannon] = &recipes[..] else {
        panic!("a recipe has no test")
    };

    sim(bank, "--ticks 15000 --profile bank.json");
    let lives = |options| sim(bank, &format!("--ticks 10 {options}"))["lives"].as_i64();
    assert!(lives("--profile bank.json") > lives(""));

    let hash = |options| sim(ability, &format!("--ticks 500 {options}"))["hash"].take();
    assert_ne!(hash(""), hash("--bot-actions off"));

    assert!(sim(cannon, "--mode cannon --ticks 1000")["score"].as_i64() > Some(0));
}

#[test]
fn the_bot_in_the_manual_wins() {
    assert_eq!(sim(&checked_examples("bots.md")[0], "--mode darts --ticks 2000")["outcome"], "won");
}
