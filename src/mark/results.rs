//! The class's marks, with the lecturer's own points in them, and the files to save.

use std::collections::BTreeMap;

use marking::gradebook::Gradebook;
use marking::{Marked, Question, Sheet};
use runtime::Fingerprint;
use ui::export::{self, Cell};
use ui::store::use_kept;
use ui::widgets::Icon;
use yew::prelude::*;

use super::class::{Work, use_class};
use super::student_work::StudentWork;
use super::tables;

#[derive(Properties, PartialEq)]
pub struct ResultsProps {
    pub work: Work,
}

/// The lecturer's points belong to one answer, so a new hand-in with another answer is marked afresh.
fn given_key(student: &str, question: &Question, mark: &Marked) -> String {
    let answer = Fingerprint::default().then(mark.answer.as_bytes()).id();
    format!("{}/{}/{answer}", marking::student::key(student), question.number)
}

#[component]
pub fn Results(ResultsProps { work }: &ResultsProps) -> Html {
    let (lesson, questions) = (&work.marker.open.lesson, &work.marker.questions);
    let (class, shown) = (use_class(work), use_state(|| None::<String>));
    let given = use_kept(&format!("mark/{}", lesson.title), BTreeMap::<String, f32>::new);
    let mut sheets = class.sheets;
    for sheet in sheets.iter_mut().filter(|_| !given.is_empty()) {
        for (mark, question) in sheet.marks.iter_mut().zip(questions) {
            mark.given = given.get(&given_key(&sheet.student, question, mark)).copied();
        }
    }
    let show = Callback::from({
        let shown = shown.setter();
        move |student| shown.set(student)
    });
    let place = sheets.iter().position(|sheet| shown.as_ref() == Some(&sheet.student));
    let (before, after) = sheets.split_at(place.map_or(0, |place| place + 1));
    let mut others = after.iter().chain(before).filter(|it| shown.as_ref() != Some(&it.student));
    let next = others.find(|sheet| sheet.open() > 0).map(|sheet| sheet.student.clone());
    let student_work = place.map(|place| {
        let (sheet, marker) = (sheets[place].clone(), work.marker.clone());
        let student = sheet.student.clone();
        let key = |(mark, question)| given_key(&student, question, mark);
        let keys: Vec<_> = sheet.marks.iter().zip(questions).map(key).collect();
        let ongive = Callback::from(move |(index, points): (usize, Option<f32>)| {
            given.update(|given| match points {
                Some(points) => _ = given.insert(keys[index].clone(), points),
                None => _ = given.remove(&keys[index]),
            });
        });
        html!(<StudentWork key={student} {marker} {sheet} next={next.clone()} {ongive} onshow={&show} />)
    });
    let open: usize = sheets.iter().map(Sheet::open).sum();
    let book = Gradebook { title: &lesson.title, questions, sheets: &sheets };
    html! {
        <>
            <div class="row">
                if let Some(stop) = class.stop {
                    <button data-testid="stop-marking" onclick={stop.reform(|_| ())}>{"Stop"}</button>
                    <p class="hint">{"Keep this tab in front. A browser slows down a tab that is hidden."}</p>
                }
                if class.is_done && !sheets.is_empty() { {save_buttons(&book)} }
            </div>
            if open > 0 {
                <p class="callout" data-testid="left-to-mark" data-value={open.to_string()}>
                    {format!("Answers that are left for you to mark: {open}. Until then they count as 0. ")}
                    if place.is_none() {
                        <button class="small" data-testid="next-to-mark" onclick={show.reform(move |_| next.clone())}>
                            {"Mark them"}
                        </button>
                    }
                </p>
            }
            <div class="columns marks">
                {tables::students(&sheets, questions, place, &show)}
                <div class="stack">{student_work}{tables::questions(&sheets, questions)}</div>
            </div>
        </>
    }
}

fn save_buttons(book: &Gradebook) -> Html {
    let button = |id: &'static str, label: &str, name: &str, rows: Vec<Vec<String>>| {
        let title: String = book.title.chars().take(40).collect();
        let name = export::file_name(&format!("{title} {name}"), "csv");
        let onclick = move |_| {
            let cells =
                |row: &Vec<String>| row.iter().map(|text| Cell::from(text.as_str())).collect();
            export::save(
                &name,
                export::csv(&rows.iter().map(cells).collect::<Vec<_>>()).as_bytes(),
            );
        };
        html!(<button data-testid={id} {onclick}>{Icon::Save}{label}</button>)
    };
    html! {
        <>
            {button("save-marks", "Save all the marks", "marks", book.full())}
            {button("save-canvas", "Save for Canvas", "canvas", book.canvas())}
            {button("save-moodle", "Save for Moodle", "moodle", book.moodle())}
        </>
    }
}
