//! What covers the field during play: banners, medals and hints.

use glam::Vec2;

use super::{Prompts, Sheet, Status, bright, muted, panel};
use crate::render::{Font, Quad};
use crate::scene::{Banner, Scene, paint};
use crate::script::Game;

const CARD_WIDTH: f32 = 400.0;
const CAPTION_CHARS: usize = 32;
const PROSE_LINES: usize = 4;

impl Sheet<'_> {
    pub(super) fn cards(&mut self, scene: &Scene, status: &Status) {
        if let Some(offer) = self.game.world.offers.front() {
            return self.offer(
                offer,
                status.selected_card,
                status.prompts.map_or("", |prompts| &prompts.choose),
            );
        }
        scene.banner.iter().for_each(|banner| self.banner(banner));
        self.awards(self.game, scene);
        status.prompts.into_iter().for_each(|prompts| self.prompts(prompts));
    }

    fn prompts(&mut self, prompts: &Prompts) {
        const KEYS_SECONDS: f32 = 8.0;
        let (world, width) = (&self.game.world, self.layout.field.x);
        if world.balls.iter().take(8).any(|ball| ball.held.is_some()) {
            let at = self.step(
                self.layout.across_field(0.5, (world.paddle.top() / world.field().y).max(0.6)),
                0.0,
                -40.0,
            );
            self.write(self.label(&prompts.launch, at, 16.0, Font::Regular, muted().lit(1.3)).within(width));
        }
        let shown = (KEYS_SECONDS - crate::sim::seconds(world.tick) as f32).min(1.0);
        if shown > 0.0 {
            let at = self.step(self.layout.across_field(0.5, 1.0), 0.0, -12.0);
            self.write(
                self.label(&prompts.keys, at, 14.0, Font::Regular, muted().lit(1.3) * shown).within(width),
            );
        }
        prompts.buttons.iter().for_each(|actions| self.touch_buttons(actions));
    }

    /// The medals just won, in a row.
    fn awards(&mut self, game: &Game, scene: &Scene) {
        const SECONDS: f32 = 3.5;
        const PITCH: f32 = 104.0;
        let fresh =
            scene.awards.iter().map(|(id, time)| (id, scene.since(*time))).filter(|&(_, age)| age < SECONDS);
        let fresh: Vec<_> = fresh.take(6).collect();
        for (place, (id, age)) in fresh.iter().enumerate() {
            let Some((_, medal)) = game.rules.medals.iter().find(|(known, _)| known == *id) else { continue };
            let shown = ((age - 0.15 * place as f32) / 0.2).min((SECONDS - age) / 0.4).clamp(0.0, 1.0);
            let x = PITCH * (place as f32 - (fresh.len() - 1) as f32 / 2.0);
            let at = self.step(self.layout.across_field(0.5, 0.64), x, 104.0 - 12.0 * shown);
            self.emblem(&medal.glyph, at, 22.0, paint(medal.color) * shown, false);
            let name =
                self.label(&medal.name, self.step(at, 0.0, 38.0), 12.0, Font::Caption, bright() * shown);
            self.write(name.within((PITCH - 8.0) * self.layout.unit));
        }
    }

    fn banner(&mut self, banner: &Banner) {
        let shown = (banner.age / 0.2).min((banner.seconds - banner.age) / 0.4).clamp(0.0, 1.0);
        let at = self.step(
            self.layout.across_field(0.5, 0.64),
            0.0,
            12.0 * (1.0 - (banner.age / 0.3).min(1.0)).powi(2),
        );
        let (unit, mut width) = (self.layout.unit, self.layout.field.x * 0.9);
        // Small capitals suit a few words, but a sentence on a card has to be read.
        let is_prose = banner.on_card && self.plain(&banner.text).chars().count() > CAPTION_CHARS;
        let lines = if is_prose { self.wrap(&banner.text, CARD_WIDTH - 30.0, 17.0) } else { Vec::new() };
        if banner.on_card {
            let rows = lines.len().clamp(1, PROSE_LINES) as f32;
            let size = Vec2::new(CARD_WIDTH, if banner.text.is_empty() { 90.0 } else { 102.0 + 22.0 * rows });
            let card = Quad::new(
                self.step(at, 0.0, size.y / 2.0 - 45.0),
                size * unit,
                panel() * if is_prose { 0.92 } else { 0.8 },
            )
            .rounded(16.0 * unit);
            self.layer.quads.push(card.rimmed(1.5 * unit, self.accent.lit(0.3)).faded(shown));
            width = (CARD_WIDTH - 30.0) * unit;
        }
        self.write(self.label(&banner.title, at, 42.0, Font::Bold, bright() * shown).within(width));
        if (1..=PROSE_LINES).contains(&lines.len()) {
            for (row, line) in lines.into_iter().enumerate() {
                let at = self.step(at, 0.0, 44.0 + 22.0 * row as f32);
                self.write(self.label(line, at, 17.0, Font::Regular, bright() * shown).within(width));
            }
        } else {
            let at = self.step(at, 0.0, 40.0);
            self.write(self.label(&banner.text, at, 14.0, Font::Caption, self.accent * shown).within(width));
        }
    }
}
