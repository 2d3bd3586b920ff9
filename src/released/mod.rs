//! Paths that earlier releases had. New code uses the crate `ui`.
//!
//! A type that has grown since is frozen here as it was: see `runtime::released`.

#![allow(deprecated)]

pub mod course;
pub mod shell;
pub mod store;
pub mod widgets;

pub use ui::{export, tex};

pub mod job {
    use std::rc::Rc;

    use runtime::released::files::{Errand, Outcome};
    use runtime::released::recode;
    pub use ui::job::*;
    use web_sys::Blob;
    use yew::Callback;

    runtime::frozen!(struct Finished(ui::job::Finished) {
        outcome: Outcome, blob: Option<Blob>, seconds: f64, memory: f64,
    });

    impl Finished {
        pub fn failed(error: String) -> Self {
            ui::job::Finished::failed(error).into()
        }
    }

    #[deprecated = "use `FileJobs`"]
    #[derive(Default)]
    pub struct Errands(Rc<FileJobs>);

    impl Errands {
        pub fn start(self: &Rc<Self>, task: &Errand, files: &[Blob], onfinish: Callback<Finished>) {
            self.0.start(&recode(task), files, onfinish.reform(Finished::from));
        }
    }
}

pub mod numbers {
    pub use ui::numbers::*;

    #[deprecated = "report the number, and write it with `whole`"]
    pub fn in_phrase(phrase: &str) -> String {
        let (mut grouped, mut previous) = (Vec::new(), "");
        for word in phrase.split(' ') {
            let digits = word.trim_end_matches([',', '.']);
            grouped.push(match digits.parse() {
                Ok(count @ 1000..) if previous != "seed" => whole(count) + &word[digits.len()..],
                _ => word.to_owned(),
            });
            previous = word;
        }
        grouped.join(" ")
    }
}

pub mod plots {
    pub use ui::plots::{draw_queue as easel, *};
}

/// What was in `chalknet::labs`. Each lab is a crate now.
pub(crate) mod lab_paths {
    use ui::course::{Lab, LabView};

    use crate::pages::Screen;

    macro_rules! labs {
        ($($name:ident: $lab:ident $(+ $item:ident as $old:ident)?),*) => {$(
            pub mod $name {
                pub use $lab::view::*;
                $(pub use $lab::view::$item as $old;)?

                pub const CHALLENGES: &[ui::course::Challenge] = LAB.challenges;
            }
        )*};
    }

    labs!(
        activations: lab_activations, brown: lab_brown, counts: lab_counts, digits: lab_digits,
        evaluate: lab_evaluate, features: lab_features, perceptron: lab_perceptron,
        reviews: lab_reviews, text: lab_text, word2vec: lab_word2vec, words: lab_words,
        xor: lab_xor + RunProps as Lab
    );

    pub fn start(key: &str) -> Option<Screen> {
        let lab: &Lab = crate::labs::LABS.iter().find(|lab| lab.key == key)?;
        Some(Screen::new(lab.title, yew::html!(<LabView {lab} />), ""))
    }

    pub use {start as language, start as networks};
}
