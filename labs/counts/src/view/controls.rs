//! The panel of settings: choose, reweight, reduce and use.

use std::rc::Rc;

use embed::latent::{Side, Step};
use runtime::files::FileKind;
use runtime::{Artefact, Choice, Kind, State, link};
use text::counts::Weighting;
use ui::job::Job;
use ui::numbers;
use ui::page::{Linked, route};
use ui::widgets::{
    ArtefactSelect, Classroom, Control, FileDrop, Fold, NumberField, Select, Slider, Switch,
    TextArea,
};
use yew::prelude::*;

use crate::{CountsSettings, CountsTask, MOST_RANK, MOST_WINDOW, MatrixKind, OWN_CORPUS, Overview};

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub settings: Linked<CountsSettings>,
    pub job: Job<CountsTask>,
    pub overview: Option<Rc<Overview>>,
}

#[component]
pub fn Controls(ControlsProps { settings, job, overview }: &ControlsProps) -> Html {
    // The vectors open as soon as the worker has put them in the store.
    let is_opening = use_mut_ref(|| false);
    use_effect_with(job.made().to_vec(), {
        let is_opening = is_opening.clone();
        move |made| {
            if let Some(vectors) = made.last().filter(|_| is_opening.take()) {
                route::open("words", &format!("vectors={}", link::escape(&vectors.id)));
            }
        }
    });
    let open = |side: Side| {
        let (job, is_opening) = (job.clone(), is_opening.clone());
        let disabled =
            job.state() != State::Done || overview.as_ref().is_none_or(|overview| overview.k == 0);
        let onclick = move |_| {
            is_opening.replace(true);
            job.command(&side);
        };
        html! {
            <button class="small" data-testid={format!("open-{}", side.key())} {disabled} {onclick}>
                {format!("The {}", settings.matrix.plural(side))}
            </button>
        }
    };
    let busy = job.snapshot().map(|now| now.step).filter(|_| job.state() == State::Running);
    let step = |step: Step, title: &'static str, body: Html| {
        html! {
            <li class={classes!("stack", (busy == Some(step)).then_some("busy"))}><h2>{title}</h2>{body}</li>
        }
    };
    let task = settings.task();
    html! {
        <ol class="controls counts-steps">
            {step(Step::Count, "Choose a matrix", choose(settings, &task))}
            {step(Step::Reweight, "Reweight it", reweight(settings, &task))}
            {step(Step::Reduce, "Reduce it", reduce(settings, &task, overview.as_deref()))}
            {step(Step::Use, "Use the vectors", html! {
                <Control name="open">
                    <p class="hint">{"Use the tabs, or open them in the word explorer:"}</p>
                    <div class="row">{open(Side::Rows)}{open(Side::Columns)}</div>
                </Control>
            })}
            <li class="stack">
                <Classroom value={settings.classroom} onchange={settings.setter(|s, on| s.classroom = on)} />
                {file(settings)}
            </li>
        </ol>
    }
}

fn file(settings: &Linked<CountsSettings>) -> Html {
    let kind = if settings.matrix == MatrixKind::Baskets {
        FileKind::Baskets
    } else {
        FileKind::Documents
    };
    let onload = settings.setter(move |s, Artefact { id, .. }| {
        if kind == FileKind::Baskets {
            s.pairs_file = id;
            return;
        }
        if s.matrix.has_window() {
            s.corpus = OWN_CORPUS.into();
        } else if s.matrix != MatrixKind::Own {
            s.choose(MatrixKind::Own);
        }
        s.text_file = id;
    });
    html!(<FileDrop {kind} {onload} />)
}

