//! From a photo of a digit to strokes, as if it had been drawn on the pad.
//!
//! 1. Estimate the paper, shadows and all, by wiping out whatever is narrow. Ink is the difference.
//! 2. Keep the strong ink, without the specks.
//! 3. Thin it to lines one pixel wide, and follow them.

use linalg::Matrix;

use super::Sketch;

/// The least difference between ink and paper, where black to white is 1.
const LEAST_CONTRAST: f32 = 0.06;
/// Ink is what reaches this share of the strongest.
const THRESHOLD: f32 = 0.4;
/// A blot smaller than this share of the largest is a speck.
const SPECK: f32 = 0.08;
/// A digit has a few strokes. Texture, or a page of text, has hundreds.
const MOST_STROKES: usize = 120;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NoDigit {
    #[error("No digit was found in the picture: nothing stands out from the background.")]
    Faint,
    #[error("The picture has too many lines to be one digit. Crop it to one, on plain paper.")]
    Busy,
}

/// `grey` runs from 0 for black to 1 for white, and is best about 256 pixels on its longer side.
/// The digit may be dark on light or light on dark.
pub fn trace(grey: &Matrix) -> Result<Sketch, NoDigit> {
    let ink = ink(grey);
    let strongest = ink.iter().copied().max().unwrap_or(0);
    if f32::from(strongest) < 255.0 * LEAST_CONTRAST {
        return Err(NoDigit::Faint);
    }
    let mut mask = Mask::new(grey.columns(), grey.rows(), |i| {
        f32::from(ink[i]) >= THRESHOLD * f32::from(strongest)
    });
    mask.drop_specks();
    mask.thin();
    let sketch = mask.follow();
    if sketch.strokes.len() > MOST_STROKES {
        return Err(NoDigit::Busy);
    }
    Ok(sketch.placed(0.7, [0.5, 0.5]))
}

/// How far each pixel stands out from the paper around it.
fn ink(grey: &Matrix) -> Vec<u8> {
    let width = grey.columns();
    let light: Vec<u8> = grey.values().iter().map(|grey| (grey * 255.0) as u8).collect();
    let mut sorted = light.clone();
    let Some(middle) = light.len().checked_sub(1).map(|last| last / 2) else { return light };
    let median = *sorted.select_nth_unstable(middle).1;
    let radius = width.max(grey.rows()) / 8;

    let darker_than_paper = |image: &[u8]| -> Vec<u8> {
        let paper =
            negative(&spread(negative(&spread(image.into(), width, radius)), width, radius));
        paper.iter().zip(image).map(|(paper, pixel)| paper.saturating_sub(*pixel)).collect()
    };
    // The paper inside a loop is narrow too, but unlike ink it has the picture's usual shade.
    let unusual = |ink: &Vec<u8>| -> u64 {
        let weigh = |(&ink, grey): (&u8, &u8)| {
            u64::from(ink) * u64::from(ink) * u64::from(grey.abs_diff(median))
        };
        ink.iter().zip(&light).map(weigh).sum()
    };
    std::cmp::max_by_key(darker_than_paper(&light), darker_than_paper(&negative(&light)), unusual)
}

fn negative(image: &[u8]) -> Vec<u8> {
    image.iter().map(|grey| 255 - grey).collect()
}

/// Each pixel takes the brightest value within `radius`, in steps that double.
fn spread(mut image: Vec<u8>, width: usize, radius: usize) -> Vec<u8> {
    let brighten = |line: &mut [u8], shift: usize| {
        let (before, shift) = (line.to_vec(), shift.min(line.len()));
        line.iter_mut().zip(&before[shift..]).for_each(|(own, &other)| *own = other.max(*own));
        line[shift..].iter_mut().zip(&before).for_each(|(own, &other)| *own = other.max(*own));
    };
    let mut reached = 0;
    while reached < radius {
        let step = (reached + 1).min(radius - reached);
        image.chunks_mut(width).for_each(|row| brighten(row, step));
        brighten(&mut image, step * width);
        reached += step;
    }
    image
}

