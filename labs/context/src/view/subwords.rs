//! Two sentences: their tokens, how one word was cut, and how alike the sentences are.

use transformer::Tokens;
use transformer::minilm::LAYERS;
use transformer::wordpiece::{LONGEST_WORD, UNKNOWN};
use ui::course::use_challenge;
use ui::job::{Launch, use_job};
use ui::page::use_notice;
use ui::widgets::{Format, Stat, TextArea};
use yew::prelude::*;

use super::parts::{
    PanelProps, TabProps, UNKNOWN_WORDS, cut_notice, layer_slider, prompt, result, waiting,
};
use crate::job::similarity::SimilarityTask;
use crate::job::subwords::{Cut, CutWord, Subwords, SubwordsTask};

/// A longer list of tries is shown with a gap in the middle.
const MOST_TRIES: usize = 12;

#[component]
pub fn SubwordsTab(TabProps { settings, model }: &TabProps) -> Html {
    let (text, other) = (settings.text.clone(), settings.other.clone());
    let job = use_job(SubwordsTask { text, other, token: settings.token }, Launch::AtOnce);
    let subwords = result(&job).map(|(subwords, _)| subwords);
    use_notice(subwords.as_deref().and_then(notice));
    let onpick = settings.setter(|s, token| s.token = Some(token));
    html! {
        <div class="bench controls-first">
            <div class="controls">
                <TextArea name="text" label="Sentence" rows=3 value={settings.text.clone()}
                    help="Type anything. It is cut into tokens while you type."
                    oninput={settings.slider(|s, text| (s.text, s.token) = (text, None))} />
                <TextArea name="other" label="Second sentence" rows=3 value={settings.other.clone()}
                    help="The sentence that the first one is compared with."
                    oninput={settings.slider(|s, text| s.other = text)} />
                {layer_slider(settings)}
            </div>
            <div class="stage">
                if let Some(subwords) = subwords {
                    {token_card(&subwords, &onpick)}
                    {model.before_model(html!(<Compared settings={settings.clone()} />))}
                    if let Some(word) = &subwords.explained { {tries_card(word)} }
                    {other_card(&subwords.other)}
                } else {
                    {waiting(&job)}
                }
            </div>
        </div>
    }
}

fn notice(Subwords { text, other, .. }: &Subwords) -> Option<String> {
    let notices = [cut_notice("The sentence", text), cut_notice("The second sentence", other)];
    notices.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}

/// The pieces of one word touch each other.
fn token_class(tokens: &Tokens, index: usize) -> Classes {
    let token = &tokens.list[index];
    let is_piece = token.text.starts_with("##");
    classes!("piece", token.word.is_none().then_some("added"), is_piece.then_some("continues"))
}

fn token_card(subwords: &Subwords, onpick: &Callback<usize>) -> Html {
    let Subwords { text, explained, most_pieces, .. } = subwords;
    let picked = explained.as_ref().map(|word| word.index);
    let token = |(index, token): (usize, &transformer::Token)| {
        html! {
            <button class={token_class(text, index)} data-testid="token" data-token={token.text.clone()}
                translate="no" aria-pressed={(picked.is_some() && token.word == picked).to_string()}
                title={format!("Number {} in the vocabulary", token.id)}
                disabled={token.word.is_none()} onclick={onpick.reform(move |_| index)}>{&token.text}</button>
        }
    };
    html! {
        <section class="card stack" data-name="tokens">
            <h2>{"The tokens of the sentence"}</h2>
            <div class="pieces" role="group" aria-label="Tokens">{for text.list.iter().enumerate().map(token)}</div>
            if text.is_blank() {
                <p class="hint">{"Type a sentence to see its tokens."}</p>
            } else {
                <p class="hint" data-testid="most-pieces" data-value={most_pieces.to_string()}>
                    {"## marks a piece that continues a word. [CLS] and [SEP] mark the start and the end."}
                </p>
            }
        </section>
    }
}

fn other_card(tokens: &Tokens) -> Html {
    html! {
        <section class="card stack" data-name="other-tokens">
            <h2>{"The tokens of the second sentence"}</h2>
            <div class="pieces" translate="no">
                for (index, token) in tokens.list.iter().enumerate() {
                    <span class={token_class(tokens, index)}>{&token.text}</span>
                }
            </div>
        </section>
    }
}

fn tries_card(CutWord { word, cuts, .. }: &CutWord) -> Html {
    let ending = match cuts.last() {
        None => {
            format!("A word of more than {LONGEST_WORD} letters is not cut. It becomes {UNKNOWN}.")
        }
        Some(Cut { found: None, .. }) => {
            format!("No piece fits here, so the word becomes {UNKNOWN}.")
        }
        Some(_) => "Crossed out: not in the vocabulary. Press a token to see its word here.".into(),
    };
    html! {
        <section class="card stack" data-name="tries">
            <h2>{"Longest piece first"}</h2>
            // A new key makes the rows appear again, one after another.
            <ol class="tries" translate="no" key={word.clone()}>{for cuts.iter().enumerate().map(tries)}</ol>
            <p class="hint" key="ending">{ending}</p>
        </section>
    }
}

fn tries((row, Cut { missed, found }): (usize, &Cut)) -> Html {
    let crossed = |pieces: &[String]| html!(for piece in pieces { <s>{piece}</s> });
    html! {
        <li data-testid="tries" data-found={found.clone()} style={format!("--row:{}", row.min(8))}>
            if missed.len() > MOST_TRIES {
                {crossed(&missed[..1])}
                <span>{format!("… {} more …", missed.len() - 3)}</span>
                {crossed(&missed[missed.len() - 2..])}
            } else {
                {crossed(missed)}
            }
            if let Some(piece) = found { <strong class="piece">{piece}</strong> }
        </li>
    }
}

#[component]
fn Compared(PanelProps { settings }: &PanelProps) -> Html {
    let texts = [settings.text.clone(), settings.other.clone()];
    let (job, layer) = (use_job(SimilarityTask { texts }, Launch::AtOnce), settings.layer);
    let snapshot = result(&job).map(|(similarity, _)| similarity);
    let found = snapshot.as_deref().and_then(Option::as_ref);
    let is_met = found.is_some_and(|found| {
        let is_fair = !found.share_a_word && !found.has_unknown && found.fewest_words >= 4;
        is_fair && found.cosines[LAYERS] >= 0.7
    });
    use_challenge("same-meaning", is_met && layer == LAYERS && !job.is_stale());
    let Some(found) = found else {
        return if snapshot.is_some() {
            prompt("Type two sentences to compare them.")
        } else {
            waiting(&job)
        };
    };
    let cosine = found.cosines[layer];
    html! {
        <section class="card likeness" data-name="likeness">
            <Stat name="similarity" label={format!("Cosine of the two sentences at layer {layer}")}
                format={Format::DECIMALS} value={f64::from(cosine)} />
            <div class="gauge" aria-hidden="true">
                <span>{"0: unrelated"}</span><span>{"1: the same"}</span>
                <div class="weight-bar" style={format!("--share:{}", cosine.max(0.0))} />
            </div>
            <p class="hint">{"A sentence’s vector is the mean of its tokens’ vectors, with [CLS] and [SEP]."}</p>
            if found.has_unknown { <p class="hint" data-testid="unknown-token">{UNKNOWN_WORDS}</p> }
        </section>
    }
}
