//! The event loop: it wakes for events, and paces the frames.

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::Vec2;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::display::{why_no_display, window_attributes};
use super::file_watcher::Watch;
use super::gamepads::Pads;
use crate::app::content::{Change, PendingChanges};
use crate::app::crash::Crash;
use crate::app::error::{AppError, report};
use crate::app::input::{PadEvent, PadId};
use crate::app::live::{Live, Program};
use crate::app::platform::window::GameWindow;
use crate::audio::{Mixer, Output};
use crate::render::Screen;
use crate::store::setting;
use crate::system::log;

/// Vsync or the player's cap sets the pace. With neither, this keeps the loop from spinning.
const SHORTEST_FRAME: Duration = Duration::from_millis(2);
const LOWEST_CAP: i64 = 15;
/// A frame that is due later than this is only for the studio's panels, so an event brings it forward.
const LONGEST_PACE: Duration = Duration::from_millis(1000 / LOWEST_CAP as u64 + 1);
/// The wait after a frame that could not be shown.
const RETRY: Duration = Duration::from_millis(50);

/// An event from another thread.
enum Wake {
    Files(Change),
    Pad(PadId, PadEvent),
    Quit,
}

/// Opens the window, and returns when it has closed.
pub fn run(program: Program) -> Result<(), AppError> {
    run_with_seats(program, None)
}

/// Like [`run`], for a game with this many seats.
pub(crate) fn run_with_seats(program: Program, seats: Option<usize>) -> Result<(), AppError> {
    let live = Live::with_seats(program, seats)?;
    live.assets.problems.iter().for_each(report);
    let event_loop = EventLoop::with_user_event().build().map_err(|_| no_display())?;
    let [proxy, signals, pads] = std::array::from_fn(|_| event_loop.create_proxy());
    // Ctrl-C saves before it quits. If the handler cannot be set, it only quits.
    let _ = ctrlc::set_handler(move || drop(signals.send_event(Wake::Quit)));

    let now = Instant::now();
    let mut app = App {
        _watch: watch(&live, &proxy),
        pads: Pads::start(move |pad, event| pads.send_event(Wake::Pad(pad, event)).is_ok()),
        changes: PendingChanges::default(),
        proxy,
        live,
        window: None,
        output: None,
        last_frame: now,
        next_frame: Some(now),
        failure: None,
    };
    let ran = Crash::catch(|| event_loop.run_app(&mut app)).unwrap_or_else(|crash| {
        log!("{}", app.live.report_crash(&crash));
        // Nothing is dropped, since the surface has outlived its display.
        std::process::exit(Crash::STATUS.into())
    });
    let ran = ran.map_err(|error| AppError::Failed(format!("the window failed: {error}")));
    app.live.close()?;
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
    changes: PendingChanges,
    proxy: EventLoopProxy<Wake>,
    last_frame: Instant,
    /// When the next frame is due. It is `None` while the picture is still, or cannot be seen.
    next_frame: Option<Instant>,
    failure: Option<AppError>,
}

impl App {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<GameWindow, AppError> {
        let window = event_loop
            .create_window(window_attributes())
            .map_err(|error| AppError::Failed(format!("no window can be opened: {error}")))?;
        let window = GameWindow::new(
            Screen::new(Arc::new(window), event_loop.owned_display_handle())?,
            &mut self.live,
        )?;
        let now = Instant::now();
        if self.output.insert(Output::new(|| Mixer::open().ok(), now)).mixer(now).is_none() {
            log!("No sound device, so the game is silent.");
        }
        Ok(window)
    }

