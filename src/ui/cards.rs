//! What covers the field: the title, pause and result cards, banners and hints.

use glam::Vec2;

use super::{Screen, Sheet, Status, alarm, bright, grouped, muted, panel};
use crate::render::{Font, Quad, Rgba};
use crate::scene::{Banner, Scene};
use crate::script::Game;
use crate::sim::{Outcome, Phase};

impl Sheet<'_> {
    pub(super) fn cards(&mut self, game: &Game, scene: &Scene, status: &Status) {
        let world = &game.world;
        let pulse = 0.8 + 0.2 * (scene.time * 3.0).sin() as f32;
        let score = format!("{} points", grouped(world.score));
        let keys = if status.interactive { "Enter to play again  ·  Q to quit" } else { "Q to quit" };
        match (status.screen, world.phase) {
            (Screen::Title, _) => return self.title(game, pulse),
            (Screen::Pause, _) => {
                self.card("Paused", bright(), "", "Space to go on  ·  M for sound  ·  Q to quit")
            }
            (_, Phase::Over(Outcome::Won)) => self.card("You win!", self.accent, &score, keys),
            (_, Phase::Over(Outcome::Lost)) => self.card("Game over", alarm(), &score, keys),
            _ => {
                scene.banner.iter().for_each(|banner| self.banner(banner));
                if status.interactive && world.balls.iter().take(8).any(|ball| ball.held.is_some()) {
                    let at =
                        self.layout.across_field(0.5, (world.paddle.top() / world.field().y - 0.1).max(0.5));
                    self.write(
                        self.label("Space or click to launch", at, 17.0, Font::Regular, muted() * pulse)
                            .within(self.layout.field.x),
                    );
                }
            }
        }
        if let Some(mark) = status.replay {
            let at = self.step(self.layout.across_field(0.5, 0.0), 0.0, 20.0);
            self.write(self.label(mark.to_uppercase(), at, 12.0, Font::Caption, self.accent));
        }
    }

    fn dim(&mut self, opacity: f32) {
        let size = self.layout.size;
        self.layer.quads.push(Quad::new(size / 2.0, size + 2.0, panel().lit(0.4) * opacity));
    }

    fn title(&mut self, game: &Game, pulse: f32) {
        self.dim(0.9);
        let (center, unit) = (self.layout.size / 2.0, self.layout.unit);
        let halo = Quad::new(
            self.step(center, 0.0, -56.0),
            Vec2::new(560.0, 130.0) * unit,
            self.accent.additive() * 0.05,
        );
        self.layer.quads.push(halo.pill().blurred(260.0 * unit));
        let lines = [
            ("Rebote".to_owned(), -60.0, 128.0, Font::Bold, bright()),
            (game.mode_definition().name.to_uppercase(), 30.0, 16.0, Font::Caption, self.accent),
            ("Press Enter to play".to_owned(), 120.0, 26.0, Font::Regular, bright() * pulse),
            (
                "Mouse or ← → to move  ·  Space to launch  ·  P to pause  ·  F11 for full screen".to_owned(),
                170.0,
                16.0,
                Font::Regular,
                muted(),
            ),
        ];
        for (text, y, size, font, color) in lines {
            self.write(self.label(text, self.step(center, 0.0, y), size, font, color).within(740.0 * unit));
        }
    }

    fn card(&mut self, title: &str, color: Rgba, detail: &str, keys: &str) {
        self.dim(0.6);
        let (center, unit) = (self.layout.across_field(0.5, 0.5), self.layout.unit);
        let height = if detail.is_empty() { 160.0 } else { 210.0 };
        let card = Quad::new(center, Vec2::new(460.0, height) * unit, panel() * 0.97);
        self.layer.quads.push(card.rounded(18.0 * unit).rimmed(1.5 * unit, color.lit(0.35)));
        let lines = [
            (title, 58.0 - height / 2.0, 48.0, Font::Bold, color),
            (detail, 12.0, 24.0, Font::Regular, bright()),
            (keys, height / 2.0 - 40.0, 16.0, Font::Regular, muted()),
        ];
        for (text, y, size, font, color) in lines {
            self.write(self.label(text, self.step(center, 0.0, y), size, font, color).within(420.0 * unit));
        }
    }

    fn banner(&mut self, banner: &Banner) {
        let shown = (banner.age / 0.2).min((banner.seconds - banner.age) / 0.4).clamp(0.0, 1.0);
        let at = self.step(
            self.layout.across_field(0.5, 0.64),
            0.0,
            12.0 * (1.0 - (banner.age / 0.3).min(1.0)).powi(2),
        );
        let width = self.layout.field.x * 0.9;
        self.write(self.label(&banner.title, at, 42.0, Font::Bold, bright() * shown).within(width));
        self.write(
            self.label(
                banner.text.to_uppercase(),
                self.step(at, 0.0, 40.0),
                14.0,
                Font::Caption,
                self.accent * shown,
            )
            .within(width),
        );
    }
}
