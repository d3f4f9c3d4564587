//! What a pack written for release 1 can rely on in `base`'s actors.

use crate::support::{check_in_lua, scripted, start, wait};

#[test]
fn a_pack_hears_sliding_and_circling_bricks_as_actors_with_their_own_ids() {
    let script = "
        local on = {}
        for _, name in ipairs({ 'actor_spawned', 'actor_turned', 'actor_hit', 'actor_destroyed' }) do
            on[name] = function(ctx, event) ctx:hud(name .. ' ' .. event.kind, 1) end
        end
        on.level_started = function(ctx) ctx:after(1, 'shoot') end
        game.mode('arena', { closed = true, on = on, stats = { floor = 1, auto_serve = 0, auto_clear = 0 },
            next_level = function() return { left = 0, top = 200, bricks = { '...............m', 'M', '...o...h...O' },
                legend = { m = 'moving', M = 'moving_steel', o = 'orbiting', O = 'orbiting_steel', h = 'hub' } } end,
            timers = { shoot = function(ctx)
                for _, actor in ipairs(ctx:all_actors()) do
                    ctx:spawn_ball({ x = actor.x, y = actor.y + 22 })
                end
            end } })";
    let mut session = start(&scripted(script), "t:arena");
    wait(&mut session, 135);
    let world = session.world();
    let heard = |event: &str| {
        let labels = world.hud.iter().map(|item| item.label.as_str());
        let mut kinds: Vec<_> =
            labels.filter_map(|label| label.strip_prefix(event)?.strip_prefix(" base:")).collect();
        kinds.sort_unstable();
        kinds.join(" ")
    };
    assert_eq!(heard("actor_spawned"), "moving_brick moving_shield orbiting_brick orbiting_shield");
    assert_eq!(heard("actor_turned"), "moving_brick moving_shield");
    assert_eq!(heard("actor_hit"), heard("actor_spawned"));
    assert_eq!(heard("actor_destroyed"), "moving_brick orbiting_brick");
}

#[test]
fn a_round_actor_is_hit_at_the_size_that_a_patch_gives_it() {
    for kind in ["cog", "portal_a_mouth", "nautilus_pearl", "nautilus", "regulator"] {
        let session = check_in_lua(
            &format!("game.patch('{kind}', {{ width = 300, height = 300 }})"),
            &format!("ctx:spawn_actor('{kind}', {{ x = 400, y = 300 }})"),
        );
        assert_eq!(session.world().actors[0].rect().size().round().to_array(), [300.0; 2], "{kind}");
    }
}
