//! One tick, and what the engine does in every mode: serving, losing a life and clearing a level.

use std::rc::Rc;

use super::Session;
use crate::script::Game;
use crate::sim::{
    self, Event, EventKind, Input, LevelPlan, Lifetime, Offer, Outcome, Phase, Request, Stats, Subject,
};

impl Session {
    /// False once the game is over, and while it waits for a card that `input` does not pick.
    pub fn would_step(&self, input: &Input) -> bool {
        let answers = |offer: &Offer| input.card.is_some_and(|card| usize::from(card) < offer.cards.len());
        self.outcome().is_none() && self.world().offers.front().is_none_or(answers)
    }

    /// Runs input, physics, events, timers, expiries, `tick`, then the checks for loss and clearing.
    pub fn step(&mut self, input: &Input) {
        let steps = self.would_step(input);
        self.host.renew_budgets(false);
        self.forget_last_tick();
        if !steps {
            return;
        }
        let mut game = self.host.game_mut();
        game.world.tick += 1;
        game.world.axis = input.axis.clamp(-1.0, 1.0);
        game.take_actions(input.actions);
        input.card.into_iter().for_each(|card| game.take_card(card.into()));
        drop(game);
        self.host.deliver_events();

        let mut game = self.host.game_mut();
        let (now, stats, paddle) = (game.world.tick, game.stats(), game.world.paddle.rect());
        let audience = game.audience();
        game.world.expect(audience);
        game.world.move_everything(input, &stats);
        game.world.move_capsules(paddle, &stats, &mut self.caught);
        for capsule in self.caught.drain(..) {
            game.collect(capsule.powerup, Some(capsule.position));
        }
        drop(game);
        self.host.deliver_events();

        self.host.run_timers();
        self.host.deliver_events();
        self.act(|game| {
            game.end_effects(
                |effect| matches!(effect.lifetime, Lifetime::Timed { until, .. } if until <= now),
            )
        });
        self.announce(Event::bare(EventKind::Tick));
        let (stats, events) = (self.game().stats(), self.game().events.len());
        self.check_progress(&stats);
        // Only an event can have changed them.
        if self.game().events.len() == events { self.tidy_up_with(&stats) } else { self.tidy_up() }
    }

    pub(super) fn forget_last_tick(&mut self) {
        let mut game = self.host.game_mut();
        game.events.clear();
        game.cues.clear();
    }

    /// Leaves the level for another, even if the game is over. `plan` is played in place of the progression's.
    pub(super) fn restart_at(&mut self, level: u32, plan: Option<Rc<LevelPlan>>) {
        let mut game = self.host.game_mut();
        if game.world.lives <= 0 {
            game.world.lives = game.mode().lives;
        }
        game.world.offers.clear();
        (game.world.level, game.world.request) = (level.saturating_sub(1), None);
        drop(game);
        self.start_level(plan);
    }

    pub(super) fn begin(&mut self) {
        self.host.renew_budgets(true);
        self.host.game_mut().world.level = self.options.level.saturating_sub(1);
        self.announce(Event::bare(EventKind::GameStarted));
        self.start_next_level();
        self.tidy_up();
    }

    /// Delivers what was queued from outside a tick.
    pub(super) fn settle(&mut self) {
        self.host.renew_budgets(false);
        self.host.deliver_events();
        self.tidy_up();
    }

    /// Does something to the game, then delivers the events that came of it.
    fn act<T>(&mut self, action: impl FnOnce(&mut Game) -> T) {
        action(&mut self.host.game_mut());
        self.host.deliver_events();
    }

    fn announce(&mut self, event: Event) {
        self.act(|game| game.world.queue.push_back(event));
    }

    fn tidy_up(&mut self) {
        let stats = self.game().stats();
        self.tidy_up_with(&stats);
    }

    fn tidy_up_with(&mut self, stats: &Stats) {
        let mut game = self.host.game_mut();
        game.world.fit_paddle(stats);
        game.world.make_room(stats);
        drop(game);
        self.host.forget_the_dead();
        // A game that was rewound meets the same failures again.
        for problem in std::mem::take(&mut self.host.problems) {
            if !self.problems().contains(&problem) {
                self.problems.push(problem);
            }
        }
    }

