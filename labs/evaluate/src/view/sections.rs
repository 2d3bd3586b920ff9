//! The analogies by section, and examples of what went wrong.

use std::rc::Rc;

use runtime::Artefact;
use ui::export::{self, Cell};
use ui::numbers;
use ui::plots::Ink;
use ui::widgets::{Reveal, SaveCsv};
use yew::prelude::*;

use super::scoreboard::score_text;
use super::{Results, Settings, explore};
use crate::{Outcome, Section, WrongAnswer};

const MOST_SECTIONS: usize = 40;

/// The sets that have been scored, with their sections.
fn columns<'a>(results: &'a Results, test: &str) -> Vec<(&'a Artefact, &'a [Section])> {
    let sections = |set: &Artefact| match results.outcome(&set.id, test)? {
        Outcome::Analogies(sections) => Some(&sections[..]),
        Outcome::Pairs(..) => None,
    };
    results.sets.iter().filter_map(|set| Some((&set.artefact, sections(&set.artefact)?))).collect()
}

pub(super) fn show(
    settings: &Settings,
    results: &Rc<Results>,
    set: &Artefact,
    test: &str,
    own: &[Section],
) -> Html {
    let columns = columns(results, test);
    let rows = {
        let (results, test) = (results.clone(), test.to_owned());
        move |()| as_rows(&results, &test)
    };
    let row = |(index, section): (usize, &Section)| {
        html! {
            <tr>
                <th scope="row">{&section.name}</th>
                for (column, sections) in &columns {
                    <td>{cell(settings, results, column, index, &sections[index])}</td>
                }
            </tr>
        }
    };
    let open = settings.section.and_then(|index| own.get(index));
    let too_many =
        format!("The first {MOST_SECTIONS} of {} sections. The CSV file has them all.", own.len());
    html! {
        <>
            <Reveal of={format!("{:?} {}", settings.section, settings.section.map_or("", |_| &set.id))}>
                {open.map(|section| mistakes(settings, set, section))}
            </Reveal>
            <section class="card evaluate-sections" data-name="sections">
                <div class="card-head">
                    <h2>{"Analogies by section"}<span class="hint">{" Press one to see its mistakes."}</span></h2>
                    <SaveCsv title="Analogies by section" {rows} />
                </div>
                <div class="scroll">
                    <table class="data">
                        <thead><tr>
                            <th scope="col">{"Section"}</th>
                            for (set, _) in &columns { <th scope="col">{&set.name}</th> }
                        </tr></thead>
                        <tbody>{for own.iter().enumerate().take(MOST_SECTIONS).map(row)}</tbody>
                    </table>
                </div>
                if own.len() > MOST_SECTIONS { <p class="hint">{too_many}</p> }
            </section>
        </>
    }
}

fn cell(
    settings: &Settings,
    results: &Results,
    set: &Artefact,
    index: usize,
    Section { name, tally, .. }: &Section,
) -> Html {
    let (accuracy, id, downloaded) = (tally.accuracy(), set.id.clone(), results.downloaded());
    let is_chosen = results.chosen(settings).is_some_and(|(open, _)| open.id == id);
    let onclick = settings.setter(move |s, _| {
        (s.vectors, s.section, s.scored) = (id.clone(), Some(index), downloaded.clone())
    });
    let text =
        accuracy.map_or("–".into(), |share| format!("{}%", numbers::fixed(100.0 * share, 0)));
    html! {
        <button data-testid="section" data-vectors={set.id.clone()} data-name={name.clone()} {onclick}
            data-value={accuracy.map(|share| share.to_string())} data-coverage={tally.coverage().to_string()}
            aria-pressed={(is_chosen && settings.section == Some(index)).to_string()}
            style={format!("background:{}", Ink::POSITIVE.tint(0.7 * accuracy.unwrap_or(0.0)))}>
            {score_text(text, tally.coverage())}
        </button>
    }
}

fn mistakes(
    settings: &Settings,
    set: &Artefact,
    Section { name, tally, mistakes }: &Section,
) -> Html {
    let example = |WrongAnswer { question: [a, b, c, d], guess, .. }: &WrongAnswer| {
        let question = format!("{c} − {a} + {b}");
        // The `words` lab can follow the test's rules, but it does not know which words are shared.
        let href = explore(settings, set, &format!("{c} - {a} + {b} = {d}")) + "&as-test=on";
        html! {
            <li data-testid="mistake" data-word={guess.clone()}>
                if settings.shared {
                    <span translate="no">{question}</span>
                } else {
                    <a {href} translate="no">{question}</a>
                }
                {" gave "}<strong translate="no">{guess}</strong>{", not "}<span translate="no">{d}</span>
            </li>
        }
    };
    let [right, asked, listed] =
        [tally.right, tally.asked, tally.listed].map(|count| numbers::whole(count as usize));
    let counts =
        format!(" {right} of {asked} are right. The section has {listed} questions in all.");
    let shown = || mistakes.iter().filter(|wrong| !(settings.classroom && wrong.is_obscene));
    let cells = |WrongAnswer { question: [a, b, c, d], guess, .. }: &WrongAnswer| {
        [a, b, c, d, guess].map(|word| word.as_str().into())
    };
    let rows = export::table(["a", "b", "c", "Wanted", "Given"], shown().map(cells));
    html! {
        <section class="card stack" data-name="mistakes">
            <div class="card-head">
                <h2>{format!("{} on {name}", set.name)}<span class="hint">{counts}</span></h2>
                <SaveCsv title={format!("Mistakes on {name}")} rows={move |()| rows.clone()} />
            </div>
            <ul class="columns evaluate-mistakes">{for shown().map(example)}</ul>
        </section>
    }
}

fn as_rows(results: &Results, test: &str) -> Vec<Vec<Cell>> {
    let mut rows =
        vec![["Vectors", "Section", "Right", "Asked", "Listed"].map(Cell::from).to_vec()];
    for (set, sections) in columns(results, test) {
        rows.extend(sections.iter().map(|Section { name, tally, .. }| {
            let counts =
                [tally.right, tally.asked, tally.listed].map(|count| Cell::Number(count as f32));
            [set.name.as_str().into(), name.as_str().into()].into_iter().chain(counts).collect()
        }));
    }
    rows
}
