//! One tick, and what the engine does in every mode: serving, losing a life and clearing a level.

use super::Session;
use crate::script::Game;
use crate::sim::{self, Event, EventKind, Input, Lifetime, Outcome, Phase, Subject};

impl Session {
    /// Runs input, physics, events, timers, expiries, `tick`, then the checks for loss and clearing.
    pub fn step(&mut self, input: &Input) {
        let mut game = self.host.game_mut();
        game.events.clear();
        game.cues.clear();
        if matches!(game.world.phase, Phase::Over(_)) {
            return;
        }
        game.world.tick += 1;
        let (now, stats, paddle) = (game.world.tick, game.stats(), game.world.paddle.rect());
        game.world.move_balls(input, &stats);
        game.world.move_capsules(paddle, &mut self.caught);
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
        self.check_progress();
        self.tidy_up();
    }

    pub(super) fn begin(&mut self) {
        self.host.game_mut().world.level = self.options.level.saturating_sub(1);
        self.announce(Event::bare(EventKind::GameStarted));
        self.start_next_level();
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
        let mut game = self.host.game_mut();
        let stats = game.stats();
        game.world.fit_paddle(&stats);
        game.world.make_room(&stats);
        drop(game);
        self.host.forget_the_dead();
        self.problems.append(&mut self.host.problems);
    }

    fn check_progress(&mut self) {
        let world = self.world();
        let (phase, cleared, no_balls) = (world.phase, world.bricks.required() == 0, world.balls.is_empty());
        drop(world);
        match phase {
            // A last brick and a last ball in the same tick go the player's way.
            Phase::Playing | Phase::LifeLost { .. } if cleared => self.clear_level(),
            Phase::Playing if no_balls => self.lose_life(),
            _ => {}
        }

        // With no delay, what began just now also ends now.
        let world = self.world();
        let (phase, now, lives) = (world.phase, world.tick, world.lives);
        drop(world);
        match phase {
            Phase::Over(_) => {}
            _ if lives <= 0 => self.end(Outcome::Lost),
            Phase::LifeLost { until } if until <= now => self.serve(),
            Phase::Cleared { until } if until <= now => self.start_next_level(),
            _ => {}
        }
    }

    fn lose_life(&mut self) {
        self.act(|game| {
            let until = game.world.tick + sim::ticks(game.stats().serve_delay.into());
            let world = &mut game.world;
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
        let cleared = self.world().level;
        // What `game_started` did stays for the first level.
        if self.world().level_handle != 0 {
            self.act(|game| game.end_effects(|effect| effect.lifetime == Lifetime::Level));
            self.host.game_mut().world.clear_the_air();
        }
        match self.host.next_level(cleared) {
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
            if game.world.balls.is_empty() {
                let stats = game.stats();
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
