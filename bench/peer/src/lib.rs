//! Chalknet as a peer in the benchmarks. It only passes numbers to the code that the labs run.

mod mlp;
mod products;
mod sentences;
mod words;
