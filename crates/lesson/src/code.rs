//! Finds a function in a Rust file that rustfmt has laid out.

/// The first function with this name, with its comment, moved to the left margin.
///
/// ```
/// let source = "impl A {\n    /// Twice.\n    pub fn double(x: f32) -> f32 {\n        x + x\n    }\n}";
/// let double = "/// Twice.\npub fn double(x: f32) -> f32 {\n    x + x\n}";
/// assert_eq!(lesson::code::function(source, "double").as_deref(), Some(double));
/// ```
pub fn function(source: &str, name: &str) -> Option<String> {
    let lines: Vec<&str> = source.lines().collect();
    let openings = [format!("fn {name}("), format!("fn {name}<")];
    let opens = |line: &str| {
        let code = line.split("//").next().unwrap_or_default();
        openings.iter().any(|opening| code.contains(opening)) && !code.ends_with(';')
    };
    let signature = lines.iter().position(|line| opens(line))?;
    let margin = &lines[signature][..lines[signature].len() - lines[signature].trim_start().len()];
    let is_above = |line: &&&str| line.trim_start().starts_with(['/', '#']);
    let first = signature - lines[..signature].iter().rev().take_while(is_above).count();
    let length =
        lines[signature..].iter().position(|line| line.strip_prefix(margin) == Some("}"))?;
    let shown = lines[first..=signature + length].iter();
    let moved: Vec<&str> = shown.map(|line| line.strip_prefix(margin).unwrap_or(line)).collect();
    Some(moved.join("\n"))
}
