//! The same settings from a hundred seeds.

use std::rc::Rc;

use nn::plane::Goal;
use ui::export::Cell;
use ui::job::{Controls, Job, Launch, pool_size, use_pool};
use ui::numbers;
use ui::widgets::{Format, Icon, Pixels, SaveCsv, SavePicture, Slider, Stat, Transport};
use yew::prelude::*;

use super::{RunProps, boundary, challenges};
use crate::{Outcome, PlaneTask, SEEDS, SweepTask, Tab};

/// The sweep's buttons, and the seeds of this task that have ended, in order.
#[hook]
fn use_sweep(task: &PlaneTask) -> (Controls, Rc<[Outcome]>) {
    let pool = use_pool(SweepTask::deal(task, pool_size()), Launch::OnPlay);
    let (controls, is_stale) = (pool.controls(), pool.jobs.iter().any(Job::is_stale));
    use_effect_with(is_stale, {
        let reset = controls.reset.clone();
        move |&is_stale| {
            if is_stale {
                reset.emit(());
            }
        }
    });
    let shares = pool.jobs.iter().filter(|_| !is_stale).filter_map(Job::snapshot);
    let mut outcomes: Vec<_> = shares.flat_map(|share| share.to_vec()).collect();
    outcomes.sort_by_key(|outcome| outcome.seed);
    (controls, outcomes.into())
}

#[component]
pub fn Seeds(run: &RunProps) -> Html {
    let settings = &run.settings;
    let (controls, outcomes) = use_sweep(&settings.task);
    challenges::use_sweep_challenge(&settings.task, outcomes.len() == SEEDS as usize);
    let succeeds =
        |outcome: &Outcome| outcome.training.is_some_and(|fit| fit.quality >= settings.pass);
    let successes = outcomes.iter().filter(|outcome| succeeds(outcome)).count();
    let share = (!outcomes.is_empty()).then(|| successes as f64 / outcomes.len() as f64);
    let measure = if run.now.scene.encoder.goal == Goal::Number { "R²" } else { "accuracy" };
    let tile = |seed: u32| match outcomes.iter().find(|outcome| outcome.seed == seed) {
        Some(outcome) => tile(run, outcome, succeeds(outcome), measure),
        None => html!(<span class="seed" aria-hidden="true">{seed}</span>),
    };
    let rows = {
        let outcomes = outcomes.clone();
        move |()| table(&outcomes, measure)
    };
    html! {
        <>
            <div class="toolbar">
                <Transport {controls} name="sweep" verb={format!("Run {SEEDS} seeds")} />
                <div class="timeline">
                    <Slider name="pass" label={format!("Success: training {measure} of at least")} min=0.5
                        help="A seed counts as a success if it ends at least this high."
                        value={settings.pass} reading={numbers::percent(settings.pass)}
                        onchange={settings.slider(|s, pass| s.pass = pass)} />
                </div>
                <div class="stats">
                    <Stat name="success" label="Succeeded" format={Format::PERCENT} value={share} />
                    <Stat name="seeds-done" label="Seeds run" format={Format::WHOLE}
                        value={Some(outcomes.len() as f64)} />
                </div>
            </div>
            <section class="card stack">
                <div class="card-head">
                    <h2>{"What each seed predicts at the end"}</h2>
                    <div class="row"><SaveCsv title="Seeds" {rows} /><SavePicture title="Seeds" of=".seeds" /></div>
                </div>
                <div class="seeds" data-name="seeds">{for (1..=SEEDS).map(tile)}</div>
                <p class="hint">
                    {"The seeds differ only in their starting weights and in the order of the batches. "}
                    {"A cross marks a failure. Choose a seed to watch it train."}
                    if !settings.task.edits.is_empty() { {" Weights that you set by hand are not used here."} }
                </p>
            </section>
        </>
    }
}

fn tile(
    RunProps { settings, now, .. }: &RunProps,
    outcome: &Outcome,
    succeeds: bool,
    measure: &str,
) -> Html {
    let seed = outcome.seed;
    let label = AttrValue::from(match outcome.training {
        Some(fit) => {
            let (quality, loss) = (numbers::percent(fit.quality), numbers::short(fit.loss));
            format!("Seed {seed}: {measure} {quality}, loss {loss}")
        }
        None => format!("Seed {seed}: diverged"),
    });
    let onclick = settings.setter(move |s, _| {
        (s.task.seed, s.tab) = (seed, Tab::Network);
        s.task.edits.clear();
    });
    html! {
        <button class="seed" data-testid="outcome" data-seed={seed.to_string()} data-success={succeeds.to_string()}
            title={&label} {onclick}>
            <Pixels values={outcome.field.clone()} shade={boundary::shade(&now.scene)} {label} smooth=true />
            if !succeeds { <span class="failed">{Icon::Close}</span> }
        </button>
    }
}

fn table(outcomes: &[Outcome], measure: &str) -> Vec<Vec<Cell>> {
    let headings = ["Seed", "Epochs", "Loss", measure, "Test loss", &format!("Test {measure}")];
    let row = |&Outcome { seed, epochs, training, test, .. }: &Outcome| {
        let fits = [training, test].map(|fit| fit.map_or([f32::NAN; 2], |f| [f.loss, f.quality]));
        [[seed as f32, epochs as f32], fits[0], fits[1]]
            .into_iter()
            .flatten()
            .map(Cell::from)
            .collect()
    };
    [headings.map(Cell::from).to_vec()].into_iter().chain(outcomes.iter().map(row)).collect()
}
