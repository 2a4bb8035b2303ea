//! How each layer's activations and deltas are spread, over a sample of the training rows.

use ndarray::{Array2, ArrayView1, Axis, concatenate};
use serde::Serialize;
use tsify::Tsify;

use crate::net::{Activation, CHUNK, Dropout, Matrix, Pass, backward, forward};
use crate::playground::Playground;
use crate::statistics::{histogram, quantile, range};

const BINS: usize = 27;
/// The powers of ten that the histograms of deltas span. All layers share them, so that they can be compared.
const DELTA_POWERS: (f64, f64) = (-8.0, 1.0);

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Histogram {
    pub low: f64,
    pub high: f64,
    pub counts: Vec<u32>,
}

impl Histogram {
    pub fn new(values: impl IntoIterator<Item = f64>, (low, high): (f64, f64)) -> Self {
        Self { low, high, counts: histogram(values, (low, high), BINS) }
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LayerSpread {
    pub activations: Histogram,
    /// Of log₁₀ |δ|, for single samples.
    pub deltas: Histogram,
    pub median_delta: f64,
}

impl Playground {
    /// For each layer, its activations and its deltas, with a row for each unit and a column for each sample.
    fn sampled_passes(&self) -> Vec<[Array2<f32>; 2]> {
        let (network, samples) = (self.network(), &self.trainer.samples().train);
        let count = (2_000_000 / network.cost()).clamp(16, 4 * CHUNK).min(samples.len());
        let pass_from = |first: usize| {
            let (mut pass, dropout) = (Pass::new(network), &mut Dropout::off());
            pass.load(samples, CHUNK.min(count - first), |place| (first + place) * samples.len() / count);
            forward(network, &mut pass, dropout);
            backward(
                network,
                &mut pass,
                dropout,
                self.trainer.hyperparameters().loss,
                1,
                &mut network.zeros(),
            );
            pass
        };
        let passes: Vec<Pass> = (0..count).step_by(CHUNK).map(pass_from).collect();
        let joined = |matrix: &dyn Fn(&Pass) -> &Matrix| {
            concatenate(Axis(1), &passes.iter().map(|pass| matrix(pass).view()).collect::<Vec<_>>()).ok()
        };
        (0..network.depth())
            .filter_map(|l| Some([joined(&|pass| &pass.a[l + 1])?, joined(&|pass| &pass.delta[l])?]))
            .collect()
    }

    /// The output's comes last. There are none without training rows.
    pub fn layer_spreads(&self) -> Vec<LayerSpread> {
        let spread = |([a, delta], activation): ([Array2<f32>; 2], &Activation)| {
            let values = || a.iter().map(|&value| f64::from(value));
            let ends =
                activation.bounds().map(|(low, high)| (low.into(), high.into())).unwrap_or_else(|| {
                    let (low, high) = range(values()).unwrap_or_default();
                    (low.floor().min(0.0), high.ceil().max(1.0))
                });
            let mut sizes: Vec<f64> = delta.iter().map(|&delta| f64::from(delta).abs()).collect();
            LayerSpread {
                activations: Histogram::new(values(), ends),
                deltas: Histogram::new(sizes.iter().map(|size| size.log10()), DELTA_POWERS),
                median_delta: quantile(&mut sizes, 0.5),
            }
        };
        self.sampled_passes().into_iter().zip(self.network().activations()).map(spread).collect()
    }

    /// The two units of a layer that spread the samples out best.
    pub fn most_telling_units(&self, layer: usize) -> [usize; 2] {
        let Some([a, _]) = self.sampled_passes().into_iter().nth(layer) else { return [0, 0] };
        // Units that are flat or saturated pile the samples up in a few cells of a grid.
        let cells_of = |unit: ArrayView1<f32>| {
            let (low, high) = range(unit.iter().map(|&value| f64::from(value))).unwrap_or_default();
            unit.mapv(|value| ((f64::from(value) - low) / (high - low).max(0.05) * 10.99) as u32 % 11)
        };
        let cells: Vec<_> = a.rows().into_iter().take(48).map(cells_of).collect();
        let filled = |&[across, up]: &[usize; 2]| {
            let cells = cells[across].iter().zip(&cells[up]);
            cells.fold(0_u128, |filled, (x, y)| filled | 1 << (11 * x + y)).count_ones()
        };
        (0..cells.len())
            .flat_map(|up| (0..up).map(move |across| [across, up]))
            .max_by_key(filled)
            .unwrap_or([0, 0])
    }
}

/// z, f(z) and f′(z), at even steps of z from −4 to 4.
pub fn activation_graph(f: Activation) -> Vec<[f32; 3]> {
    const STEPS: usize = 160;
    let mut z = Matrix::zeros(1, STEPS + 1);
    for (step, z) in z.row_mut(0).iter_mut().enumerate() {
        *z = 8.0 * step as f32 / STEPS as f32 - 4.0;
    }
    let mut a = z.clone();
    a.assign(f.of(&z));
    let slopes = f.slopes(&z, &a);
    (0..=STEPS).map(|step| [&z, &a, &slopes].map(|matrix| matrix[[0, step]])).collect()
}
