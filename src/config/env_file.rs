//! `.env` files as the Python WebUI reads them. Values are literal: a `$` in a password stays.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Text as editors save it: UTF-8, UTF-16 with a byte-order mark, or failing those Windows-1252.
pub fn read_text(path: &Path) -> io::Result<String> {
    let bytes = std::fs::read(path)?;
    let encoding = match std::str::from_utf8(&bytes) {
        Ok(_) => encoding_rs::UTF_8,
        Err(_) => encoding_rs::WINDOWS_1252,
    };
    let (text, _, _) = encoding.decode(&bytes);
    if text.contains('\0') {
        let reason = "it is not plain text; save it as UTF-8";
        return Err(io::Error::new(ErrorKind::InvalidData, reason));
    }
    Ok(text.into_owned())
}

/// The last non-blank value of a name wins.
pub fn parse(text: &str) -> BTreeMap<String, String> {
    lines(text)
        .filter_map(setting)
        .filter(|(_, value)| !value.trim().is_empty())
        .map(|(name, value)| (name.to_owned(), value.to_owned()))
        .collect()
}

/// The numbers of the lines that mention `prefix` and set nothing, such as `NAME: value`.
pub fn unread_lines(text: &str, prefix: &str) -> Vec<usize> {
    let is_unread = |line: &str| line.contains(prefix) && setting(line).is_none();
    let numbered = lines(text).zip(1..);
    numbered
        .filter_map(|(line, number)| is_unread(line).then_some(number))
        .collect()
}

/// A comment is an empty line. Joining two files leaves a byte-order mark in the middle.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .flat_map(|line| line.split('\r'))
        .map(|line| line.trim_start_matches('\u{feff}').trim())
        .map(|line| if line.starts_with('#') { "" } else { line })
}

fn setting(line: &str) -> Option<(&str, &str)> {
    let (name, value) = without_export(line).split_once('=')?;
    let name = name.trim();
    let is_name = !name.is_empty() && !name.contains(|c: char| c == ':' || c.is_whitespace());
    is_name.then(|| (name, unquoted(value)))
}

fn without_export(line: &str) -> &str {
    let rest = line
        .strip_prefix("export")
        .filter(|rest| rest.starts_with([' ', '\t']));
    rest.unwrap_or(line)
}

fn unquoted(value: &str) -> &str {
    let trimmed = value.trim();
    for quote in ['"', '\''] {
        let Some(rest) = trimmed.strip_prefix(quote) else {
            continue;
        };
        let closes = |&(end, _): &(usize, &str)| without_comment(&rest[end + 1..]).is_empty();
        if let Some((end, _)) = rest.match_indices(quote).find(closes) {
            return &rest[..end];
        }
    }
    without_comment(value)
}

fn without_comment(value: &str) -> &str {
    let comment = [" #", "\t#"]
        .iter()
        .filter_map(|start| value.find(start))
        .min();
    value[..comment.unwrap_or(value.len())].trim()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn values_are_taken_literally() {
        let text = "# A=0\nexport A = pa$$ word \nB=\"x # y\" # it's \"z\"\nC='it's'\nD=a#b # note\nE=\nexport\tF=k=v";
        let settings = parse(text);
        let pairs: Vec<_> = settings.iter().map(|(k, v)| (&**k, &**v)).collect();
        let expected = [
            ("A", "pa$$ word"),
            ("B", "x # y"),
            ("C", "it's"),
            ("D", "a#b"),
            ("F", "k=v"),
        ];
        assert_eq!(pairs, expected);
    }

    #[test]
    fn files_are_read_as_editors_save_them() {
        let text = "\u{feff}A=é\r\nB=2\r\n";
        let saved = [
            text.as_bytes().to_vec(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            b"A=\xe9\rB=2".to_vec(),
        ];
        for bytes in saved {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, bytes).unwrap();
            let settings = parse(&read_text(file.path()).unwrap());
            assert_eq!((&*settings["A"], &*settings["B"]), ("é", "2"));
        }
    }

    #[test]
    fn a_line_of_another_form_is_named_and_sets_nothing() {
        let text = "# MY_A: 1\r\nMY_B: ab==\r\nset MY_C=1\r\n\u{feff}MY_D=1\r\nMY_E=\r\nother";
        assert_eq!(unread_lines(text, "MY_"), [2, 3]);
        assert_eq!(Vec::from_iter(parse(text).into_keys()), ["MY_D"]);
    }

    proptest! {
        #[test]
        fn a_quoted_value_is_read_whole_whatever_is_on_the_other_lines(
            other in r#"(export|A|[= \t\r\n#"'\\]|\u{feff}|\PC){0,30}"#,
            value in r#"[ #=$'\\é]{0,8}a[^"\r\n]{0,8}"#,
        ) {
            let settings = parse(&format!("{other}\nKEY=\"{value}\" # note\n{other}"));
            prop_assert_eq!(&settings["KEY"], &value);
        }
    }
}
