//! Files that leave the game: a replay for a friend, and the zip of all the player's files.

use super::Live;
use crate::app::error::AppError;
use crate::app::host::Request;
use crate::app::recorder::write_first_free;
use crate::pack::literal;
use crate::session::Replay;
use crate::store;
use crate::system::user::standalone::file_prefix;
use crate::ui::ui_text_of;

impl Live {
    /// The replay is packed again, and not copied, because an old file can hold paths of this machine.
    pub(super) fn share_replay(&mut self, replay: &Replay) -> Result<(), AppError> {
        let bytes = replay.to_bytes().map_err(|error| AppError::Failed(error.to_string()))?;
        let name = format!("{}-{}-{}", file_prefix(), replay.end.score, replay.player)
            .replace(|c: char| !c.is_alphanumeric(), "-");
        self.hand_over(format!("{}.replay", name.trim_end_matches('-')), bytes, "exported");
        Ok(())
    }

    pub(super) fn export_files(&mut self) -> Result<(), AppError> {
        if let Some((play, stage)) = self.activity.play_mut(&mut self.stage) {
            play.save_and_wait(stage, &mut self.profile, &mut self.notices);
        }
        let failed = |cause: String| AppError::Failed(ui_text_of("not-exported", literal(&cause)));
        let game = self.setup.standalone.as_ref().map(|game| game.id.as_str());
        let (bytes, left_out) = self.profile.export(game).map_err(failed)?;
        self.hand_over(
            format!("{}-files-{}.zip", file_prefix(), store::date_of(store::now_ms())),
            bytes,
            "files-exported",
        );
        for problem in left_out {
            self.notices.warn(ui_text_of("left-out", literal(&problem.to_string())));
        }
        Ok(())
    }

    /// Gives the player a file, as a download or else in the folder for exports. `message` says where it went.
    fn hand_over(&mut self, name: String, bytes: Vec<u8>, message: &str) {
        if self.profile.host.is_browser {
            self.notices.explain(ui_text_of("downloading", literal(&name)));
            return self.requests.push(Request::Download { name, bytes });
        }
        let home = &self.profile.home;
        match write_first_free(&home.exports().join(name), |path| home.write_new(path, &bytes)) {
            Ok(path) => self.notices.explain(ui_text_of(message, literal(&path.display().to_string()))),
            Err(file_error) => self.profile.file_errors.push(file_error),
        }
    }
}
