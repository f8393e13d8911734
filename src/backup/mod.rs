//! One archive of everything that the server keeps: a gzipped tar of a manifest, the database,
//! `attachments/<chat>/…`, and the extensions and themes under their names in the state folder.
//!
//! Saving needs no pause of the server. Restoring checks the whole archive first, and keeps what it replaces.

mod custom;
mod restore;
mod save;
mod scratch;

use std::io::Read;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

pub use restore::restore;
pub use save::save;

use crate::model::UnixTime;

const FORMAT: u32 = 2;
/// The first member.
const MANIFEST: &str = "hermes-webui-backup.json";
const MAX_MANIFEST_BYTES: u64 = 64 << 10;
const ATTACHMENTS: &str = "attachments";

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    /// Of the program that wrote it.
    version: String,
    created_at: UnixTime,
    pub chats: usize,
    pub files: usize,
    /// Those of extensions and themes.
    #[serde(default)]
    custom_files: usize,
}

impl Manifest {
    fn read<R: Read>(members: &mut tar::Entries<R>) -> Result<Self> {
        let first = members
            .next()
            .and_then(Result::ok)
            .filter(|member| member.path_bytes() == MANIFEST.as_bytes());
        let first = first.context("it is not a backup of hermes-webui")?;
        let manifest: Self = serde_json::from_reader(first.take(MAX_MANIFEST_BYTES))
            .context("its manifest is damaged")?;
        ensure!(
            manifest.format <= FORMAT,
            "it was made by a newer hermes-webui ({}). Upgrade first",
            manifest.version
        );
        Ok(manifest)
    }
}

/// Whether `file` starts as a backup does.
pub fn is_backup(file: impl Read) -> bool {
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(file));
    archive
        .entries()
        .is_ok_and(|mut members| Manifest::read(&mut members).is_ok())
}
