//! Work that is spread over frames.

/// Says whether the deadline is still ahead. The page looks at its clock, and a test counts.
pub type HasTime<'a> = &'a mut dyn FnMut() -> bool;

pub trait Job {
    /// Does a piece of the work that is much shorter than a frame. Returns false once none is left.
    fn step(&mut self) -> bool;

    /// The share that is done, from 0 to 1.
    fn progress(&self) -> f64;

    /// Does at least one step, and more until the deadline. Returns whether the job is done.
    fn run(&mut self, has_time: HasTime) -> bool {
        while self.step() {
            if !has_time() {
                return false;
            }
        }
        true
    }

    fn finish(&mut self) {
        while self.step() {}
    }
}

/// How many chunks of `samples` make one step, for a network that takes `cost` multiplications a sample.
/// Reading a clock takes as long as a small batch, so a step must not be too short either.
pub fn chunks_per_step(cost: usize, samples: usize) -> usize {
    (500_000 / (cost * samples.clamp(8, 64))).clamp(1, 256)
}