    fn check_progress(&mut self, stats: &Stats) {
        let mut game = self.host.game_mut();
        let (request, world) = (game.world.request.take(), &game.world);
        let cleared = stats.auto_clear >= 0.5 && world.required() == 0;
        let (phase, no_balls) = (world.phase, stats.auto_serve >= 0.5 && world.balls.is_empty());
        drop(game);
        match (phase, request) {
            (_, Some(Request::Win)) => self.end(Outcome::Won),
            (_, Some(Request::Lose)) => self.end(Outcome::Lost),
            (Phase::Cleared { .. } | Phase::Over(_), _) => {}
            (_, Some(Request::ClearLevel)) => self.clear_level(),
            // A last brick and a last ball in the same tick go the player's way.
            _ if cleared => self.clear_level(),
            (_, Some(Request::SkipLevel)) => self.start_next_level(),
            (Phase::Playing, _) if no_balls || request.is_some() => self.lose_life(),
            _ => {}
        }

        // With no delay, what began just now also ends now.
        let world = self.world();
        let (phase, now, lives, choosing) = (world.phase, world.tick, world.lives, !world.offers.is_empty());
        drop(world);
        match phase {
            Phase::Over(_) => {}
            _ if lives <= 0 => self.end(Outcome::Lost),
            // The answer may decide what comes next.
            _ if choosing => {}
            Phase::LifeLost { until } if until <= now => self.serve(),
            Phase::Cleared { until } if until <= now => self.start_next_level(),
            _ => {}
        }
    }

    fn lose_life(&mut self) {
        self.act(|game| {
            let until = game.world.tick + sim::ticks(game.stats().serve_delay.into());
            let world = &mut game.world;
            world.balls.clear();
            world.lives = (world.lives - 1).max(0);
            world.phase = Phase::LifeLost { until };
            world.queue.push_back(Event::new(EventKind::LifeLost, world.last_action, Subject::None));
            game.end_effects(|effect| effect.lifetime == Lifetime::Life)
        });
    }

    fn clear_level(&mut self) {
        self.act(|game| {
            let until = game.world.tick + sim::ticks(game.stats().level_delay.into());
            let world = &mut game.world;
            world.levels_cleared += 1;
            world.phase = Phase::Cleared { until };
            world.queue.push_back(Event::new(EventKind::LevelCleared, world.last_action, Subject::None));
            game.end_effects(|effect| effect.lifetime == Lifetime::Level)
        });
        self.host.game_mut().world.clear_the_air();
        if self.options.one_level {
            self.end(Outcome::Won);
        }
    }

    fn start_next_level(&mut self) {
        self.start_level(None);
    }

    fn start_level(&mut self, chosen: Option<Rc<LevelPlan>>) {
        let cleared = self.world().level;
        // What `game_started` did stays for the first level.
        if self.world().level_handle != 0 {
            self.act(|game| game.end_effects(|effect| effect.lifetime == Lifetime::Level));
            self.host.game_mut().world.clear_the_air();
        }
        self.host.renew_budgets(true);
        match chosen.map_or_else(|| self.host.next_level(cleared), |plan| Ok(Some(plan))) {
            Ok(Some(plan)) => {
                let mut game = self.host.game_mut();
                let (rules, field) = (game.rules.clone(), game.mode().field());
                game.world.start_level(plan, field, |kind| rules.brick_kind(kind));
                let stats = game.stats();
                game.world.fit_paddle(&stats);
                game.world.queue.push_back(Event::bare(EventKind::LevelStarted));
                drop(game);
                self.serve();
            }
            Ok(None) => self.end(Outcome::Won),
            Err(problem) => {
                self.host.problems.push(problem);
                self.end(Outcome::Lost);
            }
        }
    }

    /// Puts a ball on the paddle, unless a script has already supplied one.
    fn serve(&mut self) {
        self.act(|game| {
            game.world.phase = Phase::Playing;
            let stats = game.stats();
            if game.world.balls.is_empty() && stats.auto_serve >= 0.5 {
                game.world.serve(&stats);
            }
        });
    }

    fn end(&mut self, outcome: Outcome) {
        self.host.game_mut().world.phase = Phase::Over(outcome);
        let center = self.world().field() / 2.0;
        self.announce(Event::new(EventKind::GameOver, center, Subject::Outcome(outcome)));
    }
}
