//! The exercises for a printer: sheets, worked keys, and one table of a whole class's answers.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use ui::export::Cell;
use ui::numbers;
use ui::widgets::SaveCsv;
use yew::prelude::*;

use super::class::Student;
use super::{Part, part_number, problems};

#[derive(Properties, PartialEq)]
pub struct SheetsProps {
    pub students: Vec<Student>,
    /// With the worked answers in place of room to write.
    pub worked: bool,
}

/// A sheet for each student. They are laid out one at a time, so that a large class freezes nothing.
#[component]
pub fn Sheets(props: &SheetsProps) -> Html {
    let (SheetsProps { students, worked }, redraw) = (props, use_force_update());
    let laid_out = use_memo((students.clone(), *worked), |_| std::cell::Cell::new(1));
    let (ready, all) = (laid_out.get(), students.len());
    use_effect(move || {
        let next = move || {
            laid_out.set(ready + 1);
            redraw.force_update();
        };
        let timer = (ready < all).then(|| Timeout::new(0, next));
        move || drop(timer)
    });
    html! {
        <>
            <div class="toolbar">
                <p class="hint">{"Each student’s sheet starts a new page."}</p>
                if ready < all {
                    <progress aria-label="Laying out the sheets" max={all.to_string()} value={ready.to_string()} />
                } else {
                    {print_button()}
                }
            </div>
            <div class="stack">
                for student in students.iter().take(ready) { <Sheet student={student.clone()} {worked} /> }
            </div>
        </>
    }
}

fn print_button() -> Html {
    html!(<button class="primary" data-testid="print" onclick={|_| drop(window().print())}>{"Print"}</button>)
}

#[derive(Properties, PartialEq)]
struct SheetProps {
    student: Student,
    worked: bool,
}

#[component]
fn Sheet(props: &SheetProps) -> Html {
    let &SheetProps { student: Student { ref name, seed }, worked } = props;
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
                if !worked { <p class="hint">{"Give three decimals."}</p> }
                if !name.is_empty() {
                    <p translate="no">{name}</p>
                } else if !worked {
                    <p class="blank">{"Name"}<strong /></p>
                }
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

/// One table, with a row of answers for each student.
pub fn class_key(students: &[Student]) -> Html {
    let has_names = students.iter().any(|student| !student.name.is_empty());
    let mut headings = vec!["Seed".to_owned()];
    headings.extend(has_names.then(|| "Name".to_owned()));
    for (n, problem) in problems(0).iter().enumerate() {
        let heading = |(i, part): (usize, &Part)| {
            format!("{} {}", part_number(n, i), part.key.replace('-', " "))
        };
        headings.extend(problem.parts.iter().enumerate().map(heading));
    }
    let answers = |seed| problems(seed).into_iter().flat_map(|problem| problem.parts).collect();
    let rows: Vec<(&Student, Vec<Part>)> =
        students.iter().map(|it| (it, answers(it.seed))).collect();
    let mut csv: Vec<Vec<Cell>> = vec![headings.iter().cloned().map(Cell::from).collect()];
    for (student, parts) in &rows {
        // As text, because a student number has more digits than an `f32`.
        let mut cells = vec![student.seed.to_string().into()];
        cells.extend(has_names.then(|| student.name.as_str().into()));
        cells.extend(parts.iter().map(|part| Cell::Number(part.answer as f32)));
        csv.push(cells);
    }
    let title = "Chalknet key";
    html! {
        <>
            <div class="toolbar"><p class="hint">{"A row for each student."}</p>{print_button()}</div>
            <div class="card class-key">
                <div class="card-head"><h2>{title}</h2><SaveCsv {title} rows={move |()| csv.clone()} /></div>
                <div class="scroll" tabindex="0" role="group" aria-label={title}>
                    <table class="data">
                        <thead>
                            <tr>for heading in headings { <th scope="col" class="number">{heading}</th> }</tr>
                        </thead>
                        <tbody>{for rows.iter().map(|(student, parts)| key_row(student, parts, has_names))}</tbody>
                    </table>
                </div>
            </div>
        </>
    }
}

fn key_row(Student { name, seed }: &Student, parts: &[Part], has_names: bool) -> Html {
    html! {
        <tr data-testid="key-row" data-seed={seed.to_string()}>
            <th scope="row" class="number">{seed}</th>
            if has_names { <td translate="no">{name}</td> }
            for part in parts { <td class="number" data-part={part.key}>{numbers::fixed(part.answer, 3)}</td> }
        </tr>
    }
}
