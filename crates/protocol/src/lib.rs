//! Keeps the paths that earlier releases had. New code uses `runtime` and the labs' crates.
//!
//! A type that has grown since is frozen here as it was: see `runtime::released`.

#![allow(deprecated)]

pub mod labs;
pub mod message;

pub use runtime::released::{Module, files};
pub use runtime::{
    Artefact, CATALOGUE, Choice, Fingerprint, History, Kind, Progress, State, Task, Wire, link,
};
