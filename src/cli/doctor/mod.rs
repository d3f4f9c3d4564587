//! `doctor`: what the game finds on this machine, for a bug report. It writes no file.

mod folders;
mod packs;

use std::env::consts::{ARCH, OS};
use std::fmt::{self, Display};

use serde::Serialize;

use super::{print_json, print_lines};
use crate::app::{self, AppError};
use crate::audio;
use crate::render::Gpu;
use crate::store::Home;
use folders::Folder;
use packs::PackReport;

/// Something that the game uses, or why it is missing.
#[derive(Serialize)]
struct Finding<T> {
    found: Option<T>,
    error: Option<String>,
}

impl<T, E: Display> From<Result<T, E>> for Finding<T> {
    fn from(result: Result<T, E>) -> Self {
        Self { error: result.as_ref().err().map(E::to_string), found: result.ok() }
    }
}

impl<T> Finding<T> {
    /// Describes what was found. If nothing was, it gives the `consequence` of that and the error.
    fn to_text(&self, consequence: &str, describe: impl Fn(&T) -> String) -> String {
        let missing = || format!("none, so {consequence}\n{}", self.error.as_deref().unwrap_or_default());
        self.found.as_ref().map_or_else(missing, describe)
    }
}

#[derive(Serialize)]
struct Adapter {
    name: String,
    driver: String,
    software: bool,
    compute: bool,
}

impl Adapter {
    fn of(gpu: Gpu) -> Self {
        Self {
            name: gpu.name(),
            driver: gpu.driver(),
            software: gpu.is_software(),
            compute: gpu.has_compute(),
        }
    }
}

impl Display for Adapter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rendering = if self.software { "in software" } else { "in hardware" };
        let compute = if self.compute { "with" } else { "without" };
        write!(f, "{}, {rendering}, {compute} compute shaders\ndriver {}", self.name, self.driver)
    }
}

#[derive(Serialize)]
struct Report {
    version: &'static str,
    system: String,
    display: Finding<&'static str>,
    adapter: Finding<Adapter>,
    sound: Finding<String>,
    pads: Finding<Vec<String>>,
    folders: Finding<Vec<Folder>>,
    packs: Vec<PackReport>,
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pads =
            |pads: &Vec<_>| if pads.is_empty() { "none is plugged in".to_owned() } else { lines(pads) };
        let parts = [
            ("version", format!("{} on {}", self.version, self.system)),
            ("display", self.display.to_text("no window can open", ToString::to_string)),
            ("adapter", self.adapter.to_text("nothing can be drawn", Adapter::to_string)),
            ("sound", self.sound.to_text("the game is silent", String::clone)),
            ("pads", self.pads.to_text("they cannot be used", pads)),
            ("folders", self.folders.to_text("nothing can be saved", |folders| lines(folders))),
            ("packs", lines(&self.packs)),
        ];
        let indented = parts.map(|(name, text)| format!("{name:9}{}", text.replace('\n', "\n         ")));
        f.write_str(&indented.join("\n"))
    }
}

fn lines(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

pub fn doctor(json: bool) -> Result<(), AppError> {
    let home = Home::find().map(Home::read_only);
    let report = Report {
        version: env!("CARGO_PKG_VERSION"),
        system: format!("{OS} {ARCH}"),
        display: app::display_system().into(),
        adapter: Gpu::headless().map(Adapter::of).into(),
        sound: audio::output_device().into(),
        pads: app::connected_pads().into(),
        folders: home.as_ref().map(folders::examine).ok_or("there is no home folder; set REBOTE_HOME").into(),
        packs: packs::examine(home.as_ref())?,
    };
    if json { print_json(&report) } else { print_lines(&report.to_string()) }
}
