//! Paths that earlier releases had. New code uses the crate `ui`.

pub use ui::{export, tex, widgets};

pub mod job {
    pub use ui::job::*;

    #[deprecated = "renamed to `FileJobs`"]
    pub type Errands = FileJobs;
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

pub mod store {
    pub use ui::store::*;

    pub mod bundle {
        pub use ui::store::bundle::*;

        #[deprecated = "use `import_all`"]
        pub async fn import(file: &web_sys::Blob) -> Result<[usize; 3], BundleError> {
            import_all(file).await.map(|added| [added.items, added.attempts, added.answers])
        }
    }

    #[deprecated = "use `ui::store::records`"]
    pub mod shelf {
        pub use ui::store::records::{Record, record, records, remove, use_changes as use_shelf};
        pub use ui::store::warning;

        pub fn ready() -> js_sys::Promise {
            wasm_bindgen_futures::future_to_promise(async {
                ui::store::records::TABLE.load().await;
                Ok(wasm_bindgen::JsValue::UNDEFINED)
            })
        }

        pub fn newer() -> usize {
            ui::store::records::TABLE.newer()
        }
    }
}

pub mod course {
    use runtime::released::Module;
    pub use ui::course::*;
    use yew::prelude::*;

    pub use crate::labs::LABS;

    #[deprecated = "the site has one page module"]
    pub fn module_of(_page: &str) -> Module {
        Module::Start
    }

    #[derive(Properties, PartialEq)]
    pub struct LessonProps {
        pub html: &'static str,
        #[prop_or_default]
        pub ontry: Callback<Trial>,
    }

    #[component]
    pub fn HtmlLesson(LessonProps { html, .. }: &LessonProps) -> Html {
        html!(<article class="prose" data-testid="lesson">{Html::from_html_unchecked((*html).into())}</article>)
    }

    #[deprecated = "lessons are Markdown now: use `learn::Article`"]
    pub type Lesson = HtmlLesson;
}

pub mod shell {
    pub use ui::page::*;

    pub use crate::pages::Screen;

    #[deprecated = "use `chalknet::start`"]
    pub fn start(_: runtime::released::Module, _: fn(&str) -> Option<Screen>) {
        crate::start();
    }

    pub mod board {
        pub use ui::page::status::{
            StatusEntry as Posting, StatusSlot as Pin, flash, use_error, use_notice,
            use_status as use_posting,
        };
    }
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