    /// If the graphics device has been lost, pauses and starts it again. If that fails, the game is saved and ends.
    fn recover_graphics(&mut self, event_loop: &ActiveEventLoop) {
        let Some(lost) = self.window.take_if(|window| window.has_lost_device()) else { return };
        self.live.pause();
        let screen = Screen::new(lost.close(), event_loop.owned_display_handle()).map_err(AppError::from);
        match screen.and_then(|screen| GameWindow::new(screen, &mut self.live)) {
            Ok(window) => self.window = Some(window),
            Err(error) => {
                self.failure = Some(error);
                self.live.quitting = true;
            }
        }
        self.wake();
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
        let live = &mut self.live;
        let now = Instant::now();
        let seconds = (now - std::mem::replace(&mut self.last_frame, now)).as_secs_f64();
        // A running game moves first, so that the studio's panels draw over it as it will be shown. A stopped one
        // moves after them, so that a step that they ask for shows in this frame.
        if live.is_stopped_in_studio() {
            window.run_panels(live);
            live.advance(seconds, live.viewport(window.size()));
        } else {
            live.advance(seconds, live.viewport(window.size()));
            window.run_panels(live);
        }
        live.count_frame(seconds as f32);
        for (pad, strength) in live.take_rumbles() {
            self.pads.rumble(pad, strength);
        }

        let cap = Some(live.profile.settings.number(setting::FRAME_CAP)).filter(|&cap| cap > 0);
        let pace = cap.map_or(SHORTEST_FRAME, |cap| Duration::from_secs(1) / cap.max(LOWEST_CAP) as u32);
        // The next frame is timed from when this one was due, so that lateness does not add up.
        let next = (self.next_frame.unwrap_or(now) + pace).max(now + pace / 2);
        self.next_frame = if !window.draw(live, pace) {
            Some(now + RETRY)
        } else if live.is_moving() {
            Some(next)
        } else {
            window.panels_due_in().and_then(|wait| now.checked_add(wait)).map(|due| due.max(next))
        };
    }

    /// Something has happened that may change the picture.
    fn wake(&mut self) {
        if self.next_frame.is_none_or(|due| due > Instant::now() + LONGEST_PACE) {
            self.last_frame = Instant::now();
            self.next_frame = Some(self.last_frame);
        }
    }
}

impl ApplicationHandler<Wake> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            match self.open(event_loop) {
                Ok(window) => {
                    self.window = Some(window);
                    self.last_frame = Instant::now();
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
            WindowEvent::RedrawRequested => {
                self.wake();
                self.redraw();
            }
            WindowEvent::DroppedFile(path) => {
                self.live.take_file(&path, &mut window.renderer);
                self.changes.take();
                self._watch = watch(&self.live, &self.proxy);
                self.wake();
            }
            event => {
                if window.handle_event(&mut self.live, event) {
                    self.wake();
                }
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta: (across, down) } = event {
            self.live.move_mouse_by(Vec2::new(across as f32, down as f32));
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, wake: Wake) {
        let (live, size) = (&mut self.live, self.window.as_ref().map(GameWindow::size));
        match (wake, size) {
            (Wake::Quit, _) => live.quitting = true,
            (Wake::Files(change), _) => return self.changes.push(change),
            // A gamepad reports to every program, so it is ignored while this window does not have the focus.
            (Wake::Pad(pad, event), Some(size))
                if live.is_attended() || matches!(event, PadEvent::Plugged(_)) =>
            {
                live.use_pad(pad, event, size)
            }
            (Wake::Pad(..), _) => return,
        }
        self.wake();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.recover_graphics(event_loop);
        if self.live.quitting {
            return event_loop.exit();
        }
        self.apply_changes();
        let Some(window) = &mut self.window else { return };
        window.follow(&mut self.live);
        match self.output.as_mut().and_then(|output| output.mixer(Instant::now())) {
            Some(mixer) => self.live.sound(mixer),
            None => self.live.stage.scene.notes.clear(),
        }
        self.next_frame.take_if(|_| !window.is_visible());
        event_loop.set_control_flow(match self.next_frame {
            Some(due) if due > Instant::now() => ControlFlow::WaitUntil(due),
            Some(_) => {
                window.request_redraw();
                ControlFlow::Wait
            }
            None => ControlFlow::Wait,
        });
    }

    /// The surface must go while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.window = None;
    }
}
