//! The Train button, and the figures of the network that reads the pad.

use runtime::{Kind, State};
use ui::numbers;
use ui::store::use_artefacts;
use ui::widgets::{Format, Stat, Transport};
use yew::prelude::*;

use super::PanelProps;
use crate::{MNIST, SHIPPED, untrained};

#[component]
pub fn Summary(props: &PanelProps) -> Html {
    let PanelProps { settings, networks, test, .. } = props;
    let run = networks.run_of(&networks.id);
    let results = test.snapshot().filter(|_| !test.is_stale());
    let tested = results.and_then(|results| Some((*results).as_ref()?.accuracy));
    let from_run = run.filter(|run| run.task.data == settings.task.data).map(|run| run.accuracy);
    let parameters = networks.model.as_ref().map(|model| model.network.parameters() as f64);
    let download = use_artefacts(Kind::Data).into_iter().find(|data| data.id == MNIST);
    let download =
        download.filter(|_| networks.runs.is_empty() && settings.task.data.training == MNIST);
    html! {
        <>
            <div class="toolbar">
                <Transport controls={networks.training_controls.clone()} />
                <div class="stats" data-name="figures">
                    if let Some(run) = run {
                        <Stat name="training-accuracy" label="Training accuracy" format={Format::PERCENT}
                            value={f64::from(run.training_accuracy)} />
                    }
                    <Stat name="test-accuracy" label="Test accuracy" format={Format::PERCENT}
                        value={tested.or(from_run)} />
                    <Stat name="parameters" label="Parameters" format={Format::WHOLE} value={parameters} />
                </div>
            </div>
            <p class="hint" data-testid="whose">
                {whose_figures(props)}
                if let Some(images) = download {
                    {format!(" The first run downloads {} of images.", numbers::bytes(images.size.into()))}
                }
            </p>
        </>
    }
}

fn whose_figures(PanelProps { settings, networks, .. }: &PanelProps) -> &'static str {
    match networks.id.as_str() {
        _ if matches!(networks.training.state(), State::Running | State::Paused) => {
            "These figures are for the network from before this run. They change when the run ends."
        }
        _ if networks.lacks_trained => {
            "This link’s network was trained in another browser, so you see an untrained one. \
             Press Train to train it here."
        }
        _ if networks.lacks_tuned => {
            "This link’s network was fine-tuned in another browser, so you see it before that. \
             Press Fine-tune in the Teach it tab."
        }
        SHIPPED => {
            "These figures are for the ready-trained network, which had 30 epochs and extra images. \
             Train starts a new network from random weights."
        }
        id if untrained::is_id(id) => "This network is untrained: its weights are random.",
        id if id == settings.tuned => "These figures are for your fine-tuned network.",
        id if networks.run_of(id).is_some() => {
            "These figures are for the network that you trained."
        }
        _ => "These figures are for the network that is chosen under the pad.",
    }
}
