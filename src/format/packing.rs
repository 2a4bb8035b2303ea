//! Text that is compressed and written in base64url, for links and for pasting.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::limits;
use crate::message::{Message, Result, message};

const MOST_BYTES: usize = limits::LINK_MEGABYTES << 20;

pub fn pack(text: &str) -> String {
    // Trying hard matters only while a link might still fit a QR code.
    BASE64.encode(compress_to_vec_zlib(text.as_bytes(), if text.len() < 100_000 { 9 } else { 1 }))
}

/// `damaged` is what to say if it is cut short or changed.
pub fn unpack(payload: &str, damaged: Message) -> Result<String> {
    let too_large =
        || message!("The link holds more than the limit of {limit} MB.", limit = limits::LINK_MEGABYTES);
    if payload.len() > 2 * MOST_BYTES {
        return Err(too_large());
    }
    let inflate = |letters: &str| {
        let packed = BASE64.decode(letters).map_err(|_| damaged.clone())?;
        decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).map_err(|error| {
            if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged.clone() }
        })
    };
    // A sentence may go on after the link, and mail programs wrap a long one.
    let words = payload.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter));
    let bytes = match inflate(words.clone().next().unwrap_or_default()) {
        Err(error) if error == damaged => inflate(&words.collect::<String>()),
        outcome => outcome,
    }?;
    String::from_utf8(bytes).map_err(|_| damaged)
}

pub fn damaged_link() -> Message {
    message!("The link is cut short or damaged. Copy the whole of it again.")
}

/// What follows the first `#` that begins a `key=`. The words around a link may have a `#` of their own.
pub fn hash_in(text: &str) -> &str {
    let begins_a_key = |rest: &&str| {
        let after =
            rest.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || "_&;".contains(letter));
        after.starts_with('=') || after.starts_with("%3D")
    };
    text.match_indices('#').map(|(at, _)| &text[at + 1..]).find(begins_a_key).unwrap_or_default().trim()
}
