//! The lab's settings, and their URL keys.

use nn::plane::{DataSet, Feature, Point};
use nn::{Activation, Loss, Method, Regularisation};
use runtime::link::{self, Keys, Settings};
use runtime::{Artefact, Choice};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::small_network::SmallNetwork;
use crate::{DataPlan, Edit, Model, PlaneTask, Source, Stop, Training};

pub mod limits {
    use std::ops::RangeInclusive;

    pub const LAYERS: usize = 8;
    pub const UNITS: usize = 64;
    pub const CLASSES: RangeInclusive<usize> = 2..=6;
    pub const POINTS: RangeInclusive<usize> = 10..=10_000;
    pub const BATCH: RangeInclusive<usize> = 1..=10_000;
    pub const EPOCHS: RangeInclusive<u32> = 1..=10_000_000;
    pub const GOAL: RangeInclusive<f32> = 0.0..=10.0;
    pub const WEIGHT: RangeInclusive<f32> = -1000.0..=1000.0;
    /// Points added, places erased, or parameters edited: as many of each as a link holds.
    pub const BY_HAND: usize = 500;
    /// The three weights on the tab about gradients, and its steps downhill.
    pub const U: RangeInclusive<f32> = -2.0..=4.0;
    pub const V: RangeInclusive<f32> = -6.0..=4.0;
    pub const W: RangeInclusive<f32> = -3.0..=7.0;
    pub const STEPS: usize = 50;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[strum(message = "Network")]
    Network,
    #[strum(message = "Hidden space")]
    Hidden,
    #[strum(message = "The gradient")]
    Gradient,
    #[strum(message = "One step")]
    Step,
    #[strum(message = "Many seeds")]
    Seeds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    /// Slow while the boundary forms, and faster as less happens in an epoch.
    Auto,
    /// Epochs a second.
    Fixed(f32),
    Max,
}

impl Speed {
    /// Epochs a second, or `None` for as fast as possible.
    pub fn pace(self, epoch: u32, batches: usize) -> Option<f32> {
        match self {
            Self::Auto => {
                let slowest = (64 / batches.max(1) as u32).max(8);
                Some((epoch / 2).max(slowest).next_power_of_two() as f32)
            }
            Self::Fixed(pace) => Some(pace),
            Self::Max => None,
        }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        match text {
            "auto" => Ok(Self::Auto),
            "max" => Ok(Self::Max),
            _ => link::number(text, &(0.1..=100_000.0))
                .map(Self::Fixed)
                .map_err(|rule| format!("auto, max, or {rule}")),
        }
    }

