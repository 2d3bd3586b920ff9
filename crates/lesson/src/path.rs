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

/// Without its folders, and decoded.
pub fn file_name(path: &str) -> String {
    decoded(path.rsplit('/').next().unwrap_or_default())
}

/// The file that `relative` means, among files whose folders may be lost or have a folder above them.
/// Windows and macOS ignore the case of a name, so a lecturer may not know of a difference.
///
/// ```
/// let files = ["week3/a/plot.png", "week3/b/Plot.png"];
/// assert_eq!(lesson::path::closest("b/plot.png", files.into_iter()), Some(files[1]));
/// assert_eq!(lesson::path::closest("b/lot.png", files.into_iter()), None);
/// ```
pub fn closest<'a>(relative: &str, files: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let wanted = decoded(relative).to_lowercase();
    let shared = |file: &str| {
        let file = file.to_lowercase();
        file.rsplit('/').zip(wanted.rsplit('/')).take_while(|(own, other)| own == other).count()
    };
    files.filter(|file| shared(file) > 0).max_by_key(|file| (shared(file), usize::MAX - file.len()))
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
