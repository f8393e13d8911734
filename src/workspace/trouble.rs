//! What is wrong with a workspace's folder, whose it is, and how to put it right.

use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use rustix::fs::{Access, access};
use rustix::io::Errno;
use rustix::process::{getegid, geteuid};
use serde::Serialize;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct FolderTrouble {
    pub problem: String,
    pub fix: String,
    /// Of the folder, or of the nearest one above it that exists.
    pub owner: String,
    pub is_missing: bool,
}

impl FolderTrouble {
    pub fn of(path: &str) -> Option<Self> {
        let (nearest, metadata) = Path::new(path)
            .ancestors()
            .find_map(|folder| Some((folder, folder.metadata().ok()?)))?;
        let (owner, us) = (user_name(metadata.uid()), user_name(geteuid().as_raw()));
        let denied = |verb: &str| {
            let folder = nearest.to_string_lossy();
            let quoted = shlex::try_quote(&folder).unwrap_or_default();
            let fix = match metadata.uid() == geteuid().as_raw() {
                true => format!("Run: chmod u+rwx {quoted}"),
                false => format!(
                    "Run the server as {owner}, or: sudo chown -R {}:{} {quoted}",
                    geteuid().as_raw(),
                    getegid().as_raw()
                ),
            };
            let which = if folder == path { "It" } else { &folder };
            (
                format!(
                    "{path} cannot be {verb}. {which} belongs to {owner}, and this server runs as {us}."
                ),
                fix,
            )
        };
        let reading = Path::new(path).read_dir().err().map(|error| error.kind());
        let is_missing = matches!(
            reading,
            Some(ErrorKind::NotFound | ErrorKind::NotADirectory)
        );
        let (problem, fix) = match (reading, access(path, Access::WRITE_OK | Access::EXEC_OK)) {
            _ if is_missing => (
                format!(
                    "The folder {path} is gone. {} above it belongs to {owner}.",
                    nearest.display()
                ),
                "Create or mount it again, or choose another workspace.".to_owned(),
            ),
            (Some(_), _) => denied("read"),
            (None, Ok(())) => return None,
            (None, Err(Errno::ROFS)) => (
                format!("{path} is on a read-only file system. It belongs to {owner}."),
                "Mount it read-write. In a container, drop :ro from its volume.".to_owned(),
            ),
            (None, Err(_)) => denied("written"),
        };
        Some(Self {
            problem,
            fix,
            owner,
            is_missing,
        })
    }
}

pub(super) fn user_name(uid: u32) -> String {
    let users = std::fs::read_to_string("/etc/passwd").unwrap_or_default();
    let name = users.lines().find_map(|line| {
        let mut fields = line.split(':');
        fields
            .next()
            .filter(|_| fields.nth(1).and_then(|id| id.parse().ok()) == Some(uid))
    });
    name.map_or_else(|| format!("user {uid}"), str::to_owned)
}
