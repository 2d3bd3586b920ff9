//! Saving a network, and the Python that loads it.

use nn::{Activation, Network, Output};
use safetensors::Dtype;
use safetensors::tensor::TensorView;
use serde_json::json;

use super::OUTPUTS;

/// A file in the making.
#[derive(Default)]
pub(super) struct Tensors {
    metadata: Vec<(String, String)>,
    /// Each one's name, shape and bytes.
    tensors: Vec<(String, Vec<usize>, Vec<u8>)>,
}

impl Tensors {
    pub fn note(&mut self, key: &str, value: &str) {
        self.metadata.push((key.into(), value.into()));
    }

    pub fn add(&mut self, name: &str, shape: &[usize], values: &[f32]) {
        let bytes = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        self.tensors.push((name.into(), shape.into(), bytes));
    }

    pub fn add_network(&mut self, prefix: &str, network: &Network) {
        let activations: Vec<&str> =
            network.layers.iter().map(|layer| layer.activation.into()).collect();
        self.note("activations", &activations.join(","));
        let output = OUTPUTS.iter().find(|(output, _)| *output == network.output);
        self.note("output", output.map_or("", |it| it.1));
        for (index, layer) in network.layers.iter().enumerate() {
            let (name, shape) = (format!("{prefix}{}", 2 * index), [layer.units(), layer.inputs()]);
            self.add(&format!("{name}.weight"), &shape, layer.weights.transposed().values());
            self.add(&format!("{name}.bias"), &shape[..1], &layer.biases);
        }
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.note("format", "pt");
        let views = self.tensors.iter().map(|(name, shape, bytes)| {
            (name, TensorView::new(Dtype::F32, shape.clone(), bytes).expect("the shape fits"))
        });
        safetensors::serialize(views, Some(self.metadata.into_iter().collect()))
            .expect("the header is within the format's 100 MB")
    }
}

/// `inputs` says in words what the network expects, such as "784 pixels from 0 to 1".
pub fn write(network: &Network, inputs: &str) -> Vec<u8> {
    let mut file = Tensors::default();
    file.add_network("", network);
    file.note("inputs", inputs);
    file.into_bytes()
}

pub fn pytorch_snippet(network: &Network, file_name: &str, inputs: &str) -> String {
    let mut code = format!(
        "import torch\nfrom safetensors.torch import load_file\nfrom torch import nn\n\n\
         {}model = {}\nmodel.load_state_dict(load_file({}))\n",
        step_class(network),
        sequential(network),
        json!(file_name)
    );
    if !inputs.is_empty() {
        code += &format!("# Inputs: {}\n", inputs.replace(char::is_control, " "));
    }
    let result = format!("model(torch.zeros(1, {}))", network.widths().first().unwrap_or(&0));
    code + &match network.output {
        Output::Softmax => format!(
            "# The model gives scores. nn.CrossEntropyLoss takes them without a softmax.
\
             print({result}.softmax(dim=-1))
"
        ),
        Output::Sigmoid | Output::Linear => format!(
            "print({result})
"
        ),
    }
}

/// PyTorch has no module for a threshold unit.
pub(super) fn step_class(network: &Network) -> &'static str {
    match network.layers.iter().any(|layer| layer.activation == Activation::Step) {
        true => {
            "class Step(nn.Module):\n    def forward(self, a):\n        return (a >= 0).float()\n\n"
        }
        false => "",
    }
}

pub(super) fn sequential(network: &Network) -> String {
    let mut code = "nn.Sequential(\n".to_owned();
    for (number, layer) in (1..).zip(&network.layers) {
        let is_last = number == network.layers.len();
        let activation = match layer.activation {
            Activation::Sigmoid => " nn.Sigmoid(),",
            Activation::Tanh => " nn.Tanh(),",
            Activation::Relu => " nn.ReLU(),",
            Activation::Elu => " nn.ELU(),",
            Activation::Step => " Step(),",
            Activation::Linear if is_last => "",
            Activation::Linear => " nn.Identity(),",
        };
        code += &format!("    nn.Linear({}, {}),{activation}\n", layer.inputs(), layer.units());
    }
    code + match network.output {
        Output::Sigmoid => "    nn.Sigmoid(),\n)",
        Output::Softmax | Output::Linear => ")",
    }
}
