//! Exercises to work by hand, with numbers from the link's seed: to check on screen, or to print.

mod answer;
mod class;
mod counts;
mod in_lesson;
mod network;
mod paper;
mod practice;

use class::{Class, MAX_STUDENTS};
pub use in_lesson::{in_lesson, with_answers};
use runtime::link::{Keys, Settings};
use strum::{EnumMessage, IntoStaticStr, VariantArray};
use ui::page::{Linked, use_settings};
use ui::store::use_kept;
use ui::widgets::{Fold, Formula, NumberField, Seed, Tabs, TextArea};
use yew::prelude::*;

/// The seed of a student who has never chosen one.
pub const FIRST_SEED: u32 = 1;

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
    /// Without one, practice goes on with the student's last seed.
    seed: Option<u32>,
    /// How many seeds to print, from `seed` on.
    students: u32,
    /// A pasted class list. It takes the place of `seed` and `students`.
    list: String,
}

impl Default for ExerciseSettings {
    fn default() -> Self {
        Self { tab: Tab::Practice, seed: None, students: 1, list: String::new() }
    }
}

impl Settings for ExerciseSettings {
    fn keys(&mut self, keys: &mut Keys) {
        keys.choice("tab", &mut self.tab);
        keys.optional("seed", &mut self.seed, 0..=u32::MAX);
        keys.number("students", &mut self.students, 1..=MAX_STUDENTS);
        keys.custom("list", &mut self.list, class::check_list, String::clone);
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
    let (tab, last_seed) = (settings.tab, use_kept("exercises/seed", || FIRST_SEED));
    let seed = settings.seed.unwrap_or(if tab == Tab::Practice { *last_seed } else { FIRST_SEED });
    use_effect_with((tab == Tab::Practice).then_some(settings.seed), {
        let settings = settings.clone();
        move |practised| match *practised {
            Some(Some(seed)) if seed != *last_seed => last_seed.set(seed),
            // So that a copied link has the seed that is on the screen.
            Some(None) if seed != FIRST_SEED => settings.replace(|s| s.seed = Some(seed)),
            _ => {}
        }
    });
    let class = match settings.list.trim() {
        "" => Class::consecutive(seed, settings.students),
        list => Class::from_list(list),
    };
    // Students are not offered the keys. A lecturer reaches them by a link.
    let among =
        if matches!(tab, Tab::Key | Tab::Class) { Tab::VARIANTS } else { &Tab::VARIANTS[..2] };
    let (students, worked) = (class.students.clone(), tab == Tab::Key);
    html! {
        <div class="exercises">
            {introduction(&settings, seed)}
            <Tabs<Tab> value={tab} {among} onchange={settings.setter(|s, tab| s.tab = tab)}>
                if tab != Tab::Practice { {class_list(&settings, &class)} }
                {match tab {
                    Tab::Practice => html!(<practice::Practice key={seed} {seed} />),
                    Tab::Sheet | Tab::Key => html!(<paper::Sheets {students} {worked} />),
                    Tab::Class => paper::class_key(&students),
                }}
            </Tabs<Tab>>
        </div>
    }
}

fn introduction(settings: &Linked<ExerciseSettings>, seed: u32) -> Html {
    let is_practice = settings.tab == Tab::Practice;
    html! {
        <div class="introduction">
            <div>
                <h1>{"Work it by hand"}</h1>
                <p>
                    {"Five exercises for a pencil and a calculator. Each seed gives other numbers. Use your \
                      student number as the seed."}
                </p>
            </div>
            if is_practice || settings.list.trim().is_empty() {
                <div class="row">
                    <Seed value={seed} onchange={settings.setter(|s, seed| s.seed = Some(seed))} />
                    if !is_practice {
                        <NumberField<u32> name="students" label="Students" range={1..=MAX_STUDENTS}
                            value={settings.students} help="How many seeds to print, counting up from the seed."
                            onchange={settings.setter(|s, count| s.students = count)} />
                    }
                </div>
            }
        </div>
    }
}

fn class_list(settings: &Linked<ExerciseSettings>, class: &Class) -> Html {
    html! {
        <Fold name="class-list" label="Paste a class list" open={!settings.list.is_empty()}>
            <TextArea name="list" label="A student a line" value={settings.list.clone()}
                hint="A student number is that student’s seed. A list of names alone gets a seed from each name."
                oninput={settings.slider(|s, list| s.list = list)} />
            for warning in &class.warnings {
                <p class="callout caution" data-testid="list-warning">{warning}</p>
            }
        </Fold>
    }
}
