//! The network that reads the pad, and what it makes of an image.

use std::cell::RefCell;
use std::rc::Rc;

use linalg::{Matrix, vector};
use nn::digits::{Input, PIXELS, SIDE, classes_of};
use nn::{Network, Pass};
use runtime::{State, Task};
use ui::job::Job;
use ui::page::route;
use ui::plots::{Ink, Shade};
use ui::widgets::Pixels;
use yew::prelude::*;

use crate::Outcome;

/// A network that is known to take 28×28 images.
#[derive(Clone)]
pub struct Model {
    pub id: String,
    pub network: Rc<Network>,
    pub classes: usize,
    /// Its test accuracy, if it comes from a run that has measured it.
    pub accuracy: Option<f64>,
}

/// An id stands for the weights, so there is no need to compare them.
impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Model {
    pub fn new(id: &str, network: Rc<Network>, accuracy: Option<f64>) -> Option<Self> {
        Some(Self { id: id.to_owned(), classes: classes_of(&network).ok()?, network, accuracy })
    }
}

#[derive(Clone, PartialEq)]
pub struct Reading {
    pub input: Rc<Input>,
    /// Each hidden layer's outputs, then the probabilities. Empty until there is a network.
    pub layers: Rc<[Vec<f32>]>,
}

impl Reading {
    pub fn of(input: Input, model: Option<&Model>) -> Self {
        let mut pass = Pass::default();
        if let Some(model) = model {
            pass.forward(&model.network, &Matrix::new(1, PIXELS, input.into()));
            // The last layer's outputs are scores; what is shown is their softmax.
            pass.outputs.pop();
            pass.outputs.push(pass.predictions);
        }
        let layers = pass.outputs.into_iter().map(Matrix::into_values).collect();
        Self { input: Rc::new(input), layers }
    }

    pub fn probabilities(&self) -> &[f32] {
        self.layers.last().map_or(&[], Vec::as_slice)
    }

    pub fn guess(&self) -> Option<usize> {
        self.layers.last().map(|probabilities| vector::argmax(probabilities))
    }
}

pub fn square(values: &[f32]) -> Matrix {
    Matrix::new(SIDE, SIDE, values.into())
}

pub fn picture(input: &Input, label: impl Into<AttrValue>) -> Html {
    html!(<Pixels values={square(input)} shade={Shade::Amount(0.0, 1.0, Ink::Text)} label={label.into()} />)
}

/// The network that a job last ended with.
pub struct Finished(Rc<RefCell<Option<Model>>>, UseForceUpdateHandle);

impl Finished {
    pub fn model(&self) -> Option<Model> {
        self.0.borrow().clone()
    }

    pub fn dismiss(&self) {
        self.0.take();
        self.1.force_update();
    }
}

/// Keeps a run's network through the next run, until the job is reset, a link is followed, or
/// the network that it took the place of, `replaced`, changes.
#[hook]
pub fn use_finished<T: Task>(
    job: &Job<T>,
    outcome: fn(&T::Snapshot) -> Option<&Outcome>,
    replaced: &str,
) -> Finished {
    let kept = use_mut_ref(|| None);
    let snapshot = job.snapshot();
    let is_reset = snapshot.is_none() && job.state() == State::Ready;
    use_memo((replaced.to_owned(), is_reset, route::current().visit), |_| kept.take());
    let ended = snapshot.as_deref().and_then(outcome).zip(job.made().last());
    use_memo(ended.map(|(_, made)| made.id.clone()), |_| {
        if let Some((Outcome { network, accuracy }, made)) = ended {
            kept.replace(Model::new(&made.id, Rc::new(network.clone()), Some(*accuracy)));
        }
    });
    let redraw = use_force_update();
    Finished(kept, redraw)
}
