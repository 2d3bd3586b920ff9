//! Makes the parts beside a step smaller until nothing overflows. `learn.css` reads what it sets.

use gloo::timers::callback::Interval;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::goals;

/// In pixels. Below this a picture cannot be read, and the pane scrolls instead.
const SMALLEST_PICTURE: i32 = 130;
const SHRINK_BY: i32 = 16;
/// In percent of the usual size of type and gaps.
const TIGHTEST: i32 = 55;
const FIT_MS: u32 = 100;

#[derive(Clone, Copy)]
struct Fit {
    /// The greatest height of a picture.
    picture: i32,
    percent: i32,
}

impl Fit {
    /// Pictures give way down to half of the pane, then the type does, and then the pictures again.
    fn tighter(self, pane: &HtmlElement) -> Option<Self> {
        let Self { picture, percent } = self;
        let is_tall = pane.scroll_height() > pane.client_height() + 1;
        // On a slide nobody can scroll a table or a formula sideways.
        let is_cut = |part: &HtmlElement| part.scroll_width() > part.client_width() + 1;
        let is_wide = is_cut(pane) || parts(pane, ".slides .scroll").iter().any(is_cut);
        let is_large = picture > pane.client_height() / 2 || percent == TIGHTEST;
        if is_tall && is_large && picture > SMALLEST_PICTURE {
            Some(Self { picture: picture - SHRINK_BY, percent })
        } else {
            ((is_tall || is_wide) && percent > TIGHTEST)
                .then_some(Self { picture, percent: percent - 5 })
        }
    }

    fn apply(self, pane: &HtmlElement) {
        let _ = pane.style().set_property("--picture", &format!("{}px", self.picture));
        let _ = pane.style().set_property("--fit", &(self.percent as f32 / 100.0).to_string());
    }
}

fn parts(pane: &HtmlElement, selector: &str) -> Vec<HtmlElement> {
    let Ok(found) = pane.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.get(index)?.dyn_into().ok()).collect()
}

/// A plot that is alone may fill the pane.
fn count_plots(pane: &HtmlElement) {
    let plots = parts(pane, ".plot-area");
    let count = plots.iter().filter(|plot| plot.offset_height() > 0).count().to_string();
    if pane.get_attribute("data-plots").as_ref() != Some(&count) {
        let _ = pane.set_attribute("data-plots", &count);
    }
}

/// Results come late, so it goes on for as long as the result is kept.
pub fn keep_fitted(pane: HtmlElement, shrinks: bool) -> Interval {
    let loosest = Fit { picture: pane.client_height().max(SMALLEST_PICTURE), percent: 100 };
    let (mut fit, mut was_loading) = (loosest, false);
    fit.apply(&pane);
    Interval::new(FIT_MS, move || {
        // What was loaded may need less room than what it replaces.
        if std::mem::replace(&mut was_loading, goals::is_changing()) && !was_loading {
            fit = loosest;
            fit.apply(&pane);
        }
        count_plots(&pane);
        while let Some(tighter) = fit.tighter(&pane).filter(|_| shrinks) {
            fit = tighter;
            fit.apply(&pane);
        }
    })
}
