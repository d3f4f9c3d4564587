//! Rewinding, and running the past again under other rules.

use rebote::pack::Files;
use rebote::session::{Bot, Command, Options, Playback, Replay, Session, Skill, Timeline, Verdict};

use crate::support::{assert_contains, base, edited, options};

struct Run {
    session: Session,
    timeline: Timeline,
    /// The game's hash at each tick that was played, from tick 0.
    hashes: Vec<u64>,
}

impl Run {
    fn new(options: &Options) -> Self {
        let session = Session::start(&[base()], options).unwrap();
        Self { timeline: Timeline::new(&session, &[base()]), hashes: vec![session.hash()], session }
    }

    fn play(&mut self, ticks: u64) {
        let mut bot = Bot::new(Skill::Expert, 1);
        self.hashes.truncate(self.session.world().tick as usize + 1);
        *self.hashes.last_mut().unwrap() = self.session.hash();
        for _ in 0..ticks {
            let input = bot.input(&self.session.game());
            assert!(self.timeline.play(&mut self.session, input));
            self.hashes.push(self.session.hash());
        }
    }

    fn seek(&mut self, tick: u64) -> u64 {
        self.timeline.seek(&mut self.session, tick).unwrap();
        self.session.hash()
    }

    fn change(&mut self, files: Files) {
        let (packs, session) = ([files], &mut self.session);
        self.timeline.change_rules(session, session.prepare_reload(&packs).unwrap(), &packs);
    }

    fn obey(&mut self, command: Command) -> Result<String, String> {
        self.timeline.obey(&mut self.session, &command).0
    }

    #[track_caller]
    fn assert_verifies(&self) {
        let bytes = self.timeline.replay(&self.session).to_bytes().unwrap();
        let (mut playback, mut session) =
            Playback::start(Replay::from_bytes(&bytes, "x".as_ref()).unwrap()).unwrap();
        assert_eq!((playback.finish(&mut session), session.hash()), (Verdict::Verified, self.session.hash()));
        playback.seek(&mut session, 0).unwrap();
        playback.seek(&mut session, u64::MAX).unwrap();
        assert_eq!(playback.finish(&mut session), Verdict::Verified);
    }
}

fn faster() -> Files {
    edited(&base(), "scripts/modes/campaign.lua", "390", "450")
}

#[test]
fn running_on_from_any_snapshot_gives_the_straight_runs_hashes() {
    for options in [Options { level: 20, ..options("campaign") }, options("gauntlet")] {
        let mut run = Run::new(&options);
        run.play(4800);
        // Each seek goes back to an earlier snapshot, and then the game is stepped as far as the next.
        for tick in (0..80).rev().map(|step| 60 * step) {
            assert_eq!(run.seek(tick), run.hashes[tick as usize], "{tick}");
            for tick in tick + 1..=tick + 60 {
                assert!(run.timeline.step(&mut run.session));
                assert!(tick % 20 != 0 || run.session.hash() == run.hashes[tick as usize], "{tick}");
            }
        }
    }
}

#[test]
fn a_what_if_changes_the_run_only_if_the_rules_have_changed() {
    let mut run = Run::new(&options("campaign"));
    run.play(3000);
    run.seek(1000);
    run.change(edited(&base(), "scripts/modes/campaign.lua", "local worlds", "-- a comment\nlocal worlds"));
    assert_eq!((run.timeline.reached(), run.timeline.end()), (1000, 3000));
    assert_eq!(run.seek(3000), run.hashes[3000]);
    let (from, old) = run.timeline.old_run().unwrap();
    assert!(from == 1000 && old.within(0..=3000).eq(run.timeline.trace().within(0..=3000)));

    run.seek(1000);
    run.change(faster());
    assert_ne!(run.seek(1100), run.hashes[1100]);
    let (old, new) = (run.timeline.old_run().unwrap().1, run.timeline.trace());
    assert!(old.at(999) == new.at(999) && old.at(1100).unwrap().balls != new.at(1100).unwrap().balls);
    run.seek(3000);
    run.assert_verifies();
    assert_eq!(run.seek(999), run.hashes[999]);

    run.change(base());
    assert_eq!(run.seek(3000), run.hashes[3000], "undoing the edit brings the old run back");
}

#[test]
fn seeking_across_edits_and_commands_shows_what_happened_and_its_replay_verifies() {
    let mut run = Run::new(&options("campaign"));
    for round in 0..5 {
        run.play(250);
        run.change(edited(&base(), "scripts/modes/campaign.lua", "390", &format!("40{round}")));
        run.obey(Command::Grant("multiball".to_owned())).unwrap();
        run.play(50);
        run.obey(
            [Command::Jump(3 + round), Command::Play("base:rift/eclipse".into())][round as usize % 2].clone(),
        )
        .unwrap();
        assert_contains(
            &run.obey(Command::Lua("ctx:add_score(7) error('half way')".to_owned())).unwrap_err(),
            "half way",
        );
    }
    run.play(100);
    for tick in [1599, 3, 1250, 250, 249, 300, 1600, 851] {
        assert_eq!(run.seek(tick), run.hashes[tick as usize], "{tick}");
        assert_eq!(run.timeline.is_outdated(), tick < 1450);
    }
    run.timeline.bring_up_to_date(&mut run.session).unwrap();
    run.seek(1600);
    assert_eq!(run.session.world().level, 7, "the commands are kept");
    run.assert_verifies();
    run.seek(1230);
    run.play(200);
    assert_eq!(run.timeline.end(), 1430);
    run.assert_verifies();
}

#[test]
fn a_line_that_only_looks_leaves_the_record_alone() {
    let mut run = Run::new(&options("campaign"));
    run.play(300);
    run.seek(100);
    assert_eq!(
        run.obey(Command::Lua("{ ctx.tick, name = 'a', [1.5] = {} }".to_owned())).unwrap(),
        r#"{ 100, [1.5] = {}, name = "a" }"#
    );
    assert_contains(&run.obey(Command::Lua("while true do end".to_owned())).unwrap_err(), "over budget");
    assert_contains(&run.obey(Command::Lua("ctx.scor".to_owned())).unwrap_err(), "did you mean `score`");
    assert_eq!(run.timeline.reached(), 300);
}

#[test]
fn a_quarter_of_an_hour_of_the_campaign_fits_in_64_mb() {
    let mut session = Session::start(&[base()], &options("campaign")).unwrap();
    let (mut bot, mut hash) = (Bot::new(Skill::Expert, 1), 0);
    let mut timeline = Timeline::new(&session, &[base()]);
    let used = allocation_counter::measure(|| {
        for tick in 1..=15 * 60 * 120 {
            let input = bot.input(&session.game());
            assert!(timeline.play(&mut session, input));
            hash = if tick == 999 { session.hash() } else { hash };
        }
    });
    let (real, reckoned) = (used.bytes_current as usize, timeline.bytes());
    assert!(
        real < 64 << 20 && (real / 2..2 * real).contains(&reckoned),
        "{real} bytes, reckoned as {reckoned}"
    );
    timeline.seek(&mut session, 999).unwrap();
    assert_eq!(session.hash(), hash);
}
