//! The real game in a real window, on a virtual X server of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::frame_mark::FrameMark;
use super::{Cli, eventually};

const WIDTH: usize = 1280;

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    game: Option<Process>,
    _server: Process,
    display: String,
    pub window: String,
    pub cli: Cli,
}

impl Desktop {
    /// The screen has room for a window of 1280 × 720, which opens in its corner.
    pub fn new() -> Self {
        Self::with_screen("1360x860")
    }

    pub fn with_screen(size: &str) -> Self {
        let cli = Cli::new();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(format!("-displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset -fbdir").split(' '))
            .arg(cli.0.path());
        let mut server =
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb; `make test` installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self {
            game: None,
            _server: Process(server),
            display: format!(":{}", number.trim()),
            window: String::new(),
            cli,
        }
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.cli.command(line);
        // An empty ALSA configuration has no devices, even on a machine that does.
        command
            .env("DISPLAY", &self.display)
            .env("ALSA_CONFIG_PATH", "/dev/null")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    pub fn launch(&mut self, command: Command) {
        self.launch_as("--name ^Rebote$", command);
    }

    /// `search` is how xdotool finds the window.
    pub fn launch_as(&mut self, search: &str, mut command: Command) {
        self.game =
            Some(Process(command.stderr(File::create(self.cli.path("log")).unwrap()).spawn().unwrap()));
        self.window =
            eventually("the window", || self.try_xdotool(&format!("search --onlyvisible {search}")));
        self.xdotool(&format!("windowfocus --sync {}", self.window));
    }

    pub fn set_keyboard_layout(&self, layout: &str) {
        let status = Command::new("setxkbmap").arg(layout).env("DISPLAY", &self.display).status();
        assert!(status.expect("setxkbmap, which comes with Xvfb").success());
    }

    pub fn try_xdotool(&self, line: &str) -> Option<String> {
        let output = Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.display).output();
        let output = output.expect("xdotool; `make test` installs it");
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap().trim().to_owned())
    }

    #[track_caller]
    pub fn xdotool(&self, line: &str) {
        assert!(self.try_xdotool(line).is_some(), "xdotool {line} failed: {}", self.log());
    }

    /// Drags a file onto the window as a file manager would, by the XDND protocol.
    pub fn drop_file(&self, path: &std::path::Path) {
        use x11rb::connection::Connection;
        use x11rb::protocol::Event;
        use x11rb::protocol::xproto::*;
        use x11rb::wrapper::ConnectionExt as _;

        let (x, screen) = x11rb::connect(Some(&self.display)).unwrap();
        let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let (source, target, uris) =
            (x.generate_id().unwrap(), self.window.parse().unwrap(), atom("text/uri-list"));
        x.create_window(
            0,
            source,
            x.setup().roots[screen].root,
            0,
            0,
            1,
            1,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &Default::default(),
        )
        .unwrap();
        x.set_selection_owner(source, atom("XdndSelection"), 0u32).unwrap();
        let send = |name, data: [u32; 5]| {
            x.send_event(
                false,
                target,
                EventMask::NO_EVENT,
                ClientMessageEvent::new(32, target, atom(name), data),
            )
            .unwrap()
            .check()
            .unwrap();
        };
        send("XdndEnter", [source, 5 << 24, uris, 0, 0]);
        send("XdndPosition", [source, 0, 300 << 16 | 300, 0, atom("XdndActionCopy")]);
        let SelectionRequestEvent { time, requestor, selection, property, .. } =
            eventually("the window to ask for the file", || {
                if let Some(Event::SelectionRequest(request)) = x.poll_for_event().unwrap() {
                    Some(request)
                } else {
                    None
                }
            });
        x.change_property8(
            PropMode::REPLACE,
            requestor,
            property,
            uris,
            format!("file://{}\r\n", path.display()).as_bytes(),
        )
        .unwrap();
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time,
            requestor,
            selection,
            target: uris,
            property,
        };
        x.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap();
        send("XdndDrop", [source, 0, 0, 0, 0]);
        eventually("the drop to finish", || {
            matches!(x.poll_for_event().unwrap(), Some(Event::ClientMessage(message)) if message.type_ == atom("XdndFinished")).then_some(())
        });
    }

    /// Waits until the game has drawn a frame that it began after this call, and so has seen all the input so far.
    pub fn wait_for_new_frame(&self) {
        /// Frames that were begun earlier can still be on their way to the screen.
        const FRAMES: usize = 3;
        let mark = FrameMark::new(&self.display, &self.window);
        for _ in 0..FRAMES {
            mark.draw();
            mark.ask_for_frame();
            eventually("a frame", || (!mark.is_there()).then_some(()));
        }
    }

    /// Waits until the game has stopped drawing, as it does once nothing moves.
    pub fn wait_for_last_frame(&self) {
        let mark = FrameMark::new(&self.display, &self.window);
        eventually("the frames to stop", || {
            mark.draw();
            std::thread::sleep(Duration::from_millis(500));
            mark.is_there().then_some(())
        });
    }

    /// One of the window's X11 properties.
    pub fn property(&self, name: &str) -> Vec<u8> {
        use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

        let (x, _) = x11rb::connect(Some(&self.display)).unwrap();
        let atom = x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let asked = x.get_property(false, self.window.parse().unwrap(), atom, AtomEnum::ANY, 0, 1 << 20);
        asked.unwrap().reply().unwrap().value
    }

    /// Grabs the pointer as another program would, until the result is dropped.
    pub fn grab_pointer(&self) -> impl Sized + use<> {
        use x11rb::connection::Connection;
        use x11rb::protocol::xproto::{ConnectionExt, EventMask, GrabMode, GrabStatus};

        let (x, screen) = x11rb::connect(Some(&self.display)).unwrap();
        let (root, free) = (x.setup().roots[screen].root, GrabMode::ASYNC);
        eventually("the pointer", || {
            let asked = x.grab_pointer(false, root, EventMask::NO_EVENT, free, free, 0u32, 0u32, 0u32);
            (asked.unwrap().reply().unwrap().status == GrabStatus::SUCCESS).then_some(())
        });
        x
    }

    /// Asks the game to end, as a shutdown would.
    pub fn terminate(&self) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill {}", self.game.as_ref().unwrap().0.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.cli.path("log")).unwrap()
    }

    #[track_caller]
    pub fn wait_for_log(&self, text: &str, times: usize) {
        eventually(text, || (self.log().matches(text).count() >= times).then_some(()));
    }

    /// One row of the screen, as red, green and blue.
    pub fn row(&self, y: usize) -> Vec<[u8; 3]> {
        let dump = fs::read(self.cli.path("Xvfb_screen0")).unwrap();
        let header = |field: usize| u32::from_be_bytes(dump[4 * field..][..4].try_into().unwrap()) as usize;
        let start = header(0) + 12 * header(19) + y * header(12);
        dump[start..][..4 * WIDTH].chunks(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect()
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) {
        let game = self.game.as_mut().unwrap();
        let status = eventually("the game to quit", || game.0.try_wait().unwrap());
        assert!(status.success(), "{status}: {}", self.log());
    }
}
