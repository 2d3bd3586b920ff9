//! Chalknet's commands. Each installs and fetches what it needs, into the user's cache folder.

mod bench;
mod browser;
mod checks;
mod data;
mod downloads;
mod fingerprint;
mod modules;
mod places;
mod process;
mod python;
mod release;
mod serve;
mod server;
mod site;
mod tools;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds, serves and tests Chalknet")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Build the site and serve it on this computer
    Serve {
        /// Without this, 8080 or else any free port
        #[arg(long)]
        port: Option<u16>,
        #[command(flatten)]
        contents: Contents,
    },
    /// Build the site into dist/
    Dist(Contents),
    /// Build the site into dist/ quickly, with unoptimised views and the data that is already baked
    Quick,
    /// Run the linters and every test
    Test {
        /// Only these parts
        parts: Vec<checks::Part>,
        /// Only this lab's native and end-to-end tests
        #[arg(long, conflicts_with = "parts")]
        lab: Option<String>,
    },
    /// Measure Chalknet beside its peers, and in the page; see docs/performance.md
    Bench {
        /// Only these workloads, or `page`, or `labs`
        names: Vec<String>,
        /// Print each result as a line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Make static/data/ and nothing else
    Bake {
        /// Run just these stages, and take what they build on as it is
        stages: Vec<String>,
        /// Compile the trainers quickly, as for tests
        #[arg(long)]
        dev: bool,
    },
}

#[derive(Args)]
struct Contents {
    /// Leave out a data set and all that is made from it; see docs/data.md
    #[arg(long, value_name = "DATA SET", value_delimiter = ',', value_parser = downloads::names())]
    without: Vec<String>,
}

fn run(command: Command) -> Result<()> {
    tools::check_prerequisites()?;
    match command {
        Command::Serve { port, contents } => serve::run(port, &contents.without),
        Command::Dist(contents) => site::build(&contents.without).and_then(|()| site::archive()),
        Command::Quick => site::build_quickly(&places::dist()),
        Command::Test { lab: Some(lab), .. } => checks::run_lab(&lab),
        Command::Test { parts, .. } => checks::run(&parts),
        Command::Bench { names, json } => bench::run(&names, json),
        Command::Bake { stages, dev } => {
            data::run(data::prepare(&data::Order { stages: &stages, dev, without: &[] })?)
        }
    }
}

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\nerror: {error:#}");
            ExitCode::FAILURE
        }
    }
}
