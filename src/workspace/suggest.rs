//! Completing a folder's path, without showing what lies outside the trusted folders.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Known, Trust};

const MAX_SUGGESTIONS: usize = 12;
const MAX_ENTRIES_READ: usize = 100_000;

impl Trust {
    pub fn suggest(&self, prefix: &str, known: &Known) -> Vec<String> {
        let prefix = super::trust::unquoted(prefix.trim()).trim_start_matches(['"', '\'']);
        let saved = known.saved.iter().map(|space| Path::new(&space.path));
        let roots: Vec<_> = [self.home(), self.default_workspace().path()]
            .into_iter()
            .chain(saved)
            .filter(|root| !self.is_blocked(root, root))
            .collect();
        let (folder, start) = match prefix.rsplit_once('/') {
            Some((folder, start)) => (self.expand(&format!("{folder}/")), start),
            None => (self.home().to_owned(), prefix.trim_start_matches('~')),
        };
        let (start, whole) = (
            start.to_lowercase(),
            folder.join(start).to_string_lossy().to_lowercase(),
        );
        let is_trusted = |path: &Path| {
            path.canonicalize()
                .is_ok_and(|real| roots.iter().any(|root| real.starts_with(root)))
        };
        let entries = is_trusted(&folder)
            .then(|| folder.read_dir().ok())
            .flatten();
        let children = entries
            .into_iter()
            .flatten()
            .flatten()
            .take(MAX_ENTRIES_READ)
            .filter(|entry| {
                let name = entry.file_name().to_string_lossy().to_lowercase();
                name.starts_with(&start)
                    && (!name.starts_with('.') || start.starts_with('.'))
                    && entry.file_type().is_ok_and(|kind| !kind.is_file())
            });
        let named_roots = roots.iter().filter(|root| {
            prefix.is_empty() || root.to_string_lossy().to_lowercase().starts_with(&whole)
        });
        let found: BTreeSet<PathBuf> = children
            .map(|entry| entry.path())
            .chain(named_roots.map(|root| root.to_path_buf()))
            .collect();
        let shown = |path: PathBuf| match path.strip_prefix(self.home()) {
            Ok(rest) if prefix.starts_with('~') => Some(format!("~/{}", rest.to_str()?)),
            _ => path.to_str().map(str::to_owned),
        };
        let folders = found
            .into_iter()
            .filter(|path| path.is_dir() && is_trusted(path));
        folders.filter_map(shown).take(MAX_SUGGESTIONS).collect()
    }
}
