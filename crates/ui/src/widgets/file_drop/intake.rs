//! What a [`super::FileDrop`] knows: the files in hand, the answers about them, and the last result.

use std::cell::RefCell;
use std::rc::Rc;

use formats::input::{Answers, Question};
use formats::limits;
use runtime::Artefact;
use runtime::files::{FileKind, FileTask, Summary};
use web_sys::{Blob, DataTransfer, FileList};
use yew::prelude::*;

use crate::job::{FileJobs, Finished};
use crate::{export, numbers, store};

/// Names and contents. They stay the browser's own files, and are never stored.
pub type Files = Vec<(String, Blob)>;

/// The last files that were read without an error.
pub struct Loaded {
    pub name: String,
    pub summary: Summary,
    pub seconds: f64,
    pub memory: f64,
}

#[derive(Default)]
pub struct Shown {
    pub loaded: Option<Loaded>,
    pub questions: Vec<Question>,
    pub error: Option<String>,
    pub notice: Option<String>,
}

pub struct Intake {
    pub shown: RefCell<Shown>,
    /// The widget's latest properties, which may change while a file is being read.
    pub wanted: RefCell<(FileKind, Callback<Artefact>)>,
    in_hand: RefCell<InHand>,
    file_jobs: Rc<FileJobs>,
    redraw: UseForceUpdateHandle,
}

#[derive(Clone, Default)]
struct InHand {
    files: Files,
    answers: Answers,
    /// One file of a pair has come, and the next joins it.
    awaits_partner: bool,
}

impl Intake {
    pub fn new(kind: FileKind, redraw: UseForceUpdateHandle) -> Self {
        let (shown, in_hand, file_jobs) = Default::default();
        Self { shown, wanted: RefCell::new((kind, Callback::noop())), in_hand, file_jobs, redraw }
    }

    pub fn take_list(self: &Rc<Self>, list: Option<FileList>) {
        let Some(list) = list.filter(|list| list.length() > 0) else { return };
        if list.length() as usize > limits::FILES {
            return self.refuse("files", limits::FILES);
        }
        let files = (0..list.length()).filter_map(|index| list.get(index));
        self.take(files.map(|file| (file.name(), file.into())).collect());
    }

    /// Takes what was dropped or pasted. Cells copied from a spreadsheet come with a picture of
    /// themselves, which is not what was meant.
    pub fn take_transfer(self: &Rc<Self>, transfer: &DataTransfer) {
        let text = transfer.get_data("text/plain").unwrap_or_default();
        let first = transfer.files().and_then(|files| files.get(0));
        match first {
            Some(file) if text.is_empty() || !file.type_().starts_with("image/") => {
                self.take_list(transfer.files())
            }
            _ => self.take_text(&text),
        }
    }

    pub fn take_text(self: &Rc<Self>, text: &str) {
        if text.chars().count() > limits::PASTED_CHARACTERS {
            return self.refuse("pasted characters", limits::PASTED_CHARACTERS);
        }
        self.take(vec![("the pasted text".into(), export::blob(text.as_bytes()))]);
    }

    pub fn answer(self: &Rc<Self>, key: String, answer: usize) {
        for question in self.shown.borrow_mut().questions.iter_mut().filter(|it| it.key == key) {
            question.answer = answer;
        }
        let mut in_hand = self.in_hand.borrow().clone();
        // Answers about one file say nothing of another.
        in_hand.answers.retain(|_| key != "member");
        in_hand.answers.push((key, answer));
        self.read(in_hand, None);
    }

    pub fn dismiss(&self) {
        let mut shown = self.shown.borrow_mut();
        // Questions about a file that failed go with its error.
        if shown.error.take().is_some() {
            shown.questions.clear();
        }
        shown.notice = None;
        self.redraw.force_update();
    }

    fn take(self: &Rc<Self>, files: Files) {
        let waiting = self.in_hand.borrow().clone();
        let partner =
            waiting.files.into_iter().next().filter(|_| waiting.awaits_partner && files.len() == 1);
        self.read(InHand { files, ..InHand::default() }, partner);
    }

    fn refuse(&self, unit: &str, limit: usize) {
        self.shown.borrow_mut().error =
            Some(format!("The limit is {} {unit} at once.", numbers::whole(limit)));
        self.redraw.force_update();
    }

    /// A waiting `partner` joins the new file only if that cannot be read alone.
    fn read(self: &Rc<Self>, in_hand: InHand, partner: Option<(String, Blob)>) {
        let (names, blobs): (Vec<_>, Vec<_>) = in_hand.files.iter().cloned().unzip();
        let task = FileTask::Read {
            kind: self.wanted.borrow().0,
            names,
            answers: in_hand.answers.clone(),
        };
        let this = Rc::downgrade(self);
        let onfinish = Callback::from(move |finished: Finished| {
            let (Some(this), mut in_hand) = (this.upgrade(), in_hand.clone()) else { return };
            match partner.clone().filter(|_| finished.outcome.error.is_some()) {
                Some(partner) => {
                    in_hand.files.insert(0, partner);
                    this.read(in_hand, None);
                }
                None => this.finish(in_hand, finished),
            }
        });
        self.file_jobs.start(&task, &blobs, onfinish);
        let mut shown = self.shown.borrow_mut();
        (shown.error, shown.notice) = (None, None);
        drop(shown);
        self.redraw.force_update();
    }

    fn finish(&self, in_hand: InHand, Finished { outcome, blob, seconds, memory }: Finished) {
        self.in_hand.replace(InHand { awaits_partner: outcome.awaits_partner, ..in_hand });
        let mut shown = self.shown.borrow_mut();
        (shown.questions, shown.error) = (outcome.reading.questions, outcome.error);
        if let Some(((artefact, summary), blob)) = outcome.read.zip(blob) {
            shown.notice =
                Some(outcome.reading.warnings.join(" ")).filter(|notice| !notice.is_empty());
            shown.loaded = Some(Loaded { name: artefact.name.clone(), summary, seconds, memory });
            drop(shown);
            store::put(artefact.clone(), blob);
            let onload = self.wanted.borrow().1.clone();
            onload.emit(artefact);
        }
        self.redraw.force_update();
    }
}
