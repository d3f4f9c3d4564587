// A double click on Windows opens no console. `cli` joins a terminal's.
#![windows_subsystem = "windows"]

/// Scripts make many small tables, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    rebote::cli::run()
}
