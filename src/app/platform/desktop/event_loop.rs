//! The event loop: it opens the window, wakes for events, and saves as it ends.

use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::window::{Window, WindowId};

use super::clipboard::Clipboard;
use super::display::{why_no_display, window_attributes};
use super::file_dialog::pick_files;
use super::file_watcher::Watch;
use super::gamepads::Pads;
use super::keyboard_layout::label_keys;
use super::message_box::show_if_no_terminal;
use super::termination::on_termination;
use crate::app::content::{Change, PendingChanges};
use crate::app::crash::Crash;
use crate::app::error::{AppError, report};
use crate::app::host::Request;
use crate::app::input::{PadEvent, PadId};
use crate::app::live::{Live, Program};
use crate::app::platform::egui_host::EguiHost;
use crate::app::platform::frames::Frames;
use crate::app::platform::window::GameWindow;
use crate::audio::{Mixer, Output};
use crate::pack::{Problem, Source};
use crate::render::Screen;
use crate::session::Replay;
use crate::system::log;

/// An event from another thread.
enum Wake {
    Files(Change),
    Pad(PadId, PadEvent),
    /// The file dialog has closed, or with `None` could not be shown.
    Picked(Option<Vec<PathBuf>>),
    /// The sender is dropped once the game is saved.
    Quit(mpsc::Sender<()>),
}

/// Files that wait to be given to [`Live::take_file`].
#[derive(Default)]
pub(crate) struct FilesToOpen {
    pub paths: Vec<PathBuf>,
    /// Whether the game that they choose is then started.
    pub then_play: bool,
    /// A replay whose ghost is raced at once.
    pub ghost: Option<Replay>,
}

/// Opens the window, and returns when it has closed.
pub fn run(program: Program) -> Result<(), AppError> {
    run_with_seats(program, None, FilesToOpen::default())
}

/// Like [`run`], for a game with this many seats, and with files to open first.
pub(crate) fn run_with_seats(
    program: Program,
    seats: Option<usize>,
    mut files: FilesToOpen,
) -> Result<(), AppError> {
    let mut live = Live::with_seats(program, seats)?;
    files.ghost.take().map_or(Ok(()), |replay| live.open_race(replay))?;
    live.assets.problems.iter().for_each(report);
    let event_loop = EventLoop::with_user_event().build().map_err(|_| no_display())?;
    let [proxy, signals, pads] = std::array::from_fn(|_| event_loop.create_proxy());
    on_termination(move || {
        let (waiter, saved) = mpsc::channel();
        if signals.send_event(Wake::Quit(waiter)).is_ok() {
            let _ = saved.recv();
        }
    });

    let mut app = App {
        _watch: watch(&live, &proxy),
        watched: live.packs().sources.clone(),
        files,
        is_picking: false,
        clipboard: Clipboard::default(),
        pads: Pads::start(move |pad, event| pads.send_event(Wake::Pad(pad, event)).is_ok()),
        changes: PendingChanges::default(),
        proxy,
        live,
        window: None,
        output: None,
        frames: Frames::start(),
        closed: None,
        waiting_for_save: Vec::new(),
        failure: None,
    };
    let ran = Crash::catch(|| event_loop.run_app(&mut app)).unwrap_or_else(|crash| {
        let told = app.live.report_crash(&crash);
        log!("{told}");
        show_if_no_terminal(&told);
        // Nothing is dropped, since the surface has outlived its display.
        std::process::exit(Crash::STATUS.into())
    });
    let ran = ran.map_err(|error| AppError::Failed(format!("the window failed: {error}")));
    app.closed.take().unwrap_or_else(|| app.live.close())?;
    app.failure.map_or(ran, Err)
}

fn watch(live: &Live, proxy: &EventLoopProxy<Wake>) -> Watch {
    let proxy = proxy.clone();
    // Sending fails only once the loop has ended.
    Watch::start(live.packs().sources.clone(), live.packs().files.clone(), move |change| {
        drop(proxy.send_event(Wake::Files(change)))
    })
}

fn no_display() -> AppError {
    let cause = why_no_display();
    AppError::Failed(format!(
        "no display: {cause}. Run Rebote from a desktop, or install xvfb and start it with xvfb-run. \
         `rebote sim` and `rebote shot` need no display."
    ))
}

struct App {
    live: Live,
    window: Option<GameWindow>,
    output: Option<Output>,
    pads: Pads,
    _watch: Watch,
    watched: Vec<Source>,
    files: FilesToOpen,
    /// Whether the file dialog is open.
    is_picking: bool,
    clipboard: Clipboard,
    changes: PendingChanges,
    proxy: EventLoopProxy<Wake>,
    frames: Frames,
    /// What came of saving as the loop ended.
    closed: Option<Result<(), Problem>>,
    waiting_for_save: Vec<mpsc::Sender<()>>,
    failure: Option<AppError>,
}

impl App {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<GameWindow, AppError> {
        let window = event_loop
            .create_window(window_attributes(event_loop, &self.live.stage.rules().packs))
            .map_err(|error| AppError::Failed(format!("no window can be opened: {error}")))?;
        let window = self.start_graphics(Arc::new(window), event_loop)?;
        label_keys(&mut self.live, event_loop);
        let now = Instant::now();
        if self.output.insert(Output::new(|| Mixer::open().ok(), now)).mixer(now).is_none() {
            log!("No sound device, so the game is silent.");
        }
        Ok(window)
    }

