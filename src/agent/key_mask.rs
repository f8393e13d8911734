//! Keeps the agent's key and logins out of transcripts, even when a tool or the model prints them.

use std::sync::Arc;

use crate::model::Secret;

pub const MASK: &str = "[agent key]";
/// The agent accepts no shorter key, and masking a short word would mangle ordinary text.
const MIN_KEY_LENGTH: usize = 16;

#[derive(Clone)]
pub struct KeyMask {
    keys: Arc<[Secret]>,
    /// The end of the streamed text so far, if it could be the start of a key.
    held: String,
}

impl KeyMask {
    pub fn new<'a>(keys: impl Iterator<Item = &'a Secret>) -> Self {
        Self {
            keys: keys
                .filter(|key| key.expose().len() >= MIN_KEY_LENGTH)
                .cloned()
                .collect(),
            held: String::new(),
        }
    }

    pub fn apply(&self, text: String) -> String {
        self.keys
            .iter()
            .map(Secret::expose)
            .fold(text, |text, key| match text.contains(key) {
                true => text.replace(key, MASK),
                false => text,
            })
    }

    /// Masks streamed text, in which a key may be split over several pieces.
    pub fn push(&mut self, piece: &str) -> String {
        let unreleased = self.flush() + piece;
        let mut text = self.apply(unreleased);
        let starts = self.keys.iter().map(Secret::expose).filter_map(|key| {
            let mut starts = text.len().saturating_sub(key.len())..text.len();
            starts.find(|&start| text.get(start..).is_some_and(|end| key.starts_with(end)))
        });
        if let Some(start) = starts.min() {
            self.held = text.split_off(start);
        }
        text
    }

    pub fn flush(&mut self) -> String {
        std::mem::take(&mut self.held)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const KEY: &str = "abab-0123456789-abab";

    proptest! {
        #[test]
        fn any_chunking_masks_the_key_and_nothing_else(size in 1_usize..30, filler in "[ab é-]{0,12}") {
            let text = format!("{filler}{KEY} and {filler}");
            let mut mask = KeyMask::new(Secret::new(KEY).iter());
            let characters: Vec<char> = text.chars().collect();
            let pieces = characters.chunks(size).map(String::from_iter);
            let streamed: String = pieces.map(|piece| mask.push(&piece)).collect();
            prop_assert_eq!(streamed + &mask.flush(), text.replace(KEY, MASK));
        }
    }
}
