//! Skip-gram as gensim does it: each pair of words draws its own negatives. No lab runs this.
//! It shows how much of the speed comes from the kernels, and how much from sharing negatives.

use embed::learn::{Noise, Subsampler, TrainingSettings};
use linalg::rows::{self, Rows};
use linalg::{Matrix, Random, math};
use text::{Corpus, WordId};

/// Gives the input table, with a row for each of the commonest `words` words.
pub fn learn(corpus: &Corpus, words: usize, settings: &TrainingSettings) -> Matrix {
    let (mut random, bound) = (Random::new(1), 1.0 / settings.dimensions as f32);
    let mut input =
        Matrix::from_fn(words, settings.dimensions, |_, _| random.between(-bound, bound));
    let mut output = Matrix::zeros(words, settings.dimensions);
    let subsampler = Subsampler::new(corpus, words, settings);
    let noise = Noise::new(&corpus.counts[..words]);
    let (mut errors, mut scratch, mut targets) = (Matrix::default(), Matrix::default(), Vec::new());

    let lines = corpus.lines().len() * settings.epochs as usize;
    for (done, line) in (0..settings.epochs).flat_map(|_| corpus.lines()).enumerate() {
        let rate = settings.starting_rate() * (1.0 - done as f32 / lines as f32).max(0.004);
        let kept: Vec<WordId> =
            line.iter().copied().filter(|&word| subsampler.keeps(word, &mut random)).collect();
        for (at, &centre) in kept.iter().enumerate() {
            let reach = 1 + random.below(settings.window);
            let around = at.saturating_sub(reach)..kept.len().min(at + reach + 1);
            for place in around.filter(|&place| place != at) {
                targets.clear();
                targets.push(centre);
                noise.draw(settings.negatives, centre, &mut random, &mut targets);
                let mut hidden = Rows(&mut input, &kept[place..=place]);
                let mut targets = Rows(&mut output, &targets);
                rows::dots(&hidden, &targets, &mut errors);
                errors.values_mut().iter_mut().for_each(|x| *x = -rate * math::sigmoid(*x));
                errors[(0, 0)] += rate;
                rows::add_products_with(&mut hidden, &errors, &mut targets, &mut scratch);
            }
        }
    }
    input
}
