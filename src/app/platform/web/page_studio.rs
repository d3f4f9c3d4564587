//! What the page's event loop needs from the studio.

use std::path::Path;
use std::rc::Rc;

use crate::app::live::Live;
use crate::app::platform::panel_host::PanelHost;
use crate::render::Screen;

/// The event loop reaches the studio only through this, so the players' engine does not contain it.
pub(super) trait PageStudio {
    /// Makes the panels for a screen. There is a new one each time that the browser takes the graphics away.
    fn panels(self: Rc<Self>, screen: &Screen) -> Box<dyn PanelHost>;

    /// Stores the work in progress now.
    fn store_work(&self, live: &mut Live);

    /// Takes a file or a folder that the designer has dropped or picked.
    fn take_file(&self, path: &Path, live: &mut Live);

    fn paste(&self, text: String);
}
