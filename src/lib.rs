//! The page. It holds no mathematics: see `crates/` for that, and `docs/architecture.md` for a tour.

pub mod course;
pub mod export;
pub mod job;
pub mod labs;
pub mod numbers;
pub mod pages;
pub mod plots;
pub mod shell;
pub mod store;
pub mod tex;
mod watched;
pub mod widgets;
