//! Exercises to work by hand, with numbers from the link's seed: to check on screen, or to print.

mod answer;
mod counts;
mod network;
mod paper;
mod practice;

use runtime::link::{Keys, Settings};
use strum::{EnumMessage, IntoStaticStr, VariantArray};
use ui::page::use_settings;
use ui::widgets::{Formula, NumberField, Seed, Tabs};
use yew::prelude::*;

const MAX_STUDENTS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Tab {
    #[strum(message = "Practise")]
    Practice,
    #[strum(message = "Sheets to print")]
    Sheet,
    #[strum(message = "Worked key")]
    Key,
    #[strum(message = "Key for a class")]
    Class,
}

#[derive(Clone, PartialEq)]
struct ExerciseSettings {
    tab: Tab,
    seed: u32,
    /// How many seeds to print, from `seed` on.
    students: u32,
}

impl Default for ExerciseSettings {
    fn default() -> Self {
        Self { tab: Tab::Practice, seed: 1, students: 1 }
    }
}

impl Settings for ExerciseSettings {
    fn keys(&mut self, keys: &mut Keys) {
        keys.choice("tab", &mut self.tab);
        keys.number("seed", &mut self.seed, 0..=u32::MAX);
        keys.number("students", &mut self.students, 1..=MAX_STUDENTS);
    }
}

#[derive(Clone, PartialEq)]
struct Problem {
    title: &'static str,
    /// The lab that teaches it.
    lab: &'static str,
    question: Html,
    /// A table or a diagram, to go beside the question.
    given: Html,
    parts: Vec<Part>,
    /// The lines of the worked answer, in TeX, each with a `&` to align at.
    steps: Vec<String>,
}

/// One number to find.
#[derive(Clone, PartialEq)]
struct Part {
    key: &'static str,
    label: String,
    answer: f64,
}

impl Part {
    fn new(key: &'static str, label: impl Into<String>, answer: f64) -> Self {
        Self { key, label: label.into(), answer }
    }
}

fn problems(seed: u32) -> Vec<Problem> {
    network::problems(seed).into_iter().chain(counts::problems(seed)).collect()
}

impl Problem {
    fn worked(&self) -> Html {
        html!(<Formula tex={format!(r"\begin{{aligned}}{}\end{{aligned}}", self.steps.join(r"\\"))} />)
    }
}

/// `1a`, from indices.
fn part_number(problem: usize, part: usize) -> String {
    format!("{}{}", problem + 1, char::from(b'a' + part as u8))
}

/// For TeX: up to four decimals, one more than an answer needs.
fn decimal(value: f64) -> String {
    ((value * 1e4).round() / 1e4 + 0.0).to_string()
}

#[component]
pub fn Exercises() -> Html {
    let settings = use_settings::<ExerciseSettings>();
    let ExerciseSettings { tab, seed, students } = *settings;
    let seeds = seed..=seed.saturating_add(students - 1);
    html! {
        <div class="exercises">
            <div class="introduction">
                <div>
                    <h1>{"Work it by hand"}</h1>
                    <p>{"Five exercises for a pencil and a calculator. Each seed, such as a student number, has its own numbers."}</p>
                </div>
                <div class="row">
                    <Seed value={seed} onchange={settings.setter(|s, seed| s.seed = seed)} />
                    if tab != Tab::Practice {
                        <NumberField<u32> name="students" label="Students" range={1..=MAX_STUDENTS} value={students} onchange={settings.setter(|s, count| s.students = count)} />
                    }
                </div>
            </div>
            <Tabs<Tab> value={tab} onchange={settings.setter(|s, tab| s.tab = tab)}>
                {match tab {
                    Tab::Practice => html!(<practice::Practice key={seed} {seed} />),
                    Tab::Sheet | Tab::Key => html!(<paper::Pile key={format!("{tab:?} {seeds:?}")} seeds={seeds.clone()} worked={tab == Tab::Key} />),
                    Tab::Class => paper::class_key(seeds),
                }}
            </Tabs<Tab>>
        </div>
    }
}
