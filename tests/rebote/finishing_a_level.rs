//! A designer makes a whole level in the studio's real window.
#![cfg(target_os = "linux")]

use std::fs;

use egui::{Key, Modifiers, Pos2};

use crate::support::desktop::Desktop;
use crate::support::studio::TestStudio;
use crate::support::{Cli, assert_contains, eventually, pack, write_files};

/// A level is cleared by its first brick, so that the bots' games are short.
const SCRIPT: &str = "game.brick('ice', { name = 'Ice', color = '#66aaff' })
game.mode('m', { closed = true, levels = { 'one', 'two' }, stats = { ball_speed = 800, serve_delay = 0 }, on = {
  brick_broken = function(ctx) ctx:clear_level() end,
} })
";
const FILE: &str = "levels/ice_fire.toml";
const SELECTED: [u8; 3] = [22, 98, 110];
const PANEL: [u8; 3] = [15, 19, 36];

fn write_pack(cli: &Cli) {
    let files = [
        ("scripts/init.lua", SCRIPT),
        ("levels/one.toml", "bricks = '1'"),
        ("levels/two.toml", "bricks = '2'"),
    ];
    write_files(&cli.path("t"), &pack("t", &files));
}

/// The real window, and a copy of its panels that has none. The copy says where things are.
struct Designer {
    desktop: Desktop,
    twin: TestStudio,
}

impl Designer {
    /// egui must see each step of a gesture in a frame of its own.
    fn step(&self, line: &str) {
        self.desktop.xdotool(line);
        self.desktop.wait_for_new_frame();
    }

    fn point(&self, at: Pos2) {
        self.step(&format!("mousemove --window {} {:.0} {:.0}", self.desktop.window, at.x, at.y));
    }

    fn click(&self, at: Pos2) {
        self.point(at);
        self.step("click 1");
    }

    fn drag(&self, from: Pos2, to: Pos2) {
        self.point(from);
        self.step("mousedown 1");
        self.point(to);
        self.step("mouseup 1");
    }

    fn with_ctrl(&self, key: char) {
        self.step(&format!("key ctrl+{key}"));
    }

    fn file(&self) -> String {
        fs::read_to_string(self.desktop.cli.path("t").join(FILE)).unwrap_or_default()
    }

    /// How many pixels near a place, in its row, have a colour of the panels.
    fn count(&self, color: [u8; 3], at: Pos2) -> usize {
        let is_alike = |pixel: &&[u8; 3]| pixel.iter().zip(color).all(|(a, b)| a.abs_diff(b) <= 2);
        self.desktop.row(at.y as usize)[at.x as usize - 15..][..30].iter().filter(is_alike).count()
    }

    /// Clicks a label until it shows as selected. egui takes a press that lasts through a very slow frame for a hold.
    fn select(&mut self, label: &str) {
        let at = self.twin.find(label);
        self.twin.click(label);
        eventually(label, || {
            self.click(at);
            (self.count(SELECTED, at) > 0).then_some(())
        });
    }

    /// Types into the control beside a label and saves from there, until the file has this line.
    fn fill_in(&self, label: &str, text: &str, line: &str) {
        eventually(line, || {
            self.click(self.twin.beside(label));
            self.with_ctrl('a');
            self.step(&format!("type {text}"));
            self.with_ctrl('s');
            self.file().contains(line).then_some(())
        });
        self.step("key Return");
    }
}

#[test]
fn a_level_is_made_filled_in_tried_by_the_bots_and_saved_in_the_real_window() {
    let (cli, mut desktop) = (Cli::new(), Desktop::new());
    write_pack(&cli);
    write_pack(&desktop.cli);
    desktop.launch(desktop.command("dev t"));
    let mut designer = Designer { desktop, twin: TestStudio::with_seats(cli, "m", None) };
    let reloads = |designer: &Designer| designer.desktop.log().matches("Reloaded").count();

    designer.select("Level");
    designer.with_ctrl('n');
    designer.step("type Ice&Fire");
    designer.step("key Return");
    designer.desktop.wait_for_log("Reloaded", 1);
    // The designer adds comments in a text editor, and the studio follows.
    let commented = format!("# My first\n{}", designer.file()).replace("\njoin", " # for now\njoin");
    let before = reloads(&designer);
    fs::write(designer.desktop.cli.path("t").join(FILE), &commented).unwrap();
    designer.desktop.wait_for_log("Reloaded", before + 1);
    designer.twin.write(FILE, &commented);
    designer.twin.click("t:one/t:ice_fire");

    designer.select("Ice");
    // The palette's picture is to the left of the name, and has the brick's own blue.
    let name = designer.twin.find("Ice");
    let is_blue = |&[red, _, blue]: &[u8; 3]| blue > 150 && blue - 25 > red;
    eventually("the brick's picture", || {
        let picture = &designer.desktop.row(name.y as usize)[name.x as usize - 70..][..50];
        (picture.iter().filter(|pixel| is_blue(pixel)).count() > 25).then_some(())
    });
    designer.drag(designer.twin.cell(1, 1), designer.twin.cell(1, 6));
    designer.select("Shapes");
    designer.step("key 4");
    designer.step("key r");
    designer.drag(designer.twin.on_field(400.0, 260.0), designer.twin.on_field(400.0, 160.0));
    designer.select("Details");
    designer.fill_in("par", "45", "\npar = 45\n");
    designer.fill_in("Name", "Thaw's", "name = \"Thaw's\" # for now\n");

    designer.twin.key(Modifiers::COMMAND, Key::B);
    let row = eventually("the first figures", || {
        designer.twin.send([]);
        designer.twin.text().contains("Now: ").then(|| designer.twin.find("Now: "))
    });
    // The table's words appear on the panel, where the field was.
    let has_figures = || {
        let is_lettering = |&[red, green, _]: &[u8; 3]| green > 150 && red < 100;
        designer.count(PANEL, row) > 0 && designer.desktop.row(row.y as usize)[..200].iter().any(is_lettering)
    };
    assert!(!has_figures());
    designer.with_ctrl('b');
    eventually("the figures in the window", || has_figures().then_some(()));

    let text = designer.file();
    let start = "# My first\nname = \"Thaw's\" # for now\njoin = { mode = \"m\", after = \"one\" }\n";
    assert!(text.starts_with(&format!("{start}bricks = '''\n...111111...\n...iiiiii...\n'''\n")), "{text}");
    ["i = \"t:ice\"", "[[groups]]", "shape = \"circle\"", "ring = "]
        .into_iter()
        .for_each(|part| assert_contains(&text, part));
    designer.desktop.terminate();
    designer.desktop.wait_for_exit();

    let cli = &designer.desktop.cli;
    assert!(!cli.expect(0, "check t").1.contains("warning:"));
    let copies: u64 = text
        .split("ring = ")
        .nth(1)
        .unwrap()
        .split(|c: char| !c.is_ascii_digit())
        .next()
        .unwrap()
        .parse()
        .unwrap();
    let game = cli.json(0, "sim --pack t --mode m --level 2 --ticks 0 --json").remove(0);
    assert_eq!(game["bricks_left"], 12 + copies);
}
