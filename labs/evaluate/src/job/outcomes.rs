//! A test's result, with the examples that the page shows.

use embed::evaluation::{
    ANALOGY_VOCABULARY, AnalogySection, AnalogyTest, Mistake, RatedPair, Similarity, pair_cosines,
    percentiles,
};
use embed::explore::Obscenities;
use embed::{Lexicon, WordVectors};
use formats::word_list::WordList;

use crate::{Outcome, ScoredPair, Section, WrongAnswer};

/// About so many pairs are drawn, among them this many of the worst at each end.
const PAIRS_SHOWN: usize = 3000;
const WORST_KEPT: usize = 100;
const MISTAKES_SHOWN: usize = 10;

/// The share of a list's pairs or questions that these vectors have all the words for.
pub fn coverage(vectors: &WordVectors, list: &WordList) -> f32 {
    let (items, limit): (Vec<&[String]>, _) = match list {
        WordList::Similarity(pairs) => {
            (pairs.iter().map(|pair| &pair.words[..]).collect(), usize::MAX)
        }
        WordList::Analogies(sections) => {
            let questions = sections.iter().flat_map(|section| &section.questions);
            (questions.map(|words| &words[..]).collect(), ANALOGY_VOCABULARY)
        }
    };
    let (vocabulary, lexicon) = (vectors.vocabulary(), Lexicon::new(vectors.vocabulary()));
    let has =
        |word: &String| lexicon.commonest(vocabulary, word).is_some_and(|id| (id as usize) < limit);
    items.iter().filter(|words| words.iter().all(has)).count() as f32 / items.len().max(1) as f32
}

pub fn pairs(vectors: &WordVectors, pairs: &[RatedPair], obscenities: &Obscenities) -> Outcome {
    let cosines = pair_cosines(vectors, pairs);
    let known = cosines.iter().enumerate().filter_map(|(index, &cosine)| Some((index, cosine?)));
    let (indices, model): (Vec<usize>, Vec<f32>) = known.unzip();
    let people: Vec<f32> = indices.iter().map(|&index| pairs[index].rating).collect();
    let ranks = [percentiles(&people), percentiles(&model)];
    let scored = indices.iter().enumerate().map(|(i, &index)| ScoredPair {
        index,
        words: pairs[index].words.clone(),
        rating: people[i],
        cosine: model[i],
        percentiles: [ranks[0][i], ranks[1][i]],
        is_obscene: pairs[index].words.iter().any(|word| obscenities.contains(word)),
    });
    let mut scored: Vec<ScoredPair> = scored.collect();
    scored.sort_by(|a, b| b.disagreement().total_cmp(&a.disagreement()));
    let count = scored.len();
    let is_shown = |i: usize| {
        i < WORST_KEPT || i + WORST_KEPT >= count || i.is_multiple_of(count.div_ceil(PAIRS_SHOWN))
    };
    let shown = scored.into_iter().enumerate().filter(|&(i, _)| is_shown(i)).map(|(_, pair)| pair);
    Outcome::Pairs(Similarity::of(pairs, &cosines), shown.collect())
}

pub fn analogies(
    test: &AnalogyTest,
    vectors: &WordVectors,
    sections: &[AnalogySection],
    obscenities: &Obscenities,
) -> Outcome {
    let name = |word| vectors.vocabulary().word(word).to_owned();
    let spell = |mistake: &Mistake| {
        let (question, guess) = (mistake.question.map(name), name(mistake.guess));
        let is_obscene = question.iter().chain([&guess]).any(|word| obscenities.contains(word));
        WrongAnswer { question, guess, is_obscene }
    };
    let blank = |(section, &tally): (&AnalogySection, _)| Section {
        name: section.name.clone(),
        tally,
        mistakes: Vec::new(),
    };
    let mut scored: Vec<Section> = sections.iter().zip(test.tallies()).map(blank).collect();
    for mistakes in test.mistakes().chunk_by(|a, b| a.section == b.section) {
        // Questions that are next to each other share words, so the examples are spread out.
        let spread = mistakes.iter().step_by(mistakes.len().div_ceil(MISTAKES_SHOWN));
        scored[mistakes[0].section].mistakes = spread.map(spell).collect();
    }
    Outcome::Analogies(scored)
}
