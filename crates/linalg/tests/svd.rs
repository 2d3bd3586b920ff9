//! The randomised SVD against nalgebra's dense one.

use linalg::svd::{Solver, Svd};
use linalg::{Flow, Matrix, Pca, Random, SparseMatrix};

fn dense_values(matrix: &Matrix) -> Vec<f64> {
    let entry = |row, column| f64::from(matrix[(row, column)]);
    let dense = nalgebra::DMatrix::from_fn(matrix.rows(), matrix.columns(), entry);
    dense.singular_values().iter().copied().collect()
}

fn frobenius_error(matrix: &Matrix, svd: &Svd, k: usize) -> f32 {
    let cells =
        (0..matrix.rows()).flat_map(|row| (0..matrix.columns()).map(move |column| (row, column)));
    cells.map(|(i, j)| (matrix[(i, j)] - svd.reconstruct(i, j, k)).powi(2)).sum::<f32>().sqrt()
}

#[test]
fn it_agrees_with_a_dense_solver_whatever_the_shape_and_rank() {
    let mut random = Random::new(7);
    for _ in 0..300 {
        let [rows, columns, inner] = [0; 3].map(|_| 1 + random.below(20));
        let mut counts =
            |rows, columns| Matrix::from_fn(rows, columns, |_, _| random.below(4) as f32);
        let matrix = counts(rows, inner).times(&counts(inner, columns));
        let svd = Svd::of(&SparseMatrix::from_dense(&matrix), 100);
        let expected = dense_values(&matrix);
        let tolerance = 2e-5 * expected[0];
        assert_eq!(svd.values.len(), rows.min(columns));
        assert!(svd.rank() <= inner);
        for (&found, expected) in svd.values.iter().zip(&expected) {
            assert!((f64::from(found) - expected).abs() <= tolerance, "{found} is not {expected}");
        }
        assert!(f64::from(frobenius_error(&matrix, &svd, 100)) <= tolerance);
        for basis in [&svd.u, &svd.v] {
            let products = basis.transposed_times(basis);
            for (i, j) in (0..svd.rank()).flat_map(|i| (0..=i).map(move |j| (i, j))) {
                assert!((products[(i, j)] - f32::from(i == j)).abs() < 1e-3);
            }
        }
    }
}

#[test]
fn a_truncation_is_nearly_the_best_of_its_rank() {
    let mut random = Random::new(3);
    let entry = |row: usize, _| if random.chance(0.1) { 50.0 / (1 + row) as f32 } else { 0.0 };
    let matrix = Matrix::from_fn(150, 200, entry);
    let best = dense_values(&matrix)[10..].iter().map(|sigma| sigma * sigma).sum::<f64>().sqrt();
    let error = frobenius_error(&matrix, &Svd::of(&SparseMatrix::from_dense(&matrix), 10), 10);
    assert!((f64::from(error) / best - 1.0).abs() < 1e-4, "{error} against {best}");
}

#[test]
fn the_textbook_table_has_the_known_spectrum() {
    let table = [[1, 0, 7, 13], [114, 80, 62, 89], [36, 58, 1, 4], [20, 15, 2, 3]];
    let matrix = Matrix::from_fn(4, 4, |row, column| table[row][column] as f32);
    let svd = Svd::of(&SparseMatrix::from_dense(&matrix), 4);
    for (found, expected) in svd.values.iter().zip([186.050, 44.703, 8.959, 1.271]) {
        assert!((found - expected).abs() < 6e-4, "{found}");
    }
    assert!((frobenius_error(&matrix, &svd, 2) - 9.0487).abs() < 1e-4);
}

#[test]
fn with_row_means_subtracted_it_is_pca_of_the_columns() {
    let mut random = Random::new(5);
    let points = Matrix::from_fn(30, 6, |_, axis| random.below(3 + 2 * axis) as f32);
    let matrix = SparseMatrix::from_dense(&points.transposed());
    let mut solver = Solver::new(&matrix, 6, &mut random).subtracting(points.mean_row());
    while solver.proceed(&matrix) == Flow::Continue {}
    let (svd, pca) = (solver.finish(), Pca::fit(&points, 6));
    for (i, (sigma, variance)) in svd.values.iter().zip(&pca.variances).enumerate() {
        assert!((sigma * sigma / 30.0 - variance).abs() < 1e-3);
        assert!(linalg::vector::cosine(&svd.u.column(i), pca.components.row(i)).abs() > 0.999);
    }
}

#[test]
fn a_matrix_of_zeros_or_of_nothing_has_rank_zero() {
    for (rows, columns) in [(3, 2), (0, 4), (4, 0)] {
        let svd = Svd::of(&SparseMatrix::from_dense(&Matrix::zeros(rows, columns)), 5);
        assert!(svd.rank() == 0 && svd.u.is_finite() && svd.v.is_finite());
    }
}
