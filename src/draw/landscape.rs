//! The job of surveying the loss over a slice of the weights, and the routes that are drawn on it.

use ndarray::Array2;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::relief::{Camera, Relief};
use super::viewport::Viewport;
use crate::inspect::{RIVALS, Slice, Terrain};
use crate::job::Job;
use crate::message::Result;
use crate::net::WeightId;
use crate::session::Run;
use crate::statistics::range;

type Position = [f64; 2];

#[derive(Clone, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct LandscapeRequest {
    /// Left out, the slice follows the path's main directions, once there is a path and a choice.
    pub weights: Option<[WeightId; 2]>,
    /// The range to stay on, as long as it holds the path.
    pub viewport: Option<Viewport>,
    /// Whether to drop the four rivals, and where if not at the start of the run.
    pub compares: bool,
    pub drop_at: Option<[f64; 2]>,
    /// Whether there is time for a fine grid.
    pub is_fine: bool,
    /// A surface is drawn facet by facet, and so has fewer.
    pub is_surface: bool,
}

/// What the picture shows, for its legend.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LandscapeLegend {
    pub viewport: Viewport,
    #[tsify(type = "[WeightId, WeightId] | null")]
    pub weights: Option<[WeightId; 2]>,
    /// The training rows that the loss is measured on.
    pub rows: usize,
    /// How much of the path lies in the slice.
    #[tsify(type = "number | null")]
    pub share: Option<f64>,
    /// The loss at the end of each rival's trail.
    pub endings: Vec<f64>,
    pub updates: usize,
    pub low: f64,
    pub high: f64,
}

/// In shares of the picture's side, across and down.
#[derive(Serialize, Tsify)]
pub struct Routes {
    /// It ends at the weights as they are.
    pub path: Vec<[f64; 2]>,
    pub trails: Vec<Vec<[f64; 2]>>,
    /// The tip of an arrow that points downhill from the end of the path.
    pub downhill: [f64; 2],
    /// The end of the path as a position in the slice, and the gradient there.
    pub position: [f64; 2],
    pub gradient: [f64; 2],
    /// The corners of the ground, going round from the bottom left.
    pub ground: [[f64; 2]; 4],
}

pub struct Landscape {
    terrain: Terrain,
    legend: LandscapeLegend,
    trails: Vec<Vec<Position>>,
    sizes: Vec<usize>,
    losses: Array2<f64>,
    done: usize,
}

impl Landscape {
    /// There is none without training rows, or with a single parameter.
    pub fn new(run: &Run, request: LandscapeRequest) -> Result<Option<Self>> {
        let (playground, now) = (run.playground(), run.playground().weights());
        let (network, path) = (playground.network(), run.path_to(&now));
        let mut ids = network.ids();
        let (Some(first), Some(second), 1..) = (ids.next(), ids.next(), playground.dataset().train_count)
        else {
            return Ok(None);
        };
        let is_exact = now.len() == 2;
        let chosen =
            request.weights.filter(|[u, v]| u != v && [u, v].iter().all(|&&id| network.check_id(id).is_ok()));
        let (slice, weights) = match (chosen.is_none() && !is_exact).then(|| Slice::along(&path)).flatten() {
            Some(slice) => (slice, None),
            None => {
                let ids = chosen.unwrap_or([first, second]);
                (Slice::of_weights(network, ids)?, Some(ids))
            }
        };
        let share = slice.share_of(&path);
        let mut visited: Vec<Position> = path.iter().map(|weights| slice.position_of(weights)).collect();
        let mut terrain = Terrain::new(playground, slice);

        let start = request.drop_at.unwrap_or(visited[0]);
        let rivals = RIVALS.into_iter().filter(|_| request.compares);
        let trails: Vec<_> =
            rivals.map(|rival| terrain.rival_trail(playground, rival, start)).collect::<Result<_>>()?;
        let endings = trails.iter().map(|trail| terrain.loss_at(trail[trail.len() - 1])).collect();

        let holds = |viewport: &Viewport, positions: &[Position]| {
            positions
                .iter()
                .flat_map(|&[u, v]| viewport.share_of(u, v))
                .all(|share| (0.0..=1.0).contains(&share))
        };
        let viewport = match request.viewport {
            // A run that overshoots leaves the bowl, which must stay in view.
            Some(kept)
                if weights.is_some() && holds(&kept, if is_exact { &visited[..1] } else { &visited }) =>
            {
                kept
            }
            _ if is_exact => {
                let [u, v] = terrain.valley_near(visited[0]);
                let [start_u, start_v] = visited[0];
                square_around(&[visited[0], [2.0 * u - start_u, 2.0 * v - start_v]], 1.5)
            }
            _ => {
                visited.push(start);
                square_around(&visited, if weights.is_some() { 2.0 } else { 0.2 })
            }
        };
        let budget = if request.is_fine { 6e8 } else { 5e7 };
        let side = ((budget / terrain.cost() as f64).sqrt() as usize)
            .clamp(15, if request.is_surface { 33 } else { 81 });
        let updates = trails.iter().map(|trail| trail.len() - 1).max().unwrap_or(0);
        let legend = LandscapeLegend {
            viewport,
            weights,
            rows: terrain.rows(),
            share,
            endings,
            updates,
            low: 0.0,
            high: 0.0,
        };
        let (sizes, losses) = (network.sizes().to_vec(), Array2::zeros((side, side)));
        Ok(Some(Self { terrain, legend, trails, sizes, losses, done: 0 }))
    }

