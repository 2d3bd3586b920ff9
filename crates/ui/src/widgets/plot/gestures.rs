//! What a mouse, fingers and keys do to a plot.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::PlotProps;
use crate::plots::{Drawn, Figure, Form, Frame, Point, Reading, Window};

/// A press that wanders less than this, in pixels, is a click.
const CLICK_SLOP: f32 = 6.0;
const KEY_STEP: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Down,
    Drag,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub phase: Phase,
    /// In the figure's units. A drag may leave the plot.
    pub at: Point,
    /// The id of the dot that was under the press.
    pub dot: Option<u32>,
}

struct Outfit {
    figure: Figure,
    scale: f32,
    zooms: bool,
    draws: bool,
    onpick: Option<Callback<u32>>,
    onpointer: Option<Callback<Pointer>>,
}

pub struct Stage {
    canvas: NodeRef,
    redraw: UseForceUpdateHandle,
    outfit: RefCell<Option<Outfit>>,
    pub drawn: RefCell<Option<Drawn>>,
    /// Set once the student has panned or zoomed.
    pub view: Cell<Option<Window>>,
    hover: Cell<Option<Point>>,
    /// The pointers that are down, and where each was last.
    pressed: RefCell<Vec<(i32, Point)>>,
    wandered: Cell<f32>,
    /// Where a finger came down, for as long as it may be starting to scroll the page.
    undecided: Cell<Option<Point>>,
    pressed_dot: Cell<Option<u32>>,
    /// The dot that the keys have walked to.
    keyed_dot: Cell<Option<u32>>,
}

impl Stage {
    pub fn new(canvas: NodeRef, redraw: UseForceUpdateHandle) -> Self {
        let (outfit, drawn, view, hover, pressed, wandered, pressed_dot, keyed_dot) =
            Default::default();
        Self {
            canvas,
            redraw,
            outfit,
            drawn,
            view,
            hover,
            pressed,
            wandered,
            undecided: Cell::default(),
            pressed_dot,
            keyed_dot,
        }
    }

    pub fn dress(
        &self,
        PlotProps { figure, zoom, draws, onpick, onpointer, .. }: &PlotProps,
        scale: f32,
    ) {
        let (figure, onpick, onpointer) = (figure.clone(), onpick.clone(), onpointer.clone());
        self.outfit.replace(Some(Outfit {
            figure,
            scale,
            zooms: zoom.is_some(),
            draws: *draws,
            onpick,
            onpointer,
        }));
    }

    fn with<R>(&self, read: impl FnOnce(&Outfit) -> Option<R>) -> Option<R> {
        self.outfit.borrow().as_ref().and_then(read)
    }

    pub fn reading(&self) -> Option<Reading> {
        self.with(|outfit| self.drawn.borrow().as_ref()?.read(&outfit.figure, self.hover.get()?))
    }

    /// Several events may come before the next drawing, so the view counts over what was drawn.
    fn frame(&self) -> Option<Frame> {
        let frame = self.drawn.borrow().as_ref()?.frame;
        Some(Frame { window: self.view.get().unwrap_or(frame.window), ..frame })
    }

    fn pixel(&self, event: &MouseEvent) -> Point {
        let corner = self.canvas.cast::<Element>().map(|canvas| canvas.get_bounding_client_rect());
        let (left, top) = corner.map_or((0.0, 0.0), |corner| (corner.left(), corner.top()));
        let scale = self.with(|outfit| Some(outfit.scale)).unwrap_or(1.0);
        [f64::from(event.client_x()) - left, f64::from(event.client_y()) - top]
            .map(|pixels| pixels as f32 / scale)
    }

    fn set_hover(&self, hover: Option<Point>) {
        self.hover.set(hover);
        self.keyed_dot.set(None);
        self.redraw.force_update();
    }

    fn shift(&self, from: Point, to: Point, zoom: f32) {
        if let Some(frame) =
            self.frame().filter(|_| self.with(|outfit| Some(outfit.zooms)) == Some(true))
        {
            self.view.set(Some(frame.moved(from, to, zoom)));
            self.set_hover(None);
        }
    }

