//! Three ways to search the same documents, side by side.

use formats::documents::Document;
use runtime::files::FileKind;
use runtime::{Artefact, State};
use ui::course::use_challenge;
use ui::export::{self, Cell};
use ui::job::Job;
use ui::numbers;
use ui::page::{Linked, use_notice};
use ui::widgets::{
    Classroom, Dropdown, FileDrop, Fold, Icon, NumberField, TextArea, TextField, Veil, use_veil,
};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::map::use_texts;
use super::parts::{JobProps, UNKNOWN_WORDS, cuts_notice, prompt, result, waiting};
use crate::job::search::{Encoded, Hit, Rankings, SAMPLE, Search, SearchTask, Source};
use crate::{ContextSettings, EXAMPLE_DOCUMENTS, MOST_DIMENSIONS, TYPED};

const MOST_NAMED_WORDS: usize = 20;
/// Queries that are hard for some method, when the example documents are searched.
const HARD_QUERIES: [(&str, &str); 4] = [
    ("Another word for it", "automobile"),
    ("A word in no document", "physician"),
    ("Without", "soup without meat"),
    ("Word order", "from Rome to Paris"),
];

pub fn task(settings: &ContextSettings) -> SearchTask {
    let source = match settings.source.as_str() {
        TYPED => Source::Typed(settings.documents.clone()),
        id => Source::Stored(id.into()),
    };
    SearchTask { source, query: settings.query.clone(), dimensions: settings.dimensions }
}

#[component]
pub fn SearchTab(JobProps { settings, model, job }: &JobProps<SearchTask>) -> Html {
    let (veil, search) = (use_veil(settings.classroom), result(job).map(|(search, _)| search));
    let search = search.as_deref().and_then(Option::as_ref);
    use_notice(search.and_then(|search| cuts_notice(search.cut)));
    let is_final = job.state() == State::Done && !job.is_stale();
    let is_met = search.is_some_and(|search| meets_challenge(search, &settings.query));
    use_challenge("no-shared-word", is_final && is_met);

    let sample = format!("{SAMPLE} Wikipedia summaries");
    let options = use_texts(&[(TYPED, "The documents in the box"), ("summaries", &sample)]);
    let choose = settings.setter(|s, id| s.source = id);
    html! {
        <div class="bench controls-first">
            <div class="controls">
                <TextField name="query" label="Query" value={settings.query.clone()}
                    help="What to search for." oninput={settings.slider(|s, query| s.query = query)} />
                <Dropdown name="source" label="Search in" {options} value={settings.source.clone()}
                    help="All three methods search the same documents." onchange={choose.clone()} />
                if settings.source == TYPED {
                    <TextArea name="documents" label="Documents" rows=10 value={settings.documents.clone()}
                        help="One on each line." offers_file=true
                        oninput={settings.slider(|s, text| s.documents = text)} />
                }
                <Fold name="more" label="More settings, and your own documents">
                    <NumberField<usize> name="k" label="Dimensions of LSI" range={1..=MOST_DIMENSIONS}
                        help="With fewer dimensions, LSI treats more words as the same."
                        value={settings.dimensions} onchange={settings.setter(|s, k| s.dimensions = k)} />
                    <FileDrop kind={FileKind::Documents} onload={choose.reform(|file: Artefact| file.id)} />
                    <Classroom value={settings.classroom} onchange={settings.setter(|s, on| s.classroom = on)} />
                </Fold>
            </div>
            <div class="stage">
                if settings.source == TYPED && settings.documents == EXAMPLE_DOCUMENTS { {hard_queries(settings)} }
                {model.before_model(search.map_or_else(|| waiting(job), |search| results(search, job, &veil)))}
            </div>
        </div>
    }
}

fn hard_queries(settings: &Linked<ContextSettings>) -> Html {
    html! {
        <div class="chips" data-name="hard-queries" role="group" aria-label="Hard queries">
            <span class="hint">{"Hard queries:"}</span>
            for (label, query) in HARD_QUERIES {
                <button class="chip" data-testid="hard-query" aria-pressed={(settings.query == query).to_string()}
                    onclick={settings.setter(move |s, _| s.query = query.into())}>{label}</button>
            }
        </div>
    }
}

