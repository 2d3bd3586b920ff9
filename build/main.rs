//! Turns every Markdown file under `src/` into HTML in `OUT_DIR`, so that the page needs no parser.

mod markdown;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for entry in walkdir::WalkDir::new("src") {
        let source = entry?.into_path();
        if source.extension().is_some_and(|extension| extension == "md") {
            println!("cargo::rerun-if-changed={}", source.display());
            let html = markdown::to_html(&fs::read_to_string(&source)?);
            let target = out.join(source.strip_prefix("src")?).with_extension("html");
            fs::create_dir_all(target.parent().unwrap_or(Path::new(".")))?;
            fs::write(target, html.map_err(|error| format!("{}: {error}", source.display()))?)?;
        }
    }
    // A new Markdown file comes with a new line in one of these.
    println!("cargo::rerun-if-changed=src/labs/mod.rs");
    println!("cargo::rerun-if-changed=src/pages/mod.rs");
    Ok(())
}
