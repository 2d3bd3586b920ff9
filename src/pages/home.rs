//! The way into the course: one button, then the lessons of each lecture with the student's progress.

use ui::course::progress::Attempts;
use ui::course::{Lab, Part, labs};
use ui::export;
use ui::page::route;
use ui::store::{self, records, state};
use ui::widgets::Icon;
use yew::prelude::*;

use super::{ExportReminder, Screen};
use crate::learn::{LessonFiles, path};

pub fn screen() -> Screen {
    let title = "Neural networks and word vectors, live";
    Screen::new(title, html!(<Home />), include_str!("home.css"))
}

#[component]
fn Home() -> Html {
    records::use_changes();
    state::use_changes();
    route::use_framing();
    let (networks, text): (Vec<&Lab>, Vec<&Lab>) =
        labs().iter().partition(|lab| lab.part == Part::Networks);
    html! {
        <>
            <div class="hero stack">
                <h1>{"Learn how computers learn"}</h1>
                <p>
                    {"Teach a computer to read your handwriting, and to find words with similar meanings. "}
                    {"You go one small step at a time, and you need only school algebra."}
                </p>
                {start()}
            </div>
            {lecture("1. Neural networks", "From one straight line to a program that reads handwriting.", &networks)}
            {lecture("2. Words as numbers", "From counting words to learning what they mean.", &text)}
            {challenges(&Attempts::load())}
            <ExportReminder />
            <footer class="row">
                for (key, title) in super::LISTED.iter().filter(|(key, _)| !key.is_empty()) {
                    <a href={route::href(key, "")}>{*title}</a>
                }
                <span class="hint">{"Everything runs on your device. Nothing that you type or load leaves it."}</span>
            </footer>
        </>
    }
}

fn start() -> Html {
    let (word, lab) = path::resumed().map_or(("Start", &labs()[0]), |lab| ("Continue", lab));
    html! {
        <div class="row">
            <a class="button primary start" data-testid="start" href={path::href(lab)}>{word}</a>
            <span>{lab.title}</span>
        </div>
    }
}

fn lecture(title: &str, summary: &str, labs: &[&Lab]) -> Html {
    let minutes: u32 = labs.iter().filter_map(|lab| path::minutes(lab)).sum();
    html! {
        <section class="part">
            <h2>{title}</h2>
            <p>{summary}{format!(" The main lessons take about {minutes} minutes.")}</p>
            <ol>{for labs.iter().map(|lab| card(lab))}</ol>
        </section>
    }
}

fn card(lab: &Lab) -> Html {
    let (minutes, [done, steps]) = (path::minutes(lab), path::work(lab).done);
    let sketch = store::asset(&format!("static/labs.svg#{}", lab.key));
    html! {
        <li class={classes!("card", minutes.is_none().then_some("further"))}>
            <svg viewBox="0 0 160 80" aria-hidden="true"><use href={sketch} /></svg>
            <h3><a data-testid="learn" data-lab={lab.key} href={path::href(lab)}>{lab.title}</a></h3>
            <p>{lab.question}</p>
            if steps > 0 {
                <div class="steps-done" data-testid="steps-done" data-lab={lab.key} data-value={done.to_string()}>
                    <progress aria-hidden="true" max={steps.to_string()} value={done.to_string()} />
                    {format!("{done} of {steps} steps")}
                </div>
            }
            <div class="card-head">
                <strong>{minutes.map_or("Going further".into(), |minutes| format!("{minutes} min"))}</strong>
                <a data-testid="lab" data-lab={lab.key} href={route::href(lab.key, "")}
                    aria-label={format!("Explore: {}", lab.title)}>{"Explore"}</a>
            </div>
        </li>
    }
}

fn challenges(attempts: &Attempts) -> Html {
    let solved: usize = labs().iter().map(|lab| attempts.solved(lab)).sum();
    let total: usize = labs().iter().map(|lab| lab.challenges.len()).sum();
    let save = |_| {
        export::save("chalknet-progress.csv", export::csv(&Attempts::load().report()).as_bytes())
    };
    html! {
        <section class="part">
            <h2>{"More to do"}</h2>
            <p>{"“Explore” opens a whole lab, with all its controls and some harder challenges."}</p>
            <div class="row more">
                <div class="stat">
                    <span>{"Challenges solved"}</span>
                    <strong data-testid="solved" data-value={solved.to_string()}>
                        {format!("{solved} of {total}")}
                    </strong>
                </div>
                <button data-testid="export-progress" onclick={save}>{Icon::Save}{"Save my solutions"}</button>
                <a class="button" href={route::href("learn", "")}>{Icon::Load}{"Open a lesson from your lecturer"}</a>
                <a class="button" href={route::href("learn/write", "")}>{Icon::Code}{"Write a lesson"}</a>
                <LessonFiles hidden=true takes_drops=true />
            </div>
        </section>
    }
}
