//! The students' copy of a lesson: the same steps and questions, without the answers.
//!
//! It cuts the answers out of the lecturer's text, so all the rest stays as it was written.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::markdown::OPTIONS;

/// A part of the text, and what takes its place.
type Edit = (Range<usize>, String);
type Placed<'a> = (Event<'a>, Range<usize>);

/// Takes out the ticks, the feedback, the blanks' numbers, the solutions and the model answers.
///
/// ```
/// let copy = lesson::handout("- [x] 3. One corner is wrong.\n- [ ] 4. Look again.\n");
/// assert_eq!(copy, "- [ ] 3\n- [ ] 4\n");
/// ```
pub fn handout(markdown: &str) -> String {
    let markdown = markdown.trim_start_matches('\u{feff}');
    let parser = Parser::new_ext(markdown, OPTIONS);
    // A link may give its address on a line of its own: `[name]: address "title"`.
    let definitions = parser.reference_definitions().iter().map(|(_, definition)| definition);
    let secrets = definitions
        .filter(|it| matches!(it.title.as_deref(), Some("answer" | "mistake" | "solution")));
    let mut edits: Vec<Edit> = secrets.map(|it| (it.span.clone(), String::new())).collect();
    let events: Vec<Placed> = parser.into_offset_iter().collect();
    edits.extend((0..events.len()).flat_map(|at| edits_at(markdown, &events[at..])));

    edits.sort_by_key(|(place, _)| (place.start, usize::MAX - place.end));
    let (mut copy, mut done) = (String::new(), 0);
    for (place, text) in edits {
        // An edit within a part that is cut out has nothing left to change.
        if place.start >= done {
            copy += &markdown[done..place.start];
            copy += &text;
            done = place.end;
        }
    }
    copy + &markdown[done..]
}

/// The edits for the first of the events.
fn edits_at(markdown: &str, events: &[Placed]) -> Vec<Edit> {
    let (event, place) = &events[0];
    let end = markdown[..place.end].trim_end().len().max(place.start);
    let replace = |text: String| vec![(place.start..end, text)];
    let is_text_block = |event: &&Event| matches!(event, Event::Start(Tag::Paragraph));
    let first_inside = || events[1..].iter().map(|it| &it.0).find(|it| !is_text_block(it));
    match event {
        Event::Start(Tag::Link { title, dest_url, .. }) => match title.as_ref() {
            "solution" | "mistake" => replace(String::new()),
            "answer" => {
                let pairs = dest_url.trim_start_matches('?').split('&');
                let kept: Vec<_> = pairs.filter(|pair| !pair.starts_with("within=")).collect();
                replace(format!("[?](?{} \"answer\")", kept.join("&")))
            }
            "exercise" => replace(format!("[Exercise]({dest_url}&check=off \"exercise\")")),
            _ => Vec::new(),
        },
        Event::Start(Tag::Paragraph) => match first_inside() {
            Some(Event::Start(Tag::Link { title, .. })) if title.as_ref() == "mistake" => {
                replace(String::new())
            }
            _ => Vec::new(),
        },
        Event::Start(Tag::BlockQuote(_)) => match first_inside() {
            Some(Event::Text(text)) if text.starts_with("Answer:") => replace(String::new()),
            _ => Vec::new(),
        },
        Event::TaskListMarker(_) => replace("[ ]".into()),
        Event::Start(Tag::Item) if matches!(first_inside(), Some(Event::TaskListMarker(_))) => {
            let start = feedback_start(markdown, &events[1..]).filter(|&start| start < end);
            start.map(|start| (start..end, String::new())).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

/// Where an option's first sentence ends. The events are those after the start of its item.
fn feedback_start(markdown: &str, events: &[Placed]) -> Option<usize> {
    let mut depth = 0;
    for (event, place) in events {
        match event {
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => {}
            Event::Start(_) => depth += 1,
            Event::End(_) if depth == 0 => return None,
            Event::End(_) => depth -= 1,
            Event::Text(text) if depth == 0 && **text == markdown[place.clone()] => {
                let mut stops = text.match_indices(['.', '?', '!']);
                let end = stops.find_map(|(at, _)| sentence_end(markdown, place.start + at));
                if end.is_some() {
                    return end;
                }
            }
            _ => {}
        }
    }
    None
}

/// A full stop goes too, or the options that had feedback would stand out.
fn sentence_end(markdown: &str, stop: usize) -> Option<usize> {
    let rest = markdown[stop + 1..].trim_start_matches(['"', '\'', '”', '’']);
    let is_end = rest.is_empty() || rest.starts_with(char::is_whitespace);
    is_end.then(|| markdown[..markdown.len() - rest.len()].trim_end_matches('.').len())
}
