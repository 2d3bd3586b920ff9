//! MNIST, as the four IDX files of its makers.

use std::path::Path;

use anyhow::{Context, Result};
use nn::digits::Images;

use super::archive;

/// The 60,000 training images, then the 10,000 test images.
pub fn read(package: &Path) -> Result<[Images; 2]> {
    let files = archive::files(package, |path| path.ends_with("-ubyte"))?;
    let body = |name: String, header: usize| {
        let file = files.iter().find(|(path, _)| path.ends_with(&name));
        file.and_then(|(_, bytes)| bytes.get(header..))
            .with_context(|| format!("MNIST has no {name}"))
    };
    let set = |part: &str| -> Result<Images> {
        let pixels = body(format!("{part}-images-idx3-ubyte"), 16)?;
        Ok(Images::new(pixels.into(), body(format!("{part}-labels-idx1-ubyte"), 8)?.into())?)
    };
    Ok([set("train")?, set("t10k")?])
}
