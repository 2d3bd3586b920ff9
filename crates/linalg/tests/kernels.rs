//! Each kernel against a naive loop. `tests/browser.rs` at the root runs this file in wasm too.

use linalg::{Matrix, Multiplier, Pca, Random, SparseMatrix, math, top_k, vector};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const AWKWARD: [usize; 11] = [0, 1, 2, 3, 4, 5, 9, 17, 31, 33, 70];

fn random_matrix(rows: usize, columns: usize, density: f32, random: &mut Random) -> Matrix {
    Matrix::from_fn(
        rows,
        columns,
        |_, _| if random.chance(density) { random.normal() } else { 0.0 },
    )
}

fn flipped(matrix: &Matrix) -> Matrix {
    Matrix::from_fn(matrix.columns(), matrix.rows(), |row, column| matrix[(column, row)])
}

#[test]
fn products_equal_the_naive_loop_exactly() {
    let mut random = Random::new(1);
    let (mut multiplier, mut out) = (Multiplier::default(), Matrix::default());
    for (m, n) in AWKWARD.into_iter().flat_map(|m| AWKWARD.map(|n| (m, n))) {
        for (k, density) in [(0, 1.0), (1, 1.0), (13, 1.0), (37, 0.2), (132, 0.3)] {
            let a = random_matrix(m, k, density, &mut random);
            let b = random_matrix(k, n, 1.0, &mut random);
            let naive = Matrix::from_fn(m, n, |i, j| (0..k).map(|p| a[(i, p)] * b[(p, j)]).sum());

            multiplier.product(&a, &b, &mut out);
            assert_eq!(out, naive, "A·B at {m}×{k}×{n}");
            multiplier.transposed_product(&flipped(&a), &b, &mut out);
            assert_eq!(out, naive, "Aᵀ·B at {m}×{k}×{n}");
            multiplier.product_transposed(&a, &flipped(&b), &mut out);
            assert_eq!(out, naive, "A·Bᵀ at {m}×{k}×{n}");
            SparseMatrix::from_dense(&a).multiply(&b, &mut out);
            assert_eq!(out, naive, "sparse A·B at {m}×{k}×{n}");
        }
    }
}

#[test]
fn a_sparse_matrix_holds_what_the_dense_one_does() {
    let dense = random_matrix(9, 17, 0.3, &mut Random::new(2));
    let sparse = SparseMatrix::from_dense(&dense);
    assert_eq!(sparse.to_dense(), dense);
    assert_eq!(sparse.transposed().to_dense(), flipped(&dense));
    assert!((0..17).all(|column| sparse.get(4, column) == dense[(4, column)]));
}

#[test]
fn dot_and_distance_match_sums_in_double_precision() {
    let mut random = Random::new(3);
    for length in 0..70 {
        let pair = random_matrix(2, length, 1.0, &mut random);
        let (a, b) = (pair.row(0), pair.row(1));
        let pairs = || a.iter().zip(b).map(|(&x, &y)| (f64::from(x), f64::from(y)));
        let dot: f64 = pairs().map(|(x, y)| x * y).sum();
        let distance: f64 = pairs().map(|(x, y)| (x - y).powi(2)).sum();
        assert!((f64::from(vector::dot(a, b)) - dot).abs() < 1e-4);
        assert!((f64::from(vector::squared_distance(a, b)) - distance).abs() < 1e-4);
    }
}

#[test]
fn the_cosine_of_a_zero_vector_is_zero() {
    assert_eq!(vector::cosine(&[0.0, 0.0], &[1.0, 2.0]), 0.0);
}

#[test]
fn exp_tanh_and_sigmoid_match_the_standard_library() {
    let close = |ours: f32, exact: f64| (f64::from(ours) - exact).abs() <= 2e-6 * exact.abs();
    for x in (-5000..5000).map(|i| i as f32 * 0.0101).chain([1e-9, -1e-4]) {
        let wide = f64::from(x);
        assert!(close(math::exp(x), wide.exp()), "exp {x}");
        assert!(close(math::tanh(x), wide.tanh()), "tanh {x}");
        assert!(close(math::sigmoid(x), 1.0 / (1.0 + (-wide).exp())), "sigmoid {x}");
        assert!(close(math::softplus(x), wide.exp().ln_1p()), "softplus {x}");
    }
    assert!(math::tanh(f32::NAN).is_nan());
    assert_eq!(math::tanh(f32::INFINITY), 1.0);
}

#[test]
fn top_k_is_the_start_of_a_stable_sort() {
    let mut random = Random::new(4);
    let scored: Vec<(usize, f32)> = (0..200).map(|i| (i, random.below(50) as f32)).collect();
    let mut sorted = scored.clone();
    sorted.sort_by(|a, b| b.1.total_cmp(&a.1));
    for k in [0, 1, 10, 200, 300] {
        assert_eq!(top_k(scored.clone(), k), sorted[..k.min(200)]);
    }
}

#[test]
fn pca_keeps_the_distances_of_points_in_a_plane() {
    let mut random = Random::new(5);
    for (count, dimensions) in [(6, 20), (40, 7)] {
        let plane = random_matrix(2, dimensions, 1.0, &mut random);
        let mut points = random_matrix(count, 2, 1.0, &mut random).times(&plane);
        points.add_to_each_row(&vec![3.0; dimensions]);
        let pca = Pca::fit(&points, 2);
        let flat = pca.project(&points);
        assert!(pca.variance_kept() > 0.9999 && pca.variances[0] >= pca.variances[1]);
        for i in 1..count {
            let before = vector::squared_distance(points.row(0), points.row(i));
            let after = vector::squared_distance(flat.row(0), flat.row(i));
            assert!((before - after).abs() < 1e-3 * before);
        }
    }
}

#[test]
fn pca_of_one_point_is_the_origin() {
    let point = Matrix::from_rows([[1.0, 2.0, 3.0]]);
    assert_eq!(Pca::fit(&point, 2).project(&point).values(), [0.0, 0.0]);
}
