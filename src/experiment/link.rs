//! Links: a saved playground, compressed into the hash as `#v1=…`.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::saved::{VERSION, too_new};
use super::{Experiment, Playground, Saved, json, tensorflow_link};
use crate::limits;
use crate::message::{Result, message};

/// A link that is compressed piece by piece, so that a large one need not freeze the page.
pub struct LinkInMaking {
    page: String,
    text: String,
    /// How much of the text has been compressed.
    taken: usize,
    compressor: Box<CompressorOxide>,
    packed: Vec<u8>,
}

impl LinkInMaking {
    const PIECE: usize = 1 << 18;

    pub fn new(saved: &Saved, page_url: &str) -> Self {
        const WITH_ZLIB_HEADER: i32 = 1;
        let whole = saved.to_json();
        // Trying hard matters only while a link might still fit a QR code.
        let (text, effort) = if whole.len() < 100_000 { (without_defaults(&whole), 9) } else { (whole, 1) };
        let flags = create_comp_flags_from_zip_params(effort, WITH_ZLIB_HEADER, 0);
        Self {
            page: page_url.split('#').next().unwrap_or_default().into(),
            text,
            taken: 0,
            compressor: Box::new(CompressorOxide::new(flags)),
            packed: Vec::new(),
        }
    }

    /// Compresses one more piece. Returns the link once there is none left.
    pub fn advance(&mut self) -> Option<String> {
        let left = &self.text.as_bytes()[self.taken..];
        let (piece, later) = left.split_at(left.len().min(Self::PIECE));
        let flush = if later.is_empty() { TDEFLFlush::Finish } else { TDEFLFlush::None };
        let (_, taken) = compress_to_output(&mut self.compressor, piece, flush, |bytes| {
            self.packed.extend_from_slice(bytes);
            true
        });
        self.taken += taken;
        later.is_empty().then(|| {
            let mut link = format!("{}#v{VERSION}=", self.page);
            BASE64.encode_string(&self.packed, &mut link);
            link
        })
    }
}

impl Saved {
    pub fn to_link(&self, page_url: &str) -> String {
        let mut making = LinkInMaking::new(self, page_url);
        loop {
            if let Some(link) = making.advance() {
                return link;
            }
        }
    }

    /// Opens one of our links, or one of TensorFlow Playground's.
    pub fn from_link(url: &str) -> Result<Self> {
        Self::from_json(&Self::unpack(url)?)
    }

    /// What a link holds, as the text of a saved file.
    pub(crate) fn unpack(url: &str) -> Result<String> {
        let too_large =
            || message!("The link holds more than the limit of {limit} MB.", limit = limits::MEGABYTES);
        let damaged = || message!("The link is cut short or damaged. Copy the whole of it again.");
        if url.len() > 2 * limits::BYTES {
            return Err(too_large());
        }
        let hash = url.split_once('#').map_or("", |(_, hash)| hash.trim());
        let ours =
            hash.strip_prefix('v').and_then(|rest| rest.split_once('=').or_else(|| rest.split_once("%3D")));
        let Some((version, payload)) =
            ours.and_then(|(version, payload)| Some((version.parse::<u64>().ok()?, payload)))
        else {
            return Ok(Self::of(tensorflow_link::read(hash)?).to_json());
        };
        if version != VERSION {
            return Err(if version > VERSION { too_new(version) } else { damaged() });
        }
        // Mail programs wrap long links, and sentences leave their punctuation at the end.
        let payload = payload.trim_end_matches(['.', ',', ')', '>', '。']);
        let unwrapped = |_| BASE64.decode(payload.split_whitespace().collect::<String>());
        let packed = BASE64.decode(payload).or_else(unwrapped).map_err(|_| damaged())?;
        let bytes = decompress_to_vec_zlib_with_limit(&packed, limits::BYTES).map_err(|error| {
            if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() }
        })?;
        String::from_utf8(bytes).map_err(|_| damaged())
    }
}

/// A short link makes a coarse QR code, which can be scanned from the back of a room.
fn without_defaults(document: &str) -> String {
    let read = |text: &str| json::parse("link", text).expect("it was written just now");
    let mut document = read(document);
    drop_same(&mut document["experiment"], &read(&json::write(&Experiment::default())));
    json::write(&document)
}

fn drop_same(settings: &mut Value, defaults: &Value) {
    if let Value::Object(fields) = settings {
        fields.retain(|name, value| *value != defaults[name]);
        fields.iter_mut().for_each(|(name, value)| drop_same(value, &defaults[name]));
    }
}

impl Playground {
    /// A link with the settings, the points and the current weights.
    pub fn to_link(&self, page_url: &str) -> String {
        self.saved(false).to_link(page_url)
    }

    pub fn from_link(url: &str) -> Result<Self> {
        Saved::from_link(url)?.open()
    }
}
