//! One tick, and what the engine does in every mode: serving, losing a life and clearing a level.

use std::rc::Rc;

use super::options::Options;
use super::rules_update::{Level, carry_over};
use crate::pack::Problem;
use crate::rules::{Cue, Game};
use crate::script::{Host, Scripts};
use crate::sim::{
    self, Capsule, Effect, Event, EventKind, Input, LevelPlan, Lifetime, Offer, Outcome, Phase, Request,
    SeatInput, SeatSet, SeatStats, Stats, Subject,
};

/// The state of a change of rules that takes effect between two levels.
pub(super) enum RulesUpdate {
    None,
    Pending(Scripts),
    Applied {
        notices: Vec<String>,
    },
    /// The new rules could not take the game over, so it keeps its own.
    Refused(Problem),
}

/// The parts of a session that a tick changes, borrowed together.
pub(super) struct Tick<'a> {
    pub game: &'a mut Game,
    pub host: &'a mut Host,
    pub options: &'a Options,
    pub rules_update: &'a mut RulesUpdate,
    /// A buffer for the capsules that are caught, kept so that a tick does not allocate.
    pub caught: &'a mut Vec<Capsule>,
}

impl Tick<'_> {
    /// Runs input, physics, events, timers, expiries, `tick`, then the checks for loss and clearing.
    pub fn run(&mut self, inputs: &[SeatInput]) {
        if self.game.world.shows_screen() {
            return self.choose_on_screen(inputs);
        }
        self.game.world.tick += 1;
        self.take_inputs(inputs);
        self.move_everything();

        self.host.run_timers(self.game);
        self.deliver_events();
        let now = self.game.world.tick;
        self.end_effects(|effect| matches!(effect.lifetime, Lifetime::Timed { until, .. } if until <= now));
        self.announce(Event::bare(EventKind::Tick));

        let (stats, events) = (self.game.seat_stats(), self.game.events.len());
        self.check_progress(&stats[0]);
        // Working the stats out is slow, and only an event can have changed them.
        if self.game.events.len() == events {
            self.finish_with(&stats)
        } else {
            self.finish()
        }
        self.game.world.move_camera();
    }

    /// Starts the game. [`Self::follow_screens`] then starts the level that its options ask for.
    pub fn start_game(&mut self) {
        self.host.renew_budgets(true);
        self.game.world.level = self.options.level.saturating_sub(1);
        self.announce(Event::bare(EventKind::GameStarted));
    }

    /// Runs a tick in which nothing happens but a choice on a screen.
    fn choose_on_screen(&mut self, inputs: &[SeatInput]) {
        self.host.renew_budgets(true);
        self.game.world.spend_tick_on_choice();
        self.take_card(inputs);
        let world = &mut self.game.world;
        let answered = world.screens.answer.take().filter(|answer| !answer.was_replaced);
        let answered = answered.and_then(|answer| world.screen_position(answer.screen));
        let ends_game = world.request >= Some(Request::Lose);
        if let Some(position) = answered.filter(|_| ends_game) {
            world.offers.remove(position);
        }
        if matches!(world.phase, Phase::Over(_)) || (world.is_before_run() && !ends_game) {
            world.request = None;
        } else {
            self.check_progress(&self.game.seat_stats()[0]);
        }
        self.finish();
    }

    /// Brings the screen that is showing up to date, and starts the first level once no screen comes before it.
    /// Call it after anything that may have run a handler.
    pub fn follow_screens(&mut self) {
        let mut drawn = None;
        loop {
            self.game.world.tidy_screens();
            let showing = self.game.world.offers.front().and_then(Offer::screen_number);
            if showing.is_none() && self.game.world.is_before_run() {
                self.start_level(None);
            } else if showing.is_none() || showing == drawn {
                return;
            } else {
                self.host.renew_budgets(true);
                self.host.redraw_screen(self.game);
                drawn = showing;
            }
            self.finish();
        }
    }

    /// Leaves the level for another, even if the game is over. `plan` is played in place of the progression's.
    pub fn restart_at(&mut self, level: u32, plan: Option<Rc<LevelPlan>>) {
        let (lives, world) = (self.game.mode().lives, &mut self.game.world);
        for seat in 0..world.seat_count() {
            if world.lives_of(seat) <= 0 {
                world.set_lives(seat, lives);
            }
        }
        world.seats.winner = None;
        world.offers.clear();
        (world.level, world.request) = (level.saturating_sub(1), None);
        self.start_level(plan);
    }

    /// Closes the screens with no choice made, and loses the game.
    pub fn give_up(&mut self) {
        self.game.world.close_screens();
        self.end(Outcome::Lost);
        self.finish();
    }

    /// Tells the scripts of an edit to the level. They may set it all up again, so they get a level's budget.
    pub fn follow_edit(&mut self, edit: Event) {
        self.host.renew_budgets(true);
        self.announce(edit);
        self.finish();
    }

    /// Delivers the events that were queued from outside a tick.
    pub fn deliver_queued(&mut self) {
        self.host.renew_budgets(false);
        self.deliver_events();
        self.finish();
    }

    fn take_inputs(&mut self, inputs: &[SeatInput]) {
        let game = &mut *self.game;
        game.world.take_inputs(inputs);
        for seat in 0..game.world.seat_count() {
            game.take_actions(seat, game.world.seats.inputs[seat].input.actions);
        }
        if inputs.iter().any(|seat| seat.input.card == Some(Input::RESTART_CARD)) {
            game.world.queue.extend(game.restart_event());
        }
        self.take_card(inputs);
    }

    fn take_card(&mut self, inputs: &[SeatInput]) {
        let game = &mut *self.game;
        if let Some(card) = game.world.offers.front().and_then(|offer| inputs.get(offer.seat)?.input.card) {
            game.take_card(card.into());
        }
        self.deliver_events();
    }

    fn move_everything(&mut self) {
        let game = &mut *self.game;
        let stats = game.seat_stats();
        game.world.set_listeners(game.batch_listeners());
        game.world.move_seats(&stats, self.caught);
        for capsule in self.caught.drain(..) {
            game.collect_for(capsule.seat, capsule.powerup, Some(capsule.position));
        }
        self.deliver_events();
    }

    fn deliver_events(&mut self) {
        self.host.deliver_events(self.game);
    }

    fn announce(&mut self, event: Event) {
        self.game.world.queue.push_back(event);
        self.deliver_events();
    }

    /// Ends the effects that `ends` picks, then delivers all the events that are waiting.
    fn end_effects(&mut self, ends: impl Fn(&Effect) -> bool) {
        self.game.end_effects(ends);
        self.deliver_events();
    }

    fn finish(&mut self) {
        self.finish_with(&self.game.seat_stats());
    }

    /// Updates the world to match what handlers changed.
    fn finish_with(&mut self, stats: &SeatStats) {
        self.game.world.fit_seats(stats);
        self.game.world.make_seat_room(stats);
        self.host.remove_ownerless(&mut self.game.world);
    }

    fn check_progress(&mut self, stats: &Stats) {
        let world = &mut self.game.world;
        let request = world.request.take();
        let cleared = stats.auto_clear >= 0.5 && world.required() == 0;
        let no_balls = stats.auto_serve >= 0.5 && world.balls.is_empty();
        match (world.phase, request) {
            (_, Some(Request::Win)) => self.end(Outcome::Won),
            (_, Some(Request::Lose)) => self.end(Outcome::Lost),
            (Phase::Cleared { .. } | Phase::Over(_), _) => {}
            (_, Some(Request::ClearLevel)) => self.clear_level(),
            // The script has already put things back, such as lives, so a level that ends in this tick must not count.
            (_, Some(Request::RestartLevel)) => self.restart_level(),
            // If the last brick and the last ball go in the same tick, the player clears the level.
            _ if cleared => self.clear_level(),
            (_, Some(Request::SkipLevel)) => self.start_level(None),
            (Phase::Playing, _) if no_balls || request.is_some() => self.lose_life(),
            _ => {}
        }

        if self.game.seats_can_be_out() && !matches!(self.game.world.phase, Phase::Over(_)) {
            let leaving = self.game.world.put_seats_out();
            self.end_effects(|effect| leaving.has(effect.seat) && effect.lifetime != Lifetime::Run);
        }

        // A pause that began just now is checked too, since its delay can be zero.
        let world = &self.game.world;
        match (world.phase, self.game.outcome_by_lives()) {
            (Phase::Over(_), _) => {}
            // A choice on a screen may bring a life back.
            _ if world.offers.iter().any(Offer::is_screen) => {}
            (_, Some(outcome)) => self.end(outcome),
            // The card that the player takes may decide what comes next.
            _ if !world.offers.is_empty() => {}
            (Phase::LifeLost { until }, _) if until <= world.tick => self.serve(world.next_servers()),
            (Phase::Cleared { until }, _) if until <= world.tick => self.start_level(None),
            _ => {}
        }
    }

    fn lose_life(&mut self) {
        let until = self.game.world.tick + sim::ticks(self.game.stats().serve_delay.into());
        let world = &mut self.game.world;
        world.balls.clear();
        world.phase = Phase::LifeLost { until };
        let (losers, is_shared) = (world.take_lives(), world.seats.shared_lives);
        self.end_effects(|effect| {
            effect.lifetime == Lifetime::Life && (is_shared || losers.has(effect.seat))
        });
    }

    fn clear_level(&mut self) {
        let until = self.game.world.tick + sim::ticks(self.game.stats().level_delay.into());
        let world = &mut self.game.world;
        world.levels_cleared += 1;
        world.phase = Phase::Cleared { until };
        world.queue.push_back(Event::new(EventKind::LevelCleared, world.last_action, Subject::None));
        self.leave_level();
        if self.options.one_level {
            self.game.world.close_screens();
            self.end(Outcome::Won);
        }
    }

    fn restart_level(&mut self) {
        let (plan, number) = (self.game.world.plan.clone(), self.game.world.level);
        self.game.cues.push(Cue::Retry);
        self.leave_level();
        self.host.renew_budgets(true);
        self.game.world.level = number.saturating_sub(1);
        self.build_level(plan);
    }

    fn leave_level(&mut self) {
        self.end_effects(|effect| effect.lifetime == Lifetime::Level);
        self.game.world.remove_moving_things();
    }

    /// Starts the next level of the progression, or `chosen` in its place.
    fn start_level(&mut self, chosen: Option<Rc<LevelPlan>>) {
        // The first level follows no other, and keeps what `game_started` set up.
        if self.game.world.level_handle != 0 {
            self.leave_level();
        }
        self.host.renew_budgets(true);
        let next = match chosen.or_else(|| self.apply_pending_rules()) {
            Some(plan) => Ok(Some(plan)),
            None => self.host.next_level(self.game, self.game.world.level),
        };
        match next {
            Ok(Some(plan)) => self.build_level(plan),
            Ok(None) => self.end(Outcome::Won),
            Err(problem) => {
                self.host.problems.push(problem);
                self.end(Outcome::Lost);
            }
        }
    }

    /// Moves the game to the rules that are pending, and returns the next level under them. If they cannot start
    /// one, the game stays as it is, under its own rules.
    fn apply_pending_rules(&mut self) -> Option<Rc<LevelPlan>> {
        let scripts = match std::mem::replace(self.rules_update, RulesUpdate::None) {
            RulesUpdate::Pending(scripts) => scripts,
            other => {
                *self.rules_update = other;
                return None;
            }
        };
        self.switch_rules(scripts).unwrap_or_else(|problem| {
            *self.rules_update = RulesUpdate::Refused(problem.warning());
            None
        })
    }

    fn switch_rules(&mut self, scripts: Scripts) -> Result<Option<Rc<LevelPlan>>, Problem> {
        let mut new = carry_over((self.game, self.host), scripts, self.options, Level::IsOver)?;
        new.host.renew_budgets(true);
        new.host.start_new_handlers(&mut new.game, self.game);
        let level = new.game.world.level;
        let Some(plan) = new.host.next_level(&mut new.game, level)? else { return Ok(None) };

        // What has happened so far in this tick is still to be shown and reported.
        new.game.events.append(&mut self.game.events);
        new.game.cues.splice(..0, self.game.cues.drain(..));
        new.host.problems.append(&mut self.host.problems);
        new.host.errors.append(&mut self.host.errors);
        *self.game = new.game;
        *self.host = new.host;
        *self.rules_update = RulesUpdate::Applied { notices: new.notices.into_iter().collect() };
        Ok(Some(plan))
    }

    fn build_level(&mut self, plan: Rc<LevelPlan>) {
        let game = &mut *self.game;
        let field = game.mode().field();
        game.world.set_outline(game.outline_for(&plan));
        game.world.start_level(plan, field, |kind| game.rules.brick_kind(kind));
        game.follow_mode_seating();
        game.world.queue.push_back(Event::bare(EventKind::LevelStarted));
        let rules = game.rules.clone();
        if let Some(level) = game.world.plan.id.as_ref().and_then(|id| rules.levels.get(id)) {
            game.place_actors(level, &level.actors);
        }
        let servers = match game.mode().serves_each() {
            true => game.world.seats_in_play(),
            false => game.world.next_in_play(game.world.level.saturating_sub(1) as usize),
        };
        self.serve(servers);
    }

    /// Puts a ball on each of these seats' paddles, unless a script has already supplied one.
    fn serve(&mut self, servers: SeatSet) {
        let (stats, world) = (self.game.seat_stats(), &mut self.game.world);
        (world.phase, world.seats.at_fault) = (Phase::Playing, SeatSet::default());
        if world.balls.is_empty() && stats[0].auto_serve >= 0.5 {
            servers.iter().for_each(|seat| _ = world.serve_from(seat, 0, &stats));
        }
        self.deliver_events();
    }

    fn end(&mut self, outcome: Outcome) {
        self.game.world.phase = Phase::Over(outcome);
        let winner = self.game.world.seats.winner.or_else(|| self.game.leader());
        self.game.world.seats.winner = winner.filter(|_| outcome == Outcome::Won);
        let center = self.game.world.field() / 2.0;
        self.announce(Event::new(EventKind::GameOver, center, Subject::Outcome(outcome)));
    }
}
