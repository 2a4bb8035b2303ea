//! The error at past epochs, in bounded memory.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::hyperparameters::ErrorMeasure;
use super::score::Score;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct EpochRecord {
    pub epoch: u32,
    pub train: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test: Option<f32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub validation: Option<f32>,
    /// The training, test and validation errors in every measure. Records of format version 1 have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(type = "unknown")]
    pub measures: Option<[Errors; 3]>,
}

type Errors = (f32, Option<f32>, Option<f32>);

impl EpochRecord {
    pub fn new(
        epoch: u32,
        train: Score,
        test: Option<Score>,
        validation: Option<Score>,
        measure: ErrorMeasure,
    ) -> Self {
        let errors = |measure| {
            let finite =
                |score: Option<Score>| Some(score?.error(measure) as f32).filter(|error| error.is_finite());
            (train.error(measure) as f32, finite(test), finite(validation))
        };
        let measures = [ErrorMeasure::Loss, ErrorMeasure::Rms, ErrorMeasure::Worst].map(errors);
        let (train, test, validation) = errors(measure);
        Self {
            epoch,
            train,
            test,
            validation,
            measures: Some(measures).filter(|all| all.iter().all(|errors| errors.0.is_finite())),
        }
    }

    fn in_measure(self, measure: ErrorMeasure) -> Option<Self> {
        let (train, test, validation) = self.measures?[measure as usize];
        Some(Self { train, test, validation, ..self })
    }
}

/// A setting that was changed under a running network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Mark {
    pub epoch: u32,
    pub setting: String,
    pub value: String,
}

/// Records every epoch at first. Whenever it is full, it drops every second record and records half as often.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct History {
    records: Vec<EpochRecord>,
    halvings: u8,
    marks: Vec<Mark>,
    /// The record with the lowest test error, which thinning might otherwise drop.
    #[serde(skip_serializing_if = "Option::is_none")]
    best_test: Option<EpochRecord>,
    /// Of the first epoch, and of the one under way.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    glimpses: Vec<Glimpse>,
}

/// The errors on a sample of the rows, some share of the way through a long epoch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Glimpse {
    pub share: f32,
    pub record: EpochRecord,
}

impl History {
    pub const CAPACITY: usize = 1024;
    const MARKS: usize = 32;

    fn stride(&self) -> u32 {
        1 << self.halvings.min(31)
    }

    pub fn is_due(&self, epoch: u32) -> bool {
        epoch.is_multiple_of(self.stride())
    }

    /// Adds a record, in place of any from that epoch on. Errors that overflowed are left out.
    pub fn push(&mut self, record: EpochRecord) {
        if !record.train.is_finite() {
            return;
        }
        let record = EpochRecord { test: record.test.filter(|test| test.is_finite()), ..record };
        // A record off the stride is only there to carry the line up to the present.
        while self.records.last().is_some_and(|last| {
            last.epoch >= record.epoch || !self.is_due(last.epoch) && self.records.len() > 1
        }) {
            self.records.pop();
        }
        if self.records.len() >= Self::CAPACITY {
            self.halvings = self.halvings.saturating_add(1);
            let stride = self.stride();
            let first = self.records[0].epoch;
            self.records.retain(|record| record.epoch == first || record.epoch.is_multiple_of(stride));
        }
        self.records.push(record);
        self.glimpses.retain(|glimpse| glimpse.record.epoch == 0 && record.epoch > 0);
        if self.best_test.is_some_and(|best| best.epoch >= record.epoch) {
            self.find_best_test();
        }
        self.consider_as_best(record);
    }

    fn consider_as_best(&mut self, record: EpochRecord) {
        if record.test.is_some() && self.best_test.is_none_or(|best| record.test < best.test) {
            self.best_test = Some(record);
        }
    }

    fn find_best_test(&mut self) {
        self.best_test = None;
        (0..self.records.len()).for_each(|index| self.consider_as_best(self.records[index]));
    }

    /// Forgets all that came after `epoch`.
    pub fn truncate(&mut self, epoch: u32) {
        self.records.retain(|record| record.epoch <= epoch);
        self.marks.retain(|mark| mark.epoch <= epoch);
        self.glimpses.retain(|glimpse| glimpse.record.epoch < epoch);
        while self.halvings > 0 && u64::from(epoch) < u64::from(self.stride()) * Self::CAPACITY as u64 / 4 {
            self.halvings -= 1;
        }
        if self.best_test.is_some_and(|best| best.epoch > epoch) {
            self.find_best_test();
        }
    }

    /// Without the records that are not known in that measure.
    pub fn in_measure(&self, measure: ErrorMeasure) -> Self {
        let records = self.records.iter().filter_map(|record| record.in_measure(measure)).collect();
        let glimpse =
            |glimpse: &Glimpse| Some(Glimpse { record: glimpse.record.in_measure(measure)?, ..*glimpse });
        let mut history =
            Self { records, glimpses: self.glimpses.iter().filter_map(glimpse).collect(), ..self.clone() };
        history.find_best_test();
        history
    }

    pub fn glimpse(&mut self, glimpse: Glimpse) {
        let Glimpse { share, record } = glimpse;
        self.glimpses.retain(|old| {
            old.record.epoch == 0 && record.epoch > 0 || old.record.epoch == record.epoch && old.share < share
        });
        self.glimpses.extend(record.train.is_finite().then_some(glimpse));
    }

    /// The records and the glimpses in order, each with its exact epoch.
    pub fn curve(&self) -> Vec<(f64, EpochRecord)> {
        let records = self.records.iter().map(|&record| Glimpse { share: 0.0, record });
        let placed = |Glimpse { share, record }| (f64::from(record.epoch) + f64::from(share), record);
        let mut curve: Vec<_> = records.chain(self.glimpses.iter().copied()).map(placed).collect();
        curve.sort_by(|a, b| a.0.total_cmp(&b.0));
        curve
    }

    pub fn mark(&mut self, mark: Mark) {
        self.marks.retain(|old| (old.epoch, &old.setting) != (mark.epoch, &mark.setting));
        if self.marks.len() >= Self::MARKS {
            self.marks.remove(0);
        }
        self.marks.push(mark);
    }

    pub fn records(&self) -> &[EpochRecord] {
        &self.records
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub fn best_test(&self) -> Option<EpochRecord> {
        self.best_test
    }

    pub fn nearest(&self, epoch: f64) -> Option<EpochRecord> {
        let distance = |record: &EpochRecord| (f64::from(record.epoch) - epoch).abs();
        self.records.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Whether a history read from a file is one that [`Self::push`] could have made.
    pub fn is_sound(&self) -> bool {
        let finite =
            |record: &EpochRecord| record.train.is_finite() && record.test.is_none_or(f32::is_finite);
        self.records.len() <= Self::CAPACITY
            && self.marks.len() <= Self::MARKS
            && self.glimpses.len() <= Self::CAPACITY
            && self.records.is_sorted_by(|a, b| a.epoch < b.epoch)
            && self.records.iter().chain(&self.best_test).all(finite)
    }
}
