//! Learning curves: every model's test accuracy against the number of training texts.

use runtime::{Choice, Kind};
use ui::export::Cell;
use ui::job::{Job, Launch, Pool, pool_size, use_pool};
use ui::numbers;
use ui::plots::{Axis, Figure, Ink, Mark, Shape};
use ui::store::{use_artefacts, with_names};
use ui::widgets::{Plot, SaveCsv, Transport};
use yew::prelude::*;

use super::classify::DownloadSize;
use super::tables::headings;
use crate::{ClassifierSettings, CurvePoint, CurveTask, Model};

/// The fourth curve's vectors, unless the settings name others.
const PRETRAINED: &str = "pretrained";
/// Blue and orange stand for the classes.
const INKS: [Ink; 4] = [Ink::Series(5), Ink::Series(2), Ink::Series(3), Ink::Series(6)];

#[derive(Clone, PartialEq)]
pub struct Measured {
    pub pool: Pool<CurveTask>,
}

impl Measured {
    pub fn is_stale(&self) -> bool {
        self.pool.jobs.iter().any(Job::is_stale)
    }

    /// Each line's number and name, as they were when it was measured.
    fn lines(&self) -> Vec<(usize, String)> {
        let shown = self.pool.jobs.iter().filter_map(Job::shown_task).flat_map(|task| task.lines);
        let mut lines: Vec<_> = shown.map(|(line, settings)| (line, name(&settings))).collect();
        lines.sort();
        lines
    }

    fn points(&self) -> Vec<CurvePoint> {
        let snapshots = self.pool.jobs.iter().filter_map(Job::snapshot);
        snapshots.flat_map(|points| (*points).clone()).collect()
    }
}

fn name(settings: &ClassifierSettings) -> String {
    match (settings.model, settings.given_vectors()) {
        (Model::Embedding, None) => "Embedding, learned".into(),
        (_, Some(id)) => {
            let how = if settings.frozen { "frozen" } else { "fine-tuned" };
            with_names(&format!("Embedding, {id}, {how}"))
        }
        (model, None) => model.label().into(),
    }
}

/// Divides the lines among the workers. Each worker tokenises or unpacks the texts once for all its lines.
fn divide(settings: &ClassifierSettings, vectors: Option<&str>, workers: usize) -> Vec<CurveTask> {
    let plain =
        ClassifierSettings { size: None, epochs: None, vectors: String::new(), ..settings.clone() };
    let mut lines = Model::ALL.map(|model| plain.with_model(model)).to_vec();
    lines.extend(
        vectors.map(|id| ClassifierSettings {
            vectors: id.into(),
            ..plain.with_model(Model::Embedding)
        }),
    );
    let workers = workers.min(lines.len());
    let share = |first| lines.iter().cloned().enumerate().skip(first).step_by(workers).collect();
    (0..workers).map(|first| CurveTask { lines: share(first) }).collect()
}

#[hook]
pub fn use_curves(settings: &ClassifierSettings) -> Measured {
    let stored = use_artefacts(Kind::Vectors);
    let vectors = match settings.vectors.as_str() {
        "" => stored.iter().any(|one| one.id == PRETRAINED).then_some(PRETRAINED),
        id => Some(id),
    };
    let pool = use_pool(divide(settings, vectors, pool_size()), Launch::OnPlay);
    Measured { pool }
}

#[derive(Properties, PartialEq)]
pub struct CurvesProps {
    pub curves: Measured,
}

#[component]
pub fn Curves(CurvesProps { curves }: &CurvesProps) -> Html {
    let (lines, points) = (curves.lines(), curves.points());
    html! {
        <>
            <div class="toolbar">
                <Transport controls={curves.pool.controls()} verb="Measure" />
                if curves.is_stale() {
                    <p class="hint"><strong class="outdated">{"These curves are for earlier settings."}</strong></p>
                }
            </div>
            if points.is_empty() {
                <p class="empty" data-name="curves">
                    {"This trains every model on samples from 50 texts to all of them, and tests each on the \
                      same test texts."}
                    <DownloadSize />
                </p>
            } else {
                <Plot name="curves" figure={figure(&lines, &points)} aspect=1.2>
                    <p class="hint">
                        {"Up to 2,000 texts, a point is the mean of three random samples. Its band runs from the \
                          worst to the best. An embedding classifier uses a tenth of its sample for validation."}
                    </p>
                </Plot>
                {table(&lines, &points)}
            }
        </>
    }
}

