//! What a network makes of one picture, and how little it takes to fool it.

use std::iter::zip;

use ndarray::Array1;
use serde::Serialize;
use tsify::Tsify;

use crate::message::{Result, message};
use crate::net::{Dropout, Inputs, Pass, Readout, Samples, backward, forward};
use crate::playground::Playground;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Recognition {
    pub outputs: Vec<f32>,
    pub class: i32,
    /// The class with the second highest output.
    pub rival: usize,
}

impl Playground {
    /// The forward pass of a picture, with this class as its target.
    fn pass_of(&self, pixels: &[u8], class: usize) -> Result<(Pass, Readout)> {
        let (network, readout) = (self.network(), self.trainer().hyperparameters().readout);
        let readout = readout.filter(|_| network.reads_pictures() && pixels.len() == network.sizes()[0]);
        let readout =
            readout.ok_or_else(|| message!("This network does not classify pictures of this size."))?;
        let mut targets = vec![0.0; network.output().units];
        readout.write_targets(class, &mut targets);
        let sample =
            Samples { inputs: Inputs::Pixels(vec![pixels.into()]), ..Samples::one(Vec::new(), targets) };
        let mut pass = Pass::new(network);
        pass.load(&sample, 1, |_| 0);
        forward(network, &mut pass, &mut Dropout::off());
        Ok((pass, readout))
    }

    /// A blank picture gets no answer.
    pub fn recognise(&self, pixels: &[u8]) -> Result<Option<Recognition>> {
        let (pass, readout) = self.pass_of(pixels, 0)?;
        let class = readout.classes(pass.outputs(), 0).to_array()[0] as i32;
        let outputs = match pass.outputs().column(0)[..] {
            [lone] => vec![1.0 + readout.low - lone, lone],
            ref several => several.to_vec(),
        };
        let others = (0..outputs.len()).filter(|&other| other as i32 != class);
        let rival = others.max_by(|&a, &b| outputs[a].total_cmp(&outputs[b])).unwrap_or(0);
        Ok(pixels.iter().any(|&level| level > 0).then_some(Recognition { outputs, class, rival }))
    }

    pub fn first_activations(&self, pixels: &[u8]) -> Result<Vec<f32>> {
        Ok(self.pass_of(pixels, 0)?.0.a[1].column(0))
    }

    /// ∂loss/∂pixel, were the picture labelled `class`: backpropagation, taken one step further, to the inputs.
    pub fn gradient_by_pixel(&self, pixels: &[u8], class: usize) -> Result<Array1<f32>> {
        let (network, mut pass) = (self.network(), self.pass_of(pixels, class)?.0);
        backward(
            network,
            &mut pass,
            &Dropout::off(),
            self.trainer().hyperparameters().loss,
            1,
            &mut network.zeros(),
        );
        Ok(network.parameters.weights[0].view().t().dot(&Array1::from(pass.delta[0].column(0))))
    }

    /// Moves each pixel by this many levels, the way that makes `class` likelier: Goodfellow's gradient sign method.
    pub fn nudged(&self, pixels: &[u8], class: usize, levels: u8) -> Result<Vec<u8>> {
        let nudge = |(&level, slope): (&u8, f32)| match slope {
            0.0 => level,
            ..0.0 => level.saturating_add(levels),
            _ => level.saturating_sub(levels),
        };
        Ok(zip(pixels, self.gradient_by_pixel(pixels, class)?).map(nudge).collect())
    }
}
