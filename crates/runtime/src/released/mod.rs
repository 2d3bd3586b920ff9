//! Names and types that earlier releases had. Nothing of ours uses them.

#![allow(deprecated)]

pub mod files;
mod frozen;

pub use frozen::recode;
use strum::IntoStaticStr;

/// It has no effect: the site has one page module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Module {
    Start,
    Networks,
    Language,
}
