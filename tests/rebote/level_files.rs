//! Native level files: their encodings, and where their mistakes are reported.

use rebote::pack::Files;

use crate::support::{assert_contains, base, first_problem, pack, start};

const LEVEL: &str = "name = \"Café\"\nbricks = '''\n.1i\n\n2 #\n'''\n\n[legend]\ni = \"three_hit\"\n";

fn with_level(bytes: &[u8]) -> [Files; 2] {
    let mut files = pack("t", &[("scripts/init.lua", "game.mode('m', { levels = { 'one' } })")]);
    files.contents.insert("levels/one.toml".to_owned(), bytes.into());
    [base(), files]
}

#[test]
fn a_level_reads_the_same_however_it_was_saved() {
    let utf16 =
        |order: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    let with_bom = format!("\u{feff}{LEVEL}");
    let variants = [
        LEVEL.into(),
        LEVEL.replace('\n', "\r\n").into_bytes(),
        LEVEL.replace('\n', "\r").into_bytes(),
        LEVEL.replace('\n', "  \t\n").into_bytes(),
        LEVEL.replace('\n', "\n    ").into_bytes(),
        LEVEL.replace('\n', "\n\t").into_bytes(),
        LEVEL.trim_end().into(),
        LEVEL.chars().map(|c| c as u8).collect(),
        utf16(u16::to_le_bytes, &with_bom),
        utf16(u16::to_be_bytes, &with_bom),
        utf16(u16::to_le_bytes, LEVEL),
        with_bom.into_bytes(),
    ];
    for bytes in variants {
        let session = start(&with_level(&bytes), "m");
        let world = session.world();
        let bricks: Vec<_> = world
            .bricks
            .all()
            .iter()
            .map(|brick| (world.bricks.rect(brick).min.to_array(), world.bricks.hits_left(brick)))
            .collect();
        assert_eq!(world.plan.name, "Café");
        assert_eq!(
            bricks,
            [
                ([378.0, 64.0], Some(1)),
                ([426.0, 64.0], Some(3)),
                ([330.0, 112.0], Some(2)),
                ([426.0, 112.0], None)
            ]
        );
    }
}

#[test]
fn a_mistake_in_a_level_is_named_with_its_place() {
    for (from, to, place, message) in [
        ("2 #", "2 ?", "5:3", "'?' is not in the legend"),
        ("2 #", "2\t#", "5:2", "a tab has no fixed width"),
        ("2 #", "2222222222222222222", "3:2", "outside the 800 × 600 field"),
        ("three_hit", "thre_hit", "9", "did you mean `base:three_hit`?"),
        ("i =", "ii =", "9", "one visible character"),
        ("name", "nmae", "1:1", "did you mean `name`?"),
        ("name = \"Café\"", "gap = 30", "1", "`gap` must be from 0 to 23.5"),
        ("name = \"Café\"", "cell = [nan, 4]", "1", "`cell` must be from 1"),
        ("\"Café\"", "Café", "1:8", "string"),
    ] {
        let problem = first_problem(&with_level(LEVEL.replace(from, to).as_bytes()), "m");
        assert_contains(&problem.message, message);
        assert_eq!(problem.place(), format!("t/levels/one.toml:{place}"));
    }
}
