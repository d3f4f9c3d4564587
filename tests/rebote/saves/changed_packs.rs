//! What becomes of a save when packs are updated, installed and removed.

use std::collections::BTreeSet;
use std::fs;

use rebote::app::{Change, Opening};
use rebote::audio::{Mixer, Offline};
use rebote::pack::{Files, Source};
use rebote::render::{Gpu, Image};
use rebote::store::{Mark, Scores};
use rebote::ui::Screen;

use crate::sound::{OGG, peak};
use crate::support::window::{CHEATS, TestWindow};
use crate::support::{
    Cli, ROOT, assert_contains, base, edited, eventually, options, pack, scripted, write_files,
};

/// The arena's cheats, with X worth these points, C to clear the level, and a sound that is longer for more points.
fn version(points: u32) -> String {
    let cheats = CHEATS.replace("100", &points.to_string());
    let cheats = cheats.replace(" else ", " elseif event.action == 't:clear' then ctx:clear_level() else ");
    format!(
        "{cheats} game.action('clear', {{ keys = {{ 'c' }}, modes = {{ 'arena' }} }})
        game.sound('beep', {{ tones = {{ {{ pitch = 440, length = {points} / 100 }} }} }})"
    )
}

/// Whether the assets in use are those of `version(100)`, and not of `version(7)`.
fn has_old_assets(window: &TestWindow) -> bool {
    window.assets.sounds.seconds("t:beep").unwrap() > 0.9
}

fn earn(window: &mut TestWindow) -> i64 {
    let before = window.score();
    window.tap("x");
    window.score() - before
}

fn clear_level(window: &mut TestWindow) {
    let level = window.stage.session.world().level;
    window.tap("c");
    assert!((0..100).any(|_| {
        window.pass(0.1);
        window.stage.session.world().level > level
    }));
}

/// The marks of each stored score, best first.
fn marks(cli: &Cli) -> Vec<BTreeSet<Mark>> {
    let scores: Scores = cli.home().read(&mut Vec::new());
    scores.ranked(scores.tables().next().unwrap()).iter().map(|score| score.marks.clone()).collect()
}

/// A save of 100 points under `version(100)`, in a home that has `version(7)` installed.
fn outdated_save() -> Cli {
    let cli = Cli::new().with(&format!("{} game.setting('s', {{ default = 1 }})", version(100)));
    cli.write_settings("[options]\n't:s' = 2");
    let mut window = cli.play("arena");
    window.tap("x");
    window.quit();
    cli.with(&version(7))
}

fn continued(cli: &Cli) -> TestWindow {
    let mut window = cli.title("arena");
    window.choose("Continue/Play on");
    window
}

/// A pack with only a closed mode of its own.
fn unused_pack() -> Files {
    let script = "game.mode('solo', { closed = true, next_level = function() return { bricks = '1' } end })";
    pack("u", &[("scripts/init.lua", script)])
}

fn apply(window: &mut TestWindow, packs: Vec<Files>) {
    let mut renderer = window.assets.renderer(&Gpu::headless().unwrap(), Image::FORMAT).unwrap();
    window.apply(Change::Edited(packs), &mut renderer);
    assert_contains(&window.text(), "Reloaded");
}

#[test]
fn a_save_finishes_its_level_under_its_own_rules_and_then_takes_the_new_even_if_they_drop_a_setting() {
    let cli = outdated_save();
    let mut window = continued(&cli);
    assert!(earn(&mut window) == 100 && has_old_assets(&window));
    window.tap("escape");
    window.choose("Save and go to the title");
    // The title shows the save only while Continue is selected.
    assert!(has_old_assets(&window));
    window.tap("down");
    assert!(!has_old_assets(&window) && window.profile.saves[0].marks.is_empty());

    window.choose("Continue/Play on");
    assert_eq!(earn(&mut window), 100);
    clear_level(&mut window);
    assert_contains(&window.text(), "under the updated rules");
    assert!(earn(&mut window) == 7 && !has_old_assets(&window));
    window.quit();

    let mut window = continued(&cli);
    assert_eq!(earn(&mut window), 7);
    window.finish_with(0);
    window.choose("High scores/Anonymous  ✎/Verify");
    window.wait_for_text("Verified, under other rules");

    window.choose("Watch the replay");
    assert!(has_old_assets(&window));
    window.tap("right right");
    assert!(window.stage.finished && !has_old_assets(&window));
}

#[test]
fn a_save_whose_mode_is_gone_is_still_offered_and_keeps_its_rules() {
    let cli = Cli::new().with(&version(100));
    cli.play("arena").quit();
    write_files(&cli.home().packs().join("t"), &pack("t", &[("scripts/init.lua", "")]));
    let mut window = cli.title("campaign");
    window.choose("Last game/Play on");
    clear_level(&mut window);
    assert_contains(&window.text(), "keeps the rules that it was saved with");
    assert!(window.problems().is_empty() && earn(&mut window) == 100);
}

#[test]
fn a_game_that_ends_before_the_new_rules_take_over_is_not_marked() {
    let cli = outdated_save();
    continued(&cli).finish_with(1);
    assert_eq!(marks(&cli), [BTreeSet::new()]);
}

