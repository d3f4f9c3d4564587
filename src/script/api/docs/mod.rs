//! Writes `docs/api.md` and `types/rebote.lua` from the declarations of the API.

mod completion;
mod reference;
mod shapes;

pub use completion::completion_file;
pub use reference::reference_page;
