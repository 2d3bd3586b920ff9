//! Takes turns among the canvases when a device cannot draw a run's snapshot within a frame.
//!
//! The pictures may come a little less often than they would in one long task, but between them the
//! page scrolls and answers. Outside a run, and on a quick device, everything is drawn at once.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use gloo::render::{AnimationFrame, request_animation_frame};
use web_sys::HtmlCanvasElement;

/// Of a frame's 16 ms. The browser needs the rest to lay out and to paint.
const BUDGET_MS: f64 = 10.0;

type Drawing = (HtmlCanvasElement, Box<dyn FnOnce(&HtmlCanvasElement)>);

thread_local! {
    static DEADLINE: Cell<Option<f64>> = const { Cell::new(None) };
    static WAITING: RefCell<VecDeque<Drawing>> = const { RefCell::new(VecDeque::new()) };
    static NEXT_FRAME: Cell<Option<AnimationFrame>> = const { Cell::new(None) };
}

/// Call when a snapshot arrives, with whether more will follow.
pub fn begin(is_running: bool) {
    DEADLINE.set(is_running.then(|| js_sys::Date::now() + BUDGET_MS));
    if !is_busy() {
        // The coming frame has the snapshot's other changes to show, so it takes no drawing.
        NEXT_FRAME.set(Some(request_animation_frame(|_| end_frame())));
    }
}

/// Draws now if there is time, and otherwise in a later frame, unless a newer drawing comes first.
pub fn draw(canvas: HtmlCanvasElement, drawing: Box<dyn FnOnce(&HtmlCanvasElement)>) {
    let is_late = DEADLINE.get().is_some_and(|deadline| js_sys::Date::now() > deadline);
    let place = WAITING.with_borrow(|waiting| waiting.iter().position(|(it, _)| *it == canvas));
    match (is_late, place) {
        (true, Some(place)) => WAITING.with_borrow_mut(|waiting| waiting[place].1 = drawing),
        (true, None) => WAITING.with_borrow_mut(|waiting| waiting.push_back((canvas, drawing))),
        (false, _) => {
            WAITING.with_borrow_mut(|waiting| waiting.retain(|(it, _)| *it != canvas));
            drawing(&canvas);
        }
    }
}

/// Whether some of the last snapshot is still to be drawn.
pub fn is_busy() -> bool {
    WAITING.with_borrow(|waiting| !waiting.is_empty())
}

fn end_frame() {
    DEADLINE.set(None);
    if is_busy() {
        NEXT_FRAME.set(Some(request_animation_frame(|_| {
            if let Some((canvas, drawing)) = WAITING.with_borrow_mut(VecDeque::pop_front) {
                drawing(&canvas);
            }
            end_frame();
        })));
    }
}
