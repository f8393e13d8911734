//! Hearing of changes in the few folders that one window shows.

use std::collections::HashSet;
use std::path::PathBuf;

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

const MAX_FOLDERS: usize = 200;

pub struct Watch {
    watcher: RecommendedWatcher,
    folders: HashSet<PathBuf>,
}

impl Watch {
    /// `None` if the system has no watch to spare.
    pub fn new(on_change: impl Fn() + Send + 'static) -> Option<Self> {
        // Without the mask, our own reading would count as news.
        let config = Config::default()
            .with_event_kinds(EventKindMask::CORE)
            .with_follow_symlinks(false);
        let watcher = RecommendedWatcher::new(move |_: notify::Result<Event>| on_change(), config);
        let watcher = watcher
            .inspect_err(|error| tracing::debug!("cannot watch files: {error}"))
            .ok()?;
        Some(Self {
            watcher,
            folders: HashSet::new(),
        })
    }

    /// Watches these folders, and not those below them. Returns whether it hears from all.
    pub fn follow(&mut self, folders: &[PathBuf]) -> bool {
        let wanted: HashSet<_> = folders.iter().take(MAX_FOLDERS).cloned().collect();
        for folder in self.folders.difference(&wanted) {
            let _ = self.watcher.unwatch(folder);
        }
        // Asked again each time, since a folder that was deleted and made anew has lost its watch.
        self.folders = wanted
            .into_iter()
            .filter(|folder| {
                self.watcher
                    .watch(folder, RecursiveMode::NonRecursive)
                    .is_ok()
            })
            .collect();
        folders.iter().all(|folder| self.folders.contains(folder))
    }
}
