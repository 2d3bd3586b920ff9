//! Enough JSON for a safetensors header. It keeps a general parser out of the worker’s download.

/// A header is two objects deep, with an array inside.
const DEEPEST: usize = 8;

#[derive(Debug, PartialEq)]
pub(super) enum Json {
    /// A string, or the spelling of a number, `true`, `false` or `null`.
    Text(String),
    /// An array's members have empty keys.
    Members(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(mut text: &str) -> Option<Self> {
        value(&mut text, 0).filter(|_| text.trim_ascii().is_empty())
    }

    pub fn members(&self) -> &[(String, Json)] {
        match self {
            Self::Members(members) => members,
            Self::Text(_) => &[],
        }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.members().iter().find(|(own, _)| own == key).map(|(_, value)| value)
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Members(_) => None,
        }
    }

    pub fn counts(&self) -> Option<Vec<usize>> {
        self.members().iter().map(|(_, count)| count.text()?.parse().ok()).collect()
    }
}

pub(super) fn string(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
    )
}

pub(super) fn list(texts: &[String]) -> String {
    format!("[{}]", texts.iter().map(|text| string(text)).collect::<Vec<_>>().join(","))
}

fn eat(rest: &mut &str, mark: char) -> bool {
    rest.trim_ascii_start().strip_prefix(mark).map(|after| *rest = after).is_some()
}

fn value(rest: &mut &str, depth: usize) -> Option<Json> {
    let Some((_, close)) = [('{', '}'), ('[', ']')].into_iter().find(|&(open, _)| eat(rest, open))
    else {
        return text(rest).map(Json::Text);
    };
    let mut members = Vec::new();
    while !eat(rest, close) {
        (depth < DEEPEST && (members.is_empty() || eat(rest, ','))).then_some(())?;
        let key = if close == '}' { text(rest).filter(|_| eat(rest, ':'))? } else { String::new() };
        members.push((key, value(rest, depth + 1)?));
    }
    Some(Json::Members(members))
}

/// Escapes are skipped, not decoded: none occurs in a value that the reader looks at.
fn text(rest: &mut &str) -> Option<String> {
    let is_string = eat(rest, '"');
    let mut escaped = false;
    let end = rest.find(|letter| {
        let ends = if is_string { letter == '"' && !escaped } else { ",]}".contains(letter) };
        escaped = letter == '\\' && !escaped;
        ends
    })?;
    let text = rest[..end].trim_ascii().to_owned();
    *rest = &rest[end + usize::from(is_string)..];
    (is_string || !text.is_empty()).then_some(text)
}
