//! What covers the field during play: banners, medals and hints.

use glam::Vec2;

use super::colors::{bright, muted, panel};
use super::layer_builder::LayerBuilder;
use super::seat_hud::{centred_paddle, home_of};
use super::{OtherPlayers, Prompts, Status};
use crate::render::{Font, Quad, Rgba};
use crate::scene::{Banner, Panels, paint};
use crate::sim::LookPart;

const CARD_WIDTH: f32 = 400.0;
/// How far down the field a banner is.
const BANNER_HEIGHT: f32 = 0.64;
const MAX_PROSE_LINES: usize = 4;
/// How long the reminder of the keys is shown as a game starts.
const KEYS_SECONDS: f32 = 8.0;

impl LayerBuilder<'_> {
    /// Draws the banner, the medals and the prompts.
    pub(super) fn over_field(&mut self, status: &Status, others: &OtherPlayers) {
        let (look, scene) = (self.look, self.scene);
        if let Some(banner) = &scene.banner {
            self.styled(look.part(LookPart::Banners), |ui| ui.banner(banner));
        }
        self.styled(look.part(LookPart::Medals), Self::awards);
        if let Some(prompts) = status.prompts {
            self.styled(look.part(LookPart::Prompts), |ui| ui.all_prompts(prompts, others));
        }
    }

    fn all_prompts(&mut self, prompts: &Prompts, others: &OtherPlayers) {
        let world = &self.game.world;
        if world.seat_count() == 1 && world.paddle.faces_up() {
            self.prompts(prompts);
        } else if others.seats.is_empty() {
            self.seat_prompts(0, prompts, muted().lit(1.3));
        }
        for seat in world.seats_in_play().iter() {
            if let Some(prompts) = others.prompts_of(seat) {
                self.seat_prompts(seat, prompts, self.color_of(seat));
            }
        }
    }

    fn holds_ball(&self, seat: usize) -> bool {
        let mut balls = self.game.world.balls.iter().take(8 * self.game.world.seat_count());
        balls.any(|ball| ball.held.is_some() && usize::from(ball.seat) == seat)
    }

    /// How visible the reminder of the keys still is. It is gone at 0 and below. Rivals see it as each level starts,
    /// since their paddles may be on other tracks there.
    fn keys_opacity(&self) -> f32 {
        let world = &self.game.world;
        let shown_at = if self.game.has_rivals() { world.level_started } else { 0 };
        (KEYS_SECONDS - crate::sim::seconds(world.tick.saturating_sub(shown_at)) as f32).min(1.0)
    }

    /// Lists a seat's prompts in front of the middle of its track, wherever that is.
    fn seat_prompts(&mut self, seat: usize, prompts: &Prompts, color: Rgba) {
        const PITCH: f32 = 20.0;
        /// The gap that leaves room for the paddle and its ball.
        const GAP: f32 = 42.0;
        let (world, layout) = (&self.game.world, *self.layout);
        let home = home_of(world, seat);
        // Seats that share a place would write over each other, so each takes a part of it.
        let neighbours: Vec<_> =
            (0..world.seat_count()).filter(|&other| home_of(world, other).distance(home) < 0.15).collect();
        let position = neighbours.iter().position(|&other| other == seat).unwrap_or(0);
        let width =
            layout.shown_width() * if world.seat_count() > 2 && !layout.is_phone() { 0.24 } else { 0.4 };
        let aside = position as f32 - (neighbours.len() as f32 - 1.0) / 2.0;

        let launch = self.holds_ball(seat).then_some((prompts.launch.as_str(), 16.0, 1.0));
        let opacity = self.keys_opacity();
        let keys = prompts
            .keys
            .split(Prompts::SEPARATOR)
            .filter(|_| opacity > 0.0)
            .map(|text| (text, 14.0, 0.8 * opacity));
        // The lines stop short of the field's middle, where those of the seat opposite would begin.
        let most = (0.4 * layout.field.y / layout.unit - GAP) / PITCH;
        let lines: Vec<_> = launch.into_iter().chain(keys).take(most.max(1.0) as usize).collect();
        let half = Vec2::new(width, PITCH * layout.unit * lines.len() as f32) / 2.0;
        let inwards = centred_paddle(world, seat).facing();
        let clear = inwards * (half + GAP * layout.unit);
        let apart = if inwards.x.abs() > inwards.y.abs() {
            Vec2::Y * 6.0 * PITCH * layout.unit
        } else {
            Vec2::X * width
        };
        let mut middle = self.on_field(home.x, home.y) + clear + aside * apart;
        // Paddles in corners all face the field's middle, so their lines stay on their own side of it.
        if (0.3..=0.9).contains(&inwards.x.abs()) && (home.x - 0.5) * inwards.x < 0.0 {
            let side = inwards.x.signum();
            let overshoot = side * (middle.x - layout.across_field(0.5, 0.0).x) + half.x + 4.0 * layout.unit;
            middle.x -= side * overshoot.max(0.0);
        }
        let from_banner = (middle - self.banner_place()) / layout.unit;
        let covers = |banner: &Banner| {
            let heights = if banner.on_card { -55.0..110.0 } else { -35.0..35.0 };
            from_banner.x.abs() < CARD_WIDTH / 2.0 && heights.contains(&from_banner.y)
        };
        if self.scene.banner.as_ref().is_some_and(covers) && self.look.part(LookPart::Banners).is_shown() {
            return;
        }
        // Beside a paddle on the left or the right, the lines start from its side.
        let align = if inwards.x.abs() > 0.9 { 0.5 - 0.5 * inwards.x.signum() } else { 0.5 };
        for (row, (text, size, opacity)) in lines.into_iter().enumerate() {
            let at = self.offset(
                middle + half * Vec2::new(2.0 * align - 1.0, -1.0),
                0.0,
                PITCH * (row as f32 + 0.5),
            );
            self.write(
                self.label(text, at, size, Font::Regular, color * opacity).aligned(align).within(width),
            );
        }
    }

    /// The prompts of a player who is alone, with a paddle at the bottom.
    fn prompts(&mut self, prompts: &Prompts) {
        let (world, width) = (&self.game.world, self.layout.shown_width());
        let top = self.on_field(0.5, (world.paddle.top() / world.field().y).max(0.6)).y;
        let at = self.offset(self.layout.across_field(0.5, 0.0).with_y(top), 0.0, -40.0);
        if self.holds_ball(0) {
            self.write(self.label(&prompts.launch, at, 16.0, Font::Regular, muted().lit(1.3)).within(width));
        }
        let opacity = self.keys_opacity();
        if opacity > 0.0 {
            // Scripts draw under the paddle, so the line goes below the field if that is free, or else above the paddle.
            let below = self.offset(self.layout.across_field(0.5, 1.0), 0.0, 10.0);
            let has_room = self.layout.size.y - below.y >= 9.0 * self.layout.unit;
            let is_free = has_room && self.layout.panels == Panels::Beside;
            let at = if is_free { below } else { self.offset(at, 0.0, -24.0) };
            self.write(
                self.label(&prompts.keys, at, 14.0, Font::Regular, muted().lit(1.3) * opacity).within(width),
            );
        }
    }

    /// Where a banner's title is. On a phone's small field it is higher, so that it leaves the paddle in view.
    fn banner_place(&self) -> Vec2 {
        let usual = self.layout.across_field(0.5, BANNER_HEIGHT);
        let clear = self.offset(self.layout.across_field(0.5, 1.0), 0.0, -185.0);
        if self.layout.is_phone() { usual.min(clear).max(self.layout.across_field(0.5, 0.3)) } else { usual }
    }

    /// The medals just won, in a row.
    fn awards(&mut self) {
        const SECONDS: f32 = 3.5;
        let (game, scene) = (self.game, self.scene);
        let recent =
            scene.awards.iter().map(|(id, time)| (id, scene.since(*time))).filter(|&(_, age)| age < SECONDS);
        let recent: Vec<_> = recent.take(6).collect();
        let pitch = (self.layout.size.x / self.layout.unit / recent.len() as f32).min(104.0);
        for (index, (id, age)) in recent.iter().enumerate() {
            let Some((_, medal)) = game.rules.medals.iter().find(|(known, _)| known == *id) else { continue };
            let opacity = ((age - 0.15 * index as f32) / 0.2).min((SECONDS - age) / 0.4).clamp(0.0, 1.0);
            let x = pitch * (index as f32 - (recent.len() - 1) as f32 / 2.0);
            let at = self.offset(self.banner_place(), x, 104.0 - 12.0 * opacity);
            self.emblem(medal, at, 22.0, paint(medal.color) * opacity, false);
            let name =
                self.label(&medal.name, self.offset(at, 0.0, 38.0), 12.0, Font::Caption, bright() * opacity);
            self.write(name.within((pitch - 8.0) * self.layout.unit));
        }
    }

    /// How opaque a card may be. It clears as a ball comes near, so that a player with few balls never loses one behind it.
    fn opacity_over_balls(&self, card: &Quad) -> f32 {
        const MOST_BALLS: usize = 8;
        const CLEAREST: f32 = 0.45;
        const REACH: f32 = 60.0;
        let world = &self.game.world;
        if world.balls.len() > MOST_BALLS {
            return 1.0;
        }
        let distances = world.balls.iter().filter(|ball| ball.held.is_none()).map(|ball| {
            let place = ball.position / world.field();
            let outside = (self.on_field(place.x, place.y) - Vec2::from(card.center)).abs()
                - Vec2::from(card.half_size);
            outside.max(Vec2::ZERO).length() / self.layout.unit
        });
        CLEAREST + (1.0 - CLEAREST) * distances.fold(REACH, f32::min) / REACH
    }

    fn banner(&mut self, banner: &Banner) {
        let [title, text] = [&banner.title, &banner.text].map(|words| self.game.shown(words));
        let banner = &Banner { title, text, ..*banner };
        let opacity = (banner.age / 0.2).min((banner.seconds - banner.age) / 0.4).clamp(0.0, 1.0);
        let at = self.offset(self.banner_place(), 0.0, 12.0 * (1.0 - (banner.age / 0.3).min(1.0)).powi(2));
        let unit = self.layout.unit;
        let card_width = CARD_WIDTH.min(self.layout.size.x / unit - 20.0);
        let may_wrap = banner.on_card || self.layout.is_phone();
        let width = if may_wrap { (card_width - 30.0) * unit } else { 0.9 * self.layout.field.x };
        // Small capitals suit a few words, but a whole sentence is easier to read in ordinary type.
        let is_prose = may_wrap && self.width_of(&banner.text, 14.0, Font::Caption) > card_width - 30.0;
        let lines = if is_prose { self.wrap(&banner.text, card_width - 30.0, 17.0) } else { Vec::new() };
        if banner.on_card {
            let rows = lines.len().clamp(1, MAX_PROSE_LINES) as f32;
            let size = Vec2::new(card_width, if banner.text.is_empty() { 90.0 } else { 102.0 + 22.0 * rows });
            let card = Quad::new(
                self.offset(at, 0.0, size.y / 2.0 - 45.0),
                size * unit,
                panel() * if is_prose { 0.92 } else { 0.8 },
            )
            .rounded(16.0 * unit);
            let opacity = opacity * self.opacity_over_balls(&card);
            self.layer.quads.push(card.rimmed(1.5 * unit, self.accent.lit(0.3)).faded(opacity));
        }
        self.write(self.label(&banner.title, at, 42.0, Font::Bold, bright() * opacity).within(width));
        if (1..=MAX_PROSE_LINES).contains(&lines.len()) {
            for (row, line) in lines.into_iter().enumerate() {
                let at = self.offset(at, 0.0, 44.0 + 22.0 * row as f32);
                self.write(self.label(line, at, 17.0, Font::Regular, bright() * opacity).within(width));
            }
        } else {
            let at = self.offset(at, 0.0, 40.0);
            self.write(
                self.label(&banner.text, at, 14.0, Font::Caption, self.accent * opacity).within(width),
            );
        }
    }
}
