//! The labs, in the order of the course.

use protocol::Module;

use super::Challenge;
use crate::labs;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Networks,
    Counts,
    Predictions,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Networks, Self::Counts, Self::Predictions];

    pub fn title(self) -> &'static str {
        match self {
            Self::Networks => "Neural networks",
            Self::Counts => "Text as counts",
            Self::Predictions => "Text as predictions",
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Networks => {
                "From one unit that draws a line to a network that reads your handwriting."
            }
            Self::Counts => "Count the words, weigh the counts, and find what the table is hiding.",
            Self::Predictions => {
                "Learn a vector for each word, explore it, judge it, and put it to work."
            }
        }
    }
}

/// Which module shows a page. `static/boot.js` must agree, since it chooses before any has loaded.
pub fn module_of(page: &str) -> Module {
    match Lab::find(page) {
        _ if matches!(page, "" | "xor") => Module::Start,
        Some(lab) if lab.part != Part::Networks => Module::Language,
        _ => Module::Networks,
    }
}

#[derive(Debug, PartialEq)]
pub struct Lab {
    /// Its name in a link.
    pub key: &'static str,
    pub part: Part,
    pub title: &'static str,
    pub question: &'static str,
    pub challenges: &'static [Challenge],
}

impl Lab {
    pub fn find(key: &str) -> Option<&'static Self> {
        LABS.iter().find(|lab| lab.key == key)
    }

    /// From 1.
    pub fn number(&self) -> usize {
        LABS.iter().take_while(|lab| lab.key != self.key).count() + 1
    }
}

pub static LABS: &[Lab] = &[
    Lab {
        key: "perceptron",
        part: Part::Networks,
        title: "The perceptron",
        question: "Can one straight line compute XOR?",
        challenges: labs::perceptron::CHALLENGES,
    },
    Lab {
        key: "xor",
        part: Part::Networks,
        title: "Learning XOR",
        question: "How does a network learn what no line can separate?",
        challenges: labs::xor::CHALLENGES,
    },
    Lab {
        key: "activations",
        part: Part::Networks,
        title: "Activations",
        question: "Why does a network need a bend between its layers?",
        challenges: labs::activations::CHALLENGES,
    },
    Lab {
        key: "features",
        part: Part::Networks,
        title: "Features",
        question: "Should you build the features, or let the network learn them?",
        challenges: labs::features::CHALLENGES,
    },
    Lab {
        key: "digits",
        part: Part::Networks,
        title: "Handwritten digits",
        question: "Can a network read your handwriting?",
        challenges: labs::digits::CHALLENGES,
    },
    Lab {
        key: "text",
        part: Part::Counts,
        title: "Text as vectors",
        question: "How does a sentence become a list of numbers?",
        challenges: labs::text::CHALLENGES,
    },
    Lab {
        key: "counts",
        part: Part::Counts,
        title: "Counts and latent semantics",
        question: "What can counting tell you about what a word means?",
        challenges: labs::counts::CHALLENGES,
    },
    Lab {
        key: "word2vec",
        part: Part::Predictions,
        title: "word2vec",
        question: "Can a word’s meaning be learned by predicting its neighbours?",
        challenges: labs::word2vec::CHALLENGES,
    },
    Lab {
        key: "words",
        part: Part::Predictions,
        title: "Exploring word vectors",
        question: "Which words lie close together, and what do directions mean?",
        challenges: labs::words::CHALLENGES,
    },
    Lab {
        key: "brown",
        part: Part::Predictions,
        title: "Brown clusters",
        question: "Can words be sorted into a tree by the company they keep?",
        challenges: labs::brown::CHALLENGES,
    },
    Lab {
        key: "evaluate",
        part: Part::Predictions,
        title: "Judging word vectors",
        question: "How do you tell good word vectors from bad ones?",
        challenges: labs::evaluate::CHALLENGES,
    },
    Lab {
        key: "reviews",
        part: Part::Predictions,
        title: "Classifying reviews",
        question: "Did the reviewer like the film?",
        challenges: labs::reviews::CHALLENGES,
    },
];
