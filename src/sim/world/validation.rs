//! Checks a world that came from a file. The engine relies on limits that play never exceeds, but a file can.

use std::ops::RangeInclusive;

use glam::Vec2;

use super::World;
use crate::sim::bricks::are_own_values;
use crate::sim::groups::{MAX_FREE_BRICKS, MAX_GROUPS, PlannedGroup};
use crate::sim::physics::arena::{MAX_RADIUS, MIN_RADIUS};
use crate::sim::{
    Actor, ActorKind, Ball, Balls, Collider, HudItem, Id, Item, LevelPlan, Lifetime, MAX_PADDLES, MAX_SEATS,
    Offer, OutlinePlan, Phase, Screen, ScreenContent, Screens, Terms,
};

/// The limit on ticks and handles. It is more than any game reaches, and far from overflowing.
const MAX_COUNT: u64 = 1 << 48;
/// The limit on cleared levels and failures, which are counted in 32 bits.
const MAX_SMALL_COUNT: u32 = 1 << 30;
/// The limit on the length of each list, except those of balls and bricks. Scripts are held to lower limits.
const MAX_THINGS: usize = 2_000;
const MAX_KEPT_FOR_SCRIPTS: usize = 100_000;
const MAX_TEXT_BYTES: usize = 16 << 10;

const POSITION: RangeInclusive<f32> = -1e7..=1e7;
const LENGTH: RangeInclusive<f32> = 1.0..=8192.0;
const VELOCITY: RangeInclusive<f32> = -50_001.0..=50_001.0;
const GRAVITY: RangeInclusive<f32> = -20_000.0..=20_000.0;
const FACTOR: RangeInclusive<f32> = 0.0..=Ball::MAX_FACTOR;
const FRACTION: RangeInclusive<f32> = 0.0..=1.0;

