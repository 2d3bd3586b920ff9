//! Compiles the page and the workers to wasm, and writes the JavaScript that loads each.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::process::{self, cargo, stage};
use crate::{places, tools};

/// How to compile them.
#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// Quick to build. The mathematics is optimised, and the views are not.
    Quick,
    /// A page that is small to download, and workers that are fast.
    Site,
}

/// Gives the folder that then holds them.
pub fn build(profile: Profile) -> Result<PathBuf> {
    tools::wasm_target()?;
    let (page, workers) = stage("Compiling the page and the workers", || match profile {
        Profile::Quick => {
            compile("quick", "--bins -p chalknet -p workers").map(|both| (both.clone(), both))
        }
        Profile::Site => {
            Ok((compile("site", "--bins -p chalknet")?, compile("worker", "--bins -p workers")?))
        }
    })?;
    let out = page.join("modules");
    let sources = places::files(&places::root().join("workers/src/bin"));
    let names = sources.iter().filter_map(|file| file.file_stem()?.to_str());
    for (name, compiled) in names.map(|name| (name, &workers)).chain([("chalknet", &page)]) {
        let (module, bound) =
            (compiled.join(format!("{name}.wasm")), out.join(format!("{name}_bg.wasm")));
        let modified = |file: &Path| fs::metadata(file).and_then(|file| file.modified()).ok();
        if modified(&bound) < modified(&module) {
            stage(&format!("Binding {name} to JavaScript"), || bind(&module, &out))?;
        }
    }
    Ok(out)
}

/// Compiles with a profile of `Cargo.toml`, and gives the folder of the modules.
pub fn compile(profile: &str, packages: &str) -> Result<PathBuf> {
    let target = tools::WASM;
    process::run(&mut cargo(&format!(
        "build --locked --profile {profile} --target {target} {packages}"
    )))?;
    Ok(places::target().join(target).join(profile))
}

pub fn bind(module: &Path, out: &Path) -> Result<()> {
    process::run(process::command(tools::bindgen("bind", "")?).arg(module).arg(out))
}
