//! Finding files by name.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use super::walk::{Reach, Step};
use super::{RelPath, Root};

const MAX_ENTRIES: usize = 200_000;
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Matches {
    /// The best first, each with whether it is a folder.
    pub paths: Vec<(RelPath, bool)>,
    pub total: usize,
    /// Not every folder was looked in.
    pub is_partial: bool,
}

impl Root {
    /// Paths that hold every word of `query`. If that starts with a folder, even an ignored one, it looks there.
    pub fn find(&self, query: &str, limit: usize) -> Matches {
        let in_folder = query.rsplit_once('/').and_then(|(folder, rest)| {
            let folder = self.resolve(&RelPath::new(folder).ok()?).ok()?;
            self.folder(&folder).is_ok().then_some((folder, rest))
        });
        let (start, query) = in_folder.unwrap_or((RelPath::default(), query));
        let query = query.trim().to_lowercase();
        let (deadline, mut seen, mut found) = (Instant::now() + PATIENCE, 0, Vec::new());
        let walked = self.walk(&start, Reach::OwnWork, |step| {
            seen += 1;
            if let Step::Found { path, kind, .. } | Step::Ignored(path, kind) = step {
                let below = path.as_str()[start.as_str().len()..].to_lowercase();
                if path.name() != ".git"
                    && query.split_whitespace().all(|word| below.contains(word))
                {
                    found.push((rank(&path, &query), path, kind.is_dir()));
                }
            }
            // With nothing typed, the shallowest come first, and those are already in.
            match seen > MAX_ENTRIES
                || Instant::now() > deadline
                || (query.is_empty() && seen > limit * 40)
            {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        });
        found.sort_unstable();
        Matches {
            total: found.len(),
            paths: found
                .into_iter()
                .take(limit)
                .map(|(_, path, is_folder)| (path, is_folder))
                .collect(),
            is_partial: walked.is_break(),
        }
    }

    /// The file or folder that a text means, if it is one here. It may be absolute, or end in a line number.
    pub fn locate(&self, text: &str, from: &RelPath) -> Option<(RelPath, bool)> {
        let without_line =
            text.trim_end_matches(|c: char| c.is_ascii_digit() || matches!(c, ':' | '-'));
        let has_line = text[without_line.len()..].starts_with(':');
        [Some(text), has_line.then_some(without_line)]
            .into_iter()
            .flatten()
            .find_map(|text| {
                let whole =
                    super::trust::resolved_as_far_as_it_exists(&self.absolute(from).join(text));
                let inside = whole
                    .strip_prefix(self.workspace().path())
                    .ok()
                    .and_then(Path::to_str)?;
                let entry = self.entry(&RelPath::new(inside).ok()?).ok()?;
                (!entry.path.is_root()).then(|| (entry.path.clone(), entry.is_folder()))
            })
    }
}

fn rank(path: &RelPath, query: &str) -> (u8, usize, bool) {
    let name = path.name().to_lowercase();
    let closeness = match name.find(query) {
        Some(0) if name.len() == query.len() => 0,
        Some(0) => 1,
        Some(_) => 2,
        None => 3,
    };
    (closeness, path.parts().count(), name.starts_with('.'))
}