impl World {
    /// The name of the world's first invalid part, if it has one.
    pub(crate) fn invalid_part(&self) -> Option<&'static str> {
        let parts = [
            ("counts", self.counts_are_valid()),
            ("paddle", self.paddles_are_valid()),
            ("seats", self.seats_are_valid()),
            ("level", self.plan.outline.check(self.field()).is_ok() && plan_is_valid(&self.plan)),
            ("outline", self.outline_is_valid()),
            ("bricks", self.bricks_are_valid()),
            ("balls", self.balls_are_valid()),
            ("actors", self.actors_are_valid()),
            ("shots", self.shots_are_valid()),
            ("capsules", self.capsules_are_valid()),
            ("effects or timers", self.effects_and_timers_are_valid()),
            ("look", self.look.is_valid() && self.look.styles().count() <= MAX_KEPT_FOR_SCRIPTS),
            ("camera", self.camera.as_ref().is_none_or(|camera| camera.is_valid(self.seat_count()))),
            ("words or cards", self.display_is_valid()),
            ("screens", self.screens_are_valid()),
        ];
        parts.into_iter().find(|(_, valid)| !valid).map(|(part, _)| part)
    }

    /// Whether a list is short enough and its handles ascend to no more than the last one given out. Lists are
    /// searched by bisection, and a new thing goes at the end.
    fn are_in_order(&self, ids: impl ExactSizeIterator<Item = Id>, most: usize) -> bool {
        ids.len() <= most && ids.chain([self.last_id.saturating_add(1)]).is_sorted_by(|a, b| a < b)
    }

    fn counts_are_valid(&self) -> bool {
        let until = match self.phase {
            Phase::LifeLost { until } | Phase::Cleared { until } => until,
            _ => 0,
        };
        [self.tick, self.last_id, until].iter().all(|&count| count <= MAX_COUNT)
            && self.failures.values().chain([&self.levels_cleared]).all(|&count| count <= MAX_SMALL_COUNT)
            && self.level_started <= self.tick
            && self.lives >= 0
            && self.axis.abs() <= 1.0
            && within(self.last_action, POSITION)
    }

    fn outline_is_valid(&self) -> bool {
        self.outline.as_ref().is_none_or(|outline| {
            let plan = OutlinePlan { shape: Some(outline.shape().clone()), goals: None };
            outline.field() == self.field() && plan.check(self.field()).is_ok()
        })
    }

    fn paddles_are_valid(&self) -> bool {
        let mut expected = [(0, 0); 2];
        self.plan.paddles.len() <= MAX_PADDLES
            && self.seats.paddles.len() < MAX_PADDLES + MAX_SEATS
            && self.paddles().all(|(seat, paddle)| {
                let is_next = expected.contains(&(seat, paddle.number));
                expected = [(seat, paddle.number.wrapping_add(1)), (seat.wrapping_add(1), 0)];
                is_next
                    && within(paddle.center, POSITION)
                    && within(paddle.size, LENGTH)
                    && within(Vec2::new(paddle.along, paddle.keyed_from.unwrap_or(0.0)), POSITION)
                    && paddle.track.is_valid()
            })
            && expected[1].0 == self.seat_count()
    }

    fn seats_are_valid(&self) -> bool {
        let (seats, count) = (&self.seats, self.seat_count());
        let mut named = (self.balls.iter().map(|ball| ball.seat.into()))
            .chain(self.capsules.iter().map(|capsule| capsule.seat))
            .chain(self.effects.iter().map(|effect| effect.seat))
            .chain(self.timers.iter().filter_map(|timer| timer.seat))
            .chain(self.modifiers.iter().filter_map(|own| own.seat))
            .chain(self.hud.iter().filter_map(|item| item.seat))
            .chain(self.offers.iter().map(|offer| offer.seat))
            .chain(seats.owners.values().chain(seats.colors.keys()).chain(&seats.winner).copied());
        count <= MAX_SEATS
            && named.all(|seat| seat < count)
            && [seats.out, seats.at_fault, seats.floors].iter().all(|set| set.0 >> count == 0)
            && seats.others.iter().all(|seat| seat.lives >= 0)
            && seats.owners.len() <= MAX_KEPT_FOR_SCRIPTS
    }

    fn bricks_are_valid(&self) -> bool {
        let kinds = self.bricks.kinds();
        within(self.field(), 100.0..=8192.0)
            && kinds.len() <= MAX_KEPT_FOR_SCRIPTS
            && kinds.iter().all(|kind| kind.hits != Some(0) && (0.0..=180.0).contains(&kind.scatter))
            && self.bricks.all().iter().all(|brick| brick.id <= self.last_id)
            && self.are_in_order(self.bricks.groups().iter().map(|group| group.id), MAX_GROUPS)
    }

    fn balls_are_valid(&self) -> bool {
        self.are_in_order(self.balls.ids().iter().copied(), Balls::MAX)
            && self.balls.iter().all(|ball| {
                within(ball.position, POSITION)
                    && (ball.direction.length() - 1.0).abs() < 0.01
                    && (MIN_RADIUS..=MAX_RADIUS).contains(&ball.radius)
                    && within(Vec2::new(ball.speed, ball.size), FACTOR)
                    && ball.held.is_none_or(|offset| offset.abs() <= 1.0)
                    && ball.traits.homing.is_none_or(|homing| (0.0..=3600.0).contains(&homing))
                    && ball.traits.gravity.is_none_or(|gravity| GRAVITY.contains(&gravity))
            })
    }

    fn actors_are_valid(&self) -> bool {
        self.are_in_order(self.actors.iter().map(|actor| actor.id), MAX_THINGS)
            && self.actors.iter().all(|actor| {
                within(actor.position, POSITION)
                    && within(actor.travel, POSITION)
                    && within(actor.velocity, VELOCITY)
                    && within(actor.size, LENGTH)
                    && actor.angle.is_finite()
                    && actor.spin.abs().max(actor.turn.abs()) <= Actor::MAX_SPIN
                    && actor.kind.bounce.is_none_or(|bounce| (0.0..=Collider::MAX_BOUNCE).contains(&bounce))
                    && actor.touching.len().max(actor.kind.touches.len()) <= ActorKind::MAX_TOUCHES
                    && FRACTION.contains(&actor.opacity)
                    && GRAVITY.contains(&actor.kind.gravity)
                    && actor.kind.hits != Some(0)
            })
    }

    fn shots_are_valid(&self) -> bool {
        self.are_in_order(self.shots.iter().map(|shot| shot.id), MAX_THINGS)
            && self.shots.iter().all(|shot| {
                within(shot.position, POSITION)
                    && within(shot.velocity, VELOCITY)
                    && (MIN_RADIUS..=MAX_RADIUS).contains(&shot.radius)
            })
    }

    fn capsules_are_valid(&self) -> bool {
        self.are_in_order(self.capsules.iter().map(|capsule| capsule.id), MAX_THINGS)
            && self.capsules.iter().all(|capsule| {
                within(capsule.position, POSITION)
                    && within(capsule.size, LENGTH)
                    && (capsule.direction.length() - 1.0).abs() < 0.01
                    && within(Vec2::new(capsule.drift, capsule.fall_speed), VELOCITY)
            })
    }

    fn effects_and_timers_are_valid(&self) -> bool {
        let has_begun = |lifetime| !matches!(lifetime, Lifetime::Timed { from, .. } if from > self.tick);
        self.are_in_order(self.effects.iter().map(|effect| effect.id), MAX_THINGS)
            && self.effects.iter().all(|effect| has_begun(effect.lifetime))
            && self.are_in_order(self.timers.iter().map(|timer| timer.id), MAX_KEPT_FOR_SCRIPTS)
            && self
                .timers
                .iter()
                .filter_map(|timer| timer.period)
                .all(|period| (1..=MAX_COUNT).contains(&period))
            && self.modifiers.len() <= MAX_KEPT_FOR_SCRIPTS
    }

    fn display_is_valid(&self) -> bool {
        let offers = || self.offers.iter().chain(&self.screens.in_pause_menu);
        let cards = offers().flat_map(|offer| &offer.cards);
        let mut texts = cards
            .flat_map(|card| [&card.name, &card.text, &card.glyph])
            .chain([&self.ending.title, &self.ending.prompt, &self.look.life_icon])
            .chain(self.hud.iter().map(|item| &item.title))
            .chain(self.look.styles().map(|style| &style.label))
            .flatten()
            .chain(offers().map(|offer| &offer.title))
            .chain(self.hud.iter().flat_map(|item| [&item.label, &item.text]))
            .chain([&self.plan.name, &self.plan.description, &self.plan.author]);
        texts.all(|text| text.len() <= MAX_TEXT_BYTES)
            && self.hud.len().max(self.offers.len()) <= MAX_THINGS
            && self.hud.iter().filter_map(|item| item.gauge).all(|gauge| FRACTION.contains(&gauge))
            && self.hud.iter().filter_map(|item| item.segments).all(|count| (1..=HudItem::MAX_SEGMENTS).contains(&count))
            // With no card to take, the game would wait for ever.
            && (0..).zip(offers()).all(|(position, offer)| {
                // A function draws its screen only as that comes up.
                let is_drawn_later = position > 0 && offer.screen.as_ref().is_some_and(|screen| screen.function.is_some());
                offer.cards.len() <= ScreenContent::MAX_CARDS && (is_drawn_later || offer.choices().next().is_some())
            })
    }

    fn screens_are_valid(&self) -> bool {
        let Screens { choice_ticks, opened, in_pause_menu, .. } = &self.screens;
        *choice_ticks <= self.tick
            && *opened <= MAX_COUNT
            && in_pause_menu.len() <= ScreenContent::MAX_IN_PAUSE_MENU
            && in_pause_menu.iter().all(Offer::is_screen)
            && self.offers.iter().chain(in_pause_menu).all(screen_is_valid)
    }
}

