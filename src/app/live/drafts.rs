//! Takes the studio's unsaved work out, and puts it back on another visit. Only a browser does so. These are public
//! so that tests can do it too.

use super::Live;
use crate::app::activity::studio_mode;
use crate::app::content::Change;
use crate::pack::{Files, Problem};
use crate::render::Renderer;
use crate::studio::Draft;

#[doc(hidden)]
impl Live {
    /// The files that have unsaved changes in the studio.
    pub fn drafts(&self) -> Result<Vec<Draft>, Problem> {
        self.studio.as_ref().map_or(Ok(Vec::new()), |studio| studio.drafts(&self.stage.session))
    }

    /// Whether the saved files that the game has would also load by themselves. They may need an unsaved change that
    /// is being tried, and the studio could not then start on them.
    pub fn loads_without_drafts(&self) -> bool {
        let packs = self.packs().active(&self.profile.settings);
        self.studio.as_ref().is_none_or(|studio| studio.deck.timeline.latest_packs() == packs)
            || self.stage.session.prepare_reload(&packs).is_ok()
    }

    /// Applies what the packs' folders hold, and opens each draft as unsaved changes to its file.
    pub fn restore_work(&mut self, saved: &[Files], drafts: &[Draft], renderer: &mut Renderer) {
        // The level editor can take a draft only once the rules have its level.
        self.apply(Change::Edited(saved.to_vec()), renderer);
        if !drafts.is_empty() {
            studio_mode::with_studio(&mut self.split().1, |studio, cx| studio.restore_drafts(drafts, cx));
            // This try includes the saved files, so its result replaces their refusal.
            self.notices.refused_edit.clear();
            self.try_unsaved_changes(self.packs().with_files(saved.to_vec()), renderer);
        }
    }
}
