//! A review to type, and each model's verdict on it with every word tinted by its contribution.

use runtime::Choice;
use text::classify::{Piece, Verdict};
use ui::numbers;
use ui::plots::Ink;
use ui::widgets::{Control, TextArea, Veil};
use yew::prelude::*;

use super::Settings;
use super::jury::Jury;
use crate::{Model, REVIEWS, ReviewsSettings};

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
pub struct JuryProps {
    pub settings: Settings,
    pub jury: Jury,
}

#[component]
pub fn Verdicts(JuryProps { settings, jury }: &JuryProps) -> Html {
    let is_own = settings.recipe.data != REVIEWS;
    let preset = |(label, text): (&'static str, &'static str)| {
        let onclick = settings.setter(move |s: &mut ReviewsSettings, _| s.review = text.into());
        html!(<button class="chip" data-testid="preset" aria-pressed={(settings.review == text).to_string()} {onclick}>{label}</button>)
    };
    html! {
        <div class="card stack verdicts">
            <TextArea name="review" label={if is_own { "Type a text" } else { "Type a review" }} rows=2
                value={settings.review.clone()} oninput={settings.slider(|s, review| s.review = review)} />
            if !is_own {
                <Control name="preset">
                    <div class="chips" role="group" aria-label="Hard cases">{for PRESETS.map(preset)}</div>
                </Control>
            }
            <div>{for Model::ALL.map(|model| row(settings, jury, model))}</div>
            {footnote(jury, settings.recipe.model)}
        </div>
    }
}

fn row(settings: &Settings, jury: &Jury, model: Model) -> Html {
    let is_chosen = model == settings.recipe.model;
    let verdict = jury.verdict(model).filter(|_| !jury.judged().trim().is_empty());
    let p = verdict.map(Verdict::probability);
    let said = match (jury.report(model), p) {
        (Some(report), Some(p)) => format!("{} {}", numbers::percent(p), report.classes[1]),
        (None, _) if jury.is_seated() => "Not trained yet".to_owned(),
        _ => String::new(),
    };
    let choose = settings.setter(move |s: &mut ReviewsSettings, _| s.recipe.model = model);
    let value = p.map(|p| p.to_string());
    html! {
        <div class="verdict" data-testid="verdict" data-model={model.key()} data-value={value.clone()}>
            <button class="quiet small" aria-pressed={is_chosen.to_string()} onclick={choose}>{model.label()}</button>
            <span class="verdict-meter" aria-hidden="true">
                if let Some(p) = p { <span style={meter(p)} /> }
            </span>
            <strong data-testid={is_chosen.then_some("prediction")} data-value={value}>{said}</strong>
            if let Some(verdict) = verdict.filter(|_| is_chosen || jury.judged().len() <= SHORT_TEXT) {
                <Tinted verdict={verdict.clone()} label={format!("The words, as weighed by: {}", model.label())} />
            }
        </div>
    }
}

/// A bar from the middle, which is even odds, to `p`.
fn meter(p: f32) -> String {
    let (left, width) = (100.0 * p.min(0.5), 100.0 * (p - 0.5).abs());
    format!("left:{left:.1}%;width:{width:.1}%;background:{}", Ink::by_sign(p - 0.5).css())
}

fn footnote(jury: &Jury, model: Model) -> Html {
    let (Some(report), Some(verdict)) = (jury.report(model), jury.verdict(model)) else {
        return Html::default();
    };
    let [negative, positive] = &report.classes;
    if jury.judged().trim().is_empty() {
        return html!(<p class="hint">{"Type something, and each classifier will judge it."}</p>);
    }
    if !verdict.knows_a_word() {
        return html! {
            <p class="callout caution" data-testid="notice" role="status">
                {"This classifier knows none of these words, so it has nothing to go on. What it \
                  says comes from its bias alone, and is no judgement of the text."}
            </p>
        };
    }
    let [baseline, words, total] =
        [verdict.baseline, verdict.log_odds - verdict.baseline, verdict.log_odds]
            .map(|value| numbers::fixed(value, 2));
    html! {
        <p class="hint">
            <span class="word for" style={tint(1.0)}>{format!("towards {positive}")}</span>{" "}
            <span class="word against" style={tint(-1.0)}>{format!("towards {negative}")}</span>{" "}
            <span class="unknown">{"unknown"}</span><br />
            {format!("Log-odds: {baseline} from the bias and {words} from the words make {total}.")}
        </p>
    }
}

fn tint(strength: f32) -> String {
    format!("background:{}", Ink::by_sign(strength).tint(strength.abs()))
}

#[derive(Properties, PartialEq)]
pub struct TintedProps {
    pub verdict: Verdict,
    pub label: AttrValue,
    #[prop_or_default]
    pub veil: Veil,
}

/// The strongest word gets the full tint. Strong words are also underlined: solid for the positive
/// class, wavy for the negative.
#[component]
pub fn Tinted(TintedProps { verdict, label, veil }: &TintedProps) -> Html {
    let strongest = verdict.contributions().fold(f32::MIN_POSITIVE, |most, c| c.abs().max(most));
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
                    title={numbers::short(*contribution)} data-testid="word" data-value={contribution.to_string()}>{veil.over(word)}</span>
            }
        }
    };
    html!(<div class="tinted scroll" tabindex="0" role="group" aria-label={label}>{for verdict.pieces.iter().map(piece)}</div>)
}
