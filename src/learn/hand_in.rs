//! In a lecturer's own lesson: the student's id on the first step, and handing in on the last.

use std::rc::Rc;

use marking::job::{HandInTask, LARGEST_HAND_IN};
use marking::{Finding, HandIn, Kind, Marked, Question, Sheet};
use ui::export;
use ui::job::run_once;
use ui::page::{route, status};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::load::Source;
use super::navigation;
use super::step_text::StepText;
use super::student::{StudentId, use_id};
use crate::mark::{Marker, use_background};

/// What a step shows of homework. A slide shows none of it.
pub fn panel(text: &StepText) -> Html {
    let steps = &text.open.lesson.steps;
    let is_own = matches!(text.open.source, Source::Site(_) | Source::File(_));
    if !is_own || route::framing().present {
        Html::default()
    } else if text.index + 1 == steps.len() {
        html!(<div class="hand-in"><StudentId /><HandingIn ..text.clone() /></div>)
    } else if text.index == 0 && steps.iter().any(lesson::Step::has_tasks) {
        html!(<div class="hand-in"><StudentId /></div>)
    } else {
        Html::default()
    }
}

#[component]
fn HandingIn(text: &StepText) -> Html {
    let (id, said, checked) =
        (use_id(), use_state(String::new), use_state(|| None::<Rc<(HandIn, Sheet)>>));
    let (background, is_checking) = (use_background(), use_state_eq(|| false));
    let lesson = &text.open.lesson;
    let (questions, hand_in) =
        (Question::all(lesson), HandIn::new(lesson, &text.work, &id, String::new()));
    let is_open = |it: &&Question| Marked::of(&hand_in, lesson, it).finding == Finding::Unanswered;
    let open: Vec<_> = questions.iter().filter(is_open).collect();

    let save = {
        let (hand_in, said) = (hand_in.clone(), said.setter());
        move |_| {
            let (hand_in, said) = (hand_in.clone(), said.clone());
            spawn_local(async move { said.set(save(hand_in).await.unwrap_or_else(|error| error)) });
        }
    };
    let check = {
        let (open, hand_in) = (text.open.clone(), hand_in.clone());
        let (checked, is_checking) = (checked.setter(), is_checking.setter());
        move |_| {
            let (marker, hand_in) = (Marker::new(open.clone()), hand_in.clone());
            let (checked, is_checking) = (checked.clone(), is_checking.clone());
            is_checking.set(true);
            background.start(async move {
                match marker.mark(&hand_in, &mut None).await {
                    Ok(sheet) => checked.set(Some(Rc::new((hand_in, sheet)))),
                    Err(error) => status::flash(Some(error)),
                }
                is_checking.set(false);
            });
        }
    };
    let has_goals = hand_in.steps.values().any(|answers| !answers.goals.is_empty());
    html! {
        <>
            <p data-testid="answered" data-value={(questions.len() - open.len()).to_string()}>
                {format!("You have answered {} of {}.", questions.len() - open.len(), questions.len())}
                if !open.is_empty() { {" Still to do:"} }
                for question in open.chunk_by(|a, b| a.step == b.step).map(|same| same[0]) {
                    {" "}{step_button(text, question, false)}
                }
            </p>
            <div class="row">
                <button class="primary" data-testid="hand-in" onclick={save}>{"Save my hand-in"}</button>
                if has_goals {
                    <button data-testid="check-goals" disabled={*is_checking || id.trim().is_empty()} onclick={check}>
                        {if *is_checking { "Checking…" } else { "Check my goals" }}
                    </button>
                }
            </div>
            <div role="status">
                <p class="hint" data-testid="hand-in-note">{&*said}</p>
                if let Some(checked) = checked.as_ref().filter(|it| it.0 == hand_in) {
                    {report(text, &questions, &checked.1)}
                }
            </div>
        </>
    }
}

/// Gives what to tell the student, either way.
async fn save(hand_in: HandIn) -> Result<String, String> {
    if hand_in.student.is_empty() {
        return Err("Enter your student id first.".into());
    }
    let title: String = hand_in.lesson.chars().take(30).collect();
    let name = export::file_name(&format!("{title} {}", hand_in.student), "json");
    let saved = js_sys::Date::new_0().to_iso_string().into();
    let json = run_once(&HandInTask::Write(HandIn { saved, ..hand_in }), &[]).await?.json;
    if json.len() as u64 > LARGEST_HAND_IN {
        let limit = LARGEST_HAND_IN / 1_000_000;
        return Err(format!(
            "A hand-in may have {limit} MB. Do your goals again with fewer changes during a run."
        ));
    }
    export::save(&name, json.as_bytes());
    Ok(format!("Saved as {name}. Upload it where your lecturer has asked for it."))
}

fn step_button(text: &StepText, question: &Question, clears_goal: bool) -> Html {
    let (text, step, index) = (text.clone(), question.step, question.index);
    let onclick = move |_| {
        let lesson = &text.open.lesson;
        if clears_goal {
            text.work.update(|work| {
                work.edit(lesson, &lesson.steps[step], |it| drop(it.goals.remove(&index)))
            });
        }
        navigation::go(lesson, text.index, step);
    };
    let (id, label) = if clears_goal {
        ("redo-goal", "Do it again".into())
    } else {
        ("to-do", format!("Step {}", step + 1))
    };
    html!(<button class="small" data-testid={id} {onclick}>{label}</button>)
}

fn report(text: &StepText, questions: &[Question], sheet: &Sheet) -> Html {
    let fails = |(question, mark): &(&Question, &Marked)| {
        question.kind == Kind::Goal && matches!(mark.finding, Finding::Wrong | Finding::Open)
    };
    let failed: Vec<_> = questions.iter().zip(&sheet.marks).filter(fails).collect();
    html! {
        <div data-testid="goals-checked" data-value={failed.len().to_string()}>
            if failed.is_empty() { <p>{"Each goal that you reached holds when it is run again."}</p> }
            for (question, mark) in failed {
                <p>{format!("Step {}: {} ", question.step + 1, mark.note)}{step_button(text, question, true)}</p>
            }
        </div>
    }
}
