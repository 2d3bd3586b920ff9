//! Carries out a session's effects in the browser: downloads, a worker, timers and the status.

use std::cell::{Ref, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use futures_channel::oneshot;
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;
use runtime::State;
use runtime::message::{ByteBuf, Numbered, Reply, Request};
use runtime::session::{Effect, Interruption, Launch, Session};
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;
use yew::Callback;

use super::runs;
use super::worker::{Worker, WorkerEvent};
use crate::page::status::{StatusEntry, StatusSlot};
use crate::plots::draw_queue;
use crate::store::{self, StoreError};

pub struct Driver {
    session: RefCell<Session>,
    browser: RefCell<Browser>,
    /// Called when the session's view changes. It is `None` while no component shows the job.
    onchange: RefCell<Option<Callback<()>>>,
    status: StatusSlot,
}

#[derive(Default)]
struct Browser {
    worker: Option<Worker>,
    /// What goes with the next start: a student's files, or the downloaded artefacts.
    inputs: Vec<Blob>,
    /// What a job wrote to its sink.
    output: Option<Blob>,
    /// Counts the jobs, so that a download for an abandoned one is ignored.
    job: u32,
    /// What the status says while a large download waits for the student.
    awaits_press: Option<StatusEntry>,
    askers: VecDeque<oneshot::Sender<ByteBuf>>,
    next_pull: (Option<Timeout>, Option<AnimationFrame>),
}

impl Driver {
    /// `files` are the inputs of a task that names no artefact.
    pub fn new(session: Session, files: &[Blob], onchange: Callback<()>) -> Rc<Self> {
        let driver = Rc::new(Self {
            session: RefCell::new(session),
            browser: RefCell::new(Browser { inputs: files.to_vec(), ..Browser::default() }),
            onchange: RefCell::new(Some(onchange)),
            status: StatusSlot::default(),
        });
        driver.update(|_| ());
        driver
    }

    pub fn session(&self) -> Ref<'_, Session> {
        self.session.borrow()
    }

    pub fn take_output(&self) -> Option<Blob> {
        self.browser.borrow_mut().output.take()
    }

    pub fn set_onchange(self: &Rc<Self>, onchange: Option<Callback<()>>) {
        self.onchange.replace(onchange);
        self.update(Session::pull);
    }

    /// Acts on the session, and carries out what follows.
    pub fn update<R>(self: &Rc<Self>, act: impl FnOnce(&mut Session) -> R) -> R {
        let result = act(&mut self.session.borrow_mut());
        let mut has_changed = false;
        loop {
            let effects = self.session.borrow_mut().take_effects();
            if effects.is_empty() {
                break;
            }
            has_changed |= effects.contains(&Effect::Redraw);
            effects.into_iter().for_each(|effect| self.carry_out(effect));
        }
        if has_changed {
            runs::note_change(self);
            let onchange = self.onchange.borrow().clone();
            onchange.inspect(|onchange| onchange.emit(()));
        }
        self.status.post(self.status_entry());
        result
    }

    /// A callback that acts on the session, if it is still there.
    pub fn callback(self: &Rc<Self>, act: fn(&mut Session)) -> Callback<()> {
        self.weak(move |driver, ()| driver.update(act))
    }

    pub fn ask(self: &Rc<Self>, query: ByteBuf) -> oneshot::Receiver<ByteBuf> {
        let (sender, receiver) = oneshot::channel();
        if self.update(|session| session.ask(query)) {
            self.browser.borrow_mut().askers.push_back(sender);
        }
        receiver
    }

    fn weak<T>(self: &Rc<Self>, act: impl Fn(&Rc<Self>, T) + 'static) -> Callback<T> {
        let driver = Rc::downgrade(self);
        Callback::from(move |value| {
            if let Some(driver) = driver.upgrade() {
                act(&driver, value);
            }
        })
    }

    fn carry_out(self: &Rc<Self>, effect: Effect) {
        let browser = || self.browser.borrow_mut();
        match effect {
            Effect::Fetch(ids) if ids.is_empty() => self.session.borrow_mut().inputs_arrived(),
            Effect::Fetch(ids) => self.fetch(ids),
            Effect::Start(request) => self.start(&request),
            Effect::Send(request) => browser().worker.iter().for_each(|it| it.send(&request, &[])),
            Effect::Abandon => {
                browser().job += 1;
                browser().askers.clear();
            }
            Effect::EndWorker => browser().worker = None,
            Effect::Answer(answer) => drop(browser().askers.pop_front().map(|it| it.send(answer))),
            Effect::PullSoon => self.pull_soon(),
            Effect::Redraw => {}
        }
    }

    fn fetch(self: &Rc<Self>, ids: Vec<String>) {
        self.browser.borrow_mut().awaits_press = None;
        let job = self.browser.borrow().job;
        let is_current = move |driver: &Self| driver.browser.borrow().job == job;
        let onprogress = self.weak(move |driver, progress| {
            if is_current(driver) {
                driver.update(|session| session.download_progressed(progress));
            }
        });
        let onfinish = self.weak(move |driver, blobs: Result<_, StoreError>| match blobs {
            _ if !is_current(driver) => {}
            Ok(blobs) => {
                driver.browser.borrow_mut().inputs = blobs;
                driver.update(Session::inputs_arrived);
            }
            Err(large @ StoreError::Large { .. }) => {
                driver.browser.borrow_mut().awaits_press =
                    Some(large.status(driver.callback(Session::retry)));
                driver.update(Session::cancel);
            }
            Err(error) => driver.update(|session| session.fail(error.to_string())),
        });
        spawn_local(async move {
            let mut blobs = Vec::new();
            for id in &ids {
                match store::blob(id, onprogress.clone()).await {
                    Ok(blob) => blobs.push(blob),
                    Err(error) => return onfinish.emit(Err(error)),
                }
            }
            onfinish.emit(Ok(blobs));
        });
    }

    fn start(self: &Rc<Self>, request: &Numbered<Request>) {
        let mut browser = self.browser.borrow_mut();
        let (name, inputs) = (self.session().info.worker, std::mem::take(&mut browser.inputs));
        let spawn = || Worker::spawn(name, self.weak(Self::receive));
        match browser.worker.take().map_or_else(spawn, Ok) {
            Ok(worker) => browser.worker.insert(worker).send(request, &inputs),
            Err(reason) => self.session.borrow_mut().fail(stopped(&reason)),
        }
    }

    fn receive(self: &Rc<Self>, event: WorkerEvent) {
        match event {
            WorkerEvent::Died(reason) => self.update(|session| session.fail(stopped(&reason))),
            WorkerEvent::Reply(reply, blob) => {
                match (&reply.1, blob) {
                    (Reply::Made(artefact), Some(blob)) => {
                        store::put(artefact.clone(), blob);
                    }
                    (Reply::Report(report), blob) => {
                        draw_queue::begin(report.state == State::Running);
                        self.browser.borrow_mut().output = blob;
                    }
                    _ => {}
                }
                self.update(|session| session.receive(reply));
            }
        }
    }

    fn pull_soon(self: &Rc<Self>) {
        let pull = self.weak(|driver, ()| match draw_queue::is_busy() {
            true => driver.pull_soon(),
            false => driver.update(Session::pull),
        });
        // A job that no component shows needs only enough reports for the status.
        let wait =
            if self.onchange.borrow().is_some() { self.session().info.snapshot_ms } else { 500 };
        self.browser.borrow_mut().next_pull = match wait {
            0 => (None, Some(request_animation_frame(move |_| pull.emit(())))),
            wait => (Some(Timeout::new(wait, move || pull.emit(()))), None),
        };
    }

    fn status_entry(self: &Rc<Self>) -> StatusEntry {
        let session = self.session();
        let view = session.view();
        let state = match (session.order().launch, view.state) {
            (Launch::AtOnce, State::Running) => State::Loading,
            (Launch::AtOnce, State::Done) => State::Ready,
            (_, state) => state,
        };
        if self.onchange.borrow().is_none() && state != State::Running {
            return StatusEntry::default();
        }
        if let Some(offer) =
            self.browser.borrow().awaits_press.clone().filter(|_| state == State::Ready)
        {
            return offer;
        }
        let cancelled = view.interruption == Some(Interruption::Cancelled);
        // A new callback never equals the old one, which would redraw the status for nothing.
        let shown = self.status.entry();
        let button = |old: Option<_>, act| old.unwrap_or_else(|| self.callback(act));
        StatusEntry {
            state,
            progress: view.progress.clone(),
            count: view.count,
            error: view.error.clone(),
            notice: view.refusal.clone().or(cancelled.then(|| "Cancelled.".into())),
            retry: view.interruption.map(|_| button(shown.retry, Session::retry)),
            cancel: (state == State::Loading).then(|| button(shown.cancel, cancel)),
            seconds: view.seconds,
            memory: view.memory,
            action: None,
        }
    }
}

fn cancel(session: &mut Session) {
    session.order().inputs.iter().for_each(|id| store::cancel_download(id));
    session.cancel();
}

fn stopped(reason: &str) -> String {
    format!("The background worker stopped: {reason}.")
}
