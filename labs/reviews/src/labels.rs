//! The classifiers tell two classes apart. This picks two of the labels of a student's texts.

use std::cmp::Reverse;

use text::classify::{LabelError, Split, two_classes};

/// Each label, and how many texts have it.
pub type LabelCounts = Vec<(String, usize)>;

/// The labels that are `wanted`, if the texts have both. Otherwise the two commonest.
fn choose_labels<'a>(counts: &'a LabelCounts, wanted: &[String; 2]) -> Vec<&'a (String, usize)> {
    let mut chosen: Vec<_> = counts.iter().filter(|(label, _)| wanted.contains(label)).collect();
    if chosen.len() < 2 {
        chosen = counts.iter().collect();
        chosen.sort_by_key(|(_, count)| Reverse(count));
        chosen.truncate(2);
    }
    chosen
}

/// How the texts of the two chosen labels are divided between training and testing.
pub fn split(counts: &LabelCounts, wanted: &[String; 2]) -> Result<Split, LabelError> {
    let chosen = choose_labels(counts, wanted).into_iter();
    let labels = chosen.flat_map(|(label, count)| std::iter::repeat_n(label.as_str(), *count));
    let mut split = two_classes(labels)?;
    if [&split.classes[1], &split.classes[0]] == wanted.each_ref() {
        split.classes.reverse();
        split.training.reverse();
        split.test.reverse();
    }
    Ok(split)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wanted_labels_are_used_in_their_order_or_else_the_two_commonest() {
        let counts = [("bad", 20), ("good", 30), ("neutral", 10), ("odd", 1)];
        let counts = counts.map(|(label, count)| (label.to_owned(), count)).to_vec();
        let of = |wanted: [&str; 2]| split(&counts, &wanted.map(str::to_owned));
        for wanted in [["", ""], ["good", "good"], ["good", "absent"]] {
            assert_eq!(of(wanted).unwrap().classes, ["bad", "good"]);
        }
        let Split { classes, training, test } = of(["neutral", "good"]).unwrap();
        assert_eq!((classes, training, test), (["neutral".into(), "good".into()], [8, 24], [2, 6]));
        assert_eq!(of(["odd", "good"]), Err(LabelError::TooFew { label: "odd".into(), count: 1 }));
    }
}
