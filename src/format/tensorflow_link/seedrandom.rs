//! The numbers that the npm package seedrandom gives: ARC4, with its first 256 bytes dropped.

pub struct SeedRandom {
    state: [u8; 256],
    i: u8,
    j: u8,
}

impl SeedRandom {
    pub fn new(seed: &str) -> Self {
        let mut state: [u8; 256] = std::array::from_fn(|index| index as u8);
        let mut j = 0_u8;
        for (i, key) in (0..256).zip(seed.bytes().cycle().chain(std::iter::repeat(0))) {
            j = j.wrapping_add(key).wrapping_add(state[i]);
            state.swap(i, j.into());
        }
        let mut random = Self { state, i: 0, j: 0 };
        for _ in 0..256 {
            random.byte();
        }
        random
    }

    fn byte(&mut self) -> u64 {
        self.i = self.i.wrapping_add(1);
        self.j = self.j.wrapping_add(self.state[usize::from(self.i)]);
        let (i, j) = (usize::from(self.i), usize::from(self.j));
        self.state.swap(i, j);
        self.state[usize::from(self.state[i].wrapping_add(self.state[j]))].into()
    }

    /// From 0 up to 1. It draws bytes until it has 53 significant bits, and one more for the lowest of them.
    pub fn next(&mut self) -> f64 {
        let mut numerator = (0..6).fold(0, |bits, _| bits << 8 | self.byte());
        let (mut denominator, mut spare) = (2_f64.powi(48), 0);
        while numerator < 1 << 52 {
            numerator = (numerator + spare) << 8;
            denominator *= 256.0;
            spare = self.byte();
        }
        while numerator >= 1 << 53 {
            numerator /= 2;
            denominator /= 2.0;
            spare /= 2;
        }
        (numerator + spare) as f64 / denominator
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.next() * (high - low) + low
    }

    /// Marsaglia's polar method, using only the first value of each pair.
    pub fn normal(&mut self, mean: f64, variance: f64) -> f64 {
        loop {
            let (u, v) = (self.between(-1.0, 1.0), self.between(-1.0, 1.0));
            let square = u * u + v * v;
            if square <= 1.0 {
                return mean + variance.sqrt() * (-2.0 * square.ln() / square).sqrt() * u;
            }
        }
    }
}

#[test]
fn matches_the_npm_package() {
    let mut random = SeedRandom::new("0.12345");
    assert_eq!([(); 3].map(|()| random.next()), [0.9152007406557323, 0.4702753218035592, 0.2736265229359467]);
}
