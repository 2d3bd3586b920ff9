//! Running other programs, and saying what is going on.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::places;

/// Announces a stage, and how long it took if that was a while.
pub fn stage<T>(what: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    eprintln!("==> {what}");
    let started = Instant::now();
    let result = work()?;
    if started.elapsed().as_secs() >= 5 {
        eprintln!("    {what}: {} s", started.elapsed().as_secs());
    }
    Ok(result)
}

/// For a download, which may fail once and then work.
pub fn retry<T>(mut work: impl FnMut() -> Result<T>) -> Result<T> {
    for pause in [1, 4] {
        match work() {
            Ok(result) => return Ok(result),
            Err(error) => eprintln!("    Trying again in {pause} s, after: {error:#}"),
        }
        std::thread::sleep(Duration::from_secs(pause));
    }
    work()
}

/// A command that starts in the repository.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(places::root());
    command
}

pub fn cargo(arguments: &str) -> Command {
    let mut cargo = command(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments.split_whitespace());
    cargo
}

/// The first of these programs that is on `PATH`.
pub fn find(names: &[&str]) -> Option<PathBuf> {
    names.iter().find_map(|name| which::which(name).ok())
}

pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("Cannot start {}", describe(command)))?;
    ensure!(status.success(), "{} failed ({status})", describe(command));
    Ok(())
}

/// What the command prints. If it fails, the error has the end of its complaint.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("Cannot start {}", describe(command)))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    let lines: Vec<&str> = complaint.lines().collect();
    let end = lines[lines.len().saturating_sub(4)..].join("\n    ");
    ensure!(output.status.success(), "{} failed:\n    {end}", describe(command));
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn describe(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args().take(3));
    format!("`{}`", words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" "))
}
