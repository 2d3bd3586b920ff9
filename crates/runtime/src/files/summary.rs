//! What was read, in a line and a small table, so that a student can see that it was read rightly.

use std::collections::BTreeSet;
use std::iter::once;

use embed::sentiment::Classifier;
use formats::baskets::{Baskets, NamedBaskets};
use formats::classes::Classes;
use formats::documents::Documents;
use formats::input::counted;
use formats::labelled::LabelledTexts;
use formats::points::{Labels, Points};
use formats::vectors::VectorBlocks;
use formats::word_list::WordList;
use linalg::Matrix;
use nn::Network;
use nn::digits::{Images, PIXELS, SIDE};
use text::Corpus;

use crate::files::Summary;

const ROWS: usize = 6;
const COLUMNS: usize = 4;
const LETTERS: usize = 80;

fn summarise(
    counts: &[(usize, &str)],
    columns: usize,
    headings: &[&str],
    rows: &mut dyn Iterator<Item = Vec<String>>,
) -> Summary {
    let shorten = |cell: &String| match cell.char_indices().nth(LETTERS) {
        Some((end, _)) => format!("{}…", &cell[..end]),
        None => cell.clone(),
    };
    let headings = headings.iter().map(|&heading| heading.to_owned()).collect();
    Summary {
        rows: counts[0].0,
        columns,
        counts: counts
            .iter()
            .map(|&(count, noun)| counted(count, noun))
            .collect::<Vec<_>>()
            .join(", "),
        preview: once(headings)
            .chain(rows.take(ROWS))
            .map(|row: Vec<_>| row.iter().map(shorten).collect())
            .collect(),
        ..Summary::default()
    }
}

fn class_of(classes: &Classes, row: usize) -> String {
    classes.names[classes.of_rows[row] as usize].clone()
}

fn class_sizes(Classes { names, of_rows }: &Classes) -> Vec<(String, usize)> {
    let mut sizes: Vec<_> = names.iter().map(|name| (name.clone(), 0)).collect();
    of_rows.iter().for_each(|&class| sizes[class as usize].1 += 1);
    sizes
}

pub fn points(points: &Points) -> Summary {
    let (rows, columns) = (points.features.rows(), points.features.columns());
    let (last, label): (_, &dyn Fn(usize) -> String) = match &points.labels {
        Labels::Classes(classes) => ((classes.names.len(), "class"), &|row| class_of(classes, row)),
        Labels::Numbers(numbers) => ((1, "numeric target"), &|row| numbers[row].to_string()),
    };
    let headings = points.columns.iter().take(COLUMNS).chain([&points.label_column]);
    let headings: Vec<_> = headings.map(String::as_str).collect();
    let row = |row| {
        points
            .features
            .row(row)
            .iter()
            .take(COLUMNS)
            .map(f32::to_string)
            .chain([label(row)])
            .collect()
    };
    let (classes, targets) = match &points.labels {
        Labels::Classes(classes) => (class_sizes(classes), &[][..]),
        Labels::Numbers(targets) => (Vec::new(), &targets[..]),
    };
    let values = points.features.values().iter().chain(targets);
    let largest = values.fold(0.0, |largest, value| value.abs().max(largest));
    let counts = [(rows, "point"), (columns, "feature"), last];
    Summary { classes, largest, ..summarise(&counts, columns, &headings, &mut (0..rows).map(row)) }
}

pub fn images(images: &Images) -> Summary {
    let shown = images.len().min(ROWS);
    let size = |label| images.labels().iter().filter(|&&own| own == label).count();
    let classes = (0..=u8::MAX).map(|label| (label.to_string(), size(label)));
    let classes: Vec<_> = classes.filter(|&(_, size)| size > 0).collect();
    let labels: Vec<_> = images.labels()[..shown].iter().map(u8::to_string).collect();
    let picture = Matrix::from_fn(SIDE, shown * SIDE, |y, x| {
        f32::from(images.images()[x / SIDE][y * SIDE + x % SIDE]) / 255.0
    });
    let counts = [(images.len(), "image"), (classes.len(), "class")];
    Summary {
        classes,
        picture: Some(picture),
        ..summarise(&counts, PIXELS, &["First labels"], &mut once(vec![labels.join(", ")]))
    }
}

