//! Loading a saved network, or any stack of `Linear` layers from PyTorch.

use linalg::Matrix;
use nn::{Activation, Layer, Network};
use strum::VariantArray;

use super::OUTPUTS;
use super::json::Json;
use crate::input::{File, ReadError, Reading, quoted};
use crate::limits;

const WANTED: &str = "a network in safetensors";
const DAMAGED: ReadError = ReadError::Damaged("safetensors file");
/// Room for about 500 layers.
const LONGEST_HEADER: u64 = 100_000;

pub fn read(files: &[File], reading: &mut Reading) -> Result<Network, ReadError> {
    let bytes = File::pick(files, reading)?.bytes(WANTED, limits::NETWORK_BYTES)?;
    let Some((length, rest @ [b'{', ..])) = bytes.split_first_chunk() else {
        return Err(ReadError::Foreign {
            found: "some other kind of file",
            wanted: WANTED,
            advice: "",
        });
    };
    if rest.starts_with(br#"{"__metadata__":{"format":"pt","classes":"#) {
        let advice = " To move one to another browser, export it from “My work”.";
        return Err(ReadError::Foreign {
            found: "a text classifier",
            wanted: "a network of this lab",
            advice,
        });
    }
    let length = Some(u64::from_le_bytes(*length)).filter(|&length| length <= LONGEST_HEADER);
    let (header, data) =
        length.and_then(|length| rest.split_at_checked(length as usize)).ok_or(DAMAGED)?;
    let header = str::from_utf8(header).ok().and_then(Json::parse).ok_or(DAMAGED)?;
    let mut layers = layers(&header, data)?;

    let noted = |key| header.get("__metadata__")?.get(key)?.text();
    let names: Vec<&str> =
        Activation::VARIANTS.iter().map(|&activation| activation.into()).collect();
    let named = |name| Some(Activation::VARIANTS[names.iter().position(|&known| known == name)?]);
    let activations: Option<Vec<_>> =
        noted("activations").and_then(|list| list.split(',').map(named).collect());
    let activations = activations.filter(|list| list.len() == layers.len()).unwrap_or_else(|| {
        let mut hidden = Vec::new();
        if layers.len() > 1 {
            let relu = names.iter().position(|&name| name == "relu").unwrap_or(0);
            let chosen = reading.choose_among("activation", "Hidden activation", &names, relu);
            reading.warn(format!(
                "The file does not name its activations, so they are {}.",
                names[chosen]
            ));
            hidden = vec![Activation::VARIANTS[chosen]; layers.len() - 1];
        }
        hidden
    });
    layers
        .iter_mut()
        .zip(activations)
        .for_each(|(layer, activation)| layer.activation = activation);

    let output =
        OUTPUTS.iter().position(|&(_, name)| Some(name) == noted("output")).unwrap_or_else(|| {
            let several = layers.last().is_some_and(|last| last.units() > 1);
            reading.choose_among("output", "Output", &OUTPUTS.map(|(_, name)| name), several.into())
        });
    let network = Network { layers, output: OUTPUTS[output].0 };
    if !network.is_finite() {
        return Err(ReadError::Layout("Some of its weights are not finite numbers".into()));
    }
    Ok(network)
}

fn layers(header: &Json, data: &[u8]) -> Result<Vec<Layer>, ReadError> {
    // `2.weight` comes before `10.weight`, and `fc1.weight` before `out.weight`.
    let place = |prefix: &str| {
        let number: String = prefix.chars().filter(char::is_ascii_digit).collect();
        (number.parse().unwrap_or(u32::MAX), prefix.to_owned())
    };
    let mut prefixes: Vec<&str> = Vec::new();
    for (name, _) in header.members().iter().filter(|(name, _)| name != "__metadata__") {
        match (name.strip_suffix("weight"), name.strip_suffix("bias")) {
            (Some(prefix), _) => {
                prefixes.insert(prefixes.partition_point(|it| place(it) < place(prefix)), prefix)
            }
            (_, Some(prefix)) if header.get(&format!("{prefix}weight")).is_some() => {}
            _ => return Err(misfit(name)),
        }
    }
    let (mut layers, mut size) = (Vec::<Layer>::new(), 0);
    for prefix in prefixes {
        let [weight, bias] = ["weight", "bias"].map(|role| format!("{prefix}{role}"));
        let (shape, values) = tensor(header.get(&weight).ok_or(DAMAGED)?, data)?;
        // Tensors that overlap could make a small file into a huge network.
        size += 4 * values.len();
        let &[units @ 1..=usize::MAX, inputs @ 1..=usize::MAX] = &shape[..] else {
            return Err(misfit(&weight));
        };
        if size > data.len() || layers.last().is_some_and(|before| before.units() != inputs) {
            return Err(misfit(&weight));
        }
        let biases = header
            .get(&bias)
            .map_or(Ok(vec![0.0; units]), |bias| tensor(bias, data).map(|it| it.1))?;
        if biases.len() != units {
            return Err(misfit(&bias));
        }
        let weights = Matrix::new(units, inputs, values).transposed();
        layers.push(Layer { weights, biases, activation: Activation::Linear });
    }
    if layers.is_empty() { Err(ReadError::Empty) } else { Ok(layers) }
}

fn misfit(name: &str) -> ReadError {
    ReadError::Layout(format!(
        "The tensor {} does not fit into a stack of fully connected layers",
        quoted(name)
    ))
}

/// Its shape and its values.
fn tensor(entry: &Json, data: &[u8]) -> Result<(Vec<usize>, Vec<f32>), ReadError> {
    let counts = |key| entry.get(key).and_then(Json::counts).ok_or(DAMAGED);
    let (shape, offsets) = (counts("shape")?, counts("data_offsets")?);
    let &[start, end] = &offsets[..] else { return Err(DAMAGED) };
    let bytes = data.get(start..end).ok_or(DAMAGED)?;
    let values: Vec<f32> = match entry.get("dtype").and_then(Json::text).ok_or(DAMAGED)? {
        "F32" => bytes.as_chunks().0.iter().map(|&value| f32::from_le_bytes(value)).collect(),
        "F64" => {
            bytes.as_chunks().0.iter().map(|&value| f64::from_le_bytes(value) as f32).collect()
        }
        other => {
            return Err(ReadError::Layout(format!(
                "Its weights are {}. Save them as float32",
                quoted(other)
            )));
        }
    };
    let count = shape.iter().try_fold(1, |count: usize, &size| count.checked_mul(size));
    if count == Some(values.len()) { Ok((shape, values)) } else { Err(DAMAGED) }
}
