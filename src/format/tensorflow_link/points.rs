//! TensorFlow Playground's six data sets, draw for draw.

use std::f64::consts::{PI, TAU};

use super::seedrandom::SeedRandom;
use crate::data::{Point, cones};

#[derive(Clone, Copy, PartialEq)]
pub enum Set {
    Circle,
    Xor,
    Gauss,
    Spiral,
    Plane,
    Cones,
}

/// The shuffled points of a set. Its labels −1 and +1 become classes 0 and 1.
pub fn generate(set: Set, noise: f64, random: &mut SeedRandom) -> Vec<Point> {
    let point = |index: usize| {
        let first_half = index < 250;
        let jitter = |random: &mut SeedRandom, reach: f64| random.between(-reach, reach) * noise;
        match set {
            Set::Circle => {
                let radius = if first_half { random.between(0.0, 2.5) } else { random.between(3.5, 5.0) };
                let angle = random.between(0.0, TAU);
                let x = radius * angle.sin();
                let y = radius * angle.cos();
                [x, y, f64::from((x + jitter(random, 5.0)).hypot(y + jitter(random, 5.0)) < 2.5)]
            }
            Set::Xor => {
                let [x, y] =
                    [(); 2].map(|()| random.between(-5.0, 5.0)).map(|value| value + 0.3_f64.copysign(value));
                [x, y, f64::from((x + jitter(random, 5.0)) * (y + jitter(random, 5.0)) >= 0.0)]
            }
            Set::Gauss => {
                let [x, y] =
                    [(); 2].map(|()| random.normal(if first_half { 2.0 } else { -2.0 }, 0.5 + 7.0 * noise));
                [x, y, f64::from(first_half)]
            }
            Set::Spiral => {
                let along = (index % 250) as f64 / 250.0;
                let radius = 5.0 * along;
                let angle = 1.75 * TAU * along + if first_half { 0.0 } else { PI };
                [
                    radius * angle.sin() + jitter(random, 1.0),
                    radius * angle.cos() + jitter(random, 1.0),
                    f64::from(first_half),
                ]
            }
            Set::Plane | Set::Cones => {
                let (x, y) = (random.between(-6.0, 6.0), random.between(-6.0, 6.0));
                let (moved_x, moved_y) = (x + jitter(random, 6.0), y + jitter(random, 6.0));
                [x, y, if set == Set::Plane { (moved_x + moved_y) / 10.0 } else { cones(moved_x, moved_y) }]
            }
        }
    };
    let mut points: Vec<Point> =
        (0..if matches!(set, Set::Plane | Set::Cones) { 1200 } else { 500 }).map(point).collect();
    for remaining in (1..=points.len()).rev() {
        points.swap(remaining - 1, (random.next() * remaining as f64) as usize);
    }
    points
}
