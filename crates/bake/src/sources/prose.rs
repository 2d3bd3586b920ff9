//! The two data sets that only lend their lines to the general corpus.

use std::path::Path;

use anyhow::Result;

use super::archive;

/// A line for each synset: its words, then its gloss.
pub fn wordnet(package: &Path) -> Result<Vec<String>> {
    let files = archive::files(package, |path| path.contains("/dict/data."))?;
    let synsets = |bytes: &[u8]| {
        String::from_utf8_lossy(bytes).lines().filter_map(synset).collect::<Vec<_>>()
    };
    Ok(files.iter().flat_map(|(_, bytes)| synsets(bytes)).collect())
}

/// `offset file part count word id word id … | gloss`, with the count in hexadecimal.
fn synset(line: &str) -> Option<String> {
    let (entry, gloss) = line.split_once(" | ")?;
    let mut fields = entry.split(' ').skip(3);
    let count = usize::from_str_radix(fields.next()?, 16).ok()?;
    // An adjective may carry a marker, as in `galore(ip)`.
    let words: Vec<&str> =
        fields.step_by(2).take(count).filter_map(|word| word.split('(').next()).collect();
    Some(format!("{} {gloss}", words.join(" ").replace('_', " ")))
}

/// The State of the Union addresses, a sentence a line.
pub fn addresses(package: &Path) -> Result<Vec<String>> {
    let files = archive::files(package, |path| {
        path.starts_with("package/data/") && path.ends_with(".txt")
    })?;
    let sentences = |bytes: &[u8]| {
        String::from_utf8_lossy(bytes).split(". ").map(str::to_owned).collect::<Vec<_>>()
    };
    Ok(files.iter().flat_map(|(_, bytes)| sentences(bytes)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_synset_is_its_words_and_its_gloss() {
        let line = "001 03 n 02 black_cat 0 mog(a) 1 001 @ 002 n 0000 | a dark pet";
        assert_eq!(synset(line).unwrap(), "black cat mog a dark pet");
    }
}
