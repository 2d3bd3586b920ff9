//! The Python packages that the tests use, in the user's cache folder.
//!
//! They are installed into a plain folder, because Debian's Python comes without `venv`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{self, stage};
use crate::{fingerprint, places, tools};

/// The folder for `PYTHONPATH`.
fn packages() -> Result<PathBuf> {
    let (folder, list) =
        (places::cache("python")?, places::root().join("tests/peers/requirements.txt"));
    // Wheels are built for one version of Python.
    let wanted =
        fingerprint::of_file(&list)? + &process::output(tools::python()?.arg("--version"))?;
    let stamp = folder.join(".chalknet-lock");
    if fs::read_to_string(&stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(folder);
    }
    stage("Installing the Python packages of the tests", || {
        places::clear(&folder)?;
        let mut pip = tools::python()?;
        pip.args([
            "-m",
            "pip",
            "install",
            "--quiet",
            "--no-deps",
            "--no-compile",
            "--only-binary=:all:",
        ]);
        process::run(pip.arg("--target").arg(&folder).arg("--requirement").arg(&list))
            .context("The tests need Python 3.10 to 3.13")?;
        Ok(fs::write(stamp, wanted)?)
    })?;
    Ok(folder)
}

pub fn ruff(arguments: &[&str]) -> Result<()> {
    let mut ruff = process::command(packages()?.join("bin/ruff"));
    process::run(ruff.args(arguments).arg("--no-cache"))
}

/// Tells tests/e2e/support/python.mjs where Python and its packages are.
pub fn offer_to(tests: &mut Command) -> Result<()> {
    tests.env("CHALKNET_PYTHON", tools::python()?.get_program());
    tests.env("CHALKNET_PYTHON_PACKAGES", packages()?);
    Ok(())
}
