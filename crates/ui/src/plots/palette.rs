//! Colours by their role, so that a figure suits either theme.

pub type Rgb = [u8; 3];

const SERIES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Text,
    Muted,
    Grid,
    Paper,
    Accent,
    /// Blue, orange, green, purple, and so on, round and round.
    Series(usize),
    /// From −1 in orange, through grey, to 1 in blue.
    Signed(f32),
}

impl Ink {
    pub const POSITIVE: Self = Self::Series(0);
    pub const NEGATIVE: Self = Self::Series(1);

    /// Class 0 is orange and class 1 is blue, like the scores that stand for them.
    pub fn class(class: usize) -> Self {
        Self::Series(if class < 2 { 1 - class } else { class })
    }

    /// The same colour for a style attribute.
    pub fn css(self) -> String {
        match self {
            Self::Text => "var(--text)".into(),
            Self::Muted => "var(--muted)".into(),
            Self::Grid => "var(--line)".into(),
            Self::Paper => "var(--card)".into(),
            Self::Accent => "var(--accent)".into(),
            Self::Series(index) => format!("var(--series-{})", index % SERIES),
            Self::Signed(value) => Self::by_sign(value).mixed(value.abs(), Self::Grid),
        }
    }

    /// A background that text stays readable on, from `strength` 0 to 1.
    pub fn tint(self, strength: f32) -> String {
        self.mixed(0.5 * strength.min(1.0), Self::Paper)
    }

    pub fn by_sign(value: f32) -> Self {
        if value < 0.0 { Self::NEGATIVE } else { Self::POSITIVE }
    }

    pub(crate) fn mixed(self, share: f32, other: Self) -> String {
        let percent = (100.0 * share) as u8;
        format!("color-mix(in srgb, {} {}%, {})", self.css(), percent.min(100), other.css())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    text: Rgb,
    muted: Rgb,
    grid: Rgb,
    paper: Rgb,
    accent: Rgb,
    series: [Rgb; SERIES],
}

impl Palette {
    /// Reads the CSS variables, which must be written `#rrggbb`. One that is missing is grey.
    pub fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let colour = |name: &str| {
            let hex = variable(name)
                .and_then(|text| u32::from_str_radix(text.trim().strip_prefix('#')?, 16).ok());
            let [_, rgb @ ..] = hex.unwrap_or(0x80_80_80).to_be_bytes();
            rgb
        };
        Self {
            text: colour("--text"),
            muted: colour("--muted"),
            grid: colour("--line"),
            paper: colour("--card"),
            accent: colour("--accent"),
            series: std::array::from_fn(|index| colour(&format!("--series-{index}"))),
        }
    }

    pub fn rgb(&self, ink: Ink) -> Rgb {
        match ink {
            Ink::Text => self.text,
            Ink::Muted => self.muted,
            Ink::Grid => self.grid,
            Ink::Paper => self.paper,
            Ink::Accent => self.accent,
            Ink::Series(index) => self.series[index % SERIES],
            Ink::Signed(value) => mix(self.grid, self.rgb(Ink::by_sign(value)), value.abs()),
        }
    }

    /// `ink` thinned with the paper.
    pub fn wash(&self, ink: Ink, strength: f32) -> Rgb {
        mix(self.paper, self.rgb(ink), strength)
    }
}

fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let share = if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) };
    std::array::from_fn(|i| {
        (f32::from(from[i]) + share * (f32::from(to[i]) - f32::from(from[i])) + 0.5) as u8
    })
}
