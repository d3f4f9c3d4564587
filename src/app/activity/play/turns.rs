//! Up to four players who take turns, a life at a time. Each has a game of their own, on the same seed.

use std::collections::BTreeSet;

use crate::app::activity::context::Context;
use crate::app::profile::Profile;
use crate::app::stage::Stage;
use crate::sim::Phase;
use crate::store::Mark;

/// The game of the player whose turn it is lies in `Live::stage`, so most methods are given that as `on_screen`.
pub struct Turns {
    players: Vec<Player>,
    /// The games of the other players, in the order in which their turns come.
    waiting: Vec<Stage>,
    /// Whose turn it is, from 0.
    current: usize,
    /// Whether they have lost a life, so that the turn passes with the next ball.
    life_lost: bool,
}

pub struct Player {
    /// The marks that their score will get, such as for slowed play or edited rules.
    pub marks: BTreeSet<Mark>,
    /// The id of their high score, once their game is over.
    pub score: Option<String>,
}

impl Turns {
    /// Takes every player with their game, and gives back the game of the `current` one, which must be among them.
    pub fn new(games: Vec<(Player, Stage)>, current: usize) -> (Self, Stage) {
        let (players, mut waiting): (_, Vec<_>) = games.into_iter().unzip();
        waiting.rotate_left(current);
        let stage = waiting.remove(0);
        let life_lost = matches!(stage.session.world().phase, Phase::LifeLost { .. });
        (Self { players, waiting, current, life_lost }, stage)
    }

    /// Whose turn it is, from 0.
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn is_alone(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn players_mut(&mut self) -> &mut [Player] {
        &mut self.players
    }

    pub fn current_player_mut(&mut self) -> &mut Player {
        &mut self.players[self.current]
    }

    /// A player's position in `waiting`, or `None` if it is their turn.
    fn place_in_queue(&self, player: usize) -> Option<usize> {
        ((player + self.players.len() - self.current) % self.players.len()).checked_sub(1)
    }

    /// Every game, in the players' order.
    pub fn stages<'a>(&'a self, on_screen: &'a Stage) -> impl Iterator<Item = &'a Stage> {
        let places = (0..self.players.len()).map(|player| self.place_in_queue(player));
        places.map(move |place| place.map_or(on_screen, |place| &self.waiting[place]))
    }

    pub fn stage_mut<'a>(&'a mut self, player: usize, on_screen: &'a mut Stage) -> &'a mut Stage {
        match self.place_in_queue(player) {
            Some(place) => &mut self.waiting[place],
            None => on_screen,
        }
    }

    /// Hands what each player's game has changed in its profiles over, to be stored. A race has the
    /// profiles of its ghost, so it hands over nothing.
    pub fn collect_profile_changes(&mut self, on_screen: &mut Stage, profile: &mut Profile) {
        for stage in self.waiting.iter_mut().chain([on_screen]).filter(|stage| stage.ghost.is_none()) {
            profile.packs.collect(&mut stage.session);
        }
    }

    pub fn are_all_over(&self, on_screen: &Stage) -> bool {
        self.stages(on_screen).all(Stage::is_over)
    }

    pub fn lose_life(&mut self) {
        self.life_lost = true;
    }

    /// Whether a life has been lost, and the next ball is ready.
    pub fn is_turn_used_up(&self, on_screen: &Stage) -> bool {
        self.life_lost && on_screen.session.world().phase == Phase::Playing
    }

    /// Puts the next player whose game is not over on screen. Returns false if there is no such other player.
    pub fn pass(&mut self, cx: &mut Context) -> bool {
        self.life_lost = false;
        let Some(skipped) = self.waiting.iter().position(|stage| !stage.is_over()) else { return false };
        let previous = cx.show(self.waiting.remove(skipped));
        // The player who has just had their turn goes to the back, followed by those who were skipped.
        self.waiting.push(previous);
        self.waiting.rotate_left(skipped);
        self.current = (self.current + skipped + 1) % self.players.len();
        true
    }
}
