use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::scratch::Scratch;
use super::{ATTACHMENTS, FORMAT, MANIFEST, Manifest, custom};
use crate::config::Config;
use crate::model::{SessionId, now};
use crate::store::{self, FILE_NAME};
use crate::workspace::{Attachments, link_or_copy, make_private, unless_gone};

/// Writes the chats as they are at one instant, whether or not a server is running.
pub fn save(config: &Config, out: impl Write) -> Result<Manifest> {
    let (attachments, before) = (
        Attachments::new(&config.files),
        store::chat_ids(&config.state_dir)?,
    );
    let database =
        Scratch::new_in(&config.state_dir).context("Cannot write to the state folder")?;
    let held =
        Scratch::new_in(attachments.root()).or_else(|_| Scratch::new_in(&config.state_dir))?;

    // Holding the files before and after the instant catches those that are deleted or added around it.
    hold(&attachments, &before, held.path())?;
    store::copy_database(&config.state_dir, database.path()).context("Cannot copy the database")?;
    let chats = store::chat_ids(database.path())?;
    hold(&attachments, &chats, held.path())?;

    let mut files = Vec::new();
    for chat in &chats {
        files.extend(files_in(&held.path().join(chat.as_str()))?);
    }
    let custom_files = custom::hold(&config.state_dir, database.path())?;
    let manifest = Manifest {
        format: FORMAT,
        version: env!("CARGO_PKG_VERSION").to_owned(),
        created_at: now(),
        chats: chats.len(),
        files: files.len(),
        custom_files: custom_files.len(),
    };
    fs::write(
        database.path().join(MANIFEST),
        serde_json::to_vec_pretty(&manifest)?,
    )?;

    let mut archive = tar::Builder::new(GzEncoder::new(out, Compression::fast()));
    // A restore takes only plain entries.
    archive.sparse(false);
    for name in [MANIFEST, FILE_NAME] {
        archive.append_file(name, &mut File::open(database.path().join(name))?)?;
    }
    for name in custom_files {
        archive.append_file(&name, &mut File::open(database.path().join(&name))?)?;
    }
    for file in files {
        archive.append_file(
            Path::new(ATTACHMENTS).join(file.strip_prefix(held.path())?),
            &mut File::open(&file)?,
        )?;
    }
    archive.into_inner()?.finish()?.flush()?;
    Ok(manifest)
}

fn hold(attachments: &Attachments, chats: &[SessionId], held: &Path) -> Result<()> {
    for chat in chats {
        let folder = attachments.folder(chat);
        for file in
            files_in(&folder).with_context(|| format!("Cannot read {}", folder.display()))?
        {
            let link = held.join(chat.as_str()).join(file.strip_prefix(&folder)?);
            make_private(link.parent().unwrap_or(held))?;
            unless_gone(link_or_copy(&file, &link))
                .with_context(|| format!("Cannot read {}", file.display()))?;
        }
    }
    Ok(())
}

/// At any depth, and following no link.
pub(super) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let (mut files, mut unread) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(folder) = unread.pop() {
        for entry in unless_gone(fs::read_dir(folder))?.into_iter().flatten() {
            let entry = entry?;
            match unless_gone(entry.file_type())? {
                Some(kind) if kind.is_dir() => unread.push(entry.path()),
                Some(kind) if kind.is_file() => files.push(entry.path()),
                _ => {}
            }
        }
    }
    Ok(files)
}
