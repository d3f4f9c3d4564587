//! The functions of `web/page/` that the game calls.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./outcomes.js")]
extern "C" {
    pub fn started();
    #[wasm_bindgen(js_name = cannotDraw)]
    pub fn cannot_draw(detail: &str);
    #[wasm_bindgen(js_name = cannotStart)]
    pub fn cannot_start(detail: &str);
    pub fn crashed(detail: &str);
    #[wasm_bindgen(js_name = checkedReplay)]
    pub fn checked_replay(is_verified: bool, detail: &str);
}

#[wasm_bindgen(raw_module = "./transfers.js")]
extern "C" {
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> String;
    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick_files();
    #[wasm_bindgen(js_name = offerDownload)]
    pub fn offer_download(name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);
    #[wasm_bindgen(js_name = pasteText)]
    pub fn paste_text();
    #[wasm_bindgen(js_name = writeClipboard)]
    pub fn write_clipboard(text: &str);
    /// While a clip is being made, the page asks before it closes.
    #[wasm_bindgen(js_name = setSavingClip)]
    pub fn set_saving_clip(is_saving: bool);
    /// Frees a file or a folder that the page has handed to the game.
    pub fn discard(path: &str);
}

#[wasm_bindgen(raw_module = "./link.js")]
extern "C" {
    /// Loads the page again as the studio. With no mode, the packs decide it.
    #[wasm_bindgen(js_name = openStudio)]
    pub fn open_studio(mode: Option<&str>);
    #[wasm_bindgen(js_name = rememberMode)]
    pub fn remember_mode(mode: &str);
    #[wasm_bindgen(js_name = leaveStudio)]
    pub fn leave_studio();
}
