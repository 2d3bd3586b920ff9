//! Shakespeare's plays, from Markdown: what is spoken, without speakers, headings or directions.

use std::path::Path;

use anyhow::Result;

use super::archive;

pub struct Play {
    pub title: String,
    /// The edition's folder: comedies, histories, and so on.
    pub genre: String,
    pub speeches: Vec<String>,
}

/// The textbook's 37, which leave out Edward III.
pub fn read(package: &Path) -> Result<Vec<Play>> {
    let wanted = |path: &str| {
        path.contains("/plays/") && path.ends_with(".md") && !path.contains("edward-iii")
    };
    let files = archive::files(package, wanted)?.into_iter();
    files.map(|(path, markdown)| Ok(play(&path, &String::from_utf8(markdown)?))).collect()
}

fn play(path: &str, markdown: &str) -> Play {
    let mut names = path.trim_end_matches(".md").rsplit('/');
    let (file, genre) = (names.next().unwrap_or_default(), names.next().unwrap_or_default());
    let heading = markdown.lines().next().and_then(|line| line.strip_prefix("# "));
    let speech = |block: &str| {
        block.lines().map(spoken).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    };
    Play {
        // Measure for Measure has no heading.
        title: heading
            .map_or_else(|| file.replace('-', " ").replace("measure", "Measure"), str::to_owned),
        genre: genre.to_owned(),
        speeches: markdown.split("\n\n").map(speech).filter(|speech| !speech.is_empty()).collect(),
    }
}

/// A direction may take a whole line, or only its start: `_\[Aside]_ A little more than kin`.
fn spoken(line: &str) -> &str {
    let line = line.trim();
    match line.chars().next() {
        Some('#' | '*') => "",
        Some('_' | '[') => line
            .rsplit_once('_')
            .filter(|(before, _)| !before.is_empty())
            .map_or("", |(_, rest)| rest.trim()),
        _ => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_spoken_is_kept() {
        let markdown =
            "# A Play\n\n_Enter CAT_\n\n**CAT**  \n_\\[Aside]_ I purr  \nand sleep.\n\n*Exit*";
        assert_eq!(play("comedies/a-play.md", markdown).speeches, ["I purr and sleep."]);
    }
}