fn screen_is_valid(offer: &Offer) -> bool {
    let Some(Screen { content, .. }) = &offer.screen else {
        return offer.cards.iter().all(|card| card.terms == Terms::default());
    };
    let is_short = |text: &String| text.len() <= MAX_TEXT_BYTES;
    let is_valid = |(item, depth): (&Item, usize)| {
        let mut cards = item.links.iter().chain(item.kind.is_choice().then_some(&item.card));
        depth <= ScreenContent::MAX_DEPTH
            && item.links.len() <= ScreenContent::MAX_LINKS
            && cards.all(|&card| card < offer.cards.len())
            && [&item.text, &item.figure, &item.tag, &item.badge, &item.note, &item.tooltip, &item.reason]
                .into_iter()
                .chain([&item.copy])
                .chain(&item.mark)
                .all(is_short)
            && item.size.is_none_or(|size| (Item::MIN_SIZE..=Item::MAX_SIZE).contains(&size.into()))
            && item.align.iter().chain([&item.share]).all(|share| FRACTION.contains(share))
            && item.columns != Some(0)
    };
    // The one more is the button that the engine can add.
    content.all_items().count() <= ScreenContent::MAX_ITEMS + 1
        && content.all_items().all(is_valid)
        && content.currency.iter().chain([&content.text]).all(is_short)
}

fn plan_is_valid(plan: &LevelPlan) -> bool {
    const MAX_SIDE: i32 = 1024;
    within(plan.cell, LENGTH)
        && (0.0..plan.cell.min_element()).contains(&plan.gap)
        && within(Vec2::new(plan.left.unwrap_or(0.0), plan.top), -8192.0..=8192.0)
        && plan.columns <= MAX_SIDE as u32
        && plan.bricks.iter().flat_map(|brick| [brick.column, brick.row]).all(|n| (0..MAX_SIDE).contains(&n))
        && groups_are_valid(plan)
}

fn groups_are_valid(plan: &LevelPlan) -> bool {
    let is_valid = |(position, group): (u32, &PlannedGroup)| {
        group.parent.is_none_or(|parent| parent < position)
            && group.motion.is_valid()
            && group
                .bricks
                .iter()
                .all(|brick| are_own_values(brick.pose, brick.size, brick.hits, brick.bounce))
    };
    plan.groups.len() <= MAX_GROUPS
        && plan.brick_count() - plan.bricks.len() <= MAX_FREE_BRICKS
        && (0..).zip(&plan.groups).all(is_valid)
}

fn within(pair: Vec2, range: RangeInclusive<f32>) -> bool {
    range.contains(&pair.x) && range.contains(&pair.y)
}
