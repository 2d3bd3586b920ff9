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

pub fn read(package: &Path) -> Result<Vec<Play>> {
    let files = files(package)?.into_iter();
    Ok(files.map(|(path, markdown)| play(&path, &unwrap_directions(&markdown))).collect())
}

/// The speeches for the corpora. They keep the ends of some 330 wrapped directions, because one
/// line more or less would change every vector that a link trains from them.
pub fn corpus_lines(package: &Path) -> Result<Vec<String>> {
    Ok(files(package)?.iter().flat_map(|(path, markdown)| play(path, markdown).speeches).collect())
}

/// The textbook's 37, which leave out Edward III.
fn files(package: &Path) -> Result<Vec<(String, String)>> {
    let wanted = |path: &str| {
        path.contains("/plays/") && path.ends_with(".md") && !path.contains("edward-iii")
    };
    let files = archive::files(package, wanted)?.into_iter();
    files.map(|(path, markdown)| Ok((path, String::from_utf8(markdown)?))).collect()
}

/// Puts a direction that runs over several lines on one line.
fn unwrap_directions(markdown: &str) -> String {
    let (mut joined, mut is_open) = (String::new(), false);
    for line in markdown.lines() {
        let marks = line.replace("__", "_").matches('_').count();
        // Two spaces end a line of verse.
        is_open = !line.is_empty() && !line.ends_with("  ") && is_open != (marks % 2 == 1);
        joined.extend([line, if is_open { " " } else { "\n" }]);
    }
    joined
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

    #[test]
    fn a_wrapped_direction_leaves_no_scrap() {
        let markdown = "_Enter CAT, DOG,\nthe BIRD and\nothers_\n\n**CAT**\n__\\[Sings]_\nI purr.";
        assert_eq!(play("a.md", &unwrap_directions(markdown)).speeches, ["I purr."]);
    }
}
