//! Where negative samples come from: `q(w) ∝ count(w)^¾`.
//!
//! Walker's alias method draws in constant time. Each word has a slot of equal probability, which
//! it shares with one commoner word if it does not fill it.

use linalg::Random;
use text::WordId;

#[derive(Clone, Debug, PartialEq)]
pub struct Noise {
    /// For each word, the share of its slot that is its own, and the word that has the rest.
    slots: Vec<(f32, WordId)>,
}

/// `x^¾`, from square roots, which every platform rounds alike.
pub fn three_quarter_power(x: f32) -> f32 {
    (x * x.sqrt()).sqrt()
}

impl Noise {
    pub fn new(counts: &[u32]) -> Self {
        let weights = counts.iter().map(|&count| f64::from(three_quarter_power(count as f32)));
        let slot = weights.clone().sum::<f64>() / counts.len() as f64;
        let mut left: Vec<f64> = weights.map(|weight| weight / slot).collect();
        let (mut small, mut large): (Vec<_>, Vec<_>) =
            (0..left.len()).partition(|&word| left[word] < 1.0);
        let mut slots: Vec<_> = (0..left.len() as WordId).map(|word| (1.0, word)).collect();
        while let (Some(rare), Some(common)) = (small.pop(), large.pop()) {
            slots[rare] = (left[rare] as f32, common as WordId);
            left[common] -= 1.0 - left[rare];
            if left[common] < 1.0 { &mut small } else { &mut large }.push(common);
        }
        Self { slots }
    }

    /// Draws `count` words into `drawn`. A draw of the real word is passed over.
    pub fn draw(&self, count: usize, real: WordId, random: &mut Random, drawn: &mut Vec<WordId>) {
        drawn.extend((0..count).map(|_| self.draw_one(random)).filter(|&word| word != real));
    }

    #[inline]
    fn draw_one(&self, random: &mut Random) -> WordId {
        let word = random.below(self.slots.len());
        let (own, alias) = self.slots[word];
        // A branch here would be mispredicted half the time.
        std::hint::select_unpredictable(random.chance(own), word as WordId, alias)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_drawn_by_the_three_quarter_power_of_their_counts() {
        let (noise, mut random) = (Noise::new(&[625, 81, 16, 1]), Random::new(1));
        let mut drawn = [0.0_f32; 4];
        (0..161_000).for_each(|_| drawn[noise.draw_one(&mut random) as usize] += 1.0);
        for (drawn, expected) in drawn.into_iter().zip([125_000.0, 27_000.0, 8000.0, 1000.0_f32]) {
            assert!((drawn - expected).abs() < 4.0 * expected.sqrt(), "{drawn} for {expected}");
        }
    }
}
