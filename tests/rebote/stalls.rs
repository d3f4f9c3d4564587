//! Which of a pack's modes get `base`'s help out of a stall.

use rebote::session::Command;

use crate::support::{base, pack, start, wait};

#[test]
fn a_packs_mode_is_helped_only_if_it_asks() {
    let cage = "left = 0\ntop = 0\ncell = [40, 40]\ngap = 0\nbricks = ['#1#', '###', '#.#', '###']";
    for (fields, is_freed) in [
        ("", false),
        ("include = { 'classic_stalls' }", true),
        ("closed = true", false),
        ("closed = true, include = { 'classic_stalls' }", true),
    ] {
        let script = format!("game.mode('m', {{ levels = {{ 'cage' }}, {fields} }})");
        let mut session =
            start(&[base(), pack("t", &[("scripts/init.lua", &script), ("levels/cage.toml", cage)])], "t:m");
        let throw = "ctx:set_ball(ctx:all_balls()[1].id, { held = false, x = 60, y = 100, angle = 30 })";
        session.obey(&Command::Lua(throw.to_owned())).unwrap();
        wait(&mut session, 31 * 120);
        assert_eq!(session.world().balls.iter().all(|ball| ball.position.y > 160.0), is_freed, "{fields}");
    }
}
