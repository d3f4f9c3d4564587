//! `rebote balance --perks`, on a pack whose perks have known effects.

use crate::support::{Cli, assert_contains, pack, write_files};

/// A level lasts a second, or half that with Quick. Bots like Nothing best, so the runs themselves never get Quick.
const SCRIPT: &str = "
    game.stat('length', { default = 1 })
    local function perk(id, fields)
        fields.duration, fields.weight, fields.modes = 'run', 0, { 'm' }
        game.powerup(id, fields)
    end
    perk('quick', { name = 'Quick', modifiers = { length = { mul = 0.5 } } })
    perk('rich', { name = 'Rich', on = { level_cleared = function(ctx) ctx:add_score(10) end } })
    perk('nothing', { name = 'Nothing', worth = 1 })
    game.mode('m', { closed = true, stats = { auto_serve = 0, level_delay = 0 },
        next_level = function() return { bricks = '1' } end,
        timers = { clear = function(ctx) ctx:clear_level() end },
        on = {
            level_started = function(ctx) ctx:after(ctx:stat('length'), 'clear') end,
            level_cleared = function(ctx)
                ctx:offer({ cards = { { powerup = 'nothing' }, { powerup = 'quick' }, { powerup = 'rich' } } })
            end } })";

#[test]
fn each_perk_is_tried_against_none_and_against_the_rest_of_its_hand() {
    let cli = Cli::new();
    write_files(&cli.path("t"), &pack("t", &[("scripts/init.lua", SCRIPT)]));
    let line = "balance --pack t --mode m --perks --games 4 --count 3";
    let perks = cli.json(0, &format!("{line} --json"));
    let found: Vec<_> = (perks.iter())
        .map(|perk| {
            let changes = ["seconds", "score"].map(|metric| perk[metric]["change"].as_f64().unwrap());
            (
                perk["name"].as_str().unwrap(),
                perk["best_share"].as_f64().unwrap(),
                changes,
                perk["flag"].as_str(),
            )
        })
        .collect();
    assert_eq!(
        found,
        [
            ("Quick", 1.0, [-1.5, 0.0], Some("always_best")),
            ("Nothing", 0.0, [0.0, 0.0], Some("useless")),
            ("Rich", 0.0, [0.0, 30.0], None),
        ]
    );
    assert!(perks.iter().all(|perk| perk["hands"] == 12));
    assert_contains(&cli.expect(0, line).0, "Nothing: Useless");
}

#[test]
fn a_mode_with_no_perks_says_so() {
    let (_, error) = Cli::new().expect(1, "balance --mode turtle --perks --games 1 --count 1 --bot idle");
    assert_contains(&error, "no choice between perks");
}
