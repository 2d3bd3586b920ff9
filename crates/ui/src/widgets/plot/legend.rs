//! The key under a plot.

use yew::prelude::*;

use crate::numbers;
use crate::plots::{Figure, Form, Mark, Shape};

pub fn legend(figure: &Figure) -> Html {
    let entries = figure.legend();
    if entries.is_empty() {
        return Html::default();
    }
    html!(<ul class="legend">for mark in entries { <li>{entry(mark)}</li> }</ul>)
}

fn entry(mark: &Mark) -> Html {
    let colour = mark.ink.css();
    let fill = if mark.faint { "none" } else { &colour };
    let swatch = match &mark.form {
        Form::Heat(heat) => {
            let Some([low, high]) = heat.shade.ends() else { return html!({ &mark.name }) };
            let colours =
                [low, (low + high) / 2.0, high].map(|value| heat.shade.css(value)).join(",");
            let style = format!("background:linear-gradient(to right,{colours})");
            return html! {
                <>
                    {format!("{} {}", mark.name, numbers::short(low))}
                    <span class="ramp" {style} />
                    {numbers::short(high)}
                </>
            };
        }
        Form::Dots(_, Shape::Circle) => html!(<circle r="3.8" />),
        Form::Dots(_, shape) => {
            let corner = |[x, y]: &[f32; 2]| format!("{},{} ", 3.8 * x, 3.8 * y);
            html!(<polygon points={shape.corners().iter().map(corner).collect::<String>()} />)
        }
        Form::Area(_) | Form::Bars { .. } => {
            html!(<rect x="-6" y="-4" width="12" height="8" opacity={mark.alpha.max(0.3).to_string()} />)
        }
        _ => {
            html! {
                <path d="M-9 0H9" stroke-width={mark.size.clamp(1.0, 3.0).to_string()}
                    stroke-dasharray={mark.faint.then_some("4 3")} />
            }
        }
    };
    html! {
        <>
            <svg viewBox="-9 -6 18 12" aria-hidden="true" stroke-width="1.4"
                style={format!("fill:{fill};stroke:{colour}")}>
                {swatch}
            </svg>
            {&mark.name}
        </>
    }
}
