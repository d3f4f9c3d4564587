//! The sizes that a screen's cards come in. A screen has the largest with which it need not scroll.

pub struct CardSize {
    /// The least width of a card, and the one that it prefers.
    pub widths: (f32, f32),
    /// For a card whose picture is over its words. With none, no card is like that.
    pub upright: Option<Proportions>,
    /// For one whose picture is beside them.
    pub wide: Proportions,
}

#[derive(Clone, Copy)]
pub struct Proportions {
    pub padding: f32,
    pub picture: f32,
    pub name: f32,
    pub text: f32,
}

/// From the largest to the smallest.
pub static CARD_SIZES: [CardSize; 4] = [
    CardSize {
        widths: (240.0, 276.0),
        upright: Some(Proportions { padding: 22.0, picture: 124.0, name: 25.0, text: 17.0 }),
        wide: Proportions { padding: 16.0, picture: 84.0, name: 22.0, text: 15.5 },
    },
    CardSize {
        widths: (200.0, 256.0),
        upright: Some(Proportions { padding: 16.0, picture: 84.0, name: 21.0, text: 15.0 }),
        wide: Proportions { padding: 13.0, picture: 64.0, name: 19.0, text: 14.5 },
    },
    CardSize {
        widths: (330.0, 380.0),
        upright: None,
        wide: Proportions { padding: 13.0, picture: 68.0, name: 19.0, text: 14.0 },
    },
    CardSize {
        widths: (156.0, 216.0),
        upright: Some(Proportions { padding: 13.0, picture: 56.0, name: 19.0, text: 14.0 }),
        wide: Proportions { padding: 11.0, picture: 48.0, name: 18.0, text: 13.5 },
    },
];
