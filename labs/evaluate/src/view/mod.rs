//! The `evaluate` lab: a table of scores, and the details of the score that is open.

mod challenges;
mod controls;
mod pairs;
mod results;
mod reviews;
mod scoreboard;
mod sections;

use std::rc::Rc;

use challenges::CHALLENGES;
use controls::Controls;
use results::{Results, use_results};
use runtime::link::escape;
use runtime::{Artefact, Kind};
use scoreboard::Scoreboard;
use ui::numbers;
use ui::page::{Linked, route, use_notice, use_settings};
use ui::store::{use_artefacts, use_has_data};
use ui::widgets::Reveal;
use yew::prelude::*;

use crate::{BENCHMARKS, EvaluateSettings, Outcome};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "evaluate",
    part: ui::course::Part::Predictions,
    title: "Judging word vectors",
    question: "How do you tell good word vectors from bad ones?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<EvaluateSettings>,
    view: || html!(<View />),
};

type Settings = Linked<EvaluateSettings>;

#[component]
pub fn View() -> Html {
    let settings = use_settings::<EvaluateSettings>();
    let results = use_results(&settings);
    challenges::use_challenges(&settings, &results);
    challenges::use_score_to_predict(&settings);
    let unknown_names = use_unknown_names(&settings, &results);
    use_notice(unknown_names);
    html! {
        <div class="bench evaluate">
            <div class="stage">
                if !results.sets.is_empty() {
                    <Scoreboard settings={settings.clone()} results={results.clone()} />
                    <Reveal of={format!("{} {}", settings.vectors, settings.test)}>
                        {detail(&settings, &results)}
                    </Reveal>
                } else if results.is_listed {
                    <div class="empty">{"There are no vectors to test. Choose some, train some, or load a file."}</div>
                }
            </div>
            <Controls {settings} {results} />
        </div>
    }
}

/// Says so if the link asks for a set or a test that is not here, since another one is opened.
#[hook]
fn use_unknown_names(settings: &Settings, results: &Results) -> Option<String> {
    let sets = use_artefacts(Kind::Vectors);
    // A shipped set may still be baking.
    let names_shipped = !settings.vectors.is_empty() && !Artefact::is_own(&settings.vectors);
    let is_shipped = use_has_data(if names_shipped { &settings.vectors } else { BENCHMARKS });
    let (set, (test, test_name)) = results.chosen(settings).filter(|_| results.is_listed)?;
    let is_known = settings.vectors.is_empty() || sets.iter().any(|set| set.id == settings.vectors);
    if !is_known && is_shipped.is_some() {
        let cause = match Artefact::is_own(&settings.vectors) {
            true => "This link’s vectors are not in this browser".into(),
            false => format!("This site has no vectors named “{}”", settings.vectors),
        };
        return Some(format!("{cause}, so “{}” is open instead.", set.name));
    }
    let is_swapped = *test != settings.test && settings.test != EvaluateSettings::default().test;
    is_swapped.then(|| format!("This link’s test is not here, so {test_name} is open instead."))
}

fn detail(settings: &Settings, results: &Rc<Results>) -> Html {
    let Some((set, (test, test_name))) = results.chosen(settings) else { return Html::default() };
    let empty = |text: String| html!(<div class="empty" data-testid="no-details">{text}</div>);
    match results.outcome(&set.id, test) {
        Some(Outcome::Pairs(_, pairs)) if pairs.is_empty() => {
            empty(match limiting_set(settings, results) {
                Some(cause) => {
                    format!("No pair of {test_name} has both its words in every set. {cause}")
                }
                None => format!("No pair of {test_name} has both its words in “{}”.", set.name),
            })
        }
        Some(Outcome::Pairs(_, pairs)) => pairs::show(settings, set, test_name, pairs),
        Some(Outcome::Analogies(own)) => sections::show(settings, results, set, test, own),
        None => empty(format!("The details will appear here once “{}” is scored.", set.name)),
    }
}

/// When only shared words are used, this names the set that lacks most of the open test.
fn limiting_set(settings: &Settings, results: &Results) -> Option<String> {
    let (_, (test, test_name)) = results.chosen(settings).filter(|_| settings.shared)?;
    let (set, coverage) = results.lowest_coverage(test)?;
    Some(format!(
        "“{}” covers the least of {test_name}: {}%. You can leave it out under “Which sets”.",
        set.name,
        numbers::fixed(100.0 * coverage, 0),
    ))
}

/// A link to a search in the `words` lab.
fn explore(settings: &Settings, set: &Artefact, query: &str) -> String {
    let classroom = if settings.classroom { "" } else { "&classroom=off" };
    route::href("words", &format!("vectors={}&q={}{classroom}", escape(&set.id), escape(query)))
}
