//! Runs the games that a pack's Lua tests start and play.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use semver::Version;
use serde_json::{Value as Json, json};

use super::shown_drawings;
use super::shown_look::{shown_camera, shown_look};
use super::test_input::{HeldInputs, check_seat, parse};
use super::test_screens::{cards_above_footer, describe_screen, find_card};
use crate::pack::{DEFAULT_LANGUAGE, Files, Problem};
use crate::rules::{AddedOptions, Cue, Data, Tree};
use crate::script::{self, Games, Scripts, StartingTable, TestResult, TestValue};
use crate::session::{Bots, Options, Session, Skill, StartError, TickInputs};
use crate::sim::{self, EventKind, Input, Key, MAX_SEATS, Name, Outcome, Plain};

/// Each test may play four hours of game time, so that an endless loop of waits still ends.
const MAX_TICKS: u64 = 4 * 3600 * sim::TICK_RATE as u64;
const LAYOUT: &str = "layout.toml";
const MAX_GAMES: usize = 500;
const MAX_GAMES_AT_ONCE: usize = 32;
const MAX_EVENTS_KEPT: usize = 100_000;
const ENDED: &str = "this game belongs to a test that has ended";

/// Runs the tests in the pack `id`, with all of `packs` loaded.
pub fn run_lua_tests(
    packs: &[Files],
    id: &str,
    filter: &str,
    report: impl FnMut(TestResult),
) -> Result<(), Vec<Problem>> {
    let (scripts, problems) = Scripts::load(packs)?;
    let pack = scripts
        .rules
        .packs
        .iter()
        .find(|pack| pack.id() == id)
        .filter(|_| problems.is_empty())
        .ok_or(problems)?;
    let games = TestGames {
        packs: packs.to_vec(),
        pack: id.to_owned(),
        games: BTreeMap::new(),
        numbers: 0..0,
        spare: Vec::new(),
        ticks: 0,
        was_stopped_by_offer: false,
    };
    script::run_tests(&scripts.rules, pack, Rc::new(RefCell::new(games)), filter, report);
    Ok(())
}

struct TestGames {
    packs: Vec<Files>,
    pack: String,
    games: BTreeMap<usize, TestGame>,
    /// The numbers of the games that the running test has started. No number is used twice.
    numbers: std::ops::Range<usize>,
    /// The scripts of finished games, kept for reuse. Loading them afresh would take far longer than most tests do.
    spare: Vec<Scripts>,
    ticks: u64,
    /// Whether the last attempt to run a game ended early, because cards were on offer.
    was_stopped_by_offer: bool,
}

struct TestGame {
    session: Session,
    /// It has no strong references left once Lua has collected the test's handle to this game.
    held: Weak<()>,
    inputs: HeldInputs,
    /// Whether the test has asked to see every screen.
    stops_at_screens: bool,
    events: Vec<(String, Plain)>,
    banners: Vec<String>,
    sounds: Vec<Name>,
    medals: Vec<Name>,
    unlocked: Vec<Name>,
}

impl TestGame {
    /// Moves the game's new events and cues into this one's lists. Returns the index of the first new event.
    fn collect_events(&mut self) -> Result<usize, String> {
        let (events, cues) = {
            let game = self.session.game.get_mut();
            (std::mem::take(&mut game.events), std::mem::take(&mut game.cues))
        };
        self.events.drain(
            ..self.events.len().saturating_sub(MAX_EVENTS_KEPT).next_multiple_of(1000).min(self.events.len()),
        );
        let first = self.events.len();
        for event in events.iter().filter(|event| event.kind != EventKind::Tick) {
            self.events.push((
                event.name().to_owned(),
                self.session.host.describe_event(&self.session.game(), event)?,
            ));
        }
        for cue in cues {
            match cue {
                Cue::Banner { title, .. } if self.banners.len() < MAX_EVENTS_KEPT => self.banners.push(title),
                Cue::Sound { id, .. } if self.sounds.len() < MAX_EVENTS_KEPT => self.sounds.push(id),
                Cue::Award { medal, .. } if self.medals.len() < MAX_EVENTS_KEPT => self.medals.push(medal),
                Cue::Unlock(id) if !self.unlocked.contains(&id) => self.unlocked.push(id),
                _ => {}
            }
        }
        self.session.problems().first().map_or(Ok(first), |problem| Err(problem.to_string()))
    }

