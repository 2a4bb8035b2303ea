//! Links: a saved playground, compressed into the hash as `#v2=…`.

use super::frozen::leave_out_defaults;
use super::packing::{damaged_link, hash_in, pack, unpack};
use super::saved::{VERSION, too_new};
use super::{Saved, tensorflow_link};
use crate::json;
use crate::message::Result;
use crate::playground::Playground;

impl Saved {
    pub fn to_link(&self, page_url: &str) -> String {
        let whole = self.to_json();
        let text = if whole.len() < 100_000 { self.without_defaults() } else { whole };
        let page = page_url.split('#').next().unwrap_or_default();
        format!("{page}#v{VERSION}={}", pack(&text))
    }

    /// Opens one of our links, or one of TensorFlow Playground's.
    pub fn from_link(url: &str) -> Result<Self> {
        let hash = hash_in(url);
        let ours =
            hash.strip_prefix('v').and_then(|rest| rest.split_once('=').or_else(|| rest.split_once("%3D")));
        let Some((version, payload)) =
            ours.and_then(|(version, payload)| Some((version.parse::<u64>().ok()?, payload)))
        else {
            return tensorflow_link::read(hash).map(Self::of);
        };
        if version > VERSION {
            return Err(too_new(version));
        }
        Self::from_json(&unpack(payload, damaged_link())?)
    }

    /// A short link makes a coarse QR code, which can be scanned from the back of a room.
    pub fn without_defaults(&self) -> String {
        let mut document = serde_json::json!(self.document());
        leave_out_defaults(&mut document["experiment"]);
        json::write(&document)
    }
}

impl Playground {
    /// A link with the settings, the points and the current weights.
    pub fn to_link(&self, page_url: &str) -> String {
        Saved { run: Some(self.checkpoint().without_memory()), ..Saved::of(self.experiment.clone()) }
            .to_link(page_url)
    }

    pub fn from_link(url: &str) -> Result<Self> {
        Saved::from_link(url)?.open()
    }
}
