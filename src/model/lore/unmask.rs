//! A client that was shown masked credentials sends the masks back.

use std::collections::{HashMap, HashSet};

use crate::model::{Error, Mask, Result};

/// `text` with each line that is a masked line of `real` as it really is. Any other mask is refused.
pub fn unmasked(text: &str, real: &str, mask: Mask) -> Result<String> {
    let masked = mask.apply(real);
    if masked == real {
        return Ok(text.to_owned());
    }
    // Where two lines look alike when masked, there is no telling which one was kept.
    let mut originals = HashMap::new();
    for line in real.lines() {
        let original = originals.entry(mask.apply(line)).or_insert(Some(line));
        original.take_if(|other| *other != line);
    }
    let restored = |line| originals.get(line).copied().flatten().unwrap_or(line);
    let text = Vec::from_iter(text.split('\n').map(restored)).join("\n");
    let words: HashSet<_> = real.split_whitespace().collect();
    let mut masks = masked
        .split_whitespace()
        .filter(|word| !words.contains(word));
    match masks.any(|mask| text.matches(mask).count() > real.matches(mask).count()) {
        true => Err(Error::masked_secret()),
        false => Ok(text),
    }
}