    /// The message for an event that `wait_for` did not get, with the likely reason.
    fn missed(&self, event: &str, seconds: f64) -> String {
        let game = self.session.game();
        let is_unheard_batch = |&(_, batch): &(EventKind, EventKind)| {
            batch.name() == event && game.index.listeners_of(batch).is_empty()
        };
        if !game.world.offers.is_empty() && self.session.outcome().is_none() {
            // The runner adds the reason, as it does for any failure while cards are on offer.
            return format!("no `{event}` came");
        }
        let reason = match self.session.outcome() {
            Some(Outcome::Won) => "; the game is over, and was won",
            Some(Outcome::Lost) => "; the game is over, and was lost",
            None if event == EventKind::Tick.name() => "; a test is not told of `tick`, so use `play:step()`",
            None if sim::BATCHED.iter().any(is_unheard_batch) => {
                "; a batch is made only if a handler listens for it"
            }
            None if self.events.iter().any(|(name, _)| name == event) => {
                "; it came before the wait began, and `play:events` lists it"
            }
            None if !game.world.balls.is_empty()
                && game.world.balls.iter().all(|ball| ball.held.is_some()) =>
            {
                "; the ball is still on the paddle, and the input `{ launch = true }` launches it"
            }
            None => "",
        };
        format!("no `{event}` came within {seconds} seconds{reason}")
    }

    fn profiles(&self) -> Tree {
        let mut all = Tree::default();
        for (pack, profiles) in self.session.host.profiles(&mut Vec::new()) {
            all.0.extend(
                profiles
                    .into_iter()
                    .map(|(name, tree)| (Key::Text(format!("{pack}:{name}")), Data::Table(tree))),
            );
        }
        all
    }

    fn shown(&self) -> Json {
        let game = self.session.game();
        let (world, english) =
            (&game.world, |text: &str| game.rules.translations.localise(text, DEFAULT_LANGUAGE));
        let cards = world.offers.front().into_iter().flat_map(cards_above_footer);
        let hud_of = |seat: Option<usize>| {
            let items = world.hud.iter().filter(|item| item.seat == seat);
            items.map(|item| (english(&item.label), english(&item.text))).collect::<BTreeMap<_, _>>()
        };
        let mut ending = json!(world.ending);
        for key in ["title", "prompt"] {
            ending[key] = json!(ending[key].as_str().map(english));
        }
        json!({
            "hud": hud_of(None),
            "seat_huds": (0..world.seat_count()).map(Some).map(hud_of).collect::<Vec<_>>(),
            "banners": self.banners.iter().map(|title| english(title)).collect::<Vec<_>>(),
            "sounds": self.sounds,
            "medals": self.medals,
            "unlocked": self.unlocked,
            "cards": cards.map(|card| english(&game.rules.card_face(card).name)).collect::<Vec<_>>(),
            "screen": world.offers.front().and_then(|offer| describe_screen(offer, &game.rules)),
            "pause_screens": (world.screens.in_pause_menu.iter())
                .map(|offer| (english(&offer.title), describe_screen(offer, &game.rules)))
                .collect::<BTreeMap<_, _>>(),
            "look": shown_look(&game),
            "camera": shown_camera(world),
            "ending": ending,
            "music": world.music,
            "drawings": shown_drawings::drawings(&game),
            "animations": shown_drawings::animations(&game),
        })
    }
}

impl TestGames {
    /// The `version` of `start`. Only an older one is ever migrated, so any other is a mistake.
    fn older_version(&self, scripts: &Scripts, given: &Json) -> Result<Option<Version>, String> {
        let (Some(text), Some(own)) = (given.as_str(), scripts.rules.version_of(&self.pack)) else {
            return Ok(None);
        };
        match Version::parse(text) {
            Ok(version) if version < *own => Ok(Some(version)),
            _ => Err(format!(
                "start: `version` must be like \"1.0.0\", and before the pack's own, which is {own}"
            )),
        }
    }

