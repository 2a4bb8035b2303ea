//! TensorFlow Playground's six data sets, draw for draw.

use std::f64::consts::{PI, TAU};

use super::seedrandom::SeedRandom;
use crate::data::{Point, cones};

/// The shuffled points of the named set. Its labels −1 and +1 become classes 0 and 1.
pub fn generate(name: &str, noise: f64, random: &mut SeedRandom) -> Option<Vec<Point>> {
    let point = |index: usize| {
        let first_half = index < 250;
        let jitter = |random: &mut SeedRandom, reach: f64| random.between(-reach, reach) * noise;
        Some(match name {
            "circle" => {
                let radius = if first_half { random.between(0.0, 2.5) } else { random.between(3.5, 5.0) };
                let angle = random.between(0.0, TAU);
                let x = radius * angle.sin();
                let y = radius * angle.cos();
                [x, y, f64::from((x + jitter(random, 5.0)).hypot(y + jitter(random, 5.0)) < 2.5)]
            }
            "xor" => {
                let [x, y] =
                    [(); 2].map(|()| random.between(-5.0, 5.0)).map(|value| value + 0.3_f64.copysign(value));
                [x, y, f64::from((x + jitter(random, 5.0)) * (y + jitter(random, 5.0)) >= 0.0)]
            }
            "gauss" => {
                let [x, y] =
                    [(); 2].map(|()| random.normal(if first_half { 2.0 } else { -2.0 }, 0.5 + 7.0 * noise));
                [x, y, f64::from(first_half)]
            }
            "spiral" => {
                let along = (index % 250) as f64 / 250.0;
                let radius = 5.0 * along;
                let angle = 1.75 * TAU * along + if first_half { 0.0 } else { PI };
                [
                    radius * angle.sin() + jitter(random, 1.0),
                    radius * angle.cos() + jitter(random, 1.0),
                    f64::from(first_half),
                ]
            }
            "reg-plane" | "reg-gauss" => {
                let (x, y) = (random.between(-6.0, 6.0), random.between(-6.0, 6.0));
                let (moved_x, moved_y) = (x + jitter(random, 6.0), y + jitter(random, 6.0));
                [x, y, if name == "reg-plane" { (moved_x + moved_y) / 10.0 } else { cones(moved_x, moved_y) }]
            }
            _ => return None,
        })
    };
    let mut points: Vec<Point> =
        (0..if name.starts_with("reg-") { 1200 } else { 500 }).map(point).collect::<Option<_>>()?;
    for remaining in (1..=points.len()).rev() {
        points.swap(remaining - 1, (random.next() * remaining as f64) as usize);
    }
    Some(points)
}
