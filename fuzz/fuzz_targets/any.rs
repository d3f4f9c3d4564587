//! One binary for every target, since linking is slow. `FUZZ_TARGET` names the one to run, and its seeds are
//! written to the folder `FUZZ_SEEDS`.
#![no_main]

#[path = "../../tests/rebote/fuzzing/mod.rs"]
mod fuzzing;

use std::sync::LazyLock;
use std::{env, fs, process};

use fuzzing::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("FUZZ_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| {
        eprintln!("Set FUZZ_TARGET to one of these:");
        TARGETS.iter().for_each(|target| println!("{}", target.name));
        process::exit(2)
    })
});

libfuzzer_sys::fuzz_target!(
    init: for (number, seed) in (TARGET.seeds)().iter().enumerate() {
        if let Ok(folder) = env::var("FUZZ_SEEDS") {
            fs::write(format!("{folder}/seed-{number}"), seed).expect("the folder for seeds");
        }
    },
    |bytes: &[u8]| {
        (TARGET.run)(bytes);
    }
);
