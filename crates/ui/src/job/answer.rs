//! A question to a job whose answer stays up to date.

use std::rc::Rc;

use runtime::message::{ByteBuf, encode};
use runtime::{State, Task};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Job;
use crate::page::status::{StatusEntry, use_status};

struct Asker<A> {
    /// The query, and the snapshot at which it was asked.
    answered: Option<(ByteBuf, u32)>,
    answer: Option<Rc<A>>,
    is_waiting: bool,
}

/// Asks again whenever the query changes or the job moves on, one question at a time. The previous
/// answer stays until the next comes. With no query there is no answer.
#[hook]
pub fn use_answer<T: Task>(job: &Job<T>, query: Option<T::Query>) -> Option<Rc<T::Answer>> {
    let asker = use_mut_ref(|| Asker { answered: None, answer: None, is_waiting: false });
    let redraw = use_force_update();
    let wanted = query.as_ref().map(|query| (encode(query), job.view.edition));
    let mut now = asker.borrow_mut();
    if query.is_none() || job.snapshot().is_none() {
        (now.answered, now.answer) = (None, None);
    }
    if let Some(query) = query
        .filter(|_| wanted != now.answered && !now.is_waiting && job.driver.session().can_answer())
    {
        now.is_waiting = true;
        let (asker, answer) = (asker.clone(), job.ask(&query));
        spawn_local(async move {
            let answer = answer.await.map(Rc::new);
            asker.replace_with(|old| Asker {
                answered: wanted,
                answer: answer.or(old.answer.take()),
                is_waiting: false,
            });
            redraw.force_update();
        });
    }
    // The status must not say `ready` over a stale answer; a run keeps its own state.
    let holds_up = now.is_waiting && matches!(job.state(), State::Ready | State::Done);
    use_status(StatusEntry {
        state: if holds_up { State::Loading } else { State::Ready },
        ..StatusEntry::default()
    });
    now.answer.clone()
}
