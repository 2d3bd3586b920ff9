//! The class of the word that was searched for.

use std::rc::Rc;

use embed::brown::Tree;
use text::WordId;
use ui::export::Cell;
use ui::numbers;
use ui::page::Linked;
use ui::widgets::SaveCsv;
use yew::prelude::*;

use super::words::Words;
use crate::BrownSettings;

/// More than this take a noticeable time to lay out, so they wait for a click.
const LISTED_AT_ONCE: usize = 1200;

#[derive(Properties, PartialEq)]
pub struct ResultProps {
    pub settings: Linked<BrownSettings>,
    pub tree: Rc<Tree>,
    pub words: Words,
}

#[component]
pub fn Class(ResultProps { settings, tree, words }: &ResultProps) -> Html {
    let unfolded = use_state_eq(|| None);
    let Some(query) = words.find(&settings.query) else { return unknown(settings, words) };
    let node = tree.class_of(query, settings.prefix.unwrap_or(usize::MAX));
    let (kept, cut) = tree.path(query).split_at(tree.nodes[node].path.len());
    let members: Vec<WordId> =
        tree.nodes[node].words.iter().copied().filter(|&word| words.shows(word)).collect();
    let listed = if *unfolded == Some(node) { members.len() } else { LISTED_AT_ONCE };
    let classes = tree.classes_at(settings.prefix.unwrap_or(usize::MAX));
    let everything = {
        let (tree, words) = (tree.clone(), words.clone());
        move |()| paths(&tree, &words)
    };
    let member = |&word: &WordId| {
        html! {
            <li data-testid="result" data-word={words.spell(word).to_owned()} data-path={tree.path(word).to_owned()}
                aria-current={(word == query).then_some("true")}>{words.spell(word)}</li>
        }
    };
    html! {
        <div class="card stack" data-name="class">
            <div class="card-head">
                <h2>{format!("The class of “{}”", settings.query.trim())}</h2>
                <SaveCsv title="Every word’s path" rows={everything} />
            </div>
            <div>
                <p class="bits" data-testid="path" data-path={tree.path(query).to_owned()}>
                    <strong>{kept}</strong>{cut}
                </p>
                <p class="hint" data-testid="class-count" data-value={classes.to_string()}>
                    {format!("One of {classes} classes, with {} words.", numbers::whole(members.len()))}
                </p>
            </div>
            <div class="scroll members" tabindex="0" role="group" aria-label="The words of the class">
                <ul translate="no">{for members.iter().take(listed).map(member)}</ul>
            </div>
            if members.len() > listed {
                <button data-testid="show-all" onclick={move |_| unfolded.set(Some(node))}>
                    {format!("Show the other {}", numbers::whole(members.len() - listed))}
                </button>
            }
        </div>
    }
}

fn unknown(settings: &Linked<BrownSettings>, words: &Words) -> Html {
    let count = numbers::whole(words.list.counts.len());
    let why = match settings.query.trim() {
        "" => "Type a word, or pick a class in the tree.".to_owned(),
        typed => {
            format!("“{typed}” is not among the {count} words that were clustered. These are:")
        }
    };
    let chip = |word: String| {
        let label = word.clone();
        let onclick = settings.setter(move |s, _: MouseEvent| s.query.clone_from(&word));
        html!(<button class="chip" translate="no" {onclick}>{label}</button>)
    };
    html! {
        <div class="card stack" data-testid="unknown" data-name="class">
            <p>{why}</p>
            <div class="chips">{for words.suggestions(&settings.query).into_iter().map(chip)}</div>
        </div>
    }
}

fn paths(tree: &Tree, words: &Words) -> Vec<Vec<Cell>> {
    let shown = (0..).zip(&words.list.counts).filter(|&(word, _)| words.shows(word));
    let rows = shown.map(|(word, &count)| {
        // Without the apostrophe, a spreadsheet reads 0010 as the number 10.
        vec![
            words.spell(word).into(),
            format!("'{}", tree.path(word)).into(),
            (count as f32).into(),
        ]
    });
    [["Word", "Path", "Count"].map(Cell::from).to_vec()].into_iter().chain(rows).collect()
}
