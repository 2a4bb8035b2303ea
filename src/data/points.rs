//! Listed points, as an experiment holds them: rows of inputs, each followed by its class or targets.

use std::fmt;
use std::iter::zip;
use std::sync::Arc;

use ndarray::{Array2, ArrayView2};
use serde::de::{self, DeserializeSeed, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::limits;

/// x, y, and the class index or target: a row of data that fits the plane.
pub type Point = [f64; 3];

/// NaN is a gap, which JSON writes as `null`. Copies share their numbers.
#[derive(Clone, Debug, Default)]
pub struct Points(Arc<Array2<f64>>);

impl Points {
    /// With no rows there are no columns either.
    pub fn view(&self) -> ArrayView2<'_, f64> {
        self.0.view()
    }

    pub fn len(&self) -> usize {
        self.0.nrows()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The numbers in a row, unless there is no row.
    pub fn width(&self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.ncols())
    }

    /// Row after row.
    pub fn numbers(&self) -> &[f64] {
        self.0.as_slice().expect("points are stored by rows")
    }

    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        self.numbers().chunks_exact(self.0.ncols().max(1))
    }

    /// # Panics
    /// If the numbers are not whole rows.
    pub fn from_numbers(numbers: Vec<f64>, width: usize) -> Self {
        let shape = if numbers.is_empty() { (0, 0) } else { (numbers.len() / width, width) };
        Self(Arc::new(Array2::from_shape_vec(shape, numbers).expect("the numbers are whole rows")))
    }

    pub fn followed_by(&self, more: &Self) -> Self {
        Self::from_numbers(
            [self.numbers(), more.numbers()].concat(),
            self.width().or(more.width()).unwrap_or(0),
        )
    }

    /// Whether these are copies of one list, which takes no time to tell.
    pub fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<const WIDTH: usize> From<Vec<[f64; WIDTH]>> for Points {
    fn from(rows: Vec<[f64; WIDTH]>) -> Self {
        Self::from_numbers(rows.into_flattened(), WIDTH)
    }
}

impl PartialEq for Points {
    fn eq(&self, other: &Self) -> bool {
        let same = |(ours, theirs): (&f64, &f64)| ours == theirs || ours.is_nan() && theirs.is_nan();
        self.is_shared_with(other)
            || self.0.dim() == other.0.dim() && zip(self.numbers(), other.numbers()).all(same)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.rows().map(WithGaps))
    }
}

/// Not every format writes NaN as `null` by itself.
struct WithGaps<'a>(&'a [f64]);

impl Serialize for WithGaps<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0.iter().map(|value| Some(value).filter(|value| !value.is_nan())))
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_seq(AllRows)
    }
}

/// Reads into one flat list, and stops at the first row that is past a limit.
struct AllRows;

impl<'de> Visitor<'de> for AllRows {
    type Value = Points;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<Points, A::Error> {
        let (mut numbers, mut width, mut count) = (Vec::new(), None, 0);
        while let Some(found) = rows.next_element_seed(OneRow { numbers: &mut numbers, width })? {
            (width, count) = (Some(found), count + 1);
            if count > limits::POINTS {
                return Err(de::Error::custom(limits::too_many_points()));
            } else if numbers.len() > limits::CELLS {
                return Err(de::Error::custom(limits::too_many_cells()));
            }
        }
        Ok(Points::from_numbers(numbers, width.unwrap_or(0)))
    }
}

/// Appends a row, and gives its width, which must be that of the rows before it.
struct OneRow<'a> {
    numbers: &'a mut Vec<f64>,
    width: Option<usize>,
}

impl<'de> DeserializeSeed<'de> for OneRow<'_> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<usize, D::Error> {
        source.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for OneRow<'_> {
    type Value = usize;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut row: A) -> Result<usize, A::Error> {
        let mut found = 0;
        while let Some(number) = row.next_element::<Option<f64>>()? {
            self.numbers.push(number.unwrap_or(f64::NAN));
            found += 1;
            if found > limits::INPUTS + limits::CLASSES {
                return Err(de::Error::custom(limits::too_many_inputs()));
            }
        }
        let width = self.width.unwrap_or(found.max(2));
        if found != width {
            return Err(de::Error::invalid_length(found, &format!("an array of length {width}").as_str()));
        }
        Ok(found)
    }
}