    fn start_graphics(
        &mut self,
        window: Arc<Window>,
        event_loop: &ActiveEventLoop,
    ) -> Result<GameWindow, AppError> {
        let screen = Screen::new(window, event_loop.owned_display_handle())?;
        let panels = self.live.studio.is_some().then(|| Box::new(EguiHost::new(&screen)) as _);
        let mut window = GameWindow::new(screen, panels, &mut self.live)?;
        window.prepare(event_loop);
        Ok(window)
    }

    /// If the graphics device has been lost, pauses and starts it again. If that fails, the game is saved and ends.
    fn recover_graphics(&mut self, event_loop: &ActiveEventLoop) {
        let Some(lost) = self.window.take_if(|window| window.has_lost_device()) else { return };
        self.live.pause();
        match self.start_graphics(lost.close(), event_loop) {
            Ok(window) => self.window = Some(window),
            Err(error) => {
                self.failure = Some(error);
                self.live.quitting = true;
            }
        }
        self.wake();
    }

    /// Opens the files that are waiting.
    fn open_files(&mut self) {
        let Some(window) = &mut self.window else { return };
        let FilesToOpen { paths, then_play, .. } = std::mem::take(&mut self.files);
        for path in &paths {
            self.live.take_file(path, &mut window.renderer);
        }
        if then_play {
            self.live.play_chosen_game();
        }
        // A pack may have been installed or removed.
        if !paths.is_empty() || self.watched != self.live.packs().sources {
            self.changes.take();
            self._watch = watch(&self.live, &self.proxy);
            self.watched.clone_from(&self.live.packs().sources);
            self.wake();
        }
    }

    fn carry_out_requests(&mut self) {
        let Some(window) = &self.window else { return };
        for request in self.live.take_requests() {
            match request {
                Request::PickFiles if !self.is_picking => {
                    self.is_picking = true;
                    let proxy = self.proxy.clone();
                    pick_files(window.system_window(), move |files| {
                        drop(proxy.send_event(Wake::Picked(files)))
                    });
                }
                Request::Copy(text) => {
                    self.live.report_copy(self.clipboard.copy(text));
                    self.frames.wake();
                }
                Request::Paste => {
                    match self.clipboard.text() {
                        Some(text) => self.live.paste(&text),
                        None => self.live.report_no_clipboard(),
                    }
                    self.frames.wake();
                }
                Request::PickFiles | Request::Download { .. } | Request::OpenStudio => {}
            }
        }
    }

    /// Edits are applied between frames and not in one, so that they apply while the game is paused or hidden too.
    fn apply_changes(&mut self) {
        let Some(window) = &mut self.window else { return };
        let changes = self.changes.take();
        if changes.is_empty() {
            return;
        }
        for change in changes {
            self.live.apply(change, &mut window.renderer);
        }
        // Waking as the edit arrives would be too early, since a frame can be drawn before it is applied.
        self.wake();
    }

    fn redraw(&mut self) {
        let Some(window) = &mut self.window else { return };
        self.frames.run(window, &mut self.live);
        for (pad, strength) in self.live.take_rumbles() {
            self.pads.rumble(pad, strength);
        }
        if self.frames.is_continuous() {
            window.wait_for_display();
        }
    }

    /// Something has happened that may change the picture.
    fn wake(&mut self) {
        self.frames.wake();
    }
}

impl ApplicationHandler<Wake> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            match self.open(event_loop) {
                Ok(window) => {
                    self.window = Some(window);
                    self.frames = Frames::start();
                }
                Err(error) => {
                    self.failure = Some(error);
                    event_loop.exit();
                }
            }
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = &mut self.window else { return };
        match event {
            WindowEvent::RedrawRequested => self.redraw(),
            WindowEvent::DroppedFile(path) => self.files.paths.push(path),
            event => {
                if window.handle_event(&mut self.live, event) {
                    self.wake();
                }
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let Some(window) = &self.window {
            window.handle_device_event(&mut self.live, event);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, wake: Wake) {
        match wake {
            Wake::Quit(waiter) => {
                self.waiting_for_save.push(waiter);
                self.live.quitting = true;
            }
            Wake::Picked(files) => {
                self.is_picking = false;
                match files {
                    Some(files) => self.files.paths.extend(files),
                    None => self.live.report_no_file_dialog(),
                }
            }
            Wake::Files(change) => return self.changes.push(change),
            Wake::Pad(pad, event) => {
                if !self
                    .window
                    .as_ref()
                    .is_some_and(|window| window.handle_pad_event(&mut self.live, pad, event))
                {
                    return;
                }
            }
        }
        self.wake();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.recover_graphics(event_loop);
        if self.live.quitting {
            return event_loop.exit();
        }
        self.open_files();
        self.carry_out_requests();
        self.apply_changes();
        let Some(window) = &mut self.window else { return };
        window.follow(&mut self.live);
        match self.output.as_mut().and_then(|output| output.mixer(Instant::now())) {
            Some(mixer) => self.live.sound(mixer),
            None => self.live.stage.scene.notes.clear(),
        }
        event_loop.set_control_flow(self.frames.schedule(window));
    }

    /// The game is saved here, because after Cmd-Q or a logout on macOS the process ends as soon as this returns.
    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        let closed = self.closed.insert(self.live.close());
        if let (Err(problem), false) = (closed, event_loop.exiting()) {
            report(problem);
        }
        self.waiting_for_save.clear();
        // The surface must go while the display is still connected.
        self.window = None;
    }
}
