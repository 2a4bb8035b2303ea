//! A lone neuron's weights, as an arrow on the plane.

use super::viewport::Viewport;
use crate::data::Feature;
use crate::playground::Playground;

/// From the boundary towards class 1, in shares across and down. Its length grows with the weights' size.
pub fn weight_vector(playground: &Playground, viewport: Viewport) -> Option<[[f64; 2]; 2]> {
    let (network, encoder) = (playground.network(), playground.encoder());
    if network.sizes() != [2, 1]
        || encoder.features.as_deref() != Some(&[Feature::X, Feature::Y])
        || playground.dataset().classes.is_empty()
    {
        return None;
    }
    let [w1, w2, bias] = network.parameters.of_unit(0, 0)[..] else { return None };
    let z_at = |across: f64, down: f64| {
        let [x, y] = viewport.position_at(across, down);
        f64::from(w1 * encoder.inputs[0].apply(x) + w2 * encoder.inputs[1].apply(y) + bias)
    };
    let centre = z_at(0.5, 0.5);
    let rise = [z_at(1.5, 0.5) - centre, z_at(0.5, 1.5) - centre];
    let steepness = rise[0].hypot(rise[1]);
    let foot = rise.map(|rise| 0.5 - centre * rise / (steepness * steepness));
    let length = 0.05 + 0.3 * f64::from(w1.hypot(w2) / 2.0).tanh();
    (steepness > 0.0).then(|| [foot, [0, 1].map(|axis| foot[axis] + length * rise[axis] / steepness)])
}
