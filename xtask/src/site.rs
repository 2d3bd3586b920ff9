//! Builds `dist/`.
//!
//! Everything but the entry page and the service worker goes into a folder named by the release, so
//! that no cache can pair a new page with an old worker or old data.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::process::{self, cargo, stage};
use crate::{data, fingerprint, places, tools, wasm};

const SOURCES: &[&str] = &[
    ".cargo",
    "Cargo.lock",
    "Cargo.toml",
    "Trunk.toml",
    "build",
    "crates",
    "index.html",
    "src",
    "static",
    "workers",
    "xtask/src/site.rs",
    "xtask/src/wasm.rs",
];

/// Bakes the data, and builds the site around it.
pub fn build(without: &[String]) -> Result<()> {
    let bake = data::prepare(&data::Order { without, ..Default::default() })?;
    // Both have long stretches on one core, so they share the wait.
    let compiled = std::thread::scope(|scope| {
        let compiling = scope.spawn(compile);
        data::run(bake).and(compiling.join().expect("compiling does not panic"))
    });
    compiled.and_then(|()| assemble())
}

/// Does most of Trunk's work ahead of it, while the data is not yet there for it to copy.
fn compile() -> Result<()> {
    tools::wasm_target()?;
    tools::trunk()?;
    process::run(&mut cargo("fetch --locked --quiet"))?;
    stage("Compiling the page and the workers", || {
        let build = |package| {
            format!("build --quiet --release --target {} --package {package}", tools::WASM)
        };
        ["chalknet", "workers"]
            .into_iter()
            .try_for_each(|package| process::run(&mut cargo(&build(package))))
    })
}

fn assemble() -> Result<()> {
    let (root, dist) = (places::root(), places::dist());
    let stamp = root.join("target/dist.stamp");
    let sources = fingerprint::of_tree(&root, SOURCES)?;
    let state = || fingerprint::of_tree(&dist, &["."]).map(|built| format!("{sources} {built}"));
    if fs::read_to_string(&stamp).ok() == Some(state()?) {
        return Ok(());
    }
    let mut trunk = tools::trunk()?;
    stage("Assembling the site", || {
        let built = root.join("target/trunk");
        process::run(
            trunk
                .args(["build", "--release", "--offline", "--dist"])
                .arg(&built)
                .stdout(std::io::stderr()),
        )?;
        arrange(&built, &dist)
    })?;
    Ok(fs::write(stamp, state()?)?)
}

fn arrange(built: &Path, dist: &Path) -> Result<()> {
    for module in
        places::files(built).iter().filter(|file| file.extension() == Some("wasm".as_ref()))
    {
        fs::write(module, wasm::shrink(&fs::read(module)?).context("A module is damaged")?)?;
    }
    let release = format!("app-{}", &fingerprint::of_tree(built, &["."])?[..10]);
    let page =
        take(&built.join("index.html"))?.replace("\"static/", &format!("\"{release}/static/"));
    let worker = take(&built.join("static/service-worker.js"))?;
    let manifest = format!("{{ release: {release:?}, code: {:?} }}", code(built));
    places::clear(dist)?;
    fs::rename(built, dist.join(&release))?;
    fs::write(
        dist.join("service-worker.js"),
        worker.replace("{ release: '', code: [''] }", &manifest),
    )?;
    Ok(fs::write(dist.join("index.html"), page)?)
}

fn take(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path)?;
    fs::remove_file(path)?;
    Ok(text)
}

/// What every lab may need: all but the data sets.
fn code(built: &Path) -> Vec<String> {
    let files = places::files(built);
    let paths = files
        .iter()
        .filter_map(|file| Some(file.strip_prefix(built).ok()?.to_str()?.replace('\\', "/")));
    paths.filter(|path| !path.ends_with(".bin") || path.ends_with("/catalogue.bin")).collect()
}

/// Packs `dist/` for someone else to host.
pub fn archive() -> Result<()> {
    let path = places::root().join("chalknet-site.tar.gz");
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::fast()));
    archive.append_dir_all("chalknet", places::dist())?;
    archive.into_inner()?.finish()?;
    let megabytes = fs::metadata(&path)?.len() as f64 / 1e6;
    println!(
        "The site is in {}, and in {} ({megabytes:.0} MB).",
        places::dist().display(),
        path.display()
    );
    Ok(())
}
