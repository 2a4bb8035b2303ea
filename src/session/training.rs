//! Training in slices of time, and keeping the error's history meanwhile.

use super::Session;
use super::undo::Change;
use crate::data::Point;
use crate::job::chunks_per_step;
use crate::message::Result;
use crate::train::{EpochRecord, Score, State};

impl Session {
    /// Trains until `epoch`, which may have a fraction, or until time runs out or the run stops.
    pub fn train_until(&mut self, epoch: f64, has_time: &mut dyn FnMut() -> bool) -> Result<()> {
        self.dataset().require_points()?;
        self.forget_the_future();
        let trainer = &self.playground.trainer;
        let batch = trainer.hyperparameters().batch_size.min(self.playground.dataset.train.len());
        let between_looks = chunks_per_step(trainer.network().cost(), batch);
        let before = (trainer.exact_epoch(), trainer.progress());
        'time: while self.settle(has_time) {
            let trainer = &mut self.playground.trainer;
            for _ in 0..between_looks {
                let progress = trainer.progress();
                if progress.state != State::Ready || trainer.exact_epoch() >= epoch && !progress.judging {
                    break 'time;
                }
                if trainer.work()
                    && (self.history.is_due(trainer.progress().epoch)
                        || trainer.progress().state != State::Ready)
                {
                    self.owes_record = true;
                    break;
                }
            }
            if !has_time() {
                break;
            }
        }
        let trainer = &mut self.playground.trainer;
        self.owes_record |= trainer.catch_divergence();
        self.revision =
            self.revision.wrapping_add(u32::from(before != (trainer.exact_epoch(), trainer.progress())));
        Ok(())
    }

    /// Measures the error that the history is waiting for. Returns false if time ran out first.
    pub fn settle(&mut self, has_time: &mut dyn FnMut() -> bool) -> bool {
        while self.owes_record {
            let trainer = &mut self.playground.trainer;
            if let Some(scores) = trainer.measure_some() {
                let epoch = trainer.progress().epoch;
                let error = |score: Score| score.error(trainer.hyperparameters().error) as f32;
                if let Some(train) = scores.train {
                    self.history.push(EpochRecord {
                        epoch,
                        train: error(train),
                        test: scores.test.map(error),
                    });
                }
                self.timeline.offer(&self.playground);
                self.owes_record = false;
                self.revision = self.revision.wrapping_add(1);
            } else if !has_time() {
                return false;
            }
        }
        true
    }

    /// Lets a run that has met its stop rule, or diverged, go on.
    pub fn train_on(&mut self) {
        self.playground.trainer.train_on();
    }

    /// One real update on one point.
    pub fn learn_from(&mut self, point: Point) -> Result<()> {
        let before = self.saved(true);
        self.playground.learn_from(point)?;
        self.push_step(Change::Whole(Box::new(before)));
        self.forget_the_future();
        self.touch();
        Ok(())
    }
}
