//! One reader for each downloaded data set.

pub mod archive;
pub mod benchmarks;
pub mod factbook;
pub mod mnist;
pub mod plays;
pub mod prose;
pub mod reviews;
pub mod summaries;

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::stage::StageInputs;

/// The page's typeface, with the licence that must travel with it.
pub fn copy_font(inputs: &StageInputs, site: &Path) -> Result<()> {
    if let Ok(package) = inputs.package("font") {
        fs::write(
            site.join("inter.woff2"),
            archive::file(package, "/inter-latin-wght-normal.woff2")?,
        )?;
        fs::write(site.join("inter-licence.txt"), archive::file(package, "/LICENSE")?)?;
    }
    Ok(())
}
