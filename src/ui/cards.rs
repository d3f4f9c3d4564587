//! What covers the field: the title, pause and result cards, banners and hints.

use glam::Vec2;

use super::{Screen, Sheet, Status, alarm, bright, grouped, muted, panel};
use crate::render::{Font, Quad, Rgba};
use crate::scene::{Banner, Scene, paint};
use crate::script::Game;
use crate::sim::{Outcome, Phase};

impl Sheet<'_> {
    pub(super) fn cards(&mut self, game: &Game, scene: &Scene, status: &Status) {
        let world = &game.world;
        let pulse = 0.8 + 0.2 * (scene.time * 3.0).sin() as f32;
        let score = format!("{} points", grouped(world.score));
        let keys = if status.interactive {
            "Enter to play again  ·  T for the title  ·  Q to quit"
        } else {
            "Q to quit"
        };
        let (keys, title) = (world.ending.prompt.as_deref().unwrap_or(keys), world.ending.title.as_deref());
        match (status.screen, world.phase) {
            (Screen::Title, _) => return self.title(game, pulse),
            (Screen::Pause, _) => self.card(
                "Paused",
                bright(),
                "",
                "Space to go on  ·  M for sound  ·  T for the title  ·  Q to quit",
            ),
            (_, Phase::Over(Outcome::Won)) => {
                self.card(title.unwrap_or("You win!"), self.accent, &score, keys)
            }
            (_, Phase::Over(Outcome::Lost)) => self.card(title.unwrap_or("Game over"), alarm(), &score, keys),
            _ if !world.offers.is_empty() => self.offer(game, &world.offers[0], status.selected_card),
            _ => {
                self.action_hints(game, status);
                scene.banner.iter().for_each(|banner| self.banner(banner));
                self.awards(game, scene);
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
            self.write(self.label(mark.to_owned(), at, 12.0, Font::Caption, self.accent));
        }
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

    /// Names the mode's own keys for the first few seconds of a game.
    fn action_hints(&mut self, game: &Game, status: &Status) {
        let shown = (8.0 - crate::sim::seconds(game.world.tick) as f32).clamp(0.0, 1.0);
        let named = game.actions().filter(|(_, action)| !action.name.is_empty());
        let hints: Vec<_> = named
            .filter_map(|(_, action)| {
                Some(format!("{}: {}", action.keys.first()?.replace('_', " ").to_uppercase(), action.name))
            })
            .collect();
        if status.interactive && shown > 0.0 && status.notice.is_none() {
            let at = self.step(self.layout.across_field(0.5, 1.0), 0.0, -12.0);
            self.write(
                self.label(hints.join("  ·  "), at, 15.0, Font::Regular, bright() * shown)
                    .within(self.layout.field.x),
            );
        }
    }

    pub(super) fn dim(&mut self, opacity: f32) {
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
            (format!("‹   {}   ›", game.mode_definition().name), 36.0, 20.0, Font::Caption, self.accent),
            (game.mode_definition().description.clone(), 68.0, 16.0, Font::Regular, muted()),
            ("Press Enter to play".to_owned(), 130.0, 26.0, Font::Regular, bright() * pulse),
            (
                "← → for another mode  ·  In play: mouse or ← → to move, Space to launch, P to pause"
                    .to_owned(),
                178.0,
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
        if banner.on_card {
            let (size, unit) =
                (Vec2::new(400.0, if banner.text.is_empty() { 90.0 } else { 124.0 }), self.layout.unit);
            let card = Quad::new(self.step(at, 0.0, size.y / 2.0 - 45.0), size * unit, panel() * 0.8)
                .rounded(16.0 * unit);
            self.layer.quads.push(card.rimmed(1.5 * unit, self.accent.lit(0.3)).faded(shown));
        }
        let width = if banner.on_card { 370.0 * self.layout.unit } else { width };
        self.write(self.label(&banner.title, at, 42.0, Font::Bold, bright() * shown).within(width));
        self.write(
            self.label(
                banner.text.to_owned(),
                self.step(at, 0.0, 40.0),
                14.0,
                Font::Caption,
                self.accent * shown,
            )
            .within(width),
        );
    }
}
