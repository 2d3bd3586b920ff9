//! A review to type, and each model's answer, with every word coloured by its contribution.

use runtime::Choice;
use text::classify::{Explanation, Piece};
use ui::numbers;
use ui::plots::Ink;
use ui::widgets::{Control, TextArea, Veil};
use yew::prelude::*;

use super::Settings;
use super::classifiers::Classifiers;
use crate::{Model, REVIEWS};

/// A longer text, in bytes, is shown for the chosen model only.
const SHORT_TEXT: usize = 400;

const PRESETS: [(&str, &str); 5] = [
    ("Negation", "You will not be disappointed."),
    ("Not good", "The film is not good."),
    ("Sarcasm", "Oh, wonderful. Another brilliant sequel. Just what the world needed."),
    ("A twist", "I expected an awful, boring mess. I was wrong."),
    ("No known word", "Zzyzx qwertz."),
];

#[derive(Properties, PartialEq)]
pub struct ClassifiersProps {
    pub settings: Settings,
    pub classifiers: Classifiers,
}

#[component]
pub fn Answers(ClassifiersProps { settings, classifiers }: &ClassifiersProps) -> Html {
    let is_own = settings.recipe.data != REVIEWS;
    let preset = |(label, text): (&'static str, &'static str)| {
        html! {
            <button class="chip" data-testid="preset" aria-pressed={(settings.review == text).to_string()}
                onclick={settings.setter(move |s, _| s.review = text.into())}>{label}</button>
        }
    };
    html! {
        <div class="card stack verdicts">
            <TextArea name="review" label={if is_own { "Type a text" } else { "Type a review" }} rows=2
                help="The classifiers answer as you type."
                value={settings.review.clone()} oninput={settings.slider(|s, review| s.review = review)} />
            if !is_own {
                <Control name="preset">
                    <div class="chips" role="group" aria-label="Hard cases">{for PRESETS.map(preset)}</div>
                </Control>
            }
            <div data-name="answers">
                if classifiers.saved.is_some() { {row(settings, classifiers, None)} }
                {for Model::ALL.map(|model| row(settings, classifiers, Some(model)))}
            </div>
            {footnote(classifiers)}
        </div>
    }
}

/// `model` is `None` for the saved classifier.
fn row(settings: &Settings, classifiers: &Classifiers, model: Option<Model>) -> Html {
    let (is_chosen, text) = (model == classifiers.chosen, classifiers.text());
    let (key, label) = model.map_or(("saved", "Saved classifier"), |it| (it.key(), it.label()));
    let (report, explanation) = match model {
        Some(model) => (classifiers.report(model), classifiers.explanation(model)),
        None => (classifiers.shown_report(), classifiers.shown_explanation()),
    };
    let explanation = explanation.filter(|_| !text.trim().is_empty());
    let p = explanation.map(Explanation::probability);
    let said = match (report, p) {
        (Some(report), Some(p)) => format!("{} {}", numbers::percent(p), report.classes[1]),
        (None, _) if classifiers.have_loaded() => "Not trained yet".to_owned(),
        _ => String::new(),
    };
    let choose = settings.setter(move |s, _| model.into_iter().for_each(|it| s.choose_model(it)));
    let value = p.map(|p| p.to_string());
    html! {
        <div class="verdict" data-testid="verdict" data-model={key} data-value={value.clone()}>
            <button class="quiet small" aria-pressed={is_chosen.to_string()} onclick={choose}>{label}</button>
            <span class="verdict-meter" aria-hidden="true">
                if let Some(p) = p { <span style={meter(p)} /> }
            </span>
            <strong data-testid={is_chosen.then_some("prediction")} data-value={value}>{said}</strong>
            if let Some(explanation) = explanation.filter(|_| is_chosen || text.len() <= SHORT_TEXT) {
                <Tinted explanation={explanation.clone()} label={format!("The words, for: {label}")} />
            }
        </div>
    }
}

/// A bar from the middle, which is 50%, to `p`.
fn meter(p: f32) -> String {
    let (left, width) = (100.0 * p.min(0.5), 100.0 * (p - 0.5).abs());
    format!("left:{left:.1}%;width:{width:.1}%;background:{}", Ink::by_sign(p - 0.5).css())
}

fn footnote(classifiers: &Classifiers) -> Html {
    let Some((report, explanation)) =
        classifiers.shown_report().zip(classifiers.shown_explanation())
    else {
        return Html::default();
    };
    let [negative, positive] = &report.classes;
    if classifiers.text().trim().is_empty() {
        return html!(<p class="hint">{"Type something, and each classifier will answer."}</p>);
    }
    if !explanation.knows_a_word() {
        return html! {
            <p class="callout caution" data-testid="notice" role="status">
                {"This classifier knows none of these words, so its answer comes from \
                  its bias alone. It says nothing about the text."}
            </p>
        };
    }
    let [baseline, words, total] =
        [explanation.baseline, explanation.log_odds - explanation.baseline, explanation.log_odds]
            .map(|value| numbers::fixed(value, 2));
    html! {
        <p class="hint">
            <span class="word for" style={tint(1.0)}>{format!("towards {positive}")}</span>{" "}
            <span class="word against" style={tint(-1.0)}>{format!("towards {negative}")}</span>{" "}
            <span class="unknown">{"unknown"}</span><br />
            {format!("Score: {baseline} from the bias and {words} from the words make {total}.")}
        </p>
    }
}

fn tint(strength: f32) -> String {
    format!("background:{}", Ink::by_sign(strength).tint(strength.abs()))
}

#[derive(Properties, PartialEq)]
pub struct TintedProps {
    pub explanation: Explanation,
    pub label: AttrValue,
    #[prop_or_default]
    pub veil: Veil,
}

/// The strongest word gets the full tint. Strong words are also underlined: solid for the positive
/// class, wavy for the negative.
#[component]
pub fn Tinted(TintedProps { explanation, label, veil }: &TintedProps) -> Html {
    let strongest =
        explanation.contributions().fold(f32::MIN_POSITIVE, |most, c| c.abs().max(most));
    let piece = |piece: &Piece| match piece {
        Piece::Between(text) => html!({ text }),
        Piece::Unknown(word) => {
            html!(<span class="unknown" title="Not in the vocabulary">{veil.over(word)}</span>)
        }
        Piece::Known { word, contribution } => {
            let strength = contribution / strongest;
            let side = if strength > 0.0 { "for" } else { "against" };
            html! {
                <span class={classes!("word", (strength.abs() > 0.3).then_some(side))} style={tint(strength)}
                    title={numbers::short(*contribution)} data-testid="word" data-value={contribution.to_string()}>
                    {veil.over(word)}
                </span>
            }
        }
    };
    html! {
        <div class="tinted scroll" tabindex="0" role="group" aria-label={label} translate="no">
            {for explanation.pieces.iter().map(piece)}
        </div>
    }
}
