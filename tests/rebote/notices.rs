//! Notices and the panel of problems keep clear of the controls, and text is wrapped to its real width.

use clap::ValueEnum;
use glam::{UVec2, Vec2};
use rebote::app::{Opening, Program};
use rebote::render::{Fonts, Label};
use rebote::scene::Layout;
use rebote::session::Skill;
use rebote::ui::{Area, PageLayout, Prompts, Screen, Status, touch_buttons};

use crate::support::window::{SIZE, TestWindow};
use crate::support::{Cli, first_problem, options, rule, scripted};

const LONG_NOTICE: &str = "Written to /home/someone/Downloads/rebote-48250-Wilhelmina.replay. Your friend can drop it on \
    their game's window.";

/// What a person uses on a screen: the rows and buttons of its page, or else the paddle and the touch buttons.
fn controls(window: &TestWindow, layout: &Layout) -> Vec<Area> {
    let Some(page) = window.page() else {
        let corner = layout.across_field(0.0, 0.9);
        let paddle = Area { corner, size: layout.across_field(1.0, 1.0) - corner };
        return touch_buttons(layout, 2).chain([paddle]).collect();
    };
    let places = PageLayout::of(&page, layout);
    let scrollers = places.scrollers.iter().map(|(_, area)| *area);
    places.rows.iter().map(|(_, area)| *area).chain(scrollers).chain(places.back).collect()
}

#[test]
fn no_notice_or_problem_covers_a_control() {
    let problems = [first_problem(&scripted("game.brik()"), "t:arena")];
    let prompts = Prompts { buttons: Some(vec!["A".to_owned(), "B".to_owned()]), ..Prompts::default() };
    let cli = Cli::new();
    for &screen in Screen::value_variants() {
        let program = cli.program(options("campaign"), Opening::Game);
        let mut window = TestWindow::new(Program { home: cli.home().read_only(), ..program });
        window.let_a_bot_play(Skill::Expert, 300, false);
        window.prepare_screenshot(screen).unwrap();
        let page = window.page();
        for (size, text_size, problems) in [
            (SIZE, 1.0, &problems[..]),
            (UVec2::new(800, 600), 1.0, &problems),
            (UVec2::new(720, 1280), 1.0, &problems),
            (SIZE, 1.0, &[]),
            (UVec2::new(800, 600), 1.5, &[]),
        ] {
            let mut status =
                Status { page: page.as_ref(), prompts: Some(&prompts), problems, ..Status::QUIET };
            status.notice = Some((LONG_NOTICE, 1.0));
            status.comfort.text_size = text_size;
            let boxes = window.stage.frame(size, &status).layers.pop().unwrap().quads;
            assert_eq!(boxes.len(), 1 + problems.len());
            let controls =
                controls(&window, &Layout::new(size, window.stage.session.world().field(), text_size));
            for quad in boxes {
                let (center, half) = (Vec2::from(quad.center), Vec2::from(quad.half_size));
                let covers =
                    |area: &&Area| (area.center() - center).abs().cmplt(half + area.size / 2.0 - 1.0).all();
                let covered = controls.iter().find(covers);
                assert!(
                    covered.is_none(),
                    "{screen:?} {size} {text_size}: {center} ± {half} is on {covered:?}"
                );
            }
        }
    }
}

#[test]
fn wide_and_narrow_letters_fill_a_card_s_lines_without_shrinking() {
    let mut fonts = Fonts::default();
    // Every size is rounded down to half a pixel, which is not shrinking.
    let mut fits = |line: &Label| fonts.measure(line).shrunk_to * line.size > line.size - 0.5;
    for word in ["WMW", "ili", "Щюж"] {
        let text = format!("{word} ").repeat(12);
        let script = format!(
            "tick = function(ctx) ctx:offer{{ cards = {{ {{ name = 'A', text = '{text}' }} }} }} end"
        );
        let mut window = Cli::new().with(&rule(&script)).play("arena");
        window.pass(0.1);
        let labels = window.frame(SIZE).layers.into_iter().flat_map(|layer| layer.labels);
        let lines: Vec<_> = labels.filter(|label| label.text.starts_with(word)).collect();
        assert_eq!(lines.iter().map(|line| line.text.matches(word).count()).sum::<usize>(), 12);
        assert!(lines.iter().all(&mut fits), "{lines:?}");
        let mut longer: Label = lines[0].clone();
        longer.text += &format!(" {word}");
        assert!(lines.len() == 1 || !fits(&longer), "{lines:?}");
    }
}

#[test]
fn a_long_popup_at_a_wall_stays_in_the_field() {
    let script = rule("tick = function(ctx) ctx:popup(('W'):rep(24), ctx.width, 300) end");
    let mut window = Cli::new().with(&script).play("arena");
    window.pass(0.1);
    let frame = window.frame(SIZE);
    let text = Fonts::default().measure(&frame.layers[0].labels[0]);
    assert!(
        text.size.x > 200.0 && text.corner.x + text.size.x < window.layout().across_field(1.0, 0.0).x + 1.0
    );
}

#[test]
fn a_popup_replaces_another_only_if_their_words_would_overlap() {
    let (wide, narrow) = ("('W'):rep(16)", "('i'):rep(16)");
    // "Cleared" is narrower than "Superado".
    let cleared = "ctx:text('base:banner-cleared')";
    for (text, language, apart, shown) in
        [(wide, "en", 250, 1), (narrow, "en", 140, 2), (cleared, "en", 120, 2), (cleared, "es", 120, 1)]
    {
        let cli = Cli::new().with(&rule(&format!(
            "tick = function(ctx) if ctx.tick == 1 then ctx:popup({text}, 300, 300) ctx:popup({text}, 300 + {apart}, 300) end end"
        )));
        cli.write_settings(format!("player.language = '{language}'"));
        let mut window = cli.play("arena");
        window.advance(0.02, SIZE);
        for _ in 0..2 {
            assert_eq!(window.frame(SIZE).layers[0].labels.len(), shown, "{text} in {language}");
            window.pass(0.3);
        }
    }
}
