//! Chats that come from files.

use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::{Chat, SessionSettings};
use crate::legacy::{OldChat, exported_chats};
use crate::model::{Error, ImportProgress, Result, SessionId};
use crate::workspace::Whereabouts;

const MAX_CHATS_PER_FILE: usize = 1_000;
const IMPORT_PATIENCE: Duration = Duration::from_secs(30);

/// What becomes of an export whose workspace cannot be used here.
#[derive(Clone, Copy, PartialEq)]
pub enum StrangeWorkspace {
    Refused,
    Replaced,
}

impl Chat {
    /// Makes a new chat of each one in an exported file, or of none if any is unfit.
    pub async fn import_export(
        &self,
        file: impl AsRef<[u8]> + Send + 'static,
        profile: String,
        strange: StrangeWorkspace,
    ) -> Result<Vec<SessionId>> {
        let mut chats = spawn_blocking(move || read_export(file.as_ref())).await??;
        for OldChat { chat, .. } in &mut chats {
            let checked = self
                .checked(SessionSettings {
                    model: chat.model.take(),
                    ..SessionSettings::default()
                })
                .await?;
            chat.model = checked.model.flatten();
            chat.profile.clone_from(&profile);
            chat.workspace = match self.trusted(&chat.workspace).await {
                Err(Error::Invalid(_)) if strange == StrangeWorkspace::Replaced => {
                    self.workspace_for_new_chat().await?
                }
                workspace => workspace?.as_str().to_owned(),
            };
        }
        let (this, attachments) = (self.clone(), self.0.attachments.clone());
        self.uninterrupted(async move {
            let with_pictures = move |OldChat { mut chat, pictures }| {
                attachments
                    .adopt(
                        &mut chat,
                        &Whereabouts {
                            roots: &[],
                            chats: &[],
                            pictures: &pictures,
                        },
                    )
                    .map(|()| chat)
            };
            let chats = spawn_blocking(|| {
                chats
                    .into_iter()
                    .map(with_pictures)
                    .collect::<Result<Vec<_>>>()
            })
            .await??;
            let ids: Vec<_> = chats.iter().map(|chat| chat.id.clone()).collect();
            this.0.store.import_chats(chats).await?;
            this.announce_list("session_import", super::deletion::only(&ids));
            Ok(ids)
        })
        .await
    }

    /// `None` unless an old state folder is being imported.
    pub fn import_progress(&self) -> Option<ImportProgress> {
        *self.0.importing.borrow()
    }

    pub fn note_import(&self, progress: Option<ImportProgress>) {
        self.0.importing.send_replace(progress);
        self.announce_list("session_import", None);
    }

    /// For a client that would take a chat which is not imported yet for a deleted one.
    pub async fn wait_for_import(&self) {
        let _ = timeout(IMPORT_PATIENCE, self.import_finished()).await;
    }

    pub(super) async fn import_finished(&self) {
        let _ = self.0.importing.subscribe().wait_for(Option::is_none).await;
    }
}

fn read_export(file: &[u8]) -> Result<Vec<OldChat>> {
    match exported_chats(file)? {
        chats if chats.len() > MAX_CHATS_PER_FILE => Err(Error::TooLarge(format!(
            "A file can hold at most {MAX_CHATS_PER_FILE} chats."
        ))),
        chats if chats.is_empty() => Err(Error::invalid("The file holds no chat.")),
        chats => chats.iter().map(OldChat::exported).collect(),
    }
}
