//! Packs that translate other packs.

use std::fs;

use rebote::pack::{Argument, Files, reference, zip_up};
use rebote::script::Scripts;

use crate::composing::needing;
use crate::support::window::CHEATS;
use crate::support::{Cli, assert_contains, base, pack, start, write_files};

const FRENCH: &str = "ui-score = Points\nui-settings = Réglages\nui-play = Jouer\ncampaign = Campagne\n\
    ui-so-many-levels = { $value ->\n [one] { $value } niveau\n *[other] { $value } niveaux\n}\n";

fn install_french(cli: &Cli) {
    fs::write(cli.path("fr.zip"), zip_up([("fr.ftl", FRENCH.as_bytes())]).unwrap()).unwrap();
    cli.expect(0, "install fr.zip");
}

fn ice() -> Files {
    let script = "game.brick('wide', { name = 'Ice' }) game.mode('winter', { levels = { 'a' }, on = { level_started =
        function(ctx, event) ctx.state.names = ctx:definition('wide').name .. event.name ctx:banner(event.name) end } })";
    pack("ice", &[("scripts/init.lua", script), ("levels/a.toml", "name = 'Glacier'\nbricks = '1'")])
}

fn translation(files: &[(&str, &str)]) -> Files {
    needing(pack("fr", files), "[depends]\nice = '*'")
}

#[test]
fn a_zip_of_one_file_adds_a_language_to_the_menu_until_it_is_removed() {
    let cli = Cli::new().with(CHEATS);
    install_french(&cli);
    assert_contains(&cli.expect(0, "check fr.zip").0, "0 errors, 0 warnings");
    assert_contains(
        &cli.expect(0, "list").0,
        "language-fr 1.0.0: Français\n  translates base into fr: 5 messages",
    );
    let mut window = cli.title("arena");
    window.choose("Settings/Language");
    window.tap("enter enter");
    for words in ["Réglages", "Français", "Language"] {
        assert_contains(&window.text(), words);
    }
    window.quit();

    let mut window = cli.play("arena");
    assert_contains(&window.text(), "Points");
    window.finish_with(12);
    assert_contains(&window.text(), "1\u{a0}200");
    assert!(!fs::read_to_string(cli.path("home/scores.json")).unwrap().contains("\"packs\""));
    window.quit();

    cli.expect(0, "remove language-fr");
    let mut window = cli.title("arena");
    window.choose("Settings/Language");
    assert_eq!(window.problems(), []);
}

#[test]
fn a_translation_applies_to_a_replay_that_carries_another_base() {
    let cli = Cli::new();
    install_french(&cli);
    cli.write_settings("player.language = 'fr'");
    let mut window = cli.title("base:campaign");
    let gpu = rebote::render::Gpu::headless().unwrap();
    let mut renderer = window.assets.renderer(&gpu, rebote::render::Image::FORMAT).unwrap();
    window.take_file(
        format!("{}/tests/fixtures/format-1.replay", crate::support::ROOT).as_ref(),
        &mut renderer,
    );
    window.pass(0.1);
    assert_eq!(window.stage.session.game().rules.translations.languages("base").count(), 2);
    assert_contains(&window.text(), "Points");
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    let french =
        pack("fr", &[("assets/locale/fr.ftl", FRENCH), ("assets/locale/pt-BR.ftl", "ui-play = Jogar")]);
    let (scripts, _) = Scripts::load(&[base(), french]).ok().unwrap();
    let words = |id: &str, value: f64, language| {
        let text = reference(&format!("base:ui-{id}"), "", &[("value".to_owned(), Argument::Number(value))]);
        scripts.rules.translations.localise(&text, language)
    };
    assert_eq!(
        [0.0, 1.5, 2000.0].map(|count| words("so-many-levels", count, "fr-CA")),
        ["0 niveau", "1,5 niveau", "2\u{a0}000 niveaux"]
    );
    assert_eq!(words("so-many-levels", 2000.0, "pt-BR"), "2.000 levels");
    assert_eq!(
        ["pt-br", "es", "de"].map(|tag| words("language-name", 0.0, tag)),
        ["Português (BR)", "Español", "English"]
    );
}

