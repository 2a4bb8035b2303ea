//! Links: a saved playground, compressed into the hash as `#v2=…`.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::frozen::leave_out_defaults;
use super::saved::{VERSION, too_new};
use super::{Saved, tensorflow_link};
use crate::message::{Result, message};
use crate::playground::Playground;
use crate::{json, limits};

const MOST_BYTES: usize = limits::LINK_MEGABYTES << 20;

impl Saved {
    pub fn to_link(&self, page_url: &str) -> String {
        let whole = self.to_json();
        // Trying hard matters only while a link might still fit a QR code.
        let (text, effort) = if whole.len() < 100_000 { (self.without_defaults(), 9) } else { (whole, 1) };
        let page = page_url.split('#').next().unwrap_or_default();
        format!("{page}#v{VERSION}={}", BASE64.encode(compress_to_vec_zlib(text.as_bytes(), effort)))
    }

    /// Opens one of our links, or one of TensorFlow Playground's.
    pub fn from_link(url: &str) -> Result<Self> {
        let too_large =
            || message!("The link holds more than the limit of {limit} MB.", limit = limits::LINK_MEGABYTES);
        let damaged = || message!("The link is cut short or damaged. Copy the whole of it again.");
        if url.len() > 2 * MOST_BYTES {
            return Err(too_large());
        }
        let hash = url.split_once('#').map_or("", |(_, hash)| hash.trim());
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
        // Mail programs wrap long links, and sentences leave their punctuation at the end.
        let payload = payload.trim_end_matches(['.', ',', ')', '>', '。']);
        let unwrapped = |_| BASE64.decode(payload.split_whitespace().collect::<String>());
        let packed = BASE64.decode(payload).or_else(unwrapped).map_err(|_| damaged())?;
        let bytes = decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).map_err(|error| {
            if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() }
        })?;
        Self::from_json(str::from_utf8(&bytes).map_err(|_| damaged())?)
    }

    /// A short link makes a coarse QR code, which can be scanned from the back of a room.
    fn without_defaults(&self) -> String {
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
