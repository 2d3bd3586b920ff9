//! The lab's challenges, and what meets them.

use text::counts::{Cosine, distance};
use text::pipeline::Stage;
use ui::course::{Challenge, Prediction, use_challenge};
use yew::prelude::*;

use super::TabProps;
use crate::{TENET, TENET_QUERY};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "mend-tenet",
        goal: "Keep the Tenet query and its two documents, and make the one about Tenet win.",
        hint: "TF-IDF learns which words are common from the other documents. Give it one that has “has” and “watched”.",
        prediction: Some(Prediction {
            question: "Will switching to TF-IDF be enough?",
            options: &["Yes", "No"],
            right: 1,
            because: "In those two documents “has”, “watched” and “tenet” are equally rare, so all three get the same IDF.",
        }),
    },
    Challenge {
        id: "far-but-parallel",
        goal: "Make documents a and b have a cosine of 1 and a distance of at least 5.",
        hint: "On the last tab, say a document twice. Then do the same to the longer one.",
        prediction: None,
    },
    Challenge {
        id: "no-word-in-common",
        goal: "Get a score of at least 0.5 from a document that has none of the query’s words.",
        hint: "“Running” and “runs” are different words with the same stem.",
        prediction: None,
    },
    Challenge {
        id: "word-order",
        goal: "Write a and b with the same words in a different order, and get their cosine below 0.7.",
        hint: "A bag of single words forgets the order. A bag of pairs or triples does not.",
        prediction: None,
    },
];

#[hook]
pub(super) fn use_challenges(props: &TabProps) {
    let [tenet, parallel, stems, order] = met(props).unwrap_or_default();
    use_challenge("mend-tenet", tenet);
    use_challenge("far-but-parallel", parallel);
    use_challenge("no-word-in-common", stems);
    use_challenge("word-order", order);
}

fn met(props: &TabProps) -> Option<[bool; 4]> {
    let TabProps { settings, analysis } = props;
    let &(best, score) = analysis.ranking(&analysis.query(&settings.query)).first()?;
    let keeps_tenet = settings.query == TENET_QUERY
        && TENET.lines().all(|line| analysis.documents.iter().any(|kept| kept == line));
    let bag = |text: &str| {
        let mut words: Vec<String> = text::words(text).collect();
        words.sort();
        words
    };
    let shares_a_word = || {
        let words = bag(&analysis.documents[best]);
        text::words(&settings.query).any(|word| words.contains(&word))
    };
    let [a, b] = props.pair().map(|document| analysis.column(document));
    let cosine = Cosine::between(&a, &b, |_| String::new());
    let same_words = || {
        let [a, b] = props.pair().map(|document| bag(&analysis.documents[document]));
        a == b
    };
    Some([
        keeps_tenet
            && score > 0.0
            && Some(analysis.documents[best].as_str()) == TENET.lines().last(),
        cosine.value() > 0.9999 && distance(&a, &b) >= 5.0,
        score >= 0.5 && analysis.pipeline.is_on(Stage::Stem) && !shares_a_word(),
        analysis.pipeline.grams > 1
            && !cosine.has_zero_vector()
            && cosine.value() < 0.7
            && same_words(),
    ])
}
