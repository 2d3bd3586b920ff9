//! The Python packages that the tests use, in the user's cache folder.
//!
//! They are installed into a plain folder, because Debian's Python comes without `venv`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{self, stage};
use crate::{fingerprint, places, tools};

/// The folder for `PYTHONPATH`. The list names every package that is needed.
fn packages() -> Result<PathBuf> {
    install("python", "tests/peers/requirements.txt", &["--no-deps"])
}

fn install(folder: &str, list: &str, options: &[&str]) -> Result<PathBuf> {
    let (folder, list) = (places::cache(folder)?, places::root().join(list));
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
        pip.args(["-m", "pip", "install", "--quiet", "--no-compile", "--only-binary=:all:"])
            .args(options);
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

/// Checks the types in all the Python but the tests.
pub fn mypy() -> Result<()> {
    let root = places::root();
    let files = ["labs", "static/notebooks"].iter().flat_map(|it| places::files(&root.join(it)));
    let files = files.chain(["bench/datasets.py", "bench/skipgram.py"].map(|it| root.join(it)));
    let mut mypy = tools::python()?;
    mypy.env("PYTHONPATH", packages()?).args(["-m", "mypy", "--cache-dir"]);
    mypy.arg(places::target().join("mypy"));
    process::run(mypy.args(files.filter(|file| file.extension().is_some_and(|it| it == "py"))))
}

/// As [`offer_to`], with PyTorch too. On Linux it is a download of about 3 GB.
pub fn offer_with_pytorch(tests: &mut Command) -> Result<()> {
    offer_to(tests)?;
    let pytorch = install("pytorch", "tests/notebooks/requirements.txt", &[])?;
    tests.env("CHALKNET_PYTORCH", pytorch);
    Ok(())
}

/// Tells tests/e2e/support/python.mjs where Python and its packages are.
pub fn offer_to(tests: &mut Command) -> Result<()> {
    tests.env("CHALKNET_PYTHON", tools::python()?.get_program());
    tests.env("CHALKNET_PYTHON_PACKAGES", packages()?);
    Ok(())
}
