//! A classifier that was saved earlier, as a file or in "My work". It is shown in place of the
//! chosen model's, until the student chooses a model or trains one.

use std::rc::Rc;

use embed::sentiment::{Classifier, Report};
use formats::packed::unpack;
use runtime::Artefact;
use runtime::files::FileKind;
use text::classify::Explanation;
use ui::numbers;
use ui::store::{use_loaded, with_names};
use ui::widgets::{FileDrop, Fold};
use yew::prelude::*;

use super::Settings;
use crate::Tab;

#[derive(Clone)]
pub struct Saved {
    id: String,
    classifier: Rc<Classifier>,
    pub explanation: Explanation,
}

/// An id stands for the weights, so there is no need to compare them.
impl PartialEq for Saved {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.explanation == other.explanation
    }
}

impl Saved {
    /// With its answer for `text`.
    pub fn new(id: &str, classifier: Rc<Classifier>, text: &str) -> Self {
        Self { id: id.into(), explanation: classifier.reader.explain(text), classifier }
    }

    pub fn report(&self) -> &Report {
        &self.classifier.report
    }

    pub fn caption(&self) -> String {
        let Report { method, texts, tested, .. } = self.report();
        let record = match tested.texts() {
            0 => "It has no record of its training or its test.".to_owned(),
            _ => format!(
                "It learned from {} texts: {method}. Its test results were saved with it.",
                numbers::whole(*texts)
            ),
        };
        with_names(&format!("This is a saved classifier, {}. {record}", self.id))
    }
}

/// The classifier with this id, once it has loaded.
#[hook]
pub fn use_saved(id: &str) -> Option<Rc<Classifier>> {
    use_loaded((!id.is_empty()).then(|| id.to_owned()), unpack)
}

pub fn picker(settings: &Settings) -> Html {
    let onload =
        settings.setter(|s, file: Artefact| (s.tab, s.classifier) = (Tab::Classify, file.id));
    html! {
        <Fold name="saved" label="Load a saved classifier">
            <FileDrop kind={FileKind::Classifier} name="classifier-file" {onload} />
        </Fold>
    }
}
