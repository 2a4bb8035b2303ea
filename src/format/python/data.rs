//! The points in a script, and their way to the network's inputs.

use std::ops::Range;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::spelling;
use super::syntax::{Part, fill, list, numbers, text};
use crate::data::{Dataset, Encoder, Scale, Task};
use crate::json;

pub fn data_parts(dataset: &Dataset, encoder: &Encoder) -> [Part; 5] {
    let (imports, data, example) = match dataset.inputs.image() {
        Some(size) => {
            ("import base64\nimport zlib\n", pictures(dataset, size), "(TRAIN + TEST)[0][0]".into())
        }
        None => ("", table(dataset, encoder), first_row(dataset, encoder)),
    };
    let (parameters, arguments) = match (dataset.inputs.image(), &encoder.features) {
        (Some(_), _) => ("pictures", "pictures"),
        (None, Some(_)) => ("x, y=0", "x, y"),
        (None, None) => ("*columns", "*columns"),
    };
    [
        ("imports", imports.into()),
        ("data", data),
        ("example", example),
        ("parameters", parameters.into()),
        ("arguments", arguments.into()),
    ]
}

/// Written out as numbers, the digits would take hundreds of megabytes.
fn pictures(dataset: &Dataset, [width, height]: [usize; 2]) -> String {
    let packed = |rows: Range<usize>| {
        let pixels = compress_to_vec_zlib(&dataset.inputs.pictures()[rows.clone()].concat(), 1);
        let labels = numbers(&dataset.targets_of(rows).column(0).to_vec());
        format!("unpack(\n    \"{}\",\n    {labels},\n)", BASE64_STANDARD.encode(pixels))
    };
    let parts = [
        ("width", width.to_string()),
        ("height", height.to_string()),
        ("train", packed(dataset.split().train)),
        ("test", packed(dataset.split().test)),
    ];
    fill(include_str!("pictures.py.in"), &parts)
}

fn table(dataset: &Dataset, encoder: &Encoder) -> String {
    let points = |rows: Range<usize>| list(rows.map(|row| numbers(&dataset.row(row))), 0);
    let scales = |part: fn(&Scale) -> f64| numbers(&encoder.inputs.iter().map(part).collect::<Vec<_>>());
    let caps: Vec<f32> = encoder.inputs.iter().map(|scale| scale.cap.unwrap_or(Scale::LARGEST)).collect();
    let categories: Vec<_> =
        dataset.categories.iter().map(|names| names.clone().unwrap_or_default()).collect();
    let parts = [
        ("columns", list(dataset.columns.iter().map(|name| text(name)), 0)),
        ("categories", json::write(&categories)),
        ("fills", numbers(&encoder.fills)),
        ("centres", scales(|scale| scale.centre)),
        ("spreads", scales(|scale| scale.spread)),
        ("caps", numbers(&caps)),
        ("features", features(encoder)),
        ("train", points(dataset.split().train)),
        ("test", points(dataset.split().test)),
    ];
    fill(include_str!("table.py.in"), &parts)
}

/// The lines that turn the user's columns into features, or categories into an input each.
fn features(encoder: &Encoder) -> String {
    let input = |&(column, category): &(usize, Option<usize>)| {
        category.map_or(format!("columns[{column}]"), |category| {
            format!("abs(columns[{column}] - {category}) < 0.5")
        })
    };
    match &encoder.features {
        Some(features) => {
            let features: Vec<_> = features.iter().map(|&feature| spelling::feature(feature)).collect();
            format!("x, y = columns\n    columns = [{}]\n    ", features.join(", "))
        }
        None if encoder.one_hot.is_empty() => String::new(),
        None => format!("columns = {}\n    ", list(encoder.one_hot.iter().map(input), 1)),
    }
}

fn first_row(dataset: &Dataset, encoder: &Encoder) -> String {
    let row = if dataset.is_empty() { vec![0.0; encoder.width()] } else { dataset.inputs.row(0) };
    let given = if dataset.task == Task::Curve { 1 } else { row.len() };
    numbers(&row[..given]).trim_matches(['[', ']']).to_owned()
}