/// The lab's own example queries earn no tick.
fn meets_challenge(search: &Search, query: &str) -> bool {
    let is_own = HARD_QUERIES.iter().all(|(_, example)| *example != query);
    search.rankings.as_ref().is_some_and(|found| {
        let shares_no_word = found.keywords.is_empty() && found.everywhere.is_empty();
        let is_found = found.vectors.first().is_some_and(|hit| hit.cosine >= 0.5);
        is_own && shares_no_word && is_found && !found.has_unknown_token
    })
}

fn results(search: &Search, job: &Job<SearchTask>, veil: &Veil) -> Html {
    if search.documents == 0 {
        return prompt("Type some documents to search, one on each line.");
    }
    let label = match search.documents {
        1 => "Save the sentence vector as CSV".into(),
        count => format!("Save the {} sentence vectors as CSV", numbers::whole(count)),
    };
    let (rankings, job) = (search.rankings.as_ref(), job.clone());
    html! {
        <>
            {rankings.map_or_else(|| prompt("Type a query."), |rankings| columns(rankings, veil))}
            <div class="row">
                <button data-testid="save-vectors" disabled={job.state() != State::Done}
                    onclick={move |_| save(&job)}>{Icon::Save}{label}</button>
            </div>
        </>
    }
}

fn columns(rankings: &Rankings, veil: &Veil) -> Html {
    let Rankings { keywords, lsi, vectors, unknown, everywhere, dimensions, .. } = rankings;
    let column = |key: &'static str, title: String, hits: &[Hit], weakness: &str| {
        html! {
            <section class="card stack" data-testid={format!("found-{key}")} data-value={hits.len().to_string()}>
                <h2>{title}</h2>
                <ol class="hits">{for hits.iter().map(|found| hit(key, found, veil))}</ol>
                if hits.is_empty() { <p>{"Nothing found: no document has a cosine above 0."}</p> }
                <p class="hint">{weakness}</p>
            </section>
        }
    };
    html! {
        <section class="stack" data-name="results">
            <div class="columns methods">
                {column("keywords", "Keywords (TF-IDF)".into(), keywords, "Needs the very same word.")}
                {column("lsi", format!("LSI (k = {dimensions})"), lsi, "Knows only the words of these documents.")}
                {column("vectors", "Sentence vectors".into(), vectors, "Can miss “not” and word order. English only.")}
            </div>
            {unused("unknown", "no document has them", unknown)}
            {unused("everywhere", "every document has them", everywhere)}
            if rankings.has_unknown_token { <p class="hint" data-testid="unknown-token">{UNKNOWN_WORDS}</p> }
        </section>
    }
}

fn unused(id: &'static str, cause: &str, words: &[String]) -> Html {
    html! {
        if !words.is_empty() {
            <p class="hint" data-testid={id}>
                {format!("Keywords and LSI cannot use these words, because {cause}: ")}
                <span translate="no">{words[..words.len().min(MOST_NAMED_WORDS)].join(", ")}</span>
                if words.len() > MOST_NAMED_WORDS { {" …"} }
            </p>
        }
    }
}

fn hit(method: &'static str, Hit { document, name, text, cosine }: &Hit, veil: &Veil) -> Html {
    html! {
        <li data-testid={format!("hit-{method}")} data-document={(document + 1).to_string()}
            data-value={cosine.to_string()}>
            <p translate="no">
                if !name.is_empty() { <strong>{veil.over(name)}{": "}</strong> }
                {veil.over(text)}
            </p>
            <div class="weight-bar" style={format!("--share:{cosine}")} />
            <span>{numbers::fixed(*cosine, 3)}</span>
        </li>
    }
}

fn save(job: &Job<SearchTask>) {
    let answer = job.ask(&());
    spawn_local(async move {
        if let Some(documents) = answer.await {
            export::save("sentence-vectors.csv", export::csv(&rows(documents)).as_bytes());
        }
    });
}

fn rows(documents: Vec<(Document, Encoded)>) -> Vec<Vec<Cell>> {
    let width = documents.first().map_or(0, |(_, encoded)| encoded.vector.len());
    let names = ["name", "text", "tokens"].map(Cell::from).into_iter();
    let headings = names.chain((1..=width).map(|index| format!("v{index}").into())).collect();
    let row = |(document, Encoded { tokens, vector, .. }): (Document, Encoded)| {
        let texts = [document.name, document.text, tokens.join(" ")].map(Cell::from);
        texts.into_iter().chain(vector.into_iter().map(Cell::from)).collect()
    };
    [headings].into_iter().chain(documents.into_iter().map(row)).collect()
}
