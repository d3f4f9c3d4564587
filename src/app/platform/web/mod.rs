//! The game in a browser. `web/page/` is the page around it, which loads it and calls the functions in `exports`.

mod event_loop;
mod exports;
mod link;
mod page;
mod page_studio;
mod studio;

pub use exports::{include_studio, report_panics};
