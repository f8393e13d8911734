//! Reading, saving and uploading, where they need more than the workspace's handle.

use std::path::PathBuf;

use crate::chat::Chat;
use crate::model::{Error, Result, SessionId, locked};
use crate::workspace::{Packing, RelPath, TextFile, Unpacked, Upload, is_archive};

const MAX_READ_BYTES: u64 = 400_000;
const MAX_REMEMBERED_READS: usize = 256;

/// What became of an upload to the workspace.
pub enum Landed {
    File(PathBuf),
    Folder(PathBuf, Unpacked),
    /// An archive that could not be unpacked, with the reason. Nothing of it is kept.
    Refused(String),
}

impl Chat {
    pub async fn read_file(&self, id: &SessionId, path: RelPath) -> Result<TextFile> {
        let wanted = path.clone();
        let file = self
            .root(id)
            .await?
            .run(move |root| root.read_text(&wanted, MAX_READ_BYTES))
            .await?;
        let file = file.ok_or(Error::NotFound(
            "File too large: over 400,000 bytes. /api/file/raw serves any size.",
        ))?;
        self.note_read(id, path, file.version.clone());
        Ok(file)
    }

    /// Without `seen`, the version that this chat last read is expected. Returns the new version and size.
    pub async fn save_file(
        &self,
        id: &SessionId,
        path: RelPath,
        text: String,
        seen: Option<String>,
    ) -> Result<(String, usize)> {
        let last_read = || {
            let reads = locked(&self.0.work.last_read);
            reads
                .iter()
                .find(|(chat, read, _)| chat == id && *read == path)
                .map(|(.., version)| version.clone())
        };
        let (remembered, wanted) = (seen.is_none().then(last_read).flatten(), path.clone());
        let seen = seen.or(remembered.clone());
        let saved = self
            .change_files(id, move |root| {
                Ok((root.save(&wanted, &text, seen.as_deref())?, vec![wanted]))
            })
            .await?;
        if remembered.is_some() {
            self.note_read(id, path, saved.0.clone());
        }
        Ok(saved)
    }

    pub async fn land_upload(
        &self,
        id: &SessionId,
        folder: RelPath,
        mut upload: Upload,
        unpack: bool,
    ) -> Result<Landed> {
        let (contents, max_bytes) = (
            upload.reopen().await?,
            self.0.work.config.max_extracted_bytes,
        );
        self.change_files(id, move |root| {
            if !unpack || !is_archive(upload.name()) {
                let path = root.store(&folder, upload.name(), contents)?;
                return Ok((Landed::File(root.absolute(&path)), vec![path]));
            }
            match root.unpack(&folder, upload.name(), contents, max_bytes) {
                Ok(unpacked) => {
                    let path = folder.join(&unpacked.folder)?;
                    Ok((Landed::Folder(root.absolute(&path), unpacked), vec![path]))
                }
                Err(Error::Invalid(reason)) => Ok((Landed::Refused(reason), Vec::new())),
                Err(error) => Err(error),
            }
        })
        .await
    }

    pub async fn unpack_attachment(
        &self,
        id: &SessionId,
        upload: Upload,
    ) -> Result<(PathBuf, Unpacked)> {
        self.session(id).await?;
        self.0
            .attachments
            .unpack(id, upload, self.0.work.config.max_extracted_bytes)
            .await
    }

    pub async fn pack(&self, id: &SessionId, folder: RelPath) -> Result<Packing> {
        let limits = self.0.work.config.clone();
        self.root(id)
            .await?
            .run(move |root| Packing::plan(root, &folder, &limits))
            .await
    }

    fn note_read(&self, id: &SessionId, path: RelPath, version: String) {
        let mut reads = locked(&self.0.work.last_read);
        reads.retain(|(chat, read, _)| chat != id || *read != path);
        reads.push_front((id.clone(), path, version));
        reads.truncate(MAX_REMEMBERED_READS);
    }
}
