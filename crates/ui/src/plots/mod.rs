//! Plots as values. A lab describes a [`Figure`]; it is drawn through plotters' backends, on a
//! canvas for the screen and as SVG for export. `widgets::Plot` puts one on the page.
//!
//! ```
//! use ui::plots::{Axis, Figure, Ink, Mark};
//! let curve = Mark::line([[0.0, 0.7], [1.0, 0.4], [2.0, 0.3]]).named("Training").ink(Ink::Series(0));
//! let figure = Figure::new("Loss", Axis::new("Epoch").whole(), Axis::new("Loss").with_zero()).with(curve);
//! assert_eq!(figure.table().len(), 4);
//! ```

mod canvas;
mod draw;
pub mod draw_queue;
mod figure;
mod frame;
mod heat;
mod labels;
mod mark;
mod palette;
mod pen;
mod probe;
mod svg;
mod ticks;

pub use canvas::{draw_on_canvas, put_pixels, to_picture};
pub use draw::Drawn;
pub use figure::{Axis, Figure};
pub use frame::{Frame, Window};
pub use heat::{Heat, Shade, contour};
pub use mark::{Dot, Form, Mark, Shape};
pub use palette::{Ink, Palette};
pub use probe::Reading;
pub use svg::to_svg;

/// `[x, y]`, in the data's units or in CSS pixels.
pub type Point = [f32; 2];
