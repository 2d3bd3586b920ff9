//! A job that is awaited, for work that no component shows.

use futures_util::StreamExt;
use runtime::message::{Garbled, decode};
use runtime::session::{Launch, Order, Session, TaskInfo};
use runtime::{State, Task};
use web_sys::Blob;
use yew::Callback;

use super::driver::Driver;

/// Runs a task to its end, and gives its last snapshot. The error is worded for the screen.
pub async fn run_once<T: Task>(task: &T, files: &[Blob]) -> Result<T::Snapshot, String> {
    let (sender, mut changes) = futures_channel::mpsc::unbounded();
    let session = Session::open(TaskInfo::of::<T>(), Order::new(task, Launch::AtOnce), None);
    let driver =
        Driver::new(session, files, Callback::from(move |()| _ = sender.unbounded_send(())));
    while matches!(driver.session().view().state, State::Loading | State::Running) {
        changes.next().await;
    }
    let view = driver.session().view().clone();
    match view.snapshot.filter(|_| view.state == State::Done) {
        Some(snapshot) => decode(&snapshot).map_err(|Garbled| Garbled.to_string()),
        None => Err(view.error.unwrap_or("Cancelled. Nothing has changed.".into())),
    }
}
