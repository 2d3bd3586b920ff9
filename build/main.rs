//! Turns the lessons and the pages in Markdown into HTML in `OUT_DIR`.

mod markdown;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let html = |source: &Path| {
        println!("cargo::rerun-if-changed={}", source.display());
        markdown::to_html(&fs::read_to_string(source)?)
    };
    let mut lessons = Vec::new();
    for lab in fs::read_dir("labs")? {
        let lab = lab?;
        lessons.push((lab.file_name(), html(&lab.path().join("lesson.md")).unwrap_or_default()));
    }
    fs::write(out.join("lessons.rs"), format!("&{lessons:?}"))?;
    fs::create_dir_all(out.join("static/pages"))?;
    for page in ["static/pages/glossary.md", "static/pages/credits.md"] {
        fs::write(out.join(page).with_extension("html"), html(page.as_ref())?)?;
    }
    Ok(())
}
