//! The extensions and themes in the state folder. Folders that settings name elsewhere are the admin's.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};

use super::restore::move_if_there;
use super::save::files_in;
use crate::config::custom::STATE_NAMES;
use crate::workspace::{link_or_copy, make_private, unless_gone};

/// Links or copies them into `held`, and returns their paths below it. Hidden files are never served, and stay behind.
pub fn hold(state_dir: &Path, held: &Path) -> Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for path in STATE_NAMES.map(|name| state_dir.join(name)) {
        let unreadable = || format!("Cannot read {}", path.display());
        let files = match path.is_file() {
            true => vec![path.clone()],
            false => files_in(&path).with_context(unreadable)?,
        };
        for file in files {
            let name = file.strip_prefix(state_dir)?;
            if name.iter().any(|part| part.as_encoded_bytes()[0] == b'.') {
                continue;
            }
            let link = held.join(name);
            make_private(link.parent().unwrap_or(held))?;
            let linked = unless_gone(link_or_copy(&file, &link)).with_context(unreadable)?;
            names.extend(linked.map(|_| name.to_owned()));
        }
    }
    Ok(names)
}

pub fn is_member(name: &Path) -> bool {
    let first = name.components().next();
    STATE_NAMES
        .iter()
        .any(|known| first == Some(Component::Normal(known.as_ref())))
}

/// What the backup lacks stays as it is.
pub fn put_back(unpacked: &Path, state_dir: &Path, kept: &Path) -> Result<()> {
    for name in STATE_NAMES {
        if unpacked.join(name).exists() {
            move_if_there(&state_dir.join(name), &kept.join(name))?;
            move_if_there(&unpacked.join(name), &state_dir.join(name))?;
        }
    }
    Ok(())
}
