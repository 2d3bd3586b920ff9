//! The lab's challenges. Each tab checks its own.

use ui::course::{Challenge, Prediction};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "same-meaning",
        goal: "Write two sentences of at least 4 words that share no word, and have a cosine of 0.7 or more at layer 6.",
        hint: "Say the same thing twice, with other words each time. Even “the” and “a” may be in only one of them.",
        prediction: None,
    },
    Challenge {
        id: "far-senses",
        goal: "Use one word in two sentences, so that its two vectors have a cosine below 0.6 at layer 6.",
        hint: "Open “One word”. Try a word that is a verb in one sentence and a direction in the other, such as “left”.",
        prediction: None,
    },
    Challenge {
        id: "previous-token",
        goal: "Find a head that gives at least 90% of its attention to the token just before.",
        hint: "Open “Attention”. Among the small pictures, look for a sharp line just under the diagonal.",
        prediction: Some(Prediction {
            question: "Where will such a head be?",
            options: &["In the first layer", "In the last layer"],
            right: 0,
            because: "The first layer reads vectors that hold only a token and its position, so position is easy to use.",
        }),
    },
    Challenge {
        id: "no-shared-word",
        goal: "Write a query for which keywords find nothing, and sentence vectors find a cosine of 0.5 or more.",
        hint: "Open “Search”. Say what one document says, without using any word that is in the documents.",
        prediction: None,
    },
];
