//! The diagram as a figure, so that it can be saved in lines and text rather than in pixels.

use ui::plots::{Axis, Dot, Figure, Heat, Ink, Mark, Point};

use super::Part;
use super::layout::{Layout, along};
use crate::PlaneSnapshot;

pub fn figure(now: &PlaneSnapshot, layout: &Layout, [width, height]: Point) -> Figure {
    let axis = |from, to| Axis::new("").range(from, to).without_ticks();
    let mut figure = Figure::new("The network", axis(0.0, width), axis(height, 0.0));
    for (weight, name) in [(1.0, "Weight above 0"), (-1.0, "Below 0")] {
        let key = Mark::line([]).ink(Ink::by_sign(weight)).named(name);
        figure = figure.with(Mark { faint: layout.is_dashed(weight), ..key });
    }
    for &(edge, weight) in &layout.edges {
        let (curve, (thickness, alpha)) = (layout.curve(edge), layout.stroke(weight));
        let line = Mark::line((0..=16_u8).map(|step| along(curve, f32::from(step) / 16.0)));
        let line = line.ink(Ink::by_sign(weight)).size(thickness).alpha(alpha);
        figure = figure.with(Mark { faint: layout.is_dashed(weight), ..line });
    }
    for (column, tiles) in layout.columns.iter().enumerate() {
        for (unit, tile) in tiles.iter().enumerate() {
            let (part, map) = (Part { column, unit, from: None }, &now.maps[column][unit]);
            let [x, [top, bottom]] =
                tile.centre.map(|at| [-0.5, 0.5].map(|to| at + to * tile.side));
            let (values, shade) = (map.values(), part.shade(now, map.peak));
            let frame = [[x[0], top], [x[1], top], [x[1], bottom], [x[0], bottom], [x[0], top]];
            figure = figure
                .with(Mark::heat(Heat { values, x, y: [bottom, top], shade, smooth: true }))
                .with(Mark::line(frame).ink(Ink::Muted).size(1.0));
            if column == 0 {
                let name = Dot::labelled([2.0, tile.centre[1]], part.short_name(now));
                figure = figure.with(Mark::dots([name]).size(0.0));
            }
        }
    }
    figure
}
