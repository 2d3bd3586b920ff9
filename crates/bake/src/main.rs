//! Packages in, `static/data/` out. `cargo xtask` fetches the packages and runs this.
//!
//! The work is cut into stages. Each is cached under a key of all that it depends on, so an
//! interrupted run takes up where it stopped.

mod cache;
mod schedule;
mod sources;
mod stage;
mod stages;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
struct Cli {
    /// The repository
    #[arg(long)]
    root: PathBuf,
    #[arg(long)]
    cache: PathBuf,
    /// A data set that is at hand
    #[arg(long, num_args = 2, value_names = ["NAME", "FILE"])]
    package: Vec<String>,
    /// Run just these, fresh or not
    stages: Vec<String>,
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    let packages = cli.package.chunks(2).map(|pair| (pair[0].clone(), PathBuf::from(&pair[1])));
    let inputs =
        stage::StageInputs { packages: packages.collect(), cache: cache::Cache::new(cli.cache) };
    let site = cli.root.join("static/data");
    if cli.stages.is_empty() {
        schedule::run_stale(&inputs, &cli.root, &site)
    } else {
        schedule::run_named(&inputs, &cli.stages, &site)
    }
}
