//! The page `#/mark`: the lecturer's copy of a lesson and a pile of hand-ins in, marks out.

mod background;
mod class;
mod frame;
mod marker;
mod results;
pub mod stage;
mod student_work;
mod tables;

use std::rc::Rc;

pub use background::use_background;
use class::Work;
pub use marker::Marker;
use marking::job::HandInTask;
use marking::{Kind, Pile, Problem, Rules, Submission};
use results::Results;
use ui::job::run_once;
use ui::page::{Status, route, use_error};
use ui::widgets::Switch;
use web_sys::{Blob, FileList, HtmlInputElement};
use yew::prelude::*;

use crate::learn::load::{Source, use_loading};
use crate::learn::{LessonFiles, mistakes};
use crate::pages::Screen;

pub fn screen() -> Screen {
    Screen::new("Mark homework", html!(<Mark />), include_str!("style.css"))
}

#[component]
fn Mark() -> Html {
    let (source, submissions) =
        (use_state(|| None::<Source>), use_state(|| None::<Rc<Vec<Submission>>>));
    let (rules, error, reading) =
        (use_state(Rules::default), use_state_eq(|| None), use_background());
    use_error((*error).clone());
    let marker = use_loading((*source).clone(), |source: Option<Source>| async {
        let Some(source) = source else { return Ok(None) };
        Ok(Some(Rc::new(Marker::new(Rc::new(source.open(true).await?)))))
    });
    let marker = marker.and_then(|marker| (*marker).clone());
    let work = use_memo(
        (marker.clone(), (*submissions).clone(), (*rules).clone()),
        |(marker, all, rules)| {
            let (marker, submissions) = (marker.clone()?, all.clone()?);
            let pile = Rc::new(Pile::sort(&submissions, &marker.open.lesson, rules));
            Some(Work { marker, submissions, pile })
        },
    );

    let setters = (submissions.setter(), rules.setter(), error.setter());
    let onfiles = Callback::from(move |list: Option<FileList>| {
        let files = list.iter().flat_map(|list| (0..list.length()).filter_map(|at| list.get(at)));
        let (names, blobs): (Vec<_>, Vec<Blob>) =
            files.map(|file| (file.name(), file.into())).unzip();
        let (submissions, rules, error) = setters.clone();
        if !names.is_empty() {
            reading.start(async move {
                let read = run_once(&HandInTask::Read(names), &blobs).await;
                error.set(read.as_ref().err().cloned());
                if let Ok(read) = read {
                    rules.set(Rules::default());
                    submissions.set(Some(Rc::new(read.submissions)));
                }
            });
        }
    });
    let onchange =
        onfiles.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().files());
    let ondrop = onfiles.reform(|event: DragEvent| {
        event.prevent_default();
        event.data_transfer()?.files()
    });
    html! {
        <div class="mark stack">
            <h1>{"Mark homework"}</h1>
            <p>{"Each answer is checked, and each goal is run again with the student’s seed. \
                 The files stay on this device."}</p>
            <div class="columns">
                <section class="card stack">
                    <h2>{"1. Your copy of the lesson"}</h2>
                    <LessonFiles onopen={Callback::from(move |file| source.set(Some(Source::File(file))))} />
                    {about_lesson(marker.as_deref())}
                </section>
                <section class="card stack" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
                    <h2>{"2. The hand-ins"}</h2>
                    <input type="file" multiple=true aria-label="The hand-ins" data-testid="hand-ins" {onchange} />
                    <p class="hint">{"Choose or drop them all at once, or the zip from Canvas or Moodle."}</p>
                </section>
            </div>
            <Status />
            if let Some(work) = (*work).clone() {
                {left_out(&work, &rules)}
                <Results {work} />
            } else {
                <p class="hint">
                    <a href={route::href("learn/write", "")}>{"Write a lesson"}</a>{" · "}
                    <a href={route::href("exercises", "tab=class")}>{"Answer key for the exercises on paper"}</a>
                </p>
            }
        </div>
    }
}

fn about_lesson(marker: Option<&Marker>) -> Html {
    let Some(Marker { open, questions, .. }) = marker else {
        return html!(<p class="hint">{"The copy with the answers, together with any data files, or as a zip."}</p>);
    };
    let total = marking::gradebook::number(marking::Question::total(questions));
    let unmarked = questions
        .iter()
        .filter(|it| it.points == 0.0 && matches!(it.kind, Kind::Choice | Kind::Blank));
    let unmarked: Vec<_> = unmarked.map(|question| question.number.as_str()).collect();
    html! {
        <>
            <p data-testid="lesson-points" data-value={total.clone()}>
                <strong>{&open.lesson.title}</strong>{format!(". Questions: {}. Points: {total}.", questions.len())}
            </p>
            if !unmarked.is_empty() {
                <p class="callout caution" data-testid="no-answers">
                    {format!("These have no right answer, and earn no points: {}. ", unmarked.join(", "))}
                    {"Is this the students’ copy?"}
                </p>
            }
            {mistakes(open.lesson.mistakes.iter())}
        </>
    }
}

/// The files that are not marked, each with the reason.
fn left_out(Work { submissions, pile, .. }: &Work, rules: &UseStateHandle<Rules>) -> Html {
    let item = |(index, problem): &(usize, Problem)| {
        let (file, index, rules) = (&submissions[*index].file, *index, rules.clone());
        let onclick = move |_| {
            let preferred = [&rules.preferred[..], &[index]].concat();
            rules.set(Rules { preferred, ..(*rules).clone() });
        };
        html! {
            <li data-testid="not-marked" data-file={file.clone()}>
                <strong>{file}</strong>{format!(": {problem} ")}
                if matches!(problem, Problem::Duplicate { .. }) {
                    <button class="small" data-testid="mark-instead" {onclick}>{"Mark this one instead"}</button>
                }
            </li>
        }
    };
    let (value, edited) = (rules.takes_other_editions, rules.clone());
    let onchange =
        move |takes_other_editions| edited.set(Rules { takes_other_editions, ..(*edited).clone() });
    html! {
        <>
            if !pile.left_out.is_empty() {
                <section class="callout caution">
                    <h2>{format!("Files that are not marked: {}", pile.left_out.len())}</h2>
                    <ul class="not-marked" tabindex="0">{for pile.left_out.iter().map(item)}</ul>
                </section>
            }
            if value || pile.left_out.iter().any(|(_, problem)| *problem == Problem::OtherEdition) {
                <Switch name="other-editions" label="Mark out-of-date hand-ins too" {value} {onchange} />
            }
        </>
    }
}