    /// By rows from the top. The outermost lie on the viewport's edges.
    pub fn losses(&self) -> &Array2<f64> {
        &self.losses
    }

    pub fn relief(&self) -> Relief {
        Relief::new(&self.losses)
    }

    pub fn legend(&self) -> LandscapeLegend {
        let Relief { low, high, .. } = self.relief();
        LandscapeLegend { low, high, ..self.legend.clone() }
    }

    /// The run may have trained on since the survey. There are no routes if its shape has changed.
    pub fn routes(&mut self, run: &Run, camera: Option<Camera>) -> Option<Routes> {
        let now = run.playground().weights();
        if run.playground().network().sizes() != self.sizes
            || now.len() != self.terrain.slice.weights_at([0.0; 2]).len()
        {
            return None;
        }
        let (viewport, relief) = (self.legend.viewport, self.relief());
        let width = viewport.x[1] - viewport.x[0];
        let position = self.terrain.slice.position_of(&now);
        let gradient = self.terrain.gradient_at(position, width / 500.0);
        // The arrow is longer where the ground is steeper, but stays a readable length.
        let slope = gradient[0].hypot(gradient[1]).max(1e-30);
        let length = 0.16 * width * (slope * width / (relief.high - relief.low).max(1e-30)).min(1.0).sqrt();

        let spot = |&[u, v]: &Position| {
            let [across, down] = viewport.share_of(u, v).map(|share| share.clamp(-50.0, 50.0));
            let seen = camera.map(|camera| camera.project([across, down, relief.height_at([across, down])]));
            seen.map_or([across, down], |[across, down, _]| [across, down])
        };
        let corner = |[across, down]: [f64; 2]| {
            camera
                .map(|camera| camera.project([across, down, 0.0]))
                .map_or([across, down], |[x, y, _]| [x, y])
        };
        Some(Routes {
            path: run
                .path_to(&now)
                .iter()
                .map(|weights| spot(&self.terrain.slice.position_of(weights)))
                .collect(),
            trails: self.trails.iter().map(|trail| trail.iter().map(spot).collect()).collect(),
            downhill: spot(&[0, 1].map(|axis| position[axis] - length * gradient[axis] / slope)),
            ground: [[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]].map(corner),
            position,
            gradient,
        })
    }
}

/// Both axes get one scale, so that the gradient stands at a right angle to the contours.
fn square_around(positions: &[Position], least_half: f64) -> Viewport {
    let ranges =
        [0, 1].map(|axis| range(positions.iter().map(|position| position[axis])).unwrap_or_default());
    let half = ranges.iter().fold(least_half, |half, (low, high)| half.max(0.72 * (high - low)));
    let [x, y] = ranges.map(|(low, high)| [(low + high) / 2.0 - half, (low + high) / 2.0 + half]);
    Viewport { x, y }.bounded()
}

impl Job for Landscape {
    fn step(&mut self) -> bool {
        let side = self.losses.nrows();
        let end = (self.done + 1 + 500_000 / self.terrain.cost()).min(self.losses.len());
        for (row, column) in (self.done..end).map(|at| (at / side, at % side)) {
            let [across, down] = [column, row].map(|place| place as f64 / (side - 1) as f64);
            self.losses[[row, column]] = self.terrain.loss_at(self.legend.viewport.position_at(across, down));
        }
        self.done = end;
        end < self.losses.len()
    }

    fn progress(&self) -> f64 {
        self.done as f64 / self.losses.len() as f64
    }
}
