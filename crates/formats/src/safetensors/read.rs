//! Loading a saved network, or any stack of `Linear` layers from PyTorch.

use std::collections::BTreeMap;

use linalg::Matrix;
use nn::{Activation, Layer, Network};
use safetensors::{Dtype, SafeTensors};
use strum::VariantArray;

use super::OUTPUTS;
use super::order::{LayerShape, fitting_orders};
use crate::input::{File, ReadError, ReadLog, quoted};
use crate::limits;

pub(super) const DAMAGED: ReadError = ReadError::Damaged("safetensors file");

/// All that a file holds. Every value is finite.
pub(super) struct Contents {
    pub metadata: BTreeMap<String, String>,
    /// Each one's shape and values, by its name.
    pub tensors: BTreeMap<String, (Vec<usize>, Vec<f32>)>,
}

pub fn read(files: &[File], log: &mut ReadLog) -> Result<Network, ReadError> {
    let contents = Contents::read(files, "a network in safetensors", log)?;
    if contents.metadata.contains_key("terms") {
        let (found, advice) = ("a text classifier", " Open it in the lab on reviews.");
        return Err(ReadError::Foreign { found, wanted: "a network of this lab", advice });
    }
    contents.into_network(log)
}

impl Contents {
    pub fn read(
        files: &[File],
        wanted: &'static str,
        log: &mut ReadLog,
    ) -> Result<Self, ReadError> {
        let bytes = File::pick(files, log)?.bytes(wanted, limits::NETWORK_BYTES)?;
        if bytes.get(8) != Some(&b'{') {
            return Err(ReadError::Foreign {
                found: "some other kind of file",
                wanted,
                advice: "",
            });
        }
        let (_, header) = SafeTensors::read_metadata(&bytes).map_err(|_| DAMAGED)?;
        let metadata = header.metadata().clone().into_iter().flatten().collect();
        let mut tensors = BTreeMap::new();
        for (name, tensor) in SafeTensors::deserialize(&bytes).map_err(|_| DAMAGED)?.iter() {
            tensors.insert(
                name.into(),
                (tensor.shape().into(), values(tensor.dtype(), tensor.data())?),
            );
        }
        Ok(Self { metadata, tensors })
    }

    pub fn into_network(self, log: &mut ReadLog) -> Result<Network, ReadError> {
        let mut layers = self.layers(log)?;
        let names: Vec<&str> = Activation::VARIANTS.iter().map(|&it| it.into()).collect();
        let place = |name| names.iter().position(|&known| known == name);
        let noted = self.metadata.get("activations");
        let noted: Option<Vec<_>> = noted.and_then(|list| list.split(',').map(place).collect());
        let mut activations = noted.filter(|list| list.len() == layers.len()).unwrap_or_default();
        if activations.is_empty() && layers.len() > 1 {
            let relu = place("relu").unwrap_or(0);
            let chosen = log.choose_among("activation", "Hidden activation", &names, relu);
            log.warn(format!(
                "The file does not name its activations, so they are {}.",
                names[chosen]
            ));
            activations = vec![chosen; layers.len() - 1];
        }
        for (layer, activation) in layers.iter_mut().zip(activations) {
            layer.activation = Activation::VARIANTS[activation];
        }

        let (names, noted) = (OUTPUTS.map(|(_, name)| name), self.metadata.get("output"));
        let several = layers.last().is_some_and(|last| last.units() > 1);
        let output = noted.and_then(|noted| names.iter().position(|name| name == noted));
        let output =
            output.unwrap_or_else(|| log.choose_among("output", "Output", &names, several.into()));
        Ok(Network { layers, output: OUTPUTS[output].0 })
    }

    fn layers(&self, log: &mut ReadLog) -> Result<Vec<Layer>, ReadError> {
        let layer = |&LayerShape { name, inputs, units }: &LayerShape| {
            let weights =
                Matrix::new(units, inputs, self.tensors[&format!("{name}weight")].1.clone());
            let bias = format!("{name}bias");
            let biases = self.tensors.get(&bias).map_or(vec![0.0; units], |(_, it)| it.clone());
            if biases.len() != units {
                return Err(misfit(&bias));
            }
            Ok(Layer { weights: weights.transposed(), biases, activation: Activation::Linear })
        };
        let shapes = self.layer_shapes()?;
        choose_order(&shapes, log)?.into_iter().map(|index| layer(&shapes[index])).collect()
    }

    /// At least one, in their likeliest order.
    fn layer_shapes(&self) -> Result<Vec<LayerShape<'_>>, ReadError> {
        let mut shapes = Vec::new();
        for (tensor, (shape, _)) in &self.tensors {
            match (tensor.strip_suffix("weight"), tensor.strip_suffix("bias"), &shape[..]) {
                (Some(name), _, &[units, inputs]) if units.min(inputs) > 0 => {
                    shapes.push(LayerShape { name, inputs, units });
                }
                (_, Some(name), _) if self.tensors.contains_key(&format!("{name}weight")) => {}
                _ => return Err(misfit(tensor)),
            }
        }
        ReadError::unless_within(shapes.len(), limits::LAYERS, "layers")?;
        shapes.sort_by_cached_key(LayerShape::likely_place);
        if shapes.is_empty() { Err(ReadError::Empty) } else { Ok(shapes) }
    }
}

fn choose_order(layers: &[LayerShape], log: &mut ReadLog) -> Result<Vec<usize>, ReadError> {
    let mut orders = fitting_orders(layers);
    if orders.is_empty() {
        let after_gap = layers.windows(2).find(|pair| pair[0].units != pair[1].inputs);
        return Err(misfit(&format!("{}weight", after_gap.map_or("", |pair| pair[1].name))));
    }
    let name = |&index: &usize| layers[index].name.trim_end_matches('.');
    let listed = |order: &Vec<usize>| order.iter().map(name).collect::<Vec<_>>().join(" → ");
    let chosen = log.choose("order", "Order of the layers", orders.iter().map(listed).collect(), 0);
    if orders.len() > 1 {
        let order = listed(&orders[chosen]);
        log.warn(format!(
            "The layers fit together in more than one order. Check that it is {order}."
        ));
    }
    Ok(orders.swap_remove(chosen))
}

fn misfit(name: &str) -> ReadError {
    let name = quoted(name);
    ReadError::Layout(format!(
        "The tensor {name} does not fit into a stack of fully connected layers"
    ))
}

fn values(kind: Dtype, bytes: &[u8]) -> Result<Vec<f32>, ReadError> {
    let values: Vec<f32> = match kind {
        Dtype::F32 => bytes.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect(),
        Dtype::F64 => bytes.as_chunks().0.iter().map(|&it| f64::from_le_bytes(it) as f32).collect(),
        _ => {
            return Err(ReadError::Layout(format!(
                "Its weights are “{kind:?}”. Save them as float32"
            )));
        }
    };
    match values.iter().all(|value| value.is_finite()) {
        true => Ok(values),
        false => Err(ReadError::Layout("Some of its weights are not finite numbers".into())),
    }
}
