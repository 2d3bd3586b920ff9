//! Weightings and search against the values of the lectures and the textbook.

use linalg::{Matrix, SparseMatrix, vector};
use text::Corpus;
use text::counts::{Cosine, Margins, Query, Weighting, column_lengths, distance, term_document};

fn textbook() -> SparseMatrix {
    let table = [[1, 0, 7, 13], [114, 80, 62, 89], [36, 58, 1, 4], [20, 15, 2, 3]];
    SparseMatrix::from_dense(&Matrix::from_fn(4, 4, |row, column| table[row][column] as f32))
}

fn assert_near(found: &[f32], expected: &[f32], tolerance: impl Fn(f32) -> f32) {
    assert_eq!(found.len(), expected.len());
    let near = found.iter().zip(expected).all(|(&a, &b)| (a - b).abs() <= tolerance(b));
    assert!(near, "{found:?} is not {expected:?}");
}

fn search(documents: &[&str], query: &str, weighting: Weighting) -> Vec<f32> {
    let corpus = Corpus::from_lines(documents);
    let counts = term_document(corpus.lines().map(<[u32]>::to_vec), corpus.vocabulary.len());
    let margins = Margins::of(&counts, 1.0);
    let weights = weighting.apply(&counts, &margins);
    let row_of = |term: &str| corpus.vocabulary.id(term).map(|id| id as usize);
    let query = Query::new(&text::words(query).collect::<Vec<_>>(), row_of, &margins, weighting);
    let lengths = column_lengths(&weights);
    let scores = query.scores(&weights, &lengths);
    let explained = (0..documents.len()).map(|d| query.explain(&weights, &lengths, d).value());
    assert_near(&explained.collect::<Vec<_>>(), &scores, |_| 1e-6);
    scores
}

const TENET: [&str; 3] =
    ["She has just watched Joker.", "Tenet was shown here last week.", "He has watched it."];

#[test]
fn common_words_win_the_tenet_search_until_the_collection_shows_them_to_be_common() {
    let query = "Who has watched Tenet?";
    for weighting in [Weighting::Count, Weighting::Tf] {
        assert_near(&search(&TENET[..2], query, weighting), &[0.4472, 0.2041], |_| 5e-5);
    }
    let [two, three] = [2, 3].map(|n| search(&TENET[..n], query, Weighting::Tfidf));
    assert!(two[0] > two[1] && three[1] > three[0].max(three[2]));
}

#[test]
fn zero_vectors_score_zero() {
    for &weighting in Weighting::FOR_SEARCH {
        assert_eq!(search(&["", "a b"], "zebra", weighting), [0.0; 2]);
        assert_eq!(search(&["", "a b"], "", weighting), [0.0; 2]);
    }
    assert_eq!(search(&["a b"], "a", Weighting::Tfidf), [0.0]);
}

#[test]
fn saying_it_twice_moves_a_document_by_its_own_length_and_keeps_its_angle() {
    let counts = term_document([vec![0, 1, 1, 2], [0, 1, 1, 2].repeat(2)], 3).to_dense();
    let (once, twice) = (counts.column(0), counts.column(1));
    assert_eq!(distance(&once, &twice), vector::length(&once));
    assert_eq!(Cosine::between(&once, &twice, |_| String::new()).degrees(), 0.0);
}

#[test]
fn the_textbook_table_has_the_known_tf_idf_and_cosines() {
    let mut margins = Margins::of(&textbook(), 1.0);
    (margins.documents, margins.df) = (37, vec![21, 37, 36, 34]);
    let weights = Weighting::TfidfLog.apply(&textbook(), &margins).to_dense();
    let expected = [
        [0.074, 0.0, 0.22, 0.28],
        [0.0; 4],
        [0.019, 0.021, 0.0036, 0.0083],
        [0.049, 0.044, 0.018, 0.022],
    ];
    assert_near(weights.values(), expected.as_flattened(), |value| 0.03 * value);

    let counts = textbook().to_dense();
    let cosine = |d| Cosine::between(&counts.column(d), &counts.column(d + 1), |_| String::new());
    assert_near(&[0, 1, 2].map(|d| cosine(d).value()), &[0.9499, 0.8090, 0.9991], |_| 5e-5);
}

#[test]
fn the_textbook_table_has_the_known_ppmi() {
    let weights = Weighting::Ppmi.apply(&textbook(), &Margins::of(&textbook(), 1.0)).to_dense();
    let expected = [
        [0.0, 0.0, 1.2253, 1.5201],
        [0.0, 0.0, 0.3340, 0.2572],
        [0.1029, 0.9514, 0.0, 0.0],
        [0.5623, 0.3077, 0.0, 0.0],
    ];
    assert_near(weights.values(), expected.as_flattened(), |_| 5e-5);
}

#[test]
fn pmi_is_symmetric_and_bounded_by_the_commoner_event() {
    let pmi =
        |counts: &SparseMatrix| Weighting::Pmi.apply(counts, &Margins::of(counts, 1.0)).to_dense();
    let (table, margins) = (pmi(&textbook()), Margins::of(&textbook(), 1.0));
    assert_near(pmi(&textbook().transposed()).transposed().values(), table.values(), |_| 1e-6);
    for (row, column) in (0..16).map(|cell| (cell / 4, cell % 4)) {
        let facts = margins.facts(row, column, 1.0);
        let bound = -(facts.row_total.max(facts.column_total) / facts.total).log2();
        assert!(f64::from(table[(row, column)]) <= bound);
    }
}

#[test]
fn idf_is_the_pmi_only_when_its_assumptions_hold() {
    let facts = |documents: [Vec<u32>; 3]| {
        let counts = term_document(documents, 3);
        Margins::of(&counts, 1.0).facts(0, 0, counts.get(0, 0))
    };
    let even = facts([vec![0, 1], vec![0, 2], vec![1, 2]]);
    let uneven = facts([vec![0, 0, 0], vec![0, 2], vec![1, 2, 2, 2]]);
    let idf = 1.5_f64.ln();
    assert!((even.assumed_pmi() - idf).abs() < 1e-12 && (even.measured_pmi() - idf).abs() < 1e-12);
    assert!((uneven.assumed_pmi() - idf).abs() < 1e-12 && uneven.measured_pmi() > idf + 0.3);
}

#[test]
fn smoothing_lowers_the_pmi_of_a_rare_context_and_smoothed_idf_can_be_negative() {
    let weigh = |weighting: Weighting, alpha, row, column| {
        weighting.apply(&textbook(), &Margins::of(&textbook(), alpha)).get(row, column)
    };
    assert!(weigh(Weighting::Pmi, 0.75, 0, 2) < weigh(Weighting::Pmi, 1.0, 0, 2));
    let expected = (114.0_f32 / 171.0).ln_1p() * 0.8_f32.ln();
    assert!((weigh(Weighting::TfidfSmooth, 1.0, 1, 0) - expected).abs() < 1e-6);
}
