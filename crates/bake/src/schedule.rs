//! Decides which stages must run, and runs them side by side.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, anyhow};
use sha2::{Digest, Sha256};

use crate::stage::{Stage, StageInputs};
use crate::{sources, stages};

/// More at once would need more memory than a laptop can spare.
const MOST_THREADS: usize = 4;

/// Runs what is out of date. Each stage goes into `site` as soon as it is done.
pub fn run_stale(inputs: &StageInputs, root: &Path, site: &Path) -> Result<()> {
    let mut keys = BTreeMap::new();
    let (mut fresh, mut stale) = (Vec::new(), Vec::new());
    for stage in stages::all() {
        let no_package = stage.needs.iter().find(|package| !inputs.has(package));
        if let Some(missing) =
            no_package.or(stage.after.iter().find(|name| !keys.contains_key(*name)))
        {
            eprintln!("    {}: skipped, for want of {missing}", stage.name);
            continue;
        }
        let key = key(stage, inputs, root, &keys)?;
        if inputs.cache.is_fresh(stage.name, &key) {
            fresh.push(stage.name);
        } else {
            stale.push((stage, key.clone()));
        }
        keys.insert(stage.name, key);
    }
    inputs.cache.publish(&fresh, site, true)?;
    sources::copy_font(inputs, site)?;
    run_all(inputs, stale, site)
}

/// Runs these stages whatever their state. They may have built on stale ones, so they stay stale.
pub fn run_named(inputs: &StageInputs, names: &[String], site: &Path) -> Result<()> {
    let known: Vec<_> = stages::all().map(|stage| stage.name).collect();
    let find = |name: &String| {
        let stage = stages::all().find(|stage| stage.name == name);
        stage.with_context(|| format!("There is no stage {name}. There are: {}", known.join(", ")))
    };
    let chosen: Vec<&Stage> = names.iter().map(find).collect::<Result<_>>()?;
    run_all(inputs, chosen.iter().map(|&stage| (stage, String::new())).collect(), site)?;
    sources::copy_font(inputs, site)
}

fn key(
    stage: &Stage,
    inputs: &StageInputs,
    root: &Path,
    earlier: &BTreeMap<&str, String>,
) -> Result<String> {
    let mut hasher = Sha256::new();
    for source in stage.sources.iter().chain(&["formats/src/packed.rs"]) {
        for entry in walkdir::WalkDir::new(root.join("crates").join(source)).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                hasher.update(fs::read(entry.path())?);
            }
        }
    }
    // A package's file is named by its hash.
    for file in stage.needs.iter().chain(stage.wants).filter_map(|name| inputs.packages.get(*name))
    {
        hasher.update(file.file_name().unwrap_or_default().as_encoded_bytes());
    }
    stage.after.iter().for_each(|name| hasher.update(&earlier[name]));
    Ok(format!("{:x}", hasher.finalize()))
}

fn run_all(
    inputs: &StageInputs,
    mut waiting: Vec<(&'static Stage, String)>,
    site: &Path,
) -> Result<()> {
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let (total, mut running) = (waiting.len(), Vec::new());
    let (finished, results) = mpsc::channel();
    thread::scope(|scope| {
        while !waiting.is_empty() || !running.is_empty() {
            let unmade = |name: &&str| {
                running.contains(name) || waiting.iter().any(|(s, _)| s.name == *name)
            };
            let ready = waiting.iter().position(|(stage, _)| !stage.after.iter().any(unmade));
            if let Some((stage, key)) =
                ready.filter(|_| running.len() < threads).map(|i| waiting.remove(i))
            {
                eprintln!("    [{}/{total}] {}", total - waiting.len(), stage.name);
                running.push(stage.name);
                let finished = finished.clone();
                scope.spawn(move || finished.send((stage.name, run(inputs, stage, &key))));
            } else if let Ok((name, result)) = results.recv_timeout(Duration::from_secs(20)) {
                result.with_context(|| format!("The stage {name} failed"))?;
                inputs.cache.publish(&[name], site, false)?;
                running.retain(|&other| other != name);
            } else {
                eprintln!("    still at {}", running.join(" and "));
            }
        }
        Ok(())
    })
}

fn run(inputs: &StageInputs, stage: &Stage, key: &str) -> Result<()> {
    let started = Instant::now();
    // A panic must reach the loop above, which would otherwise wait for ever.
    let products =
        std::panic::catch_unwind(|| (stage.make)(inputs)).map_err(|_| anyhow!("It panicked"))??;
    inputs.cache.store(stage.name, key, products)?;
    eprintln!("    {}: done in {:.0} s", stage.name, started.elapsed().as_secs_f32());
    Ok(())
}
