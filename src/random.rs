//! Seeded random numbers that give the same bits on every machine.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::message::{Result, message};

pub type Random = Xoshiro256PlusPlus;

/// Each use of chance has its own stream, so that changing one leaves the others alone.
#[derive(Clone, Copy)]
pub enum Stream {
    Data = 1,
    Split = 2,
    Weights = 3,
    Shuffle = 4,
    Dropout = 5,
}

impl Stream {
    /// The generator for one `turn`, such as an epoch. It depends on nothing that was drawn before,
    /// so a saved run needs no generator state.
    pub fn open(self, seed: u64, turn: u64) -> Random {
        const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
        let stir = |state: u64, part: u64| (state.rotate_left(29) ^ part).wrapping_mul(GOLDEN);
        Random::seed_from_u64([seed, self as u64, turn, 0].into_iter().fold(GOLDEN, stir))
    }
}

/// A new seed from the system, short enough to read out to a class.
pub fn fresh_seed() -> Result<u64> {
    let bits =
        getrandom::u32().map_err(|_| message!("This system gave no random numbers. Type a seed instead."))?;
    Ok(u64::from(bits % 1_000_000))
}
