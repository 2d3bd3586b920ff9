//! Reading a query: a word, a sum such as `king - man + woman = queen`, or `man : king :: woman : ?`.

use text::WordId;

const SIGNS: [char; 4] = ['+', '-', '−', '–'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub word: WordId,
    /// 1 or −1.
    pub sign: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    pub terms: Vec<Term>,
    /// The answer that the student expects.
    pub expected: Option<WordId>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ReadError {
    #[error("These vectors have no word “{0}”.")]
    Unknown(String),
    #[error("A word is missing. Write one word, or a sum such as “king - man + woman”.")]
    Incomplete,
}

impl Expression {
    pub fn word(word: WordId) -> Self {
        Self { terms: vec![Term { word, sign: 1.0 }], expected: None }
    }

    /// `a : b :: c : ?`, which is `b − a + c`.
    pub fn analogy([a, b, c]: [WordId; 3], expected: Option<WordId>) -> Self {
        let terms = [(b, 1.0), (a, -1.0), (c, 1.0)].map(|(word, sign)| Term { word, sign });
        Self { terms: terms.to_vec(), expected }
    }

    /// A word may hold spaces and signs, so the longest reading that `find` knows is taken.
    pub fn read(text: &str, find: impl Fn(&str) -> Option<WordId>) -> Result<Self, ReadError> {
        if let Some(word) = find(text) {
            return Ok(Self::word(word));
        }
        let known = |text: &str| find(text).ok_or_else(|| unknown(text));
        let expected =
            |text: &str| (!["", "?"].contains(&text.trim())).then(|| known(text)).transpose();
        if let Some((example, question)) = text.split_once("::") {
            let (a, b) = example.split_once(':').ok_or(ReadError::Incomplete)?;
            let (c, d) = question.split_once(':').unwrap_or((question, ""));
            return Ok(Self::analogy([known(a)?, known(b)?, known(c)?], expected(d)?));
        }
        let (sum, answer) = text.rsplit_once('=').unwrap_or((text, ""));
        Ok(Self { terms: terms(sum, &find)?, expected: expected(answer)? })
    }

    /// `[a, b, c]`, if this is `b − a + c` in any order.
    pub fn as_analogy(&self) -> Option<[WordId; 3]> {
        let with = |sign| self.terms.iter().filter(move |t| t.sign == sign).map(|t| t.word);
        match (&with(-1.0).collect::<Vec<_>>()[..], &with(1.0).collect::<Vec<_>>()[..]) {
            (&[a], &[b, c]) => Some([a, b, c]),
            _ => None,
        }
    }

    pub fn uses(&self, word: WordId) -> bool {
        self.terms.iter().any(|term| term.word == word)
    }
}

fn terms(sum: &str, find: impl Fn(&str) -> Option<WordId>) -> Result<Vec<Term>, ReadError> {
    let (mut terms, mut rest, mut sign) = (Vec::new(), sum.trim_ascii(), 1.0);
    loop {
        let ends: Vec<_> =
            rest.match_indices(SIGNS).map(|(at, _)| at).chain([rest.len()]).collect();
        let end = match ends.iter().rev().find_map(|&end| Some((end, find(&rest[..end])?))) {
            Some((end, word)) => {
                terms.push(Term { word, sign });
                end
            }
            // A sign before the first word.
            None if ends[0] == 0 && !rest.is_empty() && rest == sum.trim_ascii() => 0,
            None => return Err(unknown(&rest[..ends[0]])),
        };
        let mut after = rest[end..].chars();
        let Some(operator) = after.next() else { return Ok(terms) };
        (sign, rest) = (if operator == '+' { 1.0 } else { -1.0 }, after.as_str());
    }
}

fn unknown(text: &str) -> ReadError {
    match text.trim() {
        "" => ReadError::Incomplete,
        word => ReadError::Unknown(word.to_owned()),
    }
}

/// Where the word that is being typed begins.
pub fn last_word_start(text: &str) -> usize {
    let last = text.rsplit(|c| SIGNS.contains(&c) || c == '=' || c == ':').next().unwrap_or(text);
    text.len() - last.trim_ascii_start().len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Expression, ReadError> {
        let words = ["man", "king", "woman", "queen", "man-made", "c++", "new york"];
        Expression::read(text, |word| {
            words.iter().position(|&w| w == word.trim()).map(|i| i as u32)
        })
    }

    #[test]
    fn every_way_of_writing_an_analogy_means_the_same() {
        for text in ["king - man + woman", "king−man+woman=?", "man : king :: woman : ?"] {
            assert_eq!(read(text), Ok(Expression::analogy([0, 1, 2], None)), "{text}");
        }
        assert_eq!(read("-man + king + woman").unwrap().as_analogy(), Some([0, 1, 2]));
        assert_eq!(read("man:king::woman:queen"), read("king - man + woman = queen"));
    }

    #[test]
    fn words_may_hold_signs_and_spaces() {
        assert_eq!(read("c++ - man-made + new york").unwrap().as_analogy(), Some([4, 5, 6]));
    }

    #[test]
    fn an_error_names_the_missing_word() {
        assert_eq!(read("king - mann + woman"), Err(ReadError::Unknown("mann".into())));
        for text in ["king -", "+", "", "king + + man", "::", "="] {
            assert_eq!(read(text), Err(ReadError::Incomplete), "{text}");
        }
    }
}
