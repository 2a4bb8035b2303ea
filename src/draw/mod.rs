//! Pictures, as pixels, line segments and plotters charts. Nothing here knows of a browser.

mod axis;
mod chart;
mod field;
mod markers;
mod palette;
mod picture;
mod plots;
mod sweep;
mod viewport;
mod warp;

pub use axis::{Tick, ticks};
pub use chart::{Chart, PlotArea};
pub use field::{Shading, boundary, shade, tiles, weight_matrix};
pub use markers::{Marker, Paint, Stamps};
pub use palette::{Color, Theme};
pub use picture::Picture;
pub use plots::{ErrorPlot, error_plot, race_plot, slice_plot};
pub use sweep::{Sweep, Tap};
pub use viewport::Viewport;
pub use warp::{Warp, warp_positions};
