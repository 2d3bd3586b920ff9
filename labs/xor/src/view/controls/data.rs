//! Choosing the points.

use crate::view::{changes, files};
use linalg::Random;
use nn::plane::{DataSet, Goal};
use runtime::Choice;
use strum::VariantArray;
use ui::numbers;
use ui::widgets::{Control, Field, Icon, NumberField, Slider, Switch};
use yew::prelude::*;

use super::Settings;
use crate::{Source, Tab, limits};

#[derive(Properties, PartialEq)]
pub struct DataPickerProps {
    pub settings: Settings,
}

#[component]
pub fn DataPicker(DataPickerProps { settings }: &DataPickerProps) -> Html {
    let pictures = use_memo((), |()| DataSet::VARIANTS.iter().map(thumbnail).collect::<Vec<_>>());
    let source = &settings.task.data.source;
    let (reading, is_own) = match source {
        Source::Toy(data) => (data.label(), false),
        Source::Own(_) => ("Your own points", true),
    };
    let button = |(&data, picture): (&DataSet, &Html)| {
        let onclick =
            settings.setter(move |s, _| changes::choose_data(&mut s.task, Source::Toy(data)));
        html! {
            <button data-testid={format!("data-{}", data.key())} aria-label={data.label()} title={data.label()}
                aria-pressed={(*source == Source::Toy(data)).to_string()} {onclick}>{picture.clone()}</button>
        }
    };
    let open_files =
        settings.setter(|s, _| s.tab = Tab::Network).reform(|_: MouseEvent| files::reveal());
    html! {
        <Field name="data" label="Data" {reading} help="The points that the network learns from." group=true>
            <div class="data-sets">
                {for DataSet::VARIANTS.iter().zip(pictures.iter()).map(button)}
                <button data-testid="data-own" aria-label="Your own points" title="Your own points"
                    aria-pressed={is_own.to_string()} onclick={open_files}>{Icon::Load}</button>
            </div>
        </Field>
    }
}

/// A few of the data set's own points.
fn thumbnail(&data: &DataSet) -> Html {
    if data == DataSet::Blank {
        return Icon::Plus.into();
    }
    let count = if matches!(data, DataSet::Spirals | DataSet::Hills) { 320 } else { 130 };
    let points = data.sample(count, 2, 0.0, &mut Random::new(1));
    let (middle, gap) = if data.goal(2) == Goal::Number { (0.0, 0.15) } else { (0.5, 0.0) };
    let [[low, high], _] = data.bounds(0.0);
    let pixel = |x: f32| (100.0 * (x - low) / (high - low)) as u8;
    let side = |(sign, class): (f32, &'static str)| {
        let own = points.iter().filter(|point| sign * (point.target - middle) > gap);
        let d: String =
            own.map(|p| format!("M{} {}h0", pixel(p.at[0]), 100 - pixel(p.at[1]))).collect();
        html!(<path {class} {d} />)
    };
    html! {
        <svg viewBox="0 0 100 100" aria-hidden="true" stroke-width={if data == DataSet::Xor { "24" } else { "6" }}>
            {for [(-1.0, "low"), (1.0, "high")].map(side)}
        </svg>
    }
}

pub fn details(settings: &Settings) -> Html {
    let plan = &settings.task.data;
    let toy = match plan.source {
        Source::Toy(data) => Some(data),
        Source::Own(_) => None,
    };
    html! {
        <>
            if toy.is_some_and(DataSet::takes_classes) {
                <Slider name="classes" label="Classes" min=2.0 max={*limits::CLASSES.end() as f32} step=1.0
                    help="How many kinds of point there are." value={plan.classes as f32}
                    onchange={settings.slider(|s, classes: f32| s.task.data.classes = classes as usize)} />
            }
            if toy.is_some_and(DataSet::is_sampled) {
                <NumberField<usize> name="points" label="Points" range={limits::POINTS} value={plan.count}
                    help="Training points and test points together."
                    onchange={settings.setter(|s, count| s.task.data.count = count)} />
                <Slider name="noise" label="Noise" max=0.5 value={plan.noise}
                    help="How far each point is moved at random."
                    onchange={settings.slider(|s, noise| s.task.data.noise = noise)} />
            }
            if toy.is_none() {
                <Switch name="standardise" label="Standardise the columns" value={plan.standardise}
                    help="Rescales both columns to a similar size, which training needs."
                    onchange={settings.setter(|s, on| s.task.data.standardise = on)} />
            }
            if toy.is_none_or(DataSet::is_sampled) {
                {test_points(settings, toy.is_some())}
            } else {
                <p class="hint">{"All these points are used for training. Other data sets also have test points."}</p>
            }
            <Switch name="sharp" label="Colour by class only" value={settings.sharp}
                help="Shows only the network’s answer, and not how sure it is."
                onchange={settings.setter(|s, on| s.sharp = on)} />
        </>
    }
}

fn test_points(settings: &Settings, is_toy: bool) -> Html {
    let share = settings.task.data.test;
    let redraw = settings.setter(|s, _| s.task.data.sample = s.task.data.sample.wrapping_add(1));
    html! {
        <>
            <Slider name="test" label="Kept for testing" max=0.9 step=0.05 value={share}
                help="The share of the points that training never sees." reading={numbers::percent(share)}
                onchange={settings.slider(|s, test| s.task.data.test = test)} />
            <Control name="sample">
                <button data-testid="sample" onclick={redraw}>
                    {Icon::Dice}{if is_toy { "New points" } else { "Choose other test points" }}
                </button>
            </Control>
            <Switch name="show-test" label="Show the test points" value={settings.show_test}
                help="Draws them as hollow shapes." onchange={settings.setter(|s, on| s.show_test = on)} />
        </>
    }
}
