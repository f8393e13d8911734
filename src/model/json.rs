//! A bound on JSON from outside, since a parsed value takes about a hundred bytes however short its text is.

use super::{Error, Result};

const MAX_VALUES: usize = 1_000_000;

/// Counts without parsing. The text need not be valid.
pub fn check_value_count(json: &[u8]) -> Result<()> {
    let (mut values, mut in_string, mut bytes) = (0, false, json.iter());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' if in_string => drop(bytes.next()),
            b',' | b'[' | b'{' if !in_string => values += 1,
            _ => {}
        }
    }
    match values > MAX_VALUES {
        true => Err(Error::TooLarge(
            "The JSON holds too many values: the limit is a million".into(),
        )),
        false => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_count_and_the_commas_in_a_text_do_not() {
        let list = |length: usize| format!("[{}0]", "0,".repeat(length - 1));
        assert!(check_value_count(list(MAX_VALUES).as_bytes()).is_ok());
        let long = list(MAX_VALUES + 1);
        assert!(check_value_count(format!(r#"["\"{long}"]"#).as_bytes()).is_ok());
        assert!(check_value_count(format!(r#"["\\",{long}]"#).as_bytes()).is_err());
    }
}
