//! The options that say how bots play, which several commands share.

use clap::ValueEnum;

use crate::session::BotOptions;

#[derive(clap::Args)]
pub(super) struct BotArgs {
    /// Whether bots use the player's abilities, as scripts tell them to
    #[arg(long, value_enum, value_name = "on|off", default_value = "on", hide_possible_values = true)]
    bot_actions: Switch,
    /// Whether bots pick the card that is worth most, or any
    #[arg(long, value_enum, value_name = "best|random", default_value = "best", hide_possible_values = true)]
    bot_picks: Picks,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Switch {
    On,
    Off,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Picks {
    Best,
    Random,
}

impl BotArgs {
    pub fn options(&self) -> BotOptions {
        BotOptions {
            uses_actions: self.bot_actions == Switch::On,
            picks_at_random: self.bot_picks == Picks::Random,
        }
    }

    /// The options that make bots play in the same way again.
    pub fn arguments(&self) -> Vec<(&'static str, String)> {
        let actions = (self.bot_actions == Switch::Off).then(|| ("--bot-actions", "off".to_owned()));
        let picks = (self.bot_picks == Picks::Random).then(|| ("--bot-picks", "random".to_owned()));
        actions.into_iter().chain(picks).collect()
    }
}
