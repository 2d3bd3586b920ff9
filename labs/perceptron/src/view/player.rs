//! Playing the perceptron rule. A step is three additions, so it runs in the page, on a timer.

use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::window;
use nn::perceptron::{Run, Unit};
use runtime::{Progress, State};
use ui::job::Controls;
use ui::page::status::{StatusEntry, use_status};
use ui::page::{Linked, route};
use yew::prelude::*;

use crate::PerceptronSettings;

const FRAME_MS: u32 = 16;
const ROWS_A_FRAME_AT_TOP_SPEED: usize = 64;

/// The run so far, and its buttons. How far it has come is a setting, so the link holds its result.
#[hook]
pub fn use_rule(settings: &Linked<PerceptronSettings>) -> (Run, Controls) {
    let run = settings.run();
    // A new start, or a link, stops the timer.
    let start = (settings.unit, settings.gate, settings.rate, route::current().visit);
    let playing_from = use_state_eq(|| None);
    let state = match settings.rows {
        _ if run.outcome.is_some() => State::Done,
        0 => State::Ready,
        _ if *playing_from == Some(start) => State::Running,
        _ => State::Paused,
    };
    let advance = settings.slider(|s, rows: usize| {
        s.rows += rows;
        s.rows = s.run().visits.len();
    });
    use_effect_with((state == State::Running, settings.speed), {
        let advance = advance.clone();
        move |&(is_running, speed)| {
            let (wait, rows) = match speed {
                Some(rows_a_second) => ((1000.0 / rows_a_second) as u32, 1),
                None => (FRAME_MS, ROWS_A_FRAME_AT_TOP_SPEED),
            };
            let timer = is_running.then(|| Interval::new(wait, move || advance.emit(rows)));
            move || drop(timer)
        }
    });

    let passes = run.mistakes().len();
    let label = if passes == 0 { String::new() } else { format!("Pass {passes}") };
    use_status(StatusEntry {
        state,
        progress: Progress::new(label, None),
        ..StatusEntry::default()
    });

    let button = |action: Callback<()>, plays: bool| {
        let playing_from = playing_from.setter();
        action.reform(move |()| playing_from.set(plays.then_some(start)))
    };
    let play =
        settings.slider(move |s, ()| s.rows = if state == State::Done { 1 } else { s.rows + 1 });
    let controls = Controls {
        state,
        play: button(play, true),
        pause: button(Callback::noop(), false),
        step: button(advance.reform(|()| 1), false),
        reset: button(settings.setter(|s, ()| s.reset()), false),
    };
    (run, controls)
}

/// While `is_on`, the line moves to `unit` over a few frames, so that the eye can follow it.
#[hook]
pub fn use_smooth_motion(unit: Unit, is_on: bool) -> Unit {
    let (shown, redraw) = (use_mut_ref(|| unit), use_force_update());
    let wants_less_motion = use_memo((), |()| {
        let query = window().match_media("(prefers-reduced-motion: reduce)");
        query.ok().flatten().is_some_and(|query| query.matches())
    });
    let (from, to) = (shown.borrow().parameters(), unit.parameters());
    let is_far = (0..3).any(|i| (to[i] - from[i]).abs() > 0.004);
    let eased = [0, 1, 2].map(|i| from[i] + 0.25 * (to[i] - from[i]));
    let now = if is_on && is_far && !*wants_less_motion { eased.into() } else { unit };
    shown.replace(now);
    use_effect(move || {
        let timer = (now != unit).then(|| Timeout::new(FRAME_MS, move || redraw.force_update()));
        move || drop(timer)
    });
    now
}
