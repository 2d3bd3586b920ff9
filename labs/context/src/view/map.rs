//! A dot for each sentence of a corpus that has a word.

use formats::documents::Documents;
use runtime::files::FileKind;
use runtime::{Artefact, State};
use ui::numbers;
use ui::plots::{Axis, Dot, Figure, Ink, Mark};
use ui::store::use_own;
use ui::widgets::{Classroom, Dropdown, FileDrop, Fold, Plot, Veil, use_veil};
use yew::prelude::*;

use super::parts::{JobProps, layer_slider, prompt, result, waiting, word_field};
use crate::ContextSettings;
use crate::job::map::{MapTask, Use, WordMap};

const SHIPPED: [(&str, &str); 2] =
    [("summaries", "Wikipedia summaries"), ("plays", "Shakespeare’s plays")];

/// Keys and labels for a menu: these, and then the student's own documents.
#[hook]
pub fn use_texts(first: &[(&str, &str)]) -> Vec<(String, String)> {
    let own = use_own::<Documents>().into_iter().map(|file| (file.id, file.name));
    first.iter().map(|&(key, label)| (key.into(), label.into())).chain(own).collect()
}

pub fn task(settings: &ContextSettings) -> MapTask {
    let (corpus, word) = (settings.corpus.clone(), settings.word.trim().to_owned());
    MapTask { corpus, word, layer: settings.layer }
}

#[component]
pub fn MapTab(props: &JobProps<MapTask>) -> Html {
    let JobProps { settings, model, .. } = props;
    let veil = use_veil(settings.classroom);
    let options = use_texts(&SHIPPED);
    let choose = settings.setter(|s, id| (s.corpus, s.dot) = (id, None));
    html! {
        <div class="bench controls-first">
            <div class="controls">
                {word_field(settings)}
                <Dropdown name="corpus" label="Corpus" {options} value={settings.corpus.clone()}
                    help="The texts in which to look for the word." onchange={choose.clone()} />
                {layer_slider(settings)}
                <Fold name="more" label="More settings, and your own texts">
                    <FileDrop kind={FileKind::Documents} onload={choose.reform(|file: Artefact| file.id)} />
                    <Classroom value={settings.classroom} onchange={settings.setter(|s, on| s.classroom = on)} />
                </Fold>
            </div>
            <div class="stage">{model.before_model(mapped(props, &veil))}</div>
        </div>
    }
}

fn mapped(JobProps { settings, job, .. }: &JobProps<MapTask>, veil: &Veil) -> Html {
    let Some((map, task)) = result(job) else { return waiting(job) };
    if task.word.is_empty() || task.word.contains(char::is_whitespace) {
        return prompt("Type one word to look for.");
    } else if map.dots.is_empty() && job.state() != State::Done {
        return waiting(job);
    } else if map.dots.is_empty() {
        return prompt(format!("No sentence of this corpus has the word “{}”.", task.word));
    }
    let picked = settings.dot.filter(|&dot| dot < map.dots.len() && !job.is_stale());
    let (shown, found) = (map.dots.len(), numbers::whole(map.found));
    html! {
        <div class="map-and-sentences">
            <Plot name="map" figure={figure(&map, &task, picked, veil)} aspect=1.2 tallest=30.0
                zoom={format!("{} {} {}", task.corpus, task.word, task.layer)}
                onpick={settings.setter(|s, dot: u32| s.dot = Some(dot as usize))}>
                <p class="hint" data-testid="uses" data-value={shown.to_string()}>
                    {format!("{shown} of the {found} sentences that have the word. ")}
                    {"The map keeps the two directions in which their vectors differ most."}
                </p>
            </Plot>
            {sentences(&map, picked, veil)}
        </div>
    }
}

fn figure(map: &WordMap, task: &MapTask, picked: Option<usize>, veil: &Veil) -> Figure {
    let dot = |index: usize| {
        let usage = &map.dots[index].usage;
        let before = usage.before.rsplit(' ').next().unwrap_or_default();
        let after = usage.after.split(' ').next().unwrap_or_default();
        let label = veil.over(format!("{before} {} {after}", usage.word).trim());
        Dot::labelled(map.dots[index].at, label).note(veil.over(&usage.sentence())).id(index as u32)
    };
    let nearest = |index: usize| map.dots[index].nearest.iter().map(|&(other, _)| dot(other));
    let axis = |label| Axis::new(label).without_ticks();
    let title = format!("The vectors of “{}” at layer {}", task.word, task.layer);
    Figure::new(title, axis("First direction"), axis("Second direction"))
        .with(Mark::dots((0..map.dots.len()).map(dot)).named("A sentence").alpha(0.6).backdrop())
        .with_all(picked.map(|i| Mark::dots(nearest(i)).named("Most alike").class(2).size(5.0)))
        .with_all(
            picked.map(|i| Mark::dots([dot(i)]).named("Picked").class(3).ink(Ink::Text).size(6.0)),
        )
}

fn sentences(map: &WordMap, picked: Option<usize>, veil: &Veil) -> Html {
    let quote = |Use { document, before, word, after }: &Use, note: String| {
        html! {
            <blockquote data-testid="use">
                <p translate="no">{veil.over(before)}{" "}<mark>{veil.over(word)}</mark>{" "}{veil.over(after)}</p>
                <p class="hint"><span translate="no">{veil.over(document)}</span>{note}</p>
            </blockquote>
        }
    };
    html! {
        <section class="card stack uses" data-name="sentence" aria-live="polite">
            <h2>{"The dot’s sentence"}</h2>
            if let Some(dot) = picked.map(|dot| &map.dots[dot]) {
                {quote(&dot.usage, String::new())}
                <h2>{"The most alike uses of the word"}</h2>
                for &(other, cosine) in &dot.nearest {
                    {quote(&map.dots[other].usage, format!(", cosine {}", numbers::fixed(cosine, 3)))}
                }
            } else {
                <p class="hint">{"Press a dot to read its sentence."}</p>
            }
        </section>
    }
}
