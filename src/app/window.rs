//! The event loop.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{CursorGrabMode, Fullscreen, Window, WindowId};

use super::{AppError, Change, Driver, Live, Program, Watch, shader_problem};
use crate::audio::Mixer;
use crate::render::{self, Renderer};
use crate::ui::Screen;

/// Vsync sets the pace. This only stops a spin where a driver has none.
const SHORTEST_FRAME: Duration = Duration::from_millis(2);
const RETRY: Duration = Duration::from_millis(50);

enum Wake {
    Files(Change),
    Quit,
}

pub fn run(program: Program) -> Result<(), AppError> {
    let live = Live::new(program)?;
    let event_loop = EventLoop::with_user_event().build().map_err(|_| no_display())?;
    let (files, signals) = (event_loop.create_proxy(), event_loop.create_proxy());
    // Sending fails only once the loop has ended.
    let _watch = Watch::start(live.sources.clone(), live.packs.clone(), move |change| {
        drop(files.send_event(Wake::Files(change)))
    });
    // So that Ctrl-C still saves the recording. Without the handler it merely quits.
    let _ = ctrlc::set_handler(move || drop(signals.send_event(Wake::Quit)));

    let now = Instant::now();
    let mut app = App {
        live,
        open: None,
        mixer: None,
        muted: false,
        last_frame: now,
        next_frame: Some(now),
        failure: None,
    };
    event_loop
        .run_app(&mut app)
        .map_err(|error| AppError::Failed(format!("the window failed: {error}")))
        .err()
        .into_iter()
        .for_each(|error| app.failure = Some(error));
    app.live.save_recording()?;
    app.failure.map_or(Ok(()), Err)
}

fn no_display() -> AppError {
    let set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let cause = match set("DISPLAY") || set("WAYLAND_DISPLAY") {
        true => {
            "the one in DISPLAY or WAYLAND_DISPLAY cannot be opened, or its libraries are missing \
                 (sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0)"
        }
        false => "neither DISPLAY nor WAYLAND_DISPLAY is set",
    };
    AppError::Failed(format!(
        "no display: {cause}. Run Rebote from a desktop, or install xvfb and start it with xvfb-run. \
         `rebote sim` and `rebote shot` need no display."
    ))
}

struct Open {
    renderer: Renderer,
    screen: render::Screen,
    window: Arc<Window>,
    pointer_held: bool,
    /// The pointer is held only for someone who plays by clicking.
    clicked: bool,
}

struct App {
    live: Live,
    open: Option<Open>,
    mixer: Option<Mixer>,
    muted: bool,
    last_frame: Instant,
    /// `None` while the picture is still.
    next_frame: Option<Instant>,
    failure: Option<AppError>,
}

impl App {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<Open, AppError> {
        let attributes = Window::default_attributes()
            .with_title("Rebote")
            .with_inner_size(LogicalSize::new(1280, 720))
            .with_min_inner_size(LogicalSize::new(320, 240));
        let window = event_loop
            .create_window(attributes)
            .map_err(|error| AppError::Failed(format!("no window can be opened: {error}")))?;
        let window = Arc::new(window);
        let screen = render::Screen::new(window.clone(), event_loop.owned_display_handle())?;
        let renderer =
            Renderer::new(screen.gpu(), screen.format(), &self.live.shaders).map_err(shader_problem)?;
        self.mixer = Mixer::open().inspect_err(|_| eprintln!("No sound device, so the game is silent.")).ok();
        Ok(Open { renderer, screen, window, pointer_held: false, clicked: false })
    }

    fn redraw(&mut self) {
        let Some(open) = &mut self.open else { return };
        let (now, size, live) = (Instant::now(), open.screen.size(), &mut self.live);
        live.advance((now - std::mem::replace(&mut self.last_frame, now)).as_secs_f64(), size);
        for note in live.stage.scene.notes.drain(..).filter(|_| !self.muted) {
            self.mixer.iter_mut().for_each(|mixer| mixer.play(&live.sounds, &note));
        }
        let playing =
            live.screen == Screen::Game && matches!(live.stage.driver, Driver::Person) && !live.is_over();
        open.hold_pointer(playing && open.clicked && live.controls.uses_pointer());
        self.next_frame = match open.screen.present(&mut open.renderer, &live.frame(size), size) {
            true => live.is_moving().then_some(now + SHORTEST_FRAME),
            false => Some(now + RETRY),
        };
    }