    /// Passes the event to the lab, if the lab takes them.
    fn tell(&self, phase: Phase, pixel: Point) -> Option<()> {
        let onpointer = self.with(|outfit| outfit.onpointer.clone())?;
        onpointer.emit(Pointer {
            phase,
            at: self.frame()?.value(pixel),
            dot: self.pressed_dot.get(),
        });
        Some(())
    }

    pub fn press(&self, event: &PointerEvent) {
        let pixel = self.pixel(event);
        if event.button() != 0 || !self.frame().is_some_and(|frame| frame.holds(pixel)) {
            return;
        }
        self.canvas.cast::<Element>().map(|canvas| canvas.set_pointer_capture(event.pointer_id()));
        self.set_hover(Some(pixel));
        self.pressed.borrow_mut().push((event.pointer_id(), pixel));
        if self.pressed.borrow().len() == 1 {
            self.wandered.set(0.0);
            self.pressed_dot.set(self.reading().and_then(|reading| reading.id));
            if event.pointer_type() == "touch" && !self.holds_finger() {
                self.undecided.set(Some(pixel));
            } else {
                self.tell(Phase::Down, pixel);
            }
        }
    }

    /// Whether a finger that is down stays with the plot. Otherwise a swipe up or down scrolls the page.
    fn holds_finger(&self) -> bool {
        let (is_on_dot, fingers) = (self.pressed_dot.get().is_some(), self.pressed.borrow().len());
        let holds = |it: &Outfit| {
            it.draws || it.onpointer.is_some() && is_on_dot || it.zooms && fingers > 1
        };
        self.with(|outfit| Some(holds(outfit))) == Some(true)
    }

    /// Passes on a finger's press, now that it is known to be no scroll.
    fn decide(&self) {
        if let Some(start) = self.undecided.take() {
            self.tell(Phase::Down, start);
        }
    }

    pub fn drag(&self, event: &PointerEvent) {
        let (to, pressed) = (self.pixel(event), self.pressed.borrow().clone());
        let Some(index) = pressed.iter().position(|&(id, _)| id == event.pointer_id()) else {
            return self.set_hover(Some(to));
        };
        let from = std::mem::replace(&mut self.pressed.borrow_mut()[index].1, to);
        let apart = |a: Point, b: Point| (a[0] - b[0]).hypot(a[1] - b[1]);
        self.wandered.set(self.wandered.get() + apart(from, to));
        if let (Some(start), [_]) = (self.undecided.get(), &pressed[..]) {
            let [across, down] = [0, 1].map(|axis| (to[axis] - start[axis]).abs());
            if across <= down.max(CLICK_SLOP) {
                return;
            }
        }
        self.decide();
        if let [_, _] = pressed[..] {
            let other = pressed[1 - index].1;
            let between = |at: Point| [0, 1].map(|axis| (at[axis] + other[axis]) / 2.0);
            self.shift(
                between(from),
                between(to),
                apart(to, other).max(1.0) / apart(from, other).max(1.0),
            );
        } else if self.tell(Phase::Drag, to).is_some() {
            self.set_hover(None);
        } else if self.wandered.get() > CLICK_SLOP {
            self.shift(from, to, 1.0);
        }
    }

    pub fn release(&self, event: &PointerEvent) {
        let Some(index) =
            self.pressed.borrow().iter().position(|&(id, _)| id == event.pointer_id())
        else {
            return;
        };
        let (_, pixel) = self.pressed.borrow_mut().remove(index);
        if self.pressed.borrow().is_empty() {
            // The browser cancels a press when it starts to scroll.
            if event.type_() == "pointercancel" && self.undecided.take().is_some() {
                return self.set_hover(None);
            }
            self.decide();
            self.tell(Phase::Up, pixel);
            let clicked = event.type_() == "pointerup" && self.wandered.get() <= CLICK_SLOP;
            if let Some((onpick, id)) = self
                .with(|outfit| outfit.onpick.clone())
                .zip(self.pressed_dot.get())
                .filter(|_| clicked)
            {
                self.set_hover(None);
                onpick.emit(id);
            }
        }
    }

    /// A finger leaves as it lifts, and its reading should stay.
    pub fn leave(&self, event: &PointerEvent) {
        if event.pointer_type() != "touch" {
            self.set_hover(None);
        }
    }

