//! What covers the field during play: banners, medals and hints.

use glam::Vec2;

use super::colors::{bright, muted, panel};
use super::layer_builder::LayerBuilder;
use super::{Prompts, Status};
use crate::render::{Font, Quad};
use crate::scene::{Banner, paint};

const CARD_WIDTH: f32 = 400.0;
const MAX_PROSE_LINES: usize = 4;

impl LayerBuilder<'_> {
    /// Draws the offer of cards if there is one, and otherwise the banner, the medals and the prompts.
    pub(super) fn over_field(&mut self, status: &Status) {
        if let Some(offer) = self.game.world.offers.front() {
            let keys = status.prompts.map_or("", |prompts| &prompts.choose);
            self.offer(offer, status.selected_card, keys);
            return;
        }
        if let Some(banner) = &self.scene.banner {
            self.banner(banner);
        }
        self.awards();
        if let Some(prompts) = status.prompts {
            self.prompts(prompts);
        }
    }

    fn prompts(&mut self, prompts: &Prompts) {
        const KEYS_SECONDS: f32 = 8.0;
        let (world, width) = (&self.game.world, self.layout.field.x);
        if world.balls.iter().take(8).any(|ball| ball.held.is_some()) {
            let at = self.offset(
                self.layout.across_field(0.5, (world.paddle.top() / world.field().y).max(0.6)),
                0.0,
                -40.0,
            );
            self.write(self.label(&prompts.launch, at, 16.0, Font::Regular, muted().lit(1.3)).within(width));
        }
        let opacity = (KEYS_SECONDS - crate::sim::seconds(world.tick) as f32).min(1.0);
        if opacity > 0.0 {
            let at = self.offset(self.layout.across_field(0.5, 1.0), 0.0, -12.0);
            self.write(
                self.label(&prompts.keys, at, 14.0, Font::Regular, muted().lit(1.3) * opacity).within(width),
            );
        }
        if let Some(actions) = &prompts.buttons {
            self.touch_buttons(actions);
        }
    }

    /// The medals just won, in a row.
    fn awards(&mut self) {
        const SECONDS: f32 = 3.5;
        const PITCH: f32 = 104.0;
        let (game, scene) = (self.game, self.scene);
        let recent =
            scene.awards.iter().map(|(id, time)| (id, scene.since(*time))).filter(|&(_, age)| age < SECONDS);
        let recent: Vec<_> = recent.take(6).collect();
        for (index, (id, age)) in recent.iter().enumerate() {
            let Some((_, medal)) = game.rules.medals.iter().find(|(known, _)| known == *id) else { continue };
            let opacity = ((age - 0.15 * index as f32) / 0.2).min((SECONDS - age) / 0.4).clamp(0.0, 1.0);
            let x = PITCH * (index as f32 - (recent.len() - 1) as f32 / 2.0);
            let at = self.offset(self.layout.across_field(0.5, 0.64), x, 104.0 - 12.0 * opacity);
            self.emblem(&medal.glyph, at, 22.0, paint(medal.color) * opacity, false);
            let name =
                self.label(&medal.name, self.offset(at, 0.0, 38.0), 12.0, Font::Caption, bright() * opacity);
            self.write(name.within((PITCH - 8.0) * self.layout.unit));
        }
    }

    fn banner(&mut self, banner: &Banner) {
        let opacity = (banner.age / 0.2).min((banner.seconds - banner.age) / 0.4).clamp(0.0, 1.0);
        let at = self.offset(
            self.layout.across_field(0.5, 0.64),
            0.0,
            12.0 * (1.0 - (banner.age / 0.3).min(1.0)).powi(2),
        );
        let unit = self.layout.unit;
        let mut width = self.layout.field.x * 0.9;
        // Small capitals suit a few words, but a whole sentence is easier to read in ordinary type.
        let is_prose = banner.on_card && self.width_of(&banner.text, 14.0, Font::Caption) > CARD_WIDTH - 30.0;
        let lines = if is_prose { self.wrap(&banner.text, CARD_WIDTH - 30.0, 17.0) } else { Vec::new() };
        if banner.on_card {
            let rows = lines.len().clamp(1, MAX_PROSE_LINES) as f32;
            let size = Vec2::new(CARD_WIDTH, if banner.text.is_empty() { 90.0 } else { 102.0 + 22.0 * rows });
            let card = Quad::new(
                self.offset(at, 0.0, size.y / 2.0 - 45.0),
                size * unit,
                panel() * if is_prose { 0.92 } else { 0.8 },
            )
            .rounded(16.0 * unit);
            self.layer.quads.push(card.rimmed(1.5 * unit, self.accent.lit(0.3)).faded(opacity));
            width = (CARD_WIDTH - 30.0) * unit;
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