    pub fn key(&self) -> String {
        match self {
            Self::Auto => "auto".into(),
            Self::Fixed(pace) => pace.to_string(),
            Self::Max => "max".into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct XorSettings {
    pub task: PlaneTask,
    pub speed: Speed,
    pub tab: Tab,
    pub show_test: bool,
    /// Whether the plot shows only the predicted class, and not how sure it is.
    pub sharp: bool,
    /// The training point that “One step” follows, from 1.
    pub point: usize,
    /// The stage that “One step” shows, from 1.
    pub stage: usize,
    /// The accuracy, or `R²`, with which a seed succeeds.
    pub pass: f32,
    pub gradient: GradientSettings,
}

/// The settings of the tab about gradients.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GradientSettings {
    /// The weights before any step.
    pub small: SmallNetwork,
    pub rate: f32,
    /// How many steps downhill have been taken.
    pub steps: usize,
    /// Whether the test of the derivative is shown.
    pub nudged: bool,
}

impl Default for XorSettings {
    fn default() -> Self {
        let data = DataPlan {
            source: Source::Toy(DataSet::Xor),
            count: 400,
            classes: 2,
            noise: 0.0,
            test: 0.25,
            sample: 1,
            standardise: true,
            added: Vec::new(),
            erased: Vec::new(),
        };
        let model = Model {
            features: Feature::PLAIN.to_vec(),
            layers: vec![4],
            activations: vec![Activation::Tanh],
            scale: 1.0,
            network: None,
        };
        let training = Training {
            rate: 0.3,
            batch: 10,
            method: Method::Sgd,
            loss: Loss::CrossEntropy,
            regularisation: Regularisation::default(),
            epochs: 1000,
            stop: Stop::Never,
            goal: 0.01,
        };
        Self {
            task: PlaneTask { data, model, training, seed: 1, edits: Vec::new() },
            speed: Speed::Auto,
            tab: Tab::Network,
            show_test: false,
            sharp: false,
            // The first of XOR's points is (0, 0), at which every product is 0.
            point: 2,
            stage: 1,
            pass: 0.95,
            gradient: GradientSettings {
                small: SmallNetwork::default(),
                rate: 0.5,
                steps: 0,
                nudged: false,
            },
        }
    }
}

impl Settings for XorSettings {
    fn keys(&mut self, keys: &mut Keys) {
        let PlaneTask { data, model, training, seed, edits } = &mut self.task;
        keys.custom("data", &mut data.source, Source::parse, Source::key);
        keys.number("points", &mut data.count, limits::POINTS);
        keys.number("classes", &mut data.classes, limits::CLASSES);
        keys.number("noise", &mut data.noise, 0.0..=0.5);
        keys.number("test", &mut data.test, 0.0..=0.9);
        keys.number("sample", &mut data.sample, 0..=u32::MAX);
        keys.switch("standardise", &mut data.standardise);

        choices(keys, "features", &mut model.features, Feature::VARIANTS.len());
        keys.custom("layers", &mut model.layers, parse_layers, |layers| show_layers(layers));
        choices(keys, "activation", &mut model.activations, limits::LAYERS);
        keys.number("scale", &mut model.scale, 0.0..=100.0);
        keys.custom("network", &mut model.network, parse_network, |id| {
            id.clone().unwrap_or_default()
        });

        keys.number("rate", &mut training.rate, 0.00001..=1000.0);
        keys.number("batch", &mut training.batch, limits::BATCH);
        keys.choice("optimiser", &mut training.method);
        keys.choice("loss", &mut training.loss);
        keys.number("l1", &mut training.regularisation.l1, 0.0..=10.0);
        keys.number("l2", &mut training.regularisation.l2, 0.0..=10.0);
        keys.number("dropout", &mut training.regularisation.dropout, 0.0..=0.9);
        keys.number("epochs", &mut training.epochs, limits::EPOCHS);
        keys.choice("stop", &mut training.stop);
        keys.number("goal", &mut training.goal, limits::GOAL);
        keys.number("seed", seed, 0..=u32::MAX);

        keys.custom("speed", &mut self.speed, Speed::parse, Speed::key);
        keys.choice("tab", &mut self.tab);
        keys.switch("show-test", &mut self.show_test);
        keys.switch("sharp", &mut self.sharp);
        keys.number("point", &mut self.point, 1..=*limits::POINTS.end());
        keys.number("stage", &mut self.stage, 1..=100);
        keys.number("pass", &mut self.pass, 0.5..=1.0);

        let GradientSettings { small, rate, steps, nudged } = &mut self.gradient;
        keys.number("u", &mut small.u, limits::U);
        keys.number("v", &mut small.v, limits::V);
        keys.number("w", &mut small.w, limits::W);
        keys.number("eta", rate, 0.1..=30.0);
        keys.number("steps", steps, 0..=limits::STEPS);
        keys.switch("nudge", nudged);

        let point = |[x, y, target]: [f32; 3]| Some(Point { at: [x, y], target });
        let written = |&Point { at: [x, y], target }: &Point| [x, y, target];
        records(keys, "add", "x,y,target", &mut data.added, point, written);
        records(keys, "erase", "x,y", &mut data.erased, Some, |&at| at);
        records(keys, "edits", "epoch,layer,unit,input,value", edits, read_edit, write_edit);
    }
}

impl Source {
    pub fn parse(text: &str) -> Result<Self, String> {
        if Artefact::is_own(text) {
            return Ok(Self::Own(text.to_owned()));
        }
        link::choice(text).map(Self::Toy).map_err(|rule| rule + ", or the id of your own points")
    }

    pub fn key(&self) -> String {
        match self {
            Self::Toy(data) => data.key().to_owned(),
            Self::Own(id) => id.clone(),
        }
    }
}

fn parse_network(text: &str) -> Result<Option<String>, String> {
    match text {
        "" => Ok(None),
        _ if Artefact::is_own(text) => Ok(Some(text.to_owned())),
        _ => Err("the id of a saved network".into()),
    }
}

/// `3,2`, or nothing for no hidden layer.
pub fn parse_layers(text: &str) -> Result<Vec<usize>, String> {
    let items = text.split(',').filter(|_| !text.trim().is_empty());
    let layers: Option<Vec<_>> =
        items.map(|units| link::number(units, &(1..=limits::UNITS)).ok()).collect();
    layers.filter(|layers| layers.len() <= limits::LAYERS).ok_or_else(|| {
        let (layers, units) = (limits::LAYERS, limits::UNITS);
        format!("at most {layers} layers between commas, each of 1 to {units} units")
    })
}

pub fn show_layers(layers: &[usize]) -> String {
    layers.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}

/// From one to `most` choices, between commas.
fn choices<T: Choice>(keys: &mut Keys, key: &'static str, values: &mut Vec<T>, most: usize) {
    let parse = |text: &str| {
        let chosen: Vec<T> = text.split(',').map(link::choice).collect::<Result<_, _>>()?;
        (chosen.len() <= most).then_some(chosen).ok_or(format!("a list of at most {most}"))
    };
    let show = |list: &Vec<T>| list.iter().map(|one| one.key()).collect::<Vec<_>>().join(",");
    keys.custom(key, values, parse, show);
}

/// Work done by hand: records of `N` numbers, as in `0.5,1,0_-0.2,0.4,1`.
fn records<T, const N: usize>(
    keys: &mut Keys,
    key: &'static str,
    fields: &str,
    values: &mut Vec<T>,
    read: impl Fn([f32; N]) -> Option<T>,
    write: impl Fn(&T) -> [f32; N],
) {
    let record = |text: &str| {
        let number = |field: &str| field.parse::<f32>().ok().filter(|value| value.is_finite());
        read(text.split(',').map(number).collect::<Option<Vec<_>>>()?.try_into().ok()?)
    };
    let parse = |text: &str| {
        let list: Option<Vec<T>> = text.split_terminator('_').map(record).collect();
        list.filter(|list| list.len() <= limits::BY_HAND)
            .ok_or_else(|| format!("at most {} of “{fields}” between underscores, or it will not fit in a link. Under the plots you can save the points or the network as a file, and load that to go on", limits::BY_HAND))
    };
    let show = |list: &Vec<T>| {
        let written = list.iter().map(|value| write(value).map(|x| x.to_string()).join(","));
        written.collect::<Vec<_>>().join("_")
    };
    keys.custom(key, values, parse, show);
}

/// A link counts layers, units and inputs from 1, as the lesson does. Input 0 is the bias.
fn read_edit([epoch, layer, unit, input, value]: [f32; 5]) -> Option<Edit> {
    let whole = |number: f32| (number >= 0.0 && number.fract() == 0.0).then_some(number as usize);
    Some(Edit {
        epoch: whole(epoch)? as u32,
        layer: whole(layer)?.checked_sub(1)?,
        unit: whole(unit)?.checked_sub(1)?,
        from: whole(input)?.checked_sub(1),
        value: limits::WEIGHT.contains(&value).then_some(value)?,
    })
}

fn write_edit(&Edit { epoch, layer, unit, from, value }: &Edit) -> [f32; 5] {
    let counted = |index: usize| index as f32 + 1.0;
    [epoch as f32, counted(layer), counted(unit), from.map_or(0.0, counted), value]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_done_by_hand_survives_a_link() {
        let query = "data=my-01&layers=&activation=relu,step&add=0.5,-1,2_1,1,0&erase=0,0\
                     &edits=7,1,2,0,-1.5";
        let (settings, bad) = link::read::<XorSettings>(query);
        assert_eq!(bad, []);
        assert_eq!(
            settings.task.edits,
            [Edit { epoch: 7, layer: 0, unit: 1, from: None, value: -1.5 }]
        );
        assert_eq!(link::write(&settings), query);
    }

    #[test]
    fn a_value_out_of_range_is_refused_with_its_limit() {
        for (query, limit) in [
            ("layers=65", "64"),
            ("layers=1,1,1,1,1,1,1,1,1", "8"),
            ("points=10001", "10000"),
            ("add=1,NaN,0", "500"),
            ("edits=0,0,1,1,1", "500"),
            ("features=", "x1x2"),
        ] {
            let (settings, bad) = link::read::<XorSettings>(query);
            assert!(settings == XorSettings::default() && bad[0].rule.contains(limit), "{query}");
        }
    }
}
