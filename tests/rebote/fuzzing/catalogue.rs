//! A fuzz target for a catalogue's index and the choice of versions. It reaches them through the Packs menu.

use std::cell::RefCell;
use std::fs;

use glam::UVec2;
use rebote::app::{Live, Opening, Program};
use rebote::pack::{Source, zip_up};
use rebote::scene::Layout;
use rebote::session::Options;
use rebote::store::Home;
use rebote::ui::{PageLayout, Screen};
use serde_json::json;
use tempfile::TempDir;

use super::dice::Dice;

const SIZE: UVec2 = UVec2::new(1280, 720);

thread_local! {
    static GAME: RefCell<Game> = RefCell::new(Game::new());
}

/// A game whose player's folder is also the one catalogue that they have added.
struct Game {
    live: Live,
    folder: TempDir,
}

impl Game {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().to_owned());
        fs::write(home.settings_path(), format!("[player]\ncatalogues = [{}]\n", json!(folder.path())))
            .unwrap();
        let program = Program {
            sources: vec![Source::Embedded],
            kept_on: Vec::new(),
            options: Options::default(),
            keep_seed: true,
            record: None,
            opening: Opening::Title,
            home: home.read_only(),
            language: None,
            system_language: "en".to_owned(),
        };
        Self { live: Live::new(program).unwrap(), folder }
    }

    /// Opens the catalogue with packs of these manifests installed, and asks for the plans of its first few rows.
    fn browse(&mut self, index: &[u8], installed: &[String]) -> bool {
        let packs = Home::at(self.folder.path().to_owned()).packs();
        let _ = fs::remove_dir_all(&packs);
        fs::create_dir(&packs).unwrap();
        for (number, manifest) in installed.iter().enumerate() {
            let zip = zip_up([("pack.toml", manifest.as_bytes())]).unwrap();
            fs::write(packs.join(format!("{number}.zip")), zip).unwrap();
        }
        fs::write(self.folder.path().join("catalogue.json"), index).unwrap();

        self.live.prepare_screenshot(Screen::Packs).unwrap();
        self.click(self.row("get-packs"));
        self.click(self.row("remove-catalogue") - 1);
        while self.has_title("fetching") {
            self.live.advance(0.0, SIZE);
        }
        if self.has_title("catalogue-not-opened") {
            return false;
        }
        let list = self.live.page().unwrap();
        for row in 0..list.rows.len().min(5) {
            self.click(row);
            self.live.frame(SIZE);
            if self.live.page().unwrap().title != list.title {
                self.tap("escape");
            }
        }
        true
    }

    fn has_title(&self, message: &str) -> bool {
        self.live.page().unwrap().title.contains(&format!(":ui-{message}"))
    }

    fn row(&self, message: &str) -> usize {
        self.live.page().unwrap().rows.iter().position(|row| row.label.contains(message)).expect(message)
    }

    /// Does nothing if the row is out of view.
    fn click(&mut self, row: usize) {
        let layout = Layout::new(SIZE, self.live.stage.session.world().field(), 1.0);
        let rows = PageLayout::of(&self.live.page().unwrap(), &layout).rows;
        if let Some((_, area)) = rows.into_iter().find(|(shown, _)| *shown == row) {
            self.live.point_at(area.center(), SIZE);
            self.tap("mouse_left");
        }
    }

    fn tap(&mut self, key: &str) {
        self.live.press(key, SIZE);
        self.live.release(key);
        self.live.advance(0.05, SIZE);
    }
}

/// Reads the bytes as an index if they start like one, and otherwise as choices of packs to list and to have.
pub fn run(bytes: &[u8]) -> bool {
    let (mut dice, mut listings, mut installed) = (Dice(bytes), Vec::new(), Vec::new());
    let ids = ["a", "b", "c", "d", "base", ""];
    for (id, version) in
        ids[..4].iter().flat_map(|id| ["1.0.0", "2.0.0-a", "2.0.0"].map(|version| (id, version)))
    {
        let mut pack =
            json!({ "id": id, "name": id, "version": version, "api": 1 + u8::from(dice.one_in(9)) });
        for _ in 0..dice.below(4) {
            let (table, other) = (*dice.pick(&["depends", "optional", "conflicts"]), *dice.pick(&ids));
            pack[table][other] = json!(dice.pick(&["*", "1", "2", "<2", "~2.0.0-a", "=3"]));
        }
        if dice.one_in(4) {
            // With these changes, this JSON is TOML.
            let lines = pack
                .as_object()
                .unwrap()
                .iter()
                .map(|(key, value)| format!("{key}={value}\n").replace(':', "="));
            installed.push(lines.collect::<String>());
        }
        (pack["file"], pack["size"], pack["sha256"]) = (json!("a.zip"), json!(1), json!("0".repeat(64)));
        listings.extend((!dice.one_in(5)).then_some(pack));
    }
    let made = json!({ "format": 1, "packs": listings }).to_string();
    let index = if bytes.starts_with(b"{") { bytes } else { made.as_bytes() };
    GAME.with_borrow_mut(|game| game.browse(index, &installed))
}

pub fn seeds() -> Vec<Vec<u8>> {
    let index = r#"{ "format": 1, "name": "é", "packs": [{ "id": "a", "name": "A", "version": "1.0.0-b+c", "api": 1,
        "depends": { "b": ">=1, <3" }, "conflicts": { "c": "*" }, "file": "p/a.zip", "size": 9, "sha256": "HASH" }] }"#;
    let choices =
        (1..9_u8).map(|step| (0..160_u8).map(|n| n.wrapping_mul(n).wrapping_mul(step) ^ n >> 1).collect());
    choices.chain([index.replace("HASH", &"0".repeat(64)).into()]).collect()
}
