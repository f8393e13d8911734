//! The words of a text, for places that cannot show markup.

use comrak::Arena;

use super::{builder, inlines, mask, source};

pub fn plain_text(text: &str) -> String {
    let (text, arena) = (source::normalise(text), Arena::new());
    let Some(root) = builder::parse(&arena, &mask::mask(&text, false).text) else {
        return text;
    };
    let blocks = root.descendants().filter(|node| {
        let value = &node.data().value;
        value.contains_inlines() || (value.block() && node.first_child().is_none())
    });
    Vec::from_iter(blocks.map(inlines::plain_text)).join(" ")
}