#[test]
fn a_message_goes_to_each_dependency_that_has_it_unless_it_is_the_packs_own() {
    let names = |files: &[(&str, &str)]| {
        let (scripts, problems) = Scripts::load(&[base(), ice(), translation(files)]).ok().unwrap();
        assert_eq!(problems, []);
        ["base:wide", "ice:wide"]
            .map(|id| scripts.rules.translations.localise(&scripts.rules.definition(id).unwrap().name, "fr"))
    };
    let general = ("assets/locale/fr.ftl", "wide = Large");
    assert_eq!(names(&[general]), ["Large", "Large"]);
    assert_eq!(names(&[general, ("assets/locale/fr/ice.ftl", "wide = Glace")]), ["Large", "Glace"]);
    assert_eq!(names(&[general, ("assets/locale/en.ftl", "wide = Mine")]), ["Wide", "Ice"]);
    assert_eq!(names(&[general, ("scripts/init.lua", "game.brick('wide', {})")]), ["Wide", "Ice"]);
}

#[test]
fn a_dependencys_level_is_translated_on_screen_and_not_for_its_scripts() {
    let (cli, french) =
        (Cli::new(), translation(&[("assets/locale/fr/ice.ftl", "wide = Glace\nlevel-a = Banquise")]));
    let hash = |packs: &[Files]| start(packs, "ice:winter").hash();
    assert_eq!(hash(&[base(), ice(), french.clone()]), hash(&[base(), ice()]));
    for files in [ice(), french] {
        write_files(&cli.home().packs().join(&files.origin), &files);
    }
    cli.write_settings("player.language = 'fr'");
    let mut window = cli.play("ice:winter");
    window.pass(0.3);
    assert_eq!((window.text().matches("Banquise").count(), window.text().contains("Glacier")), (2, false));
}

#[test]
fn check_finds_the_mistakes_in_a_translation() {
    let cli = Cli::new();
    let text = "ui-scoer = Points\nui-so-many-levels = { $count } niveaux\nwide = Large\nlaser = Laser\n  .descripton = Pan";
    for files in [ice(), translation(&[("assets/locale/fr.ftl", text)])] {
        write_files(&cli.path(&files.origin), &files);
    }
    let findings = cli.json(0, "check fr --pack ice --json").remove(0);
    let found = findings["problems"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{} {}", it["line"], it["message"].as_str().unwrap()));
    assert_eq!(
        found.collect::<Vec<_>>(),
        [
            "1 nothing uses the message `ui-scoer`; did you mean `ui-score`?",
            "5 nothing uses the message `laser.descripton`; did you mean `laser.description`?",
            "2 `ui-so-many-levels` of `base` has no variable `$count`; it has `$value`",
            "3 this translates `wide` of `base` and `ice` alike; to translate only one, put it in a file such as `fr/ice.ftl`",
        ]
    );
    fs::write(cli.path("a.zip"), zip_up([("french.ftl", &b"ui-play = Jouer"[..])]).unwrap()).unwrap();
    assert_contains(&cli.expect(1, "install a.zip").1, "name \"french.ftl\" after its language");
    assert_contains(&cli.expect(1, "install fr/assets/locale/fr.ftl").1, "put this translation in a zip");
    fs::write(
        cli.path("b.zip"),
        zip_up([("fr.ftl", "wide = Large\n  .description\u{a0}= Oui".as_bytes())]).unwrap(),
    )
    .unwrap();
    assert_contains(&cli.expect(1, "install b.zip").1, "U+00A0 is not an ordinary space");
}

#[test]
fn the_list_of_messages_is_a_translation_with_no_mistakes() {
    let cli = Cli::new();
    let (list, _) = cli.expect(0, "messages");
    for line in [
        "ui-score = Score\n",
        "two_hit = Plate\n    .description = Takes two hits.\n",
        "level-shallows-sunrise = ",
    ] {
        assert_contains(&list, line);
    }
    fs::write(cli.path("de.zip"), zip_up([("mine/de.ftl", list.as_bytes())]).unwrap()).unwrap();
    let (out, warnings) = cli.expect(0, "check de.zip");
    assert!(out.contains("0 warnings"), "{warnings}");
    write_files(&cli.path("ice"), &ice());
    assert_eq!(cli.expect(0, "messages ice").0, "level-a = Glacier\nwide = Ice\nwinter = winter\n");
}