fn choose(settings: &Linked<CountsSettings>, task: &CountsTask) -> Html {
    let own_corpus = vec![(OWN_CORPUS.to_owned(), "Your own text".to_owned())];
    html! {
        <>
            <Select<MatrixKind> name="matrix" label="Rows × columns" help="What is counted, and where."
                value={settings.matrix} onchange={settings.setter(CountsSettings::choose)} />
            if settings.matrix.has_window() {
                <ArtefactSelect name="corpus" label="Corpus" kind={Kind::Corpus} extra={own_corpus}
                    help="The text whose words are counted."
                    value={settings.corpus.clone()} onchange={settings.setter(|s, id| s.corpus = id)} />
                <Slider name="window" label="Window h" min=1.0 max={MOST_WINDOW as f32} step=1.0
                    help="How many tokens on each side of a word count as near it."
                    value={settings.window as f32} reading={format!("± {}", settings.window)}
                    onchange={settings.slider(|s, h: f32| s.window = h as usize)} />
            }
            if settings.uses_own_text() {
                {own(settings, "text", "Documents, one a line", |s| (&mut s.text, &mut s.text_file))}
            } else if settings.matrix == MatrixKind::Baskets {
                {own(settings, "pairs", "A basket, then its items", |s| (&mut s.pairs, &mut s.pairs_file))}
            }
            if settings.matrix != MatrixKind::Textbook {
                <Fold name="rare" label="What gets a row">
                    <NumberField<u32> name="min-count" label="Minimum count" range={1..=1000}
                        value={task.source.min_count} hint="A rarer term gets no row."
                        help="How often a term must occur in all the text together."
                        onchange={settings.setter(|s, count| s.min_count = Some(count))} />
                    if settings.uses_own_text() {
                        <Switch name="emoji" label="Keep emoji" help="Counts each emoji as a word."
                            value={settings.emoji} onchange={settings.setter(|s, on| s.emoji = on)} />
                    }
                </Fold>
            }
        </>
    }
}

/// The typed text, and the id of the file that stands in for it.
type Own = fn(&mut CountsSettings) -> (&mut String, &mut String);

fn own(
    settings: &Linked<CountsSettings>,
    name: &'static str,
    label: &'static str,
    fields: Own,
) -> Html {
    let mut copy = (**settings).clone();
    let (typed, file) = fields(&mut copy);
    let oninput = settings.slider(move |s, text| *fields(s).0 = text);
    let onclick = settings.setter(move |s, _| fields(s).1.clear());
    html! {
        if file.is_empty() {
            <TextArea {name} {label} offers_file=true rows=6 value={typed.clone()} {oninput}
                help="It is counted again as you type." />
        } else {
            <button class="small" data-testid="type-instead" {onclick}>{"Close the file, and type"}</button>
        }
    }
}

fn reweight(settings: &Linked<CountsSettings>, task: &CountsTask) -> Html {
    html! {
        <>
            <Select<Weighting> name="weighting" label="Weighting" help="The formula that is applied to each count."
                value={task.weighting} onchange={settings.setter(|s, weighting| s.weighting = Some(weighting))} />
            if task.weighting.is_pmi() {
                <Slider name="smoothing" label="Context smoothing α" stops={&[0.25, 0.5, 0.75, 1.0][..]}
                    help="Below 1, it lowers the PMI of rare contexts."
                    value={task.smoothing} reading={(task.smoothing == 1.0).then_some("1, none")}
                    onchange={settings.slider(|s, alpha| s.smoothing = Some(alpha))} />
            }
        </>
    }
}

fn reduce(
    settings: &Linked<CountsSettings>,
    task: &CountsTask,
    overview: Option<&Overview>,
) -> Html {
    let most = overview.map_or(task.rank, |overview| overview.values.len()).max(task.rank.min(2));
    let hint = overview.map(|overview| {
        format!("Keeps {} of the sum of squares.", numbers::percent(overview.kept(overview.k)))
    });
    html! {
        <>
            <Slider name="rank" label="Rank k" min=1.0 max={most as f32} step=1.0 value={task.rank as f32} {hint}
                help="How many components to keep."
                onchange={settings.slider(|s, rank: f32| s.rank = Some(rank as usize))} />
            <Fold name="more" label="More settings">
                <Switch name="scaled" label="Use UΣ for the rows" value={task.scaled}
                    help="With U, all components count equally. With UΣ, the first ones count most."
                    onchange={settings.setter(|s, on| s.scaled = on)} />
                <Switch name="centred" label="Subtract each row’s mean" value={task.centred}
                    help="Turns the SVD into PCA." onchange={settings.setter(|s, on| s.centred = on)} />
                <NumberField<usize> name="exact-rank" label="Rank, up to 300" range={1..=MOST_RANK} value={task.rank}
                    help="Goes further than the slider." onchange={settings.setter(|s, rank| s.rank = Some(rank))} />
            </Fold>
        </>
    }
}
