//! Saving a text classifier, with the words that its rows or weights stand for.
//!
//! | model     | tensors                                        | metadata                        |
//! | --------- | ---------------------------------------------- | ------------------------------- |
//! | embedding | `embedding.weight`, then `layers.0.weight` on  | `activations`, `output`         |
//! | linear    | `linear.weight`, `linear.bias`, `idf`          | `weighting`, `longest`          |
//!
//! Both have `terms` and `classes`, as JSON lists. The output is the second class's probability.
//! `report`, in JSON too, says how it was trained and tested.

use embed::sentiment::{Classifier, EmbeddingClassifier, TrainedModel};
use serde_json::json;
use text::classify::{LinearClassifier, Weighting};

use super::write::{Tensors, sequential, step_class};

pub fn write_classifier(Classifier { reader, report }: &Classifier) -> Vec<u8> {
    let mut file = Tensors::default();
    file.note("classes", &json!(report.classes).to_string());
    file.note("report", &json!(report).to_string());
    match reader {
        TrainedModel::Embedding(EmbeddingClassifier { vocabulary, table, network }) => {
            file.note("terms", &json!(vocabulary.words()).to_string());
            file.add("embedding.weight", &[table.rows(), table.columns()], table.values());
            file.add_network("layers.", network);
        }
        TrainedModel::Linear(LinearClassifier { terms, model, longest, weighting, idf }) => {
            file.note("terms", &json!(terms.words()).to_string());
            file.note("weighting", weighting.into());
            file.note("longest", &longest.to_string());
            file.add("linear.weight", &[1, model.weights.len()], &model.weights);
            file.add("linear.bias", &[1], &[model.bias]);
            file.add("idf", &[idf.len()], idf);
        }
    }
    file.into_bytes()
}

pub fn classifier_snippet(reader: &TrainedModel, file_name: &str) -> String {
    let (helpers, model) = match reader {
        TrainedModel::Embedding(model) => (step_class(&model.network), embedding(model)),
        TrainedModel::Linear(model) => ("", linear(model)),
    };
    let path = json!(file_name);
    format!(
        r#"import json, re, torch
from safetensors import safe_open
from safetensors.torch import load_file
from torch import nn

path = {path}
about = safe_open(path, "pt").metadata()
place = {{term: i for i, term in enumerate(json.loads(about["terms"]))}}

def words(text):  # Close to Unicode's word boundaries, which Chalknet uses.
    return re.findall(r"\w+(?:['.]\w+)*", text.lower().replace("’", "'"))

{helpers}class Classifier(nn.Module):
    def __init__(self):
        super().__init__()
{model}
model = Classifier()
model.load_state_dict(load_file(path))
print(json.loads(about["classes"])[1], model("A fine film.").item())
"#
    )
}

fn embedding(EmbeddingClassifier { table, network, .. }: &EmbeddingClassifier) -> String {
    let (words, dimensions) = (table.rows(), table.columns());
    let layers = sequential(network).replace('\n', "\n        ");
    format!(
        r#"        self.embedding = nn.EmbeddingBag({words}, {dimensions}, mode="mean")
        self.layers = {layers}

    def forward(self, text):
        rows = torch.tensor([place[w] for w in words(text) if w in place], dtype=torch.long)
        return self.layers(self.embedding(rows, torch.tensor([0])))
"#
    )
}

fn linear(LinearClassifier { idf, longest, weighting, .. }: &LinearClassifier) -> String {
    let terms = idf.len();
    let weighted = match weighting {
        Weighting::Count => "x",
        Weighting::Tfidf => "nn.functional.normalize(x * self.idf, dim=0)",
        Weighting::TfidfLog => "nn.functional.normalize(x.log1p() * self.idf, dim=0)",
    };
    format!(
        r#"        self.linear = nn.Linear({terms}, 1)
        self.register_buffer("idf", torch.zeros({terms}))

    def forward(self, text):
        w, x = words(text), torch.zeros({terms})
        for n in range(1, {longest} + 1):
            for i in range(len(w) - n + 1):
                if (term := " ".join(w[i:i + n])) in place:
                    x[place[term]] += 1
        return self.linear({weighted}).sigmoid()
"#
    )
}
