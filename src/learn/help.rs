//! For a student who is stuck: the step's hint, and then "Show me".

use std::rc::{Rc, Weak};

use gloo::timers::future::TimeoutFuture;
use lesson::{Blank, Setup};
use ui::page::{route, status};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::goals::{self, Activity};
use super::prose::Prose;
use super::step_text::StepText;
use super::student;

/// Long enough for the lab to start its work, and for the student to follow.
const PAUSE_MS: u32 = 200;
/// How many pauses a button may take to appear in a lab that is at rest.
const MOST_PAUSES: u32 = 50;

#[derive(Properties, PartialEq)]
pub struct HelpProps {
    pub text: StepText,
    pub activity: Rc<Activity>,
}

#[component]
pub fn Help(HelpProps { text, activity }: &HelpProps) -> Html {
    let (step, asked) = (text.step(), use_state_eq(|| false));
    // The presses stop when this is dropped: at another "Show me", or on leaving the step.
    let showing = use_mut_ref(|| Rc::new(()));
    let (is_asked, is_stuck) = (*asked, step.has_tasks() && !text.work.has_done(step));
    let offers_hint = !step.hint.is_empty() && !is_asked;
    let show = {
        let (text, activity) = (text.clone(), activity.clone());
        move |_| {
            showing.replace(Rc::new(()));
            show_me(&text, &activity, Rc::downgrade(&showing.borrow()));
        }
    };
    html! {
        <div class="lesson-help">
            <div aria-live="polite">
                if is_asked && is_stuck {
                    <div class="lesson-hint" data-testid="learn-hint-text">{text.all(&step.hint)}</div>
                }
            </div>
            if is_stuck && offers_hint {
                <button class="small" data-testid="learn-hint" onclick={move |_| asked.set(true)}>{"Hint"}</button>
            } else if is_stuck && (step.solution.is_some() || step.blanks.iter().any(Blank::has_answer)) {
                <button class="small" data-testid="learn-show" onclick={show}>{"Show me"}</button>
            }
        </div>
    }
}

/// It meets the goals first. The blanks wait for a second press, since the lab may now answer them.
fn show_me(text: &StepText, activity: &Activity, wanted: Weak<()>) {
    let step = text.step();
    let needs_lab = text.done().goals.len() < step.goals.len() || !activity.was_shown.get();
    match step.solution.clone().filter(|_| needs_lab) {
        Some(solution) => {
            activity.was_shown.set(true);
            activity.has_acted.set(true);
            let query = student::seeded(&text.open.lesson, text.index, &solution);
            route::open_as(&solution.lab, &query, true);
            spawn_local(press_all(solution, wanted));
        }
        None => text.edit(|work| {
            let known = step.blanks.iter().enumerate().filter(|(_, blank)| blank.has_answer());
            work.blanks.extend(known.map(|(index, blank)| (index, blank.written.clone())));
        }),
    }
}

async fn press_all(solution: Setup, wanted: Weak<()>) {
    for id in &solution.press {
        let mut pauses = 0;
        loop {
            TimeoutFuture::new(PAUSE_MS).await;
            if wanted.strong_count() == 0 {
                return;
            } else if goals::is_changing() || goals::status().is_some_and(|it| it == "running") {
                continue;
            } else if let Some(button) = goals::element(id, ":not(:disabled)") {
                press(&button);
                break;
            } else if pauses == MOST_PAUSES {
                let line = solution.line;
                return status::flash(Some(format!(
                    "Line {line}: the lab has no button called “{id}”."
                )));
            }
            pauses += 1;
        }
    }
}

fn press(button: &web_sys::Element) {
    if let Some(button) = button.dyn_ref::<HtmlElement>() {
        button.click();
    } else if let Ok(click) = Event::new("click") {
        // A part of an SVG picture has no `click()`.
        click.init_event_with_bubbles("click", true);
        let _ = button.dispatch_event(&click);
    }
}
