//! Puts the text of a screen's choice on the clipboard.

use super::Live;
use crate::app::host::Request;
use crate::pack::literal;
use crate::ui::ui_text;

impl Live {
    /// Asks the platform to copy the text of a card that a person has picked, if it has any. Nothing else leads here,
    /// so a bot, a replay or a script cannot change the clipboard.
    pub(super) fn copy_text_of(&mut self, card: usize) {
        let game = self.stage.session.game();
        let offer = game.world.offers.front().filter(|offer| offer.can_choose(card));
        let Some(screen) = offer.and_then(|offer| offer.screen.as_ref()) else { return };
        let mut items = screen.content.all_items().map(|(item, _)| item);
        let Some(item) = items.find(|item| item.card == card && !item.copy.is_empty()) else { return };
        let text = game.rules.translations.localise(&item.copy, &self.language());
        // A control character could act as a key where the text is pasted.
        self.requests.push(Request::Copy(text.lines().map(literal).collect::<Vec<_>>().join("\n")));
    }

    /// Tells the player whether the platform has carried out [`Request::Copy`].
    pub fn report_copy(&mut self, is_copied: bool) {
        self.notices.explain(ui_text(if is_copied { "copied" } else { "not-copied" }));
    }
}
