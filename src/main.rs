// A double click on Windows opens no console. `cli` joins a terminal's.
#![windows_subsystem = "windows"]

/// Scripts make many small tables, which the system's allocator is slow at.
#[cfg(not(target_family = "wasm"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    rebote::cli::run()
}

/// In a browser, the page calls the library's own exports.
#[cfg(target_family = "wasm")]
fn main() {
    rebote::app::report_panics();
}
