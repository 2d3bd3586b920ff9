//! The programs that the commands need.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::{self, cargo, command, stage};
use crate::{fingerprint, places};

pub const WASM: &str = "wasm32-unknown-unknown";

/// Names a missing program at the start, and not after minutes of compiling.
pub fn check_prerequisites() -> Result<()> {
    let version = process::output(node()?.arg("--version"))?;
    let major = version.trim_start_matches('v').split('.').next().and_then(|it| it.parse().ok());
    ensure!(major >= Some(20_u32), "Node.js is {}, and must be 20 or later", version.trim());
    npm()?;
    python()?;
    curl().map(drop)
}

/// Builds one of the programs in `xtask/bindgen`.
pub fn bindgen(program: &str, features: &str) -> Result<PathBuf> {
    let mut build = cargo("build --locked --quiet --profile quick --package bindgen-tools");
    process::run(build.args(["--bin", program, "--features", features]))?;
    Ok(places::target().join("quick").join(program).with_extension(std::env::consts::EXE_EXTENSION))
}

pub fn curl() -> Result<Command> {
    let curl = process::find(&["curl"]);
    curl.map(command).context("curl is missing. Install it from https://curl.se")
}

pub fn wasm_target() -> Result<()> {
    let folder =
        process::output(command("rustc").args(["--print", "target-libdir", "--target", WASM]))?;
    if Path::new(folder.trim()).exists() {
        return Ok(());
    }
    stage("Adding Rust's wasm target", || rustup(&["target", "add", WASM]))
}

pub fn linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if process::output(cargo(subcommand).arg("--version")).is_err() {
            stage(&format!("Adding {component}"), || rustup(&["component", "add", component]))?;
        }
    }
    Ok(())
}

fn rustup(arguments: &[&str]) -> Result<()> {
    let rustup = process::find(&["rustup"])
        .context("rustup is missing. Install it from https://rustup.rs")?;
    process::run(command(rustup).args(arguments))
}

pub fn node() -> Result<Command> {
    from_node("node").map(command)
}

pub fn npm() -> Result<Command> {
    from_node("npm").map(command)
}

fn from_node(program: &str) -> Result<PathBuf> {
    process::find(&[program]).with_context(|| {
        format!("{program} is missing. Install Node.js 20 or later from https://nodejs.org")
    })
}

pub fn python() -> Result<Command> {
    let has_pip = |python: &PathBuf| {
        process::output(command(python).args(["-m", "pip", "--version"])).is_ok()
    };
    let python =
        ["python3", "python"].iter().filter_map(|name| process::find(&[name])).find(has_pip);
    python.map(command).context(
        "Python with pip is missing. Install it from https://www.python.org, or `apt install python3-pip`",
    )
}

/// Installs the npm packages that are locked in `folder`, and runs none of their scripts.
pub fn node_modules(folder: &Path) -> Result<()> {
    let stamp = folder.join("node_modules/.chalknet-lock");
    let lock = fingerprint::of_file(&folder.join("package-lock.json"))?;
    if fs::read_to_string(&stamp).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    stage("Installing npm packages", || {
        process::run(
            npm()?.current_dir(folder).args(["ci", "--ignore-scripts"]).stdout(std::io::stderr()),
        )?;
        Ok(fs::write(stamp, lock)?)
    })
}
