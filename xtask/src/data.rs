//! Fetches the data sets and hands them to `bake`, which fills `static/data/`.

use std::process::Command;

use anyhow::Result;

use crate::process::{self, cargo, stage};
use crate::{downloads, places};

#[derive(Default)]
pub struct Order<'a> {
    /// With none, every stage that is out of date.
    pub stages: &'a [String],
    pub without: &'a [String],
    pub dev: bool,
}

/// Fetches the data sets, and gives the command that bakes them. A set that cannot be fetched
/// is left out, since most labs can do without it.
pub fn prepare(order: &Order) -> Result<Command> {
    let mut bake = cargo("run --quiet --locked --package bake");
    bake.args((!order.dev).then_some("--release")).arg("--");
    bake.arg("--root").arg(places::root()).arg("--cache").arg(places::cache("baked")?);
    for download in
        downloads::ALL.iter().filter(|d| !order.without.iter().any(|name| name == d.name))
    {
        match download.file() {
            Ok(file) => drop(bake.arg("--package").arg(download.name).arg(file)),
            Err(error) => eprintln!(
                "warning: building without {}. Run this again to fetch it.\n    {error:#}",
                download.name
            ),
        }
    }
    bake.args(order.stages);
    Ok(bake)
}

pub fn run(mut bake: Command) -> Result<()> {
    stage("Preparing the data and training the shipped models", || process::run(&mut bake))
}
