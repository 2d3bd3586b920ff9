//! The lab's plots.

use protocol::labs::xor::PlaneSnapshot;

use crate::plots::{Axis, Figure, Heat, Ink, Mark, Shade, contour};

pub fn boundary(now: &PlaneSnapshot) -> Figure {
    let axis = |label| Axis::new(label).range(now.bounds[0], now.bounds[1]);
    let heat = Heat {
        values: now.grid.clone(),
        x: now.bounds,
        y: now.bounds,
        shade: Shade::Field(0.0, 1.0),
        smooth: true,
    };
    let border = Mark::paths(contour(&heat, 0.5)).ink(Ink::Text).size(1.5).named("Boundary");
    let class = |class: u8| {
        let points = now.points.iter().filter(|point| point.class == class).map(|point| point.at);
        let radius = if now.points.len() <= 4 { 9.0 } else { 3.5 };
        Mark::dots(points).class(class.into()).size(radius).named(format!("Class {class}"))
    };
    Figure::new("What the network predicts", axis("x₁"), axis("x₂")).equal().with_all([
        Mark::heat(heat).named("p(class 1)"),
        border,
        class(0),
        class(1),
    ])
}

pub fn losses(now: &PlaneSnapshot) -> Figure {
    let curve = now.losses.entries().iter().map(|&(epoch, loss)| [epoch as f32, loss]);
    Figure::new(
        "Loss",
        Axis::new("Epoch").whole().with_zero().including(10.0),
        Axis::new("Mean cross-entropy").with_zero(),
    )
    .with(Mark::line(curve).ink(Ink::Accent).named("Training points"))
}
