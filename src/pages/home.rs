//! The labs in course order, with the student's progress.

use ui::course::progress::Attempts;
use ui::course::{Lab, Part, labs};
use ui::export;
use ui::page::route;
use ui::store::{self, records};
use ui::widgets::Icon;
use yew::prelude::*;

use super::Screen;

pub fn screen() -> Screen {
    let title = "Neural networks and word vectors, live";
    Screen { title, view: html!(<Home />), style: include_str!("home.css") }
}

#[component]
fn Home() -> Html {
    records::use_changes();
    route::use_framing();
    let attempts = Attempts::load();
    let start = |class: &'static str, lab: &str, text: &'static str| html!(<a {class} href={route::href(lab, "")}>{text}</a>);
    html! {
        <>
            <div class="hero">
                <div class="stack">
                    <h1>{"Neural networks and word vectors, by doing them"}</h1>
                    <p>{"Twelve labs, each with a short lesson and challenges. Every number is computed for real, on your own device. Nothing that you type or load leaves this tab."}</p>
                    <div class="row">
                        {start("button primary", labs()[0].key, "Start the course")}
                        {start("button", "xor", "Train XOR")}
                        {start("button", "digits", "Draw a digit")}
                        {start("button", "words", "Explore words")}
                    </div>
                </div>
                {progress(&attempts)}
            </div>
            for part in Part::ALL {
                <section class="part">
                    <h2>{part.title()}</h2>
                    <p>{part.summary()}</p>
                    <ol>for lab in labs().iter().filter(|lab| lab.part == part) { <li>{card(lab, attempts.solved(lab))}</li> }</ol>
                </section>
            }
            <footer class="row">
                for (key, title) in super::LISTED.iter().filter(|(key, _)| !key.is_empty()) {
                    <a href={route::href(key, "")}>{*title}</a>
                }
            </footer>
        </>
    }
}

fn progress(attempts: &Attempts) -> Html {
    let solved: usize = labs().iter().map(|lab| attempts.solved(lab)).sum();
    let total: usize = labs().iter().map(|lab| lab.challenges.len()).sum();
    let save = |_| {
        export::save("chalknet-progress.csv", export::csv(&Attempts::load().report()).as_bytes())
    };
    html! {
        <div class="card stack">
            <div class="stat">
                <span>{"Challenges solved"}</span>
                <strong data-testid="solved" data-value={solved.to_string()}>{format!("{solved} of {total}")}</strong>
            </div>
            <progress aria-label="Challenges solved" max={total.to_string()} value={solved.to_string()} />
            <button data-testid="export-progress" onclick={save}>{Icon::Save}{"Export, with links"}</button>
        </div>
    }
}

fn card(lab: &Lab, solved: usize) -> Html {
    let total = lab.challenges.len();
    html! {
        <a class="card" data-testid="lab" data-lab={lab.key} href={route::href(lab.key, "")}>
            <svg viewBox="0 0 160 80" aria-hidden="true"><use href={store::asset(&format!("static/labs.svg#{}", lab.key))} /></svg>
            <h3><span>{lab.number()}</span>{lab.title}</h3>
            <p>{lab.question}</p>
            <span class="pips" role="img" aria-label={format!("{solved} of {total} challenges solved")}>
                for pip in 0..total { <i class={classes!((pip < solved).then_some("solved"))} /> }
            </span>
        </a>
    }
}
