//! A saved document cut up for autosaving. Its large parts seldom change, so each is stored once, by its content.

use bytemuck::{bytes_of, cast_slice};
use serde::Serialize;
use tsify::Tsify;
use xxhash_rust::xxh3::Xxh3;

use super::extras::{Extras, stored_points};
use super::saved::{Saved, VERSION};
use crate::json;

#[derive(Serialize, Tsify)]
pub struct Parted {
    /// It has `{"part":"KEY"}` in each part's place, and is a saved file once the parts are put there.
    pub document: String,
    pub parts: Vec<Part>,
}

#[derive(Serialize, Tsify)]
pub struct Part {
    pub key: String,
    /// Left out if the caller has it already.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The work opens without it.
    pub optional: bool,
}

impl Saved {
    /// `known` has the keys of parts whose text need not be written again.
    pub fn into_parts(mut self, known: &[String]) -> Parted {
        let mut parts = Vec::new();
        let mut places = Vec::new();
        let mut add = |place: String, key: String, optional: bool, write: &dyn Fn() -> String| {
            places.push((place, serde_json::json!({ "part": key })));
            parts.push(Part { text: (!known.contains(&key)).then(write), key, optional });
        };
        if let Some(Extras { timeline, race, .. }) = &mut self.extras {
            let rewind = json::write(&stored_points(timeline, &self.experiment, VERSION));
            add("/page/rewind".into(), key_of([rewind.as_bytes()]), true, &|| rewind.clone());
            timeline.points.clear();
            if let Some(race) = race {
                let outcomes = std::mem::take(&mut race.outcomes);
                let weights = outcomes
                    .iter()
                    .map(|outcome| outcome.as_ref().map_or(&[][..], |it| cast_slice(&it.run.weights.0)));
                let plan = json::write(&race.plan);
                add("/page/race/outcomes".into(), key_of(weights.chain([plan.as_bytes()])), true, &|| {
                    json::write(&outcomes)
                });
            }
        }
        let mut document = self.document();
        for (place, experiment) in document.experiments() {
            for (field, points) in
                [("points", &mut experiment.data.points), ("testPoints", &mut experiment.data.test_points)]
            {
                if let Some(points) = points.as_mut().map(std::mem::take) {
                    let key = key_of([&(points.len() as u64).to_le_bytes(), cast_slice(points.numbers())]);
                    add(format!("{place}/data/{field}"), key, false, &|| json::write(&points));
                }
            }
            for (field, pictures) in [
                ("pictures", &mut experiment.data.pictures),
                ("testPictures", &mut experiment.data.test_pictures),
            ] {
                if let Some(pictures) = pictures.as_mut().map(std::mem::take) {
                    let key = key_of(
                        pictures.iter().flat_map(|picture| [bytes_of(&picture.label), &picture.pixels]),
                    );
                    add(format!("{place}/data/{field}"), key, false, &|| json::write(&pictures));
                }
            }
        }
        let mut document = serde_json::json!(document);
        for (place, stand_in) in places {
            *document.pointer_mut(&place).expect("each part has its place") = stand_in;
        }
        Parted { document: json::write(&document), parts }
    }
}

pub fn key_of<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hasher = Xxh3::new();
    for piece in pieces {
        hasher.update(&(piece.len() as u64).to_le_bytes());
        hasher.update(piece);
    }
    format!("{:032x}", hasher.digest128())
}
