//! `cargo xtask test`.

use std::fs;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::process::{self, cargo, stage};
use crate::{browser, data, downloads, places, python, site, tools};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// rustfmt, clippy, ruff, ESLint and the TypeScript checker
    Lint,
    /// The Rust tests, on this computer
    Native,
    /// The Rust tests that run in a browser
    Wasm,
    /// The built site, in a browser
    E2e,
}

/// With no parts named, runs them all.
pub fn run(parts: &[Part]) -> Result<()> {
    for part in if parts.is_empty() { Part::value_variants() } else { parts } {
        match part {
            Part::Lint => lint()?,
            Part::Native => {
                stage("Native tests", || process::run(&mut cargo("test --locked --workspace")))?
            }
            Part::Wasm => wasm()?,
            Part::E2e => site::build(&[]).and_then(|()| end_to_end(&["labs", "tests/e2e"]))?,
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
    end_to_end(&[&folder])
}

fn lint() -> Result<()> {
    tools::linters()?;
    tools::wasm_target()?;
    tools::node_modules(&places::root())?;
    stage("rustfmt", || process::run(&mut cargo("fmt --all --check")))?;
    let clippy = |scope: &str| {
        process::run(&mut cargo(&format!(
            "clippy --locked --workspace --all-targets {scope} -- -D warnings"
        )))
    };
    stage("clippy, native", || clippy(""))?;
    stage("clippy, wasm", || {
        clippy(&format!(
            "--exclude bake --exclude xtask --exclude bindgen-tools --target {}",
            tools::WASM
        ))
    })?;
    stage("ruff", || python::ruff(&["check"]).and_then(|()| python::ruff(&["format", "--check"])))?;
    stage("ESLint and tsc", || process::run(tools::npm()?.args(["run", "--silent", "lint"])))
}

fn wasm() -> Result<()> {
    tools::wasm_target()?;
    let mut tests =
        cargo(&format!("test --locked --profile quick --target {} --test browser", tools::WASM));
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
fn end_to_end(folders: &[&str]) -> Result<()> {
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
    node.env("CHROMIUM", browser::chromium()?).env("FIREFOX", browser::firefox()?);
    node.env("WEBKIT_DRIVER", browser::webkit_driver()?);
    python::offer_to(&mut node)?;
    node.env("CHALKNET_REFERENCE", downloads::reference_model()?);
    stage("End-to-end tests", || process::run(&mut node))
}
