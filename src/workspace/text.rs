//! A text file's encoding and line endings, which a save keeps.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use sha2::{Digest, Sha256};
use similar::{Algorithm, DiffOp, capture_diff_slices_deadline};

use super::diff::deadline;
use crate::model::{Error, Result};

const BOM: &str = "\u{feff}";

pub struct TextFile {
    /// With its own line endings, and no byte-order mark.
    pub text: String,
    /// Changes whenever the bytes do.
    pub version: String,
    pub size: usize,
    pub is_binary: bool,
    /// Some bytes were replaced, so saving would change more than the edit.
    pub is_damaged: bool,
    encoding: &'static Encoding,
    has_bom: bool,
}

impl TextFile {
    pub fn decode(bytes: &[u8]) -> Self {
        let read = |encoding, bom_length| {
            let (text, is_damaged) =
                Encoding::decode_without_bom_handling(encoding, &bytes[bom_length..]);
            Self {
                is_binary: text.contains('\0'),
                is_damaged,
                text: text.into_owned(),
                version: version(bytes),
                size: bytes.len(),
                encoding,
                has_bom: bom_length > 0,
            }
        };
        if let Some((encoding, bom_length)) = Encoding::for_bom(bytes) {
            return read(encoding, bom_length);
        }
        if bytes.contains(&0) || is_mostly_utf8(bytes) {
            return read(UTF_8, 0);
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let guessed = read(detector.guess(None, Utf8Detection::Deny), 0);
        // Windows-1252 gives every byte back as it was.
        match guessed
            .bytes_of(&guessed.text)
            .is_ok_and(|again| again == bytes)
        {
            true => guessed,
            false => read(WINDOWS_1252, 0),
        }
    }

    pub fn encoding(&self) -> &'static str {
        self.encoding.name()
    }

    pub fn line_count(&self) -> usize {
        self.text.matches('\n').count() + 1
    }

    /// `text` as this file stores it.
    pub fn encode(&self, text: &str) -> Result<Vec<u8>> {
        self.bytes_of(&self.with_own_endings(text))
    }

    /// Each unchanged line keeps its ending, and a new one gets the file's most common.
    fn with_own_endings<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let (old_lines, old_endings): (Vec<_>, Vec<_>) = lines(&self.text).unzip();
        let (new_lines, new_endings): (Vec<_>, Vec<_>) = lines(text).unzip();
        let count = |ending: &&str| old_endings.iter().filter(|found| *found == ending).count();
        let Some(usual) = ["\r", "\r\n", "\n"]
            .into_iter()
            .filter(|ending| count(ending) > 0)
            .max_by_key(count)
        else {
            return text.into();
        };
        let mut endings = vec![usual; new_lines.len()];
        if old_endings
            .iter()
            .any(|ending| !["", usual].contains(ending))
        {
            for operation in
                capture_diff_slices_deadline(Algorithm::Myers, &old_lines, &new_lines, deadline())
            {
                if let DiffOp::Equal {
                    old_index,
                    new_index,
                    len,
                } = operation
                {
                    endings[new_index..new_index + len]
                        .copy_from_slice(&old_endings[old_index..old_index + len]);
                }
            }
        }
        let ended = new_lines.iter().zip(new_endings).zip(endings).flat_map(
            |((line, given), kept)| match (given, kept) {
                ("", _) => [*line, ""],
                (_, "") => [*line, usual],
                _ => [*line, kept],
            },
        );
        ended.collect::<String>().into()
    }

    fn bytes_of(&self, text: &str) -> Result<Vec<u8>> {
        // In a file with two marks, the second is part of the text.
        let brings_mark = text.starts_with(BOM) && !self.text.starts_with(BOM);
        let mark = if self.has_bom && !brings_mark {
            BOM
        } else {
            ""
        };
        let text = format!("{mark}{text}");
        if self.encoding == UTF_16LE {
            return Ok(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        }
        if self.encoding == UTF_16BE {
            return Ok(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        let (bytes, _, has_misfits) = self.encoding.encode(&text);
        if !has_misfits {
            return Ok(bytes.into_owned());
        }
        let misfit = text
            .chars()
            .find(|c| self.encoding.encode(c.encode_utf8(&mut [0; 4])).2)
            .unwrap_or_default();
        Err(Error::Invalid(format!(
            "Nothing was saved: the file is in {}, which has no “{misfit}”. \
             Remove that character, or convert the file to UTF-8.",
            self.encoding()
        )))
    }
}

pub(super) fn version(bytes: &[u8]) -> String {
    hex::encode(&Sha256::digest(bytes)[..12])
}

/// Another encoding forms UTF-8 sequences only by chance.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let count = |chunk: std::str::Utf8Chunk| {
        (
            chunk.valid().bytes().filter(|byte| *byte >= 0xc0).count(),
            usize::from(!chunk.invalid().is_empty()),
        )
    };
    let (sequences, faults) = bytes
        .utf8_chunks()
        .map(count)
        .fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    sequences >= 3 * faults
}

/// Each line, and the `\n`, `\r\n` or `\r` that ends it.
fn lines(mut rest: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (line, after) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
        let ending;
        (ending, rest) = after.split_at(if after.starts_with("\r\n") {
            2
        } else {
            after.len().min(1)
        });
        (!line.is_empty() || !ending.is_empty()).then_some((line, ending))
    })
}
