//! Running text as word ids. A context window never crosses from one line to the next.

use serde::{Deserialize, Serialize};

use crate::{Tokeniser, Vocabulary, WordId, words};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Corpus {
    /// Commonest first, so "the 10,000 commonest words" are the ids below 10,000.
    pub vocabulary: Vocabulary,
    /// How often each word occurs.
    pub counts: Vec<u32>,
    tokens: Vec<WordId>,
    /// Where each line ends in `tokens`.
    line_ends: Vec<u32>,
}

impl Corpus {
    pub fn from_lines<S: AsRef<str>>(lines: impl IntoIterator<Item = S>) -> Self {
        let lines: Vec<S> = lines.into_iter().collect();
        let (mut builder, tokeniser) = (CorpusBuilder::default(), Tokeniser::suited_to_all(&lines));
        lines.iter().for_each(|line| builder.push_tokens(tokeniser.words(line.as_ref())));
        builder.finish()
    }

    pub fn tokens(&self) -> &[WordId] {
        &self.tokens
    }

    pub fn line(&self, line: usize) -> &[WordId] {
        let start = if line == 0 { 0 } else { self.line_ends[line - 1] };
        &self.tokens[start as usize..self.line_ends[line] as usize]
    }

    pub fn lines(&self) -> impl ExactSizeIterator<Item = &[WordId]> {
        (0..self.line_ends.len()).map(|line| self.line(line))
    }

    /// How many words occur at least `min_count` times. Their ids are those below the result.
    pub fn words_seen(&self, min_count: u32) -> usize {
        self.counts.partition_point(|&count| count >= min_count)
    }
}

/// Builds a [`Corpus`] a line at a time.
#[derive(Clone, Debug, Default)]
pub struct CorpusBuilder(Corpus);

impl CorpusBuilder {
    pub fn push_line(&mut self, line: &str) {
        self.push_tokens(words(line));
    }

    /// Adds a line that is already cut into tokens.
    pub fn push_tokens<S: AsRef<str>>(&mut self, tokens: impl IntoIterator<Item = S>) {
        let corpus = &mut self.0;
        for token in tokens {
            let id = corpus.vocabulary.insert(token.as_ref());
            corpus.counts.resize(corpus.vocabulary.len(), 0);
            corpus.counts[id as usize] += 1;
            corpus.tokens.push(id);
        }
        corpus.line_ends.push(corpus.tokens.len() as u32);
    }

    pub fn different_words(&self) -> usize {
        self.0.vocabulary.len()
    }

    /// Renumbers the words by frequency; ties keep the order of first appearance.
    pub fn finish(self) -> Corpus {
        let Corpus { vocabulary, counts, mut tokens, line_ends } = self.0;
        let mut order: Vec<usize> = (0..counts.len()).collect();
        order.sort_by_key(|&old| std::cmp::Reverse(counts[old]));
        let mut new_ids = vec![0; order.len()];
        order.iter().zip(0..).for_each(|(&old, new)| new_ids[old] = new);
        tokens.iter_mut().for_each(|token| *token = new_ids[*token as usize]);
        Corpus {
            vocabulary: order.iter().map(|&old| &vocabulary.words()[old]).collect(),
            counts: order.iter().map(|&old| counts[old]).collect(),
            tokens,
            line_ends,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_numbered_by_frequency_and_lines_are_kept() {
        let corpus = Corpus::from_lines(["A cat. The dog!", "", "the DOG, the end"]);
        assert_eq!(corpus.vocabulary.words(), ["the", "dog", "a", "cat", "end"]);
        assert_eq!(corpus.counts, [3, 2, 1, 1, 1]);
        assert_eq!(corpus.lines().collect::<Vec<_>>(), [&[2, 3, 0, 1][..], &[], &[0, 1, 0, 4]]);
        assert_eq!(corpus.words_seen(2), 2);
    }
}