    /// Ends the games that `is_finished` picks, and keeps their scripts for reuse. A game that has a problem to report
    /// is left as it is.
    fn recycle(&mut self, is_finished: impl Fn(&TestGame) -> bool) {
        let finished =
            self.games.extract_if(.., |_, game| is_finished(game) && game.session.problems().is_empty());
        self.spare.extend(finished.map(|(_, game)| game.session.into_scripts()));
    }

    /// Steps up to `ticks` times, and stops early with the first event that is called `until`.
    fn run(
        &mut self,
        game: usize,
        ticks: u64,
        until: Option<&str>,
        mut input: impl FnMut(&mut TestGame) -> TickInputs,
    ) -> Result<Option<Plain>, String> {
        let game = self.games.get_mut(&game).ok_or(ENDED)?;
        self.was_stopped_by_offer = false;
        for _ in 0..ticks {
            let inputs = input(game);
            if !game.session.would_step_seats(&inputs) {
                self.was_stopped_by_offer = game.session.outcome().is_none();
                break;
            }
            self.ticks += 1;
            if self.ticks > MAX_TICKS {
                return Err("a test can run at most four hours of game time".to_owned());
            }
            game.session.step_seats(&inputs);
            if !game.stops_at_screens {
                game.session.skip_screens_after_last_life(&self.pack);
            }
            let first = game.collect_events()?;
            if let Some((_, event)) =
                game.events[first..].iter().find(|(name, _)| Some(name.as_str()) == until)
            {
                return Ok(Some(event.clone()));
            }
        }
        Ok(None)
    }

    fn hold(
        &mut self,
        game: usize,
        ticks: u64,
        until: Option<&str>,
        input: &Json,
    ) -> Result<Option<Plain>, String> {
        let TestGame { session, inputs, .. } = self.games.get_mut(&game).ok_or(ENDED)?;
        inputs.hold(&session.game(), input)?;
        self.run(game, ticks, until, |game| game.inputs.next(&mut game.session))
    }
}

impl Games for TestGames {
    fn start(&mut self, given: Json, tables: &[StartingTable], held: Weak<()>) -> Result<usize, String> {
        self.recycle(|game| game.held.strong_count() == 0);
        if self.numbers.len() >= MAX_GAMES || self.games.len() >= MAX_GAMES_AT_ONCE {
            return Err(format!(
                "a test can start {MAX_GAMES} games, and keep {MAX_GAMES_AT_ONCE} of them at once"
            ));
        }
        let text = |value: &Json| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let options = Options {
            mode: parse(&given["mode"])?,
            level: parse(&given["level"])?,
            seed: parse(&given["seed"])?,
            best: parse(&given["best"])?,
            settings: given["settings"]
                .as_object()
                .into_iter()
                .flatten()
                .map(|(id, value)| (id.clone(), text(value)))
                .collect(),
            one_level: false,
        };
        let options = options.with_added(AddedOptions {
            unlocked: parse(&given["unlocked"])?,
            today: parse(&given["today"])?,
        });
        let messages =
            |problems: Vec<Problem>| problems.into_iter().map(|problem| problem.message).collect::<String>();
        let mut scripts = self
            .spare
            .pop()
            .map_or_else(|| Scripts::load(&self.packs).map(|(scripts, _)| scripts).map_err(messages), Ok)?;
        let layout = (!given["layout"].is_null()).then(|| toml::to_string(&given["layout"])).transpose();
        let layout = layout.map_err(|error| error.to_string())?.map(|text| {
            let contents = [(format!("levels/{LAYOUT}"), text.as_bytes().into())].into();
            Files { origin: String::new(), contents, loose: true }
        });
        let in_layout = |problem: &Problem| format!("start: in `layout`, {}", problem.message);
        scripts.set_loose_levels(layout).map_err(|problem| in_layout(&problem))?;
        let version = self.older_version(&scripts, &given["version"])?;
        let failed = |error| match error {
            StartError::Content(problems) => messages(problems),
            StartError::Options(message) => message,
        };
        let mut session =
            Session::from_scripts(scripts, Vec::new(), &options, parse(&given["seats"])?).map_err(failed)?;
        session
            .host
            .start_from(&self.pack, version.as_ref(), tables)
            .map_err(|problem| problem.to_string())?;
        let mut session = session.start_first_level().map_err(failed)?;
        if given["screens"] != true {
            session.skip_screens_before_run();
        }
        if let Some(problem) = session.problems().iter().find(|problem| problem.file == LAYOUT) {
            return Err(in_layout(problem));
        }
        session.game.get_mut().world.switched_off.extend(parse::<Vec<Name>>(&given["without"])?);
        let game = TestGame {
            session,
            held,
            inputs: HeldInputs::default(),
            stops_at_screens: given["screens"] == true,
            events: Vec::new(),
            banners: Vec::new(),
            sounds: Vec::new(),
            medals: Vec::new(),
            unlocked: Vec::new(),
        };
        let number = self.numbers.end;
        self.numbers.end += 1;
        self.games.entry(number).or_insert(game).collect_events().map(|_| number)
    }