    /// Something has happened that may change the picture.
    fn wake(&mut self) {
        if self.next_frame.is_none() {
            self.last_frame = Instant::now();
            self.next_frame = Some(self.last_frame);
        }
    }

    fn key_down(&mut self, key: KeyCode, event_loop: &ActiveEventLoop) {
        let live = &mut self.live;
        let playing = live.screen == Screen::Game && !live.is_over();
        match key {
            KeyCode::Space | KeyCode::Enter | KeyCode::NumpadEnter => self.confirm(key != KeyCode::Space),
            KeyCode::KeyP | KeyCode::Escape if playing => live.screen = Screen::Pause,
            KeyCode::KeyP | KeyCode::Escape if live.screen == Screen::Pause => live.screen = Screen::Game,
            KeyCode::KeyQ if !playing => event_loop.exit(),
            KeyCode::KeyM => {
                self.muted = !self.muted;
                live.announce(if self.muted { "Sound off" } else { "Sound on" }.to_owned());
            }
            KeyCode::F11 => {
                let window = self.open.iter().map(|open| &open.window);
                window.for_each(|window| {
                    window
                        .set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)))
                });
            }
            _ => {}
        }
    }

    /// Space, Enter or a click. Space never restarts, since it is often still being pressed.
    fn confirm(&mut self, restarts: bool) {
        let live = &mut self.live;
        match live.screen {
            Screen::Title => live.play_again(),
            Screen::Pause => live.screen = Screen::Game,
            Screen::Game if live.is_over() && restarts => live.play_again(),
            Screen::Game => live.controls.launch(),
        }
    }

    fn lose_attention(&mut self) {
        let live = &mut self.live;
        live.controls.release_all();
        self.open.iter_mut().for_each(|open| open.clicked = false);
        let in_flight = live.stage.session.world().balls.iter().any(|ball| ball.held.is_none());
        if in_flight
            && live.screen == Screen::Game
            && matches!(live.stage.driver, Driver::Person)
            && !live.is_over()
        {
            live.screen = Screen::Pause;
        }
    }
}

impl Open {
    fn hold_pointer(&mut self, hold: bool) {
        if std::mem::replace(&mut self.pointer_held, hold) != hold {
            self.window.set_cursor_visible(!hold);
            // Where the system refuses, the paddle still follows the pointer inside the window.
            let _ = self.window.set_cursor_grab(if hold {
                CursorGrabMode::Confined
            } else {
                CursorGrabMode::None
            });
        }
    }
}

impl ApplicationHandler<Wake> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            match self.open(event_loop) {
                Ok(open) => (self.open, self.last_frame) = (Some(open), Instant::now()),
                Err(error) => {
                    self.failure = Some(error);
                    event_loop.exit();
                }
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested => return self.redraw(),
            WindowEvent::CursorMoved { position, .. } => {
                return self.live.controls.point_at(position.x as f32);
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Focused(false) | WindowEvent::Occluded(true) => self.lose_attention(),
            WindowEvent::Resized(_) | WindowEvent::Occluded(false) => {}
            WindowEvent::MouseInput { state: ElementState::Pressed, button: MouseButton::Left, .. } => {
                self.open.iter_mut().for_each(|open| open.clicked = true);
                self.confirm(true);
            }
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(key), state, repeat: false, .. },
                is_synthetic,
                ..
            } => {
                self.live.controls.key(key, state.is_pressed());
                if state.is_pressed() && !is_synthetic {
                    self.key_down(key, event_loop);
                }
            }
            _ => return,
        }
        self.wake();
    }

    /// Edits arrive here, not in a frame, so they apply while the game is paused or hidden too.
    fn user_event(&mut self, event_loop: &ActiveEventLoop, wake: Wake) {
        match (wake, &mut self.open) {
            (Wake::Files(change), Some(open)) => self.live.apply(change, &mut open.renderer),
            _ => event_loop.exit(),
        }
        self.wake();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        event_loop.set_control_flow(match (self.next_frame, &self.open) {
            (Some(due), _) if due > Instant::now() => ControlFlow::WaitUntil(due),
            (Some(_), Some(open)) => {
                open.window.request_redraw();
                ControlFlow::Wait
            }
            _ => ControlFlow::Wait,
        });
    }

    /// The surface must go while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open = None;
    }
}
