//! The sixteen functions of two bits.

use serde::{Deserialize, Serialize};

/// The rows of a truth table: `(x₁, x₂)`.
pub const INPUTS: [[f32; 2]; 4] = [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]];

/// The output for each of [`INPUTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gate(pub [bool; 4]);

impl Gate {
    pub const AND: Self = Self::from_bits(0b0001);
    pub const OR: Self = Self::from_bits(0b0111);
    pub const XOR: Self = Self::from_bits(0b0110);
    pub const NAND: Self = Self::from_bits(0b1110);
    pub const NOR: Self = Self::from_bits(0b1000);
    pub const XNOR: Self = Self::from_bits(0b1001);

    const NAMED: [(Self, &str); 6] = [
        (Self::AND, "AND"),
        (Self::OR, "OR"),
        (Self::XOR, "XOR"),
        (Self::NAND, "NAND"),
        (Self::NOR, "NOR"),
        (Self::XNOR, "XNOR"),
    ];

    const fn from_bits(bits: u8) -> Self {
        Self([bits & 8 != 0, bits & 4 != 0, bits & 2 != 0, bits & 1 != 0])
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self::from_bits)
    }

    /// `XOR`, or for a gate without a name its four outputs: `0010`.
    pub fn name(self) -> String {
        let named = Self::NAMED.iter().find(|(gate, _)| *gate == self);
        named.map_or_else(|| self.digits(), |(_, name)| (*name).to_owned())
    }

    /// From its name, in any case, or from its four outputs.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|gate| gate.name().eq_ignore_ascii_case(name) || gate.digits() == name)
    }

    fn digits(self) -> String {
        self.0.iter().map(|&on| if on { '1' } else { '0' }).collect()
    }

    /// In how many of the four rows the two agree.
    pub fn agreement(self, other: Self) -> usize {
        self.0.iter().zip(other.0).filter(|&(&a, b)| a == b).count()
    }

    /// Whether one unit can compute it. None can when each diagonal holds one class, because the
    /// diagonals cross.
    pub fn is_separable(self) -> bool {
        self != Self::XOR && self != Self::XNOR
    }
}
