//! Shakespeare's plays, from Markdown: what is spoken, without speakers, headings or directions.

use std::path::Path;

use anyhow::Result;

use super::archive;

pub struct Play {
    pub speeches: Vec<String>,
}

/// The textbook's 37, which leave out Edward III.
pub fn read(package: &Path) -> Result<Vec<Play>> {
    let wanted = |path: &str| {
        path.contains("/plays/") && path.ends_with(".md") && !path.contains("edward-iii")
    };
    let files = archive::files(package, wanted)?.into_iter();
    files.map(|(_, markdown)| Ok(play(&String::from_utf8(markdown)?))).collect()
}

fn play(markdown: &str) -> Play {
    let speech = |block: &str| {
        block.lines().map(spoken).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    };
    Play {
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
        assert_eq!(play(markdown).speeches, ["I purr and sleep."]);
    }
}
