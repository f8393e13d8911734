//! The rendered elements, and a record of where each version changed them.
//!
//! A [`Branch`] has only elements for children, so a child's index here is its
//! index in the browser. A leaf is exactly one element.

use super::Html;

/// In the element reached from the root by the child-element indexes in
/// `path`, the children from index `from` on become the elements of `html`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splice {
    pub path: Vec<usize>,
    pub from: usize,
    pub html: Html,
}

pub(super) const DIAGRAM_ATTRIBUTES: &str = r#" class="code-block diagram""#;

pub(super) enum Element {
    Leaf(String),
    Branch(Branch),
}

#[derive(Default)]
pub(super) struct Branch {
    pub tag: &'static str,
    /// Empty, or with a leading space.
    pub attributes: String,
    /// Leading children, such as a table's header, that a resumed window repeats.
    pub repeated: usize,
    pub children: Vec<Element>,
    replaced: ChangeLog,
    changed_within: ChangeLog,
}

/// Finds the lowest child index changed since a version. Both columns ascend,
/// so it never holds more than one entry per child.
#[derive(Default)]
struct ChangeLog(Vec<(u64, usize)>);

impl ChangeLog {
    fn record(&mut self, version: u64, index: usize) {
        let kept = self.0.partition_point(|&(_, earlier)| earlier < index);
        self.0.truncate(kept);
        self.0.push((version, index));
    }

    fn lowest_since(&self, version: u64) -> Option<usize> {
        let seen = self.0.partition_point(|&(at, _)| at <= version);
        self.0.get(seen).map(|&(_, index)| index)
    }
}

impl Element {
    fn write(&self, out: &mut String) {
        match self {
            Self::Leaf(html) => out.push_str(html),
            Self::Branch(branch) => {
                out.extend(["<", branch.tag, &branch.attributes, ">"]);
                branch.children.iter().for_each(|child| child.write(out));
                out.extend(["</", branch.tag, ">"]);
            }
        }
    }
}

impl Branch {
    pub fn new(tag: &'static str, attributes: impl Into<String>) -> Self {
        Self {
            tag,
            attributes: attributes.into(),
            ..Self::default()
        }
    }

    pub fn html_from(&self, index: usize) -> Html {
        let mut out = String::new();
        for child in self.children.iter().skip(index) {
            child.write(&mut out);
        }
        Html(out)
    }

    fn branch(&self, index: usize) -> Option<&Branch> {
        match self.children.get(index)? {
            Element::Branch(branch) => Some(branch),
            Element::Leaf(_) => None,
        }
    }

    pub fn collect_splices(&self, since: u64, path: &mut Vec<usize>, out: &mut Vec<Splice>) {
        let replaced = self.replaced.lowest_since(since);
        if let Some(first) = self.changed_within.lowest_since(since) {
            for index in first..replaced.unwrap_or(self.children.len()) {
                if let Some(child) = self.branch(index) {
                    path.push(index);
                    child.collect_splices(since, path, out);
                    path.pop();
                }
            }
        }
        out.extend(replaced.map(|from| Splice {
            path: path.clone(),
            from,
            html: self.html_from(from),
        }));
    }

    /// Makes the children from `from` on equal to `fresh`. Returns whether any changed.
    pub fn update(
        &mut self,
        from: usize,
        mut fresh: impl Iterator<Item = Element>,
        version: u64,
    ) -> bool {
        let mut changed = false;
        let mut index = from;
        let first_different = loop {
            match (self.children.get_mut(index), fresh.next()) {
                (None, None) => return changed,
                (Some(Element::Leaf(old)), Some(Element::Leaf(new))) if *old == new => {}
                (Some(Element::Branch(old)), Some(Element::Branch(new)))
                    if old.tag == new.tag && old.attributes == new.attributes =>
                {
                    if old.update(0, new.children.into_iter(), version) {
                        self.changed_within.record(version, index);
                        changed = true;
                    }
                }
                (_, different) => break different,
            }
            index += 1;
        };
        self.children.truncate(index);
        self.children
            .extend(first_different.into_iter().chain(fresh));
        self.replaced.record(version, index);
        true
    }

    /// Replaces everything after `seam` with `fresh`, which must [`Self::fits`].
    ///
    /// A seam is a path to a place between two children. The branches on that
    /// path are continued by the first new branch at each level of `fresh`.
    pub fn graft(&mut self, seam: &[usize], fresh: Branch, version: u64) -> bool {
        let mut fresh = fresh.children.into_iter().skip(fresh.repeated);
        let (index, deeper) = (seam[0], &seam[1..]);
        if deeper.is_empty() {
            return self.update(index, fresh, version);
        }
        let mut changed = false;
        if let Some(Element::Branch(old)) = self.children.get_mut(index) {
            let new = match fresh.next() {
                Some(Element::Branch(new)) => new,
                _ => Branch::default(),
            };
            // Otherwise the frozen start tag is the better informed one.
            if new.attributes == DIAGRAM_ATTRIBUTES && old.attributes != new.attributes {
                old.attributes.clone_from(&new.attributes);
                self.replaced.record(version, index);
                changed = true;
            }
            if old.graft(deeper, new, version) {
                self.changed_within.record(version, index);
                changed = true;
            }
        }
        self.update(index + 1, fresh, version) || changed
    }

    /// Whether `fresh` starts with branches that can continue those on `seam`.
    pub fn fits(&self, seam: &[usize], fresh: &Branch) -> bool {
        let holds_runs = |tag| matches!(tag, "p" | "span");
        match (self.branch(seam[0]), fresh.branch(fresh.repeated)) {
            _ if seam.len() == 1 => true,
            (Some(old), Some(new)) => {
                (old.tag == new.tag || holds_runs(old.tag) && holds_runs(new.tag))
                    && old.fits(&seam[1..], new)
            }
            _ => false,
        }
    }

    /// Where `path` in this fresh tree will be once it is grafted at `seam`.
    pub fn grafted_path(&self, seam: &[usize], path: &[usize]) -> Vec<usize> {
        let mut grafted = path.to_vec();
        let mut branch = self;
        for (index, frozen) in grafted.iter_mut().zip(seam) {
            let new_before = index.saturating_sub(branch.repeated);
            *index = frozen + new_before;
            match branch.branch(branch.repeated) {
                Some(continued) if new_before == 0 => branch = continued,
                _ => break,
            }
        }
        grafted
    }
}
