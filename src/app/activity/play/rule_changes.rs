//! Changes of rules under a game in progress: a live edit, or today's rules taking over an old save.

use super::{Play, starting};
use crate::app::activity::context::Context;
use crate::app::content::{marks_of, play_alike};
use crate::app::error::report;
use crate::app::stage::Stage;
use crate::pack::Files;
use crate::session::Reload;
use crate::store::Mark;
use crate::ui::ui_text;

impl Play {
    /// Migrates the stored profiles if the game's packs have a later version now, before it stores under that one.
    pub(in crate::app::activity) fn migrate_profiles(cx: &mut Context) {
        // A race stores nothing, and its packs may be somebody else's.
        if cx.stage.ghost.is_none() {
            starting::load_profiles(&cx.stage.session, cx.profile, cx.notices);
        }
    }

    /// Notices when a resumed game has gone over from the rules that it carried to today's.
    pub(super) fn follow_rules_update(&mut self, cx: &mut Context) {
        let notices = match cx.stage.session.take_rules_update() {
            None => return,
            Some(Ok(notices)) => notices,
            Some(Err(problem)) => {
                report(&problem);
                return cx.notices.warn(ui_text("rules-kept"));
            }
        };
        self.mark_as_edited(self.turns.current(), cx.stage);
        cx.follow_new_rules();
        Self::migrate_profiles(cx);
        cx.notices.announce(ui_text("rules-updated"));
        for notice in notices {
            cx.notices.warn(notice);
        }
    }

    /// Puts a live edit in force in one player's game. Returns notices for the designer.
    pub(in crate::app::activity) fn commit_reload(
        &mut self,
        player: usize,
        reload: Reload,
        packs: &[Files],
        on_screen: &mut Stage,
    ) -> Vec<String> {
        let stage = self.turns.stage_mut(player, on_screen);
        let changes_the_game = !play_alike(&stage.rules(), &reload.rules(), &stage.session.options().mode);
        let notices = stage.commit_reload(reload, packs);
        if changes_the_game {
            self.mark_as_edited(player, on_screen);
        }
        notices
    }

    fn mark_as_edited(&mut self, player: usize, on_screen: &mut Stage) {
        let stage = self.turns.stage_mut(player, on_screen);
        let marks = marks_of(&stage.rules(), &stage.session.options().mode);
        self.turns.players_mut()[player].marks.extend(marks.into_iter().chain([Mark::Edited]));
    }
}
