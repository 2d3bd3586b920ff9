//! Untrained networks. They are never stored, because an id says how to make one again:
//! `untrained?layers=32&seed=2`.

use nn::Network;
use nn::digits::TrainingSettings;
use runtime::link;

use crate::DigitsSettings;

/// As the link's `model`, this means the network that *Train* would start from.
pub const KEY: &str = "untrained";

pub fn id(training: &TrainingSettings) -> String {
    let mut settings = DigitsSettings::default();
    let shape = &mut settings.task.recipe;
    (shape.layers, shape.activation, shape.seed) =
        (training.layers.clone(), training.activation, training.seed);
    format!("{KEY}?{}", link::write(&settings))
}

pub fn is_id(id: &str) -> bool {
    id.split_once('?').is_some_and(|(key, _)| key == KEY)
}

/// The network, if `id` is that of an untrained one.
pub fn network(id: &str) -> Option<Network> {
    let (_, query) = id.split_once('?').filter(|_| is_id(id))?;
    Some(link::read::<DigitsSettings>(query).0.task.recipe.untrained_network(10))
}

#[cfg(test)]
mod tests {
    use nn::Activation;
    use nn::digits::{Images, PIXELS, Training};

    use super::*;

    #[test]
    fn the_untrained_network_is_the_one_that_a_run_starts_from() {
        let (layers, activation) = (vec![9, 4], Activation::Tanh);
        let settings = TrainingSettings { layers, activation, seed: 7, ..Default::default() };
        let images = Images::new(vec![0; PIXELS], vec![9]).unwrap();
        let run = Training::new(settings.clone(), images);
        assert_eq!(network(&id(&settings)).as_ref(), Some(run.network()));
        assert_eq!(network("digits"), None);
    }
}
