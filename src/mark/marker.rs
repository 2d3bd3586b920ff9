//! Marks one hand-in: it checks each answer, and has each goal replayed with the student's seed.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use marking::{Evidence, Finding, HandIn, Marked, Question, Sheet};
use runtime::Artefact;
use runtime::message::encode;

use super::frame::Frame;
use super::stage::{Replayed, Request};
use crate::learn::load::OpenLesson;
use crate::learn::student::{has_seed, seed_for};
use crate::pages::exercises::with_answers;

pub struct Marker {
    pub open: Rc<OpenLesson>,
    pub questions: Vec<Question>,
    /// The most that a worker has used, in bytes.
    pub memory: Cell<f64>,
    /// By the encoded request. Runs are deterministic, so none is replayed twice.
    replays: RefCell<BTreeMap<Vec<u8>, Replayed>>,
}

impl PartialEq for Marker {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Marker {
    pub fn new(open: Rc<OpenLesson>) -> Self {
        let questions = Question::all(&open.lesson);
        Self { open, questions, memory: Cell::default(), replays: RefCell::default() }
    }

    /// The frame is opened when a goal needs it. An error means that no goal can be replayed.
    pub async fn mark(&self, hand_in: &HandIn, frame: &mut Option<Frame>) -> Result<Sheet, String> {
        let seed = marking::student::seed(&hand_in.student);
        let lesson = with_answers(&self.open.lesson, seed);
        let (mut marks, mut has_other_seed) = (Vec::new(), false);
        for question in &self.questions {
            let mut mark = Marked::of(hand_in, &lesson, question);
            if let Some(evidence) = hand_in.evidence(&lesson, question) {
                let seed = seed_for(&lesson, question.step, &evidence.lab, seed);
                let goal = lesson.steps[question.step].goals[question.index].clone();
                let other_runs = other_runs(hand_in, evidence);
                let request = Request { goal, evidence: evidence.clone(), seed, other_runs };
                (mark.finding, mark.note) = finding(self.replay(&request, frame).await?);
                if let Some(seed) = seed.filter(|&seed| !has_seed(&evidence.settings, seed)) {
                    has_other_seed = true;
                    mark.note += &format!(" The file has another seed than this id’s, {seed}.");
                    let settings = marking::student::with_seed(&evidence.settings, seed);
                    mark.answer = format!("{}?{settings}", evidence.lab);
                }
            }
            marks.push(mark);
        }
        let student = hand_in.student.trim().into();
        Ok(Sheet { student, file: String::new(), sender: None, has_other_seed, marks })
    }

    async fn replay(
        &self,
        request: &Request,
        slot: &mut Option<Frame>,
    ) -> Result<Replayed, String> {
        let request = encode(request).into_vec();
        if let Some(known) = self.replays.borrow().get(&request) {
            return Ok(known.clone());
        }
        let frame = match slot.take() {
            Some(frame) => frame,
            None => Frame::open(&self.data_files()).await?,
        };
        let replayed = match frame.replay(&request).await {
            Ok(replayed) => replayed,
            Err(error) => return Ok(Replayed { error: Some(error), ..Replayed::default() }),
        };
        *slot = Some(frame);
        self.memory.set(self.memory.get().max(replayed.memory));
        if replayed.error.is_none() {
            self.replays.borrow_mut().insert(request, replayed.clone());
        }
        Ok(replayed)
    }

    fn data_files(&self) -> Vec<String> {
        let values = self.open.lesson.setups().flat_map(|setup| setup.query.split(['=', '&', ',']));
        values.filter(|value| Artefact::is_own(value)).map(String::from).collect()
    }
}

/// They matter only if the settings name something that the student made.
fn other_runs(hand_in: &HandIn, evidence: &Evidence) -> Vec<marking::Run> {
    let all = hand_in.steps.values().flat_map(|answers| answers.goals.values());
    let may_help =
        |other: &&Evidence| other.lab == evidence.lab && evidence.settings.contains("=my-");
    all.filter(may_help).flat_map(|other| other.runs.clone()).collect()
}

fn finding(Replayed { is_met, found, error, .. }: Replayed) -> (Finding, String) {
    match error {
        _ if is_met => (Finding::Right, format!("The replay gives {found}.")),
        Some(error) => (Finding::Open, format!("It could not be replayed. {error}")),
        None => (Finding::Wrong, format!("The goal does not hold: the replay gives {found}.")),
    }
}
