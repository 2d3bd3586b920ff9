//! Builds `dist/`.

use std::fs::{self, File};
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::modules::{self, Profile};
use crate::process::{self, stage};
use crate::{data, places, release, tools};

/// Bakes the data, and builds the site around it.
pub fn build(without: &[String]) -> Result<()> {
    // An interrupted `serve` may have left it.
    let _ = fs::remove_file(places::data().join("baking"));
    let bake = data::prepare(&data::Order { without, ..Default::default() })?;
    // Both have long stretches on one core, so they share the wait.
    let modules = std::thread::scope(|scope| {
        let compiling = scope.spawn(|| modules::build(Profile::Site));
        data::run(bake).and(compiling.join().expect("compiling does not panic"))
    });
    assemble(&modules?, &places::dist())
}

/// With unoptimised views, and whatever data has been baked.
pub fn build_quickly(folder: &Path) -> Result<()> {
    assemble(&modules::build(Profile::Quick)?, folder)
}

/// Puts the modules, the static files, the labs' lessons and styles, and the baked data together.
pub fn assemble(modules: &Path, dist: &Path) -> Result<()> {
    tools::node_modules(&places::root())?;
    make_maths_font()?;
    stage("Assembling the site", || {
        let (root, built) = (places::root(), dist.with_extension("partial"));
        places::clear(&built)?;
        places::copy(modules, &built)?;
        places::copy(&root.join("static"), &built.join("static"))?;
        for lab in fs::read_dir(root.join("labs"))? {
            let lab = Path::new("labs").join(lab?.file_name());
            for file in
                ["lesson.md", "README.md", "style.css", "notebooks"].map(|name| lab.join(name))
            {
                places::copy(&root.join(&file), &built.join(&file))?;
            }
            copy_linked_code(&root.join(&lab), &built.join(&lab))?;
        }
        let page = fs::read_to_string(root.join("index.html"))?;
        let lines = page.split_inclusive('\n').filter(|line| !line.contains("trunk"));
        fs::write(built.join("index.html"), lines.collect::<String>())?;
        release::lay_out(&built, dist, &root.join("node_modules"))
    })
}

/// Writes `static/fonts/`.
fn make_maths_font() -> Result<()> {
    let folder = places::root().join("xtask/font");
    tools::node_modules(&folder)?;
    process::run(tools::node()?.arg(folder.join("subset.mjs")))
}

/// The page shows the function behind `[The code](../../crates/nn/src/x.rs#name "code")`.
fn copy_linked_code(lab: &Path, to: &Path) -> Result<()> {
    let lesson = fs::read_to_string(lab.join("lesson.md"))?;
    let paths = lesson.split("](").filter_map(|link| link.split_once('#')).map(|(path, _)| path);
    paths
        .filter(|path| path.ends_with(".rs") && lab.join(path).is_file())
        .try_for_each(|path| places::copy(&lab.join(path), &to.join(path)))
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