/// Which pixels are ink, with a margin of paper so that each has eight neighbours.
struct Mask {
    width: usize,
    is_ink: Vec<bool>,
}

impl Mask {
    fn new(width: usize, height: usize, is_ink: impl Fn(usize) -> bool) -> Self {
        let mut mask = Self { width: width + 2, is_ink: vec![false; (width + 2) * (height + 2)] };
        for i in 0..width * height {
            mask.is_ink[(i / width + 1) * mask.width + i % width + 1] = is_ink(i);
        }
        mask
    }

    fn inked(&self) -> Vec<usize> {
        (0..self.is_ink.len()).filter(|&i| self.is_ink[i]).collect()
    }

    /// Clockwise from the one above.
    fn neighbours(&self, i: usize) -> [usize; 8] {
        let (up, down) = (i - self.width, i + self.width);
        [up, up + 1, i + 1, down + 1, down, down - 1, i - 1, up - 1]
    }

    /// Erases a pixel, and says whether it was ink.
    fn take(&mut self, i: usize) -> bool {
        std::mem::take(&mut self.is_ink[i])
    }

    fn drop_specks(&mut self) {
        let mut blots = Vec::new();
        for start in self.inked() {
            let (mut blot, mut visited) = (Vec::from_iter(self.take(start).then_some(start)), 0);
            while let Some(&i) = blot.get(visited) {
                blot.extend(self.neighbours(i).into_iter().filter(|&next| self.take(next)));
                visited += 1;
            }
            blots.extend((visited > 0).then_some(blot));
        }
        let largest = blots.iter().map(Vec::len).max().unwrap_or(0);
        let kept = blots.iter().filter(|blot| blot.len() as f32 >= SPECK * largest as f32);
        kept.flatten().for_each(|&i| self.is_ink[i] = true);
    }

    /// Guo and Hall's thinning: peels opposite sides in turn, never cutting or shortening a line.
    fn thin(&mut self) {
        let mut inked = self.inked();
        loop {
            let before = inked.len();
            for side in [0, 4] {
                let peeled: Vec<_> =
                    inked.iter().copied().filter(|&i| self.peels(i, side)).collect();
                peeled.into_iter().for_each(|i| self.is_ink[i] = false);
                inked.retain(|&i| self.is_ink[i]);
            }
            if inked.len() == before {
                return;
            }
        }
    }

    fn peels(&self, i: usize, side: usize) -> bool {
        let around = self.neighbours(i).map(|next| self.is_ink[next]);
        let at = |k: usize| around[(k + side) % 8];
        let count =
            |test: &dyn Fn(usize) -> bool| [0, 2, 4, 6].iter().filter(|&&k| test(k)).count();
        let pieces = count(&|k| !at(k) && (at(k + 1) || at(k + 2)));
        let thickness = count(&|k| at(k) || at(k + 7)).min(count(&|k| at(k) || at(k + 1)));
        pieces == 1 && (2..=3).contains(&thickness) && !(at(6) && (at(4) || at(5) || !at(7)))
    }

    /// Walks along the lines, rubbing them out as it goes.
    fn follow(mut self) -> Sketch {
        let mut strokes = Vec::new();
        for start in self.inked() {
            let (mut walk, mut next) = (Vec::new(), self.take(start).then_some(start));
            while let Some(i) = next {
                walk.push([(i % self.width) as f32, (i / self.width) as f32]);
                // Sideways before diagonally, or each corner would leave a pixel behind.
                let around = self.neighbours(i);
                next =
                    [0, 2, 4, 6, 1, 3, 5, 7].map(|k| around[k]).into_iter().find(|&i| self.take(i));
            }
            strokes.extend((!walk.is_empty()).then_some(walk));
        }
        Sketch { strokes }
    }
}
