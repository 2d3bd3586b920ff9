//! What `cargo xtask test wasm` runs in a browser: the SIMD kernels and the trainer, by the same tests and
//! the same golden bits as on the host, and components mounted in a real page.

#![cfg(any(target_arch = "wasm32", clippy))]

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[path = "../crates/linalg/tests/byte_matrix.rs"]
mod byte_matrix;
#[path = "browser/components.rs"]
mod components;
#[path = "../crates/transformer/tests/forward.rs"]
mod forward;
#[path = "../crates/linalg/tests/kernels.rs"]
mod kernels;
#[path = "../crates/nn/tests/learning.rs"]
mod learning;
#[path = "../crates/embed/tests/same_bits.rs"]
mod same_bits;
#[path = "../crates/linalg/tests/svd_bits.rs"]
mod svd_bits;

#[cfg(target_arch = "wasm32")]
const _: () = assert!(cfg!(target_feature = "simd128"), "the tests must run the SIMD kernels");
