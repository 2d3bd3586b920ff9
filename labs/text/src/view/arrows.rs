//! Documents as arrows on two terms, and two ways to say how far apart they are.

use linalg::{top_k, vector};
use text::counts::{Cosine, Weighting, distance};
use ui::plots::{Axis, Dot, Figure, Ink, Mark, Point};
use ui::widgets::{Dropdown, Format, Plot, Stat, working};
use ui::{numbers, tex};
use yew::prelude::*;

use super::{Analysis, TabProps};

const MOST_ARROWS: usize = 40;
const MOST_IN_A_MENU: usize = 300;

#[component]
pub(super) fn Arrows(props: &TabProps) -> Html {
    let TabProps { settings, analysis } = props;
    if analysis.vocabulary.len() < 2 {
        return html!(<p class="empty">{"Two axes need two different terms."}</p>);
    }
    let pair = props.pair();
    let vectors = pair.map(|document| analysis.column(document));
    let axes = axes(analysis, &settings.axes, &vectors);
    let menu = |axis: usize, label: &'static str| {
        let rows =
            (0..analysis.vocabulary.len()).filter(|&row| row < MOST_IN_A_MENU || row == axes[axis]);
        let options: Vec<_> = rows.map(|row| (analysis.term(row), analysis.term(row))).collect();
        let terms = axes.map(|row| analysis.term(row));
        let onchange = settings.setter(move |s, term| {
            s.axes = terms.clone();
            s.axes[axis] = term;
        });
        let (name, value) = (["x", "y"][axis], analysis.term(axes[axis]));
        html!(<Dropdown {name} {label} {options} {value} {onchange} help="The term on this axis." />)
    };
    let twice = {
        let (mut lines, terms) = (analysis.documents.clone(), axes.map(|row| analysis.term(row)));
        lines.push(format!("{0} {0}", lines[pair[0]]));
        settings.setter(move |s, _| {
            s.set_documents(lines.join("\n"));
            (s.pair, s.axes) = ([pair[0], lines.len() - 1], terms.clone());
        })
    };
    html! {
        <div class="inspected">
            <Plot name="arrows" figure={figure(analysis, axes, pair)} aspect=1.4 tallest=20.0
                onpick={settings.setter(|s, document: u32| s.pair[1] = document as usize)}>
                <div class="columns text-menus text-axes">{menu(0, "Across")}{menu(1, "Up")}</div>
            </Plot>
            <div class="card stack explainer" data-testid="inspector">
                <div class="columns text-menus">
                    {props.document_menu(0, "Document a")}{props.document_menu(1, "Document b")}
                </div>
                <div><button class="primary" data-testid="twice" onclick={twice}>{"Say it twice"}</button></div>
                {comparison(analysis, &vectors, axes)}
            </div>
        </div>
    }
}

/// The chosen terms, or else the heaviest of each document.
fn axes(analysis: &Analysis, chosen: &[String; 2], vectors: &[Vec<f32>; 2]) -> [usize; 2] {
    let heaviest = |vector: &[f32], taken: Option<usize>| {
        top_k(vector.iter().copied().enumerate().filter(|&(row, _)| Some(row) != taken), 1)[0].0
    };
    let x = analysis.row_of(&chosen[0]).unwrap_or_else(|| heaviest(&vectors[0], None));
    [x, analysis.row_of(&chosen[1]).unwrap_or_else(|| heaviest(&vectors[1], Some(x)))]
}

