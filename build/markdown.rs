//! Markdown with tables and TeX. A link whose title is `experiment` becomes a button:
//!
//! ```text
//! [Take the bends out](#/xor?activation=linear "experiment")
//! ```

use std::error::Error;
use std::path::Path;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// What may be wider than a phone scrolls by itself, and a keyboard can reach it.
const SCROLLER: &str = r#"class="scroll" tabindex="0""#;

pub fn to_html(markdown: &str) -> Result<String, Box<dyn Error>> {
    let converter =
        LatexToMathML::new(MathCoreConfig::default()).map_err(|_| "no TeX converter")?;
    let mathml = |tex: &str, display| {
        let converted = converter.convert_with_local_state(tex, display);
        converted.map(|result| result.mathml).map_err(|error| format!("{error} in {tex}"))
    };
    let options = Options::ENABLE_MATH | Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION;
    let mut events = Vec::new();
    let mut parser = Parser::new_ext(markdown, options).peekable();
    while let Some(event) = parser.next() {
        let raw = |html: String| Event::InlineHtml(html.into());
        match event {
            Event::InlineMath(tex) => {
                // A line may break after a formula, which would strand its full stop.
                let mut stop = String::new();
                if let Some(Event::Text(text)) = parser.peek_mut() {
                    let rest = text.trim_start_matches(['.', ',', ';', ':', '?', ')']).to_owned();
                    stop = text[..text.len() - rest.len()].to_owned();
                    *text = rest.into();
                }
                let formula = mathml(&tex, MathDisplay::Inline)?;
                events.push(raw(format!(r#"<span class="unbroken">{formula}{stop}</span>"#)));
            }
            Event::DisplayMath(tex) => events.push(raw(format!(
                "<span {SCROLLER}>{}</span>",
                mathml(&tex, MathDisplay::Block)?
            ))),
            Event::Start(Tag::Link { dest_url, title, .. }) if &*title == "experiment" => {
                let href = dest_url.replace('&', "&amp;").replace('"', "%22");
                events.push(raw(format!(
                    r#"<a class="experiment" data-testid="experiment" href="{href}">"#
                )));
            }
            Event::Start(Tag::Table(_)) => events.extend([raw(format!("<div {SCROLLER}>")), event]),
            Event::End(TagEnd::Table) => events.extend([event, raw("</div>".into())]),
            // Lessons name the file of their algorithm, and must not outlive it.
            Event::Code(path) if path.starts_with("crates/") && !Path::new(&*path).exists() => {
                return Err(format!("there is no {path}").into());
            }
            event => events.push(event),
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    Ok(html)
}
