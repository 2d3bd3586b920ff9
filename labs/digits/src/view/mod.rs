//! The `digits` lab: a network reads what is drawn on a pad. The pad stays in view beside every tab.

mod challenges;
mod controls;
mod evidence;
mod figures;
mod files;
mod inside;
mod mistakes;
mod model;
mod pad;
mod photo;
mod preparation;
mod reader;
mod runs;
mod teach;
mod training;

use challenges::CHALLENGES;
use model::{Model, Reading, use_finished};
use nn::digits::{Input, Recipe, Sketch};
use ui::job::{Launch, use_job};
use ui::page::{route, use_settings};
use ui::store::use_loaded;
use ui::widgets::{Format, Stat, Tabs, Transport};
use yew::prelude::*;

use crate::{DigitsSettings, ExamTask, Tab, TrainTask, TuneTask};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "digits",
    part: ui::course::Part::Networks,
    title: "Handwritten digits",
    question: "Can a network read your handwriting?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<DigitsSettings>,
    view: || html!(<View />),
};

/// What the pad shows in place of the link's drawing.
#[derive(Clone, PartialEq)]
enum Overlay {
    /// The drawing with a stroke that is not finished yet.
    Live(Sketch),
    /// One of the test images.
    Image(Box<Input>),
}

#[component]
pub fn View() -> Html {
    let settings = use_settings::<DigitsSettings>();
    let (task, preparation) = (&settings.task, settings.preparation);

    let training = use_job(task.clone(), Launch::OnPlay);
    let recipe = Recipe { layers: Vec::new(), ..task.recipe.clone() };
    let baseline = use_job(TrainTask { recipe, ..task.clone() }, Launch::OnPlay);
    let runs = runs::use_runs([&training, &baseline]);

    // The pad uses the newest of these: the link's network, a finished run, its fine-tuning.
    let linked = use_loaded(Some(settings.model.clone()), formats::packed::unpack);
    let trained = use_finished(&training, |now| now.outcome.as_ref(), &settings.model);
    let base = trained.model().or_else(|| Model::new(&settings.model, linked?, None));
    let base_id = base.as_ref().map_or(&settings.model, |base| &base.id).clone();
    let tune_task = TuneTask {
        model: base_id.clone(),
        data: task.data.clone(),
        examples: settings.taught.clone(),
        preparation,
        rehearse: settings.rehearse,
        seed: task.recipe.seed,
    };
    let tuning = use_job(tune_task, Launch::OnPlay);
    let tuned = use_finished(&tuning, |now| now.outcome.as_ref(), &base_id);
    let model = tuned.model().or(base);
    let id = model.as_ref().map_or(base_id, |model| model.id.clone());
    let choose = use_memo((), |()| {
        settings.setter(move |s, id| {
            trained.dismiss();
            tuned.dismiss();
            s.model = id;
        })
    });
    let choose = (*choose).clone();

    let exam = use_job(ExamTask { model: id.clone(), data: task.data.clone() }, Launch::AtOnce);
    let marks = exam.snapshot().filter(|_| !exam.is_stale());
    let accuracy = marks.and_then(|marks| Some((*marks).as_ref()?.accuracy));
    let accuracy = accuracy.or_else(|| model.as_ref()?.accuracy);

    let overlay = use_state(|| None);
    let (sketch, input) = match &*overlay {
        Some(Overlay::Image(input)) => (Sketch::default(), Some(**input)),
        Some(Overlay::Live(sketch)) => (sketch.clone(), None),
        None => (settings.drawing.clone(), None),
    };
    let reading = use_memo((sketch.clone(), input, preparation, model.clone()), |_| {
        let input = input.or_else(|| (!sketch.is_blank()).then(|| sketch.render(preparation)));
        input.map(|input| Reading::of(input, model.as_ref()))
    });
    let reading = (*reading).clone();
    let onoverlay = use_callback(overlay.setter(), |shown, overlay| overlay.set(shown));
    use_effect_with((settings.drawing.clone(), route::current().visit), {
        let onoverlay = onoverlay.clone();
        move |_| onoverlay.emit(None)
    });
    challenges::use_challenges(&settings, model.as_ref(), &runs, &tuning);

    let controls = training.controls();
    let fit = training.snapshot().and_then(|now| Some(f64::from(now.training.last()?.1.accuracy)));
    let parameters = model.as_ref().map(|model| model.network.parameters() as f64);
    let (s, m, r) = (settings.clone(), model.clone(), reading.clone());
    let panel = match settings.tab {
        Tab::Training => html!(<training::Panel settings={s} {training} {baseline} {runs} />),
        Tab::Mistakes => html!(<mistakes::Panel names={s.names} {exam} onoverlay={&onoverlay} />),
        Tab::Inside => html!(<inside::Panel names={s.names} model={m} reading={r} />),
        Tab::Evidence => html!(<evidence::Panel settings={s} model={m} reading={r} />),
        Tab::Preparation => html!(<preparation::Panel settings={s} model={m} {exam} />),
        Tab::Teach => html!(<teach::Panel settings={s} model={m} {tuning} />),
        Tab::Files => Html::default(),
    };
    html! {
        <div class="digits">
            <reader::Reader settings={settings.clone()} {sketch} {reading} {id} {onoverlay} onchoose={&choose} />
            <div class="stack">
                <div class="toolbar">
                    <Transport {controls} />
                    <div class="stats">
                        if fit.is_some() {
                            <Stat name="training-accuracy" label="Training accuracy" format={Format::PERCENT} value={fit} />
                        }
                        <Stat name="test-accuracy" label="Test accuracy" format={Format::PERCENT} value={accuracy} />
                        <Stat name="parameters" label="Parameters" format={Format::WHOLE} value={parameters} />
                    </div>
                </div>
                <Tabs<Tab> value={settings.tab} onchange={settings.setter(|s, tab| s.tab = tab)}>
                    {panel}
                    <files::Panel settings={settings.clone()} {model} onchoose={choose} />
                </Tabs<Tab>>
            </div>
        </div>
    }
}
