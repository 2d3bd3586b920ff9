//! What the labs' views are made of. It knows no lab, and holds no mathematics.

pub mod course;
pub mod export;
pub mod job;
pub mod notebook;
pub mod numbers;
pub mod page;
pub mod plots;
pub mod store;
pub mod tex;
pub mod watched;
pub mod widgets;