#[test]
fn each_player_takes_the_new_rules_and_their_mark_at_their_own_next_level() {
    let cli = Cli::new().with(&version(100));
    let mut window = cli.title("arena");
    window.choose("Choose a game/arena/Players/Start");
    window.quit();
    let cli = cli.with(&version(7));
    let mut window = continued(&cli);
    clear_level(&mut window);
    for turn in 0..6 {
        if turn == 2 {
            window.quit();
            window = continued(&cli);
        }
        let is_second_player = turn % 2 == 1;
        assert_eq!(earn(&mut window), if is_second_player { 100 } else { 7 });
        assert_eq!(has_old_assets(&window), is_second_player);
        window.tap("z");
        window.pass(3.0);
        if window.screen() == Screen::Pause {
            window.choose("Play on");
        }
    }
    assert_eq!(marks(&cli), [BTreeSet::new(), [Mark::Edited].into()]);
}

#[test]
fn the_menus_over_an_old_game_have_the_installed_words_and_the_installed_actions() {
    let cli = Cli::new().with(&version(100));
    cli.play("arena").quit();
    let cli =
        cli.with(&format!("{} game.action('new', {{ name = 'Novelty', keys = {{ 'n' }} }})", version(7)));
    let reworded =
        edited(&base(), "assets/locale/en/screens.ftl", "ui-paused = Paused", "ui-paused = Resting");
    write_files(&cli.path("mine"), &reworded);
    let mut program = cli.program(options("arena"), Opening::Title);
    program.sources[0] = Source::Folder(cli.path("mine"));
    let mut window = TestWindow::new(program);
    window.choose("Continue");
    assert!(has_old_assets(&window));
    assert_contains(&window.text(), "Resting");
    window.choose("Settings/Controls");
    assert!(window.labels().contains(&"Novelty".to_owned()));
}

#[test]
fn an_edit_to_a_pack_that_takes_no_part_neither_marks_a_game_nor_hurries_its_update() {
    let edited_unused = edited(&unused_pack(), "scripts/init.lua", "'1'", "'11'");
    for is_outdated in [false, true] {
        let cli = outdated_save();
        write_files(&cli.home().packs().join("u"), &unused_pack());
        let mut window = if is_outdated { continued(&cli) } else { cli.play("arena") };
        apply(&mut window, [scripted(&version(7)), vec![edited_unused.clone()]].concat());
        assert_eq!(earn(&mut window), if is_outdated { 100 } else { 7 });
        assert_eq!(has_old_assets(&window), is_outdated);
        window.finish_with(0);
        assert_eq!(marks(&cli), [BTreeSet::new()]);
    }
}

#[test]
fn a_live_edit_applies_at_once_to_a_game_under_older_rules() {
    let cli = outdated_save();
    let mut window = continued(&cli);
    apply(&mut window, scripted(&version(8)));
    assert!(earn(&mut window) == 8 && !has_old_assets(&window));
    window.finish_with(0);
    assert_eq!(marks(&cli), [[Mark::Edited].into()]);
}

#[test]
fn a_save_does_not_need_a_pack_that_takes_no_part_or_mind_one_that_cannot_load() {
    let cli = Cli::new();
    write_files(&cli.home().packs().join("u"), &unused_pack());
    let mut window = cli.play("campaign");
    window.pass(0.5);
    window.quit();
    fs::remove_dir_all(cli.home().packs()).unwrap();
    let needy = edited(&pack("needy", &[]), "pack.toml", "api = 1", "api = 1\n[depends]\nabsent = '1'");
    write_files(&cli.home().packs().join("needy"), &needy);

    let mut window = cli.title("base:campaign");
    let save = &window.profile.saves[0];
    assert!(save.packs.keys().eq(["base"]) && save.marks.is_empty());
    window.choose("Continue");
    assert_eq!((window.screen(), window.stage.session.world().tick), (Screen::Pause, 60));
    assert_contains(&window.problems()[0].message, "absent");
}

#[test]
fn the_title_says_which_packs_the_last_game_needs_but_not_those_that_release_1_only_listed() {
    let cli = Cli::new();
    let save = fs::read(format!("{ROOT}/tests/fixtures/format-1/installed-pack.save")).unwrap();
    cli.home().write(&cli.home().save_path("old"), &save).unwrap();
    let window = cli.title("base:campaign");
    let [sampler, unused] = ["sampler", "unused"].map(|id| window.profile.saves[0].packs[id].clone());
    assert_eq!(window.labels()[0], "Play");
    assert_contains(&window.text(), &format!("Needs {sampler} Last game"));
    assert!(!window.text().contains(&unused), "{}", window.text());
}

#[test]
fn a_save_leaves_music_out_and_plays_the_installed_track_or_none() {
    let cli = Cli::new().with(&version(100));
    let track = cli.home().packs().join("t/assets/music/theme.ogg");
    cli.home().write(&track, OGG).unwrap();
    cli.play("arena").quit();
    let cli = cli.with(&version(7));
    let loudest = |window: &TestWindow| {
        assert!(has_old_assets(window) && window.problems().is_empty(), "{:?}", window.problems());
        let mut mixer = Mixer::offline();
        mixer.set_music(&window.assets.sounds, Some("t:theme"));
        move || peak(&mixer.render(Offline::RATE as usize / 10))
    };
    let mut with_track = loudest(&continued(&cli));
    eventually("the installed track", || (with_track() > 0.02).then_some(()));

    fs::remove_file(track).unwrap();
    let window = continued(&cli);
    assert_eq!(loudest(&window)(), 0.0);
    let carried = window.stage.recording.as_ref().unwrap().last_packs();
    assert!(carried[1].contents["assets/music/theme.ogg"].is_empty());
}
