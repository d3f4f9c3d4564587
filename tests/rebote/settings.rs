//! `settings.toml`, as people edit it.

use std::fs;

use rebote::app::{Opening, Program};
use rebote::pack::decode;
use rebote::store::{Fault, setting};

use crate::support::window::TestWindow;
use crate::support::{Cli, assert_contains, options};

const GOOD: &str = "format = 1\n\n[player]\nname = \"Ñandú\" # mine\n\n[sound]\nmusic = 35 # quiet, please\n";

#[test]
fn the_first_start_writes_every_setting_and_reads_them_back_as_the_defaults() {
    let (cli, mut file_errors) = (Cli::new(), Vec::new());
    cli.title("campaign");
    let settings = cli.home().settings(decode, &mut file_errors);
    assert_eq!(file_errors, []);
    for setting in setting::ALL {
        assert_eq!(settings.find(setting.section, setting.key), Some(&setting.kind.default_value()));
    }
}

#[test]
fn a_bad_line_is_named_and_costs_only_itself() {
    let lines = [
        "master = 101",
        "master = 'loud'",
        "master = 0.5",
        "master = loud",
        "mastre = 5",
        "master = [5,",
        "master = \"5",
        "music = 99",
        "master",
        "master.a = 1",
    ];
    for line in lines {
        let (cli, mut file_errors) = (Cli::new(), Vec::new());
        cli.write_settings(format!("{GOOD}{line}\neffects = 20\n[display]\nvsync = false\n"));
        let settings = cli.home().settings(decode, &mut file_errors);
        assert!(
            matches!(file_errors.as_slice(), [trouble] if matches!(trouble.fault, Fault::BadLine { line: 8, .. } | Fault::BadSetting { line: 8, .. })),
            "{line}: {file_errors:?}"
        );
        assert_eq!(
            [setting::MASTER, setting::MUSIC, setting::EFFECTS].map(|volume| settings.number(volume)),
            [100, 35, 20],
            "{line}"
        );
        assert!(!settings.flag(setting::VSYNC));
    }
}

#[test]
fn the_player_is_told_which_value_is_bad_and_what_it_can_be() {
    let cases = [
        (
            "[display]\nquality = 'ultra'",
            "settings.toml:2:`display.quality`mustbe\"auto\"|\"high\"|\"medium\"|\"low\"",
        ),
        ("[keys]\n\nlaunch = ['spcae']", "settings.toml:3:`keys.launch`mustbe"),
        (
            "[options]\n'base:difficulty' = 'brutal'",
            "settings.toml:2:`options.base:difficulty`mustbeoneofeasy",
        ),
        ("player.language = 'Spanish'", "settings.toml:1:`player.language`mustbe"),
        ("vsync = false", "settings.toml:1:thereisnosetting`vsync`"),
    ];
    for (text, told) in cases {
        let cli = Cli::new();
        cli.write_settings(text);
        let mut window = cli.play("campaign");
        assert_contains(&window.text().replace(' ', ""), told);
        window.tap("space");
        assert!(window.has_a_moving_ball());
    }
}

#[test]
fn a_change_from_a_menu_touches_only_its_own_value() {
    let cli = Cli::new();
    cli.write_settings(GOOD);
    let mut window = cli.title("campaign");
    // The file is edited while the game runs.
    let edited = format!("{GOOD}master = 900\nfuture = true\n");
    cli.write_settings(format!("{edited}not TOML\n"));
    window.choose("Settings/Sound");
    window.tap("down right");
    assert_eq!(
        fs::read_to_string(cli.home().settings_path()).unwrap(),
        format!("{}# not TOML\n", edited.replace("35", "40"))
    );
}

#[test]
fn any_encoding_and_line_ends_read_alike() {
    let windows = GOOD.replace('\n', " \r\n");
    let utf16 = [0xfeff].into_iter().chain(windows.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let latin = GOOD.trim_end().chars().map(|c| c as u8).collect();
    for bytes in [format!("\u{feff}{windows}").into_bytes(), utf16, latin] {
        let (cli, mut file_errors) = (Cli::new(), Vec::new());
        cli.write_settings(bytes);
        let settings = cli.home().settings(decode, &mut file_errors);
        assert_eq!(
            (settings.text(setting::NAME).as_str(), settings.number(setting::MUSIC), file_errors),
            ("Ñandú", 35, Vec::new())
        );
    }
}

#[test]
fn the_language_follows_the_system_until_it_is_chosen() {
    let cli = Cli::new();
    let open = |system: &str| {
        TestWindow::new(Program {
            system_language: system.to_owned(),
            ..cli.program(options("campaign"), Opening::Title)
        })
    };
    assert_eq!(
        ["es-MX", "es_ES", "fi-FI", ""].map(|system| open(system).labels().remove(0)),
        ["Jugar", "Jugar", "Play", "Play"]
    );
    let mut window = open("es-MX");
    window.choose("Ajustes/Idioma");
    assert_contains(&window.text(), "English ‹ › Language");
    assert_eq!(open("es-MX").labels()[0], "Play");
}
