//! The table of students, and the table of what the class got wrong.

use std::collections::BTreeMap;

use marking::gradebook::number;
use marking::{Finding, Kind, Marked, Question, Sheet};
use ui::numbers;
use yew::prelude::*;

pub fn students(
    sheets: &[Sheet],
    questions: &[Question],
    shown: Option<usize>,
    show: &Callback<Option<String>>,
) -> Html {
    let row = |(place, sheet): (usize, &Sheet)| {
        let (student, share) = (sheet.student.clone(), sheet.share(questions));
        let open = (sheet.open() > 0).then(|| format!("{} to mark", sheet.open()));
        let notes: Vec<_> =
            open.into_iter().chain(sheet.has_other_seed.then(|| "another seed".into())).collect();
        html! {
            <tr key={student.clone()} data-testid="mark" data-student={student.clone()} data-value={number(share)}>
                <th scope="row">
                    <button class="quiet small" aria-pressed={(shown == Some(place)).to_string()}
                        onclick={show.reform(move |_| Some(student.clone()))}>{&sheet.student}</button>
                </th>
                <td>{sheet.sender.as_ref().map(|sender| sender.name().to_owned())}</td>
                <td class="number">{number(sheet.points(questions))}</td>
                <td class="number">{numbers::percent(share)}</td>
                <td>{notes.join(", ")}</td>
            </tr>
        }
    };
    table(
        "Students",
        &["Id", "Sent by", "Points", "Share", "Notes"],
        sheets.iter().enumerate().map(row).collect(),
    )
}

/// The question on which the class lost most comes first.
pub fn questions(sheets: &[Sheet], questions: &[Question]) -> Html {
    let summary = |(index, question): (usize, &Question)| {
        let marks = sheets.iter().map(|sheet| &sheet.marks[index]);
        let marks: Vec<&Marked> = marks.filter(|mark| !mark.awaits_lecturer()).collect();
        let earned = marks.iter().fold(0.0, |sum, mark| sum + mark.points(question));
        let share = earned / (question.points * marks.len() as f32);
        let count = |finding| marks.iter().filter(|mark| mark.finding == finding).count();
        let row = html! {
            <tr data-testid="question" data-number={question.number.clone()} data-value={number(share)}>
                <th scope="row">{&question.number}</th>
                <td>{shortened(&question.text)}{commonest_mistake(question, &marks)}</td>
                <td class="number">{numbers::percent(share)}</td>
                <td class="number">{count(Finding::Wrong)}</td>
                <td class="number">{count(Finding::Unanswered)}</td>
            </tr>
        };
        share.is_finite().then_some(((share * 1e4) as u32, index)).zip(Some(row))
    };
    let rows: BTreeMap<_, Html> = questions.iter().enumerate().filter_map(summary).collect();
    table(
        "What the class got wrong",
        &["No.", "Question", "Earned", "Wrong", "Not done"],
        rows.into_values().collect(),
    )
}

fn commonest_mistake(question: &Question, marks: &[&Marked]) -> Option<Html> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for mark in
        marks.iter().filter(|it| it.finding == Finding::Wrong && question.kind != Kind::Goal)
    {
        *counts.entry(mark.answer.trim()).or_default() += 1;
    }
    let (answer, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    Some(html!(<p class="hint">{format!("{count} answered “{}”.", shortened(answer))}</p>))
}

/// A paragraph ends in its question, so the end is what is kept.
fn shortened(text: &str) -> String {
    let start =
        text.char_indices().nth_back(110).and_then(|(at, _)| Some(at + text[at..].find(' ')?));
    start.map_or_else(|| text.into(), |start| format!("…{}", &text[start..]))
}

fn table(title: &'static str, headings: &[&'static str; 5], rows: Html) -> Html {
    let heading = |(at, text): (usize, &&'static str)| {
        let class = (at > 1 && *text != "Notes").then_some("number");
        html!(<th scope="col" {class}>{*text}</th>)
    };
    html! {
        <section class="card stack">
            <h2>{title}</h2>
            <div class="scroll" tabindex="0" role="group" aria-label={title}>
                <table class="data">
                    <thead><tr>{for headings.iter().enumerate().map(heading)}</tr></thead>
                    <tbody>{rows}</tbody>
                </table>
            </div>
        </section>
    }
}
