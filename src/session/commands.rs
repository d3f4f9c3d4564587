//! What a designer can do to a game besides playing it. A replay records these, as it does edits.

use super::Session;
use crate::script::{Cost, SavedStates, WatchError, WatchValue};
use crate::sim::{Event, Name};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Starts a power-up.
    Grant(String),
    /// Starts the level that has this place in the progression, from 1.
    Jump(u32),
    /// Starts the level that has this id, whether or not the mode has it.
    Play(Name),
    /// Runs an expression or some statements, with `ctx`.
    Lua(String),
}

impl Session {
    /// Runs a command, and returns what the console would show. Lua code that fails may have changed the game first.
    pub fn obey(&mut self, command: &Command) -> Result<String, String> {
        self.forget_last_tick();
        self.host.renew_budgets(false);
        let reply = match command {
            Command::Grant(powerup) => self.grant(powerup).map(|()| String::new()),
            Command::Jump(level) => {
                self.advance(|tick| tick.restart_at(*level, None));
                Ok(String::new())
            }
            Command::Play(id) => self.play_level(id).map(|()| String::new()),
            Command::Lua(code) => self.host.evaluate(self.game.get_mut(), code),
        };
        self.deliver_queued();
        reply
    }

    fn play_level(&mut self, id: &Name) -> Result<(), String> {
        let game = self.game();
        let level = game.rules.levels.get(id).ok_or_else(|| format!("there is no level `{id}`"))?;
        level.check_fit(game.mode().field()).map_err(|problem| problem.to_string())?;
        let place = (1..).zip(game.progression().unwrap_or_default()).find(|(_, listed)| listed == id);
        let (number, plan) = (place.map_or(game.world.level, |(number, _)| number), level.plan.clone());
        drop(game);
        self.advance(|tick| tick.restart_at(number, Some(plan)));
        Ok(())
    }

    /// The value of a Lua expression for a seat. It cannot change the game.
    pub(crate) fn watch(&mut self, code: &str, seat: usize) -> Result<WatchValue, WatchError> {
        self.host.watch(self.game.get_mut(), code, seat)
    }

    /// What each handler has cost since the last call, by definition and name.
    pub(crate) fn take_costs(&mut self) -> Vec<((Name, String), Cost)> {
        self.host.take_costs()
    }

    pub fn states(&self) -> SavedStates {
        self.host.save_states().unwrap_or_default()
    }

    /// An event's table, as Lua would write it.
    pub(crate) fn describe_event(&self, event: &Event) -> String {
        self.host
            .describe_event(&self.game(), event)
            .map_or_else(|error| error, |table| self.game().rules.describe(table))
    }
}
