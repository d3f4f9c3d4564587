//! Every screen can be read in both languages, and with each accessibility setting.

use std::collections::BTreeSet;

use clap::ValueEnum;
use glam::{UVec2, Vec2, Vec3, Vec4};
use rebote::app::{Opening, Program};
use rebote::pack::Kind;
use rebote::render::{Font, Fonts, Frame, Label, Rgba};
use rebote::scene::Palette;
use rebote::script::{Body, Scripts};
use rebote::session::{Options, Skill};
use rebote::ui::{Screen, Style};

use crate::drawing::{Camera, changed};
use crate::support::window::{SIZE, TestWindow};
use crate::support::{Cli, assert_contains, base, options, rule};

const SIZES: [UVec2; 3] = [UVec2::new(800, 600), UVec2::new(1920, 1080), UVec2::new(2560, 1080)];

/// What is wrong with the text of the HUD or the menu, whichever is on top.
pub fn faults(fonts: &mut Fonts, frame: &Frame, size: UVec2, least_size: f32) -> Vec<String> {
    let layer = frame.layers[1..].iter().rfind(|layer| layer.labels.len() > 3).unwrap();
    let labels: Vec<_> = layer
        .labels
        .iter()
        .filter(|label| !label.text.is_empty())
        .map(|label| (label, fonts.measure(label)))
        .collect();
    let mut faults = Vec::new();
    for (index, (label, own)) in labels.iter().enumerate() {
        // A line's box has space above and below its letters.
        let ink = |corner: Vec2, size: Vec2| {
            (corner + size * Vec2::new(0.0, 0.15), corner + size * Vec2::new(1.0, 0.85))
        };
        let (min, max) = ink(own.corner, own.size);
        let overlapped = labels[..index].iter().find(|(_, other)| {
            let (other_min, other_max) = ink(other.corner, other.size);
            min.cmplt(other_max).all() && other_min.cmplt(max).all()
        });
        let checks = [
            (min.min_element() < 0.0 || max.cmpgt(size.as_vec2()).any(), "is clipped".to_owned()),
            (
                label.size * own.shrunk_to < least_size,
                format!("is {} pixels high", label.size * own.shrunk_to),
            ),
            (!own.built_in, "needs a font that is not built in".to_owned()),
            (label.text.contains(['{', '}']), "lacks a message or a variable".to_owned()),
            (overlapped.is_some(), format!("overlaps {:?}", overlapped.map(|(other, _)| &other.text))),
        ];
        faults.extend(
            checks
                .into_iter()
                .filter(|(fails, _)| *fails)
                .map(|(_, fault)| format!("{:?} {fault}", label.text)),
        );
    }
    faults
}

