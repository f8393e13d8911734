//! Public snapshots of a chat: its prose alone, with credentials and private paths taken out.

use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use tokio::task::spawn_blocking;

use super::Chat;
use crate::model::{
    Error, Message, Result, Role, SessionId, Share, ShareToken, SharedMessage, media,
    without_credentials,
};
use crate::store::{Transcript, Window};
use crate::workspace::image_type;

const MAX_PICTURE_BYTES: u64 = 512 << 10;
const MAX_PICTURES_BYTES: u64 = 8 << 20;

struct Censor {
    /// The longest first.
    private_paths: Vec<String>,
    /// Where a picture may come from.
    folders: Vec<PathBuf>,
    room: u64,
}

impl Chat {
    /// Sharing a chat again refreshes the snapshot under the same token.
    pub async fn share(&self, id: &SessionId) -> Result<Share> {
        let Transcript {
            session, messages, ..
        } = self
            .transcript(
                id,
                Window::Visible {
                    count: None,
                    before: None,
                },
            )
            .await?;
        let folders = [
            PathBuf::from(&session.workspace),
            self.0.attachments.folder(id),
        ];
        let private_paths = self
            .0
            .private_paths
            .iter()
            .chain(&folders)
            .map(|path| path.to_string_lossy().into_owned());
        let mut private_paths: Vec<_> = private_paths.filter(|path| path.len() > 1).collect();
        private_paths.sort_by_key(|path| std::cmp::Reverse(path.len()));

        let (title, messages) = spawn_blocking(move || {
            let folders = folders
                .iter()
                .filter_map(|folder| folder.canonicalize().ok())
                .collect();
            let mut censor = Censor {
                private_paths,
                folders,
                room: MAX_PICTURES_BYTES,
            };
            let messages: Vec<_> = messages
                .iter()
                .filter_map(|message| censor.message(message))
                .collect();
            (censor.text(session.title.as_str()), messages)
        })
        .await?;
        if messages.is_empty() {
            return Err(Error::invalid(
                "This conversation has no shareable messages yet.",
            ));
        }
        let share = self.0.store.share(id, title, messages).await?;
        self.announce_list("session_share", Some(id));
        Ok(share)
    }

    pub async fn unshare(&self, id: &SessionId) -> Result<()> {
        self.session(id).await?;
        match self.annex(id).await?.share {
            Some(share) => self.revoke_share(share.token).await,
            None => Ok(()),
        }
    }

    pub async fn revoke_share(&self, token: ShareToken) -> Result<()> {
        self.0.store.revoke_share(token).await?;
        self.announce_list("session_share", None);
        Ok(())
    }

    pub async fn shared(&self, token: String) -> Result<(Share, Vec<SharedMessage>)> {
        self.0
            .store
            .shared(token.try_into().map_err(|_| Error::NO_SHARE)?)
            .await
    }

    pub async fn shares(&self) -> Result<Vec<Share>> {
        self.0.store.shares().await
    }
}

impl Censor {
    fn message(&mut self, message: &Message) -> Option<SharedMessage> {
        if message.role == Role::Tool
            || message.is_notice()
            || message.detail.aside.is_some()
            || message.detail.by_agent
        {
            return None;
        }
        let (prose, offers) = match message.role {
            Role::Assistant => media::split_offers(&message.content),
            _ => (message.typed().into(), Vec::new()),
        };
        let mut content = self.text(prose.trim_end());
        for target in offers {
            let shown = match target.starts_with("http") {
                true => self.text(target),
                false => self
                    .picture(Path::new(target))
                    .unwrap_or("*[A file that is not part of this share]*".to_owned()),
            };
            content.extend([if content.is_empty() { "" } else { "\n\n" }, &shown]);
        }
        (!content.trim().is_empty()).then_some(SharedMessage {
            role: message.role,
            content,
            timestamp: Some(message.at),
        })
    }

    fn text(&self, text: &str) -> String {
        let masked = without_credentials(text).into_owned();
        self.private_paths
            .iter()
            .fold(masked, |text, path| text.replace(path, "[redacted-path]"))
    }

    fn picture(&mut self, path: &Path) -> Option<String> {
        let path = path
            .canonicalize()
            .ok()
            .filter(|path| self.folders.iter().any(|folder| path.starts_with(folder)))?;
        let file = path
            .metadata()
            .ok()
            .filter(|file| file.is_file() && file.len() <= MAX_PICTURE_BYTES.min(self.room))?;
        let bytes = std::fs::read(path).ok()?;
        let mime = image_type(bytes.get(..12)?)?;
        self.room -= file.len();
        Some(format!(
            "<img src=\"data:{mime};base64,{}\" alt=\"\">",
            BASE64_STANDARD.encode(bytes)
        ))
    }
}
