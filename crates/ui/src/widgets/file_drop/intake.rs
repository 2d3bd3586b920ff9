//! What a [`super::FileDrop`] knows: the files in hand, the answers about them, and the last result.

use std::cell::RefCell;
use std::rc::Rc;

use formats::input::{Answers, Question};
use formats::limits;
use formats::preview::{self, Role, TablePreview};
use runtime::Artefact;
use runtime::files::{FileKind, FileTask, Limits, Summary};
use web_sys::{Blob, DataTransfer, FileList};
use yew::prelude::*;

use super::wording;
use crate::job::{FileJobs, Finished};
use crate::page::route::{self, Framing};
use crate::store::own;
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
    pub table: TablePreview,
    pub error: Option<String>,
    pub notice: Option<String>,
}

/// The widget's latest properties, which may change while a file is being read.
pub struct Wanted {
    pub limits: Limits,
    pub onload: Callback<Artefact>,
}

pub struct Intake {
    kind: FileKind,
    pub shown: RefCell<Shown>,
    pub wanted: RefCell<Wanted>,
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
    /// The id of what these files have added to the store. Other answers replace it.
    added: Option<String>,
}

impl Intake {
    pub fn new(kind: FileKind, redraw: UseForceUpdateHandle) -> Self {
        let (shown, in_hand, file_jobs) = Default::default();
        let wanted = RefCell::new(Wanted { limits: Limits::NONE, onload: Callback::noop() });
        Self { kind, shown, wanted, in_hand, file_jobs, redraw }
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
        // The answer counts at once, as the student may give another before the file is read.
        let mut in_hand = self.in_hand.borrow_mut();
        // Answers about one file say nothing of another.
        in_hand.answers.retain(|(earlier, _)| key != "member" && *earlier != key);
        in_hand.answers.push((key, answer));
        let request = in_hand.clone();
        drop(in_hand);
        self.read(request, None);
    }

    pub fn give_role(self: &Rc<Self>, column: usize, role: Role) {
        if let Some(shown) = self.shown.borrow_mut().table.columns.get_mut(column) {
            shown.role = role;
        }
        let (key, answer) = role.answer(column);
        self.answer(key, answer);
    }

    fn choices(&self) -> String {
        preview::write_choices(&self.in_hand.borrow().answers, &self.shown.borrow().table)
    }

    pub fn has_choices_for_link(&self) -> bool {
        self.choices() != route::framing().read
    }

    pub fn put_choices_in_link(&self) {
        route::reframe(Framing { read: self.choices(), ..route::framing() });
        self.redraw.force_update();
    }

    pub fn dismiss(&self) {
        let mut shown = self.shown.borrow_mut();
        // Questions about a file that failed go with its error.
        if shown.error.take().is_some() {
            (shown.questions, shown.table) = Default::default();
        }
        shown.notice = None;
        self.redraw.force_update();
    }

    fn take(self: &Rc<Self>, files: Files) {
        let waiting = self.in_hand.borrow().clone();
        let partner =
            waiting.files.into_iter().next().filter(|_| waiting.awaits_partner && files.len() == 1);
        let answers = preview::parse_choices(&route::framing().read).unwrap_or_default();
        self.read(InHand { files, answers, ..InHand::default() }, partner);
    }

    fn refuse(&self, unit: &str, limit: usize) {
        self.shown.borrow_mut().error =
            Some(format!("The limit is {} {unit} at once.", numbers::whole(limit)));
        self.redraw.force_update();
    }

    /// A waiting `partner` joins the new file only if that cannot be read alone.
    fn read(self: &Rc<Self>, in_hand: InHand, partner: Option<(String, Blob)>) {
        let (names, blobs): (Vec<_>, Vec<_>) = in_hand.files.iter().cloned().unzip();
        let task = FileTask::Read { kind: self.kind, names, answers: in_hand.answers.clone() };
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
        let (log, mut shown) = (outcome.reading, self.shown.borrow_mut());
        (shown.questions, shown.table, shown.error) = (log.questions, log.table, outcome.error);
        if let Some(((artefact, summary), blob)) = outcome.read.zip(blob) {
            let (name, verdict) =
                (artefact.name.clone(), self.wanted.borrow().limits.check(&summary));
            if let Err(excess) = verdict {
                let cause = wording::refusal(self.kind, excess);
                shown.error = Some(format!("Could not use {name}. {cause}"));
            } else {
                shown.notice = Some(log.warnings.join(" ")).filter(|notice| !notice.is_empty());
                shown.loaded = Some(Loaded { name, summary, seconds, memory });
                drop(shown);
                self.keep(artefact, blob);
            }
        }
        self.redraw.force_update();
    }

    fn keep(&self, artefact: Artefact, blob: Blob) {
        let earlier = self.in_hand.borrow_mut().added.take_if(|id| *id != artefact.id);
        earlier.iter().for_each(|id| own::remove(id));
        if own::find(&artefact.id).is_none() {
            self.in_hand.borrow_mut().added = Some(artefact.id.clone());
        }
        store::put(artefact.clone(), blob);
        let onload = self.wanted.borrow().onload.clone();
        onload.emit(artefact);
    }
}
