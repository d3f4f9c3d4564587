//! The studio in a page, where the packs are copies in memory and the work on them is stored as it goes.

mod bar;
mod panels;
mod work;

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use super::link::Link;
use super::page;
use super::page_studio::PageStudio;
use crate::app::content::Workspace;
use crate::app::error::AppError;
use crate::app::live::{Live, Opening, Program};
use crate::app::platform::panel_host::PanelHost;
use crate::pack::{Source, literal};
use crate::render::Screen;
use crate::store::Home;
use panels::PagePanels;
use work::WorkInProgress;

/// Where the packs' folders are. `web/page/files.js` stores nothing here, and no dropped file gets such a path.
const SCRATCH: &str = "/studio";

pub(super) fn open(link: &Link, language: String) -> Result<(Live, Rc<dyn PageStudio>), AppError> {
    let originals: Vec<_> = link.sources(false)?.iter().map(Source::read).collect::<Result<_, _>>()?;
    let linked = originals.len();
    let store = Home::find().expect("a browser always has a home").data_folder().join("studio");
    let mut workspace = Workspace::open(store, Path::new(SCRATCH), originals)?;
    let folders = workspace.folders();
    let sources = folders.iter().cloned().map(Source::Folder).collect();
    // The link's own packs decide the mode, and not work from another visit.
    let leading = if linked > 1 { &folders[..linked] } else { &[] };
    let program = link.program_of(sources, leading, language)?;
    let mut live = Live::new(Program { opening: Opening::Studio, ..program })?;
    live.studio.iter_mut().for_each(|studio| studio.page_address = Some(page::page_address()));
    for notice in workspace.notices.drain(..) {
        live.explain(literal(&notice));
    }
    let work = WorkInProgress::new(workspace, link.studio.clone().filter(|name| !name.is_empty()), &live);
    Ok((live, Rc::new(Shared { work: work.into(), pasted: RefCell::default() })))
}

/// What the event loop and the panels both use.
struct Shared {
    work: RefCell<WorkInProgress>,
    /// The texts that have been pasted since the last frame.
    pasted: RefCell<Vec<String>>,
}

impl PageStudio for Shared {
    fn panels(self: Rc<Self>, screen: &Screen) -> Box<dyn PanelHost> {
        Box::new(PagePanels::new(self, screen))
    }

    fn store_work(&self, live: &mut Live) {
        self.work.borrow_mut().store(live);
    }

    fn take_file(&self, path: &Path, live: &mut Live) {
        self.work.borrow_mut().open_pack(path, live);
    }

    fn paste(&self, text: String) {
        self.pasted.borrow_mut().push(text);
    }
}
