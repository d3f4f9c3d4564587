//! The functions that `web/page/` calls.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlCanvasElement;

use super::event_loop::{self, Wake, send};
use super::link::Link;
use super::page_studio::PageStudio;
use super::{page, studio};
use crate::app::error::{AppError, report};
use crate::app::live::Live;
use crate::pack::{literal, one_line};
use crate::render::supply_fallback_fonts;
use crate::session::{Playback, ReportLine};
use crate::system::log;
use crate::system::user::standalone::Standalone;
use crate::ui::ui_text_of;

/// A panic cannot be caught here, so the page is told before the engine stops.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
}

type OpenStudio = fn(&Link, String) -> Result<(Live, Rc<dyn PageStudio>), AppError>;

thread_local! {
    static OPEN_STUDIO: Cell<Option<OpenStudio>> = const { Cell::new(None) };
}

/// Makes [`start`] open the studio. Only the studio's engine calls this, so the linker leaves the panels and their
/// fonts out of the one that players download.
pub fn include_studio() {
    OPEN_STUDIO.set(Some(studio::open));
}

/// Starts the game on the canvas. `link` is the JSON of a [`Link`].
#[wasm_bindgen]
pub fn start(canvas: HtmlCanvasElement, link: &str, language: String, is_handheld: bool) {
    let started = Link::parse(link).and_then(|link| {
        // `web/page/standalone.js` has put an exported game's files in this folder.
        if let Some(game) = Standalone::find_in("game".as_ref())? {
            game.make_current();
        }
        let (mut live, studio) = match OPEN_STUDIO.get() {
            Some(open) => open(&link, language).map(|(live, studio)| (live, Some(studio)))?,
            None => (Live::new(link.program(language)?)?, None),
        };
        live.profile.host.is_browser = true;
        live.profile.host.is_handheld = is_handheld && studio.is_none();
        link.follow_code(&mut live)?;
        link.follow_ghost(&mut live)?;
        event_loop::spawn(live, studio, canvas)
    });
    if let Err(error) = started {
        page::cannot_start(&event_loop::describe(&error));
    }
}

/// Plays the link's replay without drawing it, and writes `sim`'s line to the console, as text and as JSON.
#[wasm_bindgen]
pub fn verify(link: &str) {
    let verify = || {
        let no_replay = || AppError::Usage("`verify` needs `replay=URL`".to_owned());
        let (mut playback, mut session) =
            Playback::start(Link::parse(link)?.replay()?.ok_or_else(no_replay)?)?;
        let (line, verdict) = ReportLine::of_replay(&mut playback, &mut session);
        log!("{}", one_line(&line.to_string()));
        log!("{}", serde_json::to_string(&line).map_err(|error| AppError::Failed(error.to_string()))?);
        session.problems().iter().for_each(report);
        let why_not = verdict.why_not().map(|why_not| format!("The replay {why_not}"));
        log!("{}", why_not.as_deref().unwrap_or("The replay is verified"));
        page::checked_replay(
            why_not.is_none(),
            format!("{line}\n{}", why_not.unwrap_or_default()).trim_end(),
        );
        Ok(())
    };
    if let Err(error) = verify() {
        page::cannot_start(&event_loop::describe(&error));
    }
}

#[wasm_bindgen(js_name = supplyFonts)]
pub fn supply_fonts(files: Vec<Uint8Array>) {
    supply_fallback_fonts(files.iter().map(Uint8Array::to_vec).collect());
    send(Wake::Redraw);
}

/// Takes a file or a folder that the player has dropped or picked.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(path: String) {
    send(Wake::File(path));
}

/// Takes the text that has been pasted. With none, the clipboard could not be read.
#[wasm_bindgen]
pub fn paste(text: Option<String>) {
    send(Wake::Paste(text));
}

/// Shows one of the interface's messages.
#[wasm_bindgen]
pub fn warn(message: &str, value: &str) {
    send(Wake::Warning(ui_text_of(message, literal(value))));
}

/// Says whether the text that the game asked to copy is on the clipboard.
#[wasm_bindgen]
pub fn copied(is_copied: bool) {
    send(Wake::Copied(is_copied));
}

#[wasm_bindgen(js_name = pointerLockChanged)]
pub fn pointer_lock_changed(is_locked: bool) {
    send(Wake::PointerLock(is_locked));
}

/// Says what is printed on a key. `code` is the browser's name for its place, such as `KeyY`.
#[wasm_bindgen(js_name = labelKey)]
pub fn label_key(code: &str, printed: char) {
    send(Wake::KeyLabel(code.trim_start_matches("Key").to_lowercase(), printed));
}

#[wasm_bindgen]
pub fn pause() {
    send(Wake::Pause);
}

#[wasm_bindgen(js_name = graphicsLost)]
pub fn graphics_lost() {
    send(Wake::GraphicsLost);
}

#[wasm_bindgen(js_name = graphicsRestored)]
pub fn graphics_restored() {
    send(Wake::GraphicsRestored);
}
