//! The same settings from a hundred seeds.

use nn::plane::Goal;
use protocol::labs::xor::{Outcome, SEEDS, SweepTask, Tab};
use yew::prelude::*;

use super::{Lab, boundary};
use crate::export::Cell;
use crate::job::Pool;
use crate::numbers;
use crate::widgets::{Format, Icon, Pixels, SaveCsv, Slider, Stat, Transport};

/// The seeds that have ended, in order. There are none while the pool is on other settings.
pub fn outcomes(pool: &Pool<SweepTask>) -> Vec<Outcome> {
    let shares = pool.jobs.iter().filter(|job| !job.is_stale()).filter_map(|job| job.snapshot());
    let mut outcomes: Vec<Outcome> = shares.flat_map(|share| share.to_vec()).collect();
    outcomes.sort_by_key(|outcome| outcome.seed);
    outcomes
}

#[derive(Properties, PartialEq)]
pub struct SeedsProps {
    pub lab: Lab,
    pub pool: Pool<SweepTask>,
}

#[component]
pub fn Seeds(SeedsProps { lab, pool }: &SeedsProps) -> Html {
    let (settings, outcomes) = (&lab.settings, outcomes(pool));
    let succeeds =
        |outcome: &Outcome| outcome.training.is_some_and(|fit| fit.quality >= settings.pass);
    let successes = outcomes.iter().filter(|outcome| succeeds(outcome)).count();
    let share = (!outcomes.is_empty()).then(|| successes as f64 / outcomes.len() as f64);
    let measure = if lab.now.scene.encoder.goal == Goal::Number { "R²" } else { "accuracy" };
    let tile = |seed: u32| match outcomes.iter().find(|outcome| outcome.seed == seed) {
        Some(outcome) => tile(lab, outcome, succeeds(outcome), measure),
        None => html!(<span class="seed" aria-hidden="true">{seed}</span>),
    };
    let rows = {
        let pool = pool.clone();
        move |()| table(&self::outcomes(&pool), measure)
    };
    html! {
        <>
            <div class="toolbar">
                <Transport controls={pool.controls()} name="sweep" verb={format!("Run {SEEDS} seeds")} />
                <div class="timeline">
                    <Slider name="pass" label={format!("Success: training {measure} of at least")} min=0.5 value={settings.pass}
                        reading={numbers::percent(settings.pass)} onchange={settings.slider(|s, pass| s.pass = pass)} />
                </div>
                <div class="stats">
                    <Stat name="success" label="Succeeded" format={Format::PERCENT} value={share} />
                    <Stat name="seeds-done" label="Seeds run" format={Format::WHOLE} value={Some(outcomes.len() as f64)} />
                </div>
            </div>
            <section class="card stack">
                <div class="card-head"><h2>{"What each seed ends up predicting"}</h2><SaveCsv title="Seeds" {rows} /></div>
                <div class="seeds">{for (1..=SEEDS).map(tile)}</div>
                <p class="hint">
                    {"The points and settings are the same in all; the starting weights and the order of the batches differ. "}
                    {"A cross marks a failure. Choose a seed to watch it train."}
                </p>
            </section>
        </>
    }
}

fn tile(Lab { settings, now, .. }: &Lab, outcome: &Outcome, succeeds: bool, measure: &str) -> Html {
    let seed = outcome.seed;
    let label = AttrValue::from(match outcome.training {
        Some(fit) => {
            let (quality, loss) = (numbers::percent(fit.quality), numbers::short(fit.loss));
            format!("Seed {seed}: {measure} {quality}, loss {loss}")
        }
        None => format!("Seed {seed}: diverged"),
    });
    let onclick = settings.setter(move |s, _| (s.task.seed, s.tab) = (seed, Tab::Network));
    html! {
        <button class="seed" data-testid="outcome" data-seed={seed.to_string()} data-success={succeeds.to_string()} title={&label} {onclick}>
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
