use std::fs::{self, OpenOptions};
use std::io::{self, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use flate2::read::GzDecoder;

use super::scratch::Scratch;
use super::{ATTACHMENTS, Manifest, custom};
use crate::config::Config;
use crate::store::{self, FILE_NAME, StateLock};
use crate::workspace::{Attachments, make_private};

/// Changes nothing until the whole archive has been checked. Also returns where what it replaced is kept.
pub fn restore(
    config: &Config,
    archive: impl Read,
    replaces: bool,
) -> Result<(Manifest, Vec<PathBuf>)> {
    let (state_dir, attachments) = (&config.state_dir, Attachments::new(&config.files));
    let _lock = StateLock::take(state_dir)?;
    let has_database = state_dir.join(FILE_NAME).exists();
    ensure!(
        replaces || !has_database,
        "{} has a database already. Add --replace to put the backup in its place; \
         the present one is then kept beside it.",
        state_dir.display()
    );

    make_private(attachments.root())?;
    let (database, files) = (
        Scratch::new_in(state_dir)?,
        Scratch::new_in(attachments.root())?,
    );
    let checked = unpack(archive, database.path(), files.path())
        .and_then(|manifest| store::prepare_restored(database.path()).map(|()| manifest));
    let manifest = checked.context("Nothing was changed, because the archive cannot be used")?;
    if has_database && let Err(error) = store::keep_present_access(database.path(), state_dir) {
        tracing::warn!(
            "the backup's password, passkeys and shared links apply, since the present ones cannot be read: {error:#}"
        );
    }

    let time = jiff::Timestamp::now().strftime("%Y%m%dT%H%M%S%.3fZ");
    let kept_state = state_dir.join(format!("before-restore-{time}"));
    let kept_files = attachments.root().join(format!(".before-restore-{time}"));
    // The present database may be too damaged to say which chats it has.
    let present = store::chat_ids(state_dir).unwrap_or_default();
    let restored = store::chat_ids(database.path())?;
    for chat in &present {
        move_if_there(&attachments.folder(chat), &kept_files.join(chat.as_str()))?;
    }
    for chat in &restored {
        let folder = attachments.separate_folder(chat);
        move_if_there(&folder, &kept_files.join(chat.as_str()))?;
        move_if_there(&files.path().join(chat.as_str()), &folder)?;
        attachments.keep_apart(chat)?;
    }
    custom::put_back(database.path(), state_dir, &kept_state)?;
    for name in ["", "-wal", "-shm"].map(|suffix| format!("{FILE_NAME}{suffix}")) {
        move_if_there(&state_dir.join(&name), &kept_state.join(&name))?;
    }
    fs::rename(database.path().join(FILE_NAME), state_dir.join(FILE_NAME))?;
    fs::File::open(state_dir)?.sync_all()?;
    let mut kept = vec![kept_state, kept_files];
    kept.retain(|folder| folder.exists());
    Ok((manifest, kept))
}

fn unpack(archive: impl Read, database: &Path, files: &Path) -> Result<Manifest> {
    let damaged = "it is damaged or cut short";
    let mut archive = tar::Archive::new(GzDecoder::new(archive));
    let mut members = archive.entries()?;
    let (manifest, mut count) = (Manifest::read(&mut members)?, 0);
    for member in members {
        let mut member = member.context(damaged)?;
        let name = member.path()?.into_owned();
        let is_plain = member.header().entry_type().is_file()
            && name
                .components()
                .all(|part| matches!(part, Component::Normal(_)));
        let path = match name.strip_prefix(ATTACHMENTS) {
            Ok(within) if is_plain && within.components().count() > 1 => files.join(within),
            _ if is_plain && name == Path::new(FILE_NAME) => database.join(FILE_NAME),
            _ if is_plain && custom::is_member(&name) => database.join(&name),
            _ => bail!("it holds {name:?}, which no backup does"),
        };
        make_private(path.parent().unwrap_or(files))?;
        let mut file = OpenOptions::new()
            .write(true)
            .create_new(true)
            .mode(0o600)
            .open(&path)?;
        io::copy(&mut member, &mut file).with_context(|| format!("{name:?} cannot be unpacked"))?;
        file.sync_all()?;
        count += 1;
    }
    // The checksum comes last.
    io::copy(&mut archive.into_inner(), &mut io::sink()).context(damaged)?;
    let listed = manifest.files.saturating_add(manifest.custom_files);
    ensure!(
        count == listed.saturating_add(1) && database.join(FILE_NAME).exists(),
        "some of its files are missing"
    );
    Ok(manifest)
}

pub(super) fn move_if_there(from: &Path, to: &Path) -> Result<()> {
    if from.exists() {
        make_private(to.parent().unwrap_or(to))?;
        fs::rename(from, to)
            .with_context(|| format!("Cannot move {} to {}", from.display(), to.display()))?;
    }
    Ok(())
}
