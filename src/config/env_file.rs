//! `.env` files as the Python WebUI reads them. Values are literal: a `$` in a password stays.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::Path;

/// A missing file has no settings. The last non-blank value of a name wins.
pub fn read(path: &Path) -> io::Result<BTreeMap<String, String>> {
    match read_text(path) {
        Ok(text) => Ok(parse(&text)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(BTreeMap::new()),
        Err(error) => Err(error),
    }
}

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

pub fn parse(text: &str) -> BTreeMap<String, String> {
    let lines = text.split(['\n', '\r']).map(str::trim);
    lines
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| without_export(line).split_once('='))
        .map(|(name, value)| (name.trim().to_owned(), unquoted(value).to_owned()))
        .filter(|(_, value)| !value.trim().is_empty())
        .collect()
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
            let settings = read(file.path()).unwrap();
            assert_eq!((&*settings["A"], &*settings["B"]), ("é", "2"));
        }
    }
}
