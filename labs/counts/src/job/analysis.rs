//! Counts, reweights and reduces. It redoes only the steps that a changed setting touches.

use embed::explore::Obscenities;
use embed::latent::{Latent, LatentBuilder, Method, Side, Space, Step};
use linalg::{Matrix, SparseMatrix};
use runtime::{Flow, Inputs, Job, JobError, Made, Progress};
use text::counts::{Cooccurrences, Neighbourhood, column_lengths, neighbourhoods, term_document};

use super::table::Found;
use super::texts::Texts;
use crate::{
    Answer, CountsSnapshot, CountsTask, Filter, Input, MatrixKind, NoAnswer, Overview, Question,
    Source,
};

/// Each row and column holds a hundred numbers or more during the SVD.
const MOST_LINES: usize = 250_000;
const MOST_NEIGHBOURHOODS: usize = 60_000;
/// Components are found in lots of this many, so that the rank slider seldom has to wait.
const COMPONENTS: usize = 100;

#[derive(Debug, thiserror::Error)]
enum CountsError {
    #[error("There is nothing to count yet. Type some words, or load a file.")]
    Empty,
    #[error(
        "Nothing occurs {0} or more times, so the matrix has no rows. Lower the minimum count."
    )]
    NoRows(u32),
    #[error(
        "The matrix would have {0} rows, and the limit is {MOST_LINES}. Raise the minimum count."
    )]
    TooManyRows(usize),
    #[error(
        "The matrix would have {0} columns, and the limit is {MOST_LINES}. Try word × word counts."
    )]
    TooManyColumns(usize),
    #[error("There are no vectors to open: the SVD has not finished, or every weight is 0.")]
    NoVectors,
}

pub struct CountsJob {
    task: CountsTask,
    texts: Texts,
    obscenities: Obscenities,
    /// The columns, if they are neighbourhoods.
    neighbourhoods: Vec<Neighbourhood>,
    builder: Option<LatentBuilder>,
    overview: Option<Overview>,
    /// The vectors and the columns' lengths, once the SVD has finished.
    ready: Option<(Space, Vec<f32>)>,
    found: Found,
    made: Vec<Made>,
}

/// A finished matrix. The other files of this folder each answer some of the questions about it.
pub struct Model<'a> {
    pub task: &'a CountsTask,
    pub texts: &'a Texts,
    /// `None` while nothing is to be hidden.
    pub obscenities: Option<&'a Obscenities>,
    pub neighbourhoods: &'a [Neighbourhood],
    pub latent: &'a Latent,
    pub space: &'a Space,
    pub column_lengths: &'a [f32],
}

fn method(task: &CountsTask) -> Method {
    let collection = match &task.source.input {
        Input::Table(table) => Some((table.documents, table.df.to_vec())),
        _ => None,
    };
    let &CountsTask { weighting, smoothing, centred, rank, .. } = task;
    Method { weighting, smoothing, collection, centred, rank: rank.next_multiple_of(COMPONENTS) }
}

pub fn read_list(filter: Filter, inputs: &mut Inputs) -> Result<Obscenities, JobError> {
    Ok(match filter {
        Filter::NoList => Obscenities::default(),
        Filter::Off | Filter::On => Obscenities::new(inputs.next_packed::<Vec<String>>()?),
    })
}

impl CountsJob {
    fn stride(&self) -> usize {
        self.texts.corpus.tokens().len().div_ceil(MOST_NEIGHBOURHOODS).max(1)
    }

    fn start_counting(&mut self) -> Result<LatentBuilder, CountsError> {
        let Source { matrix, ref input, window, min_count, .. } = self.task.source;
        let (Texts { corpus, documents, .. }, method) = (&self.texts, method(&self.task));
        if let Input::Table(table) = input {
            let counts = Matrix::new(4, 4, table.counts.map(|count| count as f32).into());
            return Ok(LatentBuilder::from_counts(SparseMatrix::from_dense(&counts), method));
        }
        let words = match corpus.words_seen(min_count) {
            _ if corpus.tokens().is_empty() => return Err(CountsError::Empty),
            0 => return Err(CountsError::NoRows(min_count)),
            words if words > MOST_LINES => return Err(CountsError::TooManyRows(words)),
            words => words,
        };
        let counts = match matrix {
            MatrixKind::Words => {
                return Ok(LatentBuilder::from_counter(
                    Cooccurrences::new(corpus, words, window),
                    method,
                ));
            }
            MatrixKind::Neighbourhoods => {
                self.neighbourhoods = neighbourhoods(corpus, window, self.stride());
                let tokens = |around: &Neighbourhood| corpus.tokens()[around.span.clone()].to_vec();
                term_document(self.neighbourhoods.iter().map(tokens), words)
            }
            _ if documents.len() > MOST_LINES => {
                return Err(CountsError::TooManyColumns(documents.len()));
            }
            _ => {
                let lines = documents.iter().map(|document| document.lines.clone());
                term_document(
                    lines.map(|lines| lines.flat_map(|line| corpus.line(line)).copied()),
                    words,
                )
            }
        };
        Ok(LatentBuilder::from_counts(counts, method))
    }

