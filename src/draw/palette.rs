//! The one colour code: orange is class 0, low and negative; blue is class 1, high and positive.

use serde::Serialize;
use tsify::Tsify;

pub type Color = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    Light,
    Dark,
}

/// After Okabe and Ito's palette for colour-blind eyes. Marker shapes tell later classes apart.
const CLASSES: [(u32, u32); 9] = [
    (0xE07B00, 0xF5A033),
    (0x1477C4, 0x56B0F0),
    (0x009E73, 0x2FC79C),
    (0xC5609B, 0xE58FC0),
    (0xA89200, 0xEADF55),
    (0x6B4FC8, 0xA995F5),
    (0xC23B22, 0xF57560),
    (0x1BA3B8, 0x7FE0EC),
    (0x6B7280, 0xB4BAC6),
];

impl Theme {
    pub fn new(dark: bool) -> Self {
        if dark { Self::Dark } else { Self::Light }
    }

    fn pick(self, (light, dark): (u32, u32)) -> Color {
        let [_, red, green, blue] = if self == Self::Light { light } else { dark }.to_be_bytes();
        [red, green, blue]
    }

    pub fn paper(self) -> Color {
        self.pick((0xFFFFFF, 0x1A1D24))
    }

    pub fn ink(self) -> Color {
        self.pick((0x1D2230, 0xE8EAF0))
    }

    pub fn muted(self) -> Color {
        self.pick((0x5C6475, 0xA0A7B6))
    }

    pub fn rule(self) -> Color {
        self.pick((0xE6E8EE, 0x2E333E))
    }

    pub fn accent(self) -> Color {
        self.pick((0x5B45D6, 0xA99BFF))
    }

    pub fn class(self, index: usize) -> Color {
        self.pick(CLASSES[index % CLASSES.len()])
    }

    /// For pinned runs and the lanes of a race. It starts past the two colours that carry a sign.
    pub fn series(self, index: usize) -> Color {
        self.class([2, 3, 4, 7, 6, 8, 5, 1][index % 8])
    }

    /// From paper at strength 0 to the full colour at 1.
    #[inline]
    pub fn tint(self, color: Color, strength: f32) -> Color {
        let paper = self.paper();
        // `as` saturates, and takes NaN to 0.
        let share = u32::from((strength * 255.0) as u8);
        [0, 1, 2].map(|channel| {
            ((u32::from(paper[channel]) * (255 - share) + u32::from(color[channel]) * share) / 255) as u8
        })
    }

    /// For a value from −1 to 1.
    #[inline]
    pub fn signed(self, value: f32) -> Color {
        self.tint(self.class(usize::from(value > 0.0)), value.abs())
    }
}

/// CSS colours.
#[derive(Serialize, Tsify)]
pub struct Palette {
    paper: String,
    ink: String,
    muted: String,
    rule: String,
    accent: String,
    negative: String,
    positive: String,
    series: Vec<String>,
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        let css = |[red, green, blue]: Color| format!("rgb({red} {green} {blue})");
        Self {
            paper: css(theme.paper()),
            ink: css(theme.ink()),
            muted: css(theme.muted()),
            rule: css(theme.rule()),
            accent: css(theme.accent()),
            negative: css(theme.class(0)),
            positive: css(theme.class(1)),
            series: (0..8).map(|index| css(theme.series(index))).collect(),
        }
    }
}
