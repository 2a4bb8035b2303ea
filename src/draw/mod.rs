//! Pictures, as pixels, line segments and plotters charts. Nothing here knows of a browser.

mod axis;
mod chart;
mod evaluation;
mod field;
mod hidden;
mod landscape;
mod markers;
mod palette;
mod picture;
mod pixels;
mod plots;
mod points;
mod relief;
mod rendering;
mod viewport;
mod warp;
mod weight_vector;

pub use axis::{Tick, ticks};
pub use chart::{Chart, PlotArea};
pub use evaluation::{Evaluation, UnitId};
pub use field::{Shading, boundary, shade, tiles, weight_matrix};
pub use landscape::{Landscape, LandscapeLegend, LandscapeRequest, Routes};
pub use markers::{Marker, Paint, Stamps};
pub use palette::{Color, Palette, Theme};
pub use picture::Picture;
pub use pixels::{in_ink, in_signs, unit_atlas};
pub use plots::{ErrorPlot, error_plot, race_plot, slice_plot};
pub use points::{fitting_viewport, legend_marker, point_layer, thumbnail, tight_viewport};
pub use relief::{Camera, Relief};
pub use rendering::{Drawing, PictureRequest, Rendering, Subject};
pub use viewport::Viewport;
pub use warp::{Warp, warp_positions};
pub use weight_vector::weight_vector;
