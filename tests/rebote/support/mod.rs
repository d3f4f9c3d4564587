pub mod catalogue;
pub mod designer;
#[cfg(target_os = "linux")]
pub mod desktop;
#[cfg(target_os = "linux")]
mod frame_mark;
pub mod physics;
pub mod seats;
pub mod studio;
pub mod window;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use rebote::pack::{Files, Problem, Source};
use rebote::session::{Bot, Options, Session, Skill, StartError};
use rebote::sim::Input;
use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A closed mode with a shut floor and one brick far from the ball's way. It is one line long, and
/// goes after a test's own script so that the test's line numbers hold.
const ARENA: &str = "game.mode('arena', { closed = true, stats = { floor = 1, launch_spread = 0 }, \
    next_level = function() return { left = 0, top = 0, bricks = '1' } end })";

pub fn base() -> Files {
    Source::Embedded.read().unwrap()
}

pub fn manifest(id: &str) -> String {
    format!("id = '{id}'\nversion = '1.0.0'\napi = 1\n")
}

pub fn pack(id: &str, files: &[(&str, &str)]) -> Files {
    let mut pack = Files { origin: id.to_owned(), contents: Default::default(), loose: false };
    for (path, text) in [("pack.toml", manifest(id).as_str())].iter().chain(files) {
        pack.contents.insert((*path).to_owned(), text.as_bytes().into());
    }
    pack
}

/// `base`, and a pack `t` with this script. It gets the mode `arena` unless it has its own.
pub fn scripted(script: &str) -> Vec<Files> {
    let arena = if script.contains("game.mode('arena'") { "" } else { ARENA };
    vec![base(), pack("t", &[("scripts/init.lua", &format!("{script}\n{arena}"))])]
}

pub fn options(mode: &str) -> Options {
    Options { mode: mode.to_owned(), ..Options::default() }
}

#[track_caller]
pub fn start(packs: &[Files], mode: &str) -> Session {
    let session = Session::start(packs, &options(mode)).unwrap();
    assert_eq!(session.problems(), []);
    session
}

#[track_caller]
pub fn arena(script: &str) -> Session {
    start(&scripted(script), "t:arena")
}

/// A script with one rule in the arena, whose `on` table has these handlers.
pub fn rule(handlers: &str) -> String {
    format!("game.rule('r', {{ modes = {{ 'arena' }}, on = {{ {handlers} }} }})")
}

/// Runs `body` as a handler in the first tick, and makes sure that it got to its end.
#[track_caller]
pub fn check_in_lua(declarations: &str, body: &str) -> Session {
    let handler =
        format!("tick = function(ctx) if ctx.tick == 1 then\n{body}\nctx:hud('reached', 1) end end");
    let mut session = arena(&format!("{declarations}\n{}", rule(&handler)));
    wait(&mut session, 1);
    assert!(session.world().hud.iter().any(|item| item.label == "reached"));
    session
}

/// The first problem that these packs have at load or in their first second.
#[track_caller]
pub fn first_problem(packs: &[Files], mode: &str) -> Problem {
    match Session::start(packs, &options(mode)) {
        Err(StartError::Content(problems)) => problems[0].clone(),
        Err(other) => panic!("{other:?}"),
        Ok(mut session) => {
            (0..120).for_each(|_| session.step(&LAUNCH));
            session.problems().first().expect("there should be a problem").clone()
        }
    }
}

pub const LAUNCH: Input = Input { launch: true, ..Input::NONE };

#[track_caller]
pub fn run(session: &mut Session, ticks: u64, input: Input) {
    (0..ticks).for_each(|_| session.step(&input));
    assert_eq!(session.problems(), []);
}

#[track_caller]
pub fn wait(session: &mut Session, ticks: u64) {
    run(session, ticks, Input::NONE);
}

#[track_caller]
pub fn bot_plays(session: &mut Session, skill: Skill, ticks: u64) {
    let mut bot = Bot::new(skill, 1);
    for _ in 0..ticks {
        let input = bot.input(&session.game());
        session.step(&input);
    }
    assert_eq!(session.problems(), []);
}

/// The same files, with one piece of text in one of them replaced.
#[track_caller]
pub fn edited(files: &Files, path: &str, from: &str, to: &str) -> Files {
    let (mut files, text) = (files.clone(), files.text(path).unwrap().text);
    assert!(text.contains(from), "`{from}` is not in {path}");
    files.contents.insert(path.to_owned(), text.replacen(from, to, 1).as_bytes().into());
    files
}

/// The text of a page in `docs/`.
pub fn doc_page(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/docs/{name}")).unwrap().replace('\r', "")
}

/// The blocks of a Markdown page that are marked with this language.
pub fn code_blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split(&format!("```{language}\n")).skip(1).map(|rest| rest.split_once("```").unwrap().0).collect()
}

/// Saves the files that differ from those in `root`, as a person would.
pub fn write_files(root: &Path, files: &Files) {
    for (path, bytes) in &files.contents {
        let path = root.join(path);
        if !fs::read(&path).is_ok_and(|saved| saved == **bytes) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
}

/// The binary, run in an empty folder with no display and a home of its own.
pub struct Cli(pub TempDir);

impl Cli {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rebote"));
        command
            .args(line.split_whitespace())
            .current_dir(self.0.path())
            .env("REBOTE_HOME", self.path("home"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("XDG_RUNTIME_DIR", self.0.path());
        command
    }

    /// Its standard output and standard error, if it exits with `status`.
    #[track_caller]
    pub fn expect(&self, status: i32, line: &str) -> (String, String) {
        finished(status, self.command(line).output().unwrap())
    }

    #[track_caller]
    pub fn json(&self, status: i32, line: &str) -> Vec<serde_json::Value> {
        self.expect(status, line).0.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[track_caller]
pub fn finished(status: i32, output: Output) -> (String, String) {
    let (out, err) = (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    assert_eq!(output.status.code(), Some(status), "{out}{err}");
    (out, err)
}

/// Waits for something that another thread or process does. The limit only stops a hung test.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(25));
    }
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "expected `{part}` in: {text}");
}
