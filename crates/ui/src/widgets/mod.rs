//! The controls and displays that labs share.
//!
//! A control's `name` is its URL key where it has one. It is also its test id, and a link's
//! `hide=<name>` leaves it out.

mod choice;
mod classroom;
mod field;
mod file_drop;
mod fold;
mod formula;
mod icon;
mod kept_files;
mod menu;
mod number;
mod pixels;
mod plot;
mod reveal;
mod save_network;
mod save_notebook;
mod save_picture;
mod save_vectors;
mod sheet;
mod size;
mod stat;
mod table;
mod tabs;
mod text;
mod transport;
mod wiring;
pub mod working;

pub use choice::{ArtefactSelect, Dropdown, Segmented, Select, Switch};
pub use classroom::{Classroom, Veil, use_veil};
pub use field::{Control, Field};
pub use file_drop::FileDrop;
pub use fold::Fold;
pub use formula::Formula;
pub use icon::Icon;
pub use kept_files::KeptFiles;
pub use menu::{Menu, use_dismiss};
pub use number::{Entry, NumberField, Seed, Slider};
pub use pixels::Pixels;
pub use plot::{Phase, Plot, Pointer};
pub use reveal::Reveal;
pub use save_network::{SaveClassifier, SaveNetwork};
pub use save_notebook::SaveNotebook;
pub use save_picture::SavePicture;
pub use save_vectors::SaveVectors;
pub use sheet::Sheet;
pub use size::use_size;
pub use stat::{Format, Stat};
pub use table::{SaveCsv, Table};
pub use tabs::Tabs;
pub use text::{TextArea, TextField};
pub use transport::Transport;
pub use wiring::{Neuron, Wiring};
