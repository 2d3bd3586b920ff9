//! The pairs of adjacent words in a corpus, filed under the rarer word of each pair.

use text::{Corpus, WordId};

pub struct Pairs {
    /// For each word, each time that it stood beside a word that is no rarer: twice the other's id,
    /// plus 1 if the other came first. There is one for every pair, so it is kept to four bytes.
    neighbours: Vec<Vec<u32>>,
    /// For each word, how often it is the left and the right word of a pair.
    pub totals: Vec<[u32; 2]>,
    pub all: u32,
}

impl Pairs {
    pub fn count(corpus: &Corpus, words: usize) -> Self {
        let mut pairs =
            Self { neighbours: vec![Vec::new(); words], totals: vec![[0; 2]; words], all: 0 };
        for line in corpus.lines() {
            for [left, right] in pairs_in(line, words) {
                let neighbour = 2 * left.min(right) + u32::from(left < right);
                pairs.neighbours[left.max(right) as usize].push(neighbour);
                pairs.totals[left as usize][0] += 1;
                pairs.totals[right as usize][1] += 1;
                pairs.all += 1;
            }
        }
        pairs
    }

    /// Gives up the `[left, right]` pairs in which `word` is the rarer word.
    pub fn take(&mut self, word: usize) -> impl Iterator<Item = [usize; 2]> + use<> {
        std::mem::take(&mut self.neighbours[word]).into_iter().map(move |neighbour| {
            let other = neighbour as usize / 2;
            if neighbour % 2 == 1 { [other, word] } else { [word, other] }
        })
    }
}

/// Adjacent words that are both among the commonest `words`.
pub fn pairs_in(line: &[WordId], words: usize) -> impl Iterator<Item = [WordId; 2]> {
    let pairs = line.windows(2).map(|pair| [pair[0], pair[1]]);
    pairs.filter(move |pair| pair.iter().all(|&word| (word as usize) < words))
}
