//! The drawing pad. It only collects points: `nn::digits::Sketch` turns them into pixels.

use std::fmt::Write;

use linalg::Random;
use nn::digits::{Handwriting, PAD_PEN, Point, Sketch};
use ui::page::status;
use web_sys::Element;
use yew::prelude::*;

use crate::{MAX_POINTS, tidy};

/// A pointer that has moved less than this share of the pad adds no point.
const LEAST_MOVE: f32 = 0.003;
const KEY_STEP: f32 = 0.05;

#[derive(Properties, PartialEq)]
pub struct PadProps {
    pub sketch: Sketch,
    /// Gives the drawing that a new stroke adds to. `sketch` may be a redraw behind.
    pub latest: Callback<(), Sketch>,
    /// Lies under the strokes.
    pub children: Html,
    /// Hears the drawing at each point of a stroke.
    pub onmove: Callback<Sketch>,
    /// Hears the drawing when the pen lifts, or a key changes it.
    pub onchange: Callback<Sketch>,
}

#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Pointer(i32),
    Keyboard,
}

/// Where the pen is, and while it is down, who holds it and the drawing so far.
struct Pen {
    at: Point,
    down: Option<(Holder, Sketch)>,
}

impl Pen {
    fn holder(&self) -> Option<Holder> {
        self.down.as_ref().map(|&(holder, _)| holder)
    }

    /// Each of these three returns the drawing if it has changed.
    fn press(&mut self, holder: Holder, mut sketch: Sketch, at: Point) -> Option<Sketch> {
        sketch.strokes.push(Vec::new());
        self.down = Some((holder, sketch));
        self.slide(at)
    }

    fn slide(&mut self, to: Point) -> Option<Sketch> {
        self.at = tidy(to);
        let (_, sketch) = self.down.as_mut()?;
        if sketch.points().count() >= MAX_POINTS {
            status::flash(Some(format!("The pad is full at {MAX_POINTS} points. Clear it.")));
            return None;
        }
        let stroke = sketch.strokes.last_mut()?;
        let is_near = |[x, y]: &Point| (x - self.at[0]).hypot(y - self.at[1]) < LEAST_MOVE;
        if stroke.last().is_some_and(is_near) {
            return None;
        }
        stroke.push(self.at);
        Some(sketch.clone())
    }

    fn lift(&mut self) -> Option<Sketch> {
        let (_, mut sketch) = self.down.take()?;
        sketch.strokes.retain(|stroke| !stroke.is_empty());
        Some(sketch)
    }
}

/// A generated digit: this one, or any.
pub fn example(digit: Option<usize>) -> Sketch {
    let mut random = Random::new(getrandom::u32().unwrap_or_default().into());
    Handwriting::default().on_pad(digit.unwrap_or(random.below(10)), &mut random)
}

/// The keys of a numeric keypad with Num Lock off.
fn direction(key: &str) -> Option<Point> {
    const KEYS: [&str; 9] = [
        "Home",
        "ArrowUp",
        "PageUp",
        "ArrowLeft",
        "Clear",
        "ArrowRight",
        "End",
        "ArrowDown",
        "PageDown",
    ];
    let place = KEYS.iter().position(|&known| known == key)?;
    Some([place % 3, place / 3].map(|cell| (cell as f32 - 1.0) * KEY_STEP))
}

/// As an SVG path on a pad 1,000 wide. `h0` makes a dot of a stroke with one point.
fn path(sketch: &Sketch) -> String {
    let mut path = String::new();
    for stroke in &sketch.strokes {
        path.push('M');
        for [x, y] in stroke {
            let _ = write!(path, "{} {} ", (x * 1000.0) as i32, (y * 1000.0) as i32);
        }
        path.push_str("h0");
    }
    path
}

#[component]
pub fn Pad(PadProps { sketch, latest, children, onmove, onchange }: &PadProps) -> Html {
    let (node, redraw) = (use_node_ref(), use_force_update());
    let pen = use_mut_ref(|| Pen { at: [0.3, 0.2], down: None });
    let handles = || (pen.clone(), latest.clone(), onmove.clone(), onchange.clone());
    let tell = |listener: &Callback<Sketch>, changed: Option<Sketch>| {
        changed.into_iter().for_each(|sketch| listener.emit(sketch))
    };

    let ((held, latest, onmove, onchange), pad) = (handles(), node.clone());
    let onpointer = Callback::from(move |event: PointerEvent| {
        let Some(pad) = pad.cast::<Element>() else { return };
        let frame = pad.get_bounding_client_rect();
        let x = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let y = (f64::from(event.client_y()) - frame.top()) / frame.height();
        let (at, pointer) = ([x as f32, y as f32], Holder::Pointer(event.pointer_id()));
        let holder = held.borrow().holder();
        let (listener, changed) = match event.type_().as_str() {
            // A second finger, or a palm beside a pen, is not primary.
            "pointerdown" if event.button() == 0 && (holder.is_none() || event.is_primary()) => {
                let _ = pad.set_pointer_capture(event.pointer_id());
                (&onmove, held.borrow_mut().press(pointer, latest.emit(()), at))
            }
            _ if holder != Some(pointer) => return,
            "pointermove" => (&onmove, held.borrow_mut().slide(at)),
            _ => (&onchange, held.borrow_mut().lift()),
        };
        tell(listener, changed);
    });

    let (held, latest, onmove, onchange) = handles();
    let onkeydown = move |event: KeyboardEvent| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let (key, mut pen) = (event.key(), held.borrow_mut());
        let at = pen.at;
        let (listener, changed) = match (key.as_str(), direction(&key), key.parse().ok()) {
            (_, Some([dx, dy]), _) => (&onmove, pen.slide([at[0] + dx, at[1] + dy])),
            (" " | "Enter", ..) if pen.down.is_some() => (&onchange, pen.lift()),
            (" " | "Enter", ..) => (&onmove, pen.press(Holder::Keyboard, latest.emit(()), at)),
            ("Delete" | "Backspace" | "Escape", ..) | (.., Some(0..=9)) => {
                pen.lift();
                let written = key.parse().ok().map(|digit| example(Some(digit)));
                (&onchange, Some(written.unwrap_or_default()))
            }
            _ => return,
        };
        drop(pen);
        event.prevent_default();
        tell(listener, changed);
        redraw.force_update();
    };
    let (held, _, _, onchange) = handles();
    let onblur = move |_| {
        let is_keyed = held.borrow().holder() == Some(Holder::Keyboard);
        let lifted = is_keyed.then(|| held.borrow_mut().lift());
        tell(&onchange, lifted.flatten());
    };

    let [cx, cy] = pen.borrow().at.map(|at| ((at * 1000.0) as i32).to_string());
    let cursor = classes!("digits-cursor", pen.borrow().down.is_some().then_some("down"));
    html! {
        <div ref={node} class="digits-pad" data-testid="pad" tabindex="0" role="application"
            aria-label="Drawing pad" aria-describedby="digits-keys" {onkeydown} {onblur}
            onpointerdown={&onpointer} onpointermove={&onpointer} onpointerup={&onpointer} onpointercancel={&onpointer}>
            <div>{children.clone()}</div>
            <svg viewBox="0 0 1000 1000" aria-hidden="true">
                <path d={path(sketch)} stroke-width={(PAD_PEN * 1000.0).to_string()} />
                <circle class={cursor} {cx} {cy} r="28" />
            </svg>
        </div>
    }
}
