//! The build tools. Each is compiled from crates.io, unless the right version is already on `PATH`.
//! Left to themselves they would fetch binaries from elsewhere, which closed networks refuse.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::process::{self, cargo, command, stage};
use crate::{fingerprint, places};

pub const WASM: &str = "wasm32-unknown-unknown";

/// Runs Rust tests in a browser. It must match the wasm-bindgen library to the last digit.
pub fn wasm_test_runner() -> Result<PathBuf> {
    let lock = fs::read_to_string(places::root().join("Cargo.lock"))?;
    let mut after_name = lock.lines().skip_while(|line| *line != "name = \"wasm-bindgen\"").skip(1);
    let version = after_name.next().and_then(|line| line.split('"').nth(1));
    let version = version.context("Cargo.lock does not list wasm-bindgen")?;
    installed("wasm-bindgen-cli", "wasm-bindgen-test-runner", version, "--no-default-features")
}

fn installed(package: &str, program: &str, version: &str, flags: &str) -> Result<PathBuf> {
    let home = places::cache("tools")?;
    let path = search_path(&home)?;
    let locate = || {
        let found = which::which_in(program, Some(&path), ".").ok()?;
        let said = process::output(command(&found).arg("--version")).ok()?;
        said.split_whitespace().any(|word| word == version).then_some(found)
    };
    if locate().is_none() {
        stage(&format!("Installing {package} {version}"), || {
            // Unoptimised, they compile in a third of the time, and are quick enough.
            let mut install =
                cargo(&format!("install {package}@{version} --debug --force --quiet {flags}"));
            let work = places::cache("tools/build")?;
            install.env("CARGO_PROFILE_DEV_DEBUG", "0").arg("--root").arg(&home);
            process::run(install.arg("--target-dir").arg(&work))?;
            Ok(fs::remove_dir_all(work)?)
        })?;
    }
    locate().with_context(|| format!("{program} {version} did not install"))
}

fn search_path(home: &Path) -> Result<OsString> {
    let inherited = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths([home.join("bin")].into_iter().chain(env::split_paths(&inherited)))?)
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
