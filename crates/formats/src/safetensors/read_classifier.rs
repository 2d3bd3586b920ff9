//! Loading a text classifier that [`super::write_classifier`] saved.

use embed::sentiment::{
    Classifier, Detail, EmbeddingClassifier, Report, Shape, TestResult, TrainedModel,
    TrainingHistory,
};
use linalg::Matrix;
use serde::de::DeserializeOwned;
use strum::VariantArray;
use text::Vocabulary;
use text::classify::{LONGEST_TERM, Linear, LinearClassifier, Weighting};

use super::read::{Contents, DAMAGED};
use crate::input::{File, ReadError, ReadLog};

const WANTED: &str = "a text classifier";

pub fn read_classifier(files: &[File], log: &mut ReadLog) -> Result<Classifier, ReadError> {
    let contents = Contents::read(files, WANTED, log)?;
    let no_words =
        ReadError::Foreign { found: "a network without words", wanted: WANTED, advice: "" };
    let terms: Vocabulary = noted::<Vec<String>>(&contents, "terms").ok_or(no_words)?.into();
    let (classes, report) =
        (noted(&contents, "classes").ok_or(DAMAGED)?, noted(&contents, "report"));
    let model = match contents.tensors.contains_key("idf") {
        true => TrainedModel::Linear(linear(contents, terms).ok_or(DAMAGED)?),
        false => TrainedModel::Embedding(embedding(contents, terms, log)?),
    };
    let report = report.filter(|report| describes(report, &model)).unwrap_or_else(|| {
        log.warn("The file does not say how this classifier was trained or tested.".into());
        blank_report(&model, classes)
    });
    Ok(Classifier { reader: model, report })
}

fn noted<T: DeserializeOwned>(contents: &Contents, key: &str) -> Option<T> {
    serde_json::from_str(contents.metadata.get(key)?).ok()
}

fn linear(mut contents: Contents, terms: Vocabulary) -> Option<LinearClassifier> {
    let longest = noted(&contents, "longest").filter(|count| (1..=LONGEST_TERM).contains(count))?;
    let name = contents.metadata.get("weighting")?;
    let &weighting = Weighting::VARIANTS.iter().find(|&&it| <&str>::from(it) == name)?;
    let mut take = |name: &str, count| {
        contents.tensors.remove(name).map(|it| it.1).filter(|it| it.len() == count)
    };
    let model =
        Linear { weights: take("linear.weight", terms.len())?, bias: take("linear.bias", 1)?[0] };
    Some(LinearClassifier { idf: take("idf", terms.len())?, terms, model, longest, weighting })
}

fn embedding(
    mut contents: Contents,
    vocabulary: Vocabulary,
    log: &mut ReadLog,
) -> Result<EmbeddingClassifier, ReadError> {
    let (shape, values) = contents.tensors.remove("embedding.weight").ok_or(DAMAGED)?;
    let network = contents.into_network(log)?;
    match network.widths()[..] {
        [dimensions, _, 1] if shape == [vocabulary.len(), dimensions] => {
            let table = Matrix::new(vocabulary.len(), dimensions, values);
            Ok(EmbeddingClassifier { vocabulary, table, network })
        }
        _ => Err(DAMAGED),
    }
}

fn shape_of(EmbeddingClassifier { table, network, .. }: &EmbeddingClassifier) -> Shape {
    let hidden = network.layers[0].units();
    Shape { words: table.rows(), dimensions: table.columns(), hidden, frozen: false }
}

fn describes(report: &Report, model: &TrainedModel) -> bool {
    match (&report.detail, model) {
        (Detail::Linear { features, .. }, TrainedModel::Linear(model)) => {
            *features == model.terms.len()
        }
        (Detail::Embedding { learning, .. }, TrainedModel::Embedding(model)) => {
            Shape { frozen: false, ..learning.shape } == shape_of(model)
                && learning.kept < learning.curve.len()
        }
        _ => false,
    }
}

/// For a file from the first release, which has only the weights. It has no test texts.
fn blank_report(model: &TrainedModel, classes: [String; 2]) -> Report {
    let detail = match model {
        TrainedModel::Linear(model) => Detail::linear(model),
        TrainedModel::Embedding(model) => {
            let (shape, curve, map) = (shape_of(model), Vec::new(), Vec::new());
            let learning = TrainingHistory { shape, epochs: 0, curve, kept: 0, map };
            Detail::Embedding { learning, coverage: 0.0 }
        }
    };
    let tested = TestResult { confusion: [[0; 2]; 2], mistakes: Vec::new() };
    Report { method: "read from a file".into(), classes, texts: 0, tested, detail }
}