pub fn network(network: &Network) -> Summary {
    let inputs = network.widths()[0];
    let counts =
        [(network.layers.len(), "layer"), (inputs, "input"), (network.parameters(), "parameter")];
    let mut rows = network.layers.iter().map(|layer| {
        vec![
            layer.inputs().to_string(),
            layer.units().to_string(),
            <&str>::from(layer.activation).into(),
        ]
    });
    let outputs = network.layers.last().map_or(0, |last| last.units());
    Summary { outputs, ..summarise(&counts, inputs, &["Inputs", "Units", "Activation"], &mut rows) }
}

pub fn classifier(Classifier { report, .. }: &Classifier) -> Summary {
    let mut rows = once(vec![report.classes.join(", "), report.method.clone()]);
    summarise(&[(report.detail.parameters(), "parameter")], 1, &["Classes", "Method"], &mut rows)
}

pub fn labelled(LabelledTexts { texts, classes }: &LabelledTexts) -> Summary {
    let mut rows =
        texts.iter().enumerate().map(|(row, text)| vec![class_of(classes, row), text.clone()]);
    let counts = [(texts.len(), "text"), (classes.names.len(), "class")];
    Summary {
        classes: class_sizes(classes),
        ..summarise(&counts, 1, &["Label", "Text"], &mut rows)
    }
}

pub fn baskets(named: &NamedBaskets) -> Summary {
    let Baskets { items, baskets } = &named.baskets;
    let mut rows = baskets.iter().enumerate().map(|(index, basket)| {
        let names: Vec<_> = basket.iter().map(|&item| &*items[item as usize]).collect();
        vec![named.name(index), names.join(", ")]
    });
    // The lab counts “Tofu” and “tofu” as one item.
    let different = items.iter().map(|item| text::fold(item)).collect::<BTreeSet<_>>().len();
    let counts = [(baskets.len(), "basket"), (different, "item")];
    summarise(&counts, different, &["Basket", "Items"], &mut rows)
}

pub fn documents(Documents(documents): &Documents) -> Summary {
    let mut rows =
        documents.iter().map(|document| vec![document.name.clone(), document.text.clone()]);
    summarise(&[(documents.len(), "document")], 1, &["Document", "Text"], &mut rows)
}

pub fn corpus(corpus: &Corpus) -> Summary {
    let different = corpus.vocabulary.len();
    let counts = [
        (corpus.lines().len(), "line"),
        (corpus.tokens().len(), "token"),
        (different, "different word"),
    ];
    let mut rows = corpus.lines().map(|line| {
        vec![
            line.iter()
                .take(LETTERS)
                .map(|&word| corpus.vocabulary.word(word))
                .collect::<Vec<_>>()
                .join(" "),
        ]
    });
    summarise(&counts, different, &["Tokens"], &mut rows)
}

pub fn vectors(blocks: &VectorBlocks) -> Summary {
    let (words, dimensions) = (blocks.words(), blocks.dimensions());
    let values: Vec<_> = blocks.values().take(ROWS * dimensions).collect();
    let mut rows = words.iter().zip(values.chunks(dimensions)).map(|(word, values)| {
        let first = values.iter().take(3).map(|value| format!("{value:.2}"));
        once(word.clone()).chain(first).collect()
    });
    let headings = &["Word", "1", "2", "3"][..=dimensions.min(3)];
    summarise(&[(words.len(), "word"), (dimensions, "dimension")], dimensions, headings, &mut rows)
}

pub fn selection(words: &[String]) -> Summary {
    let mut rows = words.iter().map(|word| vec![word.clone()]);
    summarise(&[(words.len(), "word")], 1, &["Word"], &mut rows)
}

pub fn word_list(list: &WordList) -> Summary {
    match list {
        WordList::Similarity(pairs) => {
            let mut rows =
                pairs.iter().map(|pair| [&pair.words[..], &[pair.rating.to_string()]].concat());
            summarise(&[(pairs.len(), "rated pair")], 2, &["Word", "Word", "Rating"], &mut rows)
        }
        WordList::Analogies(sections) => {
            let questions = sections.iter().flat_map(|section| &section.questions);
            let counts =
                [(questions.clone().count(), "analogy question"), (sections.len(), "section")];
            summarise(&counts, 4, &["a", "b", "c", "d"], &mut questions.map(|words| words.to_vec()))
        }
    }
}
