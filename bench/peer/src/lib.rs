//! Chalknet as a peer in the benchmarks. Apart from `unshared`, it only passes numbers to the code
//! that the labs run.

mod mlp;
mod products;
mod sentences;
mod unshared;
mod words;
