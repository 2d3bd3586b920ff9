//! The test texts that the chosen classifier got wrong, the most confident first.

use embed::sentiment::{Mistake, Report};
use linalg::math;
use ui::export::{self, Cell};
use ui::numbers;
use ui::widgets::SaveCsv;
use yew::prelude::*;

use super::answers::{ClassifiersProps, Tinted};
use super::classify::caption;
use super::tables::headings;
use crate::{LONGEST_REVIEW, ReviewsSettings, Tab};

/// How many characters of each mistake the list shows.
const OPENING: usize = 90;

/// The mistake that is open, and so is the text that the classifiers are asked about.
pub fn opened<'a>(settings: &ReviewsSettings, report: &'a Report) -> Option<&'a Mistake> {
    let mistakes = &report.tested.mistakes;
    mistakes.get(settings.mistake - 1).or(mistakes.last())
}

#[component]
pub fn Mistakes(props: &ClassifiersProps) -> Html {
    let ClassifiersProps { settings, classifiers } = props;
    let Some(report) = classifiers.shown_report() else {
        let wait =
            "This model has not been trained on these texts. Train it on the Classify tab first.";
        return html!(if classifiers.have_loaded() { <p class="empty">{wait}</p> });
    };
    if report.tested.texts() == 0 {
        return caption(&settings.recipe, classifiers, false);
    }
    let Some(open) = opened(settings, report) else {
        return html!(<>{confusion(report)}<p class="empty">{"It made no mistake on the test texts."}</p></>);
    };
    html! {
        <>
            {caption(&settings.recipe, classifiers, false)}
            <div class="mistakes">
                <div class="stack">{confusion(report)}{list(props, report, open)}</div>
                {full_text(props, report, open)}
            </div>
        </>
    }
}

fn list(
    ClassifiersProps { settings, classifiers }: &ClassifiersProps,
    report: &Report,
    open: &Mistake,
) -> Html {
    let item = |(index, mistake): (usize, &Mistake)| {
        html! {
            <li>
                <button data-testid="mistake" data-value={mistake.log_odds.to_string()}
                    aria-pressed={(open == mistake).to_string()}
                    onclick={settings.setter(move |s, _| s.mistake = index + 1)}>
                    <strong>{said(report, mistake)}</strong>
                    <span translate="no">{classifiers.veil.over(opening(&mistake.text))}</span>
                </button>
            </li>
        }
    };
    let mistakes = &report.tested.mistakes;
    let cells =
        |one: &Mistake| [label(report, one).into(), one.log_odds.into(), one.text.as_str().into()];
    let csv = export::table(["Label", "Log-odds", "Text"], mistakes.iter().map(cells));
    html! {
        <div class="card">
            <div class="card-head">
                <h2>{"Its most confident mistakes"}</h2>
                <SaveCsv title="Mistakes" rows={move |()| csv.clone()} />
            </div>
            <ol class="scroll">{for mistakes.iter().enumerate().map(item)}</ol>
        </div>
    }
}

fn full_text(
    ClassifiersProps { settings, classifiers }: &ClassifiersProps,
    report: &Report,
    open: &Mistake,
) -> Html {
    let text: String = open.text.chars().take(LONGEST_REVIEW).collect();
    let edit = settings.setter(move |s, _| (s.tab, s.review) = (Tab::Classify, text.clone()));
    html! {
        <div class="card stack" data-name="open-mistake">
            <div class="card-head">
                <h2>{format!("Labelled {}. {}", label(report, open), said(report, open))}</h2>
                <button class="small" data-testid="edit-mistake" onclick={edit}>{"Edit it"}</button>
            </div>
            if let Some(explanation) = classifiers.shown_explanation() {
                <Tinted explanation={explanation.clone()} veil={classifiers.veil.clone()}
                    label="The text, with each word coloured by its contribution" />
            }
        </div>
    }
}

/// It ends between two words, since half of an obscenity would not be recognised.
fn opening(text: &str) -> &str {
    let Some((end, _)) = text.char_indices().nth(OPENING) else { return text };
    text[..end].rsplit_once(' ').map_or(&text[..end], |(words, _)| words)
}

fn label<'a>(report: &'a Report, mistake: &Mistake) -> &'a str {
    &report.classes[usize::from(mistake.log_odds < 0.0)]
}

fn said(report: &Report, mistake: &Mistake) -> String {
    let sure = math::sigmoid(mistake.log_odds.abs());
    let sure = if sure > 0.999 { "over 99.9%".to_owned() } else { numbers::percent(sure) };
    format!("Said {}, {sure} sure", report.classes[usize::from(mistake.log_odds >= 0.0)])
}

fn confusion(Report { classes, tested, .. }: &Report) -> Html {
    let row = |y: usize| {
        html! {
            <tr>
                <th scope="row">{&classes[y]}</th>
                for (said, count) in tested.confusion[y].into_iter().enumerate() {
                    <td class={classes!("number", (said != y).then_some("wrong"))} data-testid="confusion"
                        data-value={count.to_string()}>{numbers::whole(count)}</td>
                }
            </tr>
        }
    };
    let said = classes.each_ref().map(|class| format!("Said {class}"));
    let cells = |y: usize| {
        let [first, second] = tested.confusion[y].map(|count| Cell::Number(count as f32));
        [classes[y].as_str().into(), first, second]
    };
    let right = numbers::percent(tested.accuracy());
    let rows = export::table(["Label", &said[0], &said[1]], [0, 1].map(cells));
    html! {
        <div class="card">
            <div class="card-head">
                <h2>{format!("{right} right of {} test texts", numbers::whole(tested.texts()))}</h2>
                <SaveCsv title="Confusion matrix" rows={move |()| rows.clone()} />
            </div>
            <table class="data">
                {headings(["Label", &said[0], &said[1]], 1)}
                <tbody>{for (0..2).map(row)}</tbody>
            </table>
        </div>
    }
}
