//! `ByteMatrix` against naive loops. `tests/browser.rs` at the root runs this file in wasm too.

use linalg::{ByteMatrix, Matrix, Random};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn largest(values: &[f32]) -> f32 {
    values.iter().fold(0.0, |largest, value| value.abs().max(largest))
}

fn assert_product_is_naive(weights: &Matrix, inputs: &Matrix) {
    let rounded = ByteMatrix::new(weights);
    let outputs = rounded.apply(inputs);
    assert_eq!((outputs.rows(), outputs.columns()), (inputs.rows(), weights.rows()));
    for (i, j) in (0..inputs.rows()).flat_map(|i| (0..weights.rows()).map(move |j| (i, j))) {
        let (input, row) = (inputs.row(i), rounded.row(j));
        let naive: f64 = input.iter().zip(&row).map(|(&x, &w)| f64::from(x) * f64::from(w)).sum();
        // Each input is rounded by less than this share of the largest.
        let bound = 5e-5 * largest(input) * row.iter().map(|w| w.abs()).sum::<f32>();
        assert!((outputs[(i, j)] - naive as f32).abs() <= bound, "row {i}, column {j}");
    }
}

#[test]
fn a_value_moves_by_at_most_half_a_step() {
    let mut random = Random::new(1);
    let matrix = Matrix::from_fn(19, 33, |row, _| row as f32 * random.normal());
    let rounded = ByteMatrix::new(&matrix);
    for (index, row) in matrix.each_row().enumerate() {
        let half_step = 0.5001 * largest(row) / 127.0;
        assert!(row.iter().zip(rounded.row(index)).all(|(a, b)| (a - b).abs() <= half_step));
    }
}

#[test]
fn a_product_equals_the_naive_loop_at_awkward_shapes() {
    let mut random = Random::new(2);
    for (count, outputs) in [(0, 3), (1, 0), (1, 1), (3, 8), (4, 13), (9, 24)] {
        for columns in [0, 1, 2, 7, 384] {
            let weights = Matrix::from_fn(outputs, columns, |_, _| random.normal());
            let inputs = Matrix::from_fn(count, columns, |row, _| row as f32 * random.normal());
            assert_product_is_naive(&weights, &inputs);
        }
    }
}

#[test]
fn the_largest_codes_do_not_overflow() {
    for columns in [500, 1536] {
        let signs = |rows| Matrix::from_fn(rows, columns, |row, _| [1.0, -1.0, 1.0][row % 3]);
        assert_product_is_naive(&signs(16), &signs(2));
    }
}