fn comparison(analysis: &Analysis, [a, b]: &[Vec<f32>; 2], axes: [usize; 2]) -> Html {
    let cosine = Cosine::between(a, b, |row| analysis.term(row));
    let [flat_a, flat_b] = [a, b].map(|vector| axes.map(|row| vector[row]));
    let flat = Cosine::between(&flat_a, &flat_b, |_| String::new());
    let differing: Vec<_> = a.iter().zip(b).filter(|(a, b)| a != b).collect();
    let squares =
        differing.iter().map(|(a, b)| format!("({} - {})^2", tex::number(**a), tex::term(**b)));
    let filled = format!(r"\sqrt{{{}}}", working::sum(squares, differing.len()));
    let angle = if flat.has_zero_vector() {
        "no angle, since one has neither term".into()
    } else {
        format!("an angle of {}°", numbers::short(flat.degrees()))
    };
    let degrees = (!cosine.has_zero_vector()).then(|| f64::from(cosine.degrees()));
    let flat_distance = numbers::short(distance(&flat_a, &flat_b));
    html! {
        <>
            <h2>{format!("Over all {} terms", a.len())}</h2>
            <div class="stats">
                <Stat name="distance" label="Distance" value={Some(distance(a, b).into())} />
                <Stat name="length" label="Length of a" value={Some(cosine.lengths[0].into())} />
                <Stat name="cosine" label="Cosine" format={Format::DECIMALS} value={Some(cosine.value().into())} />
                <Stat name="angle" label="Angle, degrees" value={degrees} />
            </div>
            {working::equalities(r"\lVert a - b \rVert", [format!("{filled} = {}", tex::number(distance(a, b)))])}
            {working::cosine(&cosine, ["a", "b"])}
            <p class="hint">{format!("On the two terms drawn: a distance of {flat_distance}, and {angle}.")}</p>
        </>
    }
}

fn figure(analysis: &Analysis, axes: [usize; 2], pair: [usize; 2]) -> Figure {
    let tip = |document: usize| axes.map(|row| analysis.weights.get(row, document));
    let arrow =
        |document| (tip(document) != [0.0; 2]).then(|| Mark::arrow([0.0; 2], tip(document)));
    let others =
        (0..analysis.documents.len()).filter(|document| !pair.contains(document)).take(MOST_ARROWS);
    let dot = |document: usize| {
        Dot::labelled(tip(document), format!("d{}", document + 1))
            .note(analysis.title(document))
            .id(document as u32)
    };
    let amount = if analysis.weighting == Weighting::Count { "Count" } else { "Weight" };
    let [x, y] =
        axes.map(|row| Axis::new(format!("{amount} of “{}”", analysis.term(row))).with_zero());
    Figure::new("Documents as arrows", x, y)
        .equal()
        .with_all(
            wedge(pair.map(tip))
                .map(|corners| Mark::area(corners).ink(Ink::Accent).alpha(0.25).named("Angle")),
        )
        .with_all(
            others.clone().filter_map(arrow).map(|mark| mark.ink(Ink::Muted).size(1.0).alpha(0.6)),
        )
        .with(
            Mark::paths([pair.map(tip).to_vec()])
                .ink(Ink::Text)
                .size(1.5)
                .faint()
                .named("Distance"),
        )
        .with_all(
            arrow(pair[1]).map(|mark| {
                mark.ink(Ink::Series(1)).size(2.5).named(format!("b = d{}", pair[1] + 1))
            }),
        )
        .with_all(
            arrow(pair[0]).map(|mark| {
                mark.ink(Ink::Series(0)).size(2.5).named(format!("a = d{}", pair[0] + 1))
            }),
        )
        .with(Mark::dots(pair.into_iter().chain(others).map(dot)).ink(Ink::Text).size(2.0))
}

/// A slice of pie between two arrows.
fn wedge(tips: [Point; 2]) -> Option<Vec<Point>> {
    let radius = 0.4 * vector::length(&tips[0]).min(vector::length(&tips[1]));
    let rim = (0..=16).map(|step| {
        let mut direction =
            [0, 1].map(|axis| tips[0][axis] * (16 - step) as f32 + tips[1][axis] * step as f32);
        vector::normalise(&mut direction);
        direction.map(|part| radius * part)
    });
    (radius > 0.0).then(|| rim.chain([[0.0; 2]]).collect())
}
