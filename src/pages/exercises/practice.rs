//! The exercises on screen, where a typed answer is marked.

use ui::course::Lab;
use ui::page::route;
use ui::store::{answers, records};
use ui::widgets::{Entry, Fold};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::answer::Mark;
use super::{Part, part_number, problems};

#[derive(Properties, PartialEq)]
pub struct PracticeProps {
    pub seed: u32,
}

#[component]
pub fn Practice(&PracticeProps { seed }: &PracticeProps) -> Html {
    let problems = use_memo(seed, |&seed| problems(seed));
    records::use_changes();
    // An answer is kept as it is typed, and marked only when the typing ends.
    let being_typed = use_state_eq(|| None);
    let typed = |part: &Part| answers::typed(&seed.to_string(), part.key);
    let mark = |part: &Part| match *being_typed == Some(part.key) {
        true => Mark::Blank,
        false => Mark::of(&typed(part), part.answer),
    };
    let marks: Vec<_> = problems.iter().flat_map(|problem| &problem.parts).map(mark).collect();
    let right = marks.iter().filter(|&&mark| mark == Mark::Right).count();

    let field = |n: usize, (i, part): (usize, &Part)| {
        let (key, start, end) = (part.key, being_typed.setter(), being_typed.setter());
        let oninput = move |event: InputEvent| {
            start.set(Some(key));
            let text = event.target_unchecked_into::<HtmlInputElement>().value();
            answers::record(&seed.to_string(), key, &text);
        };
        html! {
            <div class="field answer" data-testid={format!("mark-{key}")} data-verdict={<&str>::from(mark(part))}
                {oninput}>
                <label>
                    <span class="field-label">{format!("{}. {}", part_number(n, i), part.label)}</span>
                    <Entry name={format!("answer-{key}")} text={typed(part)} onchange={move |_| end.set(None)} />
                </label>
                <p class="hint" role="status">{mark(part).words()}</p>
            </div>
        }
    };
    html! {
        <>
            <div class="toolbar">
                <p class="hint">{"Give three decimals, and press Enter to have an answer marked."}</p>
                <strong data-testid="right" data-value={right.to_string()}>
                    {format!("{right} of {} right", marks.len())}
                </strong>
            </div>
            for (n, problem) in problems.iter().enumerate() {
                <section class="card problem" data-testid="problem">
                    <div class="stack">
                        <div class="card-head">
                            <h2>{format!("{}. {}", n + 1, problem.title)}</h2>
                            <a href={route::href(problem.lab, "")}>
                                {Lab::find(problem.lab).map(|lab| format!("Lab: {}", lab.title))}
                            </a>
                        </div>
                        {problem.question.clone()}
                    </div>
                    <div class="given">{problem.given.clone()}</div>
                    <div class="answers">{for problem.parts.iter().enumerate().map(|part| field(n, part))}</div>
                    <Fold name="worked" label="Worked answer" lazy=true>{problem.worked()}</Fold>
                </section>
            }
        </>
    }
}