fn figure(lines: &[(usize, String)], points: &[CurvePoint]) -> Figure {
    let sizes = Axis::new("Training texts").log();
    let mut figure =
        Figure::new("Learning curves", sizes, Axis::new("Test accuracy").percent().including(0.5));
    for (line, name) in lines {
        let own = || points.iter().filter(|point| point.line == *line);
        let edge = |pick: fn(f32, f32) -> f32| {
            own().map(move |p| [p.size as f32, p.accuracies.iter().copied().fold(p.mean(), pick)])
        };
        let means = || own().map(|point| [point.size as f32, point.mean()]);
        let ink = INKS[*line];
        figure = figure.with_all([
            Mark::area(edge(f32::min).chain(edge(f32::max).rev())).ink(ink).alpha(0.1),
            Mark::paths([means().collect()]).ink(ink).size(2.0),
            Mark::dots(means()).ink(ink).shape(Shape::class(*line)).named(name),
        ]);
    }
    figure
}

fn table(lines: &[(usize, String)], points: &[CurvePoint]) -> Html {
    let mut sizes: Vec<usize> = points.iter().map(|point| point.size).collect();
    sizes.sort_unstable();
    sizes.dedup();
    let mean =
        |line, size| points.iter().find(|p| (p.line, p.size) == (line, size)).map(CurvePoint::mean);
    let names =
        || ["Training texts"].into_iter().chain(lines.iter().map(|(_, name)| name.as_str()));
    let cells = |&size: &usize| {
        let means = lines.iter().map(|&(line, _)| mean(line, size).unwrap_or(f32::NAN));
        [size as f32].into_iter().chain(means).map(Cell::Number).collect()
    };
    let csv: Vec<Vec<Cell>> =
        [names().map(Cell::from).collect()].into_iter().chain(sizes.iter().map(cells)).collect();
    let row = |&size: &usize| {
        let best = lines.iter().filter_map(|&(line, _)| mean(line, size)).fold(0.0, f32::max);
        let cell = |&(line, _): &(usize, String)| match mean(line, size) {
            Some(mean) => html! {
                <td class={classes!("number", (mean == best).then_some("best"))} data-testid="point"
                    data-line={line.to_string()} data-size={size.to_string()} data-value={mean.to_string()}>
                    {format!("{}%", numbers::fixed(100.0 * mean, 1))}
                </td>
            },
            None => html!(<td class="number">{"–"}</td>),
        };
        html!(<tr><th scope="row" class="number">{numbers::whole(size)}</th>{for lines.iter().map(cell)}</tr>)
    };
    html! {
        <div class="card">
            <div class="card-head">
                <h2>{"Test accuracy, with the best of each row in bold"}</h2>
                <SaveCsv title="Learning curves" rows={move |()| csv.clone()} />
            </div>
            <div class="scroll" tabindex="0" role="group" aria-label="Test accuracy by number of training texts">
                <table class="data">{headings(names(), 0)}<tbody>{for sizes.iter().map(row)}</tbody></table>
            </div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lines_are_the_same_however_many_workers_share_them() {
        let lines = |workers| {
            let tasks = divide(&ClassifierSettings::default(), Some(PRETRAINED), workers);
            let mut lines: Vec<_> = tasks.into_iter().flat_map(|task| task.lines).collect();
            lines.sort_by_key(|&(line, _)| line);
            lines
        };
        assert_eq!(lines(1).len(), 4);
        assert!((2..=6).all(|workers| lines(workers) == lines(1)));
    }
}
