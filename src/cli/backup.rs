//! `backup` and `restore`. The file `-` is standard output or input, which suits a container.

use std::fs::File;
use std::io::{BufWriter, IsTerminal, stdin, stdout};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::backup::{self, Manifest};
use crate::config::Config;
use crate::model::text::counted;

pub fn save(config: &Config, path: &Path) -> Result<()> {
    let manifest = match path == "-" {
        true => {
            ensure!(
                !stdout().is_terminal(),
                "A backup is not text. Send it to a file with >, or name one."
            );
            backup::save(config, BufWriter::new(stdout().lock()))?
        }
        false => save_as(config, path)?,
    };
    tell!(
        "Backed up {}. The backup holds every message and the keys to the agent: keep it private.",
        contents(&manifest)
    );
    Ok(())
}

/// An earlier backup is replaced only by a whole new one.
fn save_as(config: &Config, path: &Path) -> Result<Manifest> {
    let name = path.display();
    if let Ok(present) = path.metadata() {
        let is_replaceable = present.is_file()
            && (present.len() == 0 || File::open(path).is_ok_and(backup::is_backup));
        ensure!(
            is_replaceable,
            "{name} exists and is not a backup, so it was left alone. Choose another name."
        );
    }
    let folder = std::path::absolute(path)?.with_file_name("");
    let file = tempfile::NamedTempFile::new_in(&folder)
        .with_context(|| format!("Cannot write to {}", folder.display()))?;
    let manifest = backup::save(config, BufWriter::new(&file))?;
    file.as_file().sync_all()?;
    file.persist(path)
        .with_context(|| format!("Cannot write {name}"))?;
    Ok(manifest)
}

pub fn restore(config: &Config, path: &Path, replaces: bool) -> Result<()> {
    let (manifest, kept) = match path == "-" {
        true => backup::restore(config, stdin().lock(), replaces)?,
        false => backup::restore(
            config,
            File::open(path).with_context(|| format!("Cannot read {}", path.display()))?,
            replaces,
        )?,
    };
    tell!(
        "Restored {} to {}. Every device is signed out, and API tokens must be made again.",
        contents(&manifest),
        config.state_dir.display()
    );
    kept.iter()
        .for_each(|folder| tell!("What was there is kept in {}.", folder.display()));
    Ok(())
}

fn contents(manifest: &Manifest) -> String {
    format!(
        "{} and {}",
        counted(manifest.chats, "chat"),
        counted(manifest.files, "attached file")
    )
}
