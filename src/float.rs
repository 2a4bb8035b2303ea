//! Reading a float with serde_json's parser. The standard library's would add 13 kB to the download.

/// Reads a finite number with a decimal point.
pub fn parse(text: &str) -> Option<f64> {
    let read = |text: &str| text.parse::<serde_json::Number>().ok()?.as_f64();
    read(text).or_else(|| read(&as_json(text)?))
}

/// JSON forbids `+1`, `007`, `.5` and `5.`, which people write.
fn as_json(text: &str) -> Option<String> {
    let sign = if text.starts_with('-') { "-" } else { "" };
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (whole, rest) = split_digits(unsigned);
    let (fraction, exponent) = rest.strip_prefix('.').map_or(("", rest), split_digits);
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    Some(format!("{sign}{:0>1}.{fraction}0{exponent}", whole.trim_start_matches('0')))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::random::Stream;

    #[test]
    fn parses_what_the_standard_library_parses() {
        let mut random = Stream::Data.open(1, 0);
        for _ in 0..200_000 {
            let length = random.random_range(0..9);
            let text: String =
                (0..length).map(|_| b"0001579..+-eE x"[random.random_range(0..15)] as char).collect();
            let expected = text.parse::<f64>().ok().filter(|value| value.is_finite());
            assert_eq!(parse(&text).map(f64::to_bits), expected.map(f64::to_bits), "{text:?}");
        }
    }
}
