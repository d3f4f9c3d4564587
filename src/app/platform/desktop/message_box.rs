//! Tells a player who started the game by a double click why it has stopped.

/// Shows `message` and waits, if the program has no terminal that standard error could reach.
#[cfg(any(windows, target_os = "macos"))]
pub fn show_if_no_terminal(message: &str) {
    /// A taller box could push its button off the screen.
    const MOST_LINES: usize = 24;
    const MOST_CHARACTERS: usize = 1500;

    #[cfg(windows)]
    let has_terminal = !std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null();
    // The Finder and the Dock have launchd start an app.
    #[cfg(target_os = "macos")]
    let has_terminal = std::os::unix::process::parent_id() != 1;

    if !has_terminal && !message.is_empty() {
        let lines = message.split_inclusive('\n').take(MOST_LINES);
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title(crate::system::user::standalone::game_name())
            .set_description(lines.flat_map(str::chars).take(MOST_CHARACTERS).collect::<String>())
            .show();
    }
}

/// Other desktops keep standard error in the session's log.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn show_if_no_terminal(_: &str) {}