#[test]
fn no_screen_has_text_that_is_clipped_overlapping_tiny_or_missing() {
    let (mut fonts, mut found, cli) = (Fonts::default(), BTreeSet::new(), Cli::new());
    for (language, text_size) in [("en", 100), ("es", 100), ("es", 150)] {
        cli.write_settings(format!("player = {{ language = '{language}', name = 'Wilhelmina Ñáñez' }}\naccessibility.text_size = {text_size}"));
        for &screen in Screen::value_variants() {
            let program = cli.program(Options { level: 20, ..options("campaign") }, Opening::Game);
            let mut window = TestWindow::new(Program { home: cli.home().read_only(), ..program });
            ["laser", "wobble", "double_points"]
                .iter()
                .for_each(|powerup| window.stage.session.grant(powerup).unwrap());
            window.let_a_bot_play(Skill::Expert, 600, false);
            window.prepare_screenshot(screen).unwrap();
            assert_eq!(window.screen(), screen);
            for _chapter in 0..if screen == Screen::Guide { 5 } else { 1 } {
                let mut seen = BTreeSet::new();
                // Going down comes back round, by way of every control and every line of cells.
                while seen
                    .insert(window.page().filter(|page| page.style == Style::List).map(|page| page.selected))
                {
                    for size in SIZES {
                        let faults = faults(&mut fonts, &window.frame(size), size, 8.0);
                        found.extend(
                            faults
                                .into_iter()
                                .map(|fault| format!("{screen:?} {language} {text_size}% {size}: {fault}")),
                        );
                    }
                    window.press("down", SIZE);
                }
                window.press("right", SIZE);
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_check_of_text_sees_each_kind_of_fault() {
    let label = |text: &str, x, y| Label::new(text, Vec2::new(x, y), 20.0, Font::Regular, Rgba::WHITE);
    let labels = vec![
        label("edge", 5.0, 20.0),
        label("a", 50.0, 50.0),
        label("b", 52.0, 55.0),
        label("{x}", 50.0, 80.0).within(5.0),
        label("\u{10ffff}", 80.0, 20.0),
    ];
    let frame = Frame {
        layers: vec![Default::default(), rebote::render::Layer { quads: Vec::new(), labels }],
        ..Frame::default()
    };
    assert_eq!(faults(&mut Fonts::default(), &frame, UVec2::splat(100), 8.0).len(), 5);
}

#[test]
fn spanish_has_every_message_name_and_description() {
    let (files, (scripts, _)) = (base(), Scripts::load(&[base()]).ok().unwrap());
    let messages = |language: &str| {
        let (mut found, mut message) = (BTreeSet::new(), String::new());
        for (path, _) in files.of(Kind::LOCALE).filter(|(_, name)| name.starts_with(language)) {
            for (name, _) in files
                .text(path)
                .unwrap()
                .text
                .lines()
                .filter(|line| !line.starts_with('#'))
                .filter_map(|line| line.split_once(" ="))
            {
                if !name.starts_with(' ') {
                    message = name.to_owned();
                }
                found.insert(if name.starts_with(' ') {
                    format!("{message}{}", name.trim())
                } else {
                    message.clone()
                });
            }
        }
        found
    };
    let (rules, spanish) = (&scripts.rules, messages("es"));
    assert!(spanish.len() > 500);
    assert_eq!(messages("en").difference(&spanish).collect::<Vec<_>>(), [""; 0]);
    let described = rules
        .definitions
        .iter()
        .filter(|definition| !definition.description.is_empty() && !matches!(definition.body, Body::Rule));
    let texts = described.flat_map(|definition| [&definition.name, &definition.description]);
    let of_levels = rules.levels.values().flat_map(|level| [&level.plan.name, &level.plan.description]);
    // A text that has a message is a reference to it, so localising changes it.
    let untranslated = texts
        .chain(of_levels)
        .filter(|text| !text.is_empty() && rules.translations.localise(text, "es") == **text);
    assert_eq!(untranslated.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn names_in_other_scripts_are_drawn() {
    let mut fonts = Fonts::default();
    let mut measure =
        |name: &str| fonts.measure(&Label::new(name, Vec2::ZERO, 20.0, Font::Bold, Rgba::WHITE));
    for name in ["Łucja Nguyễn", "Ольга", "Σοφία", "ليلى", "נועה", "Անի", "ნინო"]
    {
        assert!(measure(name).built_in, "{name}");
    }
    // `make test` installs a font that has these.
    #[cfg(target_os = "linux")]
    for name in ["美咲", "さくら", "민준"] {
        assert!(measure(name).complete && !measure(name).built_in, "{name}");
    }
}

/// An arena in which all that can flash or shake has just been set off.
fn flashing_arena(settings: &str) -> TestWindow {
    let script = rule(
        "tick = function(ctx) if ctx.tick == 240 then
            ctx:damage_brick(ctx:add_brick('three_hit', 5, 5)) ctx:break_brick(ctx:add_brick('one_hit', 7, 5))
            ctx:shake(30) ctx:beam{ x = 0, y = 0, to_x = 300, to_y = 300 } ctx:remove(ctx:all_balls()[1].id) end end",
    );
    let cli = Cli::new().with(&script);
    cli.write_settings(settings);
    let mut window = cli.play("arena");
    while window.stage.session.world().tick < 243 {
        window.advance(1.0 / 120.0, SIZE);
    }
    window
}

#[test]
fn flashes_shake_glow_and_quality_follow_the_settings() {
    let brightest = |frame: &Frame| {
        frame
            .quads
            .iter()
            .filter(|quad| quad.center[1] < 400.0)
            .flat_map(|quad| quad.top.0)
            .fold(0.0, f32::max)
    };
    let sparks = |frame: &Frame| frame.bursts.iter().map(|burst| burst.count).sum::<u32>();
    let usual = flashing_arena("").frame(SIZE);
    let calm = flashing_arena("accessibility = { no_flashes = true, shake = 0, glow = 30 }");
    let (rest, calm) = (calm.layout().offset, calm.frame(SIZE));
    assert!(brightest(&usual) > 2.0 && brightest(&calm) < 1.4, "{} {}", brightest(&usual), brightest(&calm));
    assert!(usual.offset.distance(rest) > 1.0 && calm.offset == rest && calm.glow == 0.3);

    let low = flashing_arena("display = { quality = 'low', show_fps = true }");
    assert!(low.text().ends_with("FPS"));
    let low = low.frame(SIZE);
    assert!(
        (low.quality, usual.quality) == (rebote::render::Quality::Low, rebote::render::Quality::High)
            && 2 * sparks(&low) < sparks(&usual)
    );
}

#[test]
fn half_speed_runs_half_the_ticks_and_the_aim_guide_shows_where_the_ball_will_land() {
    let cli = Cli::new().with(&rule(
        "level_started = function(ctx) ctx:spawn_ball{ x = 700, y = 249, angle = 135, speed = 0 } end",
    ));
    cli.write_settings("accessibility = { game_speed = 50, aim_guide = true }");
    let mut window = cli.play("arena");
    window.pass(1.0);
    assert_eq!(window.stage.session.world().tick, 60);
    // The aim guide meets the right wall at x = 793, and has 207 more units to fall.
    assert!(
        window.frame(SIZE).quads.iter().any(|quad| quad.half_size[0] == 7.0
            && Vec2::from(quad.center).distance(Vec2::new(586.0, 549.0)) < 0.1)
    );
}

#[test]
fn each_palette_parts_the_colours_that_its_players_confuse() {
    let pairs = [
        (Palette::Protan, [255, 84, 104], [60, 130, 110]),
        (Palette::Deutan, [255, 84, 104], [70, 180, 100]),
        (Palette::Tritan, [80, 160, 255], [60, 190, 140]),
    ];
    for (palette, one, other) in pairs {
        let seen = |color: Rgba| {
            palette.as_seen(Vec4::from(color.0).truncate()).max(Vec3::ZERO).powf(1.0 / 2.2).normalize()
        };
        let [one, other] = [one, other].map(Rgba::srgb);
        let (before, after) = (
            seen(one).distance(seen(other)),
            seen(palette.shifted(one)).distance(seen(palette.shifted(other))),
        );
        assert!(after > 2.0 * before && after > 0.25, "{palette:?}: {before} to {after}");
        assert!(Vec4::from(palette.shifted(Rgba::WHITE).0).abs_diff_eq(Vec4::ONE, 0.01));
    }
}

#[test]
fn sparks_shards_and_rings_stay_inside_the_field() {
    // A few sparks are drawn as streaks, and many as embers.
    for effect in [
        "ctx:sparks{ x = 0, y = 400, count = 30 }",
        "for _ = 1, 9 do ctx:sparks{ x = 0, y = 400, count = 1000 } end",
        "ctx:ring(0, 400, 200)",
        "ctx:break_brick(ctx:add_brick('one_hit', 1, 12))",
    ] {
        let mut wall = 0.0;
        let [with, without] = [effect, ""].map(|script| {
            Camera::after(script, 30).shoot_with(|frame| {
                (frame.glow, frame.offset, wall) =
                    (0.0, frame.resting.unwrap().0, frame.resting.unwrap().0.x);
                frame.layers.clear();
            })
        });
        let lit = changed(&with, &without, 20);
        let strays = lit.iter().filter(|pixel| pixel.x < wall - 3.0).count();
        assert!(lit.len() > 20 && strays == 0, "{effect}: {strays} of {}", lit.len());
    }
}

#[test]
fn each_language_writes_all_its_numbers_one_way() {
    let files = base();
    for (path, name) in files.of(Kind::LOCALE) {
        let other_mark = if name.starts_with("es") { ',' } else { '.' };
        let source = files.text(path).unwrap().text;
        for (_, text) in source.lines().filter_map(|line| line.split_once(" = ")) {
            let shape = text.replace(|c: char| c.is_ascii_digit(), "0").replace(char::is_whitespace, " ");
            let wrong = ["0000", "0 000", &format!("0{other_mark}000"), "0 %"];
            assert!(!wrong.iter().any(|wrong| shape.contains(wrong)), "{path}: {text}");
        }
    }
}

#[test]
fn a_level_s_bonus_is_written_as_the_score_is() {
    let cli = Cli::new().with(
        "game.rule('r', { priority = 9, on = { ball_launched = function(ctx) ctx:clear_level() end,
            level_cleared = function(_, event) event.points = 6000000 end } })",
    );
    cli.write_settings("player.language = 'es'");
    let mut window = cli.play("campaign");
    window.tap("space");
    assert_contains(&window.text(), "Superado +6.00");
}

#[test]
fn no_classic_mode_s_spanish_name_could_be_taken_for_the_daily_run() {
    let (scripts, _) = Scripts::load(&[base()]).ok().unwrap();
    let names = scripts.rules.modes().map(|mode| scripts.rules.translations.localise(&mode.name, "es"));
    assert_eq!(
        names.filter(|name| name.to_lowercase().contains("diario")).collect::<Vec<_>>(),
        ["Desafío diario"]
    );
}