    /// With `None`, back to the whole figure.
    pub fn zoom(&self, factor: Option<f32>) {
        match factor.zip(self.frame()) {
            Some((factor, frame)) => self.shift(frame.middle(), frame.middle(), factor),
            None => {
                self.view.set(None);
                self.set_hover(None);
            }
        }
    }

    pub fn blur(&self) {
        if self.keyed_dot.get().is_some() {
            self.set_hover(None);
        }
    }

    /// Goes to the next dot in view that can be picked, to the right (1) or left (−1), and round.
    fn walk(&self, way: f32) -> Option<()> {
        let (frame, figure) = (self.frame()?, self.with(|outfit| Some(outfit.figure.clone()))?);
        // The id orders dots that lie one above another.
        let order = |pixel: Point, id: u32| (way * pixel[0], way * id as f32);
        let here = self.hover.get().zip(self.keyed_dot.get()).map(|(pixel, id)| order(pixel, id));
        let mut best = None;
        for mark in &figure.marks {
            let Form::Dots(dots, _) = &mark.form else { continue };
            for dot in dots {
                let pixel = frame.pixel(dot.at);
                let Some(id) = dot.id.filter(|_| frame.holds(pixel)) else { continue };
                let is_passed = here.is_some_and(|here| order(pixel, id) <= here);
                let rank = (is_passed, order(pixel, id));
                if best.is_none_or(|(least, _, _)| rank < least) {
                    best = Some((rank, pixel, id));
                }
            }
        }
        let (_, pixel, id) = best?;
        self.set_hover(Some(pixel));
        self.keyed_dot.set(Some(id));
        Some(())
    }

    fn pick_keyed(&self) -> Option<()> {
        let (onpick, id) = (self.with(|outfit| outfit.onpick.clone())?, self.keyed_dot.get()?);
        onpick.emit(id);
        Some(())
    }

    pub fn key(&self, event: &KeyboardEvent) {
        match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            key if key.starts_with("Arrow")
                && self.with(|outfit| Some(outfit.zooms)) != Some(true) =>
            {
                return;
            }
            "ArrowLeft" => self.shift([0.0; 2], [KEY_STEP, 0.0], 1.0),
            "ArrowRight" => self.shift([KEY_STEP, 0.0], [0.0; 2], 1.0),
            "ArrowUp" => self.shift([0.0; 2], [0.0, KEY_STEP], 1.0),
            "ArrowDown" => self.shift([0.0, KEY_STEP], [0.0; 2], 1.0),
            "+" | "=" => self.zoom(Some(1.25)),
            "-" => self.zoom(Some(0.8)),
            "0" => self.zoom(None),
            "n" | "N" => self.walk(1.0).unwrap_or(()),
            "p" | "P" => self.walk(-1.0).unwrap_or(()),
            "Enter" => self.pick_keyed().unwrap_or(()),
            _ => return,
        }
        event.prevent_default();
    }

    /// yew's own touch listeners are passive, and cannot stop the page from scrolling.
    pub fn listen_to_touch(stage: &Rc<Self>) -> Option<EventListener> {
        let (canvas, stage) = (stage.canvas.cast::<Element>()?, stage.clone());
        let options = EventListenerOptions::enable_prevent_default();
        Some(EventListener::new_with_options(&canvas, "touchstart", options, move |event| {
            if event.cancelable() && !stage.pressed.borrow().is_empty() && stage.holds_finger() {
                event.prevent_default();
            }
        }))
    }

    /// yew's own wheel listeners are passive, and cannot stop the page from scrolling.
    pub fn listen_to_wheel(stage: &Rc<Self>) -> Option<EventListener> {
        let (canvas, stage) = (stage.canvas.cast::<Element>()?, stage.clone());
        Some(EventListener::new_with_options(
            &canvas,
            "wheel",
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                let event: &WheelEvent = event.unchecked_ref();
                let (pixel, unit) =
                    (stage.pixel(event), if event.delta_mode() == 0 { 0.002 } else { 0.06 });
                event.prevent_default();
                stage.shift(pixel, pixel, (-unit * event.delta_y() as f32).clamp(-0.5, 0.5).exp());
            },
        ))
    }
}
