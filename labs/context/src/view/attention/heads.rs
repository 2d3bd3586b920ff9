//! Every head of every layer, as a small picture to press.

use linalg::Matrix;
use ui::numbers;
use ui::widgets::Pixels;
use yew::prelude::*;

use super::WEIGHTS;
use crate::job::attention::{Attention, AttentionTask};

/// `onpick` hears a layer and a head.
pub fn card(
    attention: &Attention,
    task: &AttentionTask,
    onpick: &Callback<(usize, usize)>,
) -> Html {
    let button = |layer: usize, head: usize, weights: &Matrix| {
        html! {
            <button data-testid="pick-head" data-layer={layer.to_string()} data-head={head.to_string()}
                aria-pressed={((layer, head) == (task.layer, task.head)).to_string()}
                onclick={onpick.reform(move |_| (layer, head))}>
                <Pixels values={weights.clone()} shade={WEIGHTS} label={format!("Layer {layer}, head {head}")} />
            </button>
        }
    };
    html! {
        <section class="card stack" data-name="heads">
            <h2>{"The matrices of all the heads"}</h2>
            <div class="heads" role="group" aria-label="All the heads">
                <span>{"Head"}</span>
                for head in 1..=attention.thumbnails[0].len() { <span>{head}</span> }
                for ((layer, heads), share) in (1..).zip(&attention.thumbnails).zip(&attention.marker_shares) {
                    <span data-testid="layer-share" data-value={share.to_string()}
                        title={format!("{} goes to [CLS], [SEP] and full stops", numbers::percent(*share))}>
                        {format!("Layer {layer}")}
                    </span>
                    for (head, weights) in (1..).zip(heads) { {button(layer, head, weights)} }
                }
            </div>
        </section>
    }
}
