//! JSON as Python writes it and as editors save it again.

use std::borrow::Cow;
use std::sync::LazyLock;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use regex::{Captures, Regex};
use serde_json::Value;

use crate::model::{UnixTime, is_true};

/// A later time is in milliseconds.
const LATEST_SECONDS: f64 = 1e11;

/// Each value in the file: one, or several one after another.
pub fn values(text: &str) -> Result<Vec<Value>, String> {
    let parse = |text: &str| {
        serde_json::Deserializer::from_str(text)
            .into_iter()
            .collect::<Result<Vec<_>, _>>()
    };
    match parse(text).or_else(|error| parse(&standardised(text)).map_err(|_| error)) {
        Ok(values) if values.is_empty() => Err("it is empty".to_owned()),
        Ok(values) => Ok(values),
        Err(error) if error.is_eof() => Err("it is cut short".to_owned()),
        Err(error) => Err(format!("it is not valid JSON: {error}")),
    }
}

pub fn value(bytes: &[u8]) -> Result<Value, String> {
    let [value] = values(&decode(bytes))?
        .try_into()
        .map_err(|_| "it holds more than one JSON value")?;
    Ok(value)
}

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding: &Encoding = match bytes {
        [0, _, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ if is_mostly_utf8(bytes) => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte-order mark overrides the guess.
    encoding.decode(bytes).0
}

fn is_mostly_utf8(bytes: &[u8]) -> bool {
    std::str::from_utf8(bytes).is_ok() || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii())
}

/// Python also writes `NaN`, `Infinity` and half of a surrogate pair. Editors leave marks between joined files.
fn standardised(text: &str) -> Cow<'_, str> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?s)"(?:[^"\\]|\\.)*"|NaN|-?Infinity|[\u{feff}\x1a]"#).expect("valid")
    });
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?si)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(\\ud[89a-f][0-9a-f]{2})|\\.")
            .expect("valid")
    });
    let mend = |escape: &Captures| escape.get(1).map_or(&escape[0], |_| "\\ufffd").to_owned();
    TOKEN.replace_all(text, |token: &Captures| match &token[0] {
        string if string.starts_with('"') => ESCAPE.replace_all(string, mend).into_owned(),
        "\u{feff}" | "\x1a" => " ".to_owned(),
        _ => "null".to_owned(),
    })
}

pub trait Fields {
    /// `None` unless it is a text that is not blank.
    fn text(&self, name: &str) -> Option<&str>;
    fn flag(&self, name: &str) -> bool;
    fn items(&self, name: &str) -> &[Value];
    /// `None` unless it is above zero.
    fn amount(&self, name: &str) -> Option<f64>;

    fn count(&self, name: &str) -> u64 {
        self.amount(name).unwrap_or(0.0) as u64
    }

    fn owned(&self, name: &str) -> Option<String> {
        self.text(name).map(str::to_owned)
    }

    fn id<T: TryFrom<String>>(&self, name: &str) -> Option<T> {
        self.owned(name)?.try_into().ok()
    }

    fn time(&self, name: &str) -> Option<UnixTime> {
        let written = || {
            Some(
                self.text(name)?
                    .parse::<jiff::Timestamp>()
                    .ok()?
                    .as_duration()
                    .as_secs_f64(),
            )
        };
        let time = self.amount(name).or_else(written)?;
        [time, time / 1000.0]
            .into_iter()
            .find(|seconds| (0.0..LATEST_SECONDS).contains(seconds))
    }
}

impl Fields for Value {
    fn text(&self, name: &str) -> Option<&str> {
        self[name].as_str().filter(|text| !text.trim().is_empty())
    }

    fn flag(&self, name: &str) -> bool {
        is_true(&self[name])
    }

    fn items(&self, name: &str) -> &[Value] {
        self[name].as_array().map_or(&[], Vec::as_slice)
    }

    fn amount(&self, name: &str) -> Option<f64> {
        let number = self[name]
            .as_f64()
            .or_else(|| self.text(name)?.trim().parse().ok());
        number.filter(|number| *number > 0.0 && number.is_finite())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn pythons_extras_are_read_and_text_stays_as_it_is() {
        let written =
            br#"{"a": NaN, "b": -Infinity, "c": "NaN \ud83d \ud83d\ude00 \\ud83d \" Infinity"}"#;
        assert_eq!(
            value(written),
            Ok(json!({ "a": null, "b": null, "c": "NaN \u{fffd} 😀 \\ud83d \" Infinity" }))
        );
    }

    #[test]
    fn encodings_are_told_apart() {
        let text = "{\"a\": \"café\"}\r\n";
        let little: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let marked = |mark: &[u8], rest: &[u8]| [mark, rest].concat();
        for bytes in [
            marked(b"\xef\xbb\xbf", text.as_bytes()),
            marked(b"\xff\xfe", &little),
            marked(b"\xfe\xff", &big),
            little,
            big,
            b"{\"a\": \"caf\xe9\"}".to_vec(),
        ] {
            assert_eq!(value(&bytes), Ok(json!({ "a": "café" })), "{bytes:?}");
        }
    }

    #[test]
    fn damage_is_named() {
        assert_eq!(value(b" \n").unwrap_err(), "it is empty");
        assert_eq!(value(br#"{"a": [1"#).unwrap_err(), "it is cut short");
        assert!(
            value("[".repeat(100_000).as_bytes())
                .unwrap_err()
                .contains("recursion limit")
        );
    }
}
