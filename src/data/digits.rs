//! MNIST's handwritten digits (LeCun, Cortes and Burges). They are too large to build in, so the caller brings the file.
//!
//! A file is a zlib stream of records, each a label and then 28 × 28 pixels. The training pictures come first.

use std::sync::OnceLock;

use miniz_oxide::inflate::decompress_slice_iter_to_slice;

use super::pictures::{Labelled, Pictures};
use crate::message::{Result, message};

pub const SIZE: [usize; 2] = [28, 28];
const RECORD: usize = 1 + SIZE[0] * SIZE[1];

pub struct Digits {
    name: &'static str,
    train: usize,
    test: usize,
    /// The training pictures, and the test pictures.
    loaded: OnceLock<[Pictures; 2]>,
}

pub static SOME: Digits = Digits { name: "digits", train: 10_000, test: 2000, loaded: OnceLock::new() };
pub static ALL: Digits = Digits { name: "digitsAll", train: 60_000, test: 10_000, loaded: OnceLock::new() };

impl Digits {
    pub fn pictures(&self) -> Result<&[Pictures; 2]> {
        self.loaded.get().ok_or_else(|| {
            message!(
                "The pictures of {name} are not loaded. Pass their file to loadDigits first.",
                name = self.name
            )
        })
    }

    pub fn load(&self, file: &[u8]) -> Result<()> {
        if self.loaded.get().is_some() {
            return Ok(());
        }
        let mut records = vec![0; (self.train + self.test) * RECORD];
        let length = decompress_slice_iter_to_slice(&mut records, [file].into_iter(), true, false);
        if length != Ok(records.len()) {
            return Err(message!("The file of digits is cut short or damaged."));
        }
        let pictures = |records: &[u8]| {
            let picture = |record: &[u8]| Labelled { label: record[0].into(), pixels: record[1..].into() };
            records.chunks_exact(RECORD).map(picture).collect()
        };
        let (train, test) = records.split_at(self.train * RECORD);
        self.loaded.get_or_init(|| [pictures(train), pictures(test)]);
        Ok(())
    }
}
