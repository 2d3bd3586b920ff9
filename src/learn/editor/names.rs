//! What a lesson's links can say, and the names that they can use in the lab on screen.

use std::collections::BTreeSet;

use gloo::timers::callback::Interval;
use ui::course::Lab;
use ui::page::{route, setting};
use yew::prelude::*;

use crate::learn::lab_pane::{PICTURES, attributes};

const REFRESH_MS: u32 = 500;
const LONGEST_VALUE: usize = 12;

const FORMS: [(&str, &str); 9] = [
    ("Set the lab", r#"[Words](#/xor?layers=2&show=train,boundary "experiment")"#),
    ("Your data", r#"[Words](#/xor?data=points.csv&read=Outcome:label "experiment")"#),
    ("A goal", r#"[Words](?accuracy=0.9..&parameters=..13 "goal")"#),
    ("A choice", "- [x] The option. Its feedback."),
    ("A number", r#"[0.693](?within=0.01 "answer")"#),
    ("An exercise", r#"[Words](?name=forward "exercise")"#),
    ("A hint", "> Hint: Words"),
    ("“Show me”", r#"[Show me](#/xor?layers=4&press=train "solution")"#),
    ("Point at a part", r#"[Words](#boundary "point")"#),
];

#[component]
pub fn Names() -> Html {
    html! {
        <div class="editor-help">
            <details class="fold">
                <summary>{"How to write a step"}</summary>
                <dl>for (what, form) in FORMS { <dt>{what}</dt><dd><code>{form}</code></dd> }</dl>
            </details>
            <details class="fold">
                <summary data-testid="lesson-names">{"The names in this lab"}</summary>
                <LiveNames />
            </details>
        </div>
    }
}

/// It reads the page, as a goal does, so the values are those of this moment.
#[component]
fn LiveNames() -> Html {
    let redraw = use_force_update();
    use_memo((), |()| Interval::new(REFRESH_MS, move || redraw.force_update()));
    let Some(lab) = Lab::find(&route::current().page) else {
        return html!(<p class="hint">{"This step has no lab. An “experiment” link gives it one."}</p>);
    };
    let numbers = "[data-testid][data-value]";
    let results =
        attributes(numbers, "data-testid").into_iter().zip(attributes(numbers, "data-value"));
    let settings =
        (lab.keys)().into_iter().map(|key| (key.to_owned(), setting(key).unwrap_or_default()));
    let challenges = lab.challenges.iter().map(|it| format!("challenge={}", it.id));
    let mut parts = attributes("[data-control]", "data-control");
    parts.extend(attributes(&format!("{PICTURES}, .stat > *, .transport .primary"), "data-testid"));
    let mut seen = BTreeSet::new();
    let results = results.filter(|(name, _)| seen.insert(name.clone())).map(pair);
    html! {
        <dl data-testid="goal-names">
            {list("Results, for a goal", results.chain(["status=done".into()]))}
            {list("Challenges, for a goal", challenges)}
            {list("Settings, for a link or a goal", settings.map(pair))}
            {list("Parts, for show=", BTreeSet::from_iter(parts).into_iter())}
        </dl>
    }
}

fn pair((name, value): (String, String)) -> String {
    let end = if value.chars().count() > LONGEST_VALUE { "…" } else { "" };
    format!("{name}={}{end}", value.chars().take(LONGEST_VALUE).collect::<String>())
}

fn list(title: &str, names: impl Iterator<Item = String>) -> Html {
    html!(<><dt>{title}</dt><dd translate="no">{for names.map(|name| html!(<><code>{name}</code>{" "}</>))}</dd></>)
}
