//! What a wrapper can and cannot do to the pack whose function it wraps.

use rebote::session::Session;
use rebote::sim::Input;

use crate::composing::with_kit;
use crate::support::{assert_contains, start, wait};

/// The pack `kit` runs `script`, which declares the rule `r`, and the pack `t` patches that with these `fields`.
fn patched(script: &str, fields: &str) -> Session {
    let patch = format!("MINE = 0 game.patch('kit:r', {{ modes = {{ 'arena' }}, {fields} }})");
    start(&with_kit(&[("scripts/init.lua", script)], &patch), "t:arena")
}

#[test]
fn a_wrappers_code_keeps_its_own_globals_while_the_original_runs() {
    let kit = "MINE = 5
        game.rule('r', { on = { tick = function(ctx, event) ctx:add_score(event.n + load('return MINE')() * #('a'):upper()) end } })";
    let wrapper = "on = { tick = { wrap = function(ctx, original)
        original(ctx, setmetatable({}, { __index = function()
            load('MINE = 100')()
            getmetatable('').__index.upper = function() return 'long' end
            return 10
        end }))
        assert(MINE == 100 and ('a'):upper() == 'long')
    end } }";
    let mut session = patched(kit, wrapper);
    wait(&mut session, 1);
    assert_eq!(session.world().score, 15);
}

#[test]
fn a_wrapper_gets_a_copy_of_a_screen_with_the_originals_ids() {
    let kit = "game.powerup('gift', {})
        local SHOP = { closes = false, items = { { row = { { powerup = 'gift', value = { 7, n = 1 } } } },
            { art = { { shape = 'round' } } } } }
        game.rule('r', { screens = { shop = function() return SHOP end },
            on = { game_started = function(ctx) ctx:screen('shop') end,
                card_chosen = function(ctx, event) ctx:add_score(event.value[1] * event.value.n) end } })";
    let wrapper = "screens = { shop = { wrap = function(_, original)
        local shop = original()
        local value = shop.items[1].row[1].value
        value.n = value.n + 1
        table.insert(shop.items, { button = 'Leave' })
        return shop
    end } }";
    let mut session = patched(kit, wrapper);
    wait(&mut session, 1);
    for _ in 0..2 {
        session.step(&Input { card: Some(0), ..Input::NONE });
    }
    assert_eq!(session.problems(), []);
    let world = session.world();
    let cards = &world.offers[0].cards;
    assert_eq!((world.score, cards.len(), cards[0].powerup.as_deref()), (28, 2, Some("kit:gift")));
}

#[test]
fn a_wrapper_that_misuses_the_original_answers_for_it() {
    let kit = "game.event('ping')
        game.rule('r', { on = { ping = function(ctx, event) ctx:add_score(#event.data) end,
        tick = function(ctx) ctx:emit('ping', 'a') end } })";
    for (wrapper, message) in [
        (
            "['kit:ping'] = { wrap = function(_, event, original) event.data = 1 original() end }",
            "length of a number",
        ),
        (
            "tick = { wrap = function(_, original) if MINE ~= 0 then MINE() end MINE = original end }",
            "works only until",
        ),
    ] {
        let mut session = patched(kit, &format!("on = {{ {wrapper} }}"));
        (0..2).for_each(|_| session.step(&Input::NONE));
        assert_contains(&session.problems()[0].message, message);
        assert_contains(&session.problems()[0].message, "the wrapping of `kit:r` by pack `t`");
    }
}
