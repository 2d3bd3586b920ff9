//! The paths by which a lesson names other files.

/// Whether it can only name a file on the same site. A browser reads `\` as `/`, and drops spaces
/// and control characters before it looks for `//` or a scheme.
pub fn is_relative(path: &str) -> bool {
    !path.is_empty()
        && !path.starts_with(['/', '#', '?', ' '])
        && !path.contains(|letter: char| letter == ':' || letter == '\\' || letter.is_control())
}

/// The path of a file that `from` names as `relative`.
///
/// ```
/// assert_eq!(lesson::path::resolve("labs/xor/lesson.md", "../../crates/x.rs"), "crates/x.rs");
/// ```
pub fn resolve(from: &str, relative: &str) -> String {
    let folder = from.rsplit_once('/').map_or("", |(folder, _)| folder);
    let mut parts: Vec<&str> = Vec::new();
    for part in folder.split('/').chain(relative.split('/')) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => drop(parts.pop()),
            part => parts.push(part),
        }
    }
    parts.join("/")
}

/// Undoes the percent-encoding of a path.
pub fn decoded(path: &str) -> String {
    percent_encoding::percent_decode_str(path).decode_utf8_lossy().into_owned()
}

/// The keys and values of a query, decoded.
pub(crate) fn pairs(query: &str) -> impl Iterator<Item = (String, String)> {
    let decode = |text: &str| decoded(&text.replace('+', " "));
    query.split('&').filter(|pair| !pair.is_empty()).map(move |pair| {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        (decode(key), decode(value))
    })
}
