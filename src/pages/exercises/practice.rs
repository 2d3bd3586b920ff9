//! The exercises on screen, where a typed answer is marked.

use ui::course::Lab;
use ui::page::route;
use ui::store::{answers, records};
use ui::widgets::{Entry, Fold};
use yew::prelude::*;

use super::answer::Verdict;
use super::{Part, part_number, problems};

#[derive(Properties, PartialEq)]
pub struct PracticeProps {
    pub seed: u32,
}

#[component]
pub fn Practice(&PracticeProps { seed }: &PracticeProps) -> Html {
    let problems = use_memo(seed, |&seed| problems(seed));
    records::use_changes();
    let typed = |part: &Part| answers::typed(&seed.to_string(), part.key);
    let parts = problems.iter().flat_map(|problem| &problem.parts);
    let verdicts: Vec<_> = parts.map(|part| Verdict::of(&typed(part), part.answer)).collect();
    let right = verdicts.iter().filter(|&&verdict| verdict == Verdict::Right).count();

    let field = |n: usize, (i, part): (usize, &Part)| {
        let (text, key) = (typed(part), part.key);
        let verdict = Verdict::of(&text, part.answer);
        let onchange = move |text: String| answers::record(&seed.to_string(), key, &text);
        html! {
            <div class="field answer" data-testid={format!("mark-{}", part.key)} data-verdict={<&str>::from(verdict)}>
                <label>
                    <span class="field-label">{format!("{}. {}", part_number(n, i), part.label)}</span>
                    <Entry name={format!("answer-{}", part.key)} {text} {onchange} />
                </label>
                <p class="hint" role="status">{verdict.words()}</p>
            </div>
        }
    };
    html! {
        <>
            <div class="toolbar">
                <p class="hint">{"Give three decimals, and press Enter to have an answer marked."}</p>
                <strong data-testid="right" data-value={right.to_string()}>{format!("{right} of {} right", verdicts.len())}</strong>
            </div>
            for (n, problem) in problems.iter().enumerate() {
                <section class="card problem" data-testid="problem">
                    <div class="stack">
                        <div class="card-head">
                            <h2>{format!("{}. {}", n + 1, problem.title)}</h2>
                            <a href={route::href(problem.lab, "")}>{Lab::find(problem.lab).map(|lab| format!("Lab: {}", lab.title))}</a>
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
