//! Two people's changes to one list.

use std::ops::Range;
use std::time::{Duration, Instant};

use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

/// After this the changes come out coarser, which can only turn a merge into a conflict.
const PATIENCE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq)]
pub enum Parts {
    /// Each stands alone, so additions never clash.
    Independent,
    /// Neighbours belong together, so changes that touch do.
    Connected,
}

/// A stretch of the base, and what takes its place.
type Change<'a> = (Range<usize>, Vec<&'a str>);

pub fn three_way<'a>(
    base: &[&'a str],
    mine: &[&'a str],
    theirs: &[&'a str],
    parts: Parts,
) -> Option<Vec<&'a str>> {
    let mut all = [changes(base, theirs), changes(base, mine)].concat();
    all.sort_by_key(|(range, _)| (range.start, range.end));
    all.dedup();
    let (mut merged, mut done) = (Vec::new(), 0);
    for (index, (range, replacement)) in all.into_iter().enumerate() {
        let clashes = match parts {
            Parts::Independent => range.start < done && !range.is_empty(),
            Parts::Connected => index > 0 && range.start <= done,
        };
        if clashes {
            return None;
        }
        merged.extend(&base[done..range.start.max(done)]);
        merged.extend(replacement);
        done = range.end.max(done);
    }
    merged.extend(&base[done..]);
    Some(merged)
}

fn changes<'a>(base: &[&'a str], changed: &[&'a str]) -> Vec<Change<'a>> {
    let deadline = Some(Instant::now() + PATIENCE);
    let (mut changes, mut old, mut new) = (Vec::new(), 0, 0);
    let steps = capture_diff_slices_deadline(Algorithm::Myers, base, changed, deadline);
    let kept = steps.iter().filter(|step| step.tag() == DiffTag::Equal);
    let end = (base.len()..base.len(), changed.len()..changed.len());
    for (was, is) in kept
        .map(|step| (step.old_range(), step.new_range()))
        .chain([end])
    {
        if (old, new) != (was.start, is.start) {
            changes.push((old..was.start, changed[new..is.start].to_vec()));
        }
        (old, new) = (was.end, is.end);
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_merge_unless_they_meet() {
        let cases = [
            (
                Parts::Independent,
                ["a b", "a b m", "a b t"],
                Some("a b t m"),
            ),
            (Parts::Independent, ["a b", "A b", "a B"], Some("A B")),
            (Parts::Independent, ["a b", "a", "a b t"], Some("a t")),
            (Parts::Independent, ["", "m", "t"], Some("t m")),
            (Parts::Independent, ["a b", "a B", "a B"], Some("a B")),
            (Parts::Independent, ["a b", "a m", "a t"], None),
            (Parts::Independent, ["a b", "a", "a t"], None),
            (Parts::Connected, ["a b c", "A b c", "a b C"], Some("A b C")),
            (Parts::Connected, ["a b", "A b", "a B"], None),
            (Parts::Connected, ["a", "a m", "a t"], None),
        ];
        for (parts, texts, expected) in cases {
            let [base, mine, theirs] = texts.map(|text| Vec::from_iter(text.split_whitespace()));
            let merged = three_way(&base, &mine, &theirs, parts).map(|parts| parts.join(" "));
            assert_eq!(merged.as_deref(), expected, "{texts:?}");
        }
    }
}
