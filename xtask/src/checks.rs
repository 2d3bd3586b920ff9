//! `cargo xtask test`.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::process::{self, cargo, stage};
use crate::{browser, data, downloads, places, python, site, tools};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// rustfmt, clippy, ruff, mypy, ESLint and the TypeScript checker
    Lint,
    /// The Rust tests, on this computer
    Native,
    /// The Rust tests that run in a browser
    Wasm,
    /// The built site, in a browser
    E2e,
    /// The exported notebooks, in PyTorch. It runs only when it is named
    Notebooks,
}

const USUAL: [Part; 4] = [Part::Lint, Part::Native, Part::E2e, Part::Wasm];

pub fn run(parts: &[Part]) -> Result<()> {
    for part in if parts.is_empty() { &USUAL } else { parts } {
        match part {
            Part::Lint => lint()?,
            Part::Native => {
                stage("Native tests", || process::run(&mut cargo("test --locked --workspace")))?
            }
            Part::Wasm => wasm()?,
            Part::E2e => site::build(&[])
                .and_then(|()| end_to_end(&["labs", "tests/e2e"], python::offer_to))?,
            Part::Notebooks => site::build(&[])
                .and_then(|()| end_to_end(&["tests/notebooks"], python::offer_with_pytorch))?,
        }
    }
    eprintln!("All checks passed.");
    Ok(())
}

/// One lab's native and end-to-end tests, on the quick site.
pub fn run_lab(lab: &str) -> Result<()> {
    let folder = format!("labs/{lab}");
    ensure!(places::root().join(&folder).is_dir(), "There is no {folder}");
    let mut native = cargo(&format!("test --locked --package lab-{lab} --features view"));
    stage("Native tests", || process::run(&mut native))?;
    if !places::data().join("catalogue.bin").exists() {
        data::run(data::prepare(&data::Order::default())?)?;
    }
    site::build_quickly(&places::dist())?;
    end_to_end(&[&folder], python::offer_to)
}

fn lint() -> Result<()> {
    tools::linters()?;
    tools::wasm_target()?;
    tools::node_modules(&places::root())?;
    stage("rustfmt", || process::run(&mut cargo("fmt --all --check")))?;
    let clippy =
        |scope: &str| process::run(&mut cargo(&format!("clippy --locked {scope} -- -D warnings")));
    stage("clippy", || clippy("--workspace --all-targets"))?;
    // No other crate has code for wasm alone.
    stage("clippy, wasm", || clippy(&format!("--package linalg --target {}", tools::WASM)))?;
    stage("mypy", python::mypy)?;
    stage("ruff", || python::ruff(&["check"]).and_then(|()| python::ruff(&["format", "--check"])))?;
    stage("ESLint and tsc", || process::run(tools::npm()?.args(["run", "--silent", "lint"])))
}

fn wasm() -> Result<()> {
    tools::wasm_target()?;
    // The page's profile, so that the libraries are already compiled.
    let mut tests = cargo("test --locked --profile site --package chalknet");
    tests.args(["--test", "browser", "--target", tools::WASM]);
    let sandbox = if browser::is_root() { r#""--no-sandbox", "# } else { "" };
    let options = format!(
        r#"{{"goog:chromeOptions": {{"binary": {:?}, "args": [{sandbox}"--disable-background-networking"]}}}}"#,
        browser::chromium()?
    );
    let settings = places::cache("tests")?.join("webdriver.json");
    fs::write(&settings, options)?;
    tests
        .env(
            "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER",
            tools::bindgen("test-runner", "wasm-bindgen-cli")?,
        )
        .env("CHROMEDRIVER", browser::chromedriver()?)
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", settings)
        .env("WASM_BINDGEN_TEST_TIMEOUT", "300");
    stage("Tests in the browser", || process::run(&mut tests))
}

/// Runs the test files in these folders.
fn end_to_end(folders: &[&str], offer_python: fn(&mut Command) -> Result<()>) -> Result<()> {
    let root = places::root();
    tools::node_modules(&root)?;
    let mut node = tools::node()?;
    node.args(["--test", "--test-concurrency=2", "--test-reporter=spec"]);
    node.args(
        folders
            .iter()
            .flat_map(|folder| places::files(&root.join(folder)))
            .filter(|file| file.to_string_lossy().ends_with(".test.mjs")),
    );
    node.env("CHROMIUM", browser::chromium_shell()?).env("FIREFOX", browser::firefox()?);
    node.env("WEBKIT_DRIVER", browser::webkit_driver()?);
    offer_python(&mut node)?;
    node.env("CHALKNET_REFERENCE", downloads::reference_model()?);
    stage("End-to-end tests", || process::run(&mut node))
}
