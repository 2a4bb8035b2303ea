//! How the plane shows data of any width: by two of its columns, or by its two main components.

use std::sync::Arc;

use super::components::Components;
use super::running::Playground;
use crate::data::{Encoder, Point};
use crate::net::{Pass, Samples};
use crate::settings::Axes;
use crate::statistics::range;

#[derive(Clone)]
pub enum Projection {
    /// Two columns vary, and the others are held at these values.
    Columns([usize; 2], Vec<f64>),
    Components(Arc<Components>),
}

impl Projection {
    /// Puts the network's inputs for up to a chunk of positions in the pass.
    pub fn load(&self, encoder: &Encoder, positions: &[[f64; 2]], pass: &mut Pass) {
        match self {
            Self::Columns([0, 1], held) if held.len() == 2 && encoder.one_hot.is_empty() => {
                pass.load_rows(encoder, positions.as_flattened())
            }
            Self::Columns(columns, held) => {
                let mut rows = held.repeat(positions.len());
                for (row, position) in rows.chunks_exact_mut(held.len()).zip(positions) {
                    (row[columns[1]], row[columns[0]]) = (position[1], position[0]);
                }
                pass.load_rows(encoder, &rows);
            }
            Self::Components(components) => {
                let Components { mean, axes } = &**components;
                for ((input, place), value) in pass.prepare(positions.len()).view_mut().indexed_iter_mut() {
                    let [u, v] = positions[place];
                    *value = mean[input] + u as f32 * axes[0][input] + v as f32 * axes[1][input];
                }
            }
        }
    }
}

impl Playground {
    /// What the view asks for, as far as the data allows it.
    pub fn projection(&self) -> Projection {
        let (dataset, width) = (&self.dataset, self.dataset.inputs.ncols());
        if dataset.inputs.image().is_some() {
            return Projection::Columns([0, 1.min(width - 1)], self.encoder.fills.clone());
        }
        let (columns, row) = match self.experiment.view.axes.filter(|_| !dataset.is_planar()) {
            Some(Axes::Components | Axes::Hidden) => {
                match self.components.get_or_init(|| self.main_components()) {
                    Some(components) => return Projection::Components(components.clone()),
                    None => (None, None),
                }
            }
            Some(Axes::Columns { across, up, row }) => {
                (Some([across, up]).filter(|_| across.max(up) < width), row)
            }
            None => (None, None),
        };
        let usual = || {
            if width <= 2 {
                return [0, width - 1];
            }
            // Columns with few different values would pile the points up in stripes.
            let varies = |&column: &usize| {
                let mut values: Vec<u64> =
                    (0..dataset.len().min(60)).map(|row| dataset.inputs.at(row, column).to_bits()).collect();
                values.sort_unstable();
                values.dedup();
                values.len() > 10 && dataset.names_in(column).is_none()
            };
            let mut columns = (0..width).filter(varies).chain(0..width);
            let across = columns.next().unwrap_or(0);
            [across, columns.find(|&column| column != across).unwrap_or(0)]
        };
        let held = row.filter(|&row| row < dataset.len()).map(|row| dataset.inputs.row(row));
        Projection::Columns(columns.unwrap_or_else(usual), held.unwrap_or_else(|| self.encoder.fills.clone()))
    }

    fn main_components(&self) -> Option<Arc<Components>> {
        Components::of(self.trainer.samples().train.numbers().view()).map(Arc::new)
    }

    /// The samples that a row is among, and its place in them.
    fn place_of(&self, row: usize) -> (&Samples, usize) {
        let role = self.dataset.role(row);
        (self.trainer.samples().of(role), row - self.dataset.split().of(role).start)
    }

    /// Some rows as the network sees them.
    pub fn samples_of(&self, rows: &[usize]) -> Samples {
        Samples::gathered(rows.iter().map(|&row| self.place_of(row)))
    }

    /// Where a row lies on the plane, with its class or first target.
    pub fn point(&self, projection: &Projection, row: usize) -> Point {
        let [x, y] = match projection {
            Projection::Columns(columns, _) => [0, 1].map(|axis| {
                let (column, value) = (columns[axis], self.dataset.inputs.at(row, columns[axis]));
                // Rows of one category are spread out, or they would hide each other.
                let scatter = (row as f64 * [0.754_877_67, 0.569_840_29][axis]).fract() - 0.5;
                let value = if value.is_nan() { self.encoder.fills[column] } else { value };
                if self.dataset.names_in(column).is_some() { value + 0.6 * scatter } else { value }
            }),
            Projection::Components(components) => {
                let (samples, place) = self.place_of(row);
                components.position_of(samples.numbers().row(place))
            }
        };
        [x, y, self.dataset.targets[[row, 0]]]
    }

    /// The lowest and the highest corner of a box round the points and the frame. Extreme values are left outside.
    pub fn bounds(&self, frame: Option<[Point; 2]>) -> Option<[Point; 2]> {
        let projection = self.projection();
        let on_plane = if self.dataset.inputs.image().is_some() { 0 } else { self.dataset.len() };
        let rows = (0..on_plane).map(|row| self.point(&projection, row));
        let points: Vec<Point> = rows.chain(frame.into_iter().flatten()).collect();
        let along = |axis: usize| {
            let mut values: Vec<f64> = points.iter().map(|point| point[axis]).collect();
            if let Some(extremes) = crate::data::Extremes::among(&values).filter(|_| frame.is_none()) {
                values.retain(|&value| !extremes.include(value));
            }
            range(values)
        };
        let [x, y, label] = [along(0)?, along(1)?, along(2)?];
        Some([[x.0, y.0, label.0], [x.1, y.1, label.1]])
    }
}
