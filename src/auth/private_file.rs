//! Writing a file whole, and for its owner's eyes.

use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::workspace::make_private;

/// `text`, on disk beside `path`. Persisting it there is then one step.
pub fn private_draft(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    make_private(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file)
}