    fn method(&mut self, game: usize, name: &str, arguments: &[Json]) -> Result<TestValue, String> {
        let played = self.games.get(&game).ok_or(ENDED)?;
        match name {
            "step" => drop(self.hold(game, parse(&arguments[0])?, None, &arguments[1])?),
            "wait" => drop(self.hold(game, sim::ticks(parse(&arguments[0])?), None, &arguments[1])?),
            "wait_for" => {
                let (event, seconds): (&str, f64) = (parse(&arguments[0])?, parse(&arguments[1])?);
                let found = self.hold(game, sim::ticks(seconds), Some(event), &arguments[2])?;
                return found.map(TestValue::Plain).ok_or_else(|| self.games[&game].missed(event, seconds));
            }
            "bot" => {
                let mut bots = Bots::new(parse::<Skill>(&arguments[1])?, played.session.options().seed);
                self.run(game, sim::ticks(parse(&arguments[0])?), None, |game| {
                    bots.inputs(&mut game.session)
                })?;
            }
            "press" => {
                let seat = parse::<usize>(&arguments[1])? - 1;
                check_seat(&played.session.game(), seat)?;
                let mut seats = vec![json!({}); seat];
                seats.push(json!({ "actions": [arguments[0]] }));
                self.hold(game, 1, None, &json!({ "seats": seats }))?;
                self.hold(game, 1, None, &Json::Null)?;
            }
            "choose" => {
                let card = find_card(&played.session, &arguments[0])?;
                // Every seat picks it, so that the test need not say whose offer it is.
                let inputs = [Input { card: Some(card), ..Input::NONE }.into(); MAX_SEATS];
                self.run(game, 1, None, |_| inputs)?;
            }
            "events" => {
                let wanted = played.events.iter().filter(|(name, _)| arguments[0] == **name);
                return Ok(TestValue::List(wanted.map(|(_, event)| event.clone()).collect()));
            }
            "profiles" => return Ok(TestValue::Tree(played.profiles())),
            "drawing" => {
                let game = played.session.game();
                return Ok(TestValue::Json(shown_drawings::drawing(&game, &arguments[0], &arguments[1])));
            }
            "shown" => return Ok(TestValue::Json(played.shown())),
            _ => return Ok(TestValue::Json(json!(played.session.settled_outcome()))),
        }
        Ok(TestValue::Json(Json::Null))
    }

    fn member(&mut self, game: usize, name: &str, arguments: &[Plain]) -> Result<Plain, String> {
        let game = self.games.get_mut(&game).ok_or(ENDED)?;
        let result = game.session.host.invoke(game.session.game.get_mut(), &self.pack, name, arguments)?;
        game.session.deliver_queued();
        game.collect_events().map(|_| result)
    }

    fn why_time_stood_still(&self) -> Option<&'static str> {
        let is_still_open = self.games.values().any(|game| !game.session.world().offers.is_empty());
        let is_screen = self.games.values().any(|game| game.session.world().shows_screen());
        (self.was_stopped_by_offer && is_still_open).then_some(match is_screen {
            true => "a screen is open, and no time passes until `play:choose` closes it",
            false => "an offer of cards is open, and no time passes until `play:choose` picks one",
        })
    }

    fn finish(&mut self) -> Option<Problem> {
        self.was_stopped_by_offer = false;
        (self.ticks, self.numbers.start) = (0, self.numbers.end);
        self.recycle(|_| true);
        std::mem::take(&mut self.games).values().find_map(|game| game.session.problems().first().cloned())
    }
}
