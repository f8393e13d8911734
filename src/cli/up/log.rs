//! The file that takes an agent process's output.

use std::convert::Infallible;
use std::fs::{self, File, OpenOptions};
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;
use std::time::Duration;
use std::{fmt, io};

const MAX_BYTES: u64 = 8 << 20;
const CHECK_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Log(pub PathBuf);

impl Log {
    pub fn open(&self) -> io::Result<File> {
        OpenOptions::new()
            .append(true)
            .create(true)
            .mode(0o600)
            .open(&self.0)
    }

    pub fn read(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.0).unwrap_or_default()).into_owned()
    }

    pub fn remove(&self) {
        let _ = fs::remove_file(&self.0);
        let _ = fs::remove_file(self.older());
    }

    pub async fn keep_bounded(&self) -> Infallible {
        loop {
            let log = self.clone();
            if let Ok(Err(error)) = tokio::task::spawn_blocking(move || log.rotate()).await {
                tracing::warn!("cannot rotate {self}: {error}");
            }
            tokio::time::sleep(CHECK_INTERVAL).await;
        }
    }

    /// Copied and not renamed, because the process holds it open. A full disk still gets its room back.
    fn rotate(&self) -> io::Result<()> {
        if !fs::metadata(&self.0).is_ok_and(|file| file.len() > MAX_BYTES) {
            return Ok(());
        }
        let copied = fs::copy(&self.0, self.older());
        copied.and(self.open()?.set_len(0))
    }

    fn older(&self) -> PathBuf {
        self.0.with_added_extension("1")
    }
}

impl fmt::Display for Log {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.display().fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn a_long_log_is_set_aside_privately_while_its_writer_goes_on() {
        let folder = tempfile::tempdir().unwrap();
        let log = Log(folder.path().join("agent.log"));
        let older = folder.path().join("agent.log.1");
        let mut writer = log.open().unwrap();
        writer.write_all(&vec![b'x'; MAX_BYTES as usize]).unwrap();
        log.rotate().unwrap();
        assert!(!older.exists());

        writer.write_all(b"x").unwrap();
        log.rotate().unwrap();
        writer.write_all(b"later").unwrap();
        assert_eq!(log.read(), "later");
        let kept = fs::metadata(&older).unwrap();
        assert_eq!(kept.len(), MAX_BYTES + 1);
        assert_eq!(kept.permissions().mode() & 0o777, 0o600);
    }
}
