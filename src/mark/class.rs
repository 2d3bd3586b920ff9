//! Marks a whole class, a few students at a time.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures_util::future::try_join_all;
use gloo::timers::callback::Interval;
use gloo::timers::future::TimeoutFuture;
use js_sys::Date;
use marking::{Pile, Sender, Sheet, Submission};
use runtime::{Progress, State};
use ui::job::pool_size;
use ui::page::status::{StatusEntry, use_status};
use yew::prelude::*;

use super::{Marker, use_background};

/// A long table is slow to draw, and the replays need the processor.
const REDRAW_MS: u32 = 1000;
/// The page gets a turn after this many students, even if none of them had a goal to replay.
const STUDENTS_AT_ONCE: usize = 20;

#[derive(Clone, PartialEq)]
pub struct Work {
    pub marker: Rc<Marker>,
    pub submissions: Rc<Vec<Submission>>,
    pub pile: Rc<Pile>,
}

#[derive(Default)]
struct Marks {
    /// In the order of the pile.
    sheets: RefCell<Vec<Option<Sheet>>>,
    next: Cell<usize>,
    started_ms: f64,
    /// How it ended, and after how many seconds.
    end: RefCell<Option<(Result<(), String>, f64)>>,
}

impl Marks {
    fn seconds(&self) -> f64 {
        (Date::now() - self.started_ms) / 1000.0
    }
}

pub struct Class {
    /// Of the students who are marked so far.
    pub sheets: Vec<Sheet>,
    pub is_done: bool,
    /// While it is under way.
    pub stop: Option<Callback<()>>,
}

#[hook]
pub fn use_class(work: &Work) -> Class {
    let (tries, redraw, background) = (use_state(|| 0), use_force_update(), use_background());
    let marks = use_memo((work.clone(), *tries), |(work, _)| {
        let sheets = RefCell::new(vec![None; work.pile.to_mark.len()]);
        let marks = Rc::new(Marks { sheets, started_ms: Date::now(), ..Marks::default() });
        background.start(mark_all(work.clone(), marks.clone(), redraw.clone()));
        marks
    });
    let sheets: Vec<Sheet> = marks.sheets.borrow().iter().flatten().cloned().collect();
    let (total, end) = (work.pile.to_mark.len(), marks.end.borrow().clone());
    let is_done = matches!(end, Some((Ok(()), _)));
    let retry = use_callback(*tries, move |(), count| tries.set(count + 1));
    let (count, memory) = (Some([sheets.len(), total]), work.marker.memory.get());
    let entry = StatusEntry { count, memory, ..StatusEntry::default() };
    let progress = Progress::counting("Marked", count);
    use_status(match end.clone() {
        None => StatusEntry {
            state: State::Running,
            progress,
            seconds: marks.seconds().floor(),
            ..entry
        },
        Some((Ok(()), seconds)) => StatusEntry { state: State::Done, progress, seconds, ..entry },
        Some((Err(error), _)) => StatusEntry { error: Some(error), retry: Some(retry), ..entry },
    });
    let stop = Callback::from(move |()| {
        background.stop();
        marks.end.replace(Some((Err("The marking was stopped before its end.".into()), 0.0)));
        redraw.force_update();
    });
    Class { sheets, is_done, stop: end.is_none().then_some(stop) }
}

async fn mark_all(work: Work, marks: Rc<Marks>, redraw: UseForceUpdateHandle) {
    let senders = marking::senders(&work.submissions);
    let _redrawing = Interval::new(REDRAW_MS, {
        let redraw = redraw.clone();
        move || redraw.force_update()
    });
    let lanes = (0..pool_size()).map(|_| lane(&work, &marks, &senders));
    let result = try_join_all(lanes).await.map(drop);
    marks.end.replace(Some((result, marks.seconds())));
    redraw.force_update();
}

/// Takes the next student until none is left. It has one frame, so memory does not grow with the class.
async fn lane(work: &Work, marks: &Marks, senders: &[Option<Sender>]) -> Result<(), String> {
    let mut frame = None;
    loop {
        let place = marks.next.replace(marks.next.get() + 1);
        let Some(&index) = work.pile.to_mark.get(place) else { return Ok(()) };
        let Submission { file, hand_in: Ok(hand_in) } = &work.submissions[index] else { continue };
        let sheet = work.marker.mark(hand_in, &mut frame).await?;
        marks.sheets.borrow_mut()[place] =
            Some(Sheet { file: file.clone(), sender: senders[index].clone(), ..sheet });
        if place.is_multiple_of(STUDENTS_AT_ONCE) {
            TimeoutFuture::new(0).await;
        }
    }
}