    fn describe(&self, latent: &Latent) -> Overview {
        let (rows, columns, values) =
            (latent.counts.rows(), latent.counts.columns(), &latent.svd.values);
        let has_all = values.len() == rows.min(columns) || latent.svd.rank() < values.len();
        let seen: f64 = values.iter().map(|&value| f64::from(value).powi(2)).sum();
        Overview {
            matrix: self.task.source.matrix,
            weighting: self.task.weighting,
            centred: self.task.centred,
            scaled: self.task.scaled,
            window: self.task.source.window,
            rows,
            columns,
            stored: latent.counts.stored(),
            empty: (0..columns)
                .filter(|&column| latent.margins.facts(0, column, 0.0).column_total == 0.0)
                .count(),
            stride: self.stride(),
            values: values.clone(),
            unseen: if has_all { 0.0 } else { (latent.energy() - seen).max(0.0) },
            k: self.task.rank.min(latent.svd.rank()),
        }
    }

    /// Cuts the SVD, if there is one yet, down to the rank that is asked for.
    fn reduce(&mut self) {
        if let Some(builder) = self.builder.as_ref().filter(|builder| builder.step() == Step::Use) {
            let (latent, overview) = (builder.latent(), self.describe(builder.latent()));
            let space = Space::new(latent, overview.k, self.task.scaled);
            (self.ready, self.overview) =
                (Some((space, column_lengths(&latent.weights))), Some(overview));
        }
    }

    fn model(&mut self) -> Option<(Model<'_>, &mut Found)> {
        let Self { task, texts, obscenities, neighbourhoods, builder, ready, found, .. } = self;
        let (latent, (space, column_lengths)) = (builder.as_ref()?.latent(), ready.as_ref()?);
        let obscenities = (task.filter == Filter::On).then_some(&*obscenities);
        Some((
            Model { task, texts, obscenities, neighbourhoods, latent, space, column_lengths },
            found,
        ))
    }
}

impl Job for CountsJob {
    type Task = CountsTask;

    fn new(task: CountsTask, mut inputs: Inputs) -> Result<Self, JobError> {
        Ok(Self {
            texts: Texts::open(&task.source, &mut inputs)?,
            obscenities: read_list(task.filter, &mut inputs)?,
            task,
            neighbourhoods: Vec::new(),
            builder: None,
            overview: None,
            ready: None,
            found: Found::default(),
            made: Vec::new(),
        })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        let Some(builder) = &mut self.builder else {
            if self.texts.proceed() == Flow::Done {
                self.builder = Some(self.start_counting().inspect_err(|_| self.overview = None)?);
            }
            return Ok(Flow::Continue);
        };
        if builder.proceed() == Flow::Done {
            self.reduce();
        }
        Ok(Flow::done_if(self.ready.is_some()))
    }

    fn snapshot(&mut self) -> CountsSnapshot {
        let step = self.builder.as_ref().map_or(Step::Count, LatentBuilder::step);
        CountsSnapshot { step, overview: self.overview.clone() }
    }

    fn progress(&self) -> Progress {
        match &self.builder {
            Some(builder) => Progress::new(builder.step().doing(), builder.progress()),
            None => Progress::new("Reading", 0.0),
        }
    }

    fn answer(&mut self, question: Question) -> Answer {
        let Some((model, found)) = self.model() else { return Answer::None(NoAnswer::NotYet) };
        let answer = match question {
            Question::Block(find, viewport) => {
                Ok(Answer::Block(model.block(found.update(&model, find), viewport)))
            }
            Question::Cell(find, at) => model.cell(found.update(&model, find), at),
            Question::Entries(find) => Ok(model.entries(found.update(&model, find))),
            Question::Occurrences(term) => model.occurrences(&term),
            Question::Components(first) => model.components(first),
            Question::Pca => model.pca(),
            Question::Neighbours(side, label) => model.neighbours(side, &label),
            Question::Map(clusters) => model.map(clusters),
            Question::Search(query) => model.search(&query),
        };
        answer.unwrap_or_else(Answer::None)
    }

    fn command(&mut self, side: Side) -> Result<Option<Flow>, JobError> {
        let made =
            self.model().filter(|(model, _)| model.k() > 0).map(|(model, _)| model.keep(side));
        self.made.push(made.ok_or(CountsError::NoVectors)?);
        Ok(None)
    }

    fn retune(&mut self, task: CountsTask) -> Option<Flow> {
        (task.filter.input() == self.task.filter.input()).then_some(())?;
        if task.source.input != self.task.source.input
            || task.source.emoji != self.task.source.emoji
        {
            // What is typed needs no artefact, so the last picture can stay up while it is read.
            task.source.input.id().is_none().then_some(())?;
            self.texts = Texts::open(&task.source, &mut Inputs::default()).ok()?;
        }
        if task.source != self.task.source {
            (self.builder, self.neighbourhoods) = (None, Vec::new());
        }
        let wanted = method(&task);
        (self.task, self.ready, self.found) = (task, None, Found::default());
        if let Some(builder) = &mut self.builder {
            let current = builder.method();
            if (Method { rank: current.rank.max(wanted.rank), ..wanted.clone() }) != *current {
                builder.change(wanted);
            }
        }
        self.reduce();
        Some(Flow::done_if(self.ready.is_some()))
    }

    fn take_made(&mut self) -> Vec<Made> {
        std::mem::take(&mut self.made)
    }
}

impl Model<'_> {
    pub fn k(&self) -> usize {
        self.space.vectors(Side::Rows).columns()
    }
}
