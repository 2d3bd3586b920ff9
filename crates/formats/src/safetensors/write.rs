//! Saving a network, and the Python that loads it.

use nn::{Activation, Network, Output};

use super::{OUTPUTS, json};

/// `inputs` says in words what the network expects, such as "784 pixels from 0 to 1".
pub fn write(network: &Network, inputs: &str) -> Vec<u8> {
    let activations: Vec<&str> =
        network.layers.iter().map(|layer| layer.activation.into()).collect();
    let output = OUTPUTS.iter().find(|(output, _)| *output == network.output).map_or("", |it| it.1);
    let mut header = format!(
        r#"{{"__metadata__":{{"format":"pt","activations":"{}","output":"{output}","inputs":{}}}"#,
        activations.join(","),
        json::string(inputs),
    );
    let mut data = Vec::new();
    for (index, layer) in network.layers.iter().enumerate() {
        let (weights, units) = (layer.weights.transposed(), layer.units());
        let tensors = [
            ("weight", format!("{units},{}", layer.inputs()), weights.values()),
            ("bias", units.to_string(), &layer.biases),
        ];
        for (name, shape, values) in tensors {
            let start = data.len();
            data.extend(values.iter().flat_map(|value| value.to_le_bytes()));
            header += &format!(
                r#","{}.{name}":{{"dtype":"F32","shape":[{shape}],"data_offsets":[{start},{}]}}"#,
                2 * index,
                data.len()
            );
        }
    }
    header.push('}');
    // Padding aligns the values, so that readers can map them straight from the file.
    header += &" ".repeat(header.len().next_multiple_of(8) - header.len());
    [&(header.len() as u64).to_le_bytes(), header.as_bytes(), &data].concat()
}

pub fn pytorch_snippet(network: &Network, file_name: &str, inputs: &str) -> String {
    let mut code =
        "import torch\nfrom safetensors.torch import load_file\nfrom torch import nn\n\n"
            .to_owned();
    if network.layers.iter().any(|layer| layer.activation == Activation::Step) {
        code += "class Step(nn.Module):\n    def forward(self, a):\n        return (a >= 0).float()\n\n";
    }
    code += "model = nn.Sequential(\n";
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
    code += match network.output {
        Output::Sigmoid => "    nn.Sigmoid(),\n",
        Output::Softmax => "    nn.Softmax(dim=-1),\n",
        Output::Linear => "",
    };
    code += &format!(")\nmodel.load_state_dict(load_file({}))\n", json::string(file_name));
    if !inputs.is_empty() {
        code += &format!("# Inputs: {}\n", inputs.replace(char::is_control, " "));
    }
    code + &format!("print(model(torch.zeros(1, {})))\n", network.widths().first().unwrap_or(&0))
}
