//! The event loop.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::keyboard::PhysicalKey;
use winit::window::{CursorGrabMode, Fullscreen, Window, WindowId};

use super::controls::{button_name, key_name};
use super::{AppError, Change, Command, Live, Program, Watch};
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

pub fn run(program: Program, language: String) -> Result<(), AppError> {
    let mut live = Live::new(program)?;
    live.language = language;
    let event_loop = EventLoop::with_user_event().build().map_err(|_| no_display())?;
    let (proxy, signals) = (event_loop.create_proxy(), event_loop.create_proxy());
    // So that Ctrl-C still saves the recording. Without the handler it merely quits.
    let _ = ctrlc::set_handler(move || drop(signals.send_event(Wake::Quit)));

    let now = Instant::now();
    let mut app = App {
        _watch: watch(&live, &proxy),
        proxy,
        live,
        open: None,
        mixer: None,
        last_frame: now,
        next_frame: Some(now),
        failure: None,
    };
    let ran =
        event_loop.run_app(&mut app).map_err(|error| AppError::Failed(format!("the window failed: {error}")));
    app.live.save_recording()?;
    app.failure.map_or(ran, Err)
}

fn watch(live: &Live, proxy: &EventLoopProxy<Wake>) -> Watch {
    let proxy = proxy.clone();
    // Sending fails only once the loop has ended.
    Watch::start(live.sources.clone(), live.packs.clone(), move |change| {
        drop(proxy.send_event(Wake::Files(change)))
    })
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
    _watch: Watch,
    proxy: EventLoopProxy<Wake>,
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
        let renderer = self.live.assets.renderer(screen.gpu(), screen.format())?;
        self.mixer = Mixer::open().inspect_err(|_| eprintln!("No sound device, so the game is silent.")).ok();
        Ok(Open { renderer, screen, window, pointer_held: false, clicked: false })
    }

    fn redraw(&mut self) {
        let Some(open) = &mut self.open else { return };
        let (now, size, live) = (Instant::now(), open.screen.size(), &mut self.live);
        live.advance((now - std::mem::replace(&mut self.last_frame, now)).as_secs_f64(), size);
        let notes = std::mem::take(&mut live.stage.scene.notes);
        if let Some(mixer) = &mut self.mixer {
            notes.iter().filter(|_| !live.muted).for_each(|note| mixer.play(&live.assets.sounds, note));
            let audible = !live.muted && live.screen == Screen::Game && !live.is_over();
            mixer.set_music(
                &live.assets.sounds,
                live.stage.session.world().music.as_deref().filter(|_| audible),
            );
        }
        let playing =
            live.screen == Screen::Game && live.has_player() && !live.is_over() && live.cards_on_offer() == 0;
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

    fn key(&mut self, key: &str, state: ElementState, event_loop: &ActiveEventLoop) {
        let Some(open) = self.open.as_mut().filter(|_| state.is_pressed()) else {
            return self.live.release(key);
        };
        open.clicked |= key == "mouse_left";
        match self.live.press(key, open.screen.size()) {
            Some(Command::Quit) => event_loop.exit(),
            Some(Command::ToggleFullScreen) => {
                open.window.set_fullscreen(
                    open.window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)),
                );
            }
            None => {}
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
        let Some(open) = &mut self.open else { return };
        match event {
            WindowEvent::RedrawRequested => return self.redraw(),
            WindowEvent::CursorMoved { position, .. } => {
                return self.live.point_at(glam::dvec2(position.x, position.y).as_vec2(), open.screen.size());
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Focused(false) | WindowEvent::Occluded(true) => {
                open.clicked = false;
                self.live.lose_attention();
            }
            WindowEvent::Resized(_) | WindowEvent::Occluded(false) => {}
            WindowEvent::DroppedFile(path) => {
                self.live.install(&path, &mut open.renderer);
                self._watch = watch(&self.live, &self.proxy);
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.key(&button_name(button), state, event_loop)
            }
            // A synthetic press is a key that was already down as the focus came.
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(key), state, repeat: false, .. },
                is_synthetic: false,
                ..
            } => {
                self.key(&key_name(key), state, event_loop);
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
