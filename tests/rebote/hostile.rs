//! The fuzzer's targets, and the smallest case of each kind of fault that hostile files have shown.

use rebote::session::Snapshot;
use serde_json::json;

use crate::fuzzing::TARGETS;
use crate::fuzzing::games::{moment, small_base};
use crate::support::assert_contains;

#[test]
fn every_fuzz_target_gets_past_the_reader_from_its_seeds() {
    for target in TARGETS {
        let accepted = (target.seeds)().iter().filter(|seed| (target.run)(seed)).count();
        assert!(accepted > 0, "{} refuses all its seeds", target.name);
    }
}

#[test]
fn a_snapshot_that_no_game_could_lead_to_is_refused() {
    let (_, sound) = moment(&[small_base()], "campaign", 1, 50);
    Snapshot::from_json(sound.to_string().as_bytes()).unwrap();
    for (place, value, part) in [
        ("tick", json!(u64::MAX), "counts"),
        ("last_id", json!(u64::MAX), "counts"),
        ("lives", json!(i64::MIN), "counts"),
        ("levels_cleared", json!(u32::MAX), "counts"),
        ("last_id", json!(1), "bricks"),
        ("paddle/center/0", json!(3e38), "paddle"),
        ("plan/cell/0", json!(1e-40), "level"),
        ("plan/bricks/0/row", json!(i32::MAX), "level"),
        ("bricks/kinds/0/hits", json!(0), "bricks"),
        ("balls/0/direction/0", json!(1e20), "balls"),
        ("balls/0/radius", json!(-1.0), "balls"),
        ("balls/0/speed", json!(-1e20), "balls"),
        ("balls/0/id", json!(u64::MAX), "balls"),
        ("actors/0/size/0", json!(-1.0), "actors"),
        ("shots/0/velocity/0", json!(1e20), "shots"),
        ("capsules/0/size/0", json!(-1e20), "capsules"),
        ("timers/0/period", json!(u64::MAX), "timers"),
        ("hud/0/text", json!("a".repeat(100_000)), "words"),
        ("offers", json!([{ "definition": "base:campaign", "title": "", "cards": [] }]), "cards"),
    ] {
        let mut snapshot = sound.clone();
        *snapshot.pointer_mut(&format!("/world/{place}")).expect(place) = value;
        assert_contains(&Snapshot::from_json(snapshot.to_string().as_bytes()).expect_err(place), part);
    }
}

#[test]
fn an_escape_that_an_accent_cuts_short_is_refused_with_its_place() {
    for text in ["a = { \"\\ué\" }", "a = { \"\\U0000ñ\" }"] {
        let packs = [crate::support::base(), crate::support::pack("t", &[("assets/locale/en.ftl", text)])];
        let problem = crate::support::first_problem(&packs, "campaign");
        assert_contains(&problem.to_string(), "en.ftl:1:8: `\\u` needs four");
    }
}
