//! A plane through the space of a network's weights.

use ndarray::{Array1, Array2, ArrayView1};

use crate::message::Result;
use crate::net::{Network, WeightId};
use crate::statistics::main_directions;

/// More of a path's stops than this change its main directions little.
const MOST_STOPS: usize = 48;
/// A large network has fewer stops, so that finding the directions fits in a frame or two.
const MOST_NUMBERS: usize = 500_000;

/// The position (u, v) stands for the weights origin + u·axes[0] + v·axes[1]. The axes are orthonormal.
#[derive(Clone)]
pub struct Slice {
    origin: Array1<f32>,
    axes: [Array1<f32>; 2],
}

impl Slice {
    /// Two weights vary, and are the position itself. The others stay as they are.
    pub fn of_weights(network: &Network, ids: [WeightId; 2]) -> Result<Self> {
        let mut origin = network.parameters.clone();
        let mut axis = |id| {
            let mut unit = network.zeros();
            (unit[network.check_id(id)?], origin[id]) = (1.0, 0.0);
            Ok(network.flatten(&unit).into())
        };
        let axes = [axis(ids[0])?, axis(ids[1])?];
        Ok(Self { origin: network.flatten(&origin).into(), axes })
    }

    /// Through the end of a path, along the two directions in which the path has moved most. A straight one has none.
    pub fn along(path: &[&[f32]]) -> Option<Self> {
        let end = *path.last()?;
        let stops: Vec<_> = path
            .iter()
            .step_by(path.len().div_ceil((MOST_NUMBERS / end.len()).clamp(6, MOST_STOPS)))
            .collect();
        let moves = Array2::from_shape_fn((stops.len(), end.len()), |(stop, at)| stops[stop][at] - end[at]);
        Some(Self { origin: end.to_vec().into(), axes: main_directions(moves)? })
    }

    pub fn weights_at(&self, [u, v]: [f64; 2]) -> Vec<f32> {
        let mut weights = self.origin.clone();
        weights.scaled_add(u as f32, &self.axes[0]);
        weights.scaled_add(v as f32, &self.axes[1]);
        weights.to_vec()
    }

    /// Of the slice's nearest point.
    pub fn position_of(&self, weights: &[f32]) -> [f64; 2] {
        let offset = &ArrayView1::from(weights) - &self.origin;
        self.axes.each_ref().map(|axis| axis.dot(&offset).into())
    }

    /// The share of a path's squared distances from its end that lies within the slice.
    pub fn share_of(&self, path: &[&[f32]]) -> Option<f64> {
        let end = ArrayView1::from(*path.last()?);
        let (mut within, mut total) = (0.0, 0.0);
        for &stop in path {
            let offset = &ArrayView1::from(stop) - &end;
            within += self.axes.iter().map(|axis| f64::from(axis.dot(&offset)).powi(2)).sum::<f64>();
            total += f64::from(offset.dot(&offset));
        }
        (total > 0.0 && total.is_finite()).then(|| (within / total).min(1.0))
    }
}
