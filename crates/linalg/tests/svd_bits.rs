//! The golden SVD. It pins no truth, only that every build agrees to the last bit, so that a link
//! shows every student the same numbers. `tests/browser.rs` at the root runs this file in wasm too.

use linalg::svd::{Solver, Svd};
use linalg::{Flow, Matrix, Random, SparseMatrix};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Tall enough to need several bands at rank 100.
fn counts() -> SparseMatrix {
    let mut random = Random::new(2);
    let count = |_, _| if random.chance(0.05) { 1.0 + random.below(9) as f32 } else { 0.0 };
    SparseMatrix::from_dense(&Matrix::from_fn(1400, 130, count))
}

fn checksum(svd: &Svd) -> u32 {
    let numbers = svd.u.values().iter().chain(&svd.values).chain(svd.v.values());
    numbers.fold(0, |sum, number| sum.wrapping_mul(31).wrapping_add(number.to_bits()))
}

fn in_steps(mut solver: Solver, matrix: &SparseMatrix) -> Svd {
    while solver.proceed(matrix) == Flow::Continue {}
    solver.finish()
}

#[test]
fn the_plain_loop_and_the_solver_give_the_same_bits_on_every_target() {
    let matrix = counts();
    let solver = || Solver::new(&matrix, 100, &mut Random::new(1));
    let plain = Svd::of(&matrix, 100);
    let stepped = in_steps(solver(), &matrix);
    let centred = in_steps(solver().subtracting(vec![0.25; 1400]), &matrix);
    assert_eq!(plain, stepped);
    assert_eq!([&plain, &centred].map(checksum), [2_381_183_310, 2_307_522_728]);
}
