//! Downloads with `fetch`, through `web/page/download.js`. The browser follows redirects and checks certificates.

use super::DownloadError;

mod page {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen(raw_module = "./download.js")]
    extern "C" {
        pub fn resolve(address: &str) -> Option<String>;
        #[wasm_bindgen(js_name = siteCatalogue)]
        pub fn site_catalogue() -> Option<String>;

        pub type Transfer;
        #[wasm_bindgen(constructor)]
        pub fn new(address: &str, max_bytes: f64) -> Transfer;
        #[wasm_bindgen(method, getter)]
        pub fn received(this: &Transfer) -> f64;
        #[wasm_bindgen(method, getter)]
        pub fn bytes(this: &Transfer) -> Option<Vec<u8>>;
        #[wasm_bindgen(method, getter)]
        pub fn failure(this: &Transfer) -> Option<String>;
        #[wasm_bindgen(method, getter)]
        pub fn status(this: &Transfer) -> u16;
        #[wasm_bindgen(method)]
        pub fn cancel(this: &Transfer);
    }
}

/// An http or https address in its standard form. A relative one starts from the page's.
pub fn resolve(address: &str) -> Result<String, DownloadError> {
    page::resolve(address).ok_or(DownloadError::BadAddress)
}

/// The address of the catalogue that the page names as its site's own.
pub fn site_catalogue() -> Option<String> {
    page::site_catalogue()
}

pub struct Transfer(page::Transfer);

impl Transfer {
    pub fn start(address: &str, max_bytes: u64) -> Self {
        Self(page::Transfer::new(address, max_bytes as f64))
    }

    pub fn received(&self) -> u64 {
        self.0.received() as u64
    }

    pub fn poll(&mut self) -> Option<Result<Vec<u8>, DownloadError>> {
        let Some(failure) = self.0.failure() else { return self.0.bytes().map(Ok) };
        Some(Err(match failure.as_str() {
            "address" => DownloadError::BadAddress,
            "status" => DownloadError::Status(self.0.status()),
            "stalled" => DownloadError::TimedOut,
            "large" => DownloadError::TooLarge,
            "cut" => DownloadError::Cut,
            "blocked" => DownloadError::Blocked,
            _ => DownloadError::Unreachable(String::new()),
        }))
    }
}

impl Drop for Transfer {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
