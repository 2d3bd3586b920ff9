//! Playing the perceptron rule. A step is three additions, so it runs in the page, on a timer.

use std::rc::Rc;

use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::window;
use nn::perceptron::{Run, Unit};
use runtime::{Progress, State};
use ui::job::Controls;
use ui::page::route;
use ui::page::status::{StatusEntry, use_status};
use yew::prelude::*;

const FRAME_MS: u32 = 16;
/// Steps a frame when flat out.
const BURST: usize = 64;

struct Player {
    run: Run,
    playing: bool,
}

impl Player {
    fn state(&self) -> State {
        match self.playing {
            _ if self.run.outcome.is_some() => State::Done,
            true => State::Running,
            false if self.run.visits.is_empty() => State::Ready,
            false => State::Paused,
        }
    }
}

/// The run so far, and its buttons. It starts afresh when `fresh` changes, or a link is followed.
#[hook]
pub fn use_player(fresh: Run, rows_a_second: Option<f32>) -> (Run, Controls) {
    let redraw = use_force_update();
    let player = use_mut_ref(|| Player { run: fresh.clone(), playing: false });
    use_memo((fresh.clone(), route::current().visit), |(fresh, _)| {
        player.replace(Player { run: fresh.clone(), playing: false });
    });
    let state = player.borrow().state();
    let fresh = Rc::new(fresh);
    // An action may restart the run, then takes some steps, and leaves it playing or not.
    let action = |restart: bool, steps: usize, playing: bool| {
        let (player, fresh, redraw) = (player.clone(), fresh.clone(), redraw.clone());
        Callback::from(move |()| {
            let mut now = player.borrow_mut();
            if restart {
                now.run = (*fresh).clone();
            }
            (0..steps).for_each(|_| now.run.step());
            now.playing = playing;
            drop(now);
            redraw.force_update();
        })
    };
    let tick = action(false, if rows_a_second.is_some() { 1 } else { BURST }, true);
    use_effect_with((state == State::Running, rows_a_second), move |&(running, pace)| {
        let wait = pace.map_or(FRAME_MS, |pace| (1000.0 / pace) as u32);
        let timer = running.then(|| Interval::new(wait, move || tick.emit(())));
        move || drop(timer)
    });

    let run = player.borrow().run.clone();
    let passes = run.mistakes().len();
    let label = if passes == 0 { String::new() } else { format!("Pass {passes}") };
    use_status(StatusEntry {
        state,
        progress: Progress::new(label, None),
        ..StatusEntry::default()
    });
    let controls = Controls {
        state,
        play: action(state == State::Done, 1, true),
        pause: action(false, 0, false),
        step: action(state == State::Done, 1, false),
        reset: action(true, 0, false),
    };
    (run, controls)
}

/// While `glides`, the line eases towards `unit` over a few frames, so that the eye can follow it.
#[hook]
pub fn use_glide(unit: Unit, glides: bool) -> Unit {
    let (shown, redraw) = (use_mut_ref(|| unit), use_force_update());
    let calm = use_memo((), |()| {
        let query = window().match_media("(prefers-reduced-motion: reduce)");
        query.ok().flatten().is_some_and(|query| query.matches())
    });
    let (from, to) = (shown.borrow().parameters(), unit.parameters());
    let is_far = (0..3).any(|i| (to[i] - from[i]).abs() > 0.004);
    let eased = [0, 1, 2].map(|i| from[i] + 0.25 * (to[i] - from[i]));
    let now = if glides && is_far && !*calm { eased.into() } else { unit };
    shown.replace(now);
    use_effect(move || {
        let timer = (now != unit).then(|| Timeout::new(FRAME_MS, move || redraw.force_update()));
        move || drop(timer)
    });
    now
}
