//! The exercises for a printer: sheets, worked keys, and one table of a whole class's answers.

use std::ops::RangeInclusive;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use ui::export::Cell;
use ui::numbers;
use ui::widgets::SaveCsv;
use yew::prelude::*;

use super::{Part, Problem, part_number, problems};

#[derive(Properties, PartialEq)]
pub struct PileProps {
    pub seeds: RangeInclusive<u32>,
    /// With the worked answers in place of room to write.
    pub worked: bool,
}

/// A sheet for each seed. They are laid out one at a time, so that a large class freezes nothing.
#[component]
pub fn Pile(PileProps { seeds, worked }: &PileProps) -> Html {
    let (ready, all) = (use_state(|| 1), seeds.clone().count());
    use_effect_with(*ready, {
        let ready = ready.setter();
        move |&count| {
            let timer = (count < all).then(|| Timeout::new(0, move || ready.set(count + 1)));
            move || drop(timer)
        }
    });
    html! {
        <>
            <div class="toolbar">
                <p class="hint">{"Each seed starts a new page. For more of them, raise “Students”."}</p>
                if *ready < all { <progress aria-label="Laying out the sheets" max={all.to_string()} value={ready.to_string()} /> } else { {print_button()} }
            </div>
            <div class="stack">for seed in seeds.clone().take(*ready) { <Sheet key={seed} {seed} {worked} /> }</div>
        </>
    }
}

fn print_button() -> Html {
    html!(<button class="primary" data-testid="print" onclick={|_| drop(window().print())}>{"Print"}</button>)
}

#[derive(Properties, PartialEq)]
struct SheetProps {
    seed: u32,
    worked: bool,
}

#[component]
fn Sheet(&SheetProps { seed, worked }: &SheetProps) -> Html {
    let blank = |n: usize, (i, part): (usize, &Part)| {
        html! {
            <p class="blank">
                {format!("{}. {}", part_number(n, i), part.label)}
                <strong>if worked { {numbers::fixed(part.answer, 3)} }</strong>
            </p>
        }
    };
    html! {
        <article class="card paper" data-testid="sheet" data-seed={seed.to_string()}>
            <div class="sheet-head">
                <h2>{format!("Chalknet {}: seed {seed}", if worked { "key" } else { "exercises" })}</h2>
                if !worked { <p class="hint">{"Give three decimals."}</p><p class="blank">{"Name"}<strong /></p> }
            </div>
            for (n, problem) in problems(seed).iter().enumerate() {
                <section class="problem">
                    <div><h3>{format!("{}. {}", n + 1, problem.title)}</h3>{problem.question.clone()}</div>
                    <div class="given">{problem.given.clone()}</div>
                    <div class="answers">{for problem.parts.iter().enumerate().map(|part| blank(n, part))}</div>
                    if worked { {problem.worked()} }
                </section>
            }
        </article>
    }
}

pub fn class_key(seeds: RangeInclusive<u32>) -> Html {
    let heading =
        |(n, problem): (usize, Problem)| {
            problem.parts.into_iter().enumerate().map(move |(i, part)| {
                format!("{} {}", part_number(n, i), part.key.replace('-', " "))
            })
        };
    let headings: Vec<_> =
        problems(*seeds.start()).into_iter().enumerate().flat_map(heading).collect();
    let answers = |seed| problems(seed).into_iter().flat_map(|problem| problem.parts).collect();
    let rows: Vec<(u32, Vec<Part>)> = seeds.clone().map(|seed| (seed, answers(seed))).collect();
    let mut csv: Vec<Vec<Cell>> =
        vec![["Seed".into()].into_iter().chain(headings.iter().cloned().map(Cell::from)).collect()];
    for (seed, parts) in &rows {
        // As text, because a student number has more digits than an `f32`.
        csv.push(
            [seed.to_string().into()]
                .into_iter()
                .chain(parts.iter().map(|part| (part.answer as f32).into()))
                .collect(),
        );
    }
    let title = format!("Chalknet key: seeds {} to {}", seeds.start(), seeds.end());
    html! {
        <>
            <div class="toolbar"><p class="hint">{"A row for each seed. For more of them, raise “Students”."}</p>{print_button()}</div>
            <div class="card class-key">
                <div class="card-head"><h2>{title.clone()}</h2><SaveCsv title={title.clone()} rows={move |()| csv.clone()} /></div>
                <div class="scroll" tabindex="0" role="group" aria-label={title}>
                    <table class="data">
                        <thead><tr><th scope="col">{"Seed"}</th>for heading in headings { <th scope="col" class="number">{heading}</th> }</tr></thead>
                        <tbody>
                            for (seed, parts) in rows {
                                <tr data-testid="key-row" data-seed={seed.to_string()}>
                                    <th scope="row">{seed}</th>
                                    for part in parts { <td class="number" data-part={part.key}>{numbers::fixed(part.answer, 3)}</td> }
                                </tr>
                            }
                        </tbody>
                    </table>
                </div>
            </div>
        </>
    }
}
