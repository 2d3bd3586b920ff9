//! Compiles the page and the workers to wasm, and writes the JavaScript that loads each.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::process::{self, cargo, stage};
use crate::{places, tools};

/// A profile of `Cargo.toml`.
#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// Quick to build. The mathematics is optimised, and the views are not.
    Quick,
    /// Small to download.
    Site,
}

impl Profile {
    fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Site => "site",
        }
    }
}

/// Gives the folder that then holds them.
pub fn build(profile: Profile) -> Result<PathBuf> {
    tools::wasm_target()?;
    stage("Compiling the page and the workers", || {
        let (name, target) = (profile.name(), tools::WASM);
        let mut build = cargo(&format!("build --locked --profile {name} --target {target}"));
        process::run(build.args(["--package", "chalknet", "--package", "workers", "--bins"]))
    })?;
    let compiled = places::target().join(tools::WASM).join(profile.name());
    let out = compiled.join("modules");
    let workers = places::files(&places::root().join("workers/src/bin"));
    let names = workers.iter().filter_map(|file| file.file_stem()?.to_str()).chain(["chalknet"]);
    for name in names {
        let (module, bound) =
            (compiled.join(format!("{name}.wasm")), out.join(format!("{name}_bg.wasm")));
        let modified = |file: &Path| fs::metadata(file).and_then(|file| file.modified()).ok();
        if modified(&bound) < modified(&module) {
            stage(&format!("Binding {name} to JavaScript"), || bind(&module, &out))?;
        }
    }
    Ok(out)
}

pub fn bind(module: &Path, out: &Path) -> Result<()> {
    process::run(process::command(tools::bindgen("bind", "")?).arg(module).arg(out))
}
