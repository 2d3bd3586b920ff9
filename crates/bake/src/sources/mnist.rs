//! MNIST, as the four IDX files of its makers.

use std::path::Path;

use anyhow::Result;
use formats::idx;
use formats::input::{File, ReadLog};
use nn::digits::Images;

use super::archive;

/// The 60,000 training images, then the 10,000 test images.
pub fn read(package: &Path) -> Result<[Images; 2]> {
    let files = archive::files(package, |path| path.ends_with("-ubyte"))?;
    let set = |prefix: &str| {
        let pair = files.iter().filter(|(path, _)| path.contains(prefix));
        let pair: Vec<_> = pair.map(|(path, bytes)| File::new(path, bytes)).collect();
        idx::read(&pair, &mut ReadLog::default())
    };
    Ok([set("/train-")?, set("/t10k-")?])
}
