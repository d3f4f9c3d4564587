//! Gives the game time to save when the system ends the process.

use std::sync::Arc;

/// Calls `quit` on another thread after Ctrl-C or a signal to end, and when Windows closes the terminal, logs out or
/// shuts down. It should return only once the game is saved. If a handler cannot be set, the process just ends.
pub(super) fn on_termination(quit: impl Fn() + Send + Sync + 'static) {
    let quit = Arc::new(quit);
    #[cfg(windows)]
    let on_windows = quit.clone();
    let _ = ctrlc::set_handler(move || quit());
    // Windows calls the latest handler first.
    #[cfg(windows)]
    windows::listen(on_windows);
}

/// Windows ends the process as soon as it has been answered. ctrlc answers before its handler has run, and winit
/// does not pass the end of a session on.
#[cfg(windows)]
#[allow(unsafe_code)]
mod windows {
    use std::ptr::{null, null_mut};
    use std::sync::{Arc, OnceLock};

    use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};
    use windows_sys::Win32::UI::WindowsAndMessaging::{
        CreateWindowExW, DefWindowProcW, DispatchMessageW, GWLP_WNDPROC, GetMessageW, MSG, SetWindowLongPtrW,
        WM_ENDSESSION,
    };
    use windows_sys::core::{BOOL, w};

    static QUIT: OnceLock<Arc<dyn Fn() + Send + Sync>> = OnceLock::new();

    pub fn listen(quit: Arc<dyn Fn() + Send + Sync>) {
        if QUIT.set(quit).is_ok() {
            // SAFETY: the handler is a function of the right type, which lasts as long as the process.
            unsafe { SetConsoleCtrlHandler(Some(on_console_event), 1) };
            let _ = std::thread::Builder::new().spawn(run_hidden_window);
        }
    }

    fn quit_if(is_ending: bool) -> bool {
        QUIT.get().filter(|_| is_ending).map(|quit| quit()).is_some()
    }

    extern "system" fn on_console_event(event: u32) -> BOOL {
        quit_if(event == CTRL_CLOSE_EVENT).into()
    }

    /// Only a window hears of the end of a session. This one has its own thread, so it can wait for the game's.
    fn run_hidden_window() {
        // SAFETY: the class's name is a static string, and the other pointers may be null. The procedure has the right
        // type, and `message` outlives the calls that use it.
        unsafe {
            let window = CreateWindowExW(
                0,
                w!("STATIC"),
                null(),
                0,
                0,
                0,
                0,
                0,
                null_mut(),
                null_mut(),
                null_mut(),
                null(),
            );
            if window.is_null() {
                return;
            }
            SetWindowLongPtrW(window, GWLP_WNDPROC, on_message as *const () as _);
            let mut message = MSG::default();
            while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
                DispatchMessageW(&message);
            }
        }
    }

    unsafe extern "system" fn on_message(
        window: HWND,
        message: u32,
        wparam: WPARAM,
        lparam: LPARAM,
    ) -> LRESULT {
        // `wparam` is 0 if the shutdown has been called off.
        quit_if(message == WM_ENDSESSION && wparam != 0);
        // SAFETY: the arguments are the system's own, unchanged.
        unsafe { DefWindowProcW(window, message, wparam, lparam) }
    }
}
